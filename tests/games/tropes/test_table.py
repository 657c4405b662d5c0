"""What a player reads and sees."""

from collections import Counter

import pytest

from tablewright.engine import View
from tablewright.engine.play.views import game_view
from tablewright.games.tropes import GAME
from tablewright.games.tropes.components.pages import Page
from tests.games.tropes.helpers import (
    HERE,
    INNER_RING,
    attach,
    brawl,
    build_inner_ring,
    link,
    match_at,
    position,
    put,
    stand,
)


def scene(match, seat):
    return GAME.scene(game_view(match._session, seat))


def choices(match):
    return {choice["id"]: choice for choice in match.view(match.question.seat)["question"]["choices"]}


def test_a_build_gives_its_exact_chance():
    wiki = position("troll", "lurker")
    wiki.libraries[0].cards[:] = ["justifying-edit"]
    labels = choices(match_at(wiki, "stay"))
    # Of the 33 face-down pages, 17 cost 4 or less and 23 cost 5 or less; 5 cost 2 or less and 10 cost 3 or less.
    assert labels["build:30"]["detail"] == "52% with your Edit of 4, 70% with your Edit cards"
    assert labels["build:25"]["detail"] == "15% with your Edit of 4, 30% with your Edit cards"
    assert {label["group"] for label in labels.values()} >= {"Build", "Edit"}


def test_an_invitation_says_what_each_side_gains():
    wiki = position("lurker", "troll", mow=[9, 0])
    put(wiki, 30, "Heel-Face Turn", built=False)
    match = match_at(wiki, "stay", "build:30", "1")
    assert match.question.prompt == "Ann invites you to help build Heel-Face Turn."
    assert choices(match)["accept"]["detail"] == (
        "That adds 4 Edit, for 5 against a cost of 5. If it is built you each gain 1 MoW and move there, you take any "
        "item, and you skip the next Play. That would win the game for Ann."
    )


@pytest.mark.parametrize(
    ("rival_at", "card", "fails"), [(0, "mooks", True), (0, "natter", False), (HERE, "mooks", False)]
)
def test_a_build_that_must_fail_says_so(rival_at, card, fails):
    """The Lurker's Edit is 1, Natter adds 4, a partner would add 4, and the page costs 5."""
    wiki = position("lurker", "troll")
    put(wiki, 30, "Heel-Face Turn", built=False)
    stand(wiki, HERE, rival_at)
    wiki.libraries[0].cards[:] = [card]
    match = match_at(wiki, "stay")
    said = choices(match)["build:30"]["detail"] == "Must fail: you can reach only 1, and it costs 5"
    assert (said, scene(match, 0).spaces[30].hint == "fails") == (fails, fails)


def test_an_invitation_to_the_zone_says_who_would_win():
    wiki = position("shepherd", "troll")
    build_inner_ring(wiki)
    stand(wiki, 25, 25)
    assert choices(match_at(wiki, "stay", "build:18"))["1"]["detail"].endswith("you and Bo share the win.")


def test_a_mover_sees_how_long_every_page_would_take():
    wiki = position("shepherd", "lurker")
    put(wiki, 30, "Wall of Text")
    put(wiki, 29, "Big Bad")
    drawn = scene(match_at(wiki), 0)
    assert drawn.panels[-1].text == ["This turn: Wall of Text and Red Shirt.", "In 2 turns: Big Bad."]
    assert (drawn.spaces[30].hint, drawn.spaces[30].choices) == ("pay 3", [("step", 30)])
    assert "2 turns" in [shape.text for shape in drawn.overlay]


def test_a_fight_shows_everyone_both_totals_as_they_build():
    def totals():
        panel = scene(match, None).panels[0]
        return panel.title, [stat.value for stat in panel.stats]

    match = match_at(brawl(), "stay", "ban-hammer:1")
    assert totals() == ("Ann against Bo", [7, 6])
    assert choices(match)["made-of-iron"]["detail"].startswith("7 against 8: a miss")
    match.answer("made-of-iron")
    assert totals() == ("Ann against Bo", [7, 8])
    assert [card.name for card in scene(match, None).cards[0].cards] == ["Ban Hammer", "Made of Iron"]


def test_a_page_shows_its_name_surf_special_cards_and_links():
    wiki = position("shepherd", "lurker", page="Bar Brawl")
    attach(wiki, HERE, "split")
    link(wiki, HERE, 36)
    space = scene(match_at(wiki), None).spaces[HERE]
    assert {"Bar Brawl", "6", "crossed-swords"} <= {shape.text for shape in space.art}
    for words in ("Surf 6", "ARENA: +2 Attack", "Linked to Red Shirt", "Split, from Bo"):
        assert words in space.note


@pytest.mark.parametrize("name", ["<b>x</b>", "iPhone", "W" * 40, "The Quick Brown Fox Jumps Over a Lazy Ox"])
def test_a_page_is_drawn_with_its_whole_name_as_typed(name):
    wiki = GAME.start(2, GAME.configure(2, {"pages": [Page(name, 1, 3, 1)._asdict()], "templates": "troll,lurker"}))
    wiki.sites[36].page, wiki.sites[36].built = 0, True
    space = GAME.scene(View(GAME.view(wiki, None), None, ["Ann", "Bo"])).spaces[36]
    lines = [shape.text for shape in space.art if shape.tag == "text"][:-1]
    assert (space.name, "".join(lines).replace(" ", "")) == (name, name.replace(" ", ""))


def test_a_player_may_stop_being_asked_for_help_that_a_build_does_not_need():
    wiki = position("troll", "lurker", hands=[["lump"]])
    put(wiki, 30, "Big Bad", built=False)
    put(wiki, 35, "Wall of Text", built=False)
    for at, rule in ((30, "TV18"), (35, "TV16")):
        match = match_at(GAME.copy(wiki), "stay")
        match.prefer(0, "enough")
        match.answer(f"build:{at}")
        assert match.question.rule == rule


def test_the_paper_game_has_every_card_page_and_item():
    options = GAME.configure(3)
    box = GAME.box(View(GAME.view(GAME.start(3, options), None), None, ["Ann", "Bo", "Cy"]), options)
    cards, counters = Counter(card.name for card in box.cards), Counter(piece.name for piece in box.counters)
    assert (len(box.cards), cards["Lump"], cards["Mooks"], cards["Ban Hammer"]) == (3 * 30 + 9 + 4, 9, 6, 3)
    assert (counters["BFS"], counters["Troll"], counters["MoW"]) == (3, 1, 28)
    web, *sheets = box.boards
    assert (len(web.scene.spaces), len({tile.name for sheet in sheets for tile in sheet.scene.spaces})) == (37, 36)


def zone_stats(match):
    stats = [stat for panel in scene(match, None).panels for stat in panel.stats if stat.name == "Zone"]
    return [(stat.value, stat.out_of, stat.key) for stat in stats]


def test_everyone_sees_how_near_each_troper_is_to_the_zone_once_it_is_in_sight():
    wiki = position("splitter", "spammer", hands=[["natter"], ["lump"]], citation=4)
    for at, name in ((11, "Big Bad"), (12, "Time Skip"), (17, "Bar Brawl")):
        put(wiki, at, name)
    attach(wiki, 11, "split")
    assert zone_stats(match_at(GAME.copy(wiki))) == [(5, 16, False), (8, 16, False)]
    put(wiki, 19, "Running Gag")
    assert zone_stats(match_at(wiki)) == [(5, 16, True), (8, 16, True)]


@pytest.mark.parametrize(
    ("others", "at", "opening"),
    [
        (3, 25, "Ann builds"),
        (4, 25, "One more page will open the Zone!"),
        (5, 25, "The Zone is open"),
        (5, 30, "Ann builds"),
    ],
)
def test_the_last_two_pages_round_the_zone_warn_everyone(others, at, opening):
    wiki = position("entry-pimp", "lurker")
    stand(wiki, HERE, 0)
    for inner, name in list(
        zip(INNER_RING, ["Time Skip", "Bar Brawl", "Running Gag", "Plot Armor", "Truce Zone"], strict=False)
    )[:others]:
        put(wiki, inner, name)
    put(wiki, at, "Big Bad", built=False)
    wiki.libraries[0].cards[:] = ["mooks"]
    [line] = [line for line in match_at(wiki, "stay", f"build:{at}").view(1)["log"] if "Its Surf is" in line["text"]]
    assert line["text"].startswith(opening)
    assert line["weight"] == "news"


def test_an_edit_says_what_it_would_score():
    wiki = position("splitter", "spammer", hands=[["lump"]], mow=[0, 1], edit_wars=True)
    wiki.libraries[0].cards[:] = ["split"]
    attach(wiki, HERE, "natter")
    match = match_at(wiki, "stay")
    assert choices(match)["edit:31"]["detail"].endswith("a card here gains 2 MoW; a revert at 7 steals 1 MoW")
    assert scene(match, 0).spaces[HERE].hint == "+2 MoW"
    for answer in ("edit:31", "pass"):
        match.answer(answer)
    assert match.question.prompt.startswith("You have 5 Edit to spend; a revert takes 7.")
    match.answer("lump")
    match.answer("pass")
    assert choices(match)["remove:natter"]["detail"] == "A revert: steals 1 MoW from Bo"
    assert choices(match)["split:31"]["detail"].startswith("Gains 2 MoW.")


@pytest.mark.parametrize(("card", "topic"), [("justifying-edit", "edit"), ("natter", "invite")])
def test_a_player_may_stop_being_asked_for_help_that_would_score_nothing(card, topic):
    wiki = position("splitter", "spammer", hands=[["lump"]], mow=[0, 1], edit_wars=True)
    attach(wiki, HERE, card)
    match = match_at(wiki, "stay")
    match.prefer(0, "enough-to-edit")
    match.answer("edit:31")
    assert match._session.ask.about == topic
