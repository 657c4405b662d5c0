"""Setting out a position.

    trice = position()                          # Open ground in round 1, with Aldith at (8, 7) facing north.
    orc = add(trice, ROGUE_ORC, at(8, 6), SOUTH, st=12)
    act(trice, trice.figures[0], "strike", orc, bid=4, dice=[1, 2, 3, 4, 5, 5])

`arrive` runs an entry's real set-up, and `outcome` its outcome. Dice are given in the order that they are rolled.
"""

from collections.abc import Iterable, Iterator

from tablewright.engine import Table, slug
from tablewright.games.trice import GAME
from tablewright.games.trice.adventure import encounter, steps
from tablewright.games.trice.combat import action_options, movement, rounds
from tablewright.games.trice.combat.routes import Survey
from tablewright.games.trice.combat.scores import allowance
from tablewright.games.trice.rules.catalogue import DEEDS, ENTRIES
from tablewright.games.trice.rules.declarations import Creature
from tablewright.games.trice.rules.grid import at
from tablewright.games.trice.rules.hook_arguments import Attack, Moment
from tablewright.games.trice.rules.items import equipped
from tablewright.games.trice.rules.notation import listing
from tablewright.games.trice.rules.questions import Route
from tablewright.games.trice.state import NOBODY, Fight, Figure, Mark, Phase, Plan, Side, Trice
from tablewright.games.trice.tactics import choose_move
from tablewright.testing import play
from tablewright.testing.script import Script

NORTH, NORTH_EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, NORTH_WEST = range(6)
MIDDLE = at(8, 7)

DUMMY = Creature("dummy", "Dummy", "cog", "#888888", "For tests.", "ST 12, DX 12, IQ 9, MA 10, AT none, AR none, EG 4")


class _LowDice(Table):
    def die(self, sides: int, low: int, left: int, rule: str, why: str) -> int:
        return low


def party(heroes: int = 1, seats: int = 1, **settings: object) -> Trice:
    """An adventure that has not begun."""
    return GAME.start(seats, GAME.configure(seats, {"heroes": heroes, **settings}))


def position(heroes: int = 1, entry: int = 0, mark: Mark = Mark.NONE, **settings: object) -> Trice:
    """Round 1 of an entry that has not been set up. The heroes face north from (8, 7), (10, 7), (12, 7), (14, 7)."""
    trice = party(heroes, **settings)
    trice.square, trice.phase, trice.turn = entry % 10 or 5, Phase.ACTION, 1
    trice.fight, trice.trail = Fight(entry, mark, round=1), [entry]
    trice.marks = {} if mark is Mark.NONE else {trice.square: mark}
    for hero in trice.figures:
        put(trice, hero, at(8 + 2 * hero.id, 7), NORTH)
    return trice


def put(trice: Trice, figure: Figure, place: int, facing: int = NORTH, gear: str | None = None, **fields) -> Figure:
    r"""Stand a figure somewhere. `gear` replaces its items, as in "Spear; Leather \ Dagger"; `fields` set the rest."""
    figure.place, figure.facing = place, facing
    if gear is not None:
        figure.items = equipped([item._replace(key=slug(item.key)) for item in listing(gear)])
    for name, value in fields.items():
        assert hasattr(figure, name), name
        setattr(figure, name, value)
    figure.turn.allowance = allowance(trice, figure)
    return figure


def add(trice: Trice, creature: Creature, place: int, facing: int = SOUTH, gear: str | None = None, **fields) -> Figure:
    """Bring on a creature for which every die has rolled its lowest."""
    (figure,) = encounter.summon(trice, _LowDice(False), creature, [place], facing=facing)
    return put(trice, figure, place, facing, gear, **fields)


def foe(trice: Trice, place: int, facing: int = SOUTH, gear: str = "", side: Side = Side.RAIDER, **fields) -> Figure:
    """A raider with no powers: ST 12, DX 12, IQ 9, MA 10, EG 4."""
    return add(trice, DUMMY, place, facing, gear, side=side, **fields)


def turning(figure: Figure, facings: Iterable[int] = range(6)) -> Iterator[int]:
    """Have a figure face each way in turn."""
    for facing in facings:
        figure.facing = facing
        yield facing


def plans(trice: Trice, figure: Figure, deed: str = "", target: Figure | None = None, item: str = "") -> list[Plan]:
    """What a figure could declare, narrowed by whichever of these are given."""
    return [
        plan
        for plan in action_options.plans_for(trice, figure)
        if deed in ("", plan.deed) and (target is None or plan.target == target.id) and item in ("", plan.item)
    ]


def deeds(trice: Trice, figure: Figure) -> set[str]:
    return {plan.deed for plan in plans(trice, figure)}


def lined_up(trice: Trice, figure: Figure, deed: str, target: Figure, item: str = "") -> Attack:
    """The attack before any dice: see its `score()`, `layers` and so on."""
    attack = DEEDS[deed].attack(trice, figure, plans(trice, figure, deed, target, item)[0])
    assert attack is not None
    return attack


def act(
    trice: Trice, figure: Figure, deed: str, target: Figure | None = None, item: str = "", bid: int = 3, **inputs
) -> Script:
    """Carry out a legal option, with the first weapon unless `item` says. `inputs` are dice, answers and draws."""
    legal = plans(trice, figure, deed, target, item)
    assert legal, f"{figure.name} cannot {deed}: only {sorted(deeds(trice, figure))}."
    plan = legal[0] if target is not None else next((each for each in legal if each.target == NOBODY), legal[0])
    assert plan.low <= bid <= plan.high
    return play(action_options.carry_out, trice, figure, plan, bid, **inputs)


def routes(trice: Trice, figure: Figure) -> dict[int, Route]:
    """Where a figure could end its move, beginning the move if need be."""
    if not figure.turn.path:
        play(movement.begin, trice, figure)
    return Survey(trice, figure).routes()


def walk(trice: Trice, figure: Figure, *places: int, back: bool = False, **inputs) -> Script:
    """Step into each of these hexes in turn, as far as the rules allow."""

    def rule(trice: Trice, table: Table) -> bool:
        if not figure.turn.path:
            movement.begin(trice, table, figure)
        route = Route(places[-1], 0, 0, (*figure.turn.path, *places), True, False, (), 0)
        return movement.walk(trice, table, figure, route, back)

    return play(rule, trice, **inputs)


def auto_move(trice: Trice, figure: Figure, **inputs) -> Script:
    """An automated figure's whole move."""

    def rule(trice: Trice, table: Table) -> None:
        movement.begin(trice, table, figure)
        choose_move.make_move(trice, table, figure)

    return play(rule, trice, **inputs)


def take_turn(trice: Trice, figure: Figure, **inputs) -> Script:
    """One step of the Movement phase, with this figure next to move: a player is asked."""
    trice.phase = Phase.MOVEMENT
    trice.fight.queue = [figure.id, *[other for other in trice.fight.queue if other != figure.id]]
    return play(rounds.next_move, trice, **inputs)


def next_round(trice: Trice) -> None:
    """Turn the round over, with no dice and no hooks."""
    trice.fight.round += 1
    for figure in trice.figures:
        figure.last, figure.turn = figure.turn, type(figure.turn)()
        figure.turn.allowance = allowance(trice, figure)


def happen(trice: Trice, moment: Moment, **inputs) -> Script:
    return play(rounds.announce, trice, moment, **inputs)


def arrive(trice: Trice, entry: int, dice: Iterable[int] = (), **inputs) -> Script:
    """Run an entry's set-up. The party is still to be placed: see `form_up`."""
    trice.square = trice.square if entry == 20 else entry % 10
    return play(steps.begin, trice, ENTRIES[entry], dice=dice, **inputs)


def form_up(trice: Trice, answers: Iterable[object] = (), **inputs) -> Script:
    """Place the party in its usual hexes, and hold any parley."""
    return play(steps.place_party, trice, answers=["form-up", *answers], **inputs)


def outcome(trice: Trice, fled: bool = False, **inputs) -> Script:
    """Read the outcome of the present entry."""
    trice.fight.over, trice.fight.fled = True, fled
    return play(ENTRIES[trice.fight.entry].outcome, trice, **inputs)


def told(script: Script) -> str:
    return " ".join(text for _, text in script.told)
