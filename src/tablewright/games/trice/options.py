"""Trice's options, and the state that they start."""

from tablewright.engine import BadOption, Flag, Number, Options, Word, Words
from tablewright.games.trice import squares
from tablewright.games.trice.adventure import party
from tablewright.games.trice.rules.declarations import CREATURES, ENTRIES
from tablewright.games.trice.state import NO_SKIRMISH, Figure, Settings, Trice
from tablewright.games.trice.ui.uploads import party as files_party
from tablewright.games.trice.ui.uploads.party import PARTY
from tablewright.games.trice.ui.uploads.tables import TABLES, codes_of, hexes_of

__all__ = ["OPTIONS", "squares", "start"]

_VARIANTS, _SKIRMISH, _OFF = "Rule variants", "Skirmish: one fight only", "off"
_KINDS = {
    key: creature.name
    for key, creature in sorted(CREATURES.items())
    if not creature.thing and creature.counts and creature is not party.ADVENTURER
}
_FIGHTS = {str(number): f"{number}: {entry.title}" for number, entry in sorted(ENTRIES.items()) if number}

HEROES = Number(
    "heroes", 4, low=1, high=4, title="Heroes", help="How many of ours set out. One for each player at least."
)
ASK_REROLLS = Flag("ask_rerolls", False, title="Decide rerolls", help="Ask before each zero in a hit roll is rerolled.")
ASK_BIDS = Flag("ask_bids", False, title="Decide every bid", help="Ask again when a bid lapses, rather than repeat it.")
SKIRMISH = Word(
    "skirmish",
    _OFF,
    words=[_OFF, *_FIGHTS],
    titles=_FIGHTS,
    title="Entry",
    help="Fight this one encounter.",
    section=_SKIRMISH,
)
FOES = Words(
    "foes",
    (),
    words=list(_KINDS),
    titles=_KINDS,
    most=8,
    title="Foes",
    help="Or fight these, on open ground.",
    section=_SKIRMISH,
)
ALLIES = Words(
    "allies",
    (),
    words=list(_KINDS),
    titles=_KINDS,
    most=8,
    title="Allies",
    help="They fight the foes too.",
    section=_SKIRMISH,
)
NO_PARTY = Flag("no_party", False, title="No party", help="Watch the allies and foes fight it out.", section=_SKIRMISH)
POINTS = Number(
    "points",
    32,
    low=21,
    high=60,
    title="Points",
    help="The most that a new hero's three scores add up to.",
    section=_VARIANTS,
)
RT_INCLUSIVE = Flag(
    "rt_inclusive",
    False,
    title="Stronger armour",
    help="Armour also blocks a hit whose margin equals its threshold.",
    section=_VARIANTS,
)
MAX_BID = Number(
    "max_bid", 7, low=4, high=9, title="Highest bid", help="The most dice that can be bid.", section=_VARIANTS
)
LEVEL_PRICE = Number(
    "level_price",
    100,
    low=10,
    high=1000,
    title="Level price",
    help="Experience for each Level held.",
    section=_VARIANTS,
)

OPTIONS = (
    *(PARTY, HEROES, ASK_REROLLS, ASK_BIDS),
    *(SKIRMISH, FOES, ALLIES, NO_PARTY),
    *(POINTS, RT_INCLUSIVE, MAX_BID, LEVEL_PRICE, TABLES),
)


def start(seats: int, options: Options) -> Trice:
    settings = Settings(
        seats,
        options[RT_INCLUSIVE],
        options[MAX_BID],
        options[LEVEL_PRICE],
        options[ASK_REROLLS],
        options[ASK_BIDS],
        hexes_of(options),
        codes_of(options),
        _skirmish(options),
        options[ALLIES],
        options[FOES],
    )
    return Trice(settings, [] if options[NO_PARTY] else _party(seats, options))


def party_size(options: Options) -> int:
    return len(options[PARTY]) if options[PARTY] else options[HEROES]


def _party(seats: int, options: Options) -> list[Figure]:
    if not options[PARTY]:
        return party.muster(party.STARTING_PARTY[: options[HEROES]], seats, options[POINTS])
    heroes = [files_party.enlist(row, number, options) for number, row in enumerate(options[PARTY])]
    faults = [files_party.faults(row, hero, options) for row, hero in zip(options[PARTY], heroes, strict=True)]
    return party.seated(heroes, seats, [fault for each in faults for fault in each])


def _skirmish(options: Options) -> int:
    """The entry to fight, which is 0 on open ground."""
    if options[FOES] and options[SKIRMISH] != _OFF:
        raise BadOption("A skirmish is either an entry ('skirmish') or 'foes' on open ground, not both.")
    if options[ALLIES] and not options[FOES]:
        raise BadOption("The 'allies' need some 'foes' to fight.")
    if options[NO_PARTY] and not options[ALLIES]:
        raise BadOption("With 'no_party', name some 'allies' and 'foes' to fight each other.")
    return 0 if options[FOES] else NO_SKIRMISH if options[SKIRMISH] == _OFF else int(options[SKIRMISH])
