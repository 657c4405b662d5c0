"""Krull Quest: the Prince against the Beast, on a ring of 32 spaces."""

from tablewright.engine import Game, Number, Preference, Vocabulary, open_view
from tablewright.games.krull_quest import bot, odds, prompts, rules, scene
from tablewright.games.krull_quest.state import LAST_TURN, RING, WAYS, Quest, check

MEN = Number("men", 10, low=1, high=100, title="Men", help="The Prince's starting men.")
LORE = Number("lore", 2, low=0, high=2, title="Lore", help="Lore needed for the duel.")
RAZES = Number("razes", 8, low=1, high=8, title="Villages", help="Razed villages that the Beast needs.")

GAME = Game[Quest, Quest](
    name="krull-quest",
    title="Krull Quest",
    module=__name__,
    blurb="Gather allies and storm the Black Fortress, or be the Beast and burn every village first.",
    credit="A fan game from Warp Spawn Games. Krull is its owners' trademark.",
    seats=range(2, 3),
    roles=("Prince", "Beast"),
    endings={
        "duel": "The Beast is slain in the duel.",
        "men": "The Prince has lost his last man.",
        "changeling": "A Changeling has killed the Prince.",
        "razed": "The villages are in ashes.",
        "limit": f"Still undecided after {LAST_TURN} turns.",
    },
    options=(MEN, LORE, RAZES),
    preferences=(Preference("only-harm", "Only ask about rolls that can hurt", odds.is_harmless_reroll),),
    start=lambda seats, options: Quest(options[MEN], options[LORE], options[RAZES]),
    setup=rules.setup,
    step=rules.turn,
    turn=lambda quest: quest.turn,
    check=check,
    vocabulary=lambda seats, options: Vocabulary([*range(RING), *WAYS, None, rules.REROLL]),
    sensible=bot.sensible,
    view=open_view,
    prompt=prompts.prompt,
    label=prompts.label,
    scene=scene.scene,
    how_to_play=(
        "The Prince and the Beast take turns to roll a die and move exactly that far round the ring, either way.",
        "The Prince lands on villages for men and allies. Once two of them have given him Lore, he wins by "
        "meeting the Black Fortress and surviving the duel. The more men he brings, the better.",
        "The Beast lands on villages to burn them, and sends Slayers and Changelings after the Prince. It wins when "
        "all eight villages are ash, or the Prince or all his men are dead.",
    ),
)
