"""What the table shows. The conformance kit draws whole games; these look at what is in the picture."""

import re
from collections import Counter

import pytest

from tablewright.engine import Ask, View
from tablewright.engine.core.choices import choice_id
from tablewright.engine.core.table import Result
from tablewright.games.trice import GAME
from tablewright.games.trice.adventure import camp
from tablewright.games.trice.combat import bidding, movement, player_move
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import CREATURES, EFFECTS, GEAR, TERRAINS
from tablewright.games.trice.rules.grid import at
from tablewright.games.trice.rules.items import equipped
from tablewright.games.trice.rules.questions import FACE, Facing
from tablewright.games.trice.state import Figure, Mark, Phase, Side
from tablewright.games.trice.ui.scene import ground, layout, reach, words
from tablewright.render import text
from tablewright.render.icons import has_icon
from tablewright.testing import play
from tablewright.testing.script import Script
from tests.games.trice.helpers.drawings import drawn
from tests.games.trice.helpers.moves import routes
from tests.games.trice.helpers.positions import MIDDLE, NORTH, SOUTH, add, foe, party, position, put

ABBREVIATION = re.compile(r"\b(m?(ST|DX|IQ|MA)|[ep]ST|[ep]?DG|PR|RT|BL|TD|RQ|SV|IT|EG|Ep|Mp|Rx|HtH|HH|HL|JB|\d*D)\b")


class Asked(Exception):
    pass


class FirstQuestion(Script):
    def answer(self, seat, rule, choices, about, window):
        raise Asked(Ask(seat, rule, choices, about))


def question(rule, trice, *arguments):
    with pytest.raises(Asked) as asked:
        rule(trice, FirstQuestion(), *arguments)
    return asked.value.args[0]


def moving_question(trice, hero):
    trice.phase, trice.fight.acting = Phase.MOVEMENT, hero.id
    trice.fight.queue = [each.id for each in trice.heroes()]
    play(movement.begin, trice, hero)
    return question(player_move.play, trice, hero)


def shown(trice, ask=None, result=None):
    return GAME.scene(View(trice, 0, ["Ann"], ask, result))


def named(things, name):
    return next(thing for thing in things if thing.name == name)


def clickable(scene):
    return {choice_id(choice): thing for thing in [*scene.spaces, *scene.pieces] for choice in thing.choices}


def test_every_way_to_move_is_on_the_board():
    trice = position(heroes=2)
    foe(trice, at(8, 2))
    ask = moving_question(trice, trice.figures[0])
    things = clickable(shown(trice, ask))
    assert set(things) == {*ask.ids(), "attack-2"}
    assert (things["stay"].name, things["first:1"].name, things[f"go:{at(8, 5)}"].name) == ("I8", "K8", "I6")
    assert things["leave:left"].x < layout.CENTRES[0][0]


def test_reach_is_coloured_by_the_actions_that_remain():
    """Sael has 11 points: 2 leave a shot, and 6 a strike."""
    trice = position(heroes=3)
    sael = put(trice, trice.figures[2], at(2, 14), NORTH)
    foe(trice, at(4, 11), SOUTH)
    zones = reach.zones(trice, sael, routes(trice, sael))
    by_steps = [[zone for zone in zones if at(2, 14 - steps) in zones[zone]] for steps in (2, 3, 6, 7, 11, 12)]
    assert by_steps == [[reach.SHOOT], [reach.STRIKE], [reach.STRIKE], [reach.RUN], [reach.RUN], []]
    assert zones[reach.FRONT] == {at(3, 11), at(4, 12), at(5, 11)}


def test_a_route_that_luck_could_spoil_is_flagged():
    trice = position()
    TERRAINS["garden-growth"].lay(trice, range(grid.PLACES))
    risky = reach.zones(trice, trice.figures[0], routes(trice, trice.figures[0]))[reach.RISK]
    assert at(8, 6) in risky
    assert at(9, 6) not in risky


def test_all_six_facings_can_be_clicked_in_a_corner_and_the_unsure_show_their_chance():
    """Wits 9 passes on 3D in 160 of 216 rolls."""
    trice = position()
    hero = put(trice, trice.figures[0], at(0, 0), NORTH)
    ask = Ask(0, "B17", [(FACE, way) for way in range(6)], Facing(hero.id, False))
    scene = shown(trice, ask)
    ways = [next(it for it in scene.spaces if (FACE, way) in it.choices and it.name != "A1") for way in range(6)]
    assert [space.hint for space in ways] == ["", "", "74%", "74%", "74%", ""]
    assert all(0 < space.x < scene.width and 0 < space.y < scene.height for space in ways)
    assert named(scene.spaces, "A1").choices == [(FACE, NORTH)]


def test_a_target_shows_its_chance_and_a_friend_cannot_be_hit_by_a_slip():
    trice = position()
    enemy = foe(trice, at(8, 6))
    friend = foe(trice, at(9, 6), side=Side.FRIEND)
    ask = question(bidding.declare, trice, trice.figures[0])
    things = clickable(shown(trice, ask))
    assert f"at:{friend.id}" in ask.ids()
    assert list(things) == [f"at:{enemy.id}"]
    label = GAME.label(View(trice, 0, ["Ann"], ask), ("at", enemy.id))
    assert f"{things[f'at:{enemy.id}'].hint} to roll" in label.detail


def test_a_piece_shows_strength_wounds_and_engagement():
    trice = position()
    hero = put(trice, trice.figures[0], MIDDLE, SOUTH, fatigue=1, injury=2)
    hero.turn.wounds = 3
    enemy = foe(trice, at(8, 6), SOUTH)
    scene = shown(trice)
    assert {"9", "−3", "crossed-swords"} <= set(drawn(named(scene.pieces, "Aldith").art))
    assert "crossed-swords" not in drawn(named(scene.pieces, enemy.name).art)
    assert "Strength 9 of 12 (2 injury, 1 fatigue), dexterity 11" in named(scene.pieces, "Aldith").note
    assert f"Engaged: Faced by {enemy.name}" in named(scene.pieces, "Aldith").note


def test_figures_that_share_a_hex_are_drawn_apart():
    trice = position(heroes=2)
    put(trice, trice.figures[0], MIDDLE, grappling=True)
    put(trice, trice.figures[1], MIDDLE, down=True)
    foe(trice, MIDDLE, grappling=True)
    pieces = shown(trice).pieces
    assert {piece.at for piece in pieces} == {"I8"}
    assert len({(round(piece.x), round(piece.y)) for piece in pieces}) == 3


def test_a_small_screen_closes_in_on_the_mover_and_its_foe():
    trice = position()
    foe(trice, at(8, 5))
    scene = shown(trice, moving_question(trice, trice.figures[0]))
    x, y, across, down = scene.focus
    assert across < scene.width / 2
    assert all(x < piece.x < x + across and y < piece.y < y + down for piece in scene.pieces)


def test_the_terminal_prints_the_rows_in_play_with_facings_and_coordinates():
    trice = position()
    foe(trice, at(9, 6), 4)
    lines = [line.plain for line in text.board(shown(trice), {}, 80)]
    assert lines[0].split() == list("ABCDEFGHIJKLMNOPQ")
    assert [line[:2].strip() for line in lines[1:7]] == ["", "7", "", "8", "", "9"]
    assert lines[3].index("/d") == lines[0].index("J")
    assert lines[4].index("A^") == lines[0].index("I")


@pytest.mark.parametrize("key", TERRAINS)
def test_terrain_is_drawn_and_explained(key):
    terrain = TERRAINS[key]
    hexagon = ground.hexagon(MIDDLE, (ground.Patch(key, False, (0,), ()),), True)
    assert has_icon(terrain.icon)
    assert drawn(hexagon.art) == [terrain.icon]
    assert terrain.note
    assert terrain.note in hexagon.note


def test_no_two_terrains_or_creatures_look_alike():
    for kinds in (TERRAINS, CREATURES):
        looks = Counter((kind.icon, kind.colour) for kind in kinds.values())
        assert [look for look, times in looks.items() if times > 1] == []


def test_every_card_is_in_plain_words():
    trice = position()
    cards = {gear.name: words.gear_note(gear) for gear in GEAR.values()}
    cards |= {each.name: each.note for each in [*TERRAINS.values(), *EFFECTS.values()] if each.icon}
    for creature in CREATURES.values():
        figure = Figure(1, creature.key, creature.name, creature.icon, creature.colour, creature.side, 9, 9, 9, 9)
        figure.items = equipped(creature.stats.items) if creature.stats else []
        cards[creature.name] = words.figure_note(trice, figure)
    assert {name: card for name, card in cards.items() if not card or ABBREVIATION.search(card)} == {}


@pytest.mark.parametrize(
    ("key", "sentence"),
    [
        ("broadsword", "Damage is 2 dice fewer than the roll to hit."),
        ("broadsword", "The highest die counts 3 as 4, 4 as 5 and 5 as 6. Needs strength 12."),
        ("spear", "Reaches 2 hexes at half damage, with both hands. Made for throwing."),
        ("leather", "Stops 1 damage, and 2 more if the hit has less than 3 to spare."),
        ("leather", "Costs 2 dexterity and 2 movement."),
        ("small-shield", "Stops 3 damage if the hit has less than 3 to spare."),
    ],
)
def test_gear_codes_are_put_into_words(key, sentence):
    assert sentence in words.gear_note(GEAR[key])


def test_the_modules_notation_is_there_on_request():
    trice = position(entry=1)
    add(trice, CREATURES["rogue-orc"], at(8, 2))
    note = named([chip for panel in shown(trice).panels for chip in panel.chips], "Module notation").note
    assert "Entries so far: 1." in note
    assert "Broadsword: Hilts DG -2T+1>2 RQ 12" in note
    assert r"Rogue Orc: ST 11 +D /3, DX 9 +d3 (-1), IQ 7, MA 10, AT Spear (\ Dagger), AR Large Shield, EG 4" in note


def test_the_journal_shows_marks_story_and_the_ways_on():
    trice = party(2)
    trice.phase, trice.square, trice.rx, trice.page = Phase.CAMP, 1, -2, ["Dusk falls."]
    trice.marks = {1: Mark.FAIRIES, 4: Mark.RAIDERS}
    scene = shown(trice, question(camp.one_choice, trice))
    things = clickable(scene)
    assert (things["right"].id, things["bottom"].id) == ("square-4", "square-2")
    assert "equip-1-axe" in named(scene.panels[-1].chips, "Axe").choices
    assert text.board(scene, {}, 80)[0].plain.split() == ["1O:@", "4X", "7"]
    assert "−2" in drawn(named(scene.spaces, "Reaction").art)
    assert (scene.panels[0].urgent, scene.panels[0].text) == (True, ["Dusk falls."])


@pytest.mark.parametrize(
    ("reason", "route", "headline"),
    [
        ("silenus", "driven-off", "The ring is saved"),
        ("silenus", "overrun", "The ring is overrun"),
        ("silenus", "side-path", "A side path to Silenus"),
        ("abandoned", "", "The ring is overrun"),
        ("left", "", "The party leaves the ring"),
        ("defeat", "", "The party has fallen"),
    ],
)
def test_the_ending_tells_the_rings_fate_and_the_totals(reason, route, headline):
    trice = party(2)
    trice.phase, trice.square, trice.rx, trice.route = Phase.ENDED, 5, 3, route
    trice.figures[0].ep, trice.figures[1].ep = 40, 25
    assert drawn(shown(trice, result=Result((), reason)).overlay) == [headline, "65 experience, reaction +3"]
