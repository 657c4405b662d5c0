import math

import pytest

from tablewright.lab import wilson


@pytest.mark.parametrize(("hits", "trials"), [(1, 29), (15, 148), (81, 263), (19, 20)])
def test_each_end_is_the_share_from_which_the_count_lies_1_96_deviations(hits, trials):
    low, high = wilson(hits, trials)
    scores = [(hits - trials * share) / math.sqrt(trials * share * (1 - share)) for share in (low, high)]
    assert scores == pytest.approx([1.96, -1.96], abs=1e-4)


def test_none_and_all_keep_an_open_side():
    assert wilson(0, 20) == (0, pytest.approx(3.8415 / 23.8415, abs=1e-5))
    assert wilson(20, 20) == (pytest.approx(20 / 23.8415, abs=1e-5), 1)
    assert wilson(0, 0) == (0, 1)


@pytest.mark.parametrize("share", [0.05, 0.3, 0.5])
def test_intervals_cover_the_true_share_about_95_times_in_100(share):
    covering = [hits for hits in range(401) if wilson(hits, 400)[0] <= share <= wilson(hits, 400)[1]]
    chance = sum(math.comb(400, hits) * share**hits * (1 - share) ** (400 - hits) for hits in covering)
    assert chance == pytest.approx(0.95, abs=0.01)
