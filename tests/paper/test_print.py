"""Print and play."""

from collections import Counter
from dataclasses import replace

import pytest
from pypdf import PdfReader

from tablewright import TablewrightError
from tablewright.engine.discovery import find_game, game_names
from tablewright.engine.play.setup import Setup
from tablewright.engine.rulebook import rules
from tablewright.engine.scene import Board, Box, Card, Scene
from tablewright.paper import print_and_play
from tablewright.paper.harvest import harvest

POINTS = 72 / 25.4


def printed(tmp_path, game, **settings):
    print_and_play(game, tmp_path / "game.pdf", **settings)
    return PdfReader(tmp_path / "game.pdf").pages


def with_box(**parts):
    return replace(find_game("pig"), box=lambda view, options: Box(**parts))


@pytest.mark.parametrize("name", game_names())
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


def test_a_game_with_no_box_has_its_cards_counted_from_its_piles():
    box = harvest(Setup(find_game("parry"), ["human"] * 3))
    assert Counter(card.name for card in box.cards) == {"Strike": 8, "Parry": 8, "Steal": 3, "Peek": 3}


@pytest.mark.parametrize(("settings", "cause"), [({"paper": "a3"}, "a4 or letter"), ({"seats": 9}, "2 to 6 players")])
def test_bad_settings_are_refused(tmp_path, settings, cause):
    with pytest.raises(TablewrightError, match=cause):
        printed(tmp_path, "pig", **settings)
    assert not (tmp_path / "game.pdf").exists()
