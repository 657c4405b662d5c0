"""The numbers that a table may change. The printed ones are the defaults."""

from typing import Final

from tablewright.engine import Flag, Number, Options, Preset
from tablewright.games.krull_quest.state import Quest, Tables

MEN: Final = Number(
    "men", 10, low=1, high=100, title="Men", help="How many men the Prince starts with. He loses when none are left."
)
LORE: Final = Number(
    "lore",
    2,
    low=0,
    high=2,
    title="Lore",
    help="Knowledge that the Prince must find before he can duel the Beast. There are two pieces.",
)
RAZES: Final = Number("razes", 8, low=1, high=8, title="Villages", help="How many villages the Beast must burn to win.")


def _table(name: str, printed: int, low: int, high: int, title: str, words: str) -> Number:
    return Number(name, printed, low=low, high=high, title=title, help=words, section="What the dice do")


RECRUIT_FACES: Final = _table(
    "recruit_faces",
    3,
    0,
    5,
    "Recruit faces",
    "In a village, a roll of this or less gives the Prince men. A higher one gives a helper.",
)
WIDOW_PRICE: Final = _table(
    "widow_price", 1, 0, 6, "Widow's price", "The Widow is a helper who gives Lore, at the cost of this many men."
)
SLAYER_FACES: Final = _table(
    "slayer_faces",
    2,
    0,
    3,
    "Slayer faces",
    "The Beast rolls a die for magic each turn. This many faces bring a Slayer, who kills men.",
)
CHANGELING_FACES: Final = _table(
    "changeling_faces",
    2,
    0,
    3,
    "Changeling faces",
    "This many more faces bring a Changeling, an assassin who hunts the Prince.",
)
CURSE_FACES: Final = _table(
    "curse_faces",
    1,
    0,
    6,
    "Curse faces",
    "This many more curse a space, which then costs men. Any faces left move the Beast.",
)
CHANGELING_KILLS: Final = _table(
    "changeling_kills",
    1,
    0,
    2,
    "Changeling kills",
    "A Changeling that reaches the Prince kills him on a roll of this or less.",
)
CHANGELING_FOUND: Final = _table(
    "changeling_found",
    5,
    3,
    6,
    "Changeling found",
    "A Changeling is found out, and removed, on a roll of this or more.",
)
DUEL_TARGET: Final = _table(
    "duel_target", 6, 2, 6, "Duel roll", "The roll that slays the Beast. Each point short costs a man."
)
BALANCED: Final = Flag(
    "balanced",
    False,
    title="Balanced",
    help="Changes the numbers to give the Prince an even chance.",
    sets={"men": 20, "recruit_faces": 2},
)

OPTIONS: Final = (
    *(BALANCED, MEN, LORE, RAZES, RECRUIT_FACES, WIDOW_PRICE, SLAYER_FACES, CHANGELING_FACES, CURSE_FACES),
    *(CHANGELING_KILLS, CHANGELING_FOUND, DUEL_TARGET),
)


def presets(seats: int) -> list[Preset]:
    return [
        Preset(
            "Balanced", "An even game: the Prince starts with 20 men, and finds help more often.", {"balanced": True}
        ),
        Preset("As printed", "The original numbers: the Beast wins three games in four.", {"balanced": False}),
    ]


def start(seats: int, options: Options) -> Quest:
    tables = Tables(
        options[RECRUIT_FACES],
        options[WIDOW_PRICE],
        options[SLAYER_FACES],
        options[CHANGELING_FACES],
        options[CURSE_FACES],
        options[CHANGELING_KILLS],
        options[CHANGELING_FOUND],
        options[DUEL_TARGET],
    )
    return Quest(options[MEN], options[LORE], options[RAZES], tables=tables)
