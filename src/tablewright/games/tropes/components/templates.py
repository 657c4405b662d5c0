"""The nine kinds of troper."""

from typing import Final

from tablewright.engine import slug
from tablewright.games.tropes.components.effects import Template

# fmt: off
_ALL: Final = (
    Template("TV52", "Unknown Troper", (10, 1, 6, 3), "hooded-figure",
             "May jump to a built page within 2 instead of moving. Ban cards cannot target it.",
             jump=2, ban_proof=True),
    Template("TV53", "Grammar Nazi", (6, 3, 5, 5), "spectacles",
             "Others edit at -2 on and around his page. Once a game, strikes with no card, adding his Edit.",
             pedantry=2, ability="strunk-white-surprise"),
    Template("TV55", "Troll", (4, 5, 6, 4), "troll",
             "Once a round, attacks a troper as it moves into his hex, with a card or without.",
             ambush="personal-attack"),
    Template("TV57", "Shepherd", (6, 4, 4, 6), "shepherds-crook",
             "Offers Defend cards to others, for markers. One marker takes a card from them; three make 1 MoW.",
             lends=True),
    Template("TV59", "Lurker", (8, 3, 7, 1), "ninja-mask",
             "Half of all strikes on him do nothing, unless they are counterattacks.",
             evades=50),
    Template("TV60", "Entry Pimp", (6, 4, 3, 7), "top-hat",
             "May link any page that he edits to his home, and attach two cards in one Edit.",
             links_home=True, attaches=2),
    Template("TV61", "Splitter", (7, 3, 4, 5), "axe-in-log",
             "Draws a card whenever its own Build succeeds.",
             build_draws=1),
    Template("TV62", "Lumper", (5, 3, 6, 5), "stone-pile",
             "Leaves lumped pages for 1.",
             lump_price=1),
    Template("TV63", "Spammer", (8, 4, 3, 4), "envelope",
             "Draws two cards a turn.",
             draws=2),
)
# fmt: on

TEMPLATES: Final = {slug(template.name): template for template in _ALL}

ANY: Final = "any"
UNDECIDED: Final = Template("TV2", "Troper", (0, 0, 0, 0), "uncertainty", "Has no template yet.")
