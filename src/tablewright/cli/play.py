"""A game in the terminal: who is at the keyboard, what they are shown, and what they type."""

import contextlib
import random
import re
import signal
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from rich.text import Text

from tablewright.bots import seat_bot
from tablewright.cli import asides, display
from tablewright.cli.menu import Entry, Menu
from tablewright.cli.saves import SaveFile
from tablewright.cli.terminal import Terminal, command
from tablewright.engine import preferences
from tablewright.engine.choices import Ask, choice_id
from tablewright.engine.errors import BadRecord, IllegalChoice, TablewrightError, quoted
from tablewright.engine.scene import Label, Scene
from tablewright.engine.screen import Holder, nobody_responds, responds, screen_for
from tablewright.engine.seating import HUMAN
from tablewright.engine.sitting import Chance, Sitting
from tablewright.engine.views import game_view, label_of
from tablewright.render.text import plain

_HELP = {
    "NUMBER": "Make that choice. Its id, or the first letters of its name, will do too.",
    "look THING": "What a piece, space, card or player is. Alone, it reads out your cards.",
    "rule ID": "The rule behind a line of the log. Alone, the rule behind this question.",
    "how": "How to play, in short.",
    "board": "Draw the table again.",
    "log": "The last 20 lines of the story. 'log 50' gives more.",
    "undo": "Take back your last choice, if no die or secret has followed it.",
    "prefer": "List ways to be asked less often. 'prefer 1' switches the first.",
    "save FILE": "Keep the game in this file from now on. Alone, say where it is kept.",
    "quit": "Save and leave, as Ctrl-C does.",
}
_RECAP = 6  # Log lines shown again when a game is resumed.


class _Leaving(Exception):
    """The player has typed quit."""


class Session:
    def __init__(self, terminal: Terminal, file: SaveFile, seed: int | None, covered: bool, keep: bool) -> None:
        """`keep` saves even a game that bots play to its end."""
        self.terminal = terminal
        self.file = file
        self.sitting: Sitting = file.sitting
        self.game = self.sitting.game
        self.names = self.sitting.seating.names
        self.humans = self.sitting.seating.humans()
        players = enumerate(self.sitting.seating.players)
        self.bots = {seat: seat_bot(player, seat, seed) for seat, player in players if player != HUMAN}
        self.covered = covered and len(self.humans) > 1 and self.sitting.has_secrets()
        self.keep = keep or bool(self.humans)
        self.holder: Holder | None = None
        self.viewer = self.humans[0] if self.humans and not self.covered else None  # Whose view is on the screen.
        self.start = max(len(self.sitting.journal.events) - _RECAP, 0)  # Where a new reader starts.
        self.read: dict[int | None, int] = {}  # How far each reader has got through the events.
        self.warned = False

    def run(self, introduce: bool) -> None:
        try:
            if introduce:
                self.start = 0
                self._introduce()
            while self.sitting.result is None:
                self._advance()
        except (KeyboardInterrupt, EOFError, _Leaving):
            with _uninterrupted():
                self._leave()
            return
        if self.covered:
            self._cover()
        self._draw(display.ending(self.terminal, self.sitting))
        if self.keep:
            with _uninterrupted():
                self._save_and_say("Watch it again with:", "replay")

    def _introduce(self) -> None:
        if not self.humans:
            return
        asides.how_to_play(self.terminal, self.game)
        seats = zip(self.names, self.sitting.seating.players, strict=True)
        you = "you" if len(self.humans) == 1 else HUMAN
        self.terminal.say(", ".join(f"{name} ({you if who == HUMAN else who + ' bot'})" for name, who in seats))
        self.terminal.say("Type a choice's number to play it, or help for more. The game is saved as you go.")
        if self.terminal.interactive:
            self._wait("Press Enter to start. ")

    def _advance(self) -> None:
        sitting, ask = self.sitting, self.sitting.ask
        if sitting.chance is not None:
            return self._roll(sitting.chance)
        assert ask is not None
        if ask.seat in self.bots:
            if not self.humans:
                self.terminal.show(self._news())
            choice = self.bots[ask.seat].answer(self.game, sitting.state, ask)
            with _uninterrupted():
                return sitting.answer(choice)
        screen = screen_for(sitting, self.humans, self.covered, self.holder)
        if screen.pass_to is not None:
            return self._hand_to(screen.pass_to)
        if screen.anyone:
            return self._ask_the_room()
        self.viewer = screen.viewer
        return self._ask(ask)

    def _ask(self, ask: Ask) -> None:
        view = game_view(self.sitting, ask.seat)
        choices = [Entry(choice_id(choice), label_of(self.game, view, choice)) for choice in ask.choices]
        menu: Menu | None = Menu(choices, own_numbers=self.terminal.interactive)
        prompt = f"{self.names[ask.seat]}: {self.game.prompt(view, ask)}"
        while menu is not None:
            lines = [*display.question(self.terminal, prompt), *menu.lines(self.terminal), *self._offers(ask, menu)]
            self._draw(lines, menu)
            menu = self._choose(menu)

    def _offers(self, ask: Ask, menu: Menu) -> list[Text]:
        """What can be typed besides a choice, when there is more than usual."""
        offers = {"back": "The other choices"} if menu.group else {}
        shortcuts = preferences.shortcuts(self.game, self.sitting.state, ask)
        for number, (key, label) in enumerate(self._preferences(ask.seat).items(), 1):
            if key in shortcuts and key not in self.sitting.preferences[ask.seat]:
                offers[f"prefer {number}"] = label
        words = "; ".join(f"'{typed}': {label}" for typed, label in offers.items())
        return self.terminal.hanging(Text(" "), plain(words, "dim")) if offers else []

    def _choose(self, menu: Menu) -> Menu | None:
        """Read until the game changes, or there is another menu to draw."""
        following: Menu | None = None

        def pick(typed: str) -> None:
            nonlocal following
            if not typed:
                raise IllegalChoice(menu.hint())
            if menu.group and typed.casefold() == "back" and not menu.exactly(typed):
                following = menu.opened("")
                return
            entry = menu.exactly(typed) or menu.loosely(typed)
            if entry.id is None:
                following = menu.opened(entry.label.group)
            else:
                self.sitting.answer(entry.id)

        self._listen(pick, lambda typed: menu.exactly(typed) is not None)
        return following

    def _roll(self, chance: Chance) -> None:
        faces = list(chance.outcomes)
        if not chance.dice:  # A match that was saved from Python while it paused at every draw.
            return self.sitting.resolve(random.choices(faces, list(chance.outcomes.values())))

        def rolled(typed: str) -> None:
            numbers = re.findall(r"[^\s,;+]+", typed)
            if len(numbers) == 1 and len(typed) == chance.dice and all(len(face) == 1 for face in faces):
                numbers = list(typed)
            if len(numbers) != chance.dice:
                wanted = "the number rolled" if chance.dice == 1 else f"all {chance.dice} dice, with spaces between"
                raise IllegalChoice(f"Type {wanted}, or help.")
            self.sitting.resolve(numbers)

        self.terminal.show([*self._news(), *display.question(self.terminal, chance.prompt)])
        return self._listen(rolled)

    def _hand_to(self, seat: int) -> None:
        self._cover()
        self.terminal.show(self._news())
        self._wait(f"Pass the keyboard to {self.names[seat]}, then press Enter. ")
        self.holder, self.viewer = Holder(seat, self.sitting.journal.steps[-1].turn), seat

    def _ask_the_room(self) -> None:
        """A window under covers. Nothing here may depend on who is really being asked."""
        self._cover()
        menu = Menu([Entry(f"seat-{seat}", Label(self.names[seat])) for seat in self.humans], own_numbers=False)
        seats = dict(zip(menu.entries.values(), self.humans, strict=True))
        speaker: int | None = None

        def speak(typed: str) -> None:
            nonlocal speaker
            if typed.casefold() in ("", "no", "nobody", "pass"):
                return nobody_responds(self.sitting, self.humans)
            seat = seats[menu.exactly(typed) or menu.loosely(typed)]
            if not responds(self.sitting, self.humans, seat):
                raise IllegalChoice(f"{self.names[seat]} cannot respond just now.")
            speaker = seat
            return None

        asked = display.question(self.terminal, "Anyone respond? Type your number, or press Enter if nobody does.")
        self._draw([*asked, *menu.lines(self.terminal)])
        self._listen(speak)
        if speaker is not None:
            self._hand_to(speaker)

    def _cover(self) -> None:
        """Take a player's view off the screen, once they have read what only they were told."""
        if self.viewer is None:
            return
        unread = self.sitting.journal.events[self.read.get(self.viewer, self.start) :]
        if any(event.audience is not None and self.viewer in event.audience for event in unread):
            self.terminal.show(self._news())
            with contextlib.suppress(EOFError):
                self.terminal.read("Press Enter to cover your hand. ")
        self.terminal.clear()
        self.viewer = None

    def _wait(self, prompt: str) -> None:
        self._autosave()
        if self.terminal.read(prompt).casefold() in ("quit", "q", "exit"):
            raise _Leaving

    def _listen(self, take: Callable[[str], None], claims: Callable[[str], bool] = lambda typed: False) -> None:
        """Serve commands until `take` accepts a line, or a command calls for the table to be drawn again."""
        self._autosave()
        while True:
            typed = self.terminal.read()
            try:
                with _uninterrupted():
                    redraw = None if claims(typed) else self._command(typed)
                    if redraw is None:
                        return take(typed)
                    if redraw:
                        return None
            except TablewrightError as error:
                self.terminal.say(str(error), "red")

    def _command(self, typed: str) -> bool | None:
        """Whether to draw again, or None if this is no command."""
        word, _, rest = typed.removeprefix("/").partition(" ")
        rest = rest.strip()
        match word.casefold():
            case "help" | "?":
                asides.commands(self.terminal, _HELP)
            case "how":
                asides.how_to_play(self.terminal, self.game)
            case "look" | "inspect":
                asides.look(self.terminal, self._scene(), rest)
            case "rule" | "rules":
                asides.rule(self.terminal, self.game, rest or self._rule_at_work())
            case "log":
                events = self.sitting.journal.tail(self.viewer, int(rest) if rest.isdecimal() else 20)
                self.terminal.show(display.log(self.terminal, events, self.names))
            case "board":
                if self.sitting.chance:
                    self._draw([])
                return True
            case "undo":
                self._undo()
                return True
            case "prefer" | "preferences":
                return self._prefer(rest)
            case "save":
                self.file.move_to(Path(rest.strip("\"'"))) if rest else self.file.write()
                self.terminal.verbatim(f"Saved to {self.file.path}")
            case "quit" | "q" | "exit":
                raise _Leaving
            case _:
                return None
        return False

    def _rule_at_work(self) -> str:
        sitting = self.sitting
        if sitting.chance:
            return sitting.chance.rule
        if sitting.ask and sitting.ask.seat == self.viewer:
            return sitting.ask.rule
        raise TablewrightError("Which rule? Type 'rule' and an id from the log.")

    def _undo(self) -> None:
        able = [seat for seat in self.humans if self.sitting.can_undo(seat)]
        self.sitting.undo(able[0] if able and not self.covered else self._seat_at_keyboard())
        told = len(self.sitting.journal.events)
        self.start = min(self.start, told)
        self.read = {reader: min(read, told) for reader, read in self.read.items()}
        self.terminal.say("Taken back.")

    def _preferences(self, seat: int) -> dict[str, str]:
        sitting, ask = self.sitting, self.sitting.ask
        offered = preferences.standing(self.game, sitting.has_secrets(), sitting.preferences[seat])
        return offered | (preferences.shortcuts(self.game, sitting.state, ask) if ask and ask.seat == seat else {})

    def _prefer(self, which: str) -> bool:
        seat = self._seat_at_keyboard()
        offered, chosen = self._preferences(seat), self.sitting.preferences[seat]
        keys = {str(number): key for number, key in enumerate(offered, 1)}
        if not offered:
            raise TablewrightError(f"{self.game.title} has no preferences to set just now.")
        if not which:
            states = {f"prefer {n}": f"{offered[key]}: {'on' if key in chosen else 'off'}" for n, key in keys.items()}
            asides.commands(self.terminal, states)
            return False
        key = keys.get(which, which.casefold())
        if key not in offered:
            raise IllegalChoice(f"There is no preference {quoted(which)}. Type 'prefer' for the list.")
        self.terminal.say(f"{offered[key]}: {'off' if key in chosen else 'on'}.")
        self.sitting.prefer(seat, key, key not in chosen)
        return True

    def _seat_at_keyboard(self) -> int:
        if self.viewer is None:
            raise IllegalChoice("That is for a player whose own view is on the screen.")
        return self.viewer

    def _scene(self) -> Scene:
        return self.game.scene(game_view(self.sitting, self.viewer))

    def _draw(self, asked: Sequence[Text], menu: Menu | None = None) -> None:
        display.draw(self.terminal, self._scene(), menu.marks() if menu else {}, [*self._news(), *asked])

    def _news(self) -> list[Text]:
        """The log lines that those now at the screen have not read. With open hands, they read together."""
        events = self.sitting.journal.events
        reader = self.viewer if self.covered else None
        seats = [self.viewer] if self.covered else [None, *self.humans]
        unread = events[self.read.get(reader, self.start) :]
        self.read[reader] = len(events)
        return display.log(self.terminal, [each for each in unread if any(map(each.reaches, seats))], self.names)

    def _autosave(self) -> None:
        try:
            with _uninterrupted():
                self.file.write()
        except BadRecord as error:
            if not self.warned:
                self.terminal.say(f"{error} Type 'save FILE' to keep the game somewhere else.", "red")
            self.warned = True

    def _leave(self) -> None:
        if self.covered and self.viewer is not None:
            self.terminal.clear()
        self.terminal.say()
        self._save_and_say("Go on with:", "resume", *["--open-hands"] * self._plays_open())

    def _plays_open(self) -> bool:
        return not self.covered and len(self.humans) > 1 and self.sitting.has_secrets()

    def _save_and_say(self, words: str, *arguments: str) -> None:
        if problem := self.file.write_somewhere():
            self.terminal.verbatim(problem, "red")
        self.terminal.say(f"The game is saved. {words}")
        self.terminal.verbatim("  " + command(*arguments, self.file.path), "bold")


@contextlib.contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold a Ctrl-C back, so that it never leaves a game half changed or half saved."""
    pressed = []
    before = signal.signal(signal.SIGINT, lambda number, frame: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if pressed:
        raise KeyboardInterrupt
