"""The numbers that a table may change. The printed ones are the defaults."""

from typing import Final

from tablewright.engine import Flag, Number, Options, Preset
from tablewright.games.krull_quest.state import Quest, Tables

MEN: Final = Number("men", 10, low=1, high=100, title="Men", help="The Prince's starting men.")
LORE: Final = Number("lore", 2, low=0, high=2, title="Lore", help="Lore needed for the duel.")
RAZES: Final = Number("razes", 8, low=1, high=8, title="Villages", help="Razed villages that the Beast needs.")
RECRUIT_FACES: Final = Number(
    "recruit_faces", 3, low=0, high=5, title="Recruit faces", help="A village gives men up to this, and aids above."
)
WIDOW_PRICE: Final = Number("widow_price", 1, low=0, high=6, title="Widow's price", help="Men that her Lore costs.")
SLAYER_FACES: Final = Number(
    "slayer_faces", 2, low=0, high=3, title="Slayer faces", help="Faces of the Black Magic die that bring a Slayer."
)
CHANGELING_FACES: Final = Number(
    "changeling_faces", 2, low=0, high=3, title="Changeling faces", help="The next faces, which bring a Changeling."
)
CURSE_FACES: Final = Number(
    "curse_faces", 1, low=0, high=6, title="Curse faces", help="The next, for Cursed Earth. Any left move the Fortress."
)
CHANGELING_KILLS: Final = Number(
    "changeling_kills", 1, low=0, high=2, title="Changeling kills", help="It kills the Prince on this or less."
)
CHANGELING_FOUND: Final = Number(
    "changeling_found", 5, low=3, high=6, title="Changeling found", help="It is found out on this or more."
)
DUEL_TARGET: Final = Number(
    "duel_target", 6, low=2, high=6, title="Duel roll", help="It slays the Beast. Each point short costs a man."
)
BALANCED: Final = Flag(
    "balanced",
    False,
    title="Balanced",
    help="Changes the other options' defaults to give the Prince an even chance.",
    sets={"men": 15},
)

OPTIONS: Final = (
    *(BALANCED, MEN, LORE, RAZES, RECRUIT_FACES, WIDOW_PRICE, SLAYER_FACES, CHANGELING_FACES, CURSE_FACES),
    *(CHANGELING_KILLS, CHANGELING_FOUND, DUEL_TARGET),
)


def presets(seats: int) -> list[Preset]:
    return [
        Preset("As printed", "The original numbers, which favour the Beast.", {"balanced": False}),
        Preset("Balanced", "An even game.", {"balanced": True}),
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
