"""Upload saved games with one value changed. Each should be refused within a second, or play on.

    python benchmarks/edited_saves.py [GAME ...] [--edits N] [--seed N]

One that is taken is played on with other luck than its trial had, and its replay is drawn.
"""

import argparse
import json
import sys
import time
import traceback
from pathlib import Path

from tablewright.engine.core.luck import Luck
from tablewright.engine.discovery import game_names
from tablewright.engine.errors import BadRecord
from tablewright.engine.play import history
from tablewright.engine.play.views import game_view, json_view
from tablewright.engine.records.format import MAX_BYTES
from tablewright.server.uploads.gate import UploadGate
from tablewright.server.uploads.trial import TOO_COSTLY

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.stored.edits import edits, play, save_of

SAVES = (4, 12, 25, 40, 70)  # How many answers in.


def play_on(session, seed):
    session.luck = Luck(seed)
    for moment in history.moments(session, None, max(0, session.lines(None) - 2), 2):
        session.game.scene(moment.view)
    for player in ("sensible", "random", "sensible"):
        play(session, 30, seed, player)
        seat = session.ask.seat if session.ask else None
        json_view(session, seat)
        session.game.scene(game_view(session, seat))


def fuzz(gate, game, number, seed):
    refusals, taken, faults = [], [], 0
    for answers in SAVES:
        saved = save_of(game, answers, seed + answers)
        gate.open(json.dumps(saved).encode(), MAX_BYTES)
        for at, (change, content) in enumerate(edits(saved, number // len(SAVES), seed + answers)):
            began = time.perf_counter()
            try:
                session = gate.open(content, MAX_BYTES)
            except BadRecord as refusal:
                refusals.append(time.perf_counter() - began)
                if refusals[-1] > 1 or str(refusal) == TOO_COSTLY:
                    faults += 1
                    print(f"  {change}: refused in {refusals[-1]:.1f} s. {refusal}")
                continue
            taken.append(time.perf_counter() - began)
            try:
                play_on(session, at + 1)
            except Exception as error:
                faults += 1
                print(f"  {change}: {error!r:.80} in {traceback.extract_tb(error.__traceback__)[-1].name}")
    print(
        f"{game}: {len(refusals)} refused, the slowest in {max(refusals, default=0):.2f} s; "
        f"{len(taken)} taken, the slowest in {max(taken, default=0):.2f} s; {faults} faults"
    )
    return not faults


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=game_names())
    parser.add_argument("--edits", type=int, default=2000, help="For each game.")
    parser.add_argument("--seed", type=int, default=0)
    arguments, gate = parser.parse_args(), UploadGate()
    passed = [fuzz(gate, game, arguments.edits, arguments.seed) for game in arguments.games]
    gate.close()
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
