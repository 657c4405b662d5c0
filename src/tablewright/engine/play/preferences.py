"""A seat's standing orders, so that a repeated question does not nag. They only ever answer the open question.

A seat's preferences are a list of keys:

    always       Ask in every window, even with nothing to play, so that a pause gives nothing away.
    covered      The same whatever else is set. A shared screen sets it, and no player does.
    turn:RULE    Pass on this rule's offers until the turn ends.
    never:WORD   Never offer this card (the first part of a choice's id) in a window.
    bot:ID:KEY   Let the sensible bot answer until this one of the game's `Stretch`es is over.
    turn:bot:... The same, but only until the turn ends, so that a browser can stop between turns.
    orders       Offer the game's `Orders`, and follow them.
    plan:N:PLAN  An order given at the seat's question number N. It lasts until the turn ends.
    any other    The id of one of the game's own `Preference`s.
"""

from typing import Any, Final

from tablewright.engine.core.choices import Ask, choice_id
from tablewright.engine.core.luck import Luck
from tablewright.engine.game import AnyGame

ALWAYS: Final = "always"
COVERED: Final = "covered"
THIS_TURN: Final = "turn:"
NEVER: Final = "never:"
BOT: Final = "bot:"
ORDERS: Final = "orders"
PLAN: Final = "plan:"


def automatic_answer(game: AnyGame, state: Any, ask: Ask, keys: list[str], seed: int) -> str | None:
    """The answer to give without asking, if any. Forgets the stretches that are over."""
    if keys and game.stretches and game.sensible is not None:
        current = _stretches(game, state)
        keys[:] = [key for key in keys if key in current or not key.startswith(BOT)]
        if (len(ask.choices) > 1 or ask.secret) and any(key.removeprefix(THIS_TURN) in current for key in keys):
            return choice_id(ask.choices[0] if len(ask.choices) == 1 else game.sensible(state, ask, Luck(seed)))
    if keys and game.sensible is not None and any(key in keys for key in _left_to_bot(game, state, ask)):
        return choice_id(ask.choices[0] if len(ask.choices) == 1 else game.sensible(state, ask, Luck(seed)))
    if _takes_first(game, state, ask, keys):
        return choice_id(ask.choices[0])
    return _ordered(game, state, ask, keys) if ORDERS in keys and not (ask.window or ask.secret) else None


def _ordered(game: AnyGame, state: Any, ask: Ask, keys: list[str]) -> str | None:
    plans = [key.split(":", 2)[-1] for key in reversed(keys) if key.startswith(PLAN)]
    choice = None if game.orders is None else game.orders.follow(state, ask, plans)
    return choice_id(choice) if choice is not None and choice_id(choice) in ask.ids() else None


def _left_to_bot(game: AnyGame, state: Any, ask: Ask) -> dict[str, str]:
    """The standing orders that would have the bot answer. They see no choices, so no pause depends on a hand."""
    public = Ask(ask.seat, ask.rule, [None], ask.about, ask.window)
    return {each.id: each.label for each in game.preferences if each.by_bot and each.skips(state, public)}


def _takes_first(game: AnyGame, state: Any, ask: Ask, keys: list[str]) -> bool:
    if ask.secret:  # Only an order that reads no card may answer, or its silence would tell of the hand.
        return ask.passable() and THIS_TURN + ask.rule in keys
    if not keys:
        return len(ask.choices) == 1
    if ask.window and COVERED in keys:
        return False
    if ask.passable() and THIS_TURN + ask.rule in keys:
        return True
    if ask.window and ALWAYS in keys:
        return False
    if len(ask.choices) == 1:
        return True
    if not ask.passable():
        return False
    if ask.window and all(NEVER + card in keys for card in _cards(ask)):
        return True
    return any(each.id in keys and not each.by_bot and each.skips(state, ask) for each in game.preferences)


def standing(game: AnyGame, secrets: bool, keys: list[str]) -> dict[str, str]:
    """The keys that a seat can switch at any time, with their labels."""
    offered = {preference.id: preference.label for preference in game.preferences}
    if game.orders is not None:
        offered[ORDERS] = "Give whole orders, and skip the questions that have an obvious answer"
    if secrets and COVERED not in keys:
        offered[ALWAYS] = "Ask me even when I can only pass, so that pauses give nothing away"
    return offered | {key: _label(key) for key in keys if key.startswith((THIS_TURN, NEVER, BOT))}


def shortcuts(game: AnyGame, state: Any, ask: Ask) -> dict[str, str]:
    """The keys that can be switched on beside this question, with their labels."""
    by_bot = _left_to_bot(game, state, ask) | _stretches(game, state)
    if not ask.passable():
        return by_bot
    keys = [THIS_TURN + ask.rule] + ([NEVER + card for card in _cards(ask)] if ask.window else [])
    passing = [] if ask.secret else [each for each in game.preferences if not each.by_bot]
    own = {each.id: each.label for each in passing if each.skips(state, ask)}
    return own | {key: _label(key) for key in keys} | by_bot


def _stretches(game: AnyGame, state: Any) -> dict[str, str]:
    keyed = [(stretch, stretch.key(state)) for stretch in game.stretches]
    return {f"{BOT}{stretch.id}:{key}": stretch.label for stretch, key in keyed if key is not None}


def _cards(ask: Ask) -> list[str]:
    return list(dict.fromkeys([choice.partition(":")[0] for choice in ask.ids()[1:]]))


def _label(key: str) -> str:
    if key.startswith(BOT):
        return "Let the bot play for me for now"
    if key.startswith(NEVER):
        return f"Never ask about {key.removeprefix(NEVER).replace('-', ' ').title()}"
    return "Don't ask again this turn"
