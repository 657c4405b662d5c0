"""Parry, broken in one way at a time. `FAULTS` has each variant, and the check that must catch it."""

import itertools
from dataclasses import replace

from tablewright_parry import GAME, rules, scene
from tablewright_parry.rules import REST, Card

from tablewright.engine import Vocabulary, art, who
from tablewright.engine.core import data

FAULTS = {}


def fault(check, name, **changes):
    FAULTS[name] = check, replace(GAME, **changes)


def before_each_turn(check):
    """The function runs at the start of every turn."""

    def register(extra):
        def step(game, table):
            extra(game, table)
            rules.step(game, table)

        fault(check, extra.__name__, step=step)

    return register


def in_the_scene(spoil):
    fault("scenes", spoil.__name__, scene=lambda view: spoil(scene.scene(view), view))


def said(text):
    return text


def next_hand(game):
    return game.hands[game.after(game.seat)[0]]


def ending(winners, reason, details=None):
    return lambda game, table: table.end(winners, reason, details)


@before_each_turn("rules")
def dead_end(game, table):
    table.ask(game.seat, "PY3", [REST] if game.turn < 3 else [])


@before_each_turn("rules")
def crash(game, table):
    game.scores[game.turn]


@before_each_turn("rules")
def asks_an_empty_chair(game, table):
    table.ask(7, "PY3", [REST])


def spin(game, table):
    while table.roll(6, "PY5"):
        pass


fault("ends", "asks_for_ever", step=lambda game, table: table.ask(0, "PY3", [REST, (Card.STRIKE,)]))
fault("ends", "rolls_for_ever", step=spin)
fault("result", "undeclared_reason", step=ending([0], "boredom"))
fault("result", "winner_not_seated", step=ending([5], "goal"))
fault("result", "details_not_json", step=ending([0], "goal", {"seats": {0, 1}}))


@before_each_turn("invariants")
def loses_a_card(game, table):
    del game.discards[:1]


@before_each_turn("vocabulary")
def offers_a_choice_twice(game, table):
    table.ask(game.seat, "PY3", [REST, REST])


fault("vocabulary", "undeclared_choice", vocabulary=lambda seats, options: Vocabulary([None, REST], Card))
fault("vocabulary", "undeclared_draw", vocabulary=lambda *setup: Vocabulary(GAME.vocabulary(*setup).choices))


@before_each_turn("rulebook")
def cites_no_rule(game, table):
    table.tell("PY99", said, "Time passes.")


@before_each_turn("agreement")
def changes_when_heard(game, table):
    game.scores[0] += table.listening


_calls = itertools.count()


@before_each_turn("agreement")
def reads_a_global(game, table):
    game.goal = 1000 + next(_calls)


@before_each_turn("processes")
def iterates_over_a_set(game, table):
    table.tell("PY2", said, " ".join({f"bird{number}" for number in range(20)}))


SET_ORDER = FAULTS["iterates_over_a_set"][1]
_DISCARDS = []


def start_with_one_list(seats, options):
    game = GAME.start(seats, options)
    game.chain = game.discards
    return game


def moods(game, table):
    """Keeps a count outside the state's fields, which its own `copy` preserves and a saved game does not."""
    game.mood = getattr(game, "mood", 0) + 1
    game.goal = 12 + game.mood % 7
    rules.step(game, table)


def copy_with_mood(game):
    twin = data.copy(game)
    twin.mood = getattr(game, "mood", 0)
    return twin


fault("copying", "shallow_copy", copy=lambda game: replace(data.copy(game), scores=game.scores))
fault("copying", "lossy_copy", copy=lambda game: replace(data.copy(game), turn=1))
fault("copying", "one_list_in_two_places", start=start_with_one_list)
fault("copying", "games_share_a_list", start=lambda *setup: replace(GAME.start(*setup), discards=_DISCARDS))
fault("saving", "state_outside_its_fields", step=moods, copy=copy_with_mood)
fault("saving", "field_of_the_wrong_type", start=lambda *setup: replace(GAME.start(*setup), goal=11.5))

fault("words", "no_prompt_for_a_rule", prompt=lambda view, ask: {"PY3": "Play."}[ask.rule])
fault("words", "empty_prompt", prompt=lambda view, ask: "")
fault("words", "seat_mark_in_a_prompt", prompt=lambda view, ask: f"{who(ask.seat)} to play.")
fault("words", "labels_all_alike", label=lambda view, choice: "Go")


@in_the_scene
def piece_on_no_space(drawn, view):
    return replace(drawn, spaces=drawn.spaces[1:])


@in_the_scene
def neighbour_is_no_space(drawn, view):
    return replace(drawn, spaces=[replace(space, next=["moon"]) for space in drawn.spaces])


@in_the_scene
def cards_share_an_id(drawn, view):
    rows = [replace(row, cards=[replace(card, id=card.name) for card in row.cards]) for row in drawn.cards]
    return replace(drawn, cards=rows)


@in_the_scene
def unknown_icon_in_art(drawn, view):
    return replace(drawn, overlay=(art.group([art.icon("no-such-icon", 0, 0, 9)]),))


@in_the_scene
def unknown_icon_on_a_piece(drawn, view):
    return replace(drawn, pieces=[replace(piece, icon="no-such-icon") for piece in drawn.pieces])


@in_the_scene
def fails_before_set_up(drawn, view):
    return replace(drawn, status=f"{1 / sum(view.state.sizes)}")


@in_the_scene
def fails_only_at_a_log_line(drawn, view):
    """Only between the first seat's deal and the second's."""
    assert view.state.turn or view.state.sizes[:2] != [3, 0]
    return drawn


@in_the_scene
def fails_at_the_end(drawn, view):
    return replace(drawn, status=view.result.headline) if view.result else drawn


def showing(hands):
    return lambda game, seat: replace(scene.view(game, seat), known=hands(game, seat))


def tidying_view(game, seat):
    game.goal += 1
    return scene.view(game, seat)


fault("views", "view_holds_a_pile", view=lambda game, seat: replace(scene.view(game, seat), deck=game.deck))
fault("views", "view_is_not_json", view=lambda game, seat: replace(scene.view(game, seat), deck=float("nan")))
fault("views", "view_changes_the_state", view=tidying_view)
fault("views", "all_see_all", view=showing(lambda game, seat: [hand.cards for hand in game.hands]))
fault("views", "spectator_sees_all", view=showing(lambda game, seat: [hand.known(seat or 0) for hand in game.hands]))


def smuggling_view(game, seat):
    seen = scene.view(game, seat)
    seen.smuggled = str(game.deck)
    return seen


fault(
    "views",
    "scene_shows_the_deck",
    view=smuggling_view,
    scene=lambda view: replace(scene.scene(view), legend=view.state.smuggled),
)


@before_each_turn("views")
def copies_a_secret_into_the_open(game, table):
    game.goal = 12 + next_hand(game).cards.count(Card.PARRY)


def setup_aloud(game, table):
    rules.setup(game, table)
    table.tell("PY1", rules.drew, game.hands[1].cards)


fault("log", "tells_the_deal", setup=setup_aloud)


def turn_with_chatter(game, table):
    rules.draw(game, table)
    rules.act(game, table)
    table.tell("PY8", said, f"The deck has {game.deck.cards.count(Card.STRIKE)} Strikes.")
    rules.end_turn(game, table)


fault("log", "tells_what_the_deck_holds", step=turn_with_chatter)


@before_each_turn("windows")
def asks_only_those_who_hold_the_card(game, table):
    if Card.STRIKE in game.hands[game.seat]:
        table.ask(game.seat, "PY3", [REST, (Card.STRIKE,)])


@before_each_turn("windows")
def opens_a_window_only_for_holders(game, table):
    if Card.STRIKE in game.hands[game.seat]:
        table.ask(game.seat, "PY3", [REST, (Card.STRIKE,)], window=True)


@before_each_turn("windows")
def forgets_that_it_is_a_window(game, table):
    table.ask(game.seat, "PY3", [REST, (Card.STRIKE,)] if Card.STRIKE in game.hands[game.seat] else [REST])


def turn_with_a_note(game, table):
    """Notes a secret in a field that no view shows, and that no redeal touches."""
    game.goal = 12 + next_hand(game).cards.count(Card.PARRY)
    rules.step(game, table)


def setup_without_never(game, table):
    rules.setup(game, table)
    for hand in game.hands:
        hand.never = ()


fault(
    "resampling",
    "secret_outside_any_pile",
    step=turn_with_a_note,
    view=lambda game, seat: replace(scene.view(game, seat), goal=12),
)
fault("resampling", "redeal_breaks_the_invariants", setup=setup_without_never)


def turn_with_a_guess(game, table):
    """The rival's hand is shown after the question, but was read before it."""
    rival = next_hand(game)
    parries = rival.cards.count(Card.PARRY)
    table.ask(game.seat, "PY3", [REST, (Card.STRIKE,)])
    table.show(rival, game.seat)
    table.whisper([game.seat], "PY7", said, f"They hold {parries} Parries.")
    rules.step(game, table)


fault("locals", "secret_in_a_local", step=turn_with_a_guess)


def peeking_bot(game, ask, luck):
    rivals = [game.hands[seat] for seat in game.after(ask.seat)]
    return ask.choices[sum(hand.cards.count(Card.PARRY) for hand in rivals) % len(ask.choices)]


def meddling_bot(game, ask, luck):
    game.goal += 1
    return ask.choices[0]


fault("bots", "bot_peeks", sensible=peeking_bot)
fault("bots", "bot_changes_the_state", sensible=meddling_bot)
fault("bots", "bot_chooses_illegally", sensible=lambda game, ask, luck: "resign")
