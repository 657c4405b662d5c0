"""How to play, and the tips."""

from tablewright.engine import Ask, View
from tablewright.engine.scene import Tip
from tablewright.games.trice.combat import scores
from tablewright.games.trice.rules.questions import Bidding, Facing, Moving, Placing
from tablewright.games.trice.state import Phase, Trice
from tablewright.games.trice.tactics.choose_action import shoots

HOW_TO_PLAY = (
    "The fairy ring is a grid of nine squares. Each holds an encounter, and how it goes marks the square O for "
    "the fairies or X for the raiders. Three Os in a line save the ring, and nothing else wins.",
    "In each round of a fight everyone moves, and then everyone acts. Spend no more than half your movement if you "
    "mean to strike, and keep enemies in front of you. In the browser, choose a glowing enemy to move and attack in "
    "one order, or a hex only to move.",
    "An attack bids dice. More dice act sooner and hit harder, but they must not add up to more than the bid "
    "allows. Each zero adds a die if that is worth the risk. Every bid shows its chances.",
    "Nobody dies while a comrade is still standing. Between fights you can loot, rest, drink and gain Levels.",
)


def tips(view: View[Trice], ask: Ask) -> list[Tip]:
    trice, about = view.state, ask.about
    if trice.phase is Phase.CAMP:
        return [
            Tip("ring", "Three Os in a line save the ring. Tap an item above to change it or hand it over."),
            Tip("glade", "The glade in the middle sometimes whisks you off to another square as you enter."),
            Tip(
                "reaction", "Reaction is the fairies' opinion of you. Good deeds raise it, and it sways what you meet."
            ),
        ]
    if isinstance(about, Placing):
        return [Tip("aim", "Each fight has an aim, shown at the top. Meeting it is how a square can earn an O.")]
    if isinstance(about, Facing):
        return [Tip("facing", "You strike into the three hexes ahead. Blows from behind hit more easily.")]
    if isinstance(about, Bidding):
        return [Tip("bid", "More dice act sooner and hit harder, but must not total more than is shown.")]
    if not isinstance(about, Moving):
        return []
    hero = trice.figures[about.figure]
    found = [
        Tip("move", "Choose a glowing enemy to attack it, or a hex to move. From a gold hex you can still strike."),
        Tip("round", "Everyone moves first. The attacks that you have ordered are made after that."),
        Tip("autoplay", "To hurry a fight along, Ask me less offers Play this fight for me."),
    ]
    if shoots(hero):
        found.append(Tip("shoot", f"{hero.name} has a bow, and can still shoot from a green hex."))
    if scores.engagers(trice, hero):
        found.append(Tip("engaged", "An enemy facing you pins you. Attack it, or step back for a chance to get away."))
    return found
