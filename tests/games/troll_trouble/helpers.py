"""Positions for the rule tests. Unless a test says otherwise, hands are empty, skills are 6, and no monster is out."""

from dataclasses import replace

from tablewright.engine import Luck
from tablewright.engine.play.match import Match
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import Setup
from tablewright.engine.play.shared_screen import set_covers
from tablewright.engine.play.views import game_view
from tablewright.games.troll_trouble import GAME
from tablewright.games.troll_trouble.components.cards import Card, Magic, Supply

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


def position(*places, hands=(), carrier=None, loose=None, active=0, germs=(), magic=(), monsters=None, **options):
    """An elf on each place. `hands`, `germs` and `magic` go seat by seat; cards and magic are ids with spaces."""
    game = GAME.start(len(places), GAME.configure(len(places), options))
    mine = game.mine
    mine.turn, mine.active = active + 1, active
    for elf, place in zip(mine.elves, places, strict=True):
        elf.at = place
    for hand, cards in zip(game.hands, hands, strict=False):
        hand.cards = sorted(take(game, cards))
    for elf, number in zip(mine.elves, germs, strict=False):
        elf.germs = len(take(game, "germ " * number))
    for elf, names in zip(mine.elves, magic, strict=False):
        elf.magic = [Magic(name) for name in names.split()]
    for kind, where in (monsters or {}).items():
        mine.monsters[Card(kind)][: len(where)] = where
    if carrier is not None:
        mine.give_hen(carrier)
    if loose is not None:
        mine.stolen, mine.hen = True, loose
    return game


def take(game, cards):
    """Cards out of the deck."""
    taken = [Card(card) for card in cards.split()]
    for card in taken:
        game.deck.cards.remove(card)
    return taken


def three(*totals):
    """Three dice for each of these totals."""
    return [(total + extra) // 3 for total in totals for extra in range(3)]


def places(game):
    return [elf.at for elf in game.mine.elves]


def supplies(game, seat=0):
    return {supply.value: left for supply, left in game.mine.elves[seat].supplies.items()}


def set_supply(game, name, left, seat=0):
    game.mine.elves[seat].supplies[Supply(name)] = left


def set_skill(game, name, level, seat=0):
    game.mine.elves[seat].skills[Card(name)] = level


def offered(script, rule):
    """The choice ids of the first real question under this rule."""
    return next(set(ask.ids()) for ask in script.asked if ask.rule == rule)


def windows(script, rule):
    """The seats to which this rule's windows went, in order."""
    return [ask.seat for ask in script.windows if ask.rule == rule]


def make_legal(game):
    """Give Squeak any skill points that are missing, and put missing Dementors and Boggarts out of the way on D12."""
    mine = game.mine
    for elf in mine.elves:
        elf.skills[Card.SQUEAK] += 6 * mine.terms.skill_base + 8 - sum(elf.skills.values())
    for kind in (Card.DEMENTOR, Card.BOGGART):
        mine.monsters[kind] = ["D12" if at == "away" else at for at in mine.monsters[kind]]
    return game


def match_at(game, draw, *dice, pause="dice", covered=False):
    """A match that starts a turn in this position, draws this card and rolls these dice."""
    make_legal(game)
    top = take(game, draw)
    game.mine.discards, game.deck.cards = game.deck.cards, top
    rigged = replace(GAME, start=lambda seats, options: game, setup=lambda state, table: None)
    seats = len(game.hands)
    match = Match(Session(Setup(rigged, ["human"] * seats, names=NAMES[:seats], pause=pause), Luck(1)))
    set_covers(match._session, range(seats), covered)
    match._session.run()
    for die in dice:
        match.resolve(die)
    return match


def scene_of(match, seat):
    return GAME.scene(game_view(match._session, seat))
