"""How to play, the tips, and the story of how a game ended."""

from tablewright.engine import Ask, Options, count
from tablewright.engine.scene import Ending, Tip
from tablewright.games.troll_trouble.components.board import DISTANCE, ENTRANCE, gates_on
from tablewright.games.troll_trouble.components.cards import Card
from tablewright.games.troll_trouble.options import EXHAUSTED_TROLLS, GATE_TARGET, GETAWAY, SOLO_LIVES, TIRING_TROLLS
from tablewright.games.troll_trouble.rules.questions import Topic, topic_of
from tablewright.games.troll_trouble.state import NOBODY, Mine
from tablewright.games.troll_trouble.story import within
from tablewright.games.troll_trouble.ui.prompts import Seen

_AIM = Tip("aim", "Run down to the giant's lair, steal his hen, and carry it out. Its golden egg wins.")
_BY_TOPIC = {
    Topic.MONSTER: "Pixies give magic, Boggarts whisk you away, and Dementors help you escape trolls.",
    Topic.DISCARD: "Dwaddles and green skill cards save you from trolls. Blue cards open gates.",
    Topic.THUMP: "Unless it is stopped, a Thump costs a rival every card, and the hen if they have it.",
    Topic.CHAIN: "A Dwaddle stops a Thump on anyone, and a Brain cancels a Dwaddle.",
    Topic.ESCAPE: "A green card gives one roll of three dice. Roll its number or less to escape.",
    Topic.TRIP: "A Trip makes the runner roll again and keep the lower die.",
    Topic.SCRAMBLE: "Whoever reaches the hen takes it. If several do, they fight for it.",
    Topic.FIGHT: "Each Poke or Tickle that succeeds scores. The winner sends the loser away, and takes any hen.",
    Topic.REFILL: "Poke, Flash and Squeak each use a supply. Tap your name to see yours.",
}


def how_to_play(seats: int, options: Options) -> list[str]:
    trolls = (
        "A Thump sets a troll on a rival, who loses every card, drops the hen and is tossed into a chamber."
        if seats > 1
        else "Each Thump that you draw sets a troll on you. A hit costs your cards, the hen, and one of your "
        f"{count(options[SOLO_LIVES], 'life', 'lives')}."
    )
    extras = ["When you get the hen in your own turn, you run again at once."] * options[GETAWAY]
    if seats > 1 and options[TIRING_TROLLS] and options[EXHAUSTED_TROLLS]:
        extras.append("Once the hen is stolen, used Thumps and Fumbles leave the game at each reshuffle.")
    return [
        "You are a house elf. Run to the bottom of the mine, Sneak the hen away from the giant, carry it back to the "
        "entrance and Squeak until it lays a golden egg. The first egg wins.",
        "Each turn you draw a card, roll a die and run. When there is more than one place to go, choose the one you "
        f"want. Gates between levels open to {options[GATE_TARGET]} or less on three dice, or to a Mine Cart, Ladder "
        "or Rope.",
        f"{trolls} Dwaddle stops a Thump, and Brain stops a Dwaddle. A skill card escapes it if three dice show your "
        "skill or less.",
        "You are asked when a card of yours can be played, and it lights up. Land on a Pixie for magic"
        + (", on another elf to fight," if seats > 1 else ",")
        + " or on a Boggart to be whisked away.",
        *([" ".join(extras)] if extras else []),
    ]


def tips(view: Seen, ask: Ask) -> list[Tip]:
    mine, topic, found = view.state.mine, topic_of(ask), [_AIM]
    if Card.FUMBLE in ask.choices and topic is Topic.TRIP:
        found.append(Tip("fumble", "A Fumble makes the carrier drop the hen. Elves nearby then scramble for it."))
    elif topic in _BY_TOPIC and len(ask.choices) > 1:
        found.append(Tip(topic.name.lower(), _BY_TOPIC[topic]))
    if topic is not Topic.RUN:
        return found
    if ask.seat == mine.carrier:
        found.append(
            Tip("carry", "Get the hen to the entrance. There, a Squeak roll and a cheese make it lay the egg.")
        )
    elif mine.stolen and mine.carrier == NOBODY:
        found.append(Tip("loose", "The hen is loose. End your run exactly on its space to pick it up."))
    elif mine.stolen:
        found.append(Tip("chase", "The hen is out! Land on its carrier to fight for it, or make them drop it."))
    if any(gates_on(route) for route in ask.about.routes):
        gate = f"A gate opens to {mine.terms.gate_target} or less on three dice, or to the right blue card."
        found.append(Tip("gate", gate))
    if any(mine.dementors_near(end) for end in ask.choices) and not mine.is_solo():
        found.append(Tip("dementor", "Purple spaces are near a Dementor, which helps you escape a troll there."))
    return found


def ending(view: Seen) -> Ending:
    mine, result = view.state.mine, view.result
    assert result is not None
    rounds = count(mine.round(), "round")
    if result.reason == "egg":
        spare = f", with {count(mine.lives, 'life', 'lives')} to spare" * mine.is_solo()
        return Ending(f"{view.names[mine.active]} wins", f"The hen laid its golden egg after {rounds}{spare}.")
    if result.reason == "lives":
        return Ending("The trolls win", f"They took your last life after {rounds}. {_hen(view, mine)}")
    headline = f"{view.names[mine.carrier]} wins" if result.winners else "Time is up"
    return Ending(headline, f"There was no egg in {rounds}. {_hen(view, mine)}")


def _hen(view: Seen, mine: Mine) -> str:
    if not mine.stolen:
        return "The giant still has his hen."
    held = f"loose {within(mine.hen)}" if mine.carrier == NOBODY else f"with {view.names[mine.carrier]}"
    return f"The hen was {held}, {count(DISTANCE[mine.hen_place()][ENTRANCE], 'step')} from the entrance."
