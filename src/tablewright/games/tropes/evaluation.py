"""Each troper's prospects, between turns, as features for `tablewright train`. They read imagined hands."""

from math import log

from tablewright.games.tropes.components.board import ADJACENT, RING, ZONE
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.components.effects import Kind, Skill
from tablewright.games.tropes.state import FACE_DOWN, Wiki


def features(wiki: Wiki) -> list[dict[str, float]]:
    costs = [page.cost for page in wiki.unrevealed()]
    return [_troper(wiki, seat, costs) for seat in range(len(wiki.tropers))]


def _troper(wiki: Wiki, seat: int, costs: list[int]) -> dict[str, float]:
    """What helps only in the next turn or two counts for more as the end comes near, and the rest for less."""
    troper, cards = wiki.tropers[seat], [CARDS[name] for name in wiki.hands[seat].cards]
    needs = wiki.settings.mow_target - troper.mow
    soon = 1 / (wiki.settings.mow_target - max([each.mow for each in wiki.tropers])) ** 0.5
    edit, spare = wiki.skill(seat, Skill.EDIT), sum([card.value for card in cards if card.kind is Kind.EDIT])
    steps = troper.bank + (0 if troper.skips_move else wiki.skill(seat, Skill.MOVE))
    here = _build_chance(wiki, troper.at, edit + spare, costs)
    exits = [at for at in wiki.exits(troper.at) if wiki.fare(seat, troper.at, at) <= steps]
    nearby = max([here, *[_build_chance(wiki, at, edit + spare, costs) for at in exits]])
    zone = (wiki.inner_ring_built() / len(ADJACENT[ZONE])) ** 3
    affords_zone = min((edit + spare + wiki.cited(seat)) / wiki.settings.zone_cost, 1.0) ** 3
    return {
        "log tropers": log(len(wiki.tropers)),
        "edit wars": float(wiki.settings.edit_wars),
        "round": wiki.round(),
        "points needed": float(needs),
        "log points needed": log(needs),
        "points needed, soon": needs * soon,
        "Edit": log(1 + edit),
        "Edit, soon": log(1 + edit) * soon,
        "Move": log(1 + wiki.skill(seat, Skill.MOVE)),
        "Attack": float(wiki.skill(seat, Skill.ATTACK)),
        "Defend": float(wiki.skill(seat, Skill.DEFEND)),
        "draws": float(troper.powers().draws),
        "spare Edit": log(1 + spare),
        "Attack cards": log(1 + len([card for card in cards if card.kind is Kind.ATTACK])),
        "Defend cards": log(1 + len([card for card in cards if card.kind is Kind.DEFEND])),
        "items": float(len(troper.items)),
        "markers": float(len(troper.markers)),
        "turns to wait": soon * ((seat - wiki.active) % len(wiki.tropers)) / len(wiki.tropers),
        "loses its Play": soon if troper.skips_play else 0.0,
        "build here": soon * here,
        "build nearby": soon * nearby,
        "sites here": soon * len(wiki.buildable(troper.at)),
        "bank": soon * log(1 + steps),
        "stuck": soon * log(1 + max(wiki.price(seat, troper.at) - steps, 0)),
        "ring": float(RING[troper.at]),
        "Zone, ring": zone * RING[troper.at],
        "Zone, affordable": zone * affords_zone,
        "Zone, in reach": affords_zone if zone == 1 and RING[troper.at] == 1 else 0.0,
        "Zone, points needed": zone * log(needs),
    }


def _build_chance(wiki: Wiki, start: int, edit: int, costs: list[int]) -> float:
    """Of the likeliest build from a page."""
    best = 0.0
    for at in wiki.buildable(start):
        if at == ZONE or wiki.sites[at].page != FACE_DOWN:
            best = max(best, 1.0 if wiki.cost(at) <= edit else 0.0)
        else:
            most = edit - wiki.settings.extra_cost(at)
            best = max(best, len([cost for cost in costs if cost <= most]) / len(costs))
    return best
