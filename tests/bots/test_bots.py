from collections import Counter
from dataclasses import replace

import pytest

import tablewright as tw
from tablewright.bots import bot_names, check_players, seat_bot
from tablewright.engine.errors import RulesError
from tablewright.engine.play.playout import Playout
from tablewright.games.pig import GAME as PIG
from tests.engine.helpers import everything, play_on


def test_random_is_uniform_and_choosing_leaves_the_games_luck_alone():
    match, bot = tw.new("krull-quest", seed=1), tw.bot("random", seed=1)
    before = everything(match)
    counts = Counter(bot.choose(match) for _ in range(4000))
    assert [counts[str(village)] for village in range(0, 32, 4)] == pytest.approx([500] * 8, abs=75)
    assert everything(match) == before


def test_a_seed_fixes_a_bot_and_each_seat_has_its_own_luck():
    match = tw.new("krull-quest")

    def choices(bot):
        return [bot.choose(match) for _ in range(20)]

    assert choices(seat_bot("random", 0, 5)) == choices(seat_bot(" Random ", 0, 5)) != choices(seat_bot("random", 1, 5))


def test_a_game_without_rules_of_thumb_has_no_sensible_bot():
    plain = replace(PIG, sensible=None)
    assert (bot_names(PIG)[0], bot_names(plain)[0]) == ("sensible", "random")
    assert "sensible" not in bot_names(plain)
    with pytest.raises(tw.BadOption, match="no sensible bot"):
        tw.bot("sensible").choose(tw.new(plain))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: tw.bot("randum"), "Unknown bot 'randum'. Did you mean 'random'?"),
        (lambda: tw.bot(None), "Unknown bot None"),
        (lambda: tw.bot("random", seed="1"), "seed must be a whole number"),
        (lambda: tw.bot("random", depth=2), "no setting 'depth'"),
        (lambda: tw.bot("random").choose(tw.new("pig").question), "chooses in a match"),
        (lambda: tw.bot("random").choose(play_on(tw.new("pig"))), "No question is open"),
        (lambda: check_players(PIG, ["human", "random"], humans=False), "Unknown bot 'human'"),
        (lambda: check_players(PIG, ["human"]), "2 to 6 players"),
    ],
)
def test_mistakes_get_a_clear_error(call, message):
    with pytest.raises(tw.TablewrightError) as refusal:
        call()
    assert message in str(refusal.value)


def test_a_playout_can_be_cut_short_and_tells_a_listener_raw_facts():
    heard = []
    bots = [tw.bot("sensible"), tw.bot("sensible")]
    assert Playout(PIG, PIG.configure(2), bots, 12345, lambda *event: heard.append(event)).play(max_steps=2) is None
    assert heard == [("P3", "busted", (0, 0)), ("P3", "rolled", (1, 6, 6))]  # This seed's dice begin 1, 6.


@pytest.mark.parametrize(
    "call", [lambda it: it.roll(6, "P3"), lambda it: it.pick("ab", "P3"), lambda it: it.ask(0, "P3", "ab")]
)
def test_a_playout_stops_a_step_that_never_ends(call):
    def step(pig, table):
        while True:
            call(table)

    with pytest.raises(RulesError, match="One step is still going, at P3"):
        Playout(replace(PIG, step=step), PIG.configure(2), [tw.bot("random", 1)] * 2, 1).play()
