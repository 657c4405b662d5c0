"""How to play, the tips, and the story of how a game ended. All follow the game's options."""

from tablewright.engine import Ask, Options, View, count
from tablewright.engine.scene import Ending, Tip
from tablewright.games.krull_quest.options import start
from tablewright.games.krull_quest.questions import Topic, topic_of
from tablewright.games.krull_quest.state import BEAST, LAST_TURN, PRINCE, VILLAGES, Die, Quest
from tablewright.games.krull_quest.story import men


def how_to_play(seats: int, options: Options) -> list[str]:
    quest = start(seats, options)
    return [
        "The Prince and the Beast take turns to roll a die and move exactly that far round the ring, either way.",
        f"The Prince lands on villages for men and allies. {_lore_first(quest, 'he')} wins by meeting the Black "
        "Fortress and surviving the duel. The more men he brings, the better.",
        "The Beast lands on villages to burn them, and sends Slayers and Changelings after the Prince. It wins by "
        f"burning {_villages(quest)}, or when the Prince or all his men are dead.",
    ]


def _lore_first(quest: Quest, subject: str) -> str:
    if not quest.lore_needed:
        return subject.capitalize()
    return f"With {quest.lore_needed} Lore, which the Widow and the Seer give, {subject}"


def _villages(quest: Quest) -> str:
    return (
        f"all {len(VILLAGES)} villages" if quest.razes_needed == len(VILLAGES) else count(quest.razes_needed, "village")
    )


def tips(view: View[Quest], ask: Ask) -> list[Tip]:
    return _prince_tips(view.state, ask) if ask.seat == PRINCE else _beast_tips(view.state, ask)


def _prince_tips(quest: Quest, ask: Ask) -> list[Tip]:
    if topic_of(ask) is Topic.MAGICIAN:
        return [Tip("magician", "He rerolls one die a turn, yours or the Beast's. The menu sets when he asks.")]
    aim = f"You are the Prince. {_lore_first(quest, 'you')} win by reaching the Black Fortress and winning a duel."
    found = [Tip("prince", aim)]
    if topic_of(ask) is Topic.CASTLE:
        return found
    found.append(
        Tip("villages", f"Land on villages for men and allies. You lose if the Beast burns {_villages(quest)}.")
    )
    if quest.changelings and quest.changeling_can_kill():
        found.append(Tip("knife", "A Changeling that lands on you may kill you outright. Stay over 6 spaces from it."))
    if quest.slayers or quest.changelings:
        found.append(
            Tip("coins", "Slayers and Changelings kill men if they land on you. Land on them to destroy them.")
        )
    if not quest.can_duel():
        found.append(
            Tip("lore", "Lore comes by luck, from the Widow and the Seer. Keep visiting villages to meet them.")
        )
    if quest.cursed:
        found.append(Tip("cursed", "The purple spaces are cursed: landing on one costs you 1 to 6 men."))
    if quest.can_duel():
        found.append(Tip("duel", "You may duel now: land on the Black Fortress. Each failed roll there costs men."))
    return found


def _beast_tips(quest: Quest, ask: Ask) -> list[Tip]:
    found = [Tip("beast", f"You are the Beast. Land on villages to burn them: {_villages(quest)} win you the game.")]
    if topic_of(ask) is Topic.WAY and ask.about.die is not Die.BEAST_MOVE:
        found.append(Tip("minions", "Land a Slayer or a Changeling on the Prince to kill his men. You win if all die."))
    if quest.turn and quest.can_duel():
        found.append(Tip("duel-looms", "The Prince can now start the duel by landing on your Fortress."))
    return found


def ending(view: View[Quest]) -> Ending:
    quest, turns = view.state, count(view.state.turn, "turn")
    assert view.result is not None
    burnt = f"{count(len(quest.razed), 'village')} burnt"
    had = f"The Prince had {men(quest.men)} and {quest.lore()} Lore."
    last_stand = "in the duel" if quest.prince == quest.beast and quest.can_duel() else "on the road"
    stories = {
        "duel": f"The Beast is slain after {turns}, with {burnt}. The Prince comes home with {men(quest.men)}.",
        "men": f"The Prince's last man fell {last_stand} after {turns}, with {burnt}.",
        "changeling": f"A Changeling's knife found the Prince after {turns}. {had}",
        "razed": f"The Beast took {turns} to burn {_villages(quest)}. {had}",
        "limit": f"After {LAST_TURN} turns there were {burnt}. {had}",
    }
    winners = view.result.winners
    return Ending(
        f"{view.names[BEAST if BEAST in winners else PRINCE]} wins" if winners else "A draw",
        stories[view.result.reason],
    )
