"""What a roll or a meeting could cost. Prompts, the Magician's preference and the bot all read these."""

from tablewright.engine import Ask
from tablewright.games.krull_quest.state import WAYS, Aid, Die, Quest, Roll


def duel_chance(men: int, glaive: bool) -> float:
    """The Prince's chance in a duel, without the Magician."""
    chances = [0.0]
    for company in range(1, min(men, 200) + 1):
        totals = range(1 + glaive, 7 + glaive)
        chances.append(sum([1.0 if total >= 6 else chances[max(0, company - 6 + total)] for total in totals]) / 6)
    return chances[-1]


def can_hurt(quest: Quest, roll: Roll) -> bool:
    """Whether this roll, as it lies, could cost the Prince men, a village or the game."""
    ends = [roll.end(way) for way in WAYS]
    if roll.die is Die.PRINCE_MOVE:
        return all(end in quest.cursed or (end == quest.beast and quest.can_duel()) for end in ends)
    if roll.die is Die.BEAST_MOVE:
        return any(quest.can_duel() if end == quest.prince else quest.is_standing_village(end) for end in ends)
    if roll.die in (Die.SLAYER_MOVE, Die.CHANGELING_MOVE):
        return quest.prince in ends
    if roll.die is Die.SPECIAL:
        return quest.special(roll.face) is Aid.WIDOW and quest.men == 1
    if roll.die is Die.SLAYER:
        return quest.slayer_toll(roll.face) > 0
    if roll.die is Die.CHANGELING:
        return roll.face + quest.has(Aid.CYCLOPS) < 5
    if roll.die is Die.DUEL:
        return roll.face + quest.has(Aid.GLAIVE) < 6
    return roll.die is Die.CURSE


def is_harmless_reroll(quest: Quest, ask: Ask) -> bool:
    return ask.rule == "KQ15" and not can_hurt(quest, ask.about)
