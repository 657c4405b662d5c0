"""The rulebook's bestiary and the skirmish's cards, made from the declarations that the game is played with."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from tablewright.engine import listed
from tablewright.games.trice.adventure.contents import BASE_GAME
from tablewright.games.trice.adventure.items.armoury import ORDINARY
from tablewright.games.trice.adventure.party import ADVENTURER
from tablewright.games.trice.options import ALLIES, FOES
from tablewright.games.trice.rules.catalogue import CREATURES, RACES, SQUARES
from tablewright.games.trice.rules.declarations import Contents, Creature, Gear
from tablewright.games.trice.rules.items import UNARMED, equipped, gear_of
from tablewright.games.trice.rules.notation import Attribute, StatBlock
from tablewright.games.trice.rules.traits import Terrain
from tablewright.games.trice.state import Side
from tablewright.games.trice.ui.scene.words import gear_note, stat_block

Declared = Creature | Gear | Terrain

_SIDES = {Side.FRIEND: "On the fairies' side.", Side.WILD: "Hostile to all.", Side.RAIDER: "On the raiders' side."}
_UNLISTED = (ADVENTURER, UNARMED, *ORDINARY)  # The base rules give these.


@cache
def bestiary() -> str:
    """Markdown, with each square behind its own cover."""
    parts = [
        "## Bestiary",
        "Every creature, unusual item and kind of ground, with its numbers in the module's notation.",
    ]
    for number, square in sorted(SQUARES.items()):
        parts += _covered(f"square {number}, {square.name}", square.contents)
    parts += _covered("the ending, potions and the module's examples", BASE_GAME)
    return "\n\n".join(parts) + "\n"


def with_cards(options: Sequence[Any]) -> list[Any]:
    """The options, with a card for each creature in the skirmish's two lists."""
    creatures = [CREATURES[key] for key in FOES.words]
    notes, icons = {each.key: _card(each) for each in creatures}, {each.key: each.icon for each in creatures}
    return [replace(each, notes=notes, icons=icons) if each in (FOES, ALLIES) else each for each in options]


def _card(creature: Creature) -> str:
    scores = _scores(creature.stats) if creature.stats else ""
    return "\n".join(filter(None, [scores, " ".join([creature.note, *(trait.note for trait in creature.traits)])]))


def _covered(title: str, contents: Contents) -> list[str]:
    things: list[Declared] = [*contents.creatures, *contents.gear, *contents.terrain]
    lines = "\n".join(f"- **{each.name}.** {_account(each)}" for each in things if each not in _UNLISTED)
    return [f"<details><summary>Spoilers: {title}</summary>", lines, "</details>"]


def _account(thing: Declared) -> str:
    if isinstance(thing, Terrain):
        return thing.note
    if isinstance(thing, Gear):
        codes = [f"`{code.text}`" for code in (thing.weapon, thing.protection) if code is not None]
        return " ".join([gear_note(thing), *codes])
    notes = [thing.note, _SIDES.get(thing.side, ""), *(trait.note for trait in thing.traits)]
    notes += [thing.aura.note] if thing.aura else []
    notes += [f"{RACES[thing.race].name}: {RACES[thing.race].note}"] if thing.race else []
    notes += [_scores(thing.stats), f"`{stat_block(thing.stats)}`"] if thing.stats else []
    return " ".join(filter(None, notes))


def _scores(stats: StatBlock) -> str:
    gear = listed(dict.fromkeys(gear_of(item).name for item in equipped(stats.items)))
    return (
        f"Strength {_span(stats.st)}, dexterity {_span(stats.dx)}, wits {_span(stats.iq)}, "
        f"movement {_span(stats.ma)}{' flying' if stats.flies else ''}{f', with {gear}' if gear else ''}."
    )


def _span(score: Attribute) -> str:
    """After its net modifier."""
    results = [result + (score.net or 0) for result in score.dice.ways()]
    return str(results[0]) if len(results) == 1 else f"{results[0]} to {results[-1]}"
