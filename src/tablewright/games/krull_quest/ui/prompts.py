"""What each question says, and what each choice would lead to."""

from typing import Any

from tablewright.engine import Ask, View, count, listed
from tablewright.engine.scene import Label
from tablewright.games.krull_quest.odds import duel_chance
from tablewright.games.krull_quest.questions import Topic, topic_of
from tablewright.games.krull_quest.state import WAYS, Aid, Die, Quest, Roll, Way, apart
from tablewright.games.krull_quest.story import men, place

MOVERS = {
    Die.PRINCE_MOVE: "the Prince",
    Die.BEAST_MOVE: "the Black Fortress",
    Die.SLAYER_MOVE: "the Slayer",
    Die.CHANGELING_MOVE: "the Changeling",
}


def prompt(view: View[Quest], ask: Ask) -> str:
    if topic_of(ask) is Topic.CASTLE:
        return "Choose a village for your Castle. The Prince starts there."
    if topic_of(ask) is Topic.FORTRESS:
        return "Choose where your Black Fortress appears, across the ring from the Castle."
    if topic_of(ask) is Topic.WAY:
        return f"Move {MOVERS[ask.about.die]} {count(ask.about.face, 'space')}, either way."
    if topic_of(ask) is Topic.FIRE_MARES:
        return "The Fire Mares can carry the Prince anywhere. Choose a space."
    if topic_of(ask) is Topic.MAGICIAN:
        roll: Roll = ask.about
        return f"A {roll.face} for {roll.die}. Have the Magician roll it again?"
    if topic_of(ask) is Topic.CURSE:
        return "Choose an empty space to curse. It costs the Prince men if he lands there."
    return "Choose an empty space for the Black Fortress to reappear on."


def label(view: View[Quest], choice: Any) -> Label:
    quest, ask = view.state, view.ask
    assert ask is not None
    if topic_of(ask) is Topic.MAGICIAN:
        if choice:
            return Label("Reroll", "Once a turn; the new roll stands")
        return Label(f"Keep the {ask.about.face}", _sentence(_meaning(quest, ask.about)))
    if isinstance(choice, Way):
        end = ask.about.end(choice)
        return Label(f"{choice.capitalize()} to {end}", _sentence(_landing(quest, ask.about.die, end)))
    name = place(choice)
    detail = _landing(quest, Die.PRINCE_MOVE, choice) if topic_of(ask) is Topic.FIRE_MARES else ""
    return Label(_sentence(name), _sentence(detail))


def stakes(view: View[Quest], ask: Ask) -> str | None:
    quest, topic = view.state, topic_of(ask)
    if topic in (Topic.CASTLE, Topic.FORTRESS):
        return None
    if topic is Topic.MAGICIAN and ask.about.die not in MOVERS:
        return f"if the roll stands, {_meaning(quest, ask.about)}"
    if topic is Topic.WAY:
        die, ends = ask.about.die, [ask.about.end(way) for way in WAYS]
        meets = {Die.PRINCE_MOVE: quest.beast, Die.BEAST_MOVE: quest.prince}.get(die)
        if meets in ends and quest.can_duel():
            return f"the game, since one way {_meeting(quest)}"
        if meets is None and quest.prince in ends:
            return f"an attack on the Prince, who has {men(quest.men)}"
        in_reach = die is Die.PRINCE_MOVE and any(_is_in_changelings_reach(quest, end) for end in ends)
        if in_reach and quest.changeling_can_kill():
            return "the Prince's life, if a Changeling reaches him"
        if meets is not None and any(quest.is_standing_village(end) for end in ends):
            return "a village, with its men or an aid" if die is Die.PRINCE_MOVE else "a village that could be burnt"
    if quest.can_duel():
        return f"the duel, which the Prince would now win {min(duel_chance(quest), 0.99):.0%} of the time"
    return f"the Prince's {men(quest.men)}, and the {quest.lore_needed - quest.lore()} Lore that he lacks for a duel"


def _is_in_changelings_reach(quest: Quest, space: int) -> bool:
    return space != quest.beast and any(0 < apart(space, coin.at) <= 6 for coin in quest.changelings)


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _landing(quest: Quest, die: Die, space: int) -> str:
    """What would happen to a mover on this space."""
    if die in (Die.SLAYER_MOVE, Die.CHANGELING_MOVE):
        return "attacks the Prince" if space == quest.prince else ""
    if die is Die.BEAST_MOVE:
        if space == quest.prince:
            return _meeting(quest)
        return "burns the village" if quest.is_standing_village(space) else ""
    coins = [("Slayer", quest.slayers), ("Changeling", quest.changelings)]
    foes = [count(number, name) for name, each in coins if (number := sum(coin.at == space for coin in each))]
    effects = [f"destroys {listed(foes)}"] if foes else []
    if space in quest.cursed:
        effects.append("loses 1 to 6 men to Cursed Earth")
    if space == quest.beast:
        effects.append(_meeting(quest))
    elif quest.is_standing_village(space):
        effects.append("finds men or an aid in the village")
    if _is_in_changelings_reach(quest, space):
        effects.append("is in a Changeling's reach")
    return "; ".join(effects)


def _meeting(quest: Quest) -> str:
    if not quest.can_duel():
        return "ends the turn, with too little Lore for a duel"
    chance = duel_chance(quest)
    return f"starts the duel, which the Prince wins {min(chance, 0.99):.0%} of the time with {men(quest.men)}"


def _meaning(quest: Quest, roll: Roll) -> str:
    """What a roll does if it stands."""
    die, face, tables = roll.die, roll.face, quest.tables
    if die in MOVERS:
        ends = [(roll.end(way), _landing(quest, die, roll.end(way))) for way in WAYS]
        return "; or ".join(f"to {end}, which {effect}" if effect else f"to {end}" for end, effect in ends)
    if die is Die.CURSE:
        return f"{men(face)} lost"
    if die is Die.SLAYER:
        return f"{men(quest.slayer_toll(face))} lost"
    if die is Die.VILLAGE:
        return "men will join" if face <= tables.recruit_faces else "a roll on the Special table"
    if die is Die.RECRUITS:
        return f"{men(face)} gained"
    if die is Die.SPECIAL:
        return f"the {quest.special(face) or 'Fire Mares'}"
    if die is Die.BLACK_MAGIC:
        return tables.spell(face).value
    if die is Die.CHANGELING:
        total = face + quest.has(Aid.CYCLOPS)
        if total <= tables.changeling_kills:
            return "the Prince is killed"
        return "1 man lost" if total < tables.changeling_found else "it is found out"
    short = quest.duel_face() - face
    return "the Beast is slain" if short <= 0 else f"{men(short)} lost"
