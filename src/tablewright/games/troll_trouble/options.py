"""TT58 to TT64: the options, and the state that they start."""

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
BRISK: Final = Flag(
    "brisk",
    False,
    title="Brisk",
    help="Sets the other options for a much shorter game.",
    sets={"skill_base": 9, "gate_target": 10, "stride": 2, "exact_entry": False, "larder": True, "solo_lives": 3},
)

OPTIONS: Final = (BRISK, SKILL_BASE, GATE_TARGET, STRIDE, EXACT_ENTRY, LARDER, TIRING_TROLLS, ROUND_LIMIT, SOLO_LIVES)

# For 1 to 8 seats, from benchmarks/troll_trouble.py. docs/players/troll-trouble.md gives the method.
BRISK_MINUTES: Final = (5, 15, 30, 55, 85, 125, 160, 185)
PRINTED_MINUTES: Final = (25, 70, 120, 180, 235, 280, 340, 415)


def presets(seats: int) -> list[Preset]:
    return [
        Preset(
            "Brisk",
            "A shorter game: you move faster, and most rolls are easier.",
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
    )
    return state.start(seats, terms)
