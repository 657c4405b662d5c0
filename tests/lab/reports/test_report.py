import base64
import csv
import re
import sys
from dataclasses import fields, replace
from html.parser import HTMLParser

import polars
import pytest

import tablewright as tw
from tablewright.engine import Measures
from tablewright.engine.discovery import find_game, game_names
from tablewright.lab import Bench, Interrupted, Plan, Tally, report, simulate
from tablewright.lab.reports.sections import outcomes
from tablewright.lab.survey import Survey
from tablewright.lab.wording import gist, how_often
from tests.cli.helpers import run
from tests.lab.helpers import stopping, wager
from tests.lab.wager import CHARM, DUD, ROLES


def section(found, name):
    return next(each for each in found.page.sections if each.id == name)


def bars(found, name, figure=0):
    return {bar.label: bar for bar in section(found, name).figures[figure].bars}


def tags_of(html):
    tags, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(html)
    return tags


@pytest.mark.parametrize(
    ("share", "words"),
    [
        (0, "no games"),
        (0.0021, "1 game in 480"),
        (0.12, "1 game in 10"),
        (0.74, "7 games in 10"),
        (0.98, "all but 1 game in 50"),
        (1, "every game"),
    ],
)
def test_shares_in_words(share, words):
    assert how_often(share) == words


def test_the_findings_are_those_built_into_the_game():
    """Seat 1 wins 55% of games without the charm and 85% with it. Games last 3, 4 or 5 turns."""
    found = report(wager(2, edge=55, charms=True), 2000, skill_games=0, choice_games=0)
    headlines = [finding.headline for finding in found.findings]
    assert headlines[:3] == [
        "Player 1 wins 7 games in 10.",
        f"The strongest role is {ROLES[0]}, and the weakest {ROLES[1]}.",
        "In every game: “The die has spoken.”",
    ]
    assert "A typical game lasts 4 turns." in headlines
    assert f"What goes most with winning is {CHARM}." in headlines
    assert "1 rule and 1 card or power never came up." in headlines

    things = bars(found, "things")
    assert things[CHARM].estimate.value == pytest.approx(0.3, abs=0.06)
    assert (things[DUD].quiet, things[CHARM].quiet) == (True, False)
    assert "correlation" in section(found, "things").note
    assert [[name for name, _ in each.items] for each in section(found, "rare").listings] == [["W5"], ["Ghost"]]
    assert bars(found, "rare")["W4 The comet is <i>seen</i>."].estimate.value == pytest.approx(0.01, abs=0.007)
    asked = [bar.estimate.value for bar in bars(found, "time").values()]
    assert asked == pytest.approx([7 / 3, 5 / 3], abs=0.04)


def test_an_even_game_is_not_said_to_have_an_edge_and_skill_is_measured():
    """Random is the less wise half the time, which costs it 10 points."""
    found = report(wager(laps=3), 300, skill_games=300, choice_games=0)
    assert found.findings[0].headline == "No seat has an edge that 300 games can show."
    skill = {name: bar.estimate.value for name, bar in bars(found, "skill").items()}
    assert skill == pytest.approx({"Random": 0.4, "Rules of thumb": 0.5, "Thinking ahead": 0.5}, abs=0.075)
    assert skill["Random"] < skill["Rules of thumb"]


def test_the_lead_is_the_games_own_standing_at_each_tenth():
    """In Pig a lead is worth little at first, and much at the end."""
    holds, _, scores = section(
        report(Plan("pig", ["sensible"] * 2), 200, skill_games=0, choice_games=0), "lead"
    ).figures
    assert holds.series["Leader"][1].high < holds.series["Leader"][9].value
    winners, losers = ([point.value for point in curve.values()] for curve in scores.series.values())
    assert winners == sorted(winners)
    assert winners[0] < 20 < losers[-1] < winners[-1] < 100


def test_a_plug_in_that_declares_nothing_gets_its_cards_and_a_lead():
    found = report(Plan("parry", ["random"] * 2), 40, skill_games=0, choice_games=0)
    game = find_game("parry")
    cards = {thing for thing, _, _ in found.survey.things}
    assert set() < cards <= set(game.vocabulary(2, game.configure(2)).draws)
    lead = section(found, "lead")
    assert lead.figures[0].series["Favourite"][5].value > 0.5
    assert (lead.findings, "not its score" in lead.note) == ([], True)


def test_a_games_evaluation_is_called_a_forecast_and_not_a_lead():
    pig = find_game("pig")
    guessing = replace(pig, measures=Measures(), evaluate=pig.measures.standing)
    (finding,) = outcomes.lead(guessing, Bench().run(Survey, Plan("pig", ["sensible"] * 2), 30)).findings
    assert finding.headline.startswith("A half-way forecast that sees all hidden cards picks the winner")


def test_no_point_is_plotted_from_a_handful_of_games():
    lead = section(report(Plan("pig", ["sensible"] * 2), 3, skill_games=0, choice_games=0), "lead")
    assert (lead.figures, lead.findings, lead.note) == ([], [], "These games are too few to plot.")


def test_a_rule_is_named_by_whole_sentences():
    long = "Roll a die, e.g. a red one, " + "and then another " * 9 + "to move."
    assert gist(f"**K1** {long} Stop.") == long
    assert gist(f"**K2 Moving.** Go *far*. {long}") == "Moving. Go far."
    assert gist("**K3** Roll.\n- 1: stop.") == "Roll."
    assert gist("") == ""


def test_a_seed_survives_a_spreadsheet_and_plays_the_same_game(tmp_path):
    report(wager(), 5, rows=["rows.csv", "rows.parquet"], skill_games=0, choice_games=0)
    with (tmp_path / "rows.csv").open(encoding="utf-8-sig", newline="") as file:
        seeds = [row["seed"] for row in csv.DictReader(file)]
    assert all(re.fullmatch(r"\d{1,3}(_\d{3}){4,5}", seed) for seed in seeds), "a spreadsheet takes these for text"
    numbers = [wager().seed_of(number) for number in range(5)]
    assert [int(seed) for seed in seeds] == polars.read_parquet("rows.parquet")["seed"].to_list() == numbers
    copied, typed = (
        run("play", "pig", "--players", "random,random", "--seed", each) for each in (seeds[0], numbers[0])
    )
    assert (copied.status, copied.out) == (0, typed.out)


@pytest.mark.parametrize("name", game_names())
def test_watching_changes_no_game_and_every_game_names_what_it_uses(name):
    game = find_game(name)
    seats = game.usual_seats or game.seats[0]
    plan = Plan(
        name,
        ["sensible" if game.sensible else "random"] * seats,
        1,
        next((each.options for each in game.presets(seats)), {}),
    )
    with Bench() as bench:
        survey, tally = bench.run(Survey, plan, 1), bench.run(Tally, plan, 1)
    assert Tally(**{each.name: getattr(survey, each.name) for each in fields(Tally)}) == tally
    assert (tally.unfinished, bool(survey.sums)) == (0, True)
    if game.measures.uses:
        assert set() < {thing for thing, _, _ in survey.things} <= set(game.measures.things)


def test_a_report_is_the_same_on_any_workers_and_after_a_stop(tmp_path):
    plan = wager(charms=True, fault="crash")
    whole = report(plan, 300, rows="whole.csv", skill_games=4, choice_games=200)
    with pytest.raises(Interrupted):
        report(plan, 300, stopping(2, keep=tmp_path), rows="parts.csv", skill_games=4, choice_games=200)
    with next(tmp_path.glob("*.rows")).open("ab") as rows:
        rows.write(b'{"game": "half writ')
    assert report(plan, 300, Bench(2, keep=tmp_path), rows="parts.csv", skill_games=4, choice_games=200) == whole
    assert (tmp_path / "parts.csv").read_bytes() == (tmp_path / "whole.csv").read_bytes()


def test_rows_add_up_to_the_totals_and_users_text_stays_text(tmp_path):
    plan = wager(charms=True, fault="crash")
    report(plan, 60, rows=["rows.csv", tmp_path / "rows.PARQUET"], skill_games=0, choice_games=0)
    tally, rows = simulate(plan, 60), polars.read_parquet("rows.PARQUET")
    assert rows["game"].to_list() == list(range(60))
    assert [rows["won_1"].sum(), rows["won_2"].sum(), rows["problem"].count()] == [*tally.wins, tally.unfinished]
    assert set(rows["had_1"]) == {None, "", CHARM, DUD, f"{CHARM}; {DUD}"}
    with (tmp_path / "rows.csv").open(encoding="utf-8-sig", newline="") as file:
        cells = list(csv.DictReader(file))
    assert {row["had_1"] for row in cells} == {"", f"'{CHARM}", DUD, f"'{CHARM}; {DUD}"}
    assert {(row["role_1"], row["role_2"]) for row in cells} == {("", ""), ("'@fox", "Ünïcorn")}


def test_the_page_stands_alone_escapes_text_and_its_games_open_as_replays(tmp_path):
    line = "report wager --option charms --option fault=crash --games 120 --workers 1 --seed 1"
    line += " --skill-games 4 --choice-games 200"
    assert "crashed or never ended." in run(*line.split()).words
    html = (tmp_path / "wager-report.html").read_text(encoding="utf-8")
    tags = tags_of(html)
    assert not {"script", "i", "img", "iframe"} & {tag for tag, _ in tags}
    assert all(link["href"].startswith(("#", "data:")) for _, link in tags if "href" in link)
    assert "<h1>Wager &lt;b&gt;</h1>" in html
    assert html.index("<strong>") < html.index("<svg")
    assert html.count("<svg") > html.count("<figure>") >= 10

    matches = []
    for link in [link for _, link in tags if "download" in link]:
        (tmp_path / link["download"]).write_bytes(base64.b64decode(link["href"].partition(",")[2]))
        matches.append(tw.load(tmp_path / link["download"]))
    assert [match.result for match in matches[:10]] == [None] * 10
    assert [match.view(None)["state"]["turn"] for match in matches[10:12] if match.result] == [3, 5]
    assert run("replay", link["download"]).status == 0


@pytest.mark.parametrize("options", [{}, {"max_steps": 1}, {"laps": 1}])
def test_one_game_or_none_finished_still_makes_a_page(options):
    html = report(wager(**options), 1).page.html()
    assert "1 game." in html
    assert not re.search(r"\b(nan|inf)\b", re.sub(r'href="data:[^"]*"', "", html), re.IGNORECASE)


def test_a_missing_extra_is_named_with_a_command_for_this_python(monkeypatch):
    monkeypatch.setattr("tablewright.lab.extras.find_spec", lambda module: None if module == "altair" else module)
    outcome = run("report", "wager")
    assert outcome.status == 2
    assert "This needs altair, from the 'lab' extra." in outcome.err
    assert sys.executable in outcome.err
