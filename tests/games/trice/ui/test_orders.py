"""Whole orders, and the questions that are not asked beside them."""

import pytest

from tablewright.engine import Luck
from tablewright.engine.errors import IllegalChoice
from tablewright.engine.play.journal import Journal, StepStart
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import PAUSE_AT_DICE, Setup
from tablewright.engine.play.views import find_order, game_view, label_of, orders_for
from tablewright.games.trice import GAME
from tablewright.games.trice.rules.grid import at
from tablewright.games.trice.rules.questions import Bidding, Declaring, Facing, Moving
from tablewright.games.trice.state import FINALE, NOBODY, Phase, Slot
from tests.games.trice.helpers.positions import AHEAD, MIDDLE, NORTH, SOUTH, camped, foe, position


def playing(trice, orders=True):
    """It pauses at every roll."""
    journal = Journal(StepStart(trice, trice.turn, 0, 0), 1)
    session = Session(Setup(GAME, ["human"], pause=PAUSE_AT_DICE), Luck(1), journal)
    if orders:
        session.prefer_as_usual()
    session.run()
    return session


def moving(*foes_at, orders=True, **fields):
    """Aldith is the last to move. The enemies have moved and acted, and face away from her."""
    trice = position()
    for place in foes_at:
        foe(trice, place, NORTH, **fields).turn.acted = True
    trice.phase, trice.fight.queue = Phase.MOVEMENT, [0, NOBODY]
    trice.figures[0].dx = 13
    return playing(trice, orders)


def offered(session):
    return {order.id: order for order in orders_for(session, game_view(session, 0))}


def test_one_order_moves_faces_declares_and_bids():
    session = moving(at(8, 4))
    order = offered(session)["attack-1"]
    assert order.label.text == "Attack the Dummy"
    assert order.label.suggested
    session.give_order(order)
    aldith = session.state.figures[0]
    assert (aldith.place, aldith.facing, aldith.turn.plan.target) == (at(8, 5), NORTH, 1)
    assert session.chance.prompt.endswith("for Aldith to hit. A 6 counts as 0.")
    assert f"{session.chance.dice} dice" in order.label.detail


def test_an_enemy_beyond_half_a_move_has_no_order():
    """Aldith has 10 points, and may spend 5 and still strike."""
    assert list(offered(moving(at(8, 1), at(8, 0)))) == ["attack-1"]


def test_each_part_can_be_changed_in_turn():
    session = moving(at(8, 4))

    def changed(order, words):
        return find_order(session, 0, next(key for key, label in order.changes if label.text == words))

    usual = find_order(session, 0, "attack-1")
    assert {label.group for _, label in usual.changes} == {"The bid", "The attack", "The hex", "The facing"}
    order = changed(changed(changed(usual, "From H5"), "Strike unarmed"), "7 dice")
    session.give_order(order)
    aldith = session.state.figures[0]
    assert (aldith.place, aldith.turn.plan.item, session.chance.dice) == (at(7, 4), "unarmed", 7)


@pytest.mark.parametrize(
    "nonsense", ["", "attack-9", "0/1/9999/0/4/strike/x", "0/1/٣/0/4/strike/x", "a/b/c", "0/0/0/0/0//"]
)
def test_an_order_that_makes_no_sense_is_refused(nonsense):
    with pytest.raises(IllegalChoice, match="cannot be given now"):
        find_order(moving(at(8, 4)), 0, nonsense)


def test_the_player_is_asked_again_when_the_target_has_fallen():
    session = moving(AHEAD, at(9, 6))
    order = offered(session)["attack-1"]
    session.step.state.figures[1].down = True
    session.give_order(order)
    assert isinstance(session.ask.about, Declaring)


def test_undo_takes_the_whole_order_back():
    session = moving(at(8, 4), at(9, 3))
    session.step.state.figures[0].turn.acted = True  # So that no die is waited for in this round.
    session.step.state.fight.queue.insert(1, 0)
    session.run()
    session.give_order(offered(session)["attack-1"])
    session.undo(0)
    assert (session.state.figures[0].place, session.preferences[0]) == (MIDDLE, ["orders"])


def test_after_a_plain_move_only_the_bid_is_asked_for_if_one_enemy_is_in_reach():
    session = moving(AHEAD)
    session.answer("stay")
    assert isinstance(session.ask.about, Bidding)


def test_with_two_enemies_in_reach_the_target_is_asked_for():
    session = moving(AHEAD, at(9, 6))
    session.answer("stay")
    assert isinstance(session.ask.about, Declaring)


def test_without_orders_every_question_is_asked():
    session = moving(AHEAD, orders=False)
    assert orders_for(session, game_view(session, 0)) is None
    kinds = []
    for choice in ("stay", "face:0", "at:1"):
        kinds.append(type(session.ask.about))
        session.answer(choice)
    assert kinds == [Moving, Facing, Declaring]


def test_each_bid_shows_the_highest_total_that_hits():
    """With a score of 17, three dice still miss on 12, and four on 16."""
    trice = position()
    foe(trice, AHEAD, SOUTH).turn.acted = True
    trice.figures[0].dx = 17
    trice.figures[0].items = trice.figures[0].items[:1]
    trice.figures[0].proficiency = ""
    session = playing(trice)
    view = game_view(session, 0)
    details = {
        choice[2]: label_of(GAME, view, choice).detail
        for choice in session.ask.choices
        if choice[0] == "strike" and choice[1] == "broadsword"
    }
    assert [details[dice].split(" to roll ")[1].split(",")[0] for dice in (3, 4, 5)] == [
        "11 or less",
        "15 or less",
        "17 or less",
    ]
    session.answer("strike:broadsword:3")
    session.resolve(["5", "4", "4"])
    assert [event.weight.brief for event in session.events if event.rule == "B26"] == [
        "Aldith misses the Dummy: 13, needing 11 or less."
    ]


def test_a_die_added_for_a_zero_is_explained_when_it_spoils_the_hit():
    """0 + 3 + 4 leaves room for a 4 under the limit of 12, so another die is rolled. A 5 is too much."""
    trice = position()
    foe(trice, AHEAD, SOUTH).turn.acted = True
    trice.figures[0].dx = 17
    session = playing(trice)
    session.answer("strike:broadsword:3")
    session.resolve(["0", "3", "4"])
    session.resolve(["5"])
    (line,) = [event.weight.brief for event in session.events if event.rule == "B26"]
    assert line.endswith("12, needing 11 or less. A zero added the last die, for a heavier blow, and that spoilt it.")


def test_the_bot_can_be_asked_for_one_round_of_a_fight_but_never_for_silenus():
    session = moving(at(8, 0))
    session.prefer(0, "turn:bot:fight:1", True)
    while session.chance:
        session.resolve(["1" if "raiders" in session.chance.prompt else "2"])
    assert (session.state.fight.round, session.preferences[0]) == (2, ["orders"])
    assert session.ask is not None
    assert [stretch.key(position(entry=FINALE)) for stretch in GAME.stretches] == [None, None]


def test_in_camp_an_item_is_changed_or_handed_over_in_one_order():
    session = playing(camped(2))
    hold = offered(session)["equip-0-dagger"]
    assert "puts away the Broadsword" in hold.label.detail
    assert offered(session)["equip-0-cloth"].label.detail == "Dexterity 11 → 12"
    session.give_order(hold)
    session.give_order(offered(session)["give-0-broadsword-1"])
    aldith, borr = session.state.heroes()
    assert [item.kind for item in aldith.held()] == ["small-shield", "dagger"]
    assert (borr.items[-1].kind, borr.items[-1].slot, session.ask.rule) == ("broadsword", Slot.SLUNG, "T10.8")


def test_a_level_is_one_order_and_leaving_the_ring_is_confirmed():
    trice = camped(square=1)
    trice.figures[0].ep = 100
    session = playing(trice)
    session.give_order(offered(session)["level-0-wits"])
    assert (session.state.figures[0].level, session.state.figures[0].iq, session.state.figures[0].ep) == (2, 10, 0)
    view = game_view(session, 0)
    confirmed = [choice for choice in session.ask.choices if label_of(GAME, view, choice).confirm]
    assert sorted(confirmed) == ["left", "top"]
