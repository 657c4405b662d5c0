"""Set-up and the turn. A step is one elf's turn; Thumps, running and combat have modules of their own."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.troll_trouble import story
from tablewright.games.troll_trouble.components.board import LAIR
from tablewright.games.troll_trouble.components.cards import FULL, MONSTERS, REFILL, REFILLS, SKILLS, Card, Supply
from tablewright.games.troll_trouble.rules.combat import combat_step
from tablewright.games.troll_trouble.rules.plays import (
    discard,
    first_to_play,
    offer,
    offer_refill,
    pay_for,
    random_place,
    refill,
    roll_skill,
    skill_of,
    skill_plays,
    three_dice,
    window,
)
from tablewright.games.troll_trouble.rules.running import move, run_step
from tablewright.games.troll_trouble.rules.thumping import thump_step
from tablewright.games.troll_trouble.state import NOBODY, Trouble

OPENING_HAND: Final = 4
SKILL_POINTS: Final = 8
CURE_NEEDS: Final = 6
TIRING: Final[tuple[Card, ...]] = (Card.THUMP, Card.FUMBLE)


def setup(game: Trouble, table: Table) -> None:
    """TT6 and TT7."""
    mine = game.mine
    deal(game, table)
    for seat, elf in enumerate(mine.elves):
        for die in table.rolls(SKILL_POINTS, 6, "TT7", "skill points", by=seat):
            elf.skills[SKILLS[die - 1]] += 1
        table.tell("TT7", story.skills_rolled, seat, elf.skills)
    for kind, number in MONSTERS.items():
        mine.monsters[kind] = [random_place(table) for _ in range(number)]
        table.tell("TT6", story.monsters_placed, kind, mine.monsters[kind])
    mine.turn = 1


def deal(game: Trouble, table: Table) -> None:
    """TT8 and TT57. Holding cards out of the deal comes to the same as replacing them and shuffling them back."""
    held_out = [card for card in game.deck.cards if card in game.hands[0].never]
    for card in held_out:
        game.deck.take_openly(card)
    for hand in game.hands:
        for _ in range(OPENING_HAND):
            table.deal(game.deck, hand, "TT6")
    for card in held_out:
        game.deck.add(card)


def turn(game: Trouble, table: Table) -> None:
    """TT15. TT17: a monster card leaves only the last step."""
    had_hen = game.mine.carrier == game.mine.active
    monster = draw_step(game, table)
    if monster is not None:
        monster_step(game, table, monster)
    else:
        germ_step(game, table)
        supply_step(game, table)
        thump_step(game, table)
        run_step(game, table)
        combat_step(game, table)
        hen_step(game, table)
    take_loose_hen(game, table)
    if game.mine.terms.getaway and not had_hen:
        getaway(game, table)
    discard_step(game, table)
    next_turn(game, table)


def draw_step(game: Trouble, table: Table) -> Card | None:
    """TT10, TT16 and TT56. Gives the card if it is a monster."""
    mine, seat = game.mine, game.mine.active
    hand = game.hands[seat]
    if not game.deck.cards and mine.discards:
        reshuffle(game, table)
    if not game.deck.cards:
        table.tell("TT10", story.draws_nothing, seat)
        return None
    card = table.deal(game.deck, hand, "TT15")
    if card in MONSTERS:
        discard(game, table, seat, card)
        return card
    if card in hand.never:
        table.reveal(hand, card)
        mine.aside.append(card)
        table.tell("TT56", story.draws_peril, seat, card)
    elif mine.is_solo():
        table.whisper([seat], "TT15", story.drew, card)
    else:
        table.tell("TT15", story.draws, seat)
        table.whisper([seat], "TT15", story.drew, card)
    return None


def reshuffle(game: Trouble, table: Table) -> None:
    """TT10, TT11 and TT66."""
    mine = game.mine
    if mine.terms.tiring_trolls and mine.stolen and not mine.is_solo():
        tired = [card for kind in TIRING for card in mine.discards if card is kind]
        if not mine.terms.exhausted_trolls:
            tired = tired[:1]
        for card in tired:
            mine.discards.remove(card)
            mine.retired.append(card)
        if tired:
            table.tell("TT11", story.trolls_tire, *tired)
    for card in mine.discards:
        game.deck.add(card)
    mine.discards = []
    table.tell("TT10", story.reshuffled, len(game.deck))


def monster_step(game: Trouble, table: Table, kind: Card) -> None:
    """TT16. Creatures of a kind are alike, so one is chosen by where it is."""
    seat, places = game.mine.active, game.mine.monsters[kind]
    there = random_place(table)
    table.tell("TT16", story.draws_monster, seat, kind, there)
    here = table.ask(seat, "TT16", list(dict.fromkeys(places)), about=(kind, there))
    places[places.index(here)] = there
    table.tell("TT16", story.monster_moves, seat, kind, here, there)


def germ_step(game: Trouble, table: Table) -> None:
    """TT20 and TT57."""
    mine, seat = game.mine, game.mine.active
    elf = mine.elves[seat]
    if Card.GERM in mine.aside:
        mine.aside.remove(Card.GERM)
        elf.germs += 1
        table.tell("TT57", story.infected, NOBODY, seat)
    if not mine.is_solo():
        spread_germs(game, table)
    if elf.germs:
        total = three_dice(table, seat, "TT20", "a cure")
        if total <= CURE_NEEDS:
            elf.germs -= 1
            mine.discards.append(Card.GERM)
        table.tell("TT20", story.rolls_for_cure, seat, total, CURE_NEEDS, elf.germs)
    while elf.germs and offer(game, table, seat, "TT20", Card.SHAMAN):
        elf.germs -= 1
        mine.discards.append(Card.GERM)
        table.tell("TT20", story.shaman_cures, seat, elf.germs)


def spread_germs(game: Trouble, table: Table) -> None:
    mine, seat = game.mine, game.mine.active
    hand = game.hands[seat]
    while True:
        plays = [(Card.GERM, rival) for rival in mine.rivals(seat)] if Card.GERM in hand.cards else []
        play = window(game, table, seat, "TT20", plays, Card.GERM)
        if play is None:
            return
        table.reveal(hand, Card.GERM)
        mine.elves[play[1]].germs += 1
        table.tell("TT20", story.infected, seat, play[1])


def supply_step(game: Trouble, table: Table) -> None:
    """TT14: the end of step 3."""
    seat = game.mine.active
    supplies, hand = game.mine.elves[seat].supplies, game.hands[seat]
    while low := [REFILL[supply] for supply, left in supplies.items() if left < FULL]:
        card = window(game, table, seat, "TT14", [card for card in low if card in hand.cards])
        if card is None:
            return
        discard(game, table, seat, card)
        refill(game, table, seat, REFILLS[card])


def hen_step(game: Trouble, table: Table) -> None:
    mine = game.mine
    if not mine.stolen and mine.elves[mine.active].at == LAIR:
        steal(game, table)
    elif mine.is_home(mine.active):
        lay_egg(game, table)


def steal(game: Trouble, table: Table) -> None:
    """TT51 and TT52."""
    mine, thief = game.mine, game.mine.active
    table.tell("TT51", story.creeps_up, thief)
    drooler = first_to_play(game, table, mine.rivals(thief), "TT52", Card.DROOL)
    if drooler is not None:
        mine.drooled.append(Card.SNEAK)
        table.tell("TT52", story.drools, drooler, Card.SNEAK)
    if keep_trying(game, table, "TT51", Card.SNEAK):
        mine.give_hen(thief)
        table.tell("TT51", story.steals_hen, thief)
    else:
        mine.elves[thief].at = "C3"
        table.tell("TT51", story.giant_wakes, thief)
    mine.drooled = []


def lay_egg(game: Trouble, table: Table) -> None:
    """TT53 and TT61."""
    mine, seat = game.mine, game.mine.active
    supplies = mine.elves[seat].supplies
    if mine.terms.larder and supplies[Supply.CHEESE] == 0:
        supplies[Supply.CHEESE] = 1
        table.tell("TT61", story.raids_larder, seat)
    offer_refill(game, table, seat, Supply.CHEESE)
    if supplies[Supply.CHEESE] == 0:
        table.tell("TT53", story.has_no_cheese, seat)
        return
    supplies[Supply.CHEESE] -= 1
    table.tell("TT53", story.coaxes_hen, seat, supplies[Supply.CHEESE])
    if keep_trying(game, table, "TT53", Card.SQUEAK):
        table.tell("TT53", story.egg_laid, seat)
        table.end([seat], "egg")


def keep_trying(game: Trouble, table: Table, rule: str, skill: Card) -> bool:
    """TT51 and TT53: one roll with no card, then a card for each further try."""
    seat, rolls = game.mine.active, 1
    while not roll_skill(game, table, seat, rule, skill, rolls):
        play = window(game, table, seat, rule, skill_plays(game, seat, (skill,)))
        if play is None:
            return False
        rolls = skill_of(play)[1]
        pay_for(game, table, seat, skill, rolls)
        table.tell(rule, story.plays_skill, seat, skill, rolls)
    return True


def take_loose_hen(game: Trouble, table: Table) -> None:
    """TT47."""
    mine, seat = game.mine, game.mine.active
    if mine.stolen and mine.hen == mine.elves[seat].at:
        mine.give_hen(seat)
        table.tell("TT47", story.takes_hen, seat)


def getaway(game: Trouble, table: Table) -> None:
    """TT65. A Fumble can leave the hen loose again, so TT47 follows this move too."""
    mine, seat = game.mine, game.mine.active
    if seat == mine.carrier and not mine.is_home(seat):
        table.tell("TT65", story.gets_away, seat)
        move(game, table)
        take_loose_hen(game, table)


def discard_step(game: Trouble, table: Table) -> None:
    """TT18. A hand all of one kind leaves no choice, which is a secret, so this too is a window."""
    mine, seat = game.mine, game.mine.active
    hand = game.hands[seat]
    while len(hand.cards) > mine.hand_limit(seat):
        card = table.ask(seat, "TT18", hand.kinds(), window=True)
        discard(game, table, seat, card)
        table.tell("TT18", story.discards, seat, card)


def next_turn(game: Trouble, table: Table) -> None:
    """TT8 and TT54."""
    mine = game.mine
    if mine.turn == mine.terms.round_limit * len(mine.elves):
        table.tell("TT54", story.time_is_up, mine.round(), mine.carrier)
        table.end([] if mine.carrier == NOBODY else [mine.carrier], "limit")
    mine.turn += 1
    mine.active = (mine.active + 1) % len(mine.elves)
