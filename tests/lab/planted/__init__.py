"""Plug-ins with known faults: Camp, in which one can be planted, and Throws, which is fair and has payoffs."""

from dataclasses import dataclass, replace

from tablewright.engine import Game, Measures, Number, Payoffs, Vocabulary, Word, open_view
from tablewright.engine.scene import Scene

PLANT = Word("plant", "none", words=("none", "dominant", "dead", "idle", "stall"), title="The fault")
TURNS = 6


@dataclass
class Camp:
    plant: str
    food: list[int]
    turn: int = 1


def camp_step(camp, table):
    """Digging and fishing each give a die of food. Stealing gives 2 more, and a hunt works only on a first turn."""
    seat = (camp.turn - 1) % 2
    extra = {"dominant": [("steal", 1 - seat)], "dead": ["hunt"]}.get(camp.plant, [])
    if camp.plant == "idle":
        table.ask(seat, "C2", (None, "whistle"))
    while camp.plant == "stall" and table.ask(seat, "C3", ("again", "enough")) == "again":
        pass
    job = table.ask(seat, "C1", ["dig", "fish", *extra])
    die = table.roll(6, "C1")
    camp.food[seat] += {"dig": die, "fish": 7 - die, "hunt": die * (camp.turn <= 2)}.get(job, die + 2)
    if camp.turn == TURNS:
        table.end([seat for seat in (0, 1) if camp.food[seat] == max(camp.food)], "winter")
    camp.turn += 1


def habitual(camp, ask, luck):
    """Like many rules of thumb, it takes for granted that its favourite is on offer."""
    if ask.rule == "C2":
        return "whistle"
    return "hunt" if camp.plant == "dead" and camp.turn <= 2 else luck.choice(("dig", "fish"))


CAMP = Game(
    name="camp",
    title="Camp",
    module=__name__,
    seats=range(2, 3),
    endings={"winter": "Winter comes."},
    options=(PLANT,),
    start=lambda seats, options: Camp(options[PLANT], [0, 0]),
    step=camp_step,
    turn=lambda camp: camp.turn,
    vocabulary=lambda seats, options: Vocabulary([]),
    sensible=habitual,
    measures=Measures(standing=lambda camp: camp.food),
    view=open_view,
    prompt=lambda view, ask: "What now?",
    scene=lambda view: Scene(width=1, height=1, status=""),
)
NAMED = replace(
    CAMP,
    name="named",
    measures=replace(CAMP.measures, kind=lambda camp, ask, job: "Honest work" if job in ("dig", "fish") else None),
)

FEE = Number("fee", 0, low=0, high=4, title="Quarters that seat 2 pays seat 1")
THROWS = ("rock", "paper", "scissors")


@dataclass
class Throws:
    fee: float
    turn: int = 1


def throw(game, table):
    table.ask(0, "R1", ["ready"], secret=True)
    thrown = table.ask_all({0: THROWS, 1: THROWS}, "R2")
    gain = (0, 1, -1)[(THROWS.index(thrown[0]) - THROWS.index(thrown[1])) % 3]
    table.end([int(gain < 0)] * abs(gain), "thrown", payoffs=[gain + game.fee, -gain - game.fee])


FAIR = replace(
    CAMP,
    name="throws",
    title="Throws",
    endings={"thrown": "Both have thrown."},
    payoffs=Payoffs(-2, 2, total=0),
    options=(FEE,),
    start=lambda seats, options: Throws(options[FEE] / 4),
    step=throw,
    sensible=None,
    measures=Measures(),
)
