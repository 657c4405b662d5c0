"""How true the chances in hints are, on each preset at the usual seats. Needs the `lab` extra.

python benchmarks/calibration.py [GAME]... [--games N] [--plot docs/pictures/calibration.svg]

Sensible bots play fresh games. At some of their questions, it notes the chance that a hint would give the seat for the
sensible choice, and then whether that seat won. A margin counts games, since the questions of one are alike.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from math import inf
from random import Random
from statistics import fmean

import altair as alt
import numpy as np

import tablewright as tw
from tablewright.bots.search.lookahead import GUIDED, Lookahead
from tablewright.bots.search.worlds import Worlds
from tablewright.engine.core.luck import Luck
from tablewright.engine.discovery import find_game
from tablewright.lab.training.scoring import fifths

GAMES = {"pig": 2000, "krull-quest": 2000, "troll-trouble": 1000, "tropes": 1000, "trice": 500}  # For each table.
INSTEAD_OF_PRESETS = {"trice": {f"Party of {heroes}": {"heroes": heroes} for heroes in (1, 2, 3, 4)}}
UNTUNED_SEED = 20_260_000
SHARE_NOTED = 0.04
PLAYOUTS = 5  # A hint has many more, and so a little less noise.


def tables(name):
    game = find_game(name)
    seats = game.usual_seats or game.seats[0]
    presets = {each.title: dict(each.options) for each in game.presets(seats)}
    return [(game, seats, *table) for table in (presets or INSTEAD_OF_PRESETS.get(name, {"Defaults": {}})).items()]


def noted(game, seats, options, seed):
    """The chances that were given in one game, and for each whether its seat won."""
    match, bot, picks, notes = tw.new(game, seats, seed, options), tw.bot("sensible", seed), Random(seed), []
    while question := match.question:
        if picks.random() < SHARE_NOTED:
            table, worlds = Lookahead(match._session, inf), Worlds(Luck(seed, len(notes) + 9))
            assert table.judge.is_trusted
            chance = fmean(table.try_choice(worlds.next(), GUIDED)[question.seat] for _ in range(PLAYOUTS))
            notes.append((chance, question.seat))
        match.answer(bot.choose(match))
    return np.array([chance for chance, _ in notes]), np.array([seat in match.result.winners for _, seat in notes])


def plot(rows):
    percent = {"scale": alt.Scale(domain=(0, 100)), "axis": alt.Axis(values=[0, 20, 40, 60, 80, 100])}
    said = alt.X("said:Q", title="Chance given, %", **percent)
    edges = [{"said": at, "low": max(at - 5, 0), "high": min(at + 5, 100)} for at in (0, 5, 95, 100)]
    low = alt.Y("low:Q", title="Won, %", **percent)
    band = alt.Chart(alt.Data(values=edges)).mark_area(color="#e4e4e4").encode(said, low, y2="high:Q")
    panels = []
    for title in dict.fromkeys(row["game"] for row in rows):
        chart = alt.Chart(alt.Data(values=[row for row in rows if row["game"] == title]))
        chart = chart.encode(said, color=alt.Color("table:N", title=None, legend=alt.Legend(orient="top-left")))
        marks = chart.mark_rule(clip=True).encode(low, y2="high:Q") + chart.mark_point(filled=True).encode(y="won:Q")
        panels.append((band + marks).properties(title=title, width=220, height=220))
    return alt.concat(*panels, columns=3).resolve_scale(color="independent")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(GAMES), metavar="GAME")
    parser.add_argument("--games", type=int)
    parser.add_argument("--plot")
    arguments = parser.parse_args()
    rows = []
    with ProcessPoolExecutor() as pool:
        for game, seats, title, options in [table for name in arguments.names for table in tables(name)]:
            seeds = range(UNTUNED_SEED, UNTUNED_SEED + (arguments.games or GAMES.get(game.name, 1000)))
            notes = pool.map(noted, repeat(game.name), repeat(seats), repeat(options), seeds, chunksize=10)
            cells = []
            for fifth in fifths(*zip(*notes, strict=True), [1] * len(seeds)):
                said, won, margin = 100 * fifth.said, 100 * fifth.happened, 100 * fifth.margin
                cells.append(f"{said:.1f} given, {won:.1f} ±{margin:.1f} won ({fifth.games} games)")
                row = {"game": game.title, "table": title, "said": said, "won": won}
                rows.append(row | {"low": won - margin, "high": won + margin})
            print(f"{game.title}, {title}: {'; '.join(cells)}", flush=True)
    if arguments.plot:
        plot(rows).save(arguments.plot)


if __name__ == "__main__":
    main()
