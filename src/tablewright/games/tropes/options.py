"""TV2 and TV67 to TV80: the options, and the settings that we recommend."""

from tablewright.engine import BadOption, Flag, Number, Options, Preset, Words, count
from tablewright.games.tropes.components.effects import Skill
from tablewright.games.tropes.components.pages import Page, topped_up
from tablewright.games.tropes.components.templates import ANY, TEMPLATES
from tablewright.games.tropes.state import Settings, Wiki, new_wiki

ADMIN = Flag("admin", False, title="The Admin", help="Every turn brings a random event, good or bad.")
CHOOSE = Flag(
    "choose_templates",
    False,
    title="Choose templates",
    help="A template is a character, with its own skills and power. Pick yours, rather than be dealt one.",
)
NAMED = Words(
    "templates",
    (),
    words=(*TEMPLATES, ANY),
    most=6,
    title="Templates",
    titles={key: template.name for key, template in TEMPLATES.items()},
    help="Give each seat a character, in seat order. “Any” leaves that seat open.",
)
MOW_TARGET = Number(
    "mow_target", 10, low=1, high=30, title="Points to win", help="How many Made of Win points (MoW) win the game."
)
ZONE_COST = Number(
    "zone_cost",
    16,
    low=1,
    high=60,
    title="Zone cost",
    help="Building the Forbidden Zone also wins. It takes this much Edit, the skill that builds pages.",
)
FREE_ATTACH = Flag(
    "free_attach",
    False,
    title="Free attach",
    help="Once a turn, you may add a card to a page, such as a trap or a link, without using your action.",
)
SHARED_HOME = Flag(
    "shared_home", False, title="Shared home", help="Everyone starts on one page near the middle, not in far corners."
)
OUTER_EXTRA = Number(
    "outer_extra",
    0,
    low=0,
    high=8,
    title="Outer pages' extra cost",
    help="Added to the cost of building any page that is not next to the Forbidden Zone.",
)
EDIT_WARS = Flag(
    "edit_wars",
    False,
    title="Edit wars",
    help="Editing scores: put a card on a page near a rival to gain a point, or revert a rival's card to steal one.",
)
CITATION = Number(
    "citation",
    0,
    low=0,
    high=8,
    title="Citations",
    help="Each card of yours on a page next to the Forbidden Zone adds this much when you build the Zone.",
)
LATE_CARDS = Number(
    "late_cards",
    0,
    low=0,
    high=6,
    title="Cards for going late",
    help="Extra cards, dealt one each from the last player backwards. The first player gets none.",
)
WIDE_MERGE = Flag(
    "wide_merge", False, title="Wider Merge", help="The Lumper pays only 1 to leave any page with a card on it."
)
LEFT_OUT = Words(
    "left_out",
    (),
    words=tuple(TEMPLATES),
    most=3,
    title="Left out",
    titles={key: template.name for key, template in TEMPLATES.items()},
    help="Characters that are neither dealt nor offered.",
)
ROUND_LIMIT = Number(
    "round_limit", 60, low=1, high=500, title="Round limit", help="After this many rounds, the most points win."
)
PAGES_OPTION = "pages"  # A file, so it is declared in `ui.uploads`.


_USES = {
    Skill.MOVE: "gets across pages",
    Skill.ATTACK: "steals points",
    Skill.DEFEND: "fends off attacks",
    Skill.EDIT: "builds pages",
}


def _number(template: str, skill: Skill, printed: int) -> Number:
    """TV69: `lurker_edit`, and its like for every number on a template."""
    least = 2 if skill is Skill.MOVE else 0  # The Admin can take 2 from Move.
    name, title = f"{template}_{skill}".replace("-", "_"), f"{TEMPLATES[template].name}'s {skill.capitalize()}"
    about = f"How well the {TEMPLATES[template].name} {_USES[skill]}."
    return Number(name, printed, low=least, high=12, title=title, help=about, section="Characters' skills")


NUMBERS = [
    [_number(name, skill, printed) for skill, printed in zip(Skill, template.skills, strict=True)]
    for name, template in TEMPLATES.items()
]

BALANCED = Flag(
    "balanced",
    False,
    title="Balanced",
    help="Changes how well five characters build, so that all nine win about as often at four seats.",
    sets={"lurker_edit": 3, "troll_edit": 5, "entry_pimp_edit": 6, "splitter_edit": 4, "spammer_edit": 3},
)

OPTIONS = (
    *(BALANCED, ADMIN, CHOOSE, NAMED, MOW_TARGET, ZONE_COST, FREE_ATTACH, ROUND_LIMIT),
    *(EDIT_WARS, SHARED_HOME, OUTER_EXTRA, CITATION, LATE_CARDS, WIDE_MERGE, LEFT_OUT),
)

# For each number of seats, the MoW target and Zone cost that keep both ways to win open.
_BALANCE = {2: (10, 12), 3: (10, 14), 4: (10, 16), 5: (9, 16), 6: (8, 16)}

# TV80, from benchmarks/tropes.py. docs/designers/balance.md has the figures.
_WAR = {
    "choose_templates": True,
    "edit_wars": True,
    "shared_home": True,
    "wide_merge": True,
    "outer_extra": 2,
    "unknown_troper_edit": 4,
    "spammer_defend": 2,
}
_CROWD = {
    "citation": 4,
    "unknown_troper_attack": 2,
    "troll_attack": 7,
    "troll_defend": 5,
    "shepherd_defend": 5,
    "lurker_edit": 3,
    "lurker_defend": 5,
    "splitter_attack": 4,
    "lumper_defend": 5,
}
_DUEL = {  # The Shepherd's power needs a third troper.
    "left_out": ["shepherd"],
    "citation": 6,
    "unknown_troper_attack": 4,
    "troll_attack": 8,
    "troll_defend": 3,
    "lurker_edit": 4,
    "spammer_attack": 2,
}
# For each number of seats: the MoW target, the Zone's cost, the late cards and the minutes.
_WAR_BY_SEATS = {2: (30, 28, 2, 35), 3: (18, 21, 2, 30), 4: (16, 21, 3, 35), 5: (14, 23, 2, 40), 6: (13, 24, 1, 40)}


def _edit_war(seats: int) -> Preset:
    target, zone, late, minutes = _WAR_BY_SEATS[seats]
    options = {**_WAR, **(_DUEL if seats == 2 else _CROWD), "mow_target": target, "zone_cost": zone, "late_cards": late}
    note = (
        "Everyone starts on one page. Attacks score, and so does Edit, the skill that builds pages and changes them. "
        f"Win with {target} points, or by building the Forbidden Zone."
    )
    return Preset("Edit war", note, options, minutes)


def presets(seats: int) -> list[Preset]:
    target, zone = _BALANCE[seats]
    tuned = {"choose_templates": True, "mow_target": target, "zone_cost": zone, "lurker_edit": 4, "free_attach": True}
    note = (
        f"A race to build, from far corners. Pick your characters, and win with {target} points or by building the "
        "Forbidden Zone."
    )
    return [
        _edit_war(seats),
        Preset(f"Recommended for {seats}", note, tuned),
        Preset("Defaults", "The rules as written: characters are dealt at random, and 10 points win.", {}),
        Preset(
            "Balanced",
            "The rules as written, with five characters changed so that all are about even.",
            {"balanced": True},
        ),
    ]


def start(seats: int, options: Options) -> Wiki:
    named = options[NAMED]
    if len(named) > seats:
        raise BadOption(f"Option 'templates' names {count(len(named), 'template')}, but there are {seats} seats.")
    for template in TEMPLATES:
        if named.count(template) > 1:
            raise BadOption(
                f"Option 'templates' names the {TEMPLATES[template].name} twice. Each seat needs a different one."
            )
    return new_wiki(
        Settings(
            topped_up([Page(**page) for page in options.values[PAGES_OPTION] or ()]),
            (*named, *[ANY] * (seats - len(named))),
            tuple([tuple([options[number] for number in row]) for row in NUMBERS]),
            options[CHOOSE],
            options[ADMIN],
            options[MOW_TARGET],
            options[FREE_ATTACH],
            options[ZONE_COST],
            options[ROUND_LIMIT],
            options[SHARED_HOME],
            options[OUTER_EXTRA],
            options[EDIT_WARS],
            options[LATE_CARDS],
            options[CITATION],
            options[WIDE_MERGE],
            tuple(options[LEFT_OUT]),
        )
    )
