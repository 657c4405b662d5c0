from collections import Counter

import pytest
from tablewright_card_games.stowaway import Ship, ending, step, view

import tablewright as tw
from tablewright.engine import Hand, Pile, View
from tablewright.engine.play import shared_screen
from tablewright.testing import play


def turn(card, *answers, rivals="cook stowaway", deck=3, draws=()):
    """Seat 0 holds a Parrot, and draws and plays this card."""
    hands = [Hand([held], owner=seat) for seat, held in enumerate(["parrot", *rivals.split()])]
    ship = Ship(Pile([card, *["bosun"] * deck]), hands, [0, 0, 0], [])
    return ship, play(step, ship, draws=[card, *draws], answers=[card, *answers] if card != "parrot" else answers)


def cards(ship):
    return [hand.cards[0] for hand in ship.hands]


@pytest.mark.rule("SW1")
def test_everyone_starts_with_one_secret_card():
    match = tw.new("stowaway", 3, seed=1)
    state = match._session.state
    assert [len(known) for known in match.view(1)["state"]["hands"]] == [0, 1, 0]
    deck = Counter(card for pile in [state.deck, *state.hands] for card in pile.cards)
    assert deck == {"lookout": 8, "parrot": 3, "cook": 3, "bosun": 2, "storm": 2, "stowaway": 2}


@pytest.mark.rule("SW2")
def test_a_turn_is_a_draw_and_a_play_and_a_stowaway_does_nothing():
    ship, _ = turn("stowaway")
    assert (cards(ship), ship.discards, ship.scores) == (["parrot", "cook", "stowaway"], ["stowaway"], [0, 0, 0])
    assert ship.seat == 1


@pytest.mark.rule("SW3")
def test_a_lookout_scores_for_a_hit_and_rules_out_a_miss():
    hit, script = turn("lookout", 1, "cook", draws=["bosun"])
    assert (hit.scores, hit.discards, cards(hit)[1]) == ([2, 0, 0], ["lookout", "cook"], "bosun")
    assert set(script.asked[-1].choices) == {"parrot", "cook", "bosun", "storm", "stowaway"}
    miss, _ = turn("lookout", 1, "storm")
    assert (miss.scores, cards(miss)[1], miss.hands[1].may_hold("storm")) == ([0, 0, 0], "cook", False)


@pytest.mark.rule("SW4")
@pytest.mark.parametrize(("rival", "possible"), [(1, "lookout cook bosun"), (2, "parrot storm stowaway")])
def test_a_parrot_tells_everyone_whether_a_card_is_crew(rival, possible):
    ship, _ = turn("parrot", rival)
    kinds = ["lookout", "parrot", "cook", "bosun", "storm", "stowaway"]
    assert [card for card in kinds if ship.hands[rival].may_hold(card)] == possible.split()


@pytest.mark.rule("SW5")
def test_a_cook_shows_a_card_to_its_player_alone():
    ship, _ = turn("cook", 2)
    assert [ship.hands[2].known(seat) for seat in (0, 1)] == [["stowaway"], []]


@pytest.mark.rule("SW6", "SW7")
def test_a_bosun_swaps_and_a_storm_passes():
    assert cards(turn("bosun", 2)[0]) == ["stowaway", "cook", "parrot"]
    assert cards(turn("storm")[0]) == ["stowaway", "parrot", "cook"]


@pytest.mark.rule("SW8")
def test_the_ship_lands_with_one_card_in_the_deck():
    assert turn("stowaway", deck=2)[1].result is None
    ship, script = turn("stowaway", rivals="stowaway stowaway", deck=1)
    assert (ship.scores, script.result.winners) == ([0, 3, 3], (1, 2))
    assert [hand.known(None) for hand in ship.hands] == [["parrot"], ["stowaway"], ["stowaway"]]


def test_the_ending_says_how_the_winner_scored():
    ship, _ = turn("lookout", 2, "cook", rivals="stowaway storm", deck=1)
    ship.scores[1] += 4
    text = ending(View(view(ship, None), None, ["Ann", "Bo", "Cy"])).text
    assert text == "Bo scored 4 for finding 2 cards and 3 for keeping a Stowaway."


@pytest.mark.parametrize("card", ["bosun", "storm"])
def test_at_one_screen_a_player_sees_what_they_received_before_it_is_covered(card):
    matches = (tw.new("stowaway", 2, seed=seed) for seed in range(99))
    match = next(match for match in matches if card in match.view(0)["state"]["hands"][0])
    holder = shared_screen.answer_uncovered(match._session, [0, 1], 0, card)
    assert shared_screen.screen_for(match._session, [0, 1], True, holder).viewer == 0
    seen = match.view(0)
    assert seen["log"][-1]["text"] == f"The {card.title()} brought you a {seen['state']['hands'][0][0].title()}."
