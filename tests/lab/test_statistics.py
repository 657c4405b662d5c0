import math
from collections import Counter
from statistics import median

import pytest
from scipy import stats

from tablewright.lab import Bench, Plan, simulate, statistics, wilson
from tablewright.lab.wording import NUMBER, stated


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


def test_newcombes_published_example():
    """Statistics in Medicine 17 (1998), 873-890: 56 of 70 against 48 of 80, by method 10."""
    assert statistics.share_difference((48, 80), (56, 70))[:3] == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def test_means_and_their_difference_agree_with_scipy():
    a, b = [3, 3, 5, 8, 13, 21] * 2, [1, 2, 2, 2, 4, 4, 9, 9] * 2
    one, two = stats.ttest_1samp(a, 0), stats.ttest_ind(b, a, equal_var=False)
    assert statistics.mean(Counter(a))[1:3] == pytest.approx(one.confidence_interval())
    assert statistics.mean_difference(Counter(a), Counter(b))[1:3] == pytest.approx(two.confidence_interval())


@pytest.mark.parametrize("size", [6, 7, 20, 101])
def test_the_medians_interval_agrees_with_scipy(size):
    values = [value * value for value in range(size)]
    found = statistics.median(Counter(values))
    assert found[:3] == (median(values), *stats.quantile_test(values).confidence_interval())


def test_a_sample_too_small_to_say_has_no_bounds():
    assert statistics.median({4: 5})[:3] == statistics.mean({4: 1})[:3] == (4, -math.inf, math.inf)


def test_a_handful_of_values_gives_no_interval_however_well_they_agree():
    assert not statistics.mean({-2: 2}, within=(-2, 2)).has_interval
    assert not statistics.mean_difference({3: 9}, {4: 500}).has_interval
    assert stated(statistics.mean({3: 2}), NUMBER) == "3.0 (too few games to be sure)"


def test_values_that_agree_leave_room_for_those_not_seen():
    """None in 10 trials allows a share of up to 30.85%, by Clopper and Pearson's table."""
    assert statistics.mean({-2: 10}, within=(-2, 2))[1:3] == pytest.approx((-2, -2 + 4 * 0.3085), abs=1e-3)
    assert statistics.mean({3: 10})[1:3] == pytest.approx((3 - 0.3085, 3 + 0.3085), abs=1e-3)
    assert not statistics.mean_difference({0: 10}, {1: 10}, within=(0, 100)).excludes(0)


@pytest.mark.parametrize("size", [10, 30, 100])
def test_the_mean_of_a_lottery_is_covered_though_its_prize_is_seldom_seen(size):
    """It pays 100 one time in 50. Student's interval alone covers 2 only if somebody has won."""
    samples = {won: +Counter({100: won, 0: size - won}) for won in range(size + 1)}
    covering = [won for won, each in samples.items() if not statistics.mean(each, within=(0, 100)).excludes(2)]
    assert stats.binom.pmf(covering, size, 0.02).sum() >= 0.95


def test_the_games_needed_to_show_a_change_are_those_of_a_power_table():
    """Telling 40% from 60% four times in five takes 97 a side."""
    growth = statistics.growth_to_show(statistics.share_difference((16, 40), (24, 40)), 0.95)
    assert 40 * growth == pytest.approx(97, rel=0.15)


def test_seats_of_one_game_are_not_counted_as_independent():
    """One seat of two has the thing in each of 400 games, and wins half. The difference is 2p - 1, with error 0.05."""
    found = statistics.clustered_difference({(1, 1, 1, 0): 200, (1, 0, 1, 1): 200})
    assert found[:3] == pytest.approx((0, -0.098, 0.098), abs=1e-3)


def test_intervals_cover_the_exact_odds_of_krulls_duel_95_times_in_100():
    """With one man the Prince needs a 6. With two he may roll a 5 first. Three standard errors are 3.8 points."""
    covered = 0
    with Bench(progress=False) as bench:
        for seed, (men, odds) in enumerate([(1, 1 / 6), (2, 7 / 36)] * 150):
            tally = simulate(Plan("duel", ["random"] * 2, seed, {"men": men}), 50, bench)
            covered += not statistics.share(tally.wins[0], tally.games).excludes(odds)
    assert 0.912 < covered / 300 < 0.988
