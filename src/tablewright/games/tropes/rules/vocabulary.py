"""Every choice and draw that a game can come to."""

from tablewright.engine import Options, Vocabulary
from tablewright.games.tropes.components.board import HEXES
from tablewright.games.tropes.components.cards import CARDS, NO_ITEM
from tablewright.games.tropes.components.effects import Alter, Kind, Reward
from tablewright.games.tropes.components.pages import SLOTS, SPECIALS
from tablewright.games.tropes.components.templates import TEMPLATES
from tablewright.games.tropes.rules import questions as words


def vocabulary(seats: int, options: Options) -> Vocabulary:
    places = range(len(HEXES))  # These numbers serve for seats and amounts too.
    edits = [name for name, card in CARDS.items() if card.kind is Kind.EDIT]
    weapons = [name for name, card in CARDS.items() if card.weapon or card.kind in (Kind.ATTACK, Kind.ABILITY)]
    choices: list[object] = [None, True, False, *places, *CARDS, *TEMPLATES, *SPECIALS, *Reward, *Alter]
    choices += [words.STAY, words.END, words.ACCEPT, words.RAISE, words.LOWER, words.SPECIAL, words.ERASE]
    choices += [words.LEAVE, words.SCORE, words.MORE]
    choices += [(word, at) for word in (words.STEP, words.JUMP, words.BUILD, words.EDIT, words.LINK) for at in places]
    choices += [(card, at) for card in edits for at in places] + [(words.REMOVE, card) for card in edits]
    choices += [(word, seat) for word in (words.MARKER, *weapons) for seat in range(seats)]
    choices += [bonus for card in CARDS.values() for bonus in card.bonuses]
    draws: list[object] = [*SLOTS, *CARDS, NO_ITEM, *TEMPLATES, *places]
    return Vocabulary(choices, draws)
