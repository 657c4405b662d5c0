"""How Trice's adventures end, what they never reach, and how long a player waits in its biggest fight.

python benchmarks/trice.py endings [ADVENTURES [WORKERS]]    For each of the parties, with the invariants checked.
python benchmarks/trice.py waits [FIGHTS]                    An answer and the next view, in CPU time.
"""

import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from trice_pacifists import dealer, runner
from trice_table import answer_and_draw, report

from tablewright.bots import seat_bot
from tablewright.engine import Ask, Table
from tablewright.engine.core.luck import Luck
from tablewright.engine.core.table import GameOver
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import Setup
from tablewright.engine.rulebook import rules
from tablewright.games import trice as game
from tablewright.games.trice import GAME, story
from tablewright.games.trice.adventure.party import ADVENTURER
from tablewright.games.trice.rules.catalogue import CREATURES, ENTRIES
from tablewright.games.trice.state import Mark

MOST_ENCOUNTERS = 50  # A party may wander for ever (TR16).
COLUMNS = ("driven-off", "overrun", "side-path", "abandoned", "left", "defeat", "wandering", "crashed")
FIRST_SEED = 500_000  # The tactics and the evaluation are tuned on seeds far below this.
CANDIDATE_SEEDS = 60
RARE = 10
PARTIES = (("sensible", 4), ("sensible", 3), ("sensible", 2), ("sensible", 1), ("runner", 4), ("dealer", 4))
PLAYERS = {"sensible": GAME.sensible, "runner": runner, "dealer": dealer}


class Witness(Table):
    """Plays as a playout does, but writes every log line, and notes each rule that tells, asks or rolls."""

    def __init__(self, player: str, heroes: int, seed: int) -> None:
        super().__init__(True)
        self.state = GAME.start(1, GAME.configure(1, {"heroes": heroes}))
        self.player, self.whim, self.luck = PLAYERS[player], Luck(seed + 1_000_000), Luck(seed)
        self.rules: set[str] = set()

    def hear(self, audience, rule, line, facts):
        self.rules.add(rule)
        line(*facts)
        if line is story.attacks and self.player is not GAME.sensible:
            assert not facts[0].attacker.hero, "A party that never attacks has attacked."

    def answer(self, seat, rule, choices, about, window):
        self.rules.add(rule)
        return self.player(self.state, Ask(seat, rule, choices, about), self.whim)

    def die(self, sides, low, left, rule, why, by):
        self.rules.add(rule)
        return low + self.luck.below(sides)

    def select(self, things, rule):
        self.rules.add(rule)
        return self.luck.choice(things)


def adventure(player: str, heroes: int, seed: int, met: Counter[object]) -> str:
    """The route to Silenus, or else the ending. Counts the rules, entries and creatures that it met."""
    table = Witness(player, heroes, seed)
    trice, ending = table.state, "wandering"
    try:
        GAME.setup(trice, table)
        while len(trice.trail) <= MOST_ENCOUNTERS:
            GAME.step(trice, table)
            GAME.check(trice)
    except GameOver as over:
        ending = trice.route if over.args[0].reason == "silenus" else over.args[0].reason
    except Exception:
        ending = "crashed"
        print(f"Crashed: {player}, {heroes} heroes, seed {seed}", traceback.format_exc(-4), file=sys.stderr)
    met.update({*table.rules, *trice.trail, *trice.seen})
    met.update(f"O in {square}" for square, mark in trice.marks.items() if mark is Mark.FAIRIES)
    return ending


def row(player: str, heroes: int, adventures: int) -> tuple[str, Counter[object]]:
    met: Counter[object] = Counter()
    ends = Counter(adventure(player, heroes, FIRST_SEED + 10_000 * heroes + seed, met) for seed in range(adventures))
    shares = " | ".join(f"{ends[column] / adventures:.1%}" for column in COLUMNS)
    squares = " ".join(str(met[f"O in {square}"]) for square in range(1, 10))
    return f"| {player} | {heroes} | {shares} | {squares} |", met


def endings(adventures: int = 250, workers: int = 1) -> None:
    met: Counter[object] = Counter()
    print("| Bot | Heroes | " + " | ".join(COLUMNS) + " | Os at the end, by square |")
    with ProcessPoolExecutor(workers) as pool:
        for job in [pool.submit(row, player, heroes, adventures) for player, heroes in PARTIES]:
            line, seen = job.result()
            met.update(seen)
            print(line, flush=True)
    creatures = [key for key, each in CREATURES.items() if not each.thing and each is not ADVENTURER]
    source = "".join(path.read_text(encoding="utf-8") for path in Path(game.__file__).parent.rglob("*.py"))
    voiced = [rule for rule in rules(GAME) if f'"{rule}"' in source]
    print(f"{len(voiced)} of {len(rules(GAME))} rules tell, ask or roll under their own id. The rarest, in adventures:")
    for kind, things in (("Entries", [n for n in ENTRIES if n]), ("Creatures", creatures), ("Rules", voiced)):
        rare = [each for each in sorted(things, key=met.__getitem__) if met[each] < RARE]
        print(f"{kind}:", ", ".join(f"{each} ({met[each]})" for each in rare))


def _skirmish(entry: int, seed: int) -> Session:
    session = Session(Setup(GAME, ["human"], {"skirmish": str(entry)}), Luck(seed))
    session.run()
    return session


def waits(fights: int = 4) -> None:
    """Four heroes fight each first visit, with the seeds that crowd it most."""
    print(f"{'Entry (most figures)':<24}{'Answers':>8}{'Median':>9}{'99th':>9}{'Worst':>9}  (ms)")
    everything = []
    for entry in [number for number in sorted(ENTRIES) if 1 <= number <= 9]:
        crowds = {seed: len(_skirmish(entry, seed).state.figures) for seed in range(CANDIDATE_SEEDS)}
        times = []
        for seed in sorted(crowds, key=lambda seed: -crowds[seed])[:fights]:
            session, bot = _skirmish(entry, seed), seat_bot("sensible", 0, seed)
            while session.ask is not None:
                times.append(answer_and_draw(session, bot.answer(GAME, session.state, session.ask)))
        report(f"{entry} ({max(crowds.values())})", times)
        everything += times
    report("All", everything)


if __name__ == "__main__":
    {"endings": endings, "waits": waits}[sys.argv[1]](*map(int, sys.argv[2:]))
