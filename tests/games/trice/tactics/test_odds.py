import pytest

from tablewright.games.trice.combat import attack as attacks
from tablewright.games.trice.tactics import odds
from tablewright.testing import play
from tests.games.trice.helpers.actions import lined_up
from tests.games.trice.helpers.positions import AHEAD, MIDDLE, foe, position, put


@pytest.mark.parametrize(("dice", "percents"), [(3, [62, 84, 91, 91]), (4, [34, 56, 76, 90]), (5, [15, 31, 50, 69])])
def test_hit_chances_before_rerolls(dice, percents):
    assert [round(100 * odds.at_most(dice, min(score, 4 * dice - 1))) for score in (8, 10, 12, 14)] == percents


def _every_way(rule, faces=()):
    """Each way that the dice of a rule can fall, as its chance and what the rule returned."""
    try:
        yield 6.0 ** -len(faces), rule(faces)
    except AssertionError:
        for face in range(6):
            yield from _every_way(rule, (*faces, face))


@pytest.mark.parametrize(("gear", "strength"), [("Dagger", 12), ("Broadsword", 9)])
def test_a_forecast_is_what_the_rules_give_over_every_roll(gear, strength):
    trice = position()
    aldith, enemy = put(trice, trice.figures[0], MIDDLE, gear=gear, dx=6, st=strength), foe(trice, AHEAD, gear="Cloth")
    attack = lined_up(trice, aldith, "strike", enemy)
    attack.dice = 3

    def hit_roll(faces):
        if len(faces) > 6:
            return [9, 9]
        play(attacks.roll_to_hit, attack, dice=faces)
        return attack.roll

    def damage(count):
        def rule(faces):
            play(attacks.roll_damage, attack, count, dice=faces)
            return attack.damage

        return list(_every_way(rule))

    damages = {count: damage(count) for count in range(5)}
    hits = [(likely, roll) for likely, roll in _every_way(hit_roll) if sum(roll) <= 7]
    wounds = sum(
        likely * part * max(0, total - (2 if 7 - sum(roll) < 2 else 1))
        for likely, roll in hits
        for part, total in damages[len(roll) - attack.code.fewer]
    )
    forecast = odds.forecast(attack, 3)
    assert forecast.hit == pytest.approx(sum(likely for likely, _ in hits), abs=0.004)
    assert forecast.wounds == pytest.approx(wounds, abs=0.06)
