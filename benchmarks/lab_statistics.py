"""How often the lab's intervals hold: `python benchmarks/lab_statistics.py [TRIES]`."""

import sys

from tablewright.engine.core.table import GameOver
from tablewright.engine.play.playout import Playout
from tablewright.games.krull_quest import GAME, rules
from tablewright.games.krull_quest.odds import duel_chance
from tablewright.lab import Bench, Plan, compare, statistics, wording


def duel_is_won(table: Playout, men: int) -> bool:
    table.inputs, table.state.men = 0, men
    try:
        rules.duel(table.state, table)
    except GameOver as over:
        return over.args[0].reason == "duel"
    raise AssertionError("a duel ends the game")


def main(tries: int) -> None:
    for men in (1, 5, 10, 20):
        table = Playout(GAME, GAME.configure(2, {"men": men}), Plan(GAME.name, ["random"] * 2).bots(0), seed=men)
        odds = duel_chance(table.state)
        wins = [sum(duel_is_won(table, men) for _ in range(200)) for _ in range(tries)]
        covered = statistics.share(sum(not statistics.share(each, 200).excludes(odds) for each in wins), tries)
        print(f"Duel with {men} men ({odds:.1%}), 200 a try: covered in {wording.stated(covered)}")
    with Bench(progress=False) as bench:
        plans = (Plan("pig", ["sensible"] * 2, seed) for seed in range(tries))
        found = [compare(plan, 100, bench, variants=[{}]).contrasts[0] for plan in plans]
    for at, difference in enumerate(found[0].differences):
        false = statistics.share(sum(each.differences[at].change.excludes(0) for each in found), tries)
        print(f"Pig against itself, 100 games a side, {difference.name}: differs in {wording.stated(false)}")
    print(f"The verdict is 'differs' in {wording.stated(statistics.share(sum(each.differs for each in found), tries))}")
    with Bench(progress=False) as bench:
        plans = (Plan("pig", ["sensible"] * 2, seed) for seed in range(tries // 5))
        runs = [compare(plan, 30, bench, variants=[{}] * 10).contrasts for plan in plans]
    false = statistics.share(sum(any(each.differs for each in contrasts) for contrasts in runs), len(runs))
    print(f"Ten identical variants, 30 games each: any 'differs' in {wording.stated(false)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
