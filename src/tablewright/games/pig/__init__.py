"""Pig, the tutorial: the smallest whole game."""

from tablewright.engine import Game, Vocabulary, open_view
from tablewright.games.pig import bot, evaluation
from tablewright.games.pig.measures import MEASURES
from tablewright.games.pig.rules import step
from tablewright.games.pig.state import GOAL, Move, Pig, check
from tablewright.games.pig.ui import prompts, scene

GAME = Game[Pig, Pig](
    name="pig",
    title="Pig",
    module=__name__,
    blurb="Roll for as long as you dare. A 1 costs you the pot.",
    credit="A folk game.",
    seats=range(2, 7),
    endings={"goal": f"First to {GOAL} points."},
    start=lambda seats, options: Pig([0] * seats),
    step=step,
    turn=lambda pig: pig.turn,
    active=lambda pig: pig.seat,
    check=check,
    ranges=lambda seats: {"len(Pig.scores)": range(seats, seats + 1), "Pig.seat": range(seats)},
    vocabulary=lambda seats, options: Vocabulary(Move),
    sensible=bot.sensible,
    plausible=bot.plausible,
    features=evaluation.features,
    horizon=1,
    measures=MEASURES,
    view=open_view,
    prompt=prompts.prompt,
    label=prompts.label,
    scene=scene.scene,
    stakes=prompts.stakes,
    tips=prompts.tips,
    ending=prompts.ending,
    how_to_play=(
        f"Be the first to bank {GOAL} points.",
        "On your turn, roll as often as you like. Each roll adds to the pot, but a 1 loses it and ends your turn.",
        "Hold to bank the pot and pass the die. Banked points are safe.",
    ),
)
