"""A panel for each troper, and one for the fight or the work in hand."""

from collections import Counter

from tablewright.engine import View, count, listed
from tablewright.engine.scene import Chip, Panel, Stat
from tablewright.games.tropes.components.board import RING, ZONE
from tablewright.games.tropes.components.cards import BEST_EDIT_CARD, CARDS
from tablewright.games.tropes.components.effects import Kind, Skill
from tablewright.games.tropes.state import FACE_DOWN, Outcome, Strike, Work
from tablewright.games.tropes.story import bonus_words
from tablewright.games.tropes.ui.prompts.wording import power
from tablewright.games.tropes.ui.scene.board import travel_times, wait_words
from tablewright.games.tropes.ui.scene.palette import KINDS, SEATS, SKILLS
from tablewright.games.tropes.view import Seen

_ZONE_IN_SIGHT = 4  # Pages built round it, from which it is a figure that decides the game.
_SKILL_NOTES = {
    Skill.MOVE: "Added to the bank each turn.",
    Skill.ATTACK: "With a card, it must beat the target's Defend.",
    Skill.DEFEND: "A strike must beat this, and any Defend card.",
    Skill.EDIT: "Pays for building and editing pages.",
}


def panels(view: View[Seen]) -> list[Panel]:
    web = view.state.web
    working = web.work and not (web.work.building and web.sites[web.work.at].built)
    urgent = [_fight(view, web.fight[-1])] if web.fight else [_work(view, web.current_work())] if working else []
    seats = sorted(range(len(web.tropers)), key=lambda seat: (seat - (view.seat or 0)) % len(web.tropers))
    return urgent + [_troper(view, seat) for seat in seats] + _travel(view)


def _troper(view: View[Seen], seat: int) -> Panel:
    seen, web = view.state, view.state.web
    troper = web.tropers[seat]
    discards = listed(_counted(troper.discards)) or "none"
    known = f" Known to hold {listed(_counted(seen.known[seat]))}." if seen.known[seat] and seat != view.seat else ""
    cards = f"In hand.{known} Library: {seen.library_sizes[seat]}. Discards: {discards}."
    bank = f"Saved Move. Leaving this page costs {web.price(seat, troper.at)}."
    stats = [
        Stat("MoW", troper.mow, "trophy-cup", "Made of Win points, built or stolen.", web.settings.mow_target, True),
        _zone(view, seat),
        *(Stat(skill.capitalize(), web.skill(seat, skill), SKILLS[skill], _SKILL_NOTES[skill]) for skill in Skill),
        Stat("Bank", troper.bank, "big-wave", bank),
        Stat("Cards", seen.hand_sizes[seat], "poker-hand", cards),
    ]
    return Panel(
        id=f"troper-{seat}",
        title=view.names[seat],
        subtitle=f"{troper.powers().name}, on {web.name(troper.at)}",
        icon=troper.powers().icon,
        colour=SEATS[seat],
        seat=seat,
        active=seat == web.active and not view.result,
        stats=stats if troper.template else (),
        chips=_chips(view, seat),
        text=[power(web, troper.powers())] if seat == view.seat and troper.template else (),
    )


def _zone(view: View[Seen], seat: int) -> Stat:
    """How near a troper is to paying for the Zone, by what everyone can see."""
    web = view.state.web
    cited = f", with {web.cited(seat)} for cards round the Zone" if web.cited(seat) else ""
    away = RING[web.tropers[seat].at] - 1
    note = (
        f"Edit towards the Zone{cited}. Partners add theirs, and each of {count(view.state.hand_sizes[seat], 'card')} "
        f"in hand may add up to {BEST_EDIT_CARD}. {count(away, 'page') + ' away' if away else 'Next to it'}."
    )
    near = web.inner_ring_built() >= _ZONE_IN_SIGHT
    return Stat("Zone", web.build_edit(seat, ZONE), "vortex", note, web.cost(ZONE), near)


def _counted(cards: list[str]) -> list[str]:
    return [CARDS[card].name + (f" ×{n}" if n > 1 else "") for card, n in sorted(Counter(cards).items())]


def _chips(view: View[Seen], seat: int) -> list[Chip]:
    troper = view.state.web.tropers[seat]
    powers = troper.powers()
    chips = []
    for name in filter(None, [powers.ability, powers.ambush, *troper.items]):
        card, bonus = CARDS[name], troper.items.get(name)
        text = card.name + (f" {bonus_words(bonus)}" if bonus else "") + (" (used)" if name in troper.used else "")
        chips.append(Chip(text, card.icon, card.text, held=name not in troper.used))
    if troper.markers:
        on = listed(view.names[other] for other in troper.markers)
        chips.append(Chip(count(len(troper.markers), "marker"), "sheep", f"On {on}."))
    for phase, skips in (("Move", troper.skips_move), ("Play", troper.skips_play)):
        if skips:
            chips.append(Chip(f"Skips {phase}", "sleepy", "In its next turn."))
    return chips


def _fight(view: View[Seen], strike: Strike) -> Panel:
    attacker, defender = view.names[strike.attacker], view.names[strike.defender]
    attack = f"{strike.attack} + {strike.force} for {CARDS[strike.weapon].name}"
    defend = f"{strike.defend}" + (
        f" + {CARDS[strike.guard].value} for {CARDS[strike.guard].name}" if strike.guard else ""
    )
    outcome = "" if strike.outcome is Outcome.OPEN else f": {strike.outcome}"
    return Panel(
        id="fight",
        title=f"{attacker} against {defender}",
        subtitle=f"{strike.cause.capitalize()}{outcome}",
        icon="crossed-swords",
        colour=KINDS[Kind.ATTACK],
        stats=[
            Stat("Attack", strike.attack_total(), SKILLS[Skill.ATTACK], attack),
            Stat("Defend", strike.defend_total(), SKILLS[Skill.DEFEND], defend),
        ],
        urgent=True,
    )


def _work(view: View[Seen], work: Work) -> Panel:
    web = view.state.web
    stats = [Stat("Total", work.total, SKILLS[Skill.EDIT], "Edit, with partners and discarded cards.")]
    if work.building and (work.at == ZONE or web.sites[work.at].page != FACE_DOWN):
        stats.append(Stat("Cost", web.cost(work.at), "brick-wall", "The total must reach this."))
    return Panel(
        id="work",
        title=f"{'Building' if work.building else 'Editing'} {web.name(work.at)}",
        subtitle=listed(view.names[seat] for seat in work.crew),
        icon=SKILLS[Skill.EDIT],
        colour=KINDS[Kind.EDIT],
        stats=stats,
        urgent=True,
    )


def _travel(view: View[Seen]) -> list[Panel]:
    """The board's travel times in words, for terminals and screen readers."""
    times, web = travel_times(view), view.state.web
    lines = [
        f"{wait_words(turns).capitalize()}: {listed(web.name(at) for at in times if times[at] == turns)}."
        for turns in sorted(set(times.values()))
    ]
    return [Panel(id="travel", title="Where you can get to", icon=SKILLS[Skill.MOVE], text=lines)] if lines else []
