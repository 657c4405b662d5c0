"""What the lab's reports follow. Who is ahead is left to the game's `evaluate`."""

from typing import Final

from tablewright.engine import Measures
from tablewright.games.krull_quest import story
from tablewright.games.krull_quest.state import BEAST, PRINCE, Aid, Quest, Spell

_MARES: Final = "Fire Mares"
_SPELLS: Final = {
    Spell.SLAYER: "Slayer",
    Spell.CHANGELING: "Changeling",
    Spell.CURSE: "Cursed Earth",
    Spell.VANISHING: "Vanishing",
}

MEASURES: Final = Measures[Quest](
    things={name: name for name in [*[aid.value for aid in Aid], _MARES, *_SPELLS.values()]},
    uses={
        story.aid_joins: lambda face, aid: (PRINCE, aid),
        story.fire_mares: lambda face: (PRINCE, _MARES),
        story.summoned: lambda face, spell: (BEAST, _SPELLS[spell]),
        story.spell_cast: lambda face, spell, has_room: (BEAST, _SPELLS[spell]),
    },
)
