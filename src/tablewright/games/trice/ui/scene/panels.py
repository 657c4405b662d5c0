"""The column beside the board. It is short, so only the adventurer in play has a panel to itself."""

from collections.abc import Iterable
from typing import Final

from tablewright.engine import View, listed
from tablewright.engine.scene import Chip, Panel, Stat
from tablewright.games.trice.combat import scores
from tablewright.games.trice.rules.catalogue import EFFECTS, ENTRIES, SQUARES, creature_of
from tablewright.games.trice.rules.grid import OFF
from tablewright.games.trice.rules.items import gear_of
from tablewright.games.trice.rules.questions import Bidding, Declaring, Facing, Moving, Placing
from tablewright.games.trice.state import NOBODY, Figure, Item, Phase, Side, Slot, Trice
from tablewright.games.trice.story import capital
from tablewright.games.trice.ui.scene import ground, words
from tablewright.games.trice.ui.scene.palette import PAPER, SIDES, toned

_STRENGTH: Final = "Wounds wear it down, and at 0 a figure falls. Fatigue passes sooner than injury."
_DEXTERITY: Final = "An attack hits if its dice total no more than this, give or take. Armour and wounds lower it."
_WITS: Final = "Needed to spin round quickly, and to resist magic."
_MOVEMENT: Final = "Points for each round. A step forward costs 1, and any other step 2."


def in_battle(view: View[Trice]) -> list[Panel]:
    trice = view.state
    others = [figure for figure in trice.figures if not figure.hero and not creature_of(figure).thing]
    others = [figure for figure in others if figure.place != OFF]
    friends = [figure for figure in others if scores.with_party(figure)]
    foes = [figure for figure in others if not scores.with_party(figure)]
    panels = [page(trice, ENTRIES[trice.fight.entry].title)] if trice.phase is Phase.PLACING and trice.page else []
    if (hero := _in_play(view)) is not None:
        panels.append(hero_panel(view, hero))
    if foes:
        hostile = any(figure.side is not Side.NEUTRAL for figure in foes)
        panels.append(roster(trice, "foes", "Foes" if hostile else "Others", foes, "#ff8a80"))
    return [*panels, _encounter(trice), roster(trice, "party", "Party", trice.heroes() + friends, SIDES[Side.PARTY])]


def _in_play(view: View[Trice]) -> Figure | None:
    """The adventurer whom a question is about, or who is acting."""
    about, trice = view.ask.about if view.ask else None, view.state
    if isinstance(about, Placing):
        return None
    number = about.figure if isinstance(about, Moving | Facing | Declaring | Bidding) else trice.fight.acting
    return trice.figures[number] if number != NOBODY and trice.figures[number].seat != NOBODY else None


def page(trice: Trice, heading: str) -> Panel:
    return Panel(id="page", title=heading, icon="quill-ink", colour=PAPER, text=trice.page, urgent=True)


def hero_panel(view: View[Trice], hero: Figure) -> Panel:
    trice, turn = view.state, hero.turn
    moving = trice.phase is Phase.MOVEMENT and bool(turn.path)
    left, most = (turn.allowance - turn.spent, turn.allowance) if moving else (scores.speed(trice, hero), None)
    player = f", played by {view.names[hero.seat]}" if len(view.names) > 1 else ""
    return Panel(
        id=f"hero-{hero.id}",
        title=hero.name,
        subtitle=f"{words.rank(hero)}, {hero.ep} experience{player}",
        icon=hero.icon,
        colour=toned(hero.colour, 0.68),
        active=trice.on_map(),
        stats=[
            Stat(
                "Strength", hero.strength(), note=f"{_STRENGTH}{words.losses(hero)}", out_of=hero.st, key=trice.on_map()
            ),
            Stat("Dexterity", scores.dexterity(trice, hero), note=_DEXTERITY),
            Stat("Wits", scores.wits(trice, hero), note=_WITS),
            Stat("Move", left, note=_MOVEMENT, out_of=most),
        ],
        chips=[
            *(Chip(each.name, each.icon, each.note) for each in words.conditions(trice, hero)),
            *(_item(name, item) for name, item in words.inventory(hero.items)),
        ],
    )


def _item(name: str, item: Item) -> Chip:
    return Chip(name, gear_of(item).icon, words.item_note(item), held=item.slot is not Slot.SLUNG)


def roster(trice: Trice, name: str, heading: str, figures: Iterable[Figure], colour: str) -> Panel:
    """Several figures' strength at a glance, each with its card."""
    stats = [
        Stat(figure.name, "fled", figure.icon, words.figure_note(trice, figure))
        if figure.fled is not None and trice.on_map()
        else Stat(figure.name, max(0, figure.strength()), figure.icon, words.figure_note(trice, figure), figure.st)
        for figure in figures
    ]
    return Panel(id=name, title=heading, colour=colour, stats=stats)


def _encounter(trice: Trice) -> Panel:
    entry, square = ENTRIES[trice.fight.entry], SQUARES[trice.square]
    present = [figure for figure in trice.figures if figure.place != OFF]
    things = {figure.name: figure for figure in present if creature_of(figure).thing and not figure.down}
    chips = [Chip(each.name, each.icon, each.note) for each in ground.laid(trice)]
    chips += [Chip(name, thing.icon, words.figure_note(trice, thing)) for name, thing in things.items()]
    progress = entry.progress(trice)
    aim = [Chip(capital(progress), note=entry.aim_of_play, key=True)] if progress else []
    return Panel(
        id="encounter",
        title=entry.aim_in_short or entry.title,
        text=[entry.aim_of_play] if entry.aim_of_play else (),
        colour=toned(square.colour, 0.7),
        chips=[*aim, *chips, *effects([*trice.fight.effects, *trice.effects]), notation(trice, present)],
    )


def effects(keys: Iterable[str]) -> list[Chip]:
    return [Chip(EFFECTS[key].name, EFFECTS[key].icon, EFFECTS[key].note) for key in keys if EFFECTS[key].note]


def notation(trice: Trice, figures: Iterable[Figure]) -> Chip:
    trail = f"Entries so far: {listed(map(str, trice.trail))}. " if trice.trail else ""
    return Chip("Module notation", "scroll-unfurled", f"{trail}Rx {trice.rx:+}.\n{words.notation(figures)}", held=False)
