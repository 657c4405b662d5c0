"""Saved games in format 2 against format 1: their sizes, and the processor time to open them.

python benchmarks/records.py
"""

import time

import tablewright as tw
from tablewright.engine.records import saved_game
from tablewright.engine.records.format import to_json
from tablewright.engine.records.snapshot import Snapshot
from tablewright.engine.records.storing import record_of

GAMES = (  # With the seats, options, bot and seed.
    ("Pig", "pig", 2, {}, "sensible", 1),
    ("Krull Quest", "krull-quest", 2, {}, "sensible", 1),
    ("Tropes, 4 seats", "tropes", 4, {}, "sensible", 1),
    ("Trice", "trice", 1, {}, "sensible", 1),
    ("Troll Trouble, 4 seats, brisk", "troll-trouble", 4, {"brisk": True}, "sensible", 1),
    ("Troll Trouble, 8 seats, tireless trolls", "troll-trouble", 8, {"tiring_trolls": False}, "sensible", 1),
)


def seconds_to_open(content):
    """The least of three."""
    times = []
    for _ in range(3):
        start = time.process_time()
        saved_game.loads(content)
        times.append(time.process_time() - start)
    return min(times)


def before_its_last_answer(game, seats, options, bot, seed):
    """A game in play, since one that is over has no step to run."""
    match, chooser, answers = tw.new(game, seats, seed, options), tw.bot(bot, seed), []
    while match.result is None:
        answers.append(chooser.choose(match))
        match.answer(answers[-1])
    match = tw.new(game, seats, seed, options)
    for answer in answers[:-1]:
        match.answer(answer)
    return match._session


def main():
    print("| Game | Turns | Size, KB | Smaller by | Opens quicker by | Opening / step |\n| --- |" + " ---: |" * 5)
    for title, *settings in GAMES:
        session = before_its_last_answer(*settings)
        flat, packed = to_json(record_of(session)), saved_game.dumps(session)
        old, new, step = map(seconds_to_open, (flat, packed, Snapshot.of_step(session).content))
        ratios = " | ".join(f"{each:.1f}" for each in (len(flat) / len(packed), old / new, new / step))
        print(f"| {title} | {session.turn:,} | {len(packed) / 1000:,.0f} | {ratios} |", flush=True)


if __name__ == "__main__":
    main()
