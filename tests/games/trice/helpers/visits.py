"""Seeded visits to an entry, by a varied party that mostly plays sensibly."""

from tablewright.engine.core.luck import Luck
from tablewright.games.trice import bot
from tablewright.games.trice.adventure.items.armoury import ORDINARY
from tablewright.games.trice.adventure.items.potion import HEALING_POTION
from tablewright.games.trice.combat import kit
from tablewright.games.trice.contents import CATALOGUE
from tablewright.games.trice.rules.questions import LEAVE
from tablewright.games.trice.squares.copse.images import TOTEM_GIFT
from tablewright.games.trice.state import FINALE, SIDE_PATH
from tests.games.trice.helpers.positions import O, X, party

FINDS = [gear for gear in CATALOGUE.gear.values() if gear.loot and gear not in ORDINARY]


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


def whimsical(trice, ask, luck, whim):
    """The suggestion, but for one answer in `whim`, which is of a kind picked at random."""
    if luck.below(whim):
        return bot.suggestion(trice, ask)
    kinds = [choice[0] if isinstance(choice, tuple) else choice for choice in ask.choices]
    kind = luck.choice([kind for kind in dict.fromkeys(kinds) if kind != LEAVE or not luck.below(4)])
    return luck.choice([choice for choice, its in zip(ask.choices, kinds, strict=True) if its == kind])
