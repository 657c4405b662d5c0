"""A fight saved in format 1 must open for good."""

from pathlib import Path

import tablewright as tw


def test_a_fight_saved_in_mid_round_opens_and_plays_to_its_end():
    match, bot = tw.load(Path(__file__).with_name("saved.json.gz")), tw.bot("sensible", seed=1)
    state = match.view(0)["state"]
    assert (state["fight"]["entry"], state["fight"]["round"], match.question.rule) == (5, 2, "B22")
    assert [figure["name"] for figure in state["figures"] if figure["hero"]] == ["Aldith", "Borr"]
    while match.result is None:
        match.answer(bot.choose(match))
    assert match.result.reason.startswith("skirmish-")
