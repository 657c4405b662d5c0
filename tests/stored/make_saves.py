"""Writes a release's saved games: `python -m tests.stored.make_saves FOLDER`, with that release installed.

For each game it plays seeded games, and keeps a few, in play and finished, that between them hold every class and enum
member, and every uploaded file, that any of them held.
"""

import json
import re
import sys
import tempfile
from pathlib import Path

import tablewright as tw
from tests.stored.formats import flattened

PAGES = [{"name": "Don’t Panic", "paragraphs": 3, "examples": 40, "cost": 5}]
OWN_TRICE = {
    "party": [{"name": "Zoë", "race": "elf", "st": 10, "dx": 12, "iq": 10, "held": ["dagger"]}],
    "tables": {"hexes": {"1": "B2"}},
}
SKIRMISHES = [{"heroes": 2, "ask_bids": True, "skirmish": str(entry)} for entry in (*range(1, 10), *range(21, 30))]
TO_PLAY = {  # Seats, options, and how many seeds.
    "pig": [(3, {}, 2)],
    "krull-quest": [(2, {}, 20), (2, {"balanced": True}, 10)],
    "troll-trouble": [(1, {"solo_lives": 1}, 30), (3, {"brisk": True}, 20), (4, {"round_limit": 12}, 10)],
    "tropes": [
        (2, {"mow_target": 3}, 150),
        (3, {"mow_target": 4, "pages": PAGES}, 60),
        (4, {"admin": True, "round_limit": 12}, 40),
    ],
    "trice": [(1, {}, 6), (1, OWN_TRICE, 2), *[(2, options, 6) for options in SKIRMISHES]],
}
PAUSES = (5, 30, 120)  # Answers after which a game in play is saved.


def held_in(saved):
    """The classes and enum members in a saved game's JSON."""
    return set(re.findall(r'"@": ?"(\w+)"', saved)) | set(re.findall(r'"@(\w+\.\w+)"', saved))


def uploads_in(saved):
    return {name for name, value in json.loads(saved)["options"].items() if value and isinstance(value, (list, dict))}


def candidates(game, scratch):
    for seats, options, seeds in TO_PLAY[game]:
        for seed in range(seeds):
            match, answers = tw.new(game, seats, seed, options), 0
            bot = tw.bot(("sensible", "easy", "random")[seed % 3], seed)
            while match.result is None and answers < 3000:
                match.answer(bot.choose(match))
                answers += 1
                if match.result or answers in PAUSES:
                    match.save(scratch)
                    yield json.dumps(flattened(scratch.read_bytes()))


def fewest(saves):
    """Greedily, the saves that add the most for their size."""
    held = {saved: held_in(saved) | uploads_in(saved) for saved in saves}
    wanted = set().union(*held.values())
    while wanted:
        best = max(held, key=lambda saved: len(held[saved] & wanted) ** 2 / len(saved))
        wanted -= held[best]
        yield best


def main(folder):
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary, "saved.json")
        for game in TO_PLAY:
            saves = list(candidates(game, scratch))
            for state, over in (("in-play", False), ("finished", True)):
                alike = [saved for saved in saves if bool(json.loads(saved)["end"]) == over]
                for number, saved in enumerate(fewest(alike), 1):
                    scratch.write_text(saved, encoding="utf-8")
                    tw.load(scratch).save(folder / f"{game}.{state}.{number}.json.gz")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
