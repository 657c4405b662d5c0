"""The example card games: a draft online and under covers, a forced secret choice, and payoffs."""

import re

from playwright.sync_api import expect

import tablewright as tw
from tests.browser.harness import DESKTOP, SMALL_PHONE

NAMES = ["Ann", "Bo", "Cy"]


def sit_down(visit, devices):
    """Ann makes a table of Orchard, and the others join it."""
    ann, *friends = players = [visit(device) for device in devices]
    tables = f"{ann.server.url}/api/tables"
    for player in players:
        player.context.request.get(f"{ann.server.url}/")
    table = {"game": "orchard", "players": ["human", "friend", "friend"], "names": NAMES}
    made = ann.context.request.post(tables, data=table).json()
    for seat, friend in enumerate(friends, 1):
        friend.context.request.post(
            f"{tables}/{made['id']}/join", data={"invitation": made["invitation"], "seat": seat}
        )
    for player in players:
        player.page.goto(f"{ann.server.url}/tables/{made['id']}")
        player.settle()
    return players


def cards_of(player, seat):
    return player.session.ask_of(seat).ids()


def prompt(player):
    return player.page.locator("#prompt h2")


def marked(player):
    return player.page.locator("#seats .name:has(.thinking)")


def test_three_draft_at_once_online(visit):
    ann, bo, cy = players = sit_down(visit, [DESKTOP, SMALL_PHONE, DESKTOP])
    first, second, *_ = cards_of(cy, 2)
    asked = prompt(ann).element_handle()
    cy.choose(first, wait=False)
    expect(prompt(cy)).to_have_text(f"You picked “{first.title()}”. Waiting for Ann and Bo…")
    expect(marked(ann)).to_have_count(2)
    assert sorted(name.strip() for name in marked(ann).all_text_contents()) == ["Ann", "Bo"]
    assert asked.evaluate("(node) => node.isConnected")  # Her own question was left alone.

    cy.page.reload()
    expect(prompt(cy)).to_contain_text(first.title())
    expect(cy.page.locator(".card.chosen")).to_have_attribute("data-name", first.title())
    assert cy.serious_violations() == []
    cy.press_button("Change")
    expect(cy.page.locator(".card.chosen")).to_have_count(0)
    expect(marked(ann)).to_have_count(3)
    cy.choose(second, wait=False)
    bo.choose(cards_of(bo, 1)[0], wait=False)
    expect(prompt(cy)).to_have_text(f"You picked “{second.title()}”. Waiting for Ann…")
    ann.choose(cards_of(ann, 0)[0])
    assert ann.session.state.baskets[2] == [second]

    for turn in range(2, 8):
        for seat in ((turn + step) % 3 for step in range(3)):
            expect(players[seat].page.locator("#prompt")).to_have_attribute("data-state", "question")
            players[seat].settle()
            players[seat].choose(cards_of(ann, seat)[0], wait=False)
            players[seat].page.wait_for_selector("#table[data-idle]:not(.busy)")
    for player in players:
        expect(player.page.locator("#prompt")).to_have_attribute("data-state", "over")
    assert [len(basket) for basket in ann.session.state.baskets] == [7, 7, 7]


def test_the_draft_goes_round_under_covers(visit):
    me = visit(SMALL_PHONE)
    me.start("orchard", ["human", "human", "sensible"], names=NAMES, covered=True)
    first, second, *_ = cards_of(me, 0)
    assert me.prompt == "Pass the screen to Ann."
    me.press_button("I am Ann")
    me.choose(first)
    assert (me.prompt, me.page.locator("[data-choices]").count()) == ("Pass the screen to Bo.", 0)
    expect(marked(me)).to_have_text(["Bo"], use_inner_text=True)
    for button in ("Look at my cards", "Ann", "I am Ann"):
        me.press_button(button)
    assert me.prompt == f"Ann: You picked “{first.title()}”. Waiting for Bo…"
    me.press_button("Change")
    me.choose(second)
    me.press_button("I am Bo")
    me.choose(cards_of(me, 1)[0])
    assert (me.prompt, me.session.state.baskets[0]) == ("Pass the screen to Ann.", [second])
    assert me.play(until=lambda: me.session.turn == 3) == 4  # Each takes the screen, and picks.


def test_a_game_with_no_cards_has_covers_and_ends_with_payoffs(visit):
    me = visit()
    me.page.goto(f"{me.server.url}/games/goofspiel")
    me.page.get_by_label("Who plays Player 2").select_option("human")
    expect(me.page.get_by_label("with hands covered")).to_be_checked()
    me.start("goofspiel", ["human", "human"], names=NAMES[:2], covered=True, options={"cards": 2})
    prize = me.session.state.prize
    me.press_button("I am Ann")
    me.choose(str(prize))
    assert me.prompt == "Pass the screen to Bo."
    me.press_button("I am Bo")
    me.page.get_by_role("button", name="Hint").click()
    expect(me.page.locator(".chance").first).to_contain_text("Best: payoff")
    me.choose(str(3 - prize))
    expect(me.page.locator("#payoffs li")).to_have_text(["Ann +1", "Bo \N{MINUS SIGN}1"])
    me.page.get_by_role("button", name="Review").click()
    expect(me.page.locator("#review-body")).to_contain_text("expected payoff")
    expect(me.page.locator("#review")).not_to_contain_text(re.compile("[Cc]hance|%"))


def test_a_forced_secret_choice_is_shown_to_its_seat_and_takes_one_tap(visit, tmp_path):
    matches = (tw.new("stowaway", seats=3, seed=seed, names=NAMES) for seed in range(200))
    next(match for match in matches if len(match.question.choices) == 1).save(tmp_path / "game.json")
    me = visit(SMALL_PHONE)
    me.open(tmp_path / "game.json")
    assert me.prompt == "Pass the screen to Ann."
    me.press_button("I am Ann")
    assert not me.session.has_played(0)
    me.press(me.page.locator("#buttons .choice"))
    me.settle()
    assert me.session.has_played(0)
