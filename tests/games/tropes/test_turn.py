import pytest

from tablewright.games.tropes.rules import turn as rules
from tablewright.games.tropes.rules.admin import admin_roll
from tablewright.testing import play
from tests.games.tropes.helpers import HERE, attach, ending, move, offered, places, position, put, skips, stand, turn


def apart(*templates, **settings):
    """Seat 1 is at home, far away."""
    wiki = position(*templates, **settings)
    stand(wiki, HERE, wiki.tropers[1].home)
    return wiki


@pytest.mark.rule("TV8")
def test_a_turn_is_a_draw_a_move_and_one_action():
    wiki = apart("splitter", "lumper")
    turn(wiki, "step:36", "stay", "edit:36", "raise", 1)
    assert (wiki.hands[0].cards, places(wiki), wiki.sites[36].surf, wiki.active) == (["mooks"], [36, 0], 3, 1)


@pytest.mark.rule("TV8")
def test_the_actions_are_build_edit_and_attack():
    wiki = position("splitter", "lumper", hands=[["mooks"]])
    builds = {f"build:{at}" for at in (25, 26, 30, 32, 35)}
    assert offered(wiki) == builds | {"edit:31", "edit:36", "mooks:1", "end"}


@pytest.mark.rule("TV9")
def test_the_full_order_of_a_turn():
    wiki = apart("splitter", "lumper", admin=True, hands=[["lump"] * 3 + ["split"] * 3 + ["natter"]])
    attach(wiki, HERE, "split", form=1)
    script = turn(wiki, "stay", "end", "lump", dice=[50])
    assert [rule for rule, _ in script.told] == ["TV9", "TV26", "TV8", "TV8", "TV67", "TV12", "TV9", "TV9"]
    assert (len(wiki.hands[0]), wiki.tropers[0].discards) == (7, ["lump"])


@pytest.mark.rule("TV15")
def test_a_skipped_move_banks_nothing():
    wiki = apart("splitter", "lumper")
    wiki.tropers[0].skips_move, wiki.tropers[0].bank = True, 2
    turn(wiki, "end")
    assert (wiki.tropers[0].bank, skips(wiki, 0)) == (2, (False, False))


@pytest.mark.rule("TV15")
def test_a_skipped_play_still_moves_and_a_skipped_turn_still_draws():
    wiki = apart("splitter", "lumper")
    wiki.tropers[0].skips_play = wiki.tropers[1].skips_play = wiki.tropers[1].skips_move = True
    turn(wiki, "stay")
    turn(wiki)
    assert (wiki.tropers[0].bank, wiki.tropers[1].bank, wiki.hands[1].cards) == (3, 0, ["mooks"])


@pytest.mark.rule("TV15")
def test_a_skip_from_a_counterattack_waits_for_the_next_turn_and_does_not_stack():
    wiki = position("spammer", "troll", hands=[[], ["ban-hammer"]])
    stand(wiki, 36)
    draws = ["mooks", "lump"]
    turn(wiki, "step:31", "personal-attack:0", "skip-play", "stay", "mooks:1", "ban-hammer:0", "skip-play", draws=draws)
    assert skips(wiki, 0) == (False, True)
    turn(wiki, "stay", "end")
    turn(wiki, "stay", draws=["split", "split"])
    assert skips(wiki, 0) == (False, False)


@pytest.mark.rule("TV63", "TV64")
@pytest.mark.parametrize(
    ("template", "page", "cards"),
    [("spammer", "Evil Twin", 2), ("troll", "Great Big Library", 2), ("spammer", "Great Big Library", 3)],
)
def test_flood_and_study_add_to_the_draw(template, page, cards):
    wiki = position(template, "lumper", page=page)
    play(rules.draw_phase, wiki, draws=["lump"] * cards)
    assert len(wiki.hands[0]) == cards


@pytest.mark.rule("TV7", "TV71")
@pytest.mark.parametrize(("options", "last_turn"), [({}, 180), ({"round_limit": 2}, 6)])
def test_after_the_last_round_most_mow_wins_and_ties_share(options, last_turn):
    wiki = position("troll", "lumper", "spammer", mow=[4, 2, 4], **options)
    wiki.turn, wiki.active = last_turn - 1, 1
    assert ending(play(rules.end_turn, wiki)) is None
    assert ending(play(rules.end_turn, wiki)) == ((0, 2), "limit")


def encounter(roll, draws=()):
    wiki = apart("shepherd", "lumper", page="Wall of Text", hands=[["lump"]], admin=True)
    put(wiki, 30, "Big Bad")
    wiki.may_play = True
    play(admin_roll, wiki, dice=[roll], draws=draws)
    may_play = wiki.may_play
    move(wiki, *["stay"] * (wiki.tropers[0].at != HERE))
    return len(wiki.hands[0]), wiki.tropers[0].bank, wiki.sites[HERE].surf, wiki.tropers[0].at, may_play


@pytest.mark.rule("TV67")
@pytest.mark.parametrize(
    ("rolls", "draws", "cards_bank_surf_place_play"),
    [
        ((1, 10), ["mooks"], (2, 6, 14, HERE, True)),
        ((11, 25), [], (1, 9, 14, HERE, True)),
        ((26, 32, 35), [], (1, 6, 15, HERE, True)),  # The worked example's rolls are 32, 40 and 98.
        ((36, 40, 45), [], (1, 4, 14, HERE, True)),
        ((46, 70), [], (1, 6, 14, HERE, True)),
        ((71, 80), [30], (1, 5, 14, 30, True)),
        ((81, 88), ["lump"], (0, 6, 14, HERE, True)),
        ((89, 95), [], (1, 6, 11, HERE, True)),
        ((96, 98, 100), [], (1, 2, 14, 36, False)),
    ],
)
def test_the_admins_table(rolls, draws, cards_bank_surf_place_play):
    assert {encounter(roll, draws) for roll in rolls} == {cards_bank_surf_place_play}


@pytest.mark.rule("TV67")
def test_data_vampires_leave_a_surf_of_1_and_a_storm_costs_only_this_turns_play():
    wiki = apart("shepherd", "lumper", admin=True)
    play(admin_roll, wiki, dice=[90])
    assert wiki.sites[HERE].surf == 1
    turn(wiki, "stay", dice=[98])
    assert (places(wiki), skips(wiki, 0), wiki.active) == ([36, 0], (False, False), 1)


@pytest.mark.rule("TV70")
def test_free_attach_follows_play_and_uses_only_the_tropers_own_edit():
    wiki = position("unknown-troper", "entry-pimp", hands=[["split", "natter"]], free_attach=True)
    choices = offered(wiki, "stay", "end", phase=rules.turn, draws=["justifying-edit"])
    assert choices == {"pass", "split:31", "split:36", "justifying-edit:31", "justifying-edit:36"}
    turn(wiki, "stay", "end", "split:31", "double", draws=["justifying-edit"])
    assert (wiki.surf(HERE), wiki.hands[0].cards) == (6, ["justifying-edit", "natter"])
