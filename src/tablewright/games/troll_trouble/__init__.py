"""Troll Trouble: house elves race down a mine for the giant's hen, and set trolls on each other."""

from tablewright.engine import Game
from tablewright.games.troll_trouble import bot, evaluation, options, state
from tablewright.games.troll_trouble.measures import MEASURES
from tablewright.games.troll_trouble.ranges import ranges
from tablewright.games.troll_trouble.rules.turn import setup, turn
from tablewright.games.troll_trouble.rules.vocabulary import vocabulary
from tablewright.games.troll_trouble.state import Sight, Trouble
from tablewright.games.troll_trouble.ui import calls, prompts, teaching
from tablewright.games.troll_trouble.ui.box import box
from tablewright.games.troll_trouble.ui.preferences import PREFERENCES
from tablewright.games.troll_trouble.ui.scene.table import scene
from tablewright.games.troll_trouble.ui.stakes import stakes

GAME = Game[Trouble, Sight](
    name="troll-trouble",
    title="Troll Trouble",
    module=__name__,
    blurb="Race down the mine, steal the giant's hen and get it home, while your friends set trolls on you.",
    credit="Troll Trouble: Thump, Dwaddle & Drool, by Brian Peterson.",
    seats=range(1, 9),
    usual_seats=3,
    endings={
        "egg": "The hen has laid a golden egg in the entrance.",
        "lives": "The trolls have taken your last life.",
        "limit": "The last round ended with no egg, so it goes to whoever holds the hen.",
    },
    options=options.OPTIONS,
    presets=options.presets,
    preferences=PREFERENCES,
    start=options.start,
    setup=setup,
    step=turn,
    turn=lambda game: game.mine.turn,
    active=lambda game: game.mine.active,
    check=state.check,
    ranges=ranges,
    vocabulary=vocabulary,
    capacities={"discards": [71], "retired": [10], "hand": [12], "chain": [24]},
    sensible=bot.sensible,
    features=evaluation.features,
    horizon=3,  # Long enough for the rivals to answer a move.
    measures=MEASURES,
    view=state.view,
    prompt=prompts.prompt,
    label=prompts.label,
    scene=scene,
    box=box,
    stakes=stakes,
    tips=teaching.tips,
    call=calls.call,
    named=calls.named,
    ending=teaching.ending,
    how_to_play=teaching.how_to_play,
)
