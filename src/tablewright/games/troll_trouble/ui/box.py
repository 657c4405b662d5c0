"""Troll Trouble on paper."""

from tablewright.engine import Options
from tablewright.engine.scene import Board, Box, Sheet, counter
from tablewright.games.troll_trouble.components.cards import DECK, MONSTERS, SKILLS, Supply, title
from tablewright.games.troll_trouble.ui.card_faces import ELF_ICONS, FACES, HEN, MAGIC
from tablewright.games.troll_trouble.ui.prompts import Seen
from tablewright.games.troll_trouble.ui.scene.mine import GOLD
from tablewright.games.troll_trouble.ui.scene.panels import ELF_COLOURS, shown
from tablewright.games.troll_trouble.ui.scene.pieces import MONSTER_COLOURS
from tablewright.games.troll_trouble.ui.scene.table import scene


def box(view: Seen, options: Options) -> Box:
    """Enough for eight elves."""
    terms = view.state.mine.terms
    magic = ", ".join(f"{face} {title(kind)}" for face, kind in enumerate(MAGIC, 1))
    sheet = Sheet(
        "House elf",
        boxes=[*map(title, SKILLS), *map(title, Supply), "Solo lives"],
        lines=["Name", "Magic"],
        note=f"Skills start at {terms.skill_base}, plus 8 points by die. Supplies start at 3. Pixie magic: {magic}.",
    )
    return Box(
        boards=[Board("The mine", scene(view), 370)],
        cards=[*(shown(card, title(card), FACES[card]) for card in DECK), shown("hen", "Hen", HEN)],
        counters=[
            *(counter("Elf", ELF_ICONS[n - 1], colour, "#1c1714", str(n)) for n, colour in enumerate(ELF_COLOURS, 1)),
            *(
                counter(title(kind), FACES[kind].icon, "#1b1424", MONSTER_COLOURS[kind])
                for kind, number in MONSTERS.items()
                for _ in range(number)
            ),
            counter("Hen", HEN.icon, GOLD, "#4a2c05"),
        ],
        counter_millimetres=17,
        sheets=[sheet] * len(ELF_COLOURS),
        bring="three dice and a pencil",
    )
