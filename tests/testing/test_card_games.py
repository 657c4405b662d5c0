"""The kit on clues, secret choices and payoffs: what it must accept, and what it must not."""

from dataclasses import replace

import pytest
from tablewright_card_games import kuhn_poker, orchard, stowaway

from tablewright.engine import Hand, Payoffs, Pile
from tablewright.testing import CheckFailed, check


def failure(game, **changes):
    with pytest.raises(CheckFailed) as caught:
        check(replace(game, **changes), processes=False, games=4)
    return caught.value


def rival(ship):
    return ship.hands[(ship.seat + 1) % len(ship.hands)]


def is_crew(ship):
    return rival(ship).cards[0] in stowaway.CREW


def telling(bring_out):
    """Stowaway, but each turn first tells everyone something of a rival's card."""

    def step(ship, table):
        bring_out(ship, table)
        table.tell("SW4", stowaway.say, ship.seat, f"hears {is_crew(ship)}")
        stowaway.step(ship, table)

    return step


def test_a_clue_that_is_announced_is_no_leak():
    step = telling(lambda ship, table: table.announce(rival(ship), stowaway.CREW, "SW4"))
    assert check(replace(stowaway.GAME, step=step), processes=False, games=4).games == 4


def nothing(ship, table):
    """The clue is only told."""


def another_clue(ship, table):
    table.announce(rival(ship), stowaway.DECK, "SW4")


def an_invented_hand(ship, table):
    table.reveal(Hand([str(is_crew(ship))]), str(is_crew(ship)))


def a_copy_of_the_hand(ship, table):
    table.reveal(Hand(rival(ship).cards), rival(ship).cards[0])


def a_card_added_for_the_purpose(ship, table):
    card = "cook" if is_crew(ship) else "storm"
    rival(ship).add(card)
    table.reveal(rival(ship), card)


def a_card_slipped_in(ship, table):
    rival(ship).cards.append(word := f"z{is_crew(ship)}")
    table.reveal(rival(ship), word)


def an_invented_pile(ship, table):
    table.draw(Pile(["cook" if is_crew(ship) else "storm"]), "SW4")


def an_invented_announcement(ship, table):
    table.announce(Hand(rival(ship).cards), stowaway.CREW, "SW4")


@pytest.mark.parametrize(
    "excuse",
    [
        nothing,
        another_clue,
        an_invented_hand,
        a_copy_of_the_hand,
        a_card_added_for_the_purpose,
        a_card_slipped_in,
        an_invented_pile,
        an_invented_announcement,
    ],
)
def test_a_clue_that_the_engine_was_not_told_of_is_a_leak(excuse):
    failed = failure(stowaway.GAME, step=telling(excuse))
    assert failed.check == "log", str(failed)
    assert "`announce`" in str(failed)


def test_a_pick_from_a_hand_that_is_not_secret_is_told_how_to_be():
    def step(ship, table):
        stowaway.draw(ship, table, ship.seat, "SW2")
        stowaway.discard(ship, table, ship.seat, table.ask(ship.seat, "SW2", ship.hands[ship.seat].kinds()))
        if len(ship.deck) < 2:
            stowaway.land(ship, table)
        ship.turn += 1

    failed = failure(stowaway.GAME, step=step)
    assert (failed.check, "`secret=True`" in str(failed)) == ("windows", True)


def test_a_secret_kept_in_a_local_is_blamed_on_the_games_own_line():
    def step(ship, table):
        card = rival(ship).cards[0]
        table.ask(ship.seat, "SW3", stowaway.GUESSES, about=0)
        table.reveal(rival(ship), card)
        rival(ship).add(card)
        stowaway.land(ship, table)

    message = str(failure(stowaway.GAME, step=step))
    assert "test_card_games.py, line" in message
    assert "table.reveal(rival(ship), card)" in message
    assert "kept in a variable" in message


def test_an_error_inside_the_engine_is_placed_at_the_games_line():
    assert "(__init__.py, line" in str(failure(orchard.GAME, start=lambda seats, options: short_deck(seats)))


def short_deck(seats):
    return replace(orchard.start(seats, None), deck=Pile(["apple"]))


def test_choices_made_from_a_rivals_hand_are_a_leak():
    def step(harvest, table):
        table.ask_all({0: harvest.hands[1].kinds()[:2], 1: ["apple"]}, "OR2")
        orchard.step(harvest, table)

    assert failure(orchard.GAME, step=step).check == "resampling"


@pytest.mark.parametrize(
    ("payoffs", "given", "message"),
    [
        (None, [1, -1], "declares no `payoffs`"),
        (Payoffs(-1, 1), None, "was given none"),
        (Payoffs(-1, 1), [1], "not one for each of the 2 seats"),
        (Payoffs(-1, 1), [2, 0], "not all from -1 to 1"),
        (Payoffs(-1, 1), [float("nan"), 0], "not all from -1 to 1"),
        (Payoffs(-1, 1, total=0), [1, 0], "do not add up to 0"),
    ],
)
def test_payoffs_must_be_as_declared(payoffs, given, message):
    failed = failure(kuhn_poker.GAME, payoffs=payoffs, step=lambda deal, table: table.end([0], "fold", payoffs=given))
    assert (failed.check, message in str(failed)) == ("result", True)
