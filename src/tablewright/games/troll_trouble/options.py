"""TT58 to TT67: the options, and the state that they start."""

from typing import Final

from tablewright.engine import Flag, Number, Options, Preset
from tablewright.games.troll_trouble import state
from tablewright.games.troll_trouble.state import Terms, Trouble

SKILL_BASE: Final = Number(
    "skill_base",
    6,
    low=3,
    high=18,
    title="Skills",
    help="Where each of your elf's six skills starts, before 8 random points are added.",
)
GATE_TARGET: Final = Number(
    "gate_target",
    6,
    low=3,
    high=18,
    title="Gate roll",
    help="A gate in the mine opens when three dice total this or less.",
)
EXACT_ENTRY: Final = Flag(
    "exact_entry",
    True,
    title="Exact entry",
    help="The mine's entrance and the giant's lair can be entered only by an exact roll.",
)
LARDER: Final = Flag(
    "larder",
    False,
    title="Larder",
    help="The hen lays only when fed cheese. Whoever gets her home with none is given a piece a turn.",
)
TIRING_TROLLS: Final = Flag(
    "tiring_trolls",
    True,
    title="Tiring trolls",
    help="A Thump card sets a troll on an elf. Once the hen is stolen, each reshuffle removes one.",
)
ROUND_LIMIT: Final = Number(
    "round_limit", 500, low=1, high=5000, title="Round limit", help="After this many rounds, whoever has the hen wins."
)
SOLO_LIVES: Final = Number(
    "solo_lives",
    7,
    low=1,
    high=99,
    title="Solo lives",
    help="Playing alone, you lose when the trolls have caught you this often.",
)
STRIDE: Final = Number("stride", 0, low=0, high=4, title="Stride", help="Steps added to every movement roll.")
GETAWAY: Final = Flag(
    "getaway", False, title="Getaway", help="An elf who gets the hen in its own turn runs again at once."
)
EXHAUSTED_TROLLS: Final = Flag(
    "exhausted_trolls",
    False,
    title="Exhausted trolls",
    help="When the trolls tire, every used Thump and Fumble card leaves the game, not just one.",
)
HEAD_START: Final = Flag(
    "head_start", False, title="Head start", help="The elves start a third of the way down, past the first gate."
)
BRISK: Final = Flag(
    "brisk",
    False,
    title="Brisk",
    help="Sets the other options for a much shorter game.",
    sets={"skill_base": 9, "gate_target": 10, "stride": 2, "exact_entry": False, "larder": True, "solo_lives": 3},
)

OPTIONS: Final = (
    *(BRISK, SKILL_BASE, GATE_TARGET, STRIDE, GETAWAY, HEAD_START, EXACT_ENTRY, LARDER),
    *(TIRING_TROLLS, EXHAUSTED_TROLLS, ROUND_LIMIT, SOLO_LIVES),
)

# The Quick preset. The more elves there are to stop a carrier, the more help it needs.
_ALONE: Final = {"brisk": True, "solo_lives": 2, "skill_base": 7, "gate_target": 8, "stride": 1}
_TWO: Final = {"brisk": True, "exhausted_trolls": True, "stride": 1}
_THREE: Final = {**_TWO, "stride": 3}
_SEVERAL: Final = {**_TWO, "getaway": True, "stride": 4, "skill_base": 10, "gate_target": 11}
_CROWD: Final = {**_SEVERAL, "head_start": True, "gate_target": 12}
_QUICK: Final = (_ALONE, _TWO, _THREE, _SEVERAL, _SEVERAL, _SEVERAL, _CROWD, _CROWD)

# For 1 to 8 seats, from benchmarks/troll_trouble.py. docs/players/troll-trouble.md gives the method.
QUICK_MINUTES: Final = (10, 20, 25, 30, 35, 45, 45, 50)
BRISK_MINUTES: Final = (5, 15, 30, 55, 85, 125, 160, 185)
PRINTED_MINUTES: Final = (25, 70, 120, 180, 235, 280, 340, 415)


def presets(seats: int) -> list[Preset]:
    quick = (
        "Two lives, and a real chance of losing them."
        if seats == 1
        else "Fitted to your table: you run fast, and the trolls soon tire once the hen is out."
    )
    return [
        Preset("Quick", quick, _QUICK[seats - 1], QUICK_MINUTES[seats - 1]),
        Preset(
            "Brisk",
            "Shorter than printed: you move faster, and most rolls are easier.",
            {"brisk": True},
            BRISK_MINUTES[seats - 1],
        ),
        Preset("As printed", "The original numbers: a long haul.", {"brisk": False}, PRINTED_MINUTES[seats - 1]),
    ]


def start(seats: int, options: Options) -> Trouble:
    terms = Terms(
        skill_base=options[SKILL_BASE],
        gate_target=options[GATE_TARGET],
        exact_entry=options[EXACT_ENTRY],
        larder=options[LARDER],
        tiring_trolls=options[TIRING_TROLLS],
        round_limit=options[ROUND_LIMIT],
        solo_lives=options[SOLO_LIVES],
        stride=options[STRIDE],
        getaway=options[GETAWAY],
        exhausted_trolls=options[EXHAUSTED_TROLLS],
        head_start=options[HEAD_START],
    )
    return state.start(seats, terms)
