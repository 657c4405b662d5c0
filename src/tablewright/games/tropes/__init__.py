"""TV Tropes: The Tabletop Game. Tropers write their way across a web of pages to the Forbidden Zone."""

from tablewright.engine import Game
from tablewright.games.tropes import evaluation, options
from tablewright.games.tropes.bot.sensible import sensible
from tablewright.games.tropes.measures import MEASURES
from tablewright.games.tropes.ranges import ranges
from tablewright.games.tropes.rules.turn import setup, turn
from tablewright.games.tropes.rules.vocabulary import vocabulary
from tablewright.games.tropes.state import Wiki, check
from tablewright.games.tropes.ui import teaching
from tablewright.games.tropes.ui.box import box
from tablewright.games.tropes.ui.prompts.calls import call, named
from tablewright.games.tropes.ui.prompts.labels import label
from tablewright.games.tropes.ui.prompts.preferences import PREFERENCES
from tablewright.games.tropes.ui.prompts.questions import prompt
from tablewright.games.tropes.ui.prompts.stakes import stakes
from tablewright.games.tropes.ui.scene.table import scene
from tablewright.games.tropes.ui.uploads.pages import OWN_PAGES
from tablewright.games.tropes.view import Seen, view

GAME = Game[Wiki, Seen](
    name="tropes",
    title="TV Tropes: The Tabletop Game",
    module=__name__,
    blurb="Write pages, fight edit wars and steal the credit, on the way to the Forbidden Zone.",
    credit="By the tropers of TV Tropes, on its Just for Fun page of the same name. This version is unofficial.",
    seats=range(2, 7),
    usual_seats=4,
    endings={
        "wins": "Enough Made of Win points to settle it.",
        "zone": "The Forbidden Zone has been written.",
        "limit": "The last round is over, and most Made of Win points wins.",
    },
    options=[*options.OPTIONS, OWN_PAGES, *[number for row in options.NUMBERS for number in row]],
    presets=options.presets,
    preferences=PREFERENCES,
    start=options.start,
    setup=setup,
    step=turn,
    turn=lambda wiki: wiki.turn,
    active=lambda wiki: wiki.active,
    check=check,
    ranges=ranges,
    vocabulary=vocabulary,
    capacities={"pages": [36], "sites": [37], "discards": [40], "known": [6, 16], "gone": [18], "cards": [4]},
    sensible=sensible,
    features=evaluation.features,
    horizon=1,
    measures=MEASURES,
    view=view,
    prompt=prompt,
    label=label,
    scene=scene,
    box=box,
    stakes=stakes,
    tips=teaching.tips,
    call=call,
    named=named,
    ending=teaching.ending,
    how_to_play=teaching.how_to_play,
)
