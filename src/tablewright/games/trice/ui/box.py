"""Trice on paper: a blank map, the ring, a plan of each square's ground, counters and record sheets."""

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Final, TypeVar

from tablewright.engine import Luck, Options, Table, View, art, listed
from tablewright.engine.scene import Board, Box, Piece, Scene, Sheet, counter
from tablewright.games.trice.adventure import steps
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import CREATURES, ENTRIES, SQUARES, TERRAINS, creature_of
from tablewright.games.trice.rules.declarations import Creature, Entry
from tablewright.games.trice.rules.items import title
from tablewright.games.trice.state import Figure, Mark, Trice
from tablewright.games.trice.story import capital
from tablewright.games.trice.ui.scene import ground, journal, words
from tablewright.games.trice.ui.scene.layout import CENTRES, HEIGHT, WIDTH
from tablewright.games.trice.ui.scene.palette import GOLD, INK, PAPER, ink_on, tag

T = TypeVar("T")

_REHEARSALS: Final = 40
_LATECOMERS: Final = 4  # Counters for a kind that only ever turns up in mid-fight.
_MARKERS: Final = 7  # For terrain that appears in mid-fight: a hex and its neighbours.
_PLANS_A_PAGE: Final = 4
_CAPTION: Final = 170


class _Rehearsal(Table):
    """Seeded dice and the first answer to everything, to see what an entry sets out."""

    def __init__(self) -> None:
        super().__init__(False)
        self.luck = Luck(0)

    def answer(self, seat: int, rule: str, choices: Sequence[T], about: object, window: bool) -> T:
        return choices[0]

    def die(self, sides: int, low: int, left: int, rule: str, why: str, by: int | None) -> int:
        return low + self.luck.below(sides)

    def select(self, things: Sequence[T], rule: str) -> T:
        return self.luck.choice(things)


def box(view: View[Trice], options: Options) -> Box:
    trice, table = view.state, _Rehearsal()
    set_ups = {number: [_set_up(trice, table, entry) for _ in range(_REHEARSALS)] for number, entry in ENTRIES.items()}
    plans = [plan for number in sorted(set_ups) if (plan := _plan(set_ups, number))]
    pages = [plans[at : at + _PLANS_A_PAGE] for at in range(0, len(plans), _PLANS_A_PAGE)]
    return Box(
        boards=[
            Board("The ring", journal.blank(), 180),
            Board("The map", _picture(_blank_map(trice)), 370),
            *(Board("Ground to pencil onto the map", _page(page), 185) for page in pages),
        ],
        counters=_counters(trice, [each for tries in set_ups.values() for each in tries]),
        sheets=[*map(_sheet, trice.heroes()), _log()],
        bring="a dozen six-sided dice (on the die called D, a 6 counts as 0), a pencil and an eraser",
    )


def _set_up(start: Trice, table: Table, entry: Entry) -> Trice:
    trice = deepcopy(start)
    trice.square = entry.number % 10 or 5
    if entry is SQUARES[trice.square].marked:
        trice.marks[trice.square] = table.pick((Mark.RAIDERS, Mark.FAIRIES), "")
    steps.begin(trice, table, entry)
    return trice


def _picture(drawing: art.Art, width: float = WIDTH, height: float = HEIGHT) -> Scene:
    return Scene(width=width, height=height, status="", backdrop=drawing)


def _blank_map(trice: Trice) -> art.Art:
    numbers = [
        shape
        for number, at in enumerate(trice.settings.hexes, 1)
        for shape in tag(f"#{number}", *CENTRES[at], 24, GOLD)
    ]
    return (*ground.outline(), *numbers)


def _features(trice: Trice) -> tuple[object, ...]:
    things = [(figure.kind, figure.place) for figure in trice.figures if creature_of(figure).thing]
    return *things, *((key, places) for key, places in trice.fight.terrain.items() if places)


def _plan(set_ups: dict[int, list[Trice]], number: int) -> art.Art:
    """The ground that an entry most often has; nothing if that is bare, or the same as on a first visit."""
    usual = Counter(map(_features, set_ups[number])).most_common(1)[0][0]
    trice = next(each for each in set_ups[number] if _features(each) == usual)
    first = [] if number % 10 == number else set_ups.get(number % 10, [])
    if not usual or any(_features(each) == usual for each in first):
        return ()
    hexes = [ground.hexagon(place, here, True) for place, here in sorted(ground.patches(trice).items())]
    things = [figure for figure in trice.figures if creature_of(figure).thing and figure.place != grid.OFF]
    names = [each.name for each in ground.laid(trice) if each.places(trice)] + [creature_of(it).name for it in things]
    return (
        *(art.group(each.art, transform=f"translate({each.x:.1f} {each.y:.1f})") for each in hexes),
        *_blank_map(trice),
        *(art.icon(thing.icon, *CENTRES[thing.place], 60, fill=INK) for thing in things),
        art.text(WIDTH / 2, HEIGHT + 20, f"[{number}] {capital(SQUARES[trice.square].name)}", 56, font_weight=700),
        art.text(WIDTH / 2, HEIGHT + 85, listed(dict.fromkeys(names)), 36),
    )


def _page(plans: list[art.Art]) -> Scene:
    tall = HEIGHT + _CAPTION
    placed = [
        art.group(plan, transform=f"translate({at % 2 * WIDTH} {at // 2 * tall})") for at, plan in enumerate(plans)
    ]
    return _picture(tuple(placed), 2 * WIDTH, 2 * tall)


def _counters(trice: Trice, set_ups: list[Trice]) -> list[Piece]:
    """As many of each creature as any set-up had, and a spare for those that come in groups."""
    most: Counter[str] = Counter()
    for each in set_ups:
        most |= Counter(figure.kind for figure in each.figures)
    counters = [replace(_counter(hero), facing=0) for hero in trice.heroes()]
    for creature in CREATURES.values():
        seen = most[creature.key]
        if all(hero.kind != creature.key for hero in trice.heroes()):
            copies = seen + (seen > 1 and not creature.thing) or (1 if creature.named else _LATECOMERS)
            facing = None if creature.thing else 0
            badges = [str(number + 1) for number in range(copies)] if copies > 1 else [""]
            counters += [replace(_counter(creature), facing=facing, badge=badge) for badge in badges]
    laid = {key for each in set_ups for key, places in each.fight.terrain.items() if places}
    for terrain in TERRAINS.values():
        if terrain.key not in laid:
            counters += [counter(terrain.name, terrain.icon, terrain.colour, ink_on(terrain.colour))] * _MARKERS
    return [*counters, counter("The party", "three-friends", GOLD, INK), counter("Reaction", "fairy", PAPER, INK)]


def _counter(kind: Figure | Creature) -> Piece:
    return counter(kind.name, kind.icon, kind.colour, ink_on(kind.colour))


def _sheet(hero: Figure) -> Sheet:
    skill = f" Proficient with {words.skill_name(hero.proficiency)}." if hero.proficiency else ""
    scores = f"strength {hero.st}, dexterity {hero.dx}, wits {hero.iq}, movement {hero.ma}"
    return Sheet(
        hero.name,
        ["Strength", "Fatigue", "Injury", "Dexterity", "Wits", "Experience"],
        ["Held and worn", "Slung", "Level and effects"],
        f"{words.rank(hero)}: {scores}. {listed(map(title, hero.items))}.{skill}",
    )


def _log() -> Sheet:
    lines = ["Entries visited", "A and B figures already seen", "Foes' scores and wounds", "To remember"]
    return Sheet("The adventure", ["Round", "Reaction"], lines, "Pencil each X and O on the ring.")
