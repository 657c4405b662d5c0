"""Playing on from saved games. As a script, it does so with the copy of Trice in the folder that it is given."""

import json
import sys
from pathlib import Path

import tablewright as tw
import tablewright.games

TESTS = Path(__file__).parents[3]
SAVES = [TESTS / "games/trice/saved.json.gz", *sorted(TESTS.glob("stored/*/trice.*.json.gz"))]
PARTY = b'[[hero]]\nname = "Ann"\nrace = "Orc"\nst = 11\ndx = 12\niq = 9\nproficiency = "Hilts"\nheld = ["Broadsword"]'


def played_on(match, answers):
    """The choices on offer at each question, and then the state, less the words that it keeps only to show them."""
    bot, offered = tw.bot("sensible", seed=1), []
    while match.result is None and len(offered) < answers:
        offered.append([choice.id for choice in match.question.choices])
        match.answer(bot.choose(match))
    state = match.view(0)["state"]
    return [offered, state | {"page": [], "figures": [figure | {"name": ""} for figure in state["figures"]]}]


def observed():
    """Trice is imported only now, when the script has chosen which copy."""
    from tablewright.games.trice.contents import CATALOGUE
    from tablewright.games.trice.ui.uploads.party import PARTY as PARTY_OPTION

    games = {path.name: played_on(tw.load(path), 25) for path in SAVES}
    for entry in filter(None, CATALOGUE.entries):
        options = {"skirmish": str(entry), "party": PARTY_OPTION.from_file(PARTY)}
        games[f"entry {entry}"] = played_on(tw.new("trice", seed=entry, options=options), 10)
    kinds = ("squares", "races", "creatures", "gear", "terrain", "effects", "deeds", "errands")
    return {"games": games, "names": [each.name for kind in kinds for each in getattr(CATALOGUE, kind).values()]}


if __name__ == "__main__":
    tablewright.games.__path__.insert(0, sys.argv[1])
    json.dump(observed(), sys.stdout)
