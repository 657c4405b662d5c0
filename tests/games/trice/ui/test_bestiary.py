import re

from tablewright.engine.rulebook import rulebook
from tablewright.games.trice import GAME
from tablewright.games.trice.rules.catalogue import CREATURES, SQUARES, TERRAINS


def test_the_bestiary_has_every_creature_and_terrain_behind_a_cover():
    covered = "".join(re.findall(r"<details>.*?</details>", rulebook(GAME).partition("## Bestiary")[2], re.DOTALL))
    declared = [each for each in (*CREATURES.values(), *TERRAINS.values()) if each.name not in ("Adventurer", "Dummy")]
    assert [each.name for each in declared if f"**{each.name}.**" not in covered] == []
    assert "Strength 11 to 13, dexterity 9 to 11, wits 7, movement 10, with Spear, Dagger and Large Shield." in covered


def covers():
    """The names under each spoiler cover."""
    found = re.findall(r"<summary>Spoilers: (.*?)</summary>(.*?)</details>", GAME.appendix(), re.DOTALL)
    return {title: re.findall(r"^- \*\*(.*?)\.\*\*", text, re.MULTILINE) for title, text in found}


def test_each_square_has_a_cover_with_its_own_things_and_no_others():
    shown = covers()
    assert [title.partition(",")[0] for title in shown] == [*(f"square {n}" for n in range(1, 10)), "the ending"]
    for square in SQUARES.values():
        own = [*square.contents.creatures, *square.contents.gear, *square.contents.terrain]
        assert shown[f"square {square.number}, {square.name}"] == [each.name for each in own]


def test_the_glades_creatures_are_not_under_the_runestone():
    glade = {"Fay Princeling", "Goblin Berserker", "Bat Swarm", "Sylvan Kine", "Gymmal Ring", "Flowerstand"}
    assert glade <= set(covers()["square 5, the Flower Glade"])
    assert not glade & set(covers()["square 3, the Runestone"])
