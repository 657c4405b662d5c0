"""Trice: a party of adventurers defends a fairy ring, square by square, in fights on a hex map."""

from tablewright.engine import Game, Stretch, open_view
from tablewright.games.trice import bot, evaluation
from tablewright.games.trice.adventure import steps
from tablewright.games.trice.contents import CATALOGUE
from tablewright.games.trice.measures import MEASURES
from tablewright.games.trice.migrations import MIGRATIONS
from tablewright.games.trice.options import MAX_BID, OPTIONS, party_size, start
from tablewright.games.trice.ranges import ranges
from tablewright.games.trice.rules import contract
from tablewright.games.trice.rules.catalogue import install
from tablewright.games.trice.state import FINALE, LEADER, NOBODY, Phase, Trice
from tablewright.games.trice.ui import bestiary, chronicle, prompts, teaching
from tablewright.games.trice.ui.box import box
from tablewright.games.trice.ui.orders import ORDERS
from tablewright.games.trice.ui.scene import scene
from tablewright.games.trice.ui.stakes import stakes
from tablewright.games.trice.ui.uploads.party import PARTY
from tablewright.games.trice.ui.uploads.tables import TABLES

install(CATALOGUE)

_FIGHTING = (Phase.PLACING, Phase.INITIATIVE, Phase.MOVEMENT, Phase.ACTION)


def _is_routine(trice: Trice) -> bool:
    """Whether a bot may stand in. What to say to Silenus is for the players."""
    return trice.phase in _FIGHTING and trice.fight.entry != FINALE


def _active(trice: Trice) -> int:
    if trice.phase is Phase.CAMP:
        return trice.camping
    return LEADER if trice.fight.acting == NOBODY else max(LEADER, trice.figures[trice.fight.acting].seat)


GAME = Game[Trice, Trice](
    name="trice",
    title="Trice",
    module=__name__,
    blurb="Snatched into a fairy ring under goblin attack, your party must win three squares in a line, hex by hex.",
    credit="After the Trice module for the Foeman rules, from playhob.com. The base rules here are a reconstruction.",
    seats=range(1, 5),
    cooperative=True,
    revision=2,
    migrations=MIGRATIONS,
    endings={
        "silenus": "The party has lived to meet Silenus. The ring is saved only if it has three Os in a line.",
        "abandoned": "The ring is overrun, and the party is left to fend for itself.",
        "left": "The party has slipped out of the ring, and left it to its fate.",
        "defeat": "The whole party has fallen.",
        "skirmish-won": "The skirmish is won.",
        "skirmish-lost": "The skirmish is lost.",
        "skirmish-broken-off": "The skirmish has been broken off.",
    },
    options=(PARTY, *bestiary.with_cards(OPTIONS), TABLES),
    stretches=(
        Stretch("round", "Play this round for me", lambda trice: trice.turn if _is_routine(trice) else None),
        Stretch("fight", "Play this fight for me", lambda trice: len(trice.trail) if _is_routine(trice) else None),
    ),
    orders=ORDERS,
    start=start,
    setup=steps.setup,
    step=steps.step,
    turn=lambda trice: trice.turn,
    active=_active,
    check=contract.check,
    ranges=ranges,
    vocabulary=lambda seats, options: contract.vocabulary(party_size(options), options[MAX_BID]),
    capacities={
        "figures": [40],
        "items": [14],
        "path": [16],
        "queue": [40],
        "terrain": [6, 255],
        "ground": [32],
        "trail": [32],
        "seen": [48],
        "marks": [9],
        "memo": [16],
        "page": [12],
    },
    sensible=bot.sensible,
    plausible=bot.plausible,
    features=evaluation.features,
    horizon=1,
    far_horizon=5,
    measures=MEASURES,
    view=open_view,
    prompt=prompts.prompt,
    label=prompts.label,
    scene=scene,
    box=box,
    ending=chronicle.ending,
    summary=chronicle.summary,
    appendix=bestiary.bestiary,
    stakes=stakes,
    tips=teaching.tips,
    how_to_play=teaching.HOW_TO_PLAY,
)
