"""No seat, spectator or bot may learn what the rules hide from it."""

import json
from dataclasses import replace
from typing import Any

from tablewright.bots import bot
from tablewright.engine.core.data import for_json, piles_in
from tablewright.engine.core.luck import Luck
from tablewright.engine.core.piles import redeal
from tablewright.engine.play.journal import Journal, Mark
from tablewright.engine.play.session import Sitting
from tablewright.engine.play.views import game_view, json_view
from tablewright.testing.game_under_test import Trial, whom
from tablewright.testing.worlds import STEP_ENDS, Kind, World, alike, leak

_TWINS = 3
_PLAY_ON = 10  # Questions for which a pair of twins is compared.
_ADVICE = "Keep secrets in piles and hands, and bring them out through the table"


def check_twins(trial: Trial, sitting: Sitting) -> None:
    """The asked seat, and its bot, cannot tell the match from a resampled one."""
    assert sitting.ask is not None
    seat = sitting.ask.seat
    view = json_view(sitting, seat)
    for _ in range(_TWINS if sitting.has_secrets() else 1):
        with trial.checking("resampling"):
            twin = sitting.resampled(trial.luck.word())
            seen = json_view(twin, seat)
        trial.same("resampling", view, seen, f"Seat {seat} can tell a twin by its view")
        trial.same("resampling", json.dumps(view), json.dumps(seen), "A twin's view is in another order")
        _check_bot(trial, sitting, twin)


def check_hidden(trial: Trial, sitting: Sitting) -> None:
    """Nobody's view or scene changes when what they have not seen is dealt afresh."""
    game = trial.game
    for viewer in trial.viewers:
        with trial.checking("views"):
            state = game.copy(sitting.state)
            redeal(piles_in(state), viewer, trial.luck)
            view = game_view(sitting, viewer)
            other = replace(view, state=game.view(state, viewer))
            trial.same("views", for_json(view.state), for_json(other.state), f"{whom(viewer)} sees a secret")
            trial.same("views", game.scene(view), game.scene(other), f"The scene of {whom(viewer)} shows a secret")


def check_pairs(trial: Trial, sitting: Sitting) -> None:
    """Reach the open question from another deal. If its seat cannot tell, the twins of both must play alike."""
    assert sitting.ask is not None
    seat, mark = sitting.ask.seat, sitting.journal.steps[-1]
    with trial.checking("locals"):
        real = World(trial, mark.state, seat, sitting.journal.inputs[mark.inputs :], stop=True).play(mark)
        first = _sitting_in(trial, real, mark)
        for attempt in range(_TWINS):
            other = real.another(mark, close=attempt > 0)
            if alike(real, other):
                second = _sitting_in(trial, other, mark)
                trial.same("views", json_view(first, seat), json_view(second, seat), f"Seat {seat} sees a secret")
                _check_bot(trial, first, second)
                _play_alike(trial, first, second)


def check_step(trial: Trial, mark: Mark, journal: Journal | None = None) -> None:
    """Play a whole step, beginning as the journal does, and see whether anyone could notice a secret in it."""
    lead = journal.inputs[mark.inputs :] if journal else []
    for viewer in (None, trial.luck.below(trial.seats)):
        with trial.checking("rules"):
            real = World(trial, mark.state, viewer, lead, stop=False).play(mark)
            others = [real.another(mark, close=attempt > 0) for attempt in range(_TWINS)]
        for other in others:
            if sights := leak(real, other):
                asked = any(sight.kind is Kind.ASKED for sight in sights)
                problem = f"In turn {mark.turn}, {whom(viewer)} can tell two deals apart: {sights[0]}, or {sights[1]}."
                advice = "Ask in a window, whether or not the card is held" if asked else _ADVICE
                raise trial.failure("windows" if asked else "log", f"{problem} {advice}.")
            if alike(real, other) and real.sights[-1] == STEP_ENDS:
                with trial.checking("views"):
                    views = [for_json(trial.game.view(world.state, viewer)) for world in (real, other)]
                trial.same("views", views[0], views[1], f"In turn {mark.turn}, {whom(viewer)} comes to see a secret")


def _check_bot(trial: Trial, first: Sitting, second: Sitting) -> None:
    if trial.game.sensible is None:
        return
    seed, chosen = trial.luck.word(), []
    for sitting in (first, second):
        assert sitting.ask is not None
        before = trial.encoded(sitting.state)
        with trial.checking("bots"):
            chosen.append(bot("sensible", seed).answer(trial.game, sitting.state, sitting.ask))
        trial.same("bots", before, trial.encoded(sitting.state), "The sensible bot changes the state")
    trial.same("bots", chosen[0], chosen[1], "The sensible bot's choice depends on what its seat has not seen")


def _sitting_in(trial: Trial, world: World, mark: Mark) -> Sitting:
    journal = Journal(Mark(world.start, mark.turn, 0, 0, mark.setup), trial.seats)
    journal.inputs = list(world.inputs)
    sitting = Sitting(trial.seating, Luck(0), journal)
    sitting.run()
    return sitting


def _play_alike(trial: Trial, first: Sitting, second: Sitting) -> None:
    seed = trial.luck.word()
    first, second = first.resampled(seed), second.resampled(seed)
    problem = f"A twin depends on the real secrets. {_ADVICE}"
    trial.same("resampling", _position(trial, first), _position(trial, second), problem)
    step = first.journal.steps[-1]
    for _ in range(_PLAY_ON):
        if first.ask is None or first.journal.steps[-1] is not step:
            break
        choice = trial.luck.choice(first.ask.ids())
        first.answer(choice)
        second.answer(choice)
        problem = "Twins that start the same play on differently. Read a secret only after the last question before it"
        trial.same("locals", _position(trial, first), _position(trial, second), problem)


def _position(trial: Trial, sitting: Sitting) -> dict[str, Any]:
    ask = sitting.ask
    return {
        "question": ask and (ask.seat, ask.rule, ask.ids(), for_json(ask.about)),
        "state": trial.encoded(sitting.state),
        "log": [event.text for event in sitting.journal.events],
        "result": sitting.result,
    }
