from collections import Counter

from tablewright.engine import View
from tablewright.games.trice import GAME
from tablewright.games.trice.rules.catalogue import CREATURES, SQUARES
from tests.games.trice.helpers.drawings import drawn
from tests.games.trice.helpers.positions import party


def test_the_box_has_a_counter_for_everyone_and_a_plan_of_the_ground():
    trice = party(4)
    box = GAME.box(View(trice, None, ["Ann"]), GAME.configure(1))
    counts = Counter(piece.name for piece in box.counters)
    assert set(counts) >= {creature.name for creature in CREATURES.values()} - {"Adventurer"}
    assert (counts["Aldith"], counts["Guidon Goblin"], counts["Rogue Orc"]) == (1, 1, 4)  # Three Orcs, and a spare.
    assert [sheet.title for sheet in box.sheets[:4]] == ["Aldith", "Borr", "Sael", "Tansy"]
    assert {f"#{number}" for number in range(1, 7)} <= set(drawn(box.boards[1].scene.backdrop))
    assert len([space for space in box.boards[0].scene.spaces if space.id.startswith("square")]) == len(SQUARES)
    assert "[9] The Terraces" in [words for board in box.boards[2:] for words in drawn(board.scene.backdrop)]
