"""What a stored game can hold."""

from tablewright.engine import Ranges
from tablewright.games.troll_trouble import options
from tablewright.games.troll_trouble.components.board import AWAY, PLACES
from tablewright.games.troll_trouble.components.cards import DECK, FULL, MONSTERS, SKILLS, Card, Supply
from tablewright.games.troll_trouble.state import NOBODY


def ranges(seats: int) -> Ranges:
    anyone, anywhere, one_each = range(NOBODY, seats), {*PLACES, AWAY}, range(seats, seats + 1)
    return {
        "int": range(-100, 100),
        "len": range(200),
        "Terms.skill_base": options.SKILL_BASE,
        "Terms.gate_target": options.GATE_TARGET,
        "Terms.exact_entry": options.EXACT_ENTRY,
        "Terms.larder": options.LARDER,
        "Terms.tiring_trolls": options.TIRING_TROLLS,
        "Terms.round_limit": options.ROUND_LIMIT,
        "Terms.solo_lives": options.SOLO_LIVES,
        "Terms.stride": options.STRIDE,
        "Terms.getaway": options.GETAWAY,
        "Terms.exhausted_trolls": options.EXHAUSTED_TROLLS,
        "Terms.head_start": options.HEAD_START,
        "Elf.at": anywhere,
        "Elf.germs": range(DECK.count(Card.GERM) + 1),
        "Elf.supplies": range(FULL + 1),
        "keys(Elf.supplies)": tuple(Supply),
        "keys(Elf.skills)": SKILLS,
        "len(Mine.elves)": one_each,
        "keys(Mine.monsters)": MONSTERS,
        "Mine.monsters": anywhere,
        "Mine.lives": range(options.SOLO_LIVES.high + 1),
        "Mine.turn": range((options.ROUND_LIMIT.high + 1) * seats + 1),
        "Mine.active": range(seats),
        "Mine.hen": anywhere,
        "Mine.carrier": anyone,
        "Mine.target": anyone,
        "Link.seat": anyone,
        "len(Trouble.hands)": one_each,
    }
