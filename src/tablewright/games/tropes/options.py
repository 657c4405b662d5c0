"""TV2 and TV67 to TV71: the options, and the settings that we recommend."""

from tablewright.engine import BadOption, Flag, Number, Options, Preset, Words, count
from tablewright.games.tropes.components.effects import Skill
from tablewright.games.tropes.components.pages import Page, topped_up
from tablewright.games.tropes.components.templates import ANY, TEMPLATES
from tablewright.games.tropes.state import Settings, Wiki, new_wiki

ADMIN = Flag("admin", False, title="The Admin", help="An automated Admin rolls an encounter for every turn.")
CHOOSE = Flag(
    "choose_templates", False, title="Choose templates", help="Players pick from cards, instead of being dealt one."
)
NAMED = Words(
    "templates",
    (),
    words=(*TEMPLATES, ANY),
    most=6,
    title="Templates",
    help="Fixed templates, in seat order. 'any' leaves a seat open.",
)
MOW_TARGET = Number("mow_target", 10, low=1, high=30, title="MoW to win", help="Made of Win points that win the game.")
ZONE_COST = Number("zone_cost", 16, low=1, high=60, title="Zone cost", help="The Edit that builds the Forbidden Zone.")
FREE_ATTACH = Flag(
    "free_attach", False, title="Free attach", help="After Play, attach one Edit card without spending an action."
)
ROUND_LIMIT = Number("round_limit", 60, low=1, high=500, title="Round limit", help="After it, most MoW wins.")
PAGES_OPTION = "pages"  # A file, so it is declared in `ui.uploads`.


def _number(template: str, skill: Skill, printed: int) -> Number:
    """TV69: `lurker_edit`, and its like for every number on a template."""
    least = 2 if skill is Skill.MOVE else 0  # The Admin can take 2 from Move.
    name, title = f"{template}_{skill}".replace("-", "_"), f"{TEMPLATES[template].name}'s {skill.capitalize()}"
    return Number(name, printed, low=least, high=12, title=title, section="Template numbers")


NUMBERS = [
    [_number(name, skill, printed) for skill, printed in zip(Skill, template.skills, strict=True)]
    for name, template in TEMPLATES.items()
]

BALANCED = Flag(
    "balanced",
    False,
    title="Balanced",
    help="Changes five templates' Edit, so that all nine win about as often at four seats.",
    sets={"lurker_edit": 3, "troll_edit": 5, "entry_pimp_edit": 6, "splitter_edit": 4, "spammer_edit": 3},
)

OPTIONS = (BALANCED, ADMIN, CHOOSE, NAMED, MOW_TARGET, ZONE_COST, FREE_ATTACH, ROUND_LIMIT)

# For each number of seats, the MoW target and Zone cost that keep both ways to win open.
_BALANCE = {2: (10, 12), 3: (10, 14), 4: (10, 16), 5: (9, 16), 6: (8, 16)}


def presets(seats: int) -> list[Preset]:
    target, zone = _BALANCE[seats]
    tuned = {"choose_templates": True, "mow_target": target, "zone_cost": zone, "lurker_edit": 4, "free_attach": True}
    note = f"Pick your templates and race to {target} MoW or the Zone. A stronger Lurker, and a free card each turn."
    return [
        Preset(f"Recommended for {seats}", note, tuned),
        Preset("Defaults", "The rules as written: random templates, 10 MoW, and a Zone that costs 16.", {}),
        Preset("Balanced", "The rules as written, with five templates' Edit changed to even them.", {"balanced": True}),
    ]


def start(seats: int, options: Options) -> Wiki:
    named = options[NAMED]
    if len(named) > seats:
        raise BadOption(f"Option 'templates' names {count(len(named), 'template')}, but there are {seats} seats.")
    for template in TEMPLATES:
        if named.count(template) > 1:
            raise BadOption(f"Option 'templates' names '{template}' twice. Each seat needs a different one.")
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
        )
    )
