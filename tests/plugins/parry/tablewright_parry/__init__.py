"""Parry: a plug-in game with hidden hands and a chain of responses."""

from tablewright.engine import Ask, Game, Luck, Number, Options, Vocabulary
from tablewright_parry import rules, scene
from tablewright_parry.rules import REST, Card, Parry

GOAL = Number("goal", 12, low=1, high=30, title="Goal", help="Points needed to win.")


def vocabulary(seats: int, options: Options) -> Vocabulary:
    aimed = [(card, seat) for card in (Card.STEAL, Card.PEEK) for seat in range(seats)]
    return Vocabulary([None, REST, Card.STRIKE, Card.PARRY, *aimed], draws=Card)


def sensible(game: Parry, ask: Ask, luck: Luck) -> object:
    """Play the first card offered, and parry whenever the chain stands against this seat."""
    if ask.rule == "PY3":
        return ask.choices[0]
    return Card.PARRY if len(game.chain) % 2 == (ask.seat != game.seat) else None


GAME = Game[Parry, scene.Seen](
    name="parry",
    title="Parry",
    module=__name__,
    blurb="Strike, steal and peek, if nobody parries.",
    seats=range(2, 5),
    endings={"goal": "First to the goal.", "limit": "Time has run out."},
    options=(GOAL,),
    start=lambda seats, options: rules.start(seats, options[GOAL]),
    setup=rules.setup,
    step=rules.step,
    turn=lambda game: game.turn,
    active=lambda game: game.seat,
    check=rules.check,
    vocabulary=vocabulary,
    sensible=sensible,
    view=scene.view,
    prompt=scene.prompt,
    label=scene.label,
    scene=scene.scene,
    how_to_play=("Draw a card and play one. Strikes score, and anyone may parry anything.",),
)
