"""No seat, spectator or bot may learn what the rules hide from it."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tablewright.bots import bot
from tablewright.engine.core.data import for_json, piles_in
from tablewright.engine.core.redealing import redeal
from tablewright.engine.play.journal import Input, StepStart
from tablewright.engine.play.session import Session
from tablewright.engine.play.views import game_view, json_view
from tablewright.testing.game_under_test import GameUnderTest, whom
from tablewright.testing.worlds import STEP_ENDS, Kind, World, alike, leak

_TWINS = 3
_PLAY_ON = 10  # Questions for which a pair of twins is compared.
_ADVICE = "Keep secrets in piles and hands, and bring them out through the table: `reveal`, `show` or `announce`"
_ASKING_ADVICE = "Ask in a window, whether or not the card is held, or with `secret=True` if the seat must choose"


def check_twins(subject: GameUnderTest, session: Session) -> None:
    """The asked seat, and its bot, cannot tell the match from a resampled one."""
    assert session.ask is not None
    seat = session.ask.seat
    view = json_view(session, seat)
    for _ in range(_TWINS if session.has_secrets() else 1):
        with subject.checking("resampling"):
            twin = session.resampled(subject.luck.word())
            seen = json_view(twin, seat)
        subject.same("resampling", view, seen, f"Seat {seat} can tell a twin by its view")
        subject.same("resampling", json.dumps(view), json.dumps(seen), "A twin's view is in another order")
        _check_bot(subject, session, twin)


def check_hidden(subject: GameUnderTest, session: Session) -> None:
    """Nobody's view or scene changes when what they have not seen is dealt afresh."""
    game = subject.game
    for viewer in subject.viewers:
        with subject.checking("views"):
            state = game.copy(session.state)
            redeal(piles_in(state), viewer, subject.luck)
            view = game_view(session, viewer)
            other = replace(view, state=game.view(state, viewer))
            subject.same("views", for_json(view.state), for_json(other.state), f"{whom(viewer)} sees a secret")
            subject.same("views", game.scene(view), game.scene(other), f"The scene of {whom(viewer)} shows a secret")


def check_pairs(subject: GameUnderTest, session: Session) -> None:
    """Reach the open question from another deal. If its seat cannot tell, the twins of both must play alike."""
    assert session.ask is not None
    seat, step = session.ask.seat, session.step
    with subject.checking("locals"):
        real = World(subject, step.state, seat, session.step_inputs, stop=True).play(step)
        first = Session.at_step(subject.setup, real.start, step, real.inputs).facing(seat)
        for attempt in range(_TWINS):
            other = real.another(step, close=attempt > 0)
            if alike(real, other):
                second = Session.at_step(subject.setup, other.start, step, other.inputs).facing(seat)
                subject.same("views", json_view(first, seat), json_view(second, seat), f"Seat {seat} sees a secret")
                _check_bot(subject, first, second)
                _play_alike(subject, first, second)


def check_step(subject: GameUnderTest, step: StepStart, lead: Sequence[Input] = ()) -> None:
    """Play a whole step, beginning with these inputs, and see whether anyone could notice a secret in it."""
    for viewer in (None, subject.luck.below(subject.seats)):
        with subject.checking("rules"):
            real = World(subject, step.state, viewer, lead, stop=False).play(step)
            others = [real.another(step, close=attempt > 0) for attempt in range(_TWINS)]
        for other in others:
            if sights := leak(real, other):
                asked = any(sight.kind is Kind.ASKED for sight in sights)
                problem = f"In turn {step.turn}, {whom(viewer)} can tell two deals apart: {sights[0]}, or {sights[1]}."
                advice = _ASKING_ADVICE if asked else _ADVICE
                raise subject.failure("windows" if asked else "log", f"{problem} {advice}.")
            if alike(real, other) and real.sights[-1] == STEP_ENDS:
                with subject.checking("views"):
                    views = [for_json(subject.game.view(world.state, viewer)) for world in (real, other)]
                subject.same("views", views[0], views[1], f"In turn {step.turn}, {whom(viewer)} comes to see a secret")


def _check_bot(subject: GameUnderTest, first: Session, second: Session) -> None:
    if subject.game.sensible is None:
        return
    seed, chosen = subject.luck.word(), []
    for session in (first, second):
        assert session.ask is not None
        before = subject.encoded(session.state)
        with subject.checking("bots"):
            chosen.append(bot("sensible", seed).answer(subject.game, session.state, session.ask))
        subject.same("bots", before, subject.encoded(session.state), "The sensible bot changes the state")
    subject.same("bots", chosen[0], chosen[1], "The sensible bot's choice depends on what its seat has not seen")


def _play_alike(subject: GameUnderTest, first: Session, second: Session) -> None:
    seed = subject.luck.word()
    first, second = first.resampled(seed), second.resampled(seed)
    problem = f"A twin depends on the real secrets. {_ADVICE}"
    subject.same("resampling", _position(subject, first), _position(subject, second), problem)
    step = first.step
    for _ in range(_PLAY_ON):
        if first.ask is None or first.step is not step:
            break
        choice = subject.luck.choice(first.ask.ids())
        first.answer(choice)
        second.answer(choice)
        problem = "Twins that start the same play on differently. Read a secret only after the last question before it"
        subject.same("locals", _position(subject, first), _position(subject, second), problem)


def _position(subject: GameUnderTest, session: Session) -> dict[str, Any]:
    ask = session.ask
    return {
        "question": ask and (ask.seat, ask.rule, ask.ids(), for_json(ask.about)),
        "state": subject.encoded(session.state),
        "log": [event.text for event in session.events],
        "result": session.result,
    }
