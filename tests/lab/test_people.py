"""`report --from`: games that were really played."""

import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

import tablewright
from tablewright.bots import seat_bot
from tablewright.bots.series import finish_of
from tablewright.engine.core.luck import Luck
from tablewright.engine.discovery import find_game
from tablewright.engine.play import conceding
from tablewright.engine.play.playout import Playout
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import Setup
from tablewright.engine.records import saved_game
from tablewright.engine.records.format import Timing
from tablewright.lab import Plan
from tablewright.lab.people.beside import differences
from tablewright.lab.people.pace import Pace, pace, playing_time
from tablewright.lab.people.reading import Reading, Source
from tablewright.lab.reports.page import Page
from tablewright.lab.survey import Survey
from tests.cli.helpers import ROOT, run
from tests.server.helpers import Table, serving

SECOND, HOUR = 1000, 3_600_000
QUICKLY = ("--games", 20, "--workers", 1, "--seed", 1)


@pytest.fixture
def page(monkeypatch):
    """The pages that were saved. Drawing them is slow, and the browser's tests do it."""
    saved = []
    monkeypatch.setattr(Page, "save", lambda self, path: saved.append(self))
    return saved


def played(game="pig", seed=1, players=("human", "human"), bot="sensible", **options):
    session = Session(Setup(find_game(game), players, options), Luck(seed))
    session.run()
    bots = [seat_bot(bot, seat, seed) for seat in range(len(players))]
    while session.ask:
        session.answer(bots[session.ask.seat].decide(session))
    return session


def read(*sessions):
    reading = Reading(sessions[0].game)
    reading.read([Source(str(at), lambda each=each: each) for at, each in enumerate(sessions)], lambda: None)
    return reading


@pytest.mark.parametrize("game", ["pig", "krull-quest", "troll-trouble", "goofspiel", "stowaway"])
def test_a_saved_game_is_surveyed_just_as_the_same_game_between_bots(game):
    seats = find_game(game).usual_seats or find_game(game).seats[0]
    plan = Plan(game, ["sensible"] * seats, 3)
    session = played(game, plan.seed_of(0), ["human"] * seats)
    (group,), bots = read(saved_game.loads(saved_game.dumps(session))).groups, Survey.play(plan, range(1), None)
    assert group.current
    for name in ("wins", "reasons", "turns", "rules", "things", "questions", "leaders", "sums", "seat_payoffs"):
        assert getattr(group.survey, name) == getattr(bots, name), name


@pytest.mark.slow
def test_games_are_grouped_and_what_cannot_be_used_is_named_and_passed_over(page):
    Path("saves/deeper").mkdir(parents=True)
    for seed in range(3):
        saved_game.save(played(seed=seed, players=["human", "sensible"]), Path(f"saves/{seed}.json"))
    saved_game.save(played(players=["human"] * 3), Path("saves/deeper/three.json.gz"))
    saved_game.save(played(seed=0, players=["human", "sensible"]), Path("twin.json"))
    saved_game.save(played("krull-quest"), Path("saves/krull.json"))
    tablewright.new("pig", seed=1).save("saves/going.json")
    Path("saves/notes.txt").write_text("Ann won.")
    Path("saves/other.db").write_bytes(b"SQLite format 3\0 and no more")

    outcome = run("report", "pig", "--from", "saves", "twin.json", "lost.json", *QUICKLY)
    assert outcome.status == 0, outcome.err
    assert [line.replace("\\", "/") for line in outcome.err.splitlines() if line.startswith("Passed")] == [
        "Passed over saves/going.json: It is not finished.",
        "Passed over saves/krull.json: It is a game of Krull Quest.",
        "Passed over saves/notes.txt: This is not a saved game, or it has been cut short.",
        "Passed over saves/other.db: Cannot read the database: file is not a database.",
        "Passed over twin.json: It is the same game as saves/0.json.",
        "Passed over lost.json: Cannot read lost.json: No such file or directory.",
    ]
    assert "Group 1: 3 games, 2 seats." in outcome.words
    assert "Group 2: 1 game, 3 seats." in outcome.words
    wins = sum(played(seed=seed).result.winners == (0,) for seed in range(3))
    assert f"Against bots, a person won {wins} of 3 games." in outcome.words
    bars = next(each for each in page[0].sections if each.id == "1-wins").figures[0].bars
    assert [(bar.label, bar.estimate.size) for bar in bars[:2]] == [("Player 1", 3), ("In the bots' games", 20)]
    exact = {0: (0, 0.708), 1: (0.008, 0.906), 2: (0.094, 0.992), 3: (0.292, 1)}[wins]  # From tables of the binomial.
    assert bars[0].estimate[1:3] == pytest.approx(exact, abs=0.001)


def test_games_with_other_options_or_without_people_are_kept_apart():
    games = [played("krull-quest", seed, men=men) for seed, men in enumerate((12, 20, 20))]
    groups = read(played("krull-quest", 9, ["sensible"] * 2, men=20), *games).groups
    found = [(each.options["men"], each.has_people, each.survey.games) for each in groups]
    assert found == [(20, True, 2), (12, True, 1), (20, False, 1)]


def test_two_very_short_games_that_are_alike_both_count():
    assert read(played("kuhn-poker"), played("kuhn-poker")).groups[0].survey.games == 2


def test_with_no_game_to_report_on_or_a_flag_for_bots_it_refuses(page):
    tablewright.new("pig", seed=1).save("going.json")
    assert "going.json: It is not finished." in run("report", "pig", "--from", "going.json").err
    assert "'--players' does not go with --from" in run("report", "pig", "--from", "x", "--players", "a,b").err
    assert not page


@pytest.mark.slow
def test_a_database_is_only_read_and_its_unfinished_games_not_at_all(page):
    with serving("tables.sqlite3") as client:
        Table.new(client, "pig", ["human", "sensible"]).play()
        going = Table.new(client, "pig", ["human", "friend"])
        assert "1 game, 2 seats." in run("report", "pig", "--from", "tables.sqlite3", *QUICKLY).words
    with closing(sqlite3.connect("tables.sqlite3")) as db, db:  # Reading this one would now be an error.
        db.execute("UPDATE tables SET head = 'x' WHERE id = ?", [going.id])
    before = {file: file.read_bytes() for file in Path().glob("tables*")}
    outcome = run("report", "pig", "--from", "tables.sqlite3", *QUICKLY)
    assert outcome.err.splitlines() == ["Passed over 1 table in tables.sqlite3: Not finished, and so not read."]
    assert "The one timed game took" in outcome.words
    assert {file: file.read_bytes() for file in Path().glob("tables*")} == before


@pytest.mark.slow
def test_saves_from_the_first_release_are_reported_without_timings(page):
    outcome = run("report", "krull-quest", "--from", ROOT / "tests" / "stored" / "b560551", *QUICKLY)
    assert outcome.status == 0, outcome.err
    assert all("no timings" in each.note for each in page[0].sections if each.id.endswith("-time"))
    assert any(each.id.endswith("-wins") for each in page[0].sections)


def test_a_game_that_todays_rules_play_otherwise_counts_only_for_its_result():
    session = played("krull-quest")
    session.setup.options.values["men"] = 1  # As if a rule had changed: the same answers play another game.
    (group,) = read(session).groups
    assert (group.current, sum(group.survey.wins), group.survey.rules) == (False, 1, Counter())


def test_a_resigned_game_counts_and_an_abandoned_one_does_not():
    sessions = [Session(Setup(find_game("pig"), ["human"] * 2), Luck(seed)) for seed in (1, 2)]
    for session in sessions:
        session.run()
    conceding.resign(sessions[0], [0], [1])
    conceding.abandon(sessions[1])
    reading = read(*sessions)
    assert (reading.groups[0].current, reading.groups[0].survey.wins) == (True, [0, 1])
    assert reading.passed_over == [("1", "It was abandoned.")]


def answers(*times, seat=0, rule="P2"):
    """Each is when it was given, and how long it took."""
    return [Timing("answer", seat, rule, HOUR + at, took) for at, took in times]


def test_a_pause_is_not_playing_time_and_seats_that_think_at_once_count_once():
    start = answers((4 * SECOND, 4 * SECOND), (10 * SECOND, 4 * SECOND))
    assert playing_time(start) == (10 * SECOND, 0)
    assert playing_time(start + answers((5 * HOUR, 5 * HOUR))) == (14 * SECOND, 1)
    assert playing_time(start + answers((5 * HOUR, 30 * SECOND))) == (40 * SECOND, 1)
    assert playing_time(answers((20 * SECOND, 20 * SECOND)) + answers((30 * SECOND, 30 * SECOND), seat=1))[0] == 30_000


def test_a_game_that_was_timed_only_in_part_has_no_playing_time():
    noted = Pace()
    noted.note(answers((SECOND, SECOND)), answers=10)
    assert (noted.games, noted.thinking["P2"].total()) == (Counter(), 1)


def test_the_question_at_which_people_hesitate_undo_and_take_hints_is_named():
    def findings(slow):
        noted, quick = Pace(), [(at * 60 * SECOND, (2 + at % 3) * SECOND) for at in range(1, 13)]
        extra = [Timing(kind, 0, "B", 2 * HOUR, 0) for kind in ("undo", "undo", "hint")]
        noted.note(answers(*quick, rule="A") + answers(*[(at, took + slow) for at, took in quick], rule="B") + extra, 0)
        return pace(noted, {"B": Counter(["Fight or flee?"])}, None).findings[1:]

    hesitating, undoing, hinting = findings(9 * SECOND)
    assert hesitating.headline == "People hesitate longest at “Fight or flee?” (rule B)."
    assert hesitating.detail.startswith("It takes 12.0 (11.0 to 13.0) seconds")
    assert (undoing.headline, hinting.headline) == ("People undid 2 answers.", "People asked for 1 hint.")
    assert undoing.detail.startswith("2 were at “Fight or flee?” (rule B): 16.7%")
    assert findings(0)[0].headline == "A typical answer takes 3.0 seconds."


def test_a_handful_of_games_like_the_bots_is_seldom_called_different_and_a_real_difference_is():
    plan = Plan("pig", ["sensible"] * 2, 1)

    def survey(plan, games):
        found = Survey.empty(plan)
        found.games = games
        for number in range(games):
            seed = plan.seed_of(number)
            playout = Playout(*plan.rules(), plan.bots(seed), seed)
            result = playout.play()
            found.count(finish_of(playout.game, playout.state, 2, result))
            found.winners[1 << result.winners[0]] += 1
        return found

    def differs(plan, games):
        return "than between bots" in differences(game, survey(plan, games), bots, "sensible").findings[0].headline

    game, bots = find_game("pig"), survey(plan, 200)
    assert sum(differs(plan.branch(trial), 1 + trial % 6) for trial in range(120)) <= 12
    assert differs(Plan("pig", ["random"] * 2, 1), 6)
