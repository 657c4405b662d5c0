"""At every kind of question in every game, and at each size of screen, all that matters is wholly in view."""

import pytest

import tablewright as tw
from tablewright.engine.discovery import find_game
from tablewright.engine.records import saved_game
from tablewright.games.krull_quest import questions as krull
from tablewright.games.troll_trouble.rules import questions as troll
from tablewright.games.tropes.rules import questions as tropes
from tests.browser.harness import SIZES, SMALL_PHONE
from tests.browser.in_view import FAULTS
from tests.games.tropes.helpers import match_at, position

LONG_NAMES = ["Wolfeschlegelsteinhausen", "Александра Константинова", "Bo"]

# The players, and any settings beyond the game's first preset.
TABLES = {
    "pig": (["human"] + ["sensible"] * 5, {}),
    "krull-quest": (["human", "human"], {}),
    "troll-trouble": (["human"] + ["sensible"] * 7, {}),
    "tropes": (["human"] + ["sensible"] * 5, {}),
    "trice": (["human"], {}),
    "parry": (["human"] * 3, {"covered": True, "names": LONG_NAMES}),
}


def first_preset(game, seats):
    return next((dict(preset.options) for preset in find_game(game).presets(seats)), {})


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", TABLES)
def test_the_first_moves_are_played_with_all_in_view(visit, game, size):
    (players, settings), me, faults = TABLES[game], visit(SIZES[size]), []
    me.start(game, players, options=first_preset(game, len(players)), **settings)
    me.settle()
    assert me.play(most=6, until=lambda: faults.extend(me.page.evaluate(FAULTS))) == 6
    assert faults == []


def one_of_each_kind(matches, kind_of, kinds):
    """For so many kinds of question, a saved game that is paused at one, with bots in the other seats."""
    found = {}
    for seed, match in enumerate(matches):
        bots, session = (tw.bot("sensible", seed), tw.bot("random", seed)), match._session
        while (ask := session.ask) and len(found) < kinds:
            if kind_of(ask) not in found:
                paused = saved_game.loads(saved_game.dumps(session))
                paused.setup.players = ["human" if seat == ask.seat else "sensible" for seat in range(match.seats)]
                found[kind_of(ask)] = saved_game.dumps(paused)
            match.answer(bots[(seed + ask.seat) % 2].choose(match))
    assert len(found) == kinds
    return found


def games(name, seats, **options):
    return (tw.new(name, seats, seed=seed, options=options) for seed in range(100))


def with_orders(matches):
    for match in matches:
        match._session.prefer_as_usual()
        yield match


def tropes_games():
    """Some templates have questions of their own, and no bot saves up four markers."""
    wiki = position("shepherd", "troll", "lurker", mow=[1])
    wiki.tropers[0].markers = [1, 1, 2, 2]
    yield match_at(wiki, "score")
    yield from games(
        "tropes",
        4,
        choose_templates=True,
        free_attach=True,
        mow_target=30,
        round_limit=25,
        templates=["shepherd", "troll", "entry-pimp"],
    )


@pytest.mark.parametrize(
    ("matches", "kind_of", "kinds"),
    [
        (games("krull-quest", 2), krull.topic_of, len(krull.Topic)),
        (games("troll-trouble", 4, brisk=True), troll.topic_of, len(troll.Topic)),
        (tropes_games(), tropes.topic_of, len(tropes.Topic)),
        (games("trice", 1), lambda ask: ask.rule, 20),
        (with_orders(games("trice", 1)), lambda ask: ask.rule, 12),
    ],
    ids=["krull-quest", "troll-trouble", "tropes", "trice", "trice-orders"],
)
def test_every_kind_of_question_fits_every_screen(visit, tmp_path, matches, kind_of, kinds):
    me, faults = visit(SMALL_PHONE), {}
    for kind, saved in one_of_each_kind(matches, kind_of, kinds).items():
        (tmp_path / "game.json").write_bytes(saved)
        me.open(tmp_path / "game.json")
        assert me.state == "question"
        for size, device in SIZES.items():
            me.page.set_viewport_size(device["viewport"])
            faults[kind, size] = me.page.evaluate(FAULTS)
    assert {where: found for where, found in faults.items() if found} == {}


def test_the_check_notices_a_covered_choice_and_a_clipped_name(visit):
    me = visit(SMALL_PHONE)
    me.start("pig", ["human", "human"])
    me.page.evaluate("document.querySelector('#footer').style.marginTop = '-1rem'")
    me.page.evaluate("document.querySelector('#seats bdi').style.fontSize = '9rem'")
    faults = " ".join(me.page.evaluate(FAULTS))
    assert "choice out of view: Roll" in faults
    assert "clipped or broken: Player 1" in faults
