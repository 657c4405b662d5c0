"""Exact chances, for labels and tactics. Zeroes are rerolled as B42 says, and traits count as far as they are pure."""

from math import comb
from typing import Final, NamedTuple

from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.combat import rolls
from tablewright.games.trice.rules.hook_arguments import Attack
from tablewright.games.trice.rules.notation import DamageCode
from tablewright.games.trice.state import Figure, Trice

_NEGLIGIBLE: Final = 1e-7
_TYPICAL_TOP: Final = 4

_SUMS: Final[dict[int, list[list[int]]]] = {}
_HITS: Final[dict[tuple[int, ...], dict[tuple[int, int], float]]] = {}
_DAMAGE: Final[dict[tuple[str, int, int, int], list[float]]] = {}
_FORECASTS: Final[dict[tuple[object, ...], dict[int, "Forecast"]]] = {}  # By all that matters, and then by bid.
_STOPS: Final[dict[tuple[object, ...], dict[int, dict[int, float]]]] = {}  # By armour, and then by margin.
_MOST_FORECASTS: Final = 10_000


class Forecast(NamedTuple):
    hit: float
    wounds: float  # The mean, counting a miss as none.


def at_most(count: int, total: int) -> float:
    """The chance that so many D come to this total or less."""
    ways = _sums(count)
    return sum(ways[: max(0, total + 1)]) / sum(ways)


def _sums(count: int, sides: int = 6) -> list[int]:
    """In how many ways so many dice, numbered from 0, give each total."""
    known = _SUMS.setdefault(sides, [[1]])
    while len(known) <= count:
        last = known[-1]
        known.append([sum(last[max(0, total - sides + 1) : total + 1]) for total in range(len(last) + sides - 1)])
    return known[count]


def save_chance(trice: Trice, figure: Figure, count: int, target: int) -> float:
    count, target, limit = rolls.save_terms(trice, figure, count, target)
    return at_most(count, min(target, limit - 1))


class Prospects:
    """What an attack, as it is lined up now, may do with each bid."""

    def __init__(self, attack: Attack) -> None:
        self.attack = attack
        self.weak = attacks.shortfall_dice(attack)
        layers = tuple([layer.code.text for layer in attack.layers])
        self.strength = max(0, attack.target.strength()) if "mST" in "".join(layers) else 0
        self.armour = (layers, self.strength, attack.trice.settings.rt_inclusive)
        damage = (attack.code.text, attack.jab, attack.more_damage_dice, attack.top_bonus, self.weak, attack.harmless)
        if len(_FORECASTS) >= _MOST_FORECASTS:
            _FORECASTS.clear()
            _STOPS.clear()
        self.by_bid = _FORECASTS.setdefault((_hit_key(attack, 0), attack.limit, damage, self.armour), {})

    def forecast(self, bid: int) -> Forecast:
        if bid not in self.by_bid:
            self.by_bid[bid] = self._work_out(bid)
        return self.by_bid[bid]

    def best_bid(self, low: int, high: int) -> int:
        """The bid with the most wounds on average; the lowest of those that tie."""
        best, most = low, self.forecast(low).wounds
        for bid in range(low + 1, high + 1):
            wounds = self.forecast(bid).wounds
            if wounds > most + _NEGLIGIBLE:
                best, most = bid, wounds
        return best

    def _work_out(self, bid: int) -> Forecast:
        attack = self.attack
        hits, stops = _hits(_hit_key(attack, bid)), _STOPS.setdefault(self.armour, {})
        excesses: dict[int, list[float]] = {}
        wounds = 0.0
        for (count, margin), likely in hits.items():
            if margin not in stops:
                stops[margin] = _stopped(attack, margin, {"mST": self.strength, "TD": _TYPICAL_TOP})
            if count not in excesses:
                excesses[count] = _excess(attack.code, attacks.damage_count(attack, count), attack.top_bonus, self.weak)
            excess = excesses[count]
            wounds += likely * sum([part * excess[stop] for stop, part in stops[margin].items() if stop < len(excess)])
        return Forecast(sum(hits.values(), 0.0), 0.0 if attack.harmless else wounds)


def forecast(attack: Attack, bid: int) -> Forecast:
    return Prospects(attack).forecast(bid)


def _hit_key(attack: Attack, bid: int) -> tuple[int, ...]:
    limit, initial = attacks.miss_limit(attack, bid), bid + attack.spare_dice
    return initial, attack.score(), attack.guard, limit, attack.reroll_up_to, int(attack.reroll_all), attack.late_dice


def _hits(key: tuple[int, ...]) -> dict[tuple[int, int], float]:
    """The chance of a hit with each number of final dice and each margin."""
    if key in _HITS:
        return _HITS[key]
    initial, score, guard, limit, up_to, reroll_all, late = key
    rolling = {(0, 0): 1.0}  # By total, and rerolls in hand.
    for _ in range(initial):
        rolling = _one_more(rolling, min(score, limit), up_to, 0)
    hits: dict[tuple[int, int], float] = {}
    count = initial
    while rolling:
        going: dict[tuple[int, int], float] = {}
        for (total, rights), likely in rolling.items():
            wanted = bool(reroll_all) or attacks.worth_rerolling(score, guard, limit, total, count)
            if rights and wanted and likely > _NEGLIGIBLE:
                going[total, rights] = likely
                continue
            for more, ways in enumerate(_sums(late)):
                margin = score - total - more - attacks.guard_points(guard, count + late)
                if margin >= 0 and total + more < limit:
                    hits[count + late, margin] = hits.get((count + late, margin), 0.0) + likely * ways / 6**late
        rolling = _one_more(going, min(score, limit), -1 if reroll_all else up_to, 1)
        count += 1
    _HITS[key] = hits
    return hits


def _one_more(rolling: dict[tuple[int, int], float], most: int, up_to: int, used: int) -> dict[tuple[int, int], float]:
    after: dict[tuple[int, int], float] = {}
    for (total, rights), likely in rolling.items():
        for face in range(min(5, most - total) + 1):
            outcome = (total + face, rights - used + (1 if face <= up_to else 0))
            after[outcome] = after.get(outcome, 0.0) + likely / 6
    return after


def _stopped(attack: Attack, margin: int, known: dict[str, int]) -> dict[int, float]:
    """The chance of each amount that all the layers stop."""
    stops = {0: 1.0}
    for layer in attack.layers:
        thresholds = _chances(layer.code.threshold.ways(known))
        works = sum([part for value, part in thresholds.items() if attacks.functions(attack.trice, margin, value)], 0.0)
        block = {value: part * works for value, part in _chances(layer.code.block.ways(known)).items()}
        block[0] = block.get(0, 0.0) + 1 - works
        stops = _sum_of(_sum_of(stops, block), _chances(layer.code.always.ways(known)))
    return stops


def _chances(ways: dict[int, int]) -> dict[int, float]:
    chances: dict[int, float] = {}
    for value, number in ways.items():
        chances[max(0, value)] = chances.get(max(0, value), 0.0) + number / sum(ways.values())
    return chances


def _sum_of(first: dict[int, float], second: dict[int, float]) -> dict[int, float]:
    both: dict[int, float] = {}
    for a, this in first.items():
        for b, that in second.items():
            both[a + b] = both.get(a + b, 0.0) + this * that
    return both


def _excess(code: DamageCode, count: int, bonus: int, weak: int) -> list[float]:
    """The mean damage left after stopping 0, 1, 2 and so on."""
    key = (code.text, count, bonus, weak)
    if key not in _DAMAGE:
        totals = _damage(code, count, bonus, weak)
        excess, beyond = [0.0] * (len(totals) + 1), 0.0
        for stop in range(len(totals) - 2, -1, -1):
            beyond += totals[stop + 1]
            excess[stop] = excess[stop + 1] + beyond
        _DAMAGE[key] = excess
    return _DAMAGE[key]


def _damage(code: DamageCode, count: int, bonus: int, weak: int) -> list[float]:
    """The chance of each DG. The dice that show 5 are dealt out, then 4, until all that can be changed are listed."""
    totals = [0.0 if count else 1.0] + [0.0] * (5 * count + max(0, bonus) + 9)
    partial = {(0, 0): 1.0} if count else {}  # By dice listed so far, and their sum.
    for face in range(5, -1, -1):
        tops = [max(0, code.top(face, die) + bonus) for die in (range(6) if code.needs_die(face) else range(1))]
        further: dict[tuple[int, int], float] = {}
        for (listed, total), likely in partial.items():
            for showing in range(count - listed + 1) if face else [count - listed]:
                firsts, now = tops if showing and not listed else [0], listed + showing
                weight = likely * comb(count - listed, showing) / 6**showing / len(firsts)
                rest = total + sum([max(0, face - 2) if at <= weak else face for at in range(max(1, listed), now)])
                for top in firsts:
                    if now <= weak and now < count:
                        further[now, rest + top] = further.get((now, rest + top), 0.0) + weight
                        continue
                    each = weight / 6 ** (count - now)
                    for lower, ways in enumerate(_sums(count - now, face)):
                        totals[rest + top + lower] += each * ways
        partial = further
    return totals


def standard_bid(attack: Attack, low: int, high: int) -> int:
    """B42."""
    score, fewer = attack.score(), attack.code.fewer
    if fewer >= 3:
        bid = 5 if score <= 14 else 6
    else:
        bid = 3 if fewer == 1 and score <= 8 else 4 if score <= 13 else 5 if score <= 17 else 6
    return max(low, min(high, bid))
