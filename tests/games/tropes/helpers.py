"""Setting out positions. Hex 31, in ring 2, is where most tests happen; seat 0's home, 36, is next to it.

      15  22  28  33
    9  16  23  29  34
  4  10  17  24  30  35
0   5  11  (Z) 25  31  36
  1   6  12  19  26  32
    2   7  13  20  27
      3   8  14  21
"""

import contextlib

from tablewright.engine import Luck
from tablewright.engine.core import data
from tablewright.engine.play.journal import Journal, StepStart
from tablewright.engine.play.match import Match
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import Setup
from tablewright.engine.play.shared_screen import set_covers
from tablewright.games.tropes import GAME
from tablewright.games.tropes.components.cards import CARDS, NO_ITEM
from tablewright.games.tropes.components.pages import PAGES, SLOTS, surf_of
from tablewright.games.tropes.rules import turn as rules
from tablewright.games.tropes.state import Attachment
from tablewright.testing import Script, play

HERE = 31
INNER_RING = (11, 12, 17, 19, 24, 25)
NO_ONE, MACROSS, PUNCH = "no-one-could-survive-that", "macross-missile-massacre", "punch-punch-punch-uh-oh"
BALL = "timey-wimey-ball"

_HOMES = ("Red Shirt", "MacGuffin", "Cliffhanger", "Red Herring", "Secret Identity", "Noodle Incident")
_INNER = ("Technobabble", "Running Gag", "Chekhov's Gun", "Love Triangle", "Heel-Face Turn", "Fridge Logic")


def position(*templates, page="Evil Twin", hands=(), mow=(), **options):
    """Seat 0's first turn, with everyone on `page` at hex 31. Evil Twin has Surf 3 and no special."""
    wiki = GAME.start(len(templates), GAME.configure(len(templates), {"templates": templates, **options}))
    wiki.turn = 1
    put(wiki, HERE, page)
    for seat, troper in enumerate(wiki.tropers):
        put(wiki, troper.home, _HOMES[seat])
        wiki.buried.add(NO_ITEM)  # Nothing was ever under a home.
        troper.template, troper.skills, troper.at = templates[seat], wiki.settings.skills(templates[seat]), HERE
    for seat, cards in enumerate(hands):
        give(wiki, seat, *cards)
    for seat, points in enumerate(mow):
        wiki.tropers[seat].mow = points
    return wiki


def slot(name):
    return SLOTS[[page.name for page in PAGES].index(name)]


def put(wiki, at, name, built=True):
    wiki.face_down.cards.remove(slot(name))
    site = wiki.sites[at]
    site.page, site.built = SLOTS.index(slot(name)), built
    site.surf, site.special = surf_of(PAGES[site.page]), PAGES[site.page].special
    if built:
        wiki.buried.cards.remove(NO_ITEM)


def build_inner_ring(wiki):
    for at, name in zip(INNER_RING, _INNER, strict=True):
        put(wiki, at, name)


def stand(wiki, *places):
    for troper, at in zip(wiki.tropers, places, strict=False):
        troper.at = at


def give(wiki, seat, *cards):
    for card in cards:
        wiki.libraries[seat].cards.remove(card)
        wiki.hands[seat].add_unseen(card, wiki.libraries[seat])


def equip(wiki, seat, item):
    wiki.tropers[seat].items[item] = next(iter(CARDS[item].bonuses), None)


def attach(wiki, at, card, seat=1, form=0, twin=None):
    wiki.sites[at].cards.append(Attachment(card, seat, CARDS[card].alters[form]))
    if twin is not None:
        wiki.sites[at].twin, wiki.sites[twin].twin = twin, at


def link(wiki, a, b):
    wiki.sites[a].links.append(b)
    wiki.sites[b].links.append(a)


def act(wiki, *answers, **luck):
    """The active troper's Play phase."""
    wiki.may_play = True
    return play(rules.play_phase, wiki, answers=answers, **luck)


def move(wiki, *answers, **luck):
    wiki.may_move = True
    return play(rules.move_phase, wiki, answers=answers, **luck)


def turn(wiki, *answers, draws=("mooks",), **luck):
    return play(rules.turn, wiki, answers=answers, draws=draws, **luck)


def question(wiki, *answers, phase=rules.play_phase, **luck):
    """The question that follows these answers. The position is left as it was."""
    script = Script(answers=answers, **luck)
    twin = data.copy(wiki)
    twin.may_move = twin.may_play = True
    with contextlib.suppress(AssertionError):
        phase(twin, script)
    assert len(script.asked) == len(answers) + 1, f"Only these were asked: {[ask.about for ask in script.asked]}"
    return script.asked[-1]


def offered(wiki, *answers, **settings):
    return set(question(wiki, *answers, **settings).ids())


def match_at(wiki, *answers, names=("Ann", "Bo", "Cy", "Di"), covered=False):
    """A match whose next step starts from this position, played on with these answers."""
    seats = len(wiki.tropers)
    seating = Setup(GAME, ["human"] * seats, names=names[:seats])
    match = Match(Session(seating, Luck(1), Journal(StepStart(wiki, wiki.turn, 0, 0), seats)))
    set_covers(match._session, range(seats), covered)
    match._session.run()
    for answer in answers:
        match.answer(answer)
    return match


def brawl():
    """Ann the Splitter, Bo the Lumper and Cy the Troll share a page, and all are armed."""
    hands = [["improvised-weapon", "ban-hammer"], ["improvised-weapon", "made-of-iron"], ["hope-spot"]]
    return position("splitter", "lumper", "troll", hands=hands, mow=[1, 2, 0])


def scores(wiki):
    return [troper.mow for troper in wiki.tropers]


def places(wiki):
    return [troper.at for troper in wiki.tropers]


def skips(wiki, seat):
    return wiki.tropers[seat].skips_move, wiki.tropers[seat].skips_play


def totals(script):
    """Each comparison of a fight, as the log gives it."""
    return [text.partition(" at ")[2].removesuffix(".") for rule, text in script.told if rule == "TV30"]


def ending(script):
    return script.result and (script.result.winners, script.result.reason)
