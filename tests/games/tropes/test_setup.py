from collections import Counter

import pytest

import tablewright as tw
from tablewright.engine.hexes import Hex
from tablewright.engine.rulebook import find_rule
from tablewright.games.tropes import GAME
from tablewright.games.tropes.components.board import ADJACENT, HEXES, ZONE
from tablewright.games.tropes.components.effects import Skill
from tablewright.games.tropes.components.pages import PAGES, surf_of
from tablewright.games.tropes.rules.holdings import draw
from tablewright.testing import play
from tests.games.tropes.helpers import MACROSS, NO_ONE, PUNCH, position, slot


def start(seats, **options):
    return GAME.start(seats, GAME.configure(seats, options))


def set_up(wiki, answers=(), templates=()):
    homes = [slot(name) for name in ("Big Bad", "Wall of Text", "Red Shirt")[: len(wiki.tropers)]]
    hands = ["mooks", "mooks", "lump", "natter"] * len(wiki.tropers)
    return play(GAME.setup, wiki, answers=answers, draws=[*homes, *templates, *hands])


@pytest.mark.rule("TV1")
def test_the_board_is_three_rings_around_the_zone():
    span = range(-3, 4)
    assert list(HEXES) == [Hex(q, r) for q in span for r in span if abs(q + r) <= 3]
    assert (len(HEXES), HEXES[ZONE]) == (37, (0, 0))
    assert {HEXES[at] for at in ADJACENT[ZONE]} == {(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)}
    assert {HEXES[at] for at in ADJACENT[HEXES.index(Hex(3, 0))]} == {(2, 0), (2, 1), (3, -1)}


@pytest.mark.rule("TV1")
@pytest.mark.parametrize("used", [(0, 3), (0, 2, 4), (0, 1, 3, 4), (0, 1, 2, 3, 4), (0, 1, 2, 3, 4, 5)])
def test_homes_are_corners(used):
    corners = [(3, 0), (3, -3), (0, -3), (-3, 0), (-3, 3), (0, 3)]
    assert [HEXES[troper.home] for troper in start(len(used)).tropers] == [corners[at] for at in used]


@pytest.mark.rule("TV2")
def test_only_homes_start_built_and_twelve_items_are_buried():
    wiki = start(2)
    set_up(wiki, templates=["troll", "lurker"])
    assert [(at, wiki.name(at), site.surf) for at, site in enumerate(wiki.sites) if site.built] == [
        (0, "Wall of Text", 14),
        (36, "Big Bad", 5),
    ]
    assert [(troper.template, troper.at, troper.mow) for troper in wiki.tropers] == [("troll", 36, 0), ("lurker", 0, 0)]
    assert (len(wiki.face_down), wiki.active) == (34, 0)
    items = {"bfs": 3, "power-crystal": 3, "soul-jar": 3, "timey-wimey-ball": 3}
    assert Counter(wiki.buried.cards) == {"no-item": 22, **items}


@pytest.mark.rule("TV2")
def test_named_templates_are_kept_and_the_rest_all_differ():
    for seed in range(15):
        state = tw.new("tropes", 6, seed, {"templates": "any, Grammar Nazi, any, troll"}).view(None)["state"]
        templates = [troper["template"] for troper in state["web"]["tropers"]]
        assert (templates[1], templates[3], len(set(templates))) == ("grammar-nazi", "troll", 6)


@pytest.mark.rule("TV2")
def test_open_seats_may_choose_from_the_templates_left():
    wiki = start(3, templates="any,troll", choose_templates=True)
    first, second = set_up(wiki, answers=["shepherd", "lumper"]).asked
    assert [troper.template for troper in wiki.tropers] == ["shepherd", "troll", "lumper"]
    assert (first.seat, len(first.choices), second.seat, len(second.choices)) == (0, 8, 2, 7)


@pytest.mark.parametrize(
    ("templates", "message"),
    [
        ("troll,troll", "the Troll twice"),
        ("troll,lurker,lumper", "3 templates, but there are 2 seats"),
        ("trol", "troll"),
    ],
)
def test_impossible_templates_are_refused(templates, message):
    with pytest.raises(tw.BadOption, match=message):
        tw.new("tropes", 2, options={"templates": templates})


@pytest.mark.rule("TV3")
def test_each_troper_draws_four_from_its_own_thirty_cards():
    wiki = start(2)
    set_up(wiki, templates=["troll", "lurker"])
    expected = (
        dict.fromkeys(["split", "lump", "natter", "justifying-edit"], 3)
        | dict.fromkeys(["ban-hammer", "topic-ban", "beehive-barrier", PUNCH], 1)
        | dict.fromkeys([NO_ONE, "mooks", MACROSS, "hope-spot", "improvised-weapon", "made-of-iron", "determinator"], 2)
    )
    for hand, library in zip(wiki.hands, wiki.libraries, strict=True):
        assert (len(hand), len(library), Counter(hand.cards + library.cards)) == (4, 26, expected)


@pytest.mark.rule("TV3")
def test_an_empty_library_is_made_again_from_the_discards_if_there_are_any():
    wiki = position("troll", "lurker")
    wiki.libraries[0].cards.clear()
    wiki.tropers[0].discards = ["lump", "mooks"]
    play(draw, wiki, 0, 3, "TV8", draws=["mooks", "lump"])
    assert (wiki.hands[0].cards, wiki.tropers[0].discards) == (["lump", "mooks"], [])


@pytest.mark.rule("TV4")
def test_a_seat_sees_its_own_hand_and_only_the_size_of_others():
    match = tw.new("tropes", 3, seed=1)
    for seat in (0, 1, 2, None):
        view = match.view(seat)
        state = view["state"]
        assert [len(cards) for cards in state["known"]] == [
            size if each == seat else 0 for each, size in enumerate(state["hand_sizes"])
        ]
        assert sum(site["page"] >= 0 for site in state["web"]["sites"]) == 3
        assert not any(item in str(view) for item in ("soul-jar", "bfs", "no-item"))
    assert not any(line["private"] for line in match.view(None)["log"])


@pytest.mark.rule("TV10", "TV65")
def test_surf_is_paragraphs_and_a_third_of_the_examples():
    surf = {page.name: surf_of(page) for page in PAGES}
    assert (surf["Kneel Before Zod"], surf["Bar Brawl"], surf["Wall of Text"]) == (7, 3, 14)


@pytest.mark.rule("TV66")
def test_the_pages_are_those_in_the_rulebook():
    printed = [line.removeprefix("- ") for line in find_rule(GAME, "TV66").splitlines() if line.startswith("- Cost")]

    def entry(page):
        parts = [page.name, f"{page.paragraphs}/{page.examples}", page.special.upper(), "T" * page.time_travel]
        return " ".join(filter(None, parts))

    assert len(PAGES) == 36
    assert printed == [f"Cost {n}: " + "; ".join(entry(page) for page in PAGES if page.cost == n) for n in range(1, 9)]


@pytest.mark.rule("TV52", "TV53", "TV55", "TV57", "TV59", "TV60", "TV61", "TV62", "TV63")
@pytest.mark.parametrize(
    ("template", "numbers"),
    [
        ("unknown-troper", [10, 1, 6, 3]),
        ("grammar-nazi", [6, 3, 5, 5]),
        ("troll", [4, 5, 6, 4]),
        ("shepherd", [6, 4, 4, 6]),
        ("lurker", [8, 3, 7, 1]),
        ("entry-pimp", [6, 4, 3, 7]),
        ("splitter", [7, 3, 4, 5]),
        ("lumper", [5, 3, 6, 5]),
        ("spammer", [8, 4, 3, 4]),
    ],
)
def test_each_template_has_its_numbers(template, numbers):
    wiki = position(template, "lurker" if template == "troll" else "troll")
    assert [wiki.skill(0, skill) for skill in (Skill.MOVE, Skill.ATTACK, Skill.DEFEND, Skill.EDIT)] == numbers


@pytest.mark.rule("TV69")
def test_lurker_edit_changes_only_the_lurker():
    wiki = position("lurker", "unknown-troper", lurker_edit=4)
    assert (wiki.skill(0, Skill.EDIT), wiki.skill(1, Skill.EDIT)) == (4, 3)


@pytest.mark.rule("TV69")
def test_every_number_on_a_template_is_an_option():
    wiki = position("entry-pimp", "troll", entry_pimp_move=2, entry_pimp_defend=9, troll_attack=0)
    assert [[wiki.skill(seat, skill) for skill in Skill] for seat in (0, 1)] == [[2, 4, 9, 7], [4, 0, 6, 4]]


@pytest.mark.rule("TV67", "TV68", "TV69", "TV70", "TV71")
def test_the_defaults():
    values = GAME.configure(4).values
    assert {name: values[name] for name in ("admin", "mow_target", "lurker_edit", "free_attach")} == {
        "admin": False,
        "mow_target": 10,
        "lurker_edit": 1,
        "free_attach": False,
    }
    assert (values["zone_cost"], values["round_limit"], values["choose_templates"]) == (16, 60, False)


@pytest.mark.parametrize("seats", GAME.seats)
def test_the_form_offers_settings_for_the_seat_count_and_the_defaults(seats):
    _, recommended, defaults, _ = GAME.presets(seats)
    assert str(seats) in recommended.title
    assert GAME.configure(seats, recommended.options).values["choose_templates"]
    assert GAME.configure(seats, defaults.options) == GAME.configure(seats)


@pytest.mark.rule("TV69")
def test_the_balanced_preset_changes_the_edit_of_five_templates_and_nothing_else():
    printed, balanced = GAME.configure(4).values, GAME.configure(4, GAME.presets(4)[3].options).values
    edits = {"lurker": 3, "troll": 5, "entry_pimp": 6, "splitter": 4, "spammer": 3}
    assert balanced == printed | {"balanced": True} | {f"{name}_edit": edit for name, edit in edits.items()}


@pytest.mark.rule("TV72")
def test_a_shared_home_is_the_only_page_built():
    wiki = start(3, shared_home=True, templates="troll,lurker,spammer")
    play(GAME.setup, wiki, draws=[slot("Big Bad"), *["mooks", "mooks", "lump", "natter"] * 3])
    [home] = wiki.built(list(range(37)))
    assert {(troper.home, troper.at) for troper in wiki.tropers} == {(home, home)}
    assert len(set(ADJACENT[home]) & set(ADJACENT[ZONE])) == 2
    assert home not in ADJACENT[ZONE]
    assert (len(wiki.face_down), len(wiki.buried)) == (35, 35)


@pytest.mark.rule("TV77")
@pytest.mark.parametrize(
    ("late", "sizes"), [(0, [4, 4, 4]), (1, [4, 4, 4, 5]), (2, [4, 4, 5, 5]), (2, [4, 6]), (3, [4, 5, 6])]
)
def test_late_cards_go_backwards_from_the_last_seat_and_never_to_the_first(late, sizes):
    match = tw.new("tropes", len(sizes), 1, {"late_cards": late})
    assert match.view(None)["state"]["hand_sizes"][1:] == sizes[1:]
    assert next(line["text"] for line in match.view(None)["log"] if " draws " in line["text"]).endswith("4 cards.")


@pytest.mark.rule("TV79")
def test_a_template_left_out_is_not_dealt_or_offered_but_may_be_named():
    out = {"left_out": "shepherd,troll,lurker"}
    six = {"unknown-troper", "grammar-nazi", "entry-pimp", "splitter", "lumper", "spammer"}
    assert {troper["template"] for troper in tw.new("tropes", 6, 1, out).view(None)["state"]["web"]["tropers"]} == six
    match = tw.new("tropes", 2, 1, {**out, "choose_templates": True, "templates": "troll"})
    assert {choice.id for choice in match.question.choices} == six
    assert match.view(None)["state"]["web"]["tropers"][0]["template"] == "troll"


@pytest.mark.rule("TV80")
@pytest.mark.parametrize(
    ("seats", "target", "zone", "late"),
    [(2, 30, 28, 2), (3, 18, 21, 2), (4, 16, 21, 3), (5, 14, 23, 2), (6, 13, 24, 1)],
)
def test_the_form_starts_on_an_edit_war(seats, target, zone, late):
    wanted = dict.fromkeys(["choose_templates", "edit_wars", "shared_home", "wide_merge"], True)
    wanted |= {"outer_extra": 2, "unknown_troper_edit": 4, "spammer_defend": 2}
    wanted |= {"mow_target": target, "zone_cost": zone, "late_cards": late}
    if seats == 2:
        wanted |= {"citation": 6, "left_out": ["shepherd"], "unknown_troper_attack": 4, "troll_attack": 8}
        wanted |= {"spammer_attack": 2, "troll_defend": 3, "lurker_edit": 4}
    else:
        wanted |= {"citation": 4, "unknown_troper_attack": 2, "troll_attack": 7, "splitter_attack": 4}
        wanted |= {"troll_defend": 5, "shepherd_defend": 5, "lurker_defend": 5, "lumper_defend": 5, "lurker_edit": 3}
    first = GAME.presets(seats)[0]
    assert (first.title, first.options) == ("Edit war", wanted)
