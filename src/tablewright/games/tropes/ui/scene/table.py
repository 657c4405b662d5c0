"""The whole scene, its rows of cards, and which thing answers which choice."""

from collections import Counter, defaultdict
from dataclasses import replace
from typing import Any

from tablewright.engine import View
from tablewright.engine.scene import Card, Cards, Scene
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.components.effects import Kind, Plus
from tablewright.games.tropes.components.templates import TEMPLATES
from tablewright.games.tropes.rules.questions import BUILD, EDIT, JUMP, LINK, MARKER, STEP, Topic
from tablewright.games.tropes.state import Outcome
from tablewright.games.tropes.ui.prompts.wording import own_hand, power
from tablewright.games.tropes.ui.scene import board
from tablewright.games.tropes.ui.scene.palette import KINDS, NIGHT, PORTRAITS
from tablewright.games.tropes.ui.scene.panels import panels
from tablewright.games.tropes.view import Seen

_NUMBERS = {Plus.NOTHING: "{}", Plus.HALF_SURF: "½"}


class _Handles:
    """The open question's choices, by the hex, the troper and the card that each is clicked on."""

    def __init__(self, view: View[Seen]) -> None:
        self.hexes: dict[int, list[object]] = defaultdict(list)
        self.seats: dict[int, list[object]] = defaultdict(list)
        self.cards: dict[str, list[object]] = defaultdict(list)
        if view.ask is not None:
            for choice in view.ask.choices:
                self._file(view.ask.about, choice)

    def _file(self, topic: object, choice: Any) -> None:
        match choice:
            case (str(word), int(at)) if word in (STEP, JUMP, BUILD, EDIT, LINK):
                self.hexes[at].append(choice)
            case (str(word), int(seat)) if word == MARKER:
                self.seats[seat].append(choice)
            case (str(card), int(aim)) if card in CARDS:
                self.cards[card].append(choice)
                if topic is Topic.FREE_CARD:
                    self.hexes[aim].append(choice)
                elif CARDS[card].kind is not Kind.EDIT:
                    self.seats[aim].append(choice)
            case str(card) if card in CARDS and topic is not Topic.TAKE:
                self.cards[card].append(choice)
            case int(at) if topic is Topic.LUMP:
                self.hexes[at].append(choice)
            case int(seat) if topic is Topic.INVITE:
                self.seats[seat].append(choice)


def scene(view: View[Seen]) -> Scene:
    handles = _Handles(view)
    return Scene(
        width=board.WIDTH,
        height=board.HEIGHT,
        status=_status(view),
        colour=NIGHT,
        backdrop=board.backdrop(),
        spaces=board.spaces(view, handles.hexes),
        overlay=board.overlay(view),
        pieces=board.pieces(view, handles.seats),
        panels=panels(view),
        cards=[row for row in (_offer(view), _chain(view), _hand(view, handles)) if row.cards],
        focus=board.focus(view.state.web),
        grid=(73, 7),
        legend=_legend(view),
    )


def _status(view: View[Seen]) -> str:
    web = view.state.web
    if not web.turn:
        return "Choosing templates"
    zone = "the Zone is open" if web.zone_is_open() else f"{web.inner_ring_built()} of 6 pages round the Zone"
    return f"Round {web.round()}" + ("" if view.result else f": {zone}")


def _legend(view: View[Seen]) -> str:
    """For a terminal, where pages are only numbers: the names of those around the viewer."""
    web = view.state.web
    here = web.tropers[web.active if view.seat is None else view.seat].at
    near = [f"={at} {web.name(at)} (Surf {web.surf(at)})" for at in web.built([here, *web.exits(here)])]
    return ", ".join(["(Z) the Forbidden Zone", "7 face down", "!7 revealed", "=7 built", *near])


def card_face(key: str, name: str, choices: list[object], faded: bool = False) -> Card:
    card = CARDS[name]
    number = _NUMBERS.get(card.plus, "{}+").format(card.value)
    kind = card.kind if card.kind in (Kind.DEFEND, Kind.EDIT) else Kind.ATTACK
    text = f"{kind.capitalize()}{f' {card.value}' if card.value else ''}. {card.text}"
    if kind is Kind.EDIT:
        text = f"Discard for +{number} Edit, or attach: {card.text[0].lower()}{card.text[1:]}"
    return Card(
        id=key,
        name=card.name,
        text=text,
        icon=card.icon,
        colour=KINDS[card.kind],
        corner=number,
        faded=faded,
        choices=choices,
    )


def _hand(view: View[Seen], handles: _Handles) -> Cards:
    """With it lie the items and abilities that can strike just now."""
    held = sorted(own_hand(view), key=list(CARDS).index)
    held += [name for name in handles.cards if name not in held and not CARDS[name].rewinds]
    copies: Counter[str] = Counter()
    cards = []
    for name in held:
        copies[name] += 1
        cards.append(card_face(f"hand-{name}-{copies[name]}", name, handles.cards.get(name, [])))
    return Cards(id="hand", title="Your hand", cards=cards)


def _chain(view: View[Seen]) -> Cards:
    """Only the cards of the strike in hand show their text."""
    fight, cards = view.state.web.fight, []
    for number, strike in enumerate(fight):
        over = strike is not fight[-1] or strike.outcome in (Outcome.CANCELLED, Outcome.EVADED)
        cards.append(card_face(f"strike-{number}", strike.weapon, [], over))
        if guard := strike.guard or strike.offer:
            cards.append(card_face(f"guard-{number}", guard, [], over))
    shown = [replace(card, text="") if card.faded else card for card in cards]
    return Cards(id="fight", title="The fight", cards=shown, kind="stack")


def _offer(view: View[Seen]) -> Cards:
    ask = view.ask
    if ask is not None and ask.about is Topic.TAKE:
        cards = [card_face(f"take-{name}", name, [name]) for name in ask.choices]
        return Cards(id="take", title="Their hand", cards=cards, kind="offer")
    templates = ask.choices if ask is not None and ask.about is Topic.TEMPLATE else ()
    return Cards(
        id="templates", title="Templates", cards=[template_face(view, name) for name in templates], kind="offer"
    )


def template_face(view: View[Seen], name: str) -> Card:
    template, skills = TEMPLATES[name], view.state.web.settings.skills(name)
    numbers = ", ".join(f"{skill.capitalize()} {number}" for skill, number in skills.items())
    return Card(
        id=f"template-{name}",
        name=template.name,
        text=f"{numbers}. {power(view.state.web, template)}",
        icon=template.icon,
        colour=PORTRAITS[list(TEMPLATES).index(name) % len(PORTRAITS)],
        choices=[name],
    )
