"""Krull Quest: the Prince against the Beast, on a ring of 32 spaces."""

from tablewright.engine import Game, Preference, Vocabulary, open_view
from tablewright.games.krull_quest import bot, evaluation, odds, options, rules
from tablewright.games.krull_quest.measures import MEASURES
from tablewright.games.krull_quest.questions import REROLL
from tablewright.games.krull_quest.ranges import ranges
from tablewright.games.krull_quest.state import LAST_TURN, RING, WAYS, Quest, check
from tablewright.games.krull_quest.ui import prompts, scene, teaching
from tablewright.games.krull_quest.ui.box import box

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
    options=options.OPTIONS,
    presets=options.presets,
    preferences=(
        Preference("only-harm", "Only offer the Magician for rolls that can hurt", odds.is_harmless_reroll, usual=True),
    ),
    start=options.start,
    setup=rules.setup,
    step=rules.turn,
    turn=lambda quest: quest.turn,
    check=check,
    ranges=ranges,
    vocabulary=lambda seats, settings: Vocabulary([*range(RING), *WAYS, None, REROLL]),
    capacities={"cursed": [24], "slayers": [16], "changelings": [16], "aids": [5]},
    sensible=bot.sensible,
    features=evaluation.features,
    horizon=2,  # The coins close in over two turns, which the features tell only roughly.
    measures=MEASURES,
    view=open_view,
    prompt=prompts.prompt,
    label=prompts.label,
    scene=scene.scene,
    box=box,
    stakes=prompts.stakes,
    tips=teaching.tips,
    ending=teaching.ending,
    how_to_play=teaching.how_to_play,
)
