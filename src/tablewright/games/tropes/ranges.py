"""What a stored game can hold."""

from tablewright.engine import Ranges
from tablewright.games.tropes import options
from tablewright.games.tropes.components.board import HEXES
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.components.effects import Skill
from tablewright.games.tropes.components.pages import SLOTS, SPECIALS
from tablewright.games.tropes.components.templates import TEMPLATES
from tablewright.games.tropes.state import FACE_DOWN, NOBODY, NOWHERE


def ranges(seats: int) -> Ranges:
    seat, anyone, one_each = range(seats), range(NOBODY, seats), range(seats, seats + 1)
    hexes, specials = range(len(HEXES)), {*SPECIALS, ""}
    return {
        "int": range(-100, 100_000),
        "len": range(1000),
        "Settings.choose_templates": options.CHOOSE,
        "Settings.admin": options.ADMIN,
        "Settings.mow_target": options.MOW_TARGET,
        "Settings.free_attach": options.FREE_ATTACH,
        "Settings.zone_cost": options.ZONE_COST,
        "Settings.round_limit": options.ROUND_LIMIT,
        "Settings.shared_home": options.SHARED_HOME,
        "Settings.outer_extra": options.OUTER_EXTRA,
        "Settings.edit_wars": options.EDIT_WARS,
        "Settings.late_cards": options.LATE_CARDS,
        "Settings.citation": options.CITATION,
        "Settings.wide_merge": options.WIDE_MERGE,
        "Settings.numbers": range(100),
        "len(Settings.pages)": range(len(SLOTS), len(SLOTS) + 1),
        "len(Settings.templates)": one_each,
        "Page.special": specials,
        "Attachment.card": CARDS,
        "Attachment.seat": seat,
        "Attachment.caught": anyone,
        "Site.page": range(FACE_DOWN, len(SLOTS)),
        "Site.special": specials,
        "Site.twin": range(NOWHERE, len(HEXES)),
        "Site.links": hexes,
        "Troper.home": hexes,
        "Troper.at": hexes,
        "Troper.template": {*TEMPLATES, ""},
        "Troper.skills": range(100),
        "len(Troper.skills)": range(0, len(Skill) + 1, len(Skill)),  # None until it has a template.
        "Troper.markers": seat,
        "Troper.discards": CARDS,
        "Bonus.amount": range(-100, 100),
        "Wiki.active": seat,
        "Wiki.pace": range(-100, 100),
        "Wiki.homeward": seat,
        "len(Wiki.sites)": range(len(HEXES), len(HEXES) + 1),
        "len(Wiki.tropers)": one_each,
        "len(Wiki.hands)": one_each,
        "len(Wiki.libraries)": one_each,
    }
