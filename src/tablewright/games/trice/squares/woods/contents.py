"""Square 1, and everything that it brings to the game."""

from typing import Final

from tablewright.games.trice.rules.declarations import Contents, Square
from tablewright.games.trice.squares.woods.creatures import (
    BATON,
    BROWNIE,
    GUIDON_GOBLIN,
    HIDEBOUND_JUPON,
    LEATHERN_JACK,
    PENNANT,
    PICK_POCKET,
    ROGUE_ORC,
    WOLFCOAT,
)
from tablewright.games.trice.squares.woods.entries import SNUBBED, Crosstrails, TrampledTrail
from tablewright.games.trice.squares.woods.items import ALOFT, GUIDON_LANCE, LEVITATE, LIFTS, OUT_OF_REACH, TOUCHSTONE

WOODS: Final = Square(
    1,
    "the Crosstrails",
    "forest",
    "#3f6b3c",
    first=Crosstrails(),
    marked=TrampledTrail(),
    contents=Contents(
        creatures=[GUIDON_GOBLIN, ROGUE_ORC, BROWNIE, WOLFCOAT],
        gear=[TOUCHSTONE, GUIDON_LANCE, BATON, LEATHERN_JACK, HIDEBOUND_JUPON],
        effects=[ALOFT, OUT_OF_REACH, PENNANT, SNUBBED],
        deeds=[LEVITATE, PICK_POCKET],
    ),
    words=LIFTS,
)
