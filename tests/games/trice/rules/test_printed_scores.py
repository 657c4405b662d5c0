"""The creatures' scores against the module's."""

import tomllib
from pathlib import Path

import pytest

from tablewright.games.trice.contents import CATALOGUE

PRINTED = tomllib.loads(Path(__file__).with_name("printed_scores.toml").read_text(encoding="utf-8"))
NOT_PRINTED = {"adventurer", "image", "longshanks", "foo-dog", "crone"}


@pytest.mark.rule("T0.16")
def test_every_creature_has_the_dice_that_the_module_gives_it():
    blocks = {key: each.stats for key, each in CATALOGUE.creatures.items() if each.stats and key not in NOT_PRINTED}
    assert {key: f"{block.text.partition(', AT ')[0]}, EG {block.eg}" for key, block in blocks.items()} == PRINTED
    assert CATALOGUE.creatures["longshanks"].stats.text == blocks["silenus"].text
