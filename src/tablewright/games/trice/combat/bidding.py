"""B21 and B22: one bid cycle of the Action phase."""

from typing import Any

from tablewright.engine import Table
from tablewright.games.trice import story
from tablewright.games.trice.combat import kit, rolls
from tablewright.games.trice.combat.action_options import can_act, carry_out, is_open, plans_for
from tablewright.games.trice.combat.deeds import MOVE, comrades_at_hand
from tablewright.games.trice.combat.scores import adjusted, dexterity, field, hostiles, is_thing, level, may, traits_of
from tablewright.games.trice.rules.catalogue import DEEDS, ENTRIES
from tablewright.games.trice.rules.grid import OFF
from tablewright.games.trice.rules.hook_arguments import Act, Stat
from tablewright.games.trice.rules.items import tagged, title
from tablewright.games.trice.rules.questions import AT, DROP, WAIT, Bidding, Declaring
from tablewright.games.trice.state import NOBODY, Figure, Plan, Trice
from tablewright.games.trice.tactics import choose_action


def unacted(trice: Trice) -> list[Figure]:
    """B38: a semiconscious adventurer is only troubled to declare when a comrade is at hand."""
    return [
        figure
        for figure in trice.figures
        if figure.place != OFF and not figure.turn.acted and not is_thing(figure)
        if not figure.down or (figure.hero and any(not other.down for other in comrades_at_hand(trice, figure)))
    ]


def precedence(trice: Trice, figure: Figure, plan: Plan | None = None) -> int:
    """B21."""
    value = dexterity(trice, figure)
    for trait in traits_of(trice, figure):
        value += trait.precedence(trice, figure, plan)
    if plan is not None and plan.target != NOBODY and DEEDS[plan.deed].attacks:
        target = trice.figures[plan.target]
        for trait in traits_of(trice, target):
            value += trait.precedence_against(trice, figure, target)
    return value


def ranking(trice: Trice, table: Table, figures: list[Figure], declared: bool = False) -> list[Figure]:
    """B21: by precedence, then Level, then a roll-off that stands for the round. `declared` ranks equal bids."""
    if len(figures) < 2:
        return list(figures)
    standing: dict[int, tuple[int, ...]] = {}
    for figure in figures:
        ties = adjusted(trice, figure, Stat.TIES, 0)
        plan = figure.turn.plan if declared else None
        standing[figure.id] = (
            ties if declared else 0,
            precedence(trice, figure, plan),
            min(0, ties),
            level(trice, figure),
        )
    rolled: list[Figure] = []
    may_tie = figures if len(set(standing.values())) < len(figures) else []
    while tied := [a for a in may_tie if any(_tied(a, b, standing) for b in figures)]:
        shortest = min([len(figure.turn.tiebreak) for figure in tied])
        for figure in tied:
            if len(figure.turn.tiebreak) == shortest:
                figure.turn.tiebreak = (*figure.turn.tiebreak, rolls.die(table, "B21", f"{figure.name} to break a tie"))
                rolled += [] if any(figure is other for other in rolled) else [figure]
    if rolled:
        table.tell("B21", story.roll_off, rolled)
    return sorted(figures, key=lambda figure: (standing[figure.id], figure.turn.tiebreak), reverse=True)


def _tied(a: Figure, b: Figure, standing: dict[int, tuple[int, ...]]) -> bool:
    if a is b or standing[a.id] != standing[b.id]:
        return False
    shared = min(len(a.turn.tiebreak), len(b.turn.tiebreak))
    return a.turn.tiebreak[:shared] == b.turn.tiebreak[:shared]


def cycle(trice: Trice, table: Table) -> bool:
    """Says whether the phase goes on."""
    for figure in unacted(trice):
        if _is_idle(trice, figure):
            carry_out(trice, table, figure, Plan(MOVE.key), 0)
    order = ranking(trice, table, unacted(trice))
    for trait in field(trice):
        trait.ranked(trice, table, order)
    for figure in order:
        if not figure.turn.acted:
            declare(trice, table, figure)
    bidders = [figure for figure in order if figure.turn.bidding]
    if not bidders:
        return any(figure.turn.acted for figure in order) and bool(unacted(trice))
    keen = [figure for figure in bidders if may(trice, figure, Act.OUTBID)]
    highest = max([0] + [figure.turn.dice for figure in keen])
    top = [figure for figure in keen if figure.turn.dice == highest] or bidders
    winner = top[0] if _order_stands(trice, top) else ranking(trice, table, top, declared=True)[0]
    if len(bidders) > 1:
        table.tell("B22", story.wins_bid, winner, [figure for figure in bidders if figure is not winner])
    for figure in bidders:
        figure.turn.bidding = False
    assert winner.turn.plan is not None
    carry_out(trice, table, winner, winner.turn.plan, winner.turn.dice)
    return bool(unacted(trice))


def _is_idle(trice: Trice, figure: Figure) -> bool:
    """Whether it can only do nothing."""
    if _contested(trice):
        return not can_act(trice, figure)
    return all(plan.deed == MOVE.key for plan in _open_plans(trice, figure))


def _stands(trice: Trice, figure: Figure, plan: Plan | None) -> bool:
    """Whether an earlier declaration is still open."""
    if plan is None:
        return False
    return is_open(trice, figure, plan) if _contested(trice) else plan in _open_plans(trice, figure)


def _contested(trice: Trice) -> bool:
    return bool(hostiles(trice)) or ENTRIES[trice.fight.entry].holds_open(trice)


def _open_plans(trice: Trice, figure: Figure) -> list[Plan]:
    """Once the field is won, the only choice that cannot wait is whether to kill the fallen."""
    plans = plans_for(trice, figure)
    if _contested(trice):
        return plans
    aimed = [plan for plan in plans if plan.target != NOBODY and DEEDS[plan.deed].attacks and figure.seat != NOBODY]
    return [Plan(MOVE.key)] + [plan for plan in aimed if trice.figures[plan.target].down]


def _order_stands(trice: Trice, figures: list[Figure]) -> bool:
    """Whether what they declared leaves their precedence as it was."""
    return len(figures) == 1 or all(
        not adjusted(trice, figure, Stat.TIES, 0)
        and precedence(trice, figure, figure.turn.plan) == precedence(trice, figure)
        for figure in figures
    )


def declare(trice: Trice, table: Table, figure: Figure) -> None:
    trice.fight.acting = figure.id
    turn = figure.turn
    if figure.seat == NOBODY:
        plan, turn.dice = choose_action.declaration(trice, table, figure, _open_plans(trice, figure))
        turn.plan = None if plan.deed == WAIT else plan
    elif trice.settings.ask_bids or not _stands(trice, figure, turn.plan):
        plans, turn.plan = _open_plans(trice, figure), None
        _ask(trice, table, figure, plans)
    if turn.plan is not None and DEEDS[turn.plan.deed].instant:
        carry_out(trice, table, figure, turn.plan, 0)
    else:
        turn.bidding = turn.plan is not None


def heading(plan: Plan) -> object:
    """The first choice on the way to a plan."""
    if plan.target != NOBODY:
        return (AT, plan.target)
    return (plan.deed, plan.item) if plan.item else plan.deed


def _ask(trice: Trice, table: Table, figure: Figure, plans: list[Plan]) -> None:
    others = len(unacted(trice)) > 1
    while True:
        held = {} if figure.down else tagged(kit.in_hand(figure))
        choices: list[Any] = list(dict.fromkeys([heading(plan) for plan in plans]))
        choices += [WAIT] * others + [(DROP, tag) for tag in held]
        choice = table.ask(figure.seat, "B23", choices, Declaring(figure.id, tuple(plans)))
        if choice == WAIT:
            return
        if isinstance(choice, str) and DEEDS[choice].free:
            DEEDS[choice].perform(trice, table, figure, Plan(choice), 0)
        elif isinstance(choice, str) or choice[0] != DROP:
            break
        else:
            kit.drop(trice, figure, held[choice[1]])
            table.tell("B23", story.drops, figure, title(held[choice[1]]))
        plans = plans_for(trice, figure)
    chosen = [plan for plan in plans if heading(plan) == choice]
    bids = {(plan.deed, plan.item, dice): plan for plan in chosen for dice in range(plan.low, plan.high + 1)}
    bid = table.ask(figure.seat, "B22", list(bids), Bidding(figure.id, tuple(chosen)))
    figure.turn.plan, figure.turn.dice = bids[bid], bid[2]
