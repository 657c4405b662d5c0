"""Krull Quest, phase by phase. A step is one turn."""

from tablewright.engine import Table
from tablewright.games.krull_quest import story
from tablewright.games.krull_quest.questions import REROLL
from tablewright.games.krull_quest.state import (
    BEAST,
    BEAST_DICE,
    LAST_TURN,
    OFF_BOARD,
    PRINCE,
    RING,
    VILLAGES,
    WAYS,
    Aid,
    Coin,
    Die,
    Quest,
    Roll,
    Spell,
)


def setup(quest: Quest, table: Table) -> None:
    quest.castle = quest.prince = table.ask(PRINCE, "KQ4", VILLAGES)
    table.tell("KQ4", story.sets_out, quest.castle, quest.men)
    quest.acting = BEAST
    quest.beast = table.ask(BEAST, "KQ5", [(quest.castle + steps) % RING for steps in (13, 14, 15, 17, 18, 19)])
    table.tell("KQ5", story.fortress_appears, quest.beast)
    quest.turn, quest.acting = 1, PRINCE


def turn(quest: Quest, table: Table) -> None:
    """KQ6. KQ10 and KQ16: when the pawns meet, play goes straight to the Fortress phase."""
    prince_phase(quest, table)
    if quest.prince != quest.beast:
        beast_phase(quest, table)
    if quest.prince != quest.beast:
        black_magic_phase(quest, table)
        slayer_phase(quest, table)
        changeling_phase(quest, table)
    fortress_phase(quest, table)
    if quest.turn == LAST_TURN:
        table.tell("KQ26", story.stalemate)
        table.end([], "limit")
    quest.turn += 1
    quest.acting, quest.rerolled = PRINCE, False


def roll(quest: Quest, table: Table, rule: str, die: Die, start: int = OFF_BOARD) -> int:
    """KQ15: once a turn, the Magician may have any die rolled again."""
    roller = BEAST if die in BEAST_DICE else PRINCE
    face = table.roll(6, rule, die.value, by=roller)
    if quest.has(Aid.MAGICIAN) and not quest.rerolled:
        table.tell(rule, story.die_falls, die, face)
        if table.ask(PRINCE, "KQ15", (None, REROLL), about=Roll(die, face, start)):
            quest.rerolled = True
            first, face = face, table.roll(6, "KQ15", die.value, by=roller)
            table.tell("KQ15", story.rerolled, die, first, face)
    elif start != OFF_BOARD:
        table.tell(rule, story.die_falls, die, face)
    return face


def move(quest: Quest, table: Table, seat: int, die: Die, start: int) -> int:
    """KQ7: roll first, then choose the way. Gives the space landed on."""
    steps = Roll(die, roll(quest, table, "KQ7", die, start), start)
    return steps.end(table.ask(seat, "KQ7", WAYS, about=steps))


def prince_phase(quest: Quest, table: Table) -> None:
    quest.prince = move(quest, table, PRINCE, Die.PRINCE_MOVE, quest.prince)
    table.tell("KQ7", story.prince_rides, quest.prince)
    land(quest, table)


def land(quest: Quest, table: Table) -> None:
    """KQ8 to KQ11, in order."""
    here = quest.prince
    slayers = [coin for coin in quest.slayers if coin.at != here]
    changelings = [coin for coin in quest.changelings if coin.at != here]
    slain, unmasked = len(quest.slayers) - len(slayers), len(quest.changelings) - len(changelings)
    if slain or unmasked:
        quest.slayers, quest.changelings = slayers, changelings
        table.tell("KQ8", story.coins_destroyed, slain, unmasked)
    if here in quest.cursed:
        loss = roll(quest, table, "KQ9", Die.CURSE)
        quest.cursed.remove(here)
        quest.men = max(0, quest.men - loss)
        table.tell("KQ9", story.cursed_ground, loss, quest.men)
        count_men(quest, table)
    if here == quest.beast:
        table.tell("KQ10", story.prince_finds_fortress)
    elif quest.is_standing_village(here):
        visit_village(quest, table)


def visit_village(quest: Quest, table: Table) -> None:
    """KQ11."""
    welcome = roll(quest, table, "KQ11", Die.VILLAGE)
    volunteers = welcome <= quest.tables.recruit_faces
    table.tell("KQ11", story.welcomed, welcome, volunteers)
    if volunteers:
        recruits = roll(quest, table, "KQ11", Die.RECRUITS)
        quest.men += recruits
        table.tell("KQ11", story.recruited, recruits, quest.men)
    else:
        find_special(quest, table)


def find_special(quest: Quest, table: Table) -> None:
    """KQ12 to KQ14."""
    face = roll(quest, table, "KQ12", Die.SPECIAL)
    aid = quest.special(face)
    if aid is None:
        table.tell("KQ12", story.fire_mares, face)
        quest.prince = table.ask(PRINCE, "KQ14", [space for space in range(RING) if space != quest.prince])
        table.tell("KQ14", story.mares_land, quest.prince)
        land(quest, table)
        return
    quest.aids.append(aid)
    table.tell("KQ12", story.aid_joins, face, aid)
    if aid in (Aid.WIDOW, Aid.SEER):
        price = quest.tables.widow_price if aid is Aid.WIDOW else 0
        quest.men = max(0, quest.men - price)
        table.tell("KQ13", story.lore_gained, aid, quest.lore(), price, quest.men)
        count_men(quest, table)


def beast_phase(quest: Quest, table: Table) -> None:
    quest.acting = BEAST
    quest.beast = move(quest, table, BEAST, Die.BEAST_MOVE, quest.beast)
    table.tell("KQ7", story.fortress_moves, quest.beast)
    if quest.beast == quest.prince:
        table.tell("KQ16", story.beast_finds_prince)
    elif quest.is_standing_village(quest.beast):
        quest.razed.append(quest.beast)
        table.tell("KQ17", story.razed, quest.beast, len(quest.razed), quest.razes_needed)
        if len(quest.razed) >= quest.razes_needed:
            table.tell("KQ25", story.land_in_ashes)
            table.end([BEAST], "razed")


def black_magic_phase(quest: Quest, table: Table) -> None:
    """KQ18 and KQ19."""
    face = roll(quest, table, "KQ18", Die.BLACK_MAGIC)
    spell = quest.tables.spell(face)
    if spell is Spell.SLAYER or spell is Spell.CHANGELING:
        quest.coins_made += 1
        (quest.slayers if spell is Spell.SLAYER else quest.changelings).append(Coin(quest.coins_made, quest.beast))
        table.tell("KQ18", story.summoned, face, spell)
        return
    empty = quest.empty_spaces()
    table.tell("KQ19", story.spell_cast, face, spell, bool(empty))
    if empty and spell is Spell.CURSE:
        quest.cursed.append(table.ask(BEAST, "KQ19", empty, about=spell))
        table.tell("KQ19", story.earth_cursed, quest.cursed[-1])
    elif empty:
        quest.beast = table.ask(BEAST, "KQ19", empty, about=spell)
        table.tell("KQ19", story.fortress_appears, quest.beast)


def slayer_phase(quest: Quest, table: Table) -> None:
    """KQ20 and KQ21."""
    for slayer in list(quest.slayers):
        slayer.at = move(quest, table, BEAST, Die.SLAYER_MOVE, slayer.at)
        table.tell("KQ20", story.coin_moves, "Slayer", slayer.at, slayer.at == quest.prince)
        if slayer.at == quest.prince:
            face = roll(quest, table, "KQ21", Die.SLAYER)
            quest.slayers.remove(slayer)
            quest.men = max(0, quest.men - quest.slayer_toll(face))
            table.tell("KQ21", story.slayer_strikes, face, quest.aids, quest.slayer_toll(face), quest.men)
            count_men(quest, table)


def changeling_phase(quest: Quest, table: Table) -> None:
    """KQ20."""
    for changeling in list(quest.changelings):
        changeling.at = move(quest, table, BEAST, Die.CHANGELING_MOVE, changeling.at)
        table.tell("KQ20", story.coin_moves, "Changeling", changeling.at, changeling.at == quest.prince)
        if changeling.at == quest.prince:
            hunt_changeling(quest, table, changeling)


def hunt_changeling(quest: Quest, table: Table, changeling: Coin) -> None:
    """KQ22: it kills until it is found out."""
    bonus = int(quest.has(Aid.CYCLOPS))
    while (total := roll(quest, table, "KQ22", Die.CHANGELING) + bonus) < quest.tables.changeling_found:
        if total <= quest.tables.changeling_kills:
            table.tell("KQ22", story.prince_murdered, total, bonus)
            table.end([BEAST], "changeling")
        quest.men -= 1
        table.tell("KQ22", story.man_murdered, total, bonus, quest.men)
        count_men(quest, table)
    quest.changelings.remove(changeling)
    table.tell("KQ22", story.changeling_found, total, bonus)


def fortress_phase(quest: Quest, table: Table) -> None:
    """KQ23."""
    if quest.prince != quest.beast:
        return
    table.tell("KQ23", story.at_the_gates, quest.lore(), quest.lore_needed)
    if quest.can_duel():
        duel(quest, table)


def duel(quest: Quest, table: Table) -> None:
    """KQ24: the Prince fights on until one of them falls."""
    bonus, target = int(quest.has(Aid.GLAIVE)), quest.tables.duel_target
    while (total := roll(quest, table, "KQ24", Die.DUEL) + bonus) < target:
        quest.men = max(0, quest.men - (target - total))
        table.tell("KQ24", story.beast_strikes, total, bonus, target - total, quest.men)
        count_men(quest, table)
    table.tell("KQ24", story.beast_slain, total, bonus)
    table.end([PRINCE], "duel")


def count_men(quest: Quest, table: Table) -> None:
    """KQ25."""
    if quest.men == 0:
        table.tell("KQ25", story.last_man_falls)
        table.end([BEAST], "men")
