"""Scenes as SVG and HTML, and rulebooks as HTML."""

import json
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from tablewright.engine import art
from tablewright.engine.discovery import find_game, game_names
from tablewright.engine.rulebook import rules
from tablewright.engine.scene import Card, Cards, Chip, Panel, Piece, Scene, Space, Stat
from tablewright.render.html import scene_layers
from tablewright.render.rulebook import rule_html, rulebook_html
from tablewright.render.svg import picture

TYPED = '<b>"x"</b>&'
HOME = Space(id="home", x=50, y=50, name="Home", size=20, choices=["stay", ("go", 2)])
PAWN = Piece(id="pawn", at="home", x=50, y=50, name="Pawn", size=9, icon="crown", colour="#ffffff", note="It walks.")
SCENE = Scene(width=100, height=100, status="", spaces=[HOME], pieces=[PAWN])


def test_only_legal_choices_light_up():
    assert scene_layers(SCENE, {"other"})["targets"] == []
    [(_, markup)] = scene_layers(SCENE, {"go:2", "other"})["targets"]
    target = ElementTree.fromstring(markup)
    assert json.loads(target.get("data-choices")) == ["go:2"]
    assert target.get("data-note") == "Pawn: It walks.", "a lit space explains the pieces that it covers"


def test_what_people_type_stays_text_everywhere():
    scene = replace(
        SCENE,
        overlay=(art.text(1, 1, TYPED, 9),),
        spaces=[replace(HOME, name=TYPED, note=TYPED, hint=TYPED)],
        pieces=[replace(PAWN, name=TYPED, badge=TYPED, note=TYPED)],
        panels=[
            Panel(id="p", title=TYPED, subtitle=TYPED, stats=[Stat(TYPED, TYPED)], chips=[Chip(TYPED)], text=[TYPED])
        ],
        cards=[
            Cards(id="c", title=TYPED, cards=[Card(id=TYPED, name=TYPED, text=TYPED, icon="", colour="", corner=TYPED)])
        ],
    )
    layers = scene_layers(scene, {"stay"})
    for name in ("spaces", "overlay", "pieces", "targets", "panels", "cards"):
        [(_, markup)] = layers[name]
        tree = ElementTree.fromstring(markup)
        words = [text for node in tree.iter() for text in (node.text or "", *node.attrib.values())]
        assert any(TYPED in text for text in words), name
        assert not any('"x"' in (node.text or "") and TYPED not in node.text for node in tree.iter()), name


def test_a_picture_carries_its_own_icons():
    tree = ElementTree.fromstring(picture(SCENE))
    assert [symbol.get("id") for symbol in tree.findall(".//{*}symbol")] == ["i-crown"]


@pytest.mark.parametrize("name", game_names())
def test_every_rule_is_an_anchor_that_links_can_reach(name):
    game = find_game(name)
    html = rulebook_html(game)
    anchors = re.findall(r'id="([^"]+)" class="rule"', html)
    assert anchors == list(rules(game))
    assert set(re.findall(r'href="#([A-Z][^"]*)"', html)) <= set(anchors)


def test_a_rule_links_to_those_it_mentions():
    html = rule_html(find_game("krull-quest"), "kq16", "/rules")
    assert '<a href="/rules#KQ10">KQ10</a>' in html
    assert "KQ17" not in html
