"""What the engine is promised: every choice that can be offered, and what holds between steps."""

from tablewright.engine import Vocabulary
from tablewright.games.trice.adventure import camp, loot
from tablewright.games.trice.adventure.encounter import HERO
from tablewright.games.trice.adventure.party import ADVENTURER
from tablewright.games.trice.combat import deeds, kit
from tablewright.games.trice.combat.scores import fills_hex, floor, grapplers, is_thing, may
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules import questions as words
from tablewright.games.trice.rules.catalogue import DEEDS, ERRANDS, GEAR, SQUARES
from tablewright.games.trice.rules.grid import OFF, PLACES, Edge
from tablewright.games.trice.rules.hook_arguments import Act
from tablewright.games.trice.rules.items import gear_of
from tablewright.games.trice.state import LOWEST_BID, MOST_FIGURES, Figure, Phase, Slot, Trice


def vocabulary(heroes: int, max_bid: int) -> Vocabulary:
    items = deeds.tags(deeds.portable())
    choices: list[object] = [True, False, "first", "last", loot.DONE, camp.REST, *camp.SCORES, *Edge, *range(PLACES)]
    choices += [words.FORM_UP, words.STAY, words.STAND, words.TAKE_OFF, words.LAND, words.ONWARD, words.WAIT]
    choices += [(verb, place) for verb in (words.GO, words.BACK) for place in range(PLACES)]
    choices += [(words.LEAVE, edge) for edge in Edge] + [(words.FACE, way) for way in range(6)]
    choices += [(verb, number) for verb in (words.AT, words.PUSH, words.FIRST) for number in range(MOST_FIGURES)]
    choices += [(verb, tag) for verb in (words.DROP, loot.TAKE, camp.ITEM) for tag in items]
    choices += [(verb, number) for verb in (HERO, *ERRANDS) for number in range(heroes)]
    for deed in DEEDS.values():
        choices += [(deed.key, word) if word else deed.key for word in deed.words()]
        choices += [(deed.key, word, dice) for word in deed.words() for dice in range(LOWEST_BID, max(max_bid, 6) + 1)]
    choices += [word for square in SQUARES.values() for word in square.words]
    return Vocabulary(choices, range(PLACES))


def check(trice: Trice) -> None:
    assert len(trice.figures) <= MOST_FIGURES
    for number, figure in enumerate(trice.figures):
        assert figure.id == number
        assert figure.hero == (figure.kind == ADVENTURER.key), "The heroes are the adventurers."
        _check_place(trice, figure)
        _check_wounds(trice, figure)
        _check_items(figure)
    assert all(item.kind in GEAR for item in trice.fight.ground)
    assert all(1 <= square <= 9 and mark.value for square, mark in trice.marks.items())


def _check_place(trice: Trice, figure: Figure) -> None:
    assert OFF <= figure.place < grid.PLACES, f"{figure.name} is nowhere."
    if figure.place == OFF or trice.phase is Phase.PLACING or trice.fight.over:
        return
    assert is_thing(figure) or 0 <= figure.facing < 6, f"{figure.name} has no facing."
    assert not figure.grappling or grapplers(trice, figure), f"{figure.name} is wrestling with nobody."
    for other in trice.figures:
        if other is not figure and other.place == figure.place and fills_hex(other) and fills_hex(figure):
            excused = not may(trice, other, Act.OBSTRUCT, figure) or not may(trice, figure, Act.OBSTRUCT, other)
            assert excused or (figure.grappling and other.grappling), f"{figure.name} shares a hex with {other.name}."


def _check_wounds(trice: Trice, figure: Figure) -> None:
    assert figure.fatigue >= 0, f"{figure.name} has less than no fatigue."
    assert figure.injury >= 0, f"{figure.name} has less than no injury."
    if not is_thing(figure):
        assert figure.down or figure.strength() > floor(trice, figure), f"{figure.name} should have fallen."
    if figure.hero:
        assert figure.strength() >= floor(trice, figure), f"The ring has not protected {figure.name}."
        assert figure.down == (figure.strength() == floor(trice, figure)), f"{figure.name} should have come round."
        assert not figure.dead, f"{figure.name} has died in the ring."


def _check_items(figure: Figure) -> None:
    worn = [item for item in figure.items if item.slot is Slot.WORN]
    assert all(gear_of(item).armour for item in worn), f"{figure.name} is wearing something that is not armour."
    assert len([item for item in worn if not gear_of(item).natural]) <= 1, f"{figure.name} wears two suits."
    assert not figure.hero or kit.hands_used(figure) <= 2, f"{figure.name} holds too much."
    assert all(item.place == OFF for item in figure.items), f"{figure.name} has something that lies on the ground."
