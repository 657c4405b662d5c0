"""Trice's options, and the state that they start. The two that are files are declared in `ui.uploads`."""

from typing import Final

from tablewright.engine import BadOption, Flag, Number, Options, Word, Words
from tablewright.games.trice.adventure import own_party, party
from tablewright.games.trice.contents import CATALOGUE
from tablewright.games.trice.rules import grid
from tablewright.games.trice.state import NO_SKIRMISH, Figure, Settings, Trice

PARTY_OPTION: Final = "party"
TABLES_OPTION: Final = "tables"

VARIANTS: Final = "Rule variants"
_SKIRMISH: Final = "Skirmish: one fight only"
_OFF: Final = "off"
_KINDS: Final = {
    key: creature.name
    for key, creature in sorted(CATALOGUE.creatures.items())
    if not creature.thing and creature.counts and creature is not party.ADVENTURER
}
_FIGHTS: Final = {
    str(number): f"{number}: {entry.title}" for number, entry in sorted(CATALOGUE.entries.items()) if number
}

HEROES: Final = Number(
    "heroes",
    4,
    low=1,
    high=4,
    title="Heroes",
    help="How many ready-made heroes set out, if you bring no party. One for each player at least.",
)
ASK_REROLLS: Final = Flag(
    "ask_rerolls",
    False,
    title="Decide rerolls",
    help="A die that shows zero in an attack may be rolled again. Ask each time.",
)
ASK_BIDS: Final = Flag(
    "ask_bids",
    False,
    title="Decide every bid",
    help="A bid is how many dice an attack risks. When one lapses, ask again rather than repeat it.",
)
SKIRMISH: Final = Word(
    "skirmish",
    _OFF,
    words=[_OFF, *_FIGHTS],
    titles=_FIGHTS,
    title="Encounter",
    help="Fight just this one of the adventure's encounters.",
    section=_SKIRMISH,
)
FOES: Final = Words(
    "foes",
    (),
    words=list(_KINDS),
    titles=_KINDS,
    most=8,
    title="Foes",
    help="Or fight these creatures, on open ground.",
    section=_SKIRMISH,
)
ALLIES: Final = Words(
    "allies",
    (),
    words=list(_KINDS),
    titles=_KINDS,
    most=8,
    title="Allies",
    help="Creatures that fight the foes beside you.",
    section=_SKIRMISH,
)
NO_PARTY: Final = Flag(
    "no_party", False, title="No party", help="Watch the allies and foes fight it out.", section=_SKIRMISH
)
POINTS: Final = Number(
    "points",
    32,
    low=21,
    high=60,
    title="Points",
    help="The most that a new hero's strength, dexterity and wits add up to.",
    section=VARIANTS,
)
RT_INCLUSIVE: Final = Flag(
    "rt_inclusive",
    False,
    title="Stronger armour",
    help="Armour blocks more of a narrow hit. With this, a hit one point better still counts as narrow.",
    section=VARIANTS,
)
MAX_BID: Final = Number(
    "max_bid", 7, low=4, high=9, title="Highest bid", help="The most dice that one attack can risk.", section=VARIANTS
)
LEVEL_PRICE: Final = Number(
    "level_price",
    100,
    low=10,
    high=1000,
    title="Level price",
    help="The experience that a hero's next Level costs, for each Level held.",
    section=VARIANTS,
)

OPTIONS: Final = (
    *(HEROES, ASK_REROLLS, ASK_BIDS),
    *(SKIRMISH, FOES, ALLIES, NO_PARTY),
    *(POINTS, RT_INCLUSIVE, MAX_BID, LEVEL_PRICE),
)


def start(seats: int, options: Options) -> Trice:
    tables = options.values[TABLES_OPTION]
    settings = Settings(
        seats,
        options[RT_INCLUSIVE],
        options[MAX_BID],
        options[LEVEL_PRICE],
        options[ASK_REROLLS],
        options[ASK_BIDS],
        numbered_hexes(tables["hexes"] if tables else {}),
        tuple(gear_codes(options).items()),
        _skirmish(options),
        options[ALLIES],
        options[FOES],
    )
    return Trice(settings, [] if options[NO_PARTY] else _party(seats, options))


def party_size(options: Options) -> int:
    rows = options.values[PARTY_OPTION]
    return len(rows) if rows else options[HEROES]


def _party(seats: int, options: Options) -> list[Figure]:
    rows = options.values[PARTY_OPTION]
    if not rows:
        return party.muster(party.STARTING_PARTY[: options[HEROES]], seats, options[POINTS])
    heroes = [own_party.enlist(row, number, gear_codes(options)) for number, row in enumerate(rows)]
    faults = [fault for hero in heroes for fault in own_party.faults(rows[hero.id], hero, options[POINTS])]
    return party.seated(heroes, seats, faults)


def gear_codes(options: Options) -> dict[str, str]:
    """The weapon and protection codes that the players' own tables give, by the gear's key."""
    tables = options.values[TABLES_OPTION]
    return {**tables["weapons"], **tables["armour"]} if tables else {}


def numbered_hexes(moved: dict[str, str]) -> tuple[int, ...]:
    """B44: where hexes #1 to #6 are, once the players' own tables have moved some, as in `{"2": "H8"}`."""
    places = {grid.name(place): place for place in range(grid.PLACES)}
    return tuple([places[moved.get(str(number), grid.name(usual))] for number, usual in grid.NUMBERED.items()])


def _skirmish(options: Options) -> int:
    """The entry to fight, which is 0 on open ground."""
    if options[FOES] and options[SKIRMISH] != _OFF:
        raise BadOption("Choose either 'skirmish' or 'foes', not both.")
    if options[ALLIES] and not options[FOES]:
        raise BadOption("The 'allies' need some 'foes' to fight.")
    if options[NO_PARTY] and not options[ALLIES]:
        raise BadOption("With 'no_party', name some 'allies' and 'foes' to fight each other.")
    return 0 if options[FOES] else NO_SKIRMISH if options[SKIRMISH] == _OFF else int(options[SKIRMISH])
