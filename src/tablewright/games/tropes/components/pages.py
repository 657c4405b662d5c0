"""Page specials, and the 36 pages."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from tablewright.games.tropes.components.effects import Bonus, Do, Effect, Skill, Special

PLAIN: Final = Special("TV64", "", "")
SPECIALS: Final = {
    "arena": Special("TV64", "crossed-swords", "+2 Attack here.", bonus=Bonus(Skill.ATTACK, 2)),
    "shelter": Special("TV64", "checked-shield", "+2 Defend here.", bonus=Bonus(Skill.DEFEND, 2)),
    "muse": Special("TV64", "light-bulb", "+2 Edit here.", bonus=Bonus(Skill.EDIT, 2)),
    "study": Special("TV64", "bookshelf", "Draw an extra card when your turn starts here.", draws=1),
    "truce": Special("TV64", "peace-dove", "No strikes from or into this page.", truce=True),
    "locked": Special("TV64", "padlock", "It cannot be edited or lumped.", locked=True),
    "kneel": Special("TV65", "kneeling", "A troper hit here hands over a random card.", on_hit=(Effect(Do.SEIZE),)),
}


class Page(NamedTuple):
    name: str
    paragraphs: int
    examples: int
    cost: int
    special: str = ""
    time_travel: bool = False


def surf_of(page: Page) -> int:
    """TV10."""
    return page.paragraphs + page.examples // 3


PAGES: Final = (
    Page("Red Shirt", 1, 3, 1),
    Page("MacGuffin", 1, 6, 1),
    Page("Cliffhanger", 1, 4, 1),
    Page("Red Herring", 2, 3, 2),
    Page("Technobabble", 2, 7, 2),
    Page("Plot Armor", 1, 9, 2, "shelter"),
    Page("Time Skip", 1, 3, 2, time_travel=True),
    Page("Big Bad", 2, 9, 3),
    Page("Evil Twin", 1, 6, 3),
    Page("Bar Brawl", 1, 8, 3, "arena"),
    Page("Running Gag", 1, 12, 3),
    Page("Eureka Moment", 1, 6, 3, "muse"),
    Page("Groundhog Day Loop", 2, 6, 3, time_travel=True),
    Page("Kneel Before Zod", 1, 18, 4, "kneel"),
    Page("Chekhov's Gun", 2, 12, 4),
    Page("Secret Identity", 2, 5, 4),
    Page("Truce Zone", 1, 6, 4, "truce"),
    Page("Great Big Library", 2, 9, 4, "study"),
    Page("Stable Time Loop", 2, 9, 4, time_travel=True),
    Page("Love Triangle", 1, 10, 4),
    Page("Heel-Face Turn", 2, 10, 5),
    Page("Lampshade Hanging", 3, 9, 5),
    Page("Mexican Standoff", 1, 9, 5, "arena"),
    Page("Training Montage", 1, 12, 5, "study"),
    Page("Grandfather Paradox", 2, 6, 5, time_travel=True),
    Page("Noodle Incident", 1, 7, 5),
    Page("Fridge Logic", 2, 12, 6),
    Page("Deus ex Machina", 3, 6, 6, "muse"),
    Page("Home Field Advantage", 2, 6, 6, "shelter"),
    Page("Butterfly of Doom", 2, 12, 6, time_travel=True),
    Page("Xanatos Gambit", 3, 12, 7),
    Page("Status Quo Is God", 2, 15, 7, "locked"),
    Page("Villain Ball", 1, 9, 7, "kneel"),
    Page("Time Police", 2, 9, 7, time_travel=True),
    Page("Hero's Journey", 4, 15, 8),
    Page("Wall of Text", 5, 27, 8),
)

SLOTS: Final = tuple([f"page-{slot}" for slot in range(len(PAGES))])  # What is drawn, whoever wrote the pages.


def topped_up(own: Sequence[Page]) -> tuple[Page, ...]:
    """The players' own pages, and enough of ours to fill the board, taken evenly from cheap to dear."""
    taken = {page.name.casefold() for page in own}
    spare = [page for page in PAGES if page.name.casefold() not in taken]
    wanted = len(PAGES) - len(own)
    return (*own, *[spare[(2 * at + 1) * len(spare) // (2 * wanted)] for at in range(wanted)])
