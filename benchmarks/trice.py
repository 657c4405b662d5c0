"""How Trice's adventures end, what they never reach, and how long a player waits in its biggest fight.

python benchmarks/trice.py endings [ADVENTURES]    For each party size and bot, with the invariants checked.
python benchmarks/trice.py waits [FIGHTS]          An answer and the next view, in CPU time.
"""

import sys
from collections import Counter

from trice_table import answer_and_draw, report

from tablewright.bots import seat_bot
from tablewright.engine.luck import Luck
from tablewright.engine.playout import Playout
from tablewright.engine.rulebook import rules
from tablewright.engine.seating import Seating
from tablewright.engine.sitting import Sitting
from tablewright.engine.table import GameOver
from tablewright.games.trice import GAME
from tablewright.games.trice.content import CREATURES, ENTRIES
from tablewright.games.trice.frame.party import ADVENTURER

MOST_STEPS = 50_000
COLUMNS = ("driven-off", "overrun", "side-path", "abandoned", "left", "defeat", "unfinished")
CANDIDATE_SEEDS = 60


def adventure(player: str, heroes: int, seed: int, met: set[object]) -> str:
    """The route to Silenus, or else the ending. Adds the rules told, entries reached and creatures seen to `met`."""
    options = GAME.configure(1, {"heroes": heroes})
    table = Playout(GAME, options, [seat_bot(player, 0, seed)], seed, lambda rule, kind, facts: met.add(rule))
    trice, ending = table.state, "unfinished"
    try:
        GAME.setup(trice, table)
        for _ in range(MOST_STEPS):
            GAME.step(trice, table)
            GAME.check(trice)
    except GameOver as over:
        ending = trice.route if over.args[0].reason == "silenus" else over.args[0].reason
    except Exception as error:
        error.add_note(f"{player}, {heroes} heroes, seed {seed}")
        raise
    met.update(trice.trail, trice.seen)
    return ending


def endings(adventures: int = 25) -> None:
    met: set[object] = set()
    print("| Bot | Heroes | " + " | ".join(COLUMNS) + " |")
    for player in ("sensible", "random"):
        for heroes in range(1, 5):
            ends = Counter(adventure(player, heroes, 10_000 * heroes + seed, met) for seed in range(adventures))
            shares = " | ".join(f"{ends[column] / adventures:.0%}" for column in COLUMNS)
            print(f"| {player} | {heroes} | {shares} |", flush=True)
    creatures = [key for key, each in CREATURES.items() if not each.thing and each is not ADVENTURER]
    print("Entries never reached:", *[number for number in sorted(ENTRIES) if number and number not in met])
    print("Creatures never seen:", *[key for key in creatures if key not in met])
    print(
        "Entry rules with no log line:",
        *[rule for rule in rules(GAME) if rule[1].isdigit() and rule[0] == "T" and rule not in met],
    )


def _skirmish(entry: int, seed: int) -> Sitting:
    sitting = Sitting(Seating(GAME, ["human"], {"skirmish": str(entry)}), Luck(seed))
    sitting.run()
    return sitting


def waits(fights: int = 4) -> None:
    """Four heroes fight each first visit, with the seeds that crowd it most."""
    print(f"{'Entry (most figures)':<24}{'Answers':>8}{'Median':>9}{'99th':>9}{'Worst':>9}  (ms)")
    everything = []
    for entry in [number for number in sorted(ENTRIES) if 1 <= number <= 9]:
        crowds = {seed: len(_skirmish(entry, seed).state.figures) for seed in range(CANDIDATE_SEEDS)}
        times = []
        for seed in sorted(crowds, key=lambda seed: -crowds[seed])[:fights]:
            sitting, bot = _skirmish(entry, seed), seat_bot("sensible", 0, seed)
            while sitting.ask is not None:
                times.append(answer_and_draw(sitting, bot.answer(GAME, sitting.state, sitting.ask)))
        report(f"{entry} ({max(crowds.values())})", times)
        everything += times
    report("All", everything)


if __name__ == "__main__":
    {"endings": endings, "waits": waits}[sys.argv[1]](*map(int, sys.argv[2:]))
