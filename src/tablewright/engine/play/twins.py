"""A twin for any seat at any stop, where `Session.resampled` makes one only for the seat that is asked."""

from contextlib import suppress

from tablewright.engine.core.luck import Luck
from tablewright.engine.core.table import GameOver
from tablewright.engine.play.replay import Paused, UnheardTable, redeal_input
from tablewright.engine.play.session import Session


def twin_for(real: Session, seat: int, luck: Luck) -> Session | None:
    """This stop with an empty log, and with the cards and picks that a seat has not seen made afresh.

    None if the new deal would not have stopped here: it may leave another seat with nothing to choose.
    """
    twin = real.fork()
    inputs, step = twin.journal.inputs, twin.step
    if twin.has_cards():
        inputs.append(redeal_input(seat, luck.word(), _last_stage(twin)))
    given = len(inputs)
    twin.picks, twin.numbered_at, twin.result = {}, given, None
    twin.run()
    if twin.step is not step or len(inputs) != given or twin.events:
        return None
    if real.together and twin.together and real.ask is not None:
        for ask in twin.together:
            # A later seat's pick may be in only because it was forced, and under this deal it may not be.
            if ask.seat in real.picks and (ask.seat == seat or ask.seat < real.ask.seat):
                twin.picks[ask.seat] = real.picks[seat] if ask.seat == seat else luck.choice(ask.ids())
        twin.ask = twin.ask_of(real.ask.seat)
    return twin


def _last_stage(session: Session) -> int:
    """The rules may have read a hand to make the open question, so a redeal must come before they do."""
    game, step = session.game, session.step
    table = UnheardTable(game.copy(step.state), session.step_inputs, 0)
    table.next_stage()
    with suppress(Paused, GameOver):
        (game.setup if step.is_setup else game.step)(table.state, table)
    return table.stage
