"""Rules of thumb for both sides. Every outcome is valued from the Prince's side, roughly in men."""

from typing import Final

from tablewright.engine import Ask, Luck
from tablewright.games.krull_quest.odds import duel_chance
from tablewright.games.krull_quest.questions import REROLL, Topic, topic_of
from tablewright.games.krull_quest.state import PRINCE, WAYS, Aid, Die, Quest, Roll, apart

_GAME: Final = 60.0
_VILLAGE: Final = 6.0
_SLAYER: Final = 3.5
_CHANGELING: Final = 10.0
_WORTH_THE_MAGICIAN: Final = 1.5
_FACES: Final = (1, 2, 3, 4, 5, 6)


def sensible(quest: Quest, ask: Ask, luck: Luck) -> object:
    topic = topic_of(ask)
    if topic is Topic.MAGICIAN:
        return REROLL if _reroll_gain(quest, ask.about) > _WORTH_THE_MAGICIAN else None
    side = 1 if ask.seat == PRINCE else -1
    if topic is Topic.WAY:
        roll: Roll = ask.about
        values = [side * _move(quest, roll.die, roll.end(way)) for way in WAYS]
    else:
        values = [side * _placing(quest, topic, space) for space in ask.choices]
    best = max(values)
    return luck.choice([choice for at, choice in enumerate(ask.choices) if values[at] == best])


def _placing(quest: Quest, topic: Topic, space: int) -> float:
    if topic is Topic.CASTLE:
        return 0.0
    if topic is Topic.FIRE_MARES:
        return _prince_at(quest, space)
    if topic is Topic.CURSE:
        return -1.0 if apart(space, quest.prince) <= 6 else 0.0
    return _beast_waits_at(quest, space)


def _move(quest: Quest, die: Die, end: int) -> float:
    if die is Die.PRINCE_MOVE:
        return _prince_at(quest, end)
    if die is Die.BEAST_MOVE:
        return _beast_at(quest, end)
    bite = _SLAYER if die is Die.SLAYER_MOVE else _changeling(quest)
    gap = apart(end, quest.prince)
    return -bite if gap == 0 else gap / 100


def _changeling(quest: Quest) -> float:
    return _CHANGELING if quest.changeling_can_kill() else 1.0


def _meeting(quest: Quest) -> float:
    """A duel is worth having when its odds beat those of playing on, which fall as the villages burn."""
    if not quest.can_duel():
        return 2.0
    playing_on = 0.75 * (1 - len(quest.razed) / quest.razes_needed)
    return _GAME * (duel_chance(quest) - playing_on)


def _loss(quest: Quest, men: float) -> float:
    return -_GAME if men >= quest.men else -men


def _prince_at(quest: Quest, space: int) -> float:
    value = 0.0
    for coins, bite in ((quest.slayers, _SLAYER), (quest.changelings, _changeling(quest))):
        for coin in coins:
            gap = apart(coin.at, space)
            value += bite / 2 if gap == 0 else -bite / 6 if gap <= 6 else 0.0
    if space in quest.cursed:
        value += sum([_loss(quest, face) for face in _FACES]) / 6
    if space == quest.beast:
        return value + _meeting(quest)
    if quest.is_standing_village(space):
        value += _VILLAGE
    if quest.can_duel() and apart(space, quest.beast) <= 6:
        value += _meeting(quest) / 8
    return value + _village_faces(quest, space) * _VILLAGE / 8


def _village_faces(quest: Quest, space: int) -> int:
    """How many faces of the die would reach a standing village from here."""
    rolls = [Roll(Die.BEAST_MOVE, face, space) for face in _FACES]
    return sum([any(quest.is_standing_village(roll.end(way)) for way in WAYS) for roll in rolls])


def _beast_at(quest: Quest, space: int) -> float:
    if space == quest.prince:
        return _meeting(quest)
    value = _beast_waits_at(quest, space)
    if quest.is_standing_village(space):
        value -= _GAME if len(quest.razed) + 1 == quest.razes_needed else 2 * _VILLAGE
    return value


def _beast_waits_at(quest: Quest, space: int) -> float:
    value = -_village_faces(quest, space) * _VILLAGE / 4
    if apart(space, quest.prince) <= 6:
        value += _meeting(quest) / 6 if quest.can_duel() else -0.5
    return value


def _reroll_gain(quest: Quest, roll: Roll) -> float:
    values = [_face(quest, Roll(roll.die, face, roll.start)) for face in _FACES]
    return sum(values) / 6 - values[roll.face - 1]


def _face(quest: Quest, roll: Roll) -> float:
    die, face, tables = roll.die, roll.face, quest.tables
    if die is Die.PRINCE_MOVE:
        return max([_move(quest, die, roll.end(way)) for way in WAYS])
    if die in (Die.BEAST_MOVE, Die.SLAYER_MOVE, Die.CHANGELING_MOVE):
        return min([_move(quest, die, roll.end(way)) for way in WAYS])
    if die is Die.CURSE:
        return _loss(quest, face)
    if die is Die.SLAYER:
        return _loss(quest, quest.slayer_toll(face))
    if die is Die.VILLAGE:
        return 3.5 if face <= tables.recruit_faces else 4.0 if quest.can_duel() else 9.0
    if die is Die.RECRUITS:
        return float(face)
    if die is Die.SPECIAL:
        aid = quest.special(face)
        lore = 10.0 if aid in (Aid.WIDOW, Aid.SEER) and not quest.can_duel() else 5.0
        return lore + _loss(quest, tables.widow_price if aid is Aid.WIDOW else 0)
    if die is Die.CHANGELING:
        total = face + quest.has(Aid.CYCLOPS)
        if total <= tables.changeling_kills:
            return -_GAME
        return _loss(quest, 1) - _changeling(quest) if total < tables.changeling_found else 0.0
    if die is Die.DUEL:
        short = quest.duel_face() - face
        return _GAME * (1.0 if short <= 0 else duel_chance(quest, short))
    return 0.0
