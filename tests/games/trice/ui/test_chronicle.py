"""How a finished game is told."""

import pytest

from tablewright.engine import View
from tablewright.engine.core.table import Result
from tablewright.games.trice import GAME
from tablewright.games.trice.state import Item, Mark, Phase


def ended(reason, route="", winners=(), **options):
    trice = GAME.start(1, GAME.configure(1, {"heroes": 2} | options))
    trice.phase, trice.trail, trice.fight.entry, trice.fight.round = Phase.ENDED, [1, 2, 3, 20], 20, 4
    return View(trice, None, ["Player 1"], None, Result(winners, reason, {"route": route}))


@pytest.mark.parametrize("winners", [(), (0,)])
@pytest.mark.parametrize(
    ("route", "headline", "words"),
    [
        ("driven-off", "The ring is saved", "Aldith and Borr drove the raiders off in 3 encounters."),
        ("overrun", "The ring is overrun", "lived to meet Silenus"),
        ("side-path", "A side path to Silenus", "left the ring unsaved"),
    ],
)
def test_each_way_to_silenus_has_its_own_words_whoever_wins(winners, route, headline, words):
    ending = GAME.ending(ended("silenus", route, winners))
    assert ending.headline == headline
    assert words in ending.text


@pytest.mark.parametrize("reason", GAME.endings)
def test_every_ending_names_the_heroes(reason):
    assert "Aldith and Borr" in GAME.ending(ended(reason, "overrun")).text


def test_a_skirmish_with_no_party_is_about_the_allies():
    view = ended("skirmish-won", no_party=True, allies="longshanks", foes="roclaw")
    assert GAME.ending(view).text == "Longshanks held the field after 4 rounds."


def test_the_last_page_tells_of_the_ring_and_of_each_hero():
    view = ended("left")
    aldith, borr = view.state.figures
    view.state.marks = {1: Mark.FAIRIES, 2: Mark.RAIDERS}
    aldith.level, aldith.ep, borr.lost = 2, 35, True
    aldith.items.append(Item("mace", entry=1))
    ring, *heroes = GAME.scene(view).panels[0].text
    assert ring == "The fairies hold the Crosstrails. The raiders hold the Outcrop."
    assert heroes == [
        "Aldith came through at Level 2 with 35 experience, and gained the Mace.",
        "Borr was left behind for good, at Level 1.",
    ]
    assert GAME.ending(view).text.endswith("Borr was left behind.")


def test_the_closing_words_stay_in_view_beside_the_chronicle():
    view = ended("silenus", "driven-off")
    view.state.page = ["Your deeds in square 1 are remembered.", "You have saved the ring."]
    closing, chronicle = GAME.scene(view).panels[:2]
    assert (closing.text, closing.urgent, chronicle.title) == (["You have saved the ring."], True, "The chronicle")
