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
from tablewright.games.trice import GAME, bot
from tablewright.games.trice.adventure.items.armoury import ORDINARY
from tablewright.games.trice.adventure.items.potion import HEALING_POTION
from tablewright.games.trice.combat import kit
from tablewright.games.trice.contents import CATALOGUE
from tablewright.games.trice.rules.questions import LEAVE, Bidding, Question
from tablewright.games.trice.squares.copse.images import TOTEM_GIFT
from tablewright.games.trice.state import FINALE, SIDE_PATH, Phase
from tests.games.trice.helpers.citing import assert_cited, assert_worded
from tests.games.trice.helpers.positions import O, X, party

FILE = Path(__file__).with_name("fingerprints.txt")
VISITS = [(entry, seed) for entry in sorted(CATALOGUE.entries) if entry for seed in range(8 if entry < FINALE else 4)]
FINDS = [gear for gear in CATALOGUE.gear.values() if gear.loot and gear not in ORDINARY]
MOST_STEPS = 160


class Recorder(Table):
    """Plays sensibly, but for one answer in `whim`, which is of a kind picked at random."""

    def __init__(self, trice, seed, whim):
        super().__init__(True)
        self.trice, self.luck, self.whim, self.digest = trice, Luck(seed), whim, sha256()

    def note(self, *facts):
        self.digest.update(repr(facts).encode())

    def hear(self, audience, rule, line, facts):
        assert_cited(rule, line(*facts))
        self.note(rule)

    def die(self, sides, low, left, rule, why, by):
        assert_cited(rule, why)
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
        if self.luck.below(self.whim):
            return bot.suggestion(self.trice, Ask(seat, rule, choices, about))
        kinds = [choice[0] if isinstance(choice, tuple) else choice for choice in choices]
        staying = [kind for kind in dict.fromkeys(kinds) if kind != LEAVE or not self.luck.below(4)]
        kind = self.luck.choice(staying)
        return self.luck.choice([choice for choice, its in zip(choices, kinds, strict=True) if its == kind])


def travellers(entry, seed):
    """A party with a past: its size, standing, wounds and finds all vary."""
    luck, trice = Luck(1000 * entry + seed), party(2 + seed % 2, 1 + seed // 3 % 2, ask_rerolls=seed % 4 == 3)
    trice.square, trice.rx = entry % 10 or 5, luck.below(9) - 4
    if entry >= FINALE:
        trice.marks[trice.square] = (X, O)[seed % 2]
    if entry == FINALE:
        trice.route = SIDE_PATH
    for hero in trice.figures:
        hero.injury, hero.ep = luck.below(3), 60 * luck.below(3)
        for item in (luck.choice(FINDS).make(), luck.choice(ORDINARY).make(), HEALING_POTION.make(2)):
            if item.plus or item.kind != HEALING_POTION.key:
                kit.give(hero, item)
        if seed % 4 == 1:
            kit.take_up(hero, hero.items[-3])
        if seed % 4 == 2:
            hero.effects[TOTEM_GIFT.key] = 1
    return trice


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
