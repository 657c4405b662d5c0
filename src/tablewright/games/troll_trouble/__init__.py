"""Troll Trouble: house elves race down a mine for the giant's hen, and set trolls on each other."""

from tablewright.engine import Ask, Flag, Game, Number, Options, Preference, Preset, Vocabulary
from tablewright.games.troll_trouble import bot, evaluation, prompts, rules, scene, scene_box, state
from tablewright.games.troll_trouble.board import AWAY, PLACES
from tablewright.games.troll_trouble.cards import DOUBLE, DOUBLES, Card, Magic
from tablewright.games.troll_trouble.measures import MEASURES
from tablewright.games.troll_trouble.state import Sight, Terms, Trouble

SKILL_BASE = Number("skill_base", 6, low=3, high=18, title="Skills", help="Each skill, before the 8 random points.")
GATE_TARGET = Number(
    "gate_target", 6, low=3, high=18, title="Gate roll", help="Three dice open a gate on this or less."
)
EXACT_ENTRY = Flag("exact_entry", True, title="Exact entry", help="The entrance and the lair take an exact roll.")
LARDER = Flag("larder", False, title="Larder", help="A carrier in the entrance with no cheese gets one piece a turn.")
TIRING_TROLLS = Flag(
    "tiring_trolls", True, title="Tiring trolls", help="Once the hen is stolen, each reshuffle retires a Thump."
)
ROUND_LIMIT = Number("round_limit", 500, low=1, high=5000, title="Round limit", help="Then the hen's carrier wins.")
SOLO_LIVES = Number("solo_lives", 7, low=1, high=99, title="Solo lives", help="Thumps that end a solo game.")
STRIDE = Number("stride", 0, low=0, high=4, title="Stride", help="Steps added to every movement roll.")
BRISK = Flag(
    "brisk",
    False,
    title="Brisk",
    help="Changes the other options' defaults for a much shorter game.",
    sets={"skill_base": 9, "gate_target": 10, "stride": 2, "exact_entry": False, "larder": True, "solo_lives": 3},
)

# For 1 to 8 seats, from benchmarks/troll_trouble.py. docs/players/troll-trouble.md gives the method.
BRISK_MINUTES = (5, 15, 30, 55, 85, 125, 160, 185)
PRINTED_MINUTES = (25, 70, 120, 180, 235, 280, 340, 415)


def _presets(seats: int) -> list[Preset]:
    return [
        Preset(
            "Brisk", "Faster, abler elves, easier gates and no exact rolls.", {"brisk": True}, BRISK_MINUTES[seats - 1]
        ),
        Preset("As printed", "The original numbers: a long haul.", {"brisk": False}, PRINTED_MINUTES[seats - 1]),
    ]


def _start(seats: int, options: Options) -> Trouble:
    terms = Terms(
        skill_base=options[SKILL_BASE],
        gate_target=options[GATE_TARGET],
        exact_entry=options[EXACT_ENTRY],
        larder=options[LARDER],
        tiring_trolls=options[TIRING_TROLLS],
        round_limit=options[ROUND_LIMIT],
        solo_lives=options[SOLO_LIVES],
        stride=options[STRIDE],
    )
    return state.start(seats, terms)


def _vocabulary(seats: int, options: Options) -> Vocabulary:
    aimed = [(card, seat) for card in (Card.THUMP, Card.GERM) for seat in range(seats)]
    doubled = [(card, DOUBLE) for card in DOUBLES if card is not Card.THUMP]
    doubled_thumps = [(Card.THUMP, seat, DOUBLE) for seat in range(seats)]
    choices = [None, *PLACES, AWAY, *Card, Magic.TELEPORT, Magic.SPEED, *aimed, *doubled, *doubled_thumps]
    return Vocabulary(choices, draws=Card)


def _is_gate_with_a_roll(game: Trouble, ask: Ask) -> bool:
    return ask.rule == "TT35" and not ask.about.roll_spent


def _is_trip_on_a_low_roll(game: Trouble, ask: Ask) -> bool:
    return ask.rule == "TT31" and ask.about <= 3 and Card.FUMBLE not in ask.choices


def _is_idle_teleport(game: Trouble, ask: Ask) -> bool:
    return ask.rule == "TT42" and Magic.TELEPORT in ask.choices


GAME = Game[Trouble, Sight](
    name="troll-trouble",
    title="Troll Trouble",
    module=__name__,
    blurb="Race down the mine, steal the giant's hen and get it home, while your friends set trolls on you.",
    credit="Troll Trouble: Thump, Dwaddle & Drool, by Brian Peterson.",
    seats=range(1, 9),
    usual_seats=3,
    endings={
        "egg": "The hen has laid a golden egg in the entrance.",
        "lives": "The trolls have taken your last life.",
        "limit": "The last round ended with no egg, so it goes to whoever holds the hen.",
    },
    options=(BRISK, SKILL_BASE, GATE_TARGET, STRIDE, EXACT_ENTRY, LARDER, TIRING_TROLLS, ROUND_LIMIT, SOLO_LIVES),
    presets=_presets,
    preferences=(
        Preference("roll-first", "Always roll at a gate before offering me a card", _is_gate_with_a_roll),
        Preference("trip-high", "Only offer Trip against a roll of 4 or more", _is_trip_on_a_low_roll),
        Preference("save-teleport", "Only offer Teleport against a Thump", _is_idle_teleport),
    ),
    start=_start,
    setup=rules.setup,
    step=rules.turn,
    turn=lambda game: game.mine.turn,
    active=lambda game: game.mine.active,
    check=state.check,
    vocabulary=_vocabulary,
    capacities={"discards": [71], "retired": [10], "hand": [12], "chain": [24]},
    sensible=bot.sensible,
    evaluate=evaluation.evaluate,
    horizon=1,
    measures=MEASURES,
    view=state.view,
    prompt=prompts.prompt,
    label=prompts.label,
    scene=scene.scene,
    box=scene_box.box,
    how_to_play=(
        "You are a house elf. Run to the bottom of the mine, Sneak the hen away from the giant, carry it back to the "
        "entrance and Squeak until it lays a golden egg. The first egg wins.",
        "Each turn you draw a card, roll a die and run. When there is more than one place to go, choose the one you "
        "want. Gates between levels open to a low roll on three dice, or to a Mine Cart, Ladder or Rope.",
        "A Thump sets a troll on a rival, who loses every card, drops the hen and is tossed into a chamber. Dwaddle "
        "stops a Thump, and Brain stops a Dwaddle. A skill card escapes it if three dice show your skill or less.",
        "You are asked whenever a card of yours can be played, and it lights up. Land on a Pixie for magic, on a "
        "Boggart to be whisked away, or on another elf to fight. Playing alone, the Thumps you draw come for you.",
    ),
)
