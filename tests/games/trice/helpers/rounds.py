"""Running a moment of a round, an entry's real set-up, or its outcome."""

from collections.abc import Iterable

from tablewright.games.trice.adventure import steps
from tablewright.games.trice.combat import rounds
from tablewright.games.trice.combat.scores import allowance
from tablewright.games.trice.rules.catalogue import ENTRIES
from tablewright.games.trice.rules.hook_arguments import Moment
from tablewright.games.trice.state import Trice
from tablewright.testing import play
from tablewright.testing.script import Script


def next_round(trice: Trice) -> None:
    """Turn the round over, with no dice and no hooks."""
    trice.fight.round += 1
    for figure in trice.figures:
        figure.last, figure.turn = figure.turn, type(figure.turn)()
        figure.turn.allowance = allowance(trice, figure)


def happen(trice: Trice, moment: Moment, **inputs) -> Script:
    return play(rounds.announce, trice, moment, **inputs)


def arrive(trice: Trice, entry: int, dice: Iterable[int] = (), **inputs) -> Script:
    """Run an entry's set-up. The party is still to be placed: see `form_up`."""
    trice.square = trice.square if entry == 20 else entry % 10
    return play(steps.begin, trice, ENTRIES[entry], dice=dice, **inputs)


def form_up(trice: Trice, answers: Iterable[object] = (), **inputs) -> Script:
    """Place the party in its usual hexes, and hold any parley."""
    return play(steps.place_party, trice, answers=["form-up", *answers], **inputs)


def outcome(trice: Trice, fled: bool = False, **inputs) -> Script:
    """Read the outcome of the present entry."""
    trice.fight.over, trice.fight.fled = True, fled
    return play(ENTRIES[trice.fight.entry].outcome, trice, **inputs)


def told(script: Script) -> str:
    return " ".join(text for _, text in script.told)
