"""Adventures stored at revision 1."""

import gzip
import json

import pytest

import tablewright as tw
from tablewright.games.trice import GAME
from tablewright.games.trice.squares.canebrake.entries import CACHE_FOUND, THINNED, WEAKENED
from tests.games.trice.helpers.playing_on import TESTS

RELEASED = TESTS / "stored/b560551"


def stored(path):
    return json.loads(gzip.decompress(path.read_bytes()))


@pytest.mark.parametrize(
    ("returns", "entry", "phase", "found", "due"),
    [
        (None, 6, "ACTION", False, False),
        (0, 6, "CAMP", False, False),
        (1, 6, "PLACING", False, True),
        (1, 6, "OUTCOME", False, True),
        (1, 6, "CAMP", True, False),
        (1, 5, "ACTION", True, False),
        (2, 6, "ACTION", True, False),
    ],
)
def test_the_cache_is_neither_found_twice_nor_lost(returns, entry, phase, found, due):
    """Revision 1 gave it in the outcome of the first return."""
    state = stored(RELEASED / "trice.in-play.1.json.gz")["steps"][-1]["state"]
    state["memo"] = ["@dict"] if returns is None else ["@dict", THINNED, returns]
    state["fight"]["entry"], state["phase"] = entry, f"@Phase.{phase}"
    migrated = GAME.migrations[1](state)
    assert (CACHE_FOUND in migrated["memo"], WEAKENED in migrated["fight"]["memo"]) == (found, due)


@pytest.mark.parametrize("path", sorted(RELEASED.glob("trice.finished.*")), ids=lambda path: path.name)
def test_a_finished_game_keeps_the_result_that_it_had(path):
    end, result = stored(path)["end"], tw.load(path).result
    assert (list(result.winners), result.reason) == (end["winners"], end["reason"])
