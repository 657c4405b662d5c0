from tests.browser.harness import DESKTOP, PHONE
from tests.games.tropes.helpers import brawl, build_inner_ring, match_at, position, stand


def open_at(me, tmp_path, wiki, *answers):
    match_at(wiki, *answers).save(tmp_path / "game.json")
    me.open(tmp_path / "game.json")
    me.press_button("show my cards")


def answer_as(me, name, choice):
    """Take the shared screen, whether it is being passed on or asks who responds, and choose."""
    me.speak_up(me.session.names.index(name)) if me.state == "call" else me.press_button("show my cards")
    me.choose(choice)


def test_a_whole_game_from_picking_a_template_to_the_result(visit):
    me = visit(PHONE)
    me.start("tropes", ["human", "sensible"], options={"choose_templates": True, "admin": True, "mow_target": 3})
    assert "Move 6, Attack 4, Defend 3, Edit 7. May link any page" in me.page.locator("#held").text_content()
    me.choose("entry-pimp")
    assert "Player 1 signs in as the Entry Pimp" in " ".join(me.log)
    assert (me.overflows(), me.serious_violations()) == (False, [])
    me.play()
    assert me.over
    assert "3 MoW" in me.log[-1]


def test_a_counterattack_chain_with_a_third_troper_joining(visit, tmp_path):
    me = visit(DESKTOP)
    open_at(me, tmp_path, brawl(), "stay")
    me.choose("improvised-weapon:1")
    answer_as(me, "Bo", "pass")
    me.choose("improvised-weapon:0")
    me.reload()
    answer_as(me, "Ann", "pass")
    me.choose("ban-hammer:1")
    assert me.page.locator("#now .stats b").all_inner_texts() == ["7", "6"]
    answer_as(me, "Bo", "made-of-iron")
    me.play(until=lambda: me.state == "call")
    answer_as(me, "Cy", "hope-spot:0")
    me.play(until=lambda: me.state == "question" and "steal" in me.session.ask.ids())
    me.choose("steal")
    told = " ".join(me.log)
    assert "Bo counterattacks Ann with Improvised Weapon (3 + 1 = 4 against Defend 4)" in told
    assert "7 against 8: a miss. Cy joins the melee against Ann with Hope Spot (5 + 2 = 7" in told
    assert "Cy steals 1 MoW from Ann, and has 1." in told


def test_a_shared_win(visit, tmp_path):
    wiki = position("shepherd", "troll", hands=[["lump"], ["lump"]], mow=[4, 3])
    build_inner_ring(wiki)
    stand(wiki, 25, 25)
    me = visit(DESKTOP)
    open_at(me, tmp_path, wiki, "stay")
    me.choose("build:18")
    me.choose("1")
    me.press_button("show my cards")
    assert "Ann and you share the win" in me.page.locator("#buttons").inner_text()
    me.choose("accept")
    me.play()
    assert "Ann and Bo win" in me.page.locator("#prompt").inner_text()
    assert me.log[-1] == "Ann and Bo build the Forbidden Zone, 16 against a cost of 16!"


def test_own_pages_come_in_through_the_form_and_are_shown_as_typed(visit, server, tmp_path):
    def upload(name, rows):
        (tmp_path / name).write_text("Name;Paragraphs;Examples;Cost\n" + rows, encoding="utf-8-sig")
        me.page.get_by_label("Your own tropes").set_input_files(tmp_path / name)

    me = visit(DESKTOP)
    me.page.goto(f"{server.url}/games/tropes")
    assert me.page.get_by_role("radio", name="Edit war").is_checked()
    upload("bad.csv", "<b>x</b>;one;3;1\n")
    me.page.get_by_text("Line 2: paragraphs must be a whole number").wait_for()
    assert "422" in me.problems.pop()
    upload("pages.csv", "".join(f"<b>{n}</b>;1;3;1\n" for n in range(36)))
    me.page.get_by_text("pages.csv is ready").wait_for()
    me.page.get_by_role("button", name="Start the game").click()
    me.arrive()
    me.choose("troll")
    name = me.session.state.name(me.session.state.tropers[0].at)
    assert name.startswith("<b>")
    assert f"Player 1 signs in as the Troll, at home on {name}." in me.log
    assert name in me.page.locator("#table svg text").all_text_contents()
    assert f"Troll, on {name}" in me.page.locator("#table").inner_text()
