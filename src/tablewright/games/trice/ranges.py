"""What a stored adventure can hold."""

from tablewright.engine import Ranges
from tablewright.games.trice import options
from tablewright.games.trice.rules.catalogue import CREATURES, DEEDS, EFFECTS, ENTRIES, GEAR, RACES
from tablewright.games.trice.rules.grid import OFF, PLACES
from tablewright.games.trice.state import MOST_FIGURES, NO_SKIRMISH, NOBODY


def ranges(seats: int) -> Ranges:
    figure, place, way = range(NOBODY, MOST_FIGURES), range(OFF, PLACES), range(OFF, 6)
    score, dice, entry = range(-1000, 1000), range(100), range(max(ENTRIES) + 1)
    return {
        "int": range(-(10**7), 10**7),
        "len": range(100_000),
        "Settings.seats": range(seats, seats + 1),
        "Settings.rt_inclusive": options.RT_INCLUSIVE,
        "Settings.max_bid": options.MAX_BID,
        "Settings.level_price": options.LEVEL_PRICE,
        "Settings.ask_rerolls": options.ASK_REROLLS,
        "Settings.ask_bids": options.ASK_BIDS,
        "Settings.hexes": range(PLACES),
        "len(Settings.hexes)": range(6, 7),
        "Settings.skirmish": range(NO_SKIRMISH, entry.stop),
        "Settings.allies": CREATURES,
        "Settings.foes": CREATURES,
        "Plan.deed": {*DEEDS, ""},
        "Plan.target": figure,
        "Plan.low": dice,
        "Plan.high": dice,
        "Plan.place": place,
        "Item.kind": GEAR,
        "Item.plus": score,
        "Item.owner": figure,
        "Item.place": place,
        "Turn.allowance": score,
        "Turn.spent": score,
        "Turn.path": place,
        "Turn.heading": way,
        "Turn.faced": figure,
        "Turn.hurt": figure,
        "Turn.dice": dice,
        "Figure.id": range(MOST_FIGURES),
        "Figure.kind": CREATURES,
        "Figure.race": {*RACES, ""},
        "Figure.st": score,
        "Figure.dx": score,
        "Figure.iq": score,
        "Figure.ma": score,
        "Figure.level": score,
        "Figure.seat": range(NOBODY, seats),
        "Figure.place": place,
        "Figure.facing": way,
        "Figure.effects": EFFECTS,
        "Fight.entry": entry,
        "Fight.queue": figure,
        "Fight.acting": figure,
        "Fight.target": figure,
        "Fight.terrain": place,
        "Fight.effects": EFFECTS,
        "len(Trice.figures)": range(MOST_FIGURES + 1),
        "Trice.square": range(10),
        "Trice.marks": range(1, 10),
        "Trice.trail": entry,
        "Trice.seen": CREATURES,
        "Trice.effects": EFFECTS,
        "Trice.next_entry": entry,
        "Trice.camping": range(seats + 1),
    }
