"""The story of a whole game: a line for the shelf, a sentence or two as it ends, and the journal's last page."""

from collections import Counter
from typing import Final

from tablewright.engine import View, count, listed
from tablewright.engine.scene import Ending
from tablewright.games.trice.rules.catalogue import CREATURES, ENTRIES, SQUARES
from tablewright.games.trice.rules.items import title
from tablewright.games.trice.state import FINALE, NO_SKIRMISH, Figure, Mark, Trice
from tablewright.games.trice.story import number

# By the route to Silenus, or else by the reason.
_ENDINGS: Final = {
    "driven-off": ("The ring is saved", "{party} drove the raiders off in {encounters}."),
    "overrun": ("The ring is overrun", "The raiders took it, but {party} lived to meet Silenus."),
    "side-path": ("A side path to Silenus", "{party} slipped away to meet him, and left the ring unsaved."),
    "abandoned": ("The ring is overrun", "The fairies fled, and nobody came back for {party}."),
    "left": ("The party leaves the ring", "{party} broke the spell after {encounters}, and left the ring to its fate."),
    "defeat": ("The party has fallen", "{party} fell {where}, and the raiders swept on."),
    "skirmish-won": ("The skirmish is won", "{party} held the field after {rounds}."),
    "skirmish-lost": ("The skirmish is lost", "{party} fell after {rounds}."),
    "skirmish-broken-off": ("The skirmish is broken off", "{party} left the fight unsettled after {rounds}."),
}


def summary(view: View[Trice]) -> str:
    trice = view.state
    kind = "Adventure" if trice.settings.skirmish == NO_SKIRMISH else "Skirmish"
    foes = f" against {_creatures(trice.settings.foes)}" if trice.settings.foes else ""
    return f"{kind}: {_party(trice)}{foes}"


def ending(view: View[Trice]) -> Ending:
    trice, result = view.state, view.result
    assert result is not None
    route = str(result.details.get("route", trice.route))
    headline, text = _ENDINGS[route if result.reason == "silenus" else result.reason]
    encounters = len([entry for entry in trice.trail if entry != FINALE])
    text = text.format(
        party=_party(trice),
        encounters=count(encounters, "encounter"),
        rounds=count(trice.fight.round, "round"),
        where="to Silenus" if trice.fight.entry == FINALE else f"at {_place(trice.fight.entry)}",
    )
    lost = [figure.name for figure in trice.figures if figure.hero and figure.lost]
    if lost and trice.heroes():
        text += f" {listed(lost)} {'was' if len(lost) == 1 else 'were'} left behind."
    return Ending(headline, text)


def last_page(trice: Trice) -> list[str]:
    """A paragraph for the ring, and one for each hero."""
    heroes = [_of_hero(trice, figure) for figure in trice.figures if figure.hero]
    return heroes if trice.settings.skirmish != NO_SKIRMISH else [_of_ring(trice), *heroes]


def _of_ring(trice: Trice) -> str:
    sentences = []
    for mark, side in ((Mark.FAIRIES, "fairies"), (Mark.RAIDERS, "raiders")):
        if held := [SQUARES[square].name for square, each in trice.marks.items() if each is mark]:
            sentences.append(f"The {side} hold {listed(held)}.")
    return " ".join(sentences) or "Neither side holds any of the ring."


def _of_hero(trice: Trice, hero: Figure) -> str:
    if hero.lost:
        return f"{hero.name} was left behind for good, at Level {hero.level}."
    if all(each.down for each in trice.heroes()):
        return f"{hero.name} fell at Level {hero.level}."
    finds = list(dict.fromkeys(title(item) for item in hero.items if item.entry))
    found = f", and gained the {listed(finds)}" if finds else ""
    fate = "was carried out" if hero.down else "came through"
    return f"{hero.name} {fate} at Level {hero.level} with {number(hero.ep)} experience{found}."


def _party(trice: Trice) -> str:
    heroes = trice.heroes() or [figure for figure in trice.figures if figure.hero]
    return listed(hero.name for hero in heroes) or _creatures(trice.settings.allies)


def _creatures(kinds: tuple[str, ...]) -> str:
    return listed(CREATURES[kind].name + (f" ×{many}" if many > 1 else "") for kind, many in Counter(kinds).items())


def _place(entry: int) -> str:
    return SQUARES[entry % 10].name if entry % 10 else ENTRIES[entry].title
