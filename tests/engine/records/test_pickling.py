"""A match goes through pickle and deepcopy, and plays on as it would have."""

import copy
import json
import pickle
import random
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import tablewright as tw
from tablewright.engine.discovery import find_game, game_names


def played(match, answers):
    """Plays on at random, and gives the last view of each seat."""
    pick = random.Random(0).choice
    for _ in range(answers):
        if match.chance:
            match.resolve(pick(list(match.chance.outcomes)))
        elif match.question:
            match.answer(pick(match.question.choices).id, match.question.seat)
    return [match.view(seat) for seat in range(match.seats)]


def mid_game(name, answers=7, **settings):
    match = tw.new(name, min(3, find_game(name).seats[-1]), seed=2, **settings)
    played(match, answers)
    return match


def pickled(value):
    return pickle.loads(pickle.dumps(value))


@pytest.mark.slow
def test_matches_and_their_twins_play_on_in_a_fresh_process():
    matches = [mid_game(name) for name in game_names()]
    matches += [match.resampled(1, match.questions[-1].seat) for match in matches if match.question]
    program = (
        f"import json, pickle, sys; from {__name__} import played; "
        "print(json.dumps([[played(it, 0), played(it, 15)] for it in pickle.load(sys.stdin.buffer)]))"
    )
    root = Path(__file__).parents[3]
    said = subprocess.check_output([sys.executable, "-c", program], input=pickle.dumps(matches), cwd=root)
    assert json.loads(said) == [[played(match, 0), played(match, 15)] for match in matches]


@pytest.mark.parametrize("twin_of", [pickled, copy.deepcopy])
@pytest.mark.parametrize(("name", "pause"), [("orchard", ""), ("krull-quest", "dice"), ("stowaway", "all")])
def test_a_copy_is_its_own_and_saves_the_same_game(twin_of, name, pause, tmp_path):
    match = mid_game(name, pause=pause)
    twin, before = twin_of(match), played(match, 0)
    ahead = played(twin, 10)
    assert played(match, 0) == before
    assert played(match, 10) == ahead
    match.save(tmp_path / "match.json")
    twin.save(tmp_path / "twin.json")
    assert json.loads((tmp_path / "twin.json").read_bytes()) == json.loads((tmp_path / "match.json").read_bytes())


def test_names_undo_and_a_result_survive():
    match = tw.new("krull-quest", seed=1, names=["Ana", "Bo"])
    assert pickled(match).view(0)["names"] == ["Ana", "Bo"]
    draft = mid_game("orchard", 1)
    twin = pickled(draft)
    twin.undo(0)
    assert (len(twin.questions), len(draft.questions)) == (3, 2)
    ended = mid_game("kuhn-poker")
    assert ended.result.payoffs
    assert pickled(ended).result == pickled(ended.result) == ended.result
    assert played(pickled(ended), 0) == played(ended, 0)


def test_a_match_from_a_file_or_with_no_seed_pickles(tmp_path):
    mid_game("pig", 60).save(tmp_path / "pig.json")
    loaded = tw.load(tmp_path / "pig.json")
    assert played(pickled(loaded), 30) == played(loaded, 30)
    unseeded = tw.new("pig")
    assert len({str(played(pickled(unseeded), 30)) for _ in range(3)}) > 1, "its luck is still the system's"


def test_a_game_goes_by_its_name_and_a_variant_is_never_taken_for_it():
    pig = find_game("pig")
    assert pickled(pig) is pig
    variant = replace(pig, title="Hog")
    with pytest.raises((pickle.PicklingError, AttributeError)):
        pickle.dumps(tw.new(variant))
    assert copy.deepcopy(tw.new(variant)).question.rule == "P2"
