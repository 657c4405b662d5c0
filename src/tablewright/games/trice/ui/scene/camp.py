"""Camp, on one screen: the heroes side by side with their gear and errands, over the journal's ring."""

from dataclasses import replace
from typing import Final

from tablewright.engine import View
from tablewright.engine.scene import Chip, Panel, Scene
from tablewright.games.trice.adventure import camp
from tablewright.games.trice.rules.items import gear_of
from tablewright.games.trice.state import Figure, Slot, Trice
from tablewright.games.trice.ui.orders import errands
from tablewright.games.trice.ui.scene import journal, words
from tablewright.games.trice.ui.scene.layout import WIDTH

_RING: Final = (WIDTH / 2 - 335, 105.0, 670.0, 670.0)  # The nine squares.


def scene(view: View[Trice]) -> Scene:
    page = journal.scene(view)
    heroes = {f"hero-{hero.id}": hero for hero in view.state.heroes()}
    return replace(
        page,
        focus=_RING,
        spaces=[replace(space, choices=()) if space.id in heroes else space for space in page.spaces],
        panels=[_hero(view, each, heroes[each.id]) if each.id in heroes else _aside(each) for each in page.panels],
    )


def _aside(panel: Panel) -> Panel:
    """The ring's own figures are on the page."""
    return replace(panel, stats=[replace(stat, key=False) for stat in panel.stats])


def _hero(view: View[Trice], panel: Panel, hero: Figure) -> Panel:
    trice, items = view.state, words.inventory(hero.items)
    open_now = [errand for errand in camp.errands(trice, hero) if (errand.key, hero.id) in view.offers("T10.8")]
    chips = [
        Chip(
            name,
            gear_of(item).icon,
            words.item_note(item),
            item.slot is not Slot.SLUNG,
            errands.for_item(trice, hero, item),
            True,
        )
        for name, item in items
    ]
    for errand in open_now:
        if errand not in (camp.EQUIP, camp.GIVE):
            choices = errands.for_level(hero) if errand is camp.LEVEL_UP else [(errand.key, hero.id)]
            chips.append(Chip(errand.name, "upgrade", errand.detail(trice, hero), choices=choices, key=True))
    conditions = panel.chips[: len(panel.chips) - len(items)]
    strength, *scores = panel.stats
    return replace(panel, stats=[replace(strength, key=True), *scores], chips=[*conditions, *chips])
