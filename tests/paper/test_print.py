"""Print and play."""

from collections import Counter
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from tablewright import TablewrightError
from tablewright.engine import art
from tablewright.engine.discovery import find_game, game_names
from tablewright.engine.play.setup import Setup
from tablewright.engine.rulebook import rules
from tablewright.engine.scene import Board, Box, Card, Scene
from tablewright.paper import print_and_play
from tablewright.paper.harvest import harvest
from tablewright.paper.ink import lightened
from tablewright.render.svg import picture
from tests.cli.helpers import run

POINTS = 72 / 25.4


def printed(tmp_path, game, **settings):
    print_and_play(game, tmp_path / "game.pdf", **settings)
    return PdfReader(tmp_path / "game.pdf").pages


def with_box(**parts):
    return replace(find_game("pig"), box=lambda view, options: Box(**parts))


@pytest.mark.parametrize("name", game_names())
@pytest.mark.slow
def test_every_game_prints_with_all_its_rules(tmp_path, name):
    game = find_game(name)
    words = set(" ".join(page.extract_text() for page in printed(tmp_path, game)).replace(":", " ").split())
    assert set(rules(game)) <= words


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), (" Letter", (215.9, 279.4))])
def test_a_board_is_tiled_on_the_paper_asked_for(tmp_path, paper, size):
    game = with_box(boards=[Board("Map", Scene(width=500, height=360, status=""), millimetres=500)])
    pages = printed(tmp_path, game, paper=paper)
    tiles = [page for page in pages if "Map, row" in page.extract_text()]
    assert len(tiles) == 4, "500 by 360 mm is two by two pages turned sideways, or three by two upright"
    assert (tiles[0].mediabox.height / POINTS, tiles[0].mediabox.width / POINTS) == pytest.approx(size, abs=0.1)


def test_cards_come_nine_to_a_page_and_their_words_stay_words(tmp_path):
    card = Card(id="x", name="<b>x</b>", text='#panic("no") *$', icon="crown", colour="#333333")
    pages = [page.extract_text() for page in printed(tmp_path, with_box(cards=[card] * 10))]
    assert [text.count("<b>x</b>") for text in pages if '#panic("no") *$' in text] == [9, 1]


def test_a_corner_value_is_at_the_top_left_and_backs_lie_behind_the_cards(tmp_path):
    card = Card(id="x", name="Crown", text="Rule.", icon="crown", colour="#333333", corner="7")
    _, faces, backs, *_ = printed(tmp_path, with_box(cards=[card]))
    places = {}
    faces.extract_text(visitor_text=lambda text, page, *rest: places.setdefault(text.strip(), page[4:]))
    left, top = (210 - 3 * 63) / 2, (297 + 3 * 84) / 2  # Of the first card of nine.
    assert [each / POINTS for each in places["7"]] == pytest.approx([left + 5, top - 9], abs=3)
    assert backs.extract_text().count("Pig") == 9 + 1, "and the caption"


def test_a_dark_board_prints_pale_with_dark_words_unless_full_ink_is_asked_for(tmp_path):
    night = (art.rect(0, 0, 99, 99, fill="#101830"), art.group([art.text(9, 9, "<Inn>", 9)], fill="#fff"))
    scene = Scene(width=99, height=99, status="", backdrop=night)
    drawn = ElementTree.fromstring(lightened(picture(scene)))
    ground, words = (bytes.fromhex(drawn.find(f".//{{*}}{tag}").get("fill")[1:]) for tag in ("rect", "text"))
    assert min(ground) > 235
    assert max(words) < 90
    assert drawn.find(".//{*}text").text == "<Inn>"
    game = with_box(boards=[Board("Map", scene, 99)])
    assert (
        printed(tmp_path, game)[1].get_contents().get_data()
        != printed(tmp_path, game, ink="full")[1].get_contents().get_data()
    )


def test_only_dice_that_are_rolled_are_asked_for(tmp_path):
    assert "You also need a die (d6)." in " ".join(printed(tmp_path, with_box())[0].extract_text().split())
    cards_only = replace(find_game("kuhn-poker"), box=lambda view, options: Box())
    assert "also need" not in printed(tmp_path, cards_only)[0].extract_text()


def test_the_rulebook_opens_with_the_settings_that_override_it_in_the_forms_words(tmp_path):
    pages = [
        " ".join(page.extract_text().split()) for page in printed(tmp_path, "krull-quest", options={"balanced": True})
    ]
    [first] = [text for text in pages if text.startswith("Play with these settings.")]
    assert "Men: 20, in place of 10. How many men the Prince starts with." in first
    assert "Recruit faces: 2, in place of 3." in first
    assert not any(code in text for text in pages for code in ("recruit_faces", "True"))
    assert "on one side except for the card backs" in pages[0]


def test_guessed_parts_come_with_a_warning(tmp_path):
    outcome = run("print", "parry", "--out", tmp_path / "parry.pdf")
    assert (outcome.status, "guessed" in outcome.err) == (0, True)
    assert "Check the parts." in PdfReader(tmp_path / "parry.pdf").pages[0].extract_text()
    assert "Check the parts." not in printed(tmp_path, with_box())[0].extract_text()


def test_a_game_with_no_box_has_its_cards_counted_from_its_piles():
    box = harvest(Setup(find_game("parry"), ["human"] * 3))
    assert Counter(card.name for card in box.cards) == {"Strike": 8, "Parry": 8, "Steal": 3, "Peek": 3}


@pytest.mark.parametrize(
    ("name", "cards"),
    [
        ("kuhn-poker", {"Jack": 1, "Queen": 1, "King": 1}),
        ("stowaway", {"Lookout": 8, "Parrot": 3, "Cook": 3, "Bosun": 2, "Storm": 2, "Stowaway": 2}),
        ("orchard", {"Apple": 10, "Pear": 10, "Cherry": 10, "Plum": 8, "Bee": 6}),
        ("goofspiel", {name: copies for at in range(1, 14) for name, copies in [(f"{at}", 2), (f"Prize {at}", 1)]}),
    ],
)
def test_a_card_table_gives_the_whole_deck_and_no_backs(name, cards):
    box = harvest(Setup(find_game(name), ["human"] * 2))
    assert (Counter(card.name for card in box.cards), box.boards) == (cards, [])


@pytest.mark.parametrize(
    ("settings", "cause"),
    [({"paper": "a3"}, "a4 or letter"), ({"ink": "red"}, "light or full"), ({"seats": 9}, "2 to 6 players")],
)
def test_bad_settings_are_refused(tmp_path, settings, cause):
    with pytest.raises(TablewrightError, match=cause):
        printed(tmp_path, "pig", **settings)
    assert not (tmp_path / "game.pdf").exists()
