"""How long a player waits at Trice's table: an answer, all that follows it, and the next view drawn for the browser.

    python benchmarks/trice_table.py [GAMES] [ENTRY]

Four sensible heroes play seeded adventures, or skirmishes at one entry. Times are CPU time.
"""

import sys
import time
from collections import defaultdict

from tablewright.bots import seat_bot
from tablewright.engine.core.luck import Luck
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import Setup
from tablewright.engine.play.views import game_view, surroundings
from tablewright.games.trice import GAME
from tablewright.render.html import scene_layers

MOST_ANSWERS = 3000


def answer_and_draw(session: Session, choice: str) -> float:
    start = time.process_time()
    session.answer(choice)
    view = game_view(session, 0)
    surroundings(session, view)
    scene_layers(GAME.scene(view), set(view.ask.ids()) if view.ask else ())
    return 1000 * (time.process_time() - start)


def report(name: str, times: list[float]) -> None:
    ranked = sorted(times)
    median, slow = ranked[len(ranked) // 2], ranked[int(0.99 * len(ranked))]
    print(f"{name:<24}{len(ranked):>8}{median:>9.0f}{slow:>9.0f}{ranked[-1]:>9.0f}")


def main(games: int = 10, entry: int = 0) -> None:
    options = {"skirmish": str(entry)} if entry else {}
    by_crowd: dict[int, list[float]] = defaultdict(list)
    for seed in range(games):
        session, bot = Session(Setup(GAME, ["human"], options), Luck(seed)), seat_bot("sensible", 0, seed)
        session.run()
        for _ in range(MOST_ANSWERS):
            if session.ask is None:
                break
            crowd = sum(figure.active() for figure in session.state.figures)
            by_crowd[crowd].append(answer_and_draw(session, bot.answer(GAME, session.state, session.ask)))
    print(f"{'Figures on the map':<24}{'Answers':>8}{'Median':>9}{'99th':>9}{'Worst':>9}  (ms)")
    for crowd in sorted(by_crowd):
        report(str(crowd), by_crowd[crowd])
    report("Any number", [each for times in by_crowd.values() for each in times])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
