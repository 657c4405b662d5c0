"""Seeded visits to every entry, each boiled down to a line of `fingerprints.txt`, so that no change in play is silent.

A fingerprint covers every rule cited, die rolled and choice offered, and the state after each step, but no words. These
tests know nothing of what is right: they only notice change. TABLEWRIGHT_REWRITE=1 writes the lines afresh.
"""

import os
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import pytest

from tablewright.engine import Ask, Table
from tablewright.engine.core.choices import choice_id
from tablewright.engine.core.luck import Luck
from tablewright.engine.core.table import GameOver
from tablewright.games.trice import GAME
from tablewright.games.trice.contents import CATALOGUE
from tablewright.games.trice.rules.questions import Bidding, Question
from tablewright.games.trice.state import FINALE, Phase
from tests.games.trice.helpers.citing import assert_cited, assert_explained, assert_worded
from tests.games.trice.helpers.visits import travellers, whimsical

FILE = Path(__file__).with_name("fingerprints.txt")
VISITS = [(entry, seed) for entry in sorted(CATALOGUE.entries) if entry for seed in range(8 if entry < FINALE else 4)]
MOST_STEPS = 160


class Recorder(Table):
    """Digests all that passes between the rules and the table."""

    def __init__(self, trice, seed, whim):
        super().__init__(True)
        self.trice, self.luck, self.whim, self.digest = trice, Luck(seed), whim, sha256()

    def note(self, *facts):
        self.digest.update(repr(facts).encode())

    def hear(self, audience, rule, line, facts):
        assert_cited(rule, line(*facts))
        self.note(rule)

    def die(self, sides, low, left, rule, why, by):
        assert_explained(rule, why)
        self.note(rule, sides, low)
        return low + self.luck.below(sides)

    def select(self, things, rule):
        assert_cited(rule)
        self.note(rule, list(things))
        return self.luck.choice(things)

    def prospects(self, figure, plan):
        """What a player is told to expect of a plan."""
        deed = CATALOGUE.deeds[plan.deed]
        attack, chance = deed.attack(self.trice, figure, plan), deed.chance(self.trice, figure, plan, plan.low)
        caveats = [] if attack is None else attack.caveats
        assert_cited(deed.rule, deed.label(self.trice, figure, plan), *caveats)
        return f"{chance or 0:.3f}", len(caveats), attack and (attack.score(), attack.harmless)

    def answer(self, seat, rule, choices, about, window):
        assert_worded(rule, about)
        facts = ([offer[4:7] for offer in about.offers], about.suggested) if isinstance(about, Question) else about
        self.note(seat, rule, [choice_id(choice) for choice in choices], facts)
        if isinstance(about, Bidding):
            self.note([self.prospects(self.trice.figures[about.figure], plan) for plan in about.plans])
        return whimsical(self.trice, Ask(seat, rule, choices, about), self.luck, self.whim)


def in_order(terrain):
    return {key: sorted(places) for key, places in terrain.items()}


def fingerprint(entry, seed):
    """Two visits in a row, so that the second meets what the first has left."""
    trice = travellers(entry, seed)
    table, ending = Recorder(trice, seed + 100 * entry, (40, 4, 3, 8)[seed % 4]), "goes on"
    try:
        for _ in range(MOST_STEPS):
            if trice.phase is Phase.ARRIVAL:
                if len(trice.trail) == 2:
                    break
                trice.square, trice.next_entry = entry % 10 or 5, entry
            GAME.step(trice, table)
            GAME.check(trice)
            table.note(replace(trice, page=[], fight=replace(trice.fight, terrain=in_order(trice.fight.terrain))))
    except GameOver as over:
        ending = over.args[0].reason
        table.note(list(over.args[0].winners), dict(over.args[0].details))
    return f"{ending} at turn {trice.turn}, reaction {trice.rx}, {table.digest.hexdigest()[:10]}"


@pytest.mark.parametrize(("entry", "seed"), VISITS)
def test_a_seeded_visit_plays_as_it_did(entry, seed):
    name, found = f"Entry {entry:02}, seed {seed}", fingerprint(entry, seed)
    kept = dict(line.split(": ") for line in FILE.read_text(encoding="utf-8").splitlines())
    if os.environ.get("TABLEWRIGHT_REWRITE") == "1":
        kept[name] = found
        FILE.write_text("".join(f"{key}: {kept[key]}\n" for key in sorted(kept)), encoding="utf-8", newline="\n")
    assert found == kept[name], "Play has changed. If that is meant, run again with TABLEWRIGHT_REWRITE=1 set."
