"""What players are shown must be there to show: prompts, labels, views and scenes."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from tablewright.bots import seat_bot
from tablewright.engine.art import Art
from tablewright.engine.core.choices import choice_id
from tablewright.engine.core.data import for_json
from tablewright.engine.core.luck import Luck
from tablewright.engine.core.text import listed, with_names
from tablewright.engine.game import View
from tablewright.engine.play.history import moments
from tablewright.engine.play.session import Session
from tablewright.engine.play.views import game_view, json_view, label_of, stakes_for, tips_for
from tablewright.engine.scene import Scene
from tablewright.render.icons import has_icon, similar_icons
from tablewright.testing.game_under_test import GameUnderTest, whom

_ICON_GAMES, _ICON_QUESTIONS = 6, 150


def check_words(subject: GameUnderTest, session: Session) -> None:
    game, ask = subject.game, session.ask
    assert ask is not None
    with subject.checking("views"):
        view = game_view(session, ask.seat)
        for_json(ask.about)
    with subject.checking("words"):
        labels = [label_of(game, view, choice) for choice in ask.choices]
        tips = [tip.text for tip in tips_for(session, view)]
        tips += [stakes] if (stakes := stakes_for(game, view)) else []
        for text in [game.prompt(view, ask), *(label.text for label in labels), *tips]:
            if not text.strip():
                raise subject.failure("words", "The prompt, a label or a tip is empty.")
            if with_names(text, view.names) != text:
                raise subject.failure("words", f"{text!r} uses `who`, which is for the log. Use `view.names`.")
        if twice := _repeated([f"{label.group} {label.text} {label.detail}".strip() for label in labels]):
            raise subject.failure("words", f"Two choices are both labelled {twice[0]!r}.")


def check_views(subject: GameUnderTest, session: Session) -> None:
    for viewer in subject.viewers:
        with subject.checking("views"):
            view = json_view(session, viewer)
            subject.same("views", view, json.loads(json.dumps(view, allow_nan=False)), "A view is not plain JSON")
        check_scene(subject, game_view(session, viewer), "")


def check_moment(subject: GameUnderTest, session: Session, at: int) -> None:
    """The scene that goes with the event at this index, for one who is told of it."""
    event = session.events[at]
    for viewer in [subject.luck.choice(subject.viewers)] if event.audience is None else event.audience[:1]:
        later = sum(each.reaches(viewer) for each in session.events[at:])
        with subject.checking("scenes"):
            (moment,) = moments(session, viewer, session.lines(viewer) - later, 1)
        check_scene(subject, moment.view, f" at the line {event.text!r}")


def check_scene(subject: GameUnderTest, view: View[Any], when: str) -> None:
    with subject.checking("scenes"):
        scene = subject.game.scene(view)
        problem, unknown = next(_problems(scene), ""), _unknown_icons(scene)
    if problem:
        raise subject.failure("scenes", f"In the scene of {whom(view.seat)}{when}, {problem}.")
    if unknown:
        lines = [f"  {name!r}: {_instead_of(name)}" for name in sorted(unknown | _unknown_icons_in_play(subject))]
        heading = "There are no icons with these names. 'tablewright icons WORD' finds others."
        raise subject.failure("scenes", "\n".join([heading, *lines]))


def _instead_of(name: str) -> str:
    near = similar_icons(name)
    return f"did you mean {listed(map(repr, near), 'or')}?" if near else "nothing is like it."


def _unknown_icons_in_play(subject: GameUnderTest) -> set[str]:
    """Those of a few more games, so that an author is not told of one card at a time."""
    unknown: set[str] = set()
    for seed in range(subject.seed, subject.seed + _ICON_GAMES):
        with suppress(Exception):  # Any other fault has a check of its own, once the icons are mended.
            session, bot = Session(subject.setup, Luck(seed)), seat_bot("random", 0, seed)
            session.run()
            for _ in range(_ICON_QUESTIONS):
                seat = session.ask.seat if session.ask else None
                unknown |= _unknown_icons(subject.game.scene(game_view(session, seat)))
                if session.ask is None:
                    break
                session.answer(bot.decide(session))
    return unknown


def _problems(scene: Scene) -> Iterator[str]:
    cards = [card for row in scene.cards for card in row.cards]
    kinds: list[tuple[str, Sequence[Any]]] = [
        ("spaces", scene.spaces),
        ("pieces", scene.pieces),
        ("panels", scene.panels),
        ("rows of cards", scene.cards),
        *(("cards", row.cards) for row in scene.cards),
    ]
    for kind, things in kinds:
        for twice in _repeated([thing.id for thing in things]):
            yield f"two {kind} have the id {twice!r}"
    spaces = {space.id for space in scene.spaces}
    for piece in scene.pieces:
        if piece.at not in spaces:
            yield f"the piece {piece.id!r} is at {piece.at!r}, which is not a space"
    for space in scene.spaces:
        for other in space.next:
            if other not in spaces:
                yield f"the space {space.id!r} is next to {other!r}, which is not a space"
    chips = [chip for panel in scene.panels for chip in panel.chips]
    clickable: list[Any] = [*scene.spaces, *scene.pieces, *scene.panels, *chips, *cards]
    for thing in clickable:
        for choice in thing.choices:
            choice_id(choice)  # Refuses what cannot be a choice.


def _unknown_icons(scene: Scene) -> set[str]:
    pictured: list[Any] = [*scene.pieces, *scene.panels, *(card for row in scene.cards for card in row.cards)]
    pictured += [thing for panel in scene.panels for thing in (*panel.stats, *panel.chips)]
    drawn = [scene.backdrop, scene.overlay, *(it.art for it in scene.spaces), *(it.art for it in scene.pieces)]
    names = {thing.icon for thing in pictured if thing.icon} | {name for art in drawn for name in _icons(art)}
    return {name for name in names if not has_icon(name)}


def _icons(art: Art) -> Iterator[str]:
    for shape in art:
        if shape.tag == "icon":
            yield shape.text
        if shape.children:
            yield from _icons(shape.children)


def _repeated(names: list[str]) -> list[str]:
    return [] if len(set(names)) == len(names) else [name for name in names if names.count(name) > 1]
