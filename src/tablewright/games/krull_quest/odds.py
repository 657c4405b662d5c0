"""What a roll or a meeting could cost. Prompts, the Magician's preference and the bot all read these."""

from typing import Final

from tablewright.engine import Ask
from tablewright.games.krull_quest.questions import Topic, topic_of
from tablewright.games.krull_quest.state import WAYS, Aid, Die, Quest, Roll

_ARMY: Final = 200  # More men than this make no difference to a duel.


def _duel_chances(needs: int) -> list[float]:
    chances = [0.0]
    for men in range(1, _ARMY + 1):
        outcomes = [1.0 if face >= needs else chances[max(0, men - needs + face)] for face in range(1, 7)]
        chances.append(sum(outcomes) / 6)
    return chances


_DUEL_CHANCES: Final = [_duel_chances(needs) for needs in range(7)]


def duel_chance(quest: Quest, lost: int = 0) -> float:
    """The Prince's chance in a duel, without the Magician, once he has lost this many more men."""
    return _DUEL_CHANCES[quest.duel_face()][max(0, min(quest.men - lost, _ARMY))]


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
        return quest.special(roll.face) is Aid.WIDOW and quest.men <= quest.tables.widow_price
    if roll.die is Die.SLAYER:
        return quest.slayer_toll(roll.face) > 0
    if roll.die is Die.CHANGELING:
        return roll.face + quest.has(Aid.CYCLOPS) < quest.tables.changeling_found
    if roll.die is Die.DUEL:
        return roll.face < quest.duel_face()
    return roll.die is Die.CURSE


def is_harmless_reroll(quest: Quest, ask: Ask) -> bool:
    return topic_of(ask) is Topic.MAGICIAN and not can_hurt(quest, ask.about)
