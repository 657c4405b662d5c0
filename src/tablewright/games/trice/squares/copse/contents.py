"""Square 4, and everything that it brings to the game."""

from typing import Final

from tablewright.games.trice.rules.declarations import Contents, Square
from tablewright.games.trice.squares.copse.creatures import CARAPACE, FLAIL, FLAK, GNOME, JURAND, RETIQ, WARCLUB
from tablewright.games.trice.squares.copse.entries import CHOICES, FOR_FAIRIES, FOR_RAIDERS, Ambush, BlackPool
from tablewright.games.trice.squares.copse.goon import COVER, GOON, HESITANT, WOOD_BARK
from tablewright.games.trice.squares.copse.images import CALL_IMAGE, DISBELIEVE, IMAGE, MIRAGES, SEEMING, TOTEM_GIFT
from tablewright.games.trice.squares.copse.items import CALTROP_JAVELIN, PRONGED

COPSE: Final = Square(
    4,
    "the Dark Copse",
    "dead-wood",
    "#39463a",
    first=Ambush(),
    marked=BlackPool(),
    contents=Contents(
        creatures=[GNOME, JURAND, RETIQ, IMAGE, GOON],
        gear=[CALTROP_JAVELIN, WARCLUB, FLAK, CARAPACE, SEEMING, WOOD_BARK],
        terrain=[COVER],
        effects=[PRONGED, MIRAGES, TOTEM_GIFT, HESITANT],
        deeds=[FLAIL, DISBELIEVE, CALL_IMAGE],
    ),
    words=(FOR_FAIRIES, FOR_RAIDERS, *CHOICES),
)
