from collections import Counter

import pytest

from tablewright.engine.core.luck import Luck, SystemLuck, child_seed, restore_luck

CHI_SQUARED_35 = 66.62  # With 35 degrees of freedom, fair dice exceed this one time in a thousand.


def chi_squared(pairs):
    counts, expected = Counter(pairs), len(pairs) / 36
    return sum((counts[first, second] - expected) ** 2 / expected for first in range(6) for second in range(6))


def test_the_generator_is_sfc32():
    """Outputs 17 to 22 from the state (0, 12345, 0, 1), as in the tests of github.com/maloquacious/prng."""
    luck = Luck(12345)
    assert [luck.word() for _ in range(6)] == [362604721, 4227106926, 1933307004, 1608300071, 2256615412, 2701957640]


def test_a_die_is_the_top_of_the_word():
    """The words above, times 6, divided by 2 to the 32nd."""
    luck = Luck(12345)
    assert [luck.below(6) for _ in range(6)] == [0, 5, 2, 2, 3, 3]


def test_successive_dice_are_uniform_and_independent():
    luck = Luck(1)
    assert chi_squared([(luck.below(6), luck.below(6)) for _ in range(18_000)]) < CHI_SQUARED_35


@pytest.mark.parametrize(
    "pair",
    [
        lambda seed: (Luck(seed), Luck(seed + 10_000)),
        lambda seed: (Luck(seed), Luck(seed, stream=1)),
        lambda seed: (Luck(seed), Luck(seed + 2**32)),
        lambda seed: (Luck(child_seed(7, 2 * seed)), Luck(child_seed(7, 2 * seed + 1))),
    ],
    ids=["seeds", "streams", "high bits", "children"],
)
def test_the_first_dice_of_related_generators_are_independent(pair):
    assert chi_squared([tuple(luck.below(6) for luck in pair(seed)) for seed in range(1800)]) < CHI_SQUARED_35


def test_a_bound_that_does_not_divide_the_word_has_no_bias():
    """Without rejection, half of these would be multiples of 3."""
    luck = Luck(1)
    assert sum(luck.below(3 * 2**30) % 3 == 0 for _ in range(6000)) / 6000 == pytest.approx(1 / 3, abs=0.025)


def test_a_saved_generator_carries_on_and_the_systems_is_never_saved():
    luck = Luck(9)
    twin = restore_luck(luck.save())
    assert [twin.word() for _ in range(5)] == [luck.word() for _ in range(5)]
    system = restore_luck(SystemLuck().save())
    assert system.save() is None
    assert {system.below(3) for _ in range(200)} == {0, 1, 2}


def test_child_seeds_differ_and_fit_a_json_number():
    seeds = {child_seed(seed, index) for seed in range(30) for index in range(30)}
    assert len(seeds) == 900
    assert max(seeds) < 2**53
