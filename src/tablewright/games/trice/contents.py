"""Everything in the game: the base game's list and each square's."""

from typing import Final

from tablewright.games.trice.adventure.contents import BASE_GAME
from tablewright.games.trice.rules.catalogue import Catalogue
from tablewright.games.trice.squares.canebrake.contents import CANEBRAKE
from tablewright.games.trice.squares.copse.contents import COPSE
from tablewright.games.trice.squares.creek.contents import CREEK
from tablewright.games.trice.squares.glade.contents import GLADE
from tablewright.games.trice.squares.outcrop.contents import OUTCROP
from tablewright.games.trice.squares.runestone.contents import RUNESTONE
from tablewright.games.trice.squares.terraces.contents import TERRACES
from tablewright.games.trice.squares.wigwams.contents import WIGWAMS
from tablewright.games.trice.squares.woods.contents import WOODS

# Square 5 stays before square 3: environments number their actions in this order, and trained agents rely on that.
CATALOGUE: Final = Catalogue(BASE_GAME, [WOODS, OUTCROP, GLADE, RUNESTONE, COPSE, CANEBRAKE, WIGWAMS, CREEK, TERRACES])
