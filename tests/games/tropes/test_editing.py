import pytest

from tests.games.tropes.helpers import HERE, act, attach, offered, position, put, skips, slot, stand


def alone(template, **settings):
    wiki = position(template, "lurker", **settings)
    stand(wiki, HERE, 0)
    return wiki


def numbers(first, last):
    return {str(number) for number in range(first, last + 1)}


@pytest.mark.rule("TV21")
def test_the_target_is_your_page_or_a_built_neighbour():
    wiki = alone("troll")
    put(wiki, 30, "Big Bad", built=False)
    put(wiki, 29, "Running Gag")
    assert {choice for choice in offered(wiki) if choice.startswith("edit")} == {"edit:31", "edit:36"}


@pytest.mark.rule("TV21", "TV19")
def test_willing_tropers_on_or_next_to_your_hex_add_their_edit_and_cards():
    wiki = position("troll", "lurker", "lumper", "spammer", hands=[[], [], ["lump"]])
    stand(wiki, HERE, HERE, 36, 3)
    assert offered(wiki, "edit:31") == {"pass", "1", "2"}
    answers = ["edit:31", 1, "accept", 2, "accept", "lump", "raise", "more"]
    assert offered(wiki, *answers) == numbers(1, 3)  # 4 + 1 + 5 + 3 is 13.
    act(wiki, *answers, 3)
    assert (wiki.surf(HERE), [skips(wiki, seat)[1] for seat in range(4)]) == (16, [False, True, True, False])


@pytest.mark.rule("TV19")
def test_an_edit_that_changes_nothing_costs_the_partner_nothing():
    wiki = position("troll", "lurker")
    act(wiki, "edit:31", 1, "accept", "leave")
    assert skips(wiki, 1) == (False, False)


@pytest.mark.rule("TV22")
def test_surf_changes_by_up_to_the_total_before_card_effects_and_stops_at_1():
    wiki = alone("troll")
    attach(wiki, HERE, "split")
    assert offered(wiki, "edit:31", "raise") == numbers(1, 4)
    assert offered(wiki, "edit:31", "lower") == numbers(1, 2)
    act(wiki, "edit:31", "lower", 2)
    assert wiki.surf(HERE) == 2
    assert "lower" not in offered(wiki, "edit:31")


@pytest.mark.rule("TV23")
def test_a_total_of_1_links_the_target_to_a_built_neighbour_once():
    wiki = position("lurker", "troll")
    stand(wiki, HERE, 0)
    put(wiki, 30, "Big Bad")
    assert offered(wiki, "edit:36") == {"lower", "raise", "link:31", "leave"}
    act(wiki, "edit:31", "link:30")
    assert (wiki.sites[HERE].links, wiki.sites[30].links) == ([30], [HERE])
    assert offered(wiki, "edit:31") == {"lower", "raise", "link:36", "leave"}


@pytest.mark.rule("TV24")
def test_a_card_up_to_the_total_is_attached_or_removed_and_a_page_holds_one_of_each():
    wiki = alone("unknown-troper", hands=[["split", "natter", "justifying-edit"]])
    attach(wiki, HERE, "justifying-edit")
    attach(wiki, HERE, "natter")
    plain = {"lower", "raise", "leave"}
    assert offered(wiki, "edit:31", "pass") == plain | {"link:36", "split:31", "remove:justifying-edit"}
    assert offered(wiki, "edit:36", "pass") == plain | {"link:31", "split:36", "justifying-edit:36"}
    act(wiki, "edit:31", "pass", "remove:justifying-edit")
    assert ([each.card for each in wiki.sites[HERE].cards], wiki.tropers[1].discards) == (
        ["natter"],
        ["justifying-edit"],
    )


@pytest.mark.rule("TV25")
def test_a_total_of_8_sets_replaces_or_erases_a_special():
    wiki = alone("entry-pimp", hands=[["justifying-edit"] * 3])
    assert "special" not in offered(wiki, "edit:36", "pass")
    for answers, special in ((["pass", "special", "arena"], "arena"), (["pass", "special", "truce"], "truce")):
        act(wiki, "edit:36", "justifying-edit", *answers)
        assert wiki.sites[36].special == special
    act(wiki, "edit:36", "justifying-edit", "special", "erase")
    assert wiki.sites[36].special == ""


@pytest.mark.rule("TV26")
@pytest.mark.parametrize(("form", "surf"), [("double", 6), ("scatter", 3)])
def test_split_does_one_thing_or_the_other(form, surf):
    wiki = alone("troll", hands=[["split"]])
    act(wiki, "edit:31", "pass", "split:31", form)
    assert wiki.surf(HERE) == surf


@pytest.mark.rule("TV27")
def test_lump_pairs_two_unlumped_pages_until_it_is_removed_where_it_lies():
    wiki = alone("troll", hands=[["lump", "lump"]])
    put(wiki, 30, "Big Bad")
    act(wiki, "edit:31", "pass", "lump:31", 30)
    assert [wiki.surf(at) for at in (HERE, 30, 36)] == [8, 8, 2]
    for at in (30, 36):
        assert not any("lump" in choice for choice in offered(wiki, f"edit:{at}", "pass"))
    act(wiki, "edit:31", "pass", "remove:lump")
    assert [wiki.surf(at) for at in (HERE, 30, 36)] == [3, 5, 2]


@pytest.mark.rule("TV64")
def test_a_locked_page_cannot_be_edited_or_lumped():
    wiki = alone("troll", hands=[["lump"]])
    put(wiki, 30, "Status Quo Is God")
    assert "edit:30" not in offered(wiki)
    act(wiki, "edit:31", "pass", "lump:31")
    assert wiki.sites[HERE].twin == 36


@pytest.mark.rule("TV53", "TV24")
def test_example_spammer_edits_next_to_the_grammar_nazi():
    wiki = position("spammer", "grammar-nazi", hands=[["split", "justifying-edit"]])
    stand(wiki, HERE, 36)
    choices = offered(wiki, "edit:31", "pass", "pass")
    assert ("justifying-edit:31" in choices, "split:31" in choices) == (True, False)


@pytest.mark.rule("TV53")
def test_the_penalty_is_each_others_stops_at_0_and_spares_builds_and_far_pages():
    wiki = position("spammer", "grammar-nazi", "lurker", "troll")
    put(wiki, 30, "Running Gag")
    stand(wiki, HERE, 36)
    everyone = [1, "accept", 2, "accept", 3, "accept"]
    assert offered(wiki, "edit:36", *everyone, "raise") == numbers(1, 2 + 5 + 0 + 2)
    assert offered(wiki, "edit:30", "pass", "raise") == numbers(1, 4)
    act(wiki, "build:35", "pass", "no", draws=[slot("Love Triangle"), "no-item"])
    assert wiki.sites[35].built


@pytest.mark.rule("TV23")
def test_a_total_of_0_can_do_nothing():
    wiki = position("lurker", "grammar-nazi")
    assert len(act(wiki, "edit:31", "pass").asked) == 2


@pytest.mark.rule("TV60")
@pytest.mark.parametrize(("template", "may"), [("entry-pimp", True), ("troll", False)])
def test_the_entry_pimp_links_his_target_to_his_home(template, may):
    wiki = alone(template)
    put(wiki, 30, "Big Bad")
    assert ("link:36" in offered(wiki, "edit:30")) == may


@pytest.mark.rule("TV60")
def test_the_entry_pimp_attaches_two_cards_each_checked_separately():
    wiki = position("entry-pimp", "grammar-nazi", hands=[["natter", "split", "lump"]])
    act(wiki, "edit:31", "pass", "pass", "natter:31", "split:31", "double")  # His total is 5.
    assert ([each.card for each in wiki.sites[HERE].cards], wiki.hands[0].cards) == (["natter", "split"], ["lump"])
