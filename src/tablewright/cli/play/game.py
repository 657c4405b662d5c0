"""A game in the terminal, from question to question until it ends or is put away."""

import random
import re
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

from rich.text import Text

from tablewright.bots import check_players, seat_bot
from tablewright.cli import catalogue
from tablewright.cli.play import display, info_commands
from tablewright.cli.play.commands import QUIT, Commands, Leaving
from tablewright.cli.play.menu import Menu, MenuItem
from tablewright.cli.play.saves import SaveFile
from tablewright.cli.play.shared_keyboard import SharedKeyboard
from tablewright.cli.settings import presets_of
from tablewright.cli.terminal import Terminal, command, uninterrupted
from tablewright.engine.core.choices import Ask, choice_id
from tablewright.engine.errors import BadOption, BadRecord, IllegalChoice, TablewrightError
from tablewright.engine.play.progress import Chance
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import HUMAN
from tablewright.engine.play.shared_screen import nobody_responds
from tablewright.engine.play.views import carried_over, game_view, label_of, picked_json
from tablewright.engine.records.timing import timed
from tablewright.engine.scene import Call, Label
from tablewright.render.text import plain

T = TypeVar("T")

_RECAP = 6  # Log lines shown again when a game is resumed.
_ROOMY = 30


class TerminalGame:
    def __init__(self, terminal: Terminal, file: SaveFile, seed: int | None, covered: bool, new: bool) -> None:
        self.terminal = terminal
        self.file = file
        self.session = session = file.session
        self.names = session.names
        self.keyboard = SharedKeyboard(terminal, session, covered, 0 if new else max(len(session.events) - _RECAP, 0))
        self.commands = Commands(self.keyboard, file)
        players = enumerate(session.setup.players)
        self.bots = {seat: seat_bot(player, seat, seed) for seat, player in players if player != HUMAN}
        self.new = new
        self.warned = False

    def run(self) -> None:
        try:
            if self.new and self.keyboard.humans:
                self._introduce()
            while self.session.result is None:
                with timed(self.session, time.time()):
                    self._advance()
            self.keyboard.cover()
        except (KeyboardInterrupt, EOFError, Leaving):
            self.keyboard.cover()
            self.terminal.say()
            return self._put_away("Go on with:", "resume", *self._unsaved_flags())
        self.keyboard.draw(display.ending(self.terminal, self.session))
        if self.keyboard.humans or self.file.path.exists():
            self._put_away("Watch it again with:", "replay")
            self._keep_what_is_carried_over()
        return None

    def _keep_what_is_carried_over(self) -> None:
        for option, value in carried_over(self.session):
            if option.write is None:
                continue
            path = self.file.path.with_name(f"{self.file.path.stem}-{option.name}{option.suffix}")
            try:
                path.write_bytes(option.write(value))
            except OSError as error:
                self.terminal.say(f"Cannot save your {option.name} to {path}: {error.strerror or error}.")
            else:
                again = command("play", self.session.game.name, f"--{option.name}", str(path))
                self.terminal.verbatim(f"Your {option.name} is saved. Set out again with:\n  {again}")

    def _introduce(self) -> None:
        info_commands.how_to_play(self.terminal, self.session.setup)
        seats = zip(self.names, self.session.setup.players, strict=True)
        you = "you" if len(self.keyboard.humans) == 1 else HUMAN
        playing = ", ".join(f"{name} ({you if who == HUMAN else who + ' bot'})" for name, who in seats)
        self.terminal.say(f"Playing: {playing}.")
        self.terminal.say("Type a choice's number to play it, or help. The game is saved as you go.")
        self._mention_preset()
        if self.terminal.console.is_terminal and self.terminal.console.height < _ROOMY:
            self.terminal.say("A taller window shows more of the table at once.", "dim")
        if self.terminal.interactive:
            self._wait("Press Enter to start. ")

    def _mention_preset(self) -> None:
        """Tell someone who has set nothing where the browser's form would have started them."""
        game, seats, options = self.session.game, len(self.names), self.session.setup.options
        for name, preset in list(presets_of(game, seats).items())[:1]:
            if game.configure(seats) == options != game.configure(seats, preset.options):
                self.terminal.say(f"For a first game, consider --preset {name}. {catalogue.about(preset)}")

    def _advance(self) -> None:
        session, ask = self.session, self.session.ask
        if session.chance is not None:
            return self._roll(session.chance)
        assert ask is not None
        if ask.seat in self.bots:
            if not self.keyboard.humans:
                self.terminal.show(self.keyboard.news())
            choice = self.bots[ask.seat].decide(session)
            with uninterrupted():
                return session.answer(choice)
        screen = self.keyboard.screen()
        if screen.pass_to is not None:
            return self._hand_to(screen.pass_to)
        if screen.call is not None:
            return self._call(screen.call, screen.called)
        self.keyboard.viewer = screen.viewer
        asked = self.keyboard.asked()
        own = asked.ask_of(screen.viewer)
        return self._ask(asked, own) if own else self._look()

    def _ask(self, session: Session, ask: Ask) -> None:
        game, view = session.game, game_view(session, ask.seat)
        choices = [MenuItem(choice_id(choice), label_of(game, view, choice)) for choice in ask.choices]
        forced = choices[0] if ask.secret and len(choices) == 1 else None
        words = f"{self.names[ask.seat]}: {game.prompt(view, ask)}" + " Press Enter for your only choice." * bool(
            forced
        )
        asked = display.question(self.terminal, words)
        menu: Menu | None = Menu(choices, own_numbers=self.terminal.interactive)
        while menu is not None:
            offers = self.commands.shortcuts(ask.seat) | ({"back": "The other choices"} if menu.is_partial else {})
            tips = [f"'{typed}': {label}" for typed, label in offers.items()]
            tips += ["Type the start of a name to narrow the list"] * menu.is_long
            extras = self.terminal.hanging(Text(" "), plain("; ".join(tips), "dim")) if tips else []
            self.keyboard.draw([*asked, *menu.lines(self.terminal), *extras], menu.marks())
            self.commands.keys = menu.marks()
            menu = self._choose(menu, forced)

    def _choose(self, menu: Menu, forced: MenuItem | None) -> Menu | None:
        """Answer the question, or give the next menu to draw for it."""

        def pick(typed: str) -> Menu | None:
            entry = menu.exactly(typed) if typed else forced
            if entry is None and menu.is_partial and typed.casefold() == "back":
                return menu.opened("")
            if entry is None and (fewer := menu.narrowed(typed)):
                return fewer
            entry = entry or menu.loosely(typed)
            if entry.id is None:
                return menu.opened(entry.label.group)
            self.keyboard.answer(entry.id)
            return None

        return self._listen(pick, menu)

    def _roll(self, chance: Chance) -> None:
        faces = list(chance.outcomes)
        if not chance.dice:  # A match that was saved from Python may pause at every draw.
            with uninterrupted():
                return self.session.resolve(random.choices(faces, list(chance.outcomes.values())))

        def rolled(typed: str) -> None:
            numbers = re.findall(r"[^\s,;+]+", typed)
            if len(numbers) == 1 and len(typed) == chance.dice and all(len(face) == 1 for face in faces):
                numbers = list(typed)
            if len(numbers) != chance.dice:
                wanted = "the number rolled" if chance.dice == 1 else f"all {chance.dice} dice, with spaces between"
                raise IllegalChoice(f"Type {wanted}, or help.")
            self.session.resolve(numbers)

        self.keyboard.cover()
        self.terminal.show([*self.keyboard.news(), *display.question(self.terminal, chance.prompt)])
        return self._listen(rolled)

    def _hand_to(self, seat: int) -> None:
        """Anyone else can type their name instead, to look at their own cards first."""
        self.keyboard.cover()
        self.terminal.show(self.keyboard.news())
        typed = self._wait(f"Pass the keyboard to {self.names[seat]}, then press Enter. ")
        looking = [each for each in self.keyboard.humans if self.names[each].casefold() == typed.casefold()]
        return self._hand_to(looking[0]) if looking and looking[0] != seat else self.keyboard.uncover(seat)

    def _look(self) -> None:
        seat = self.keyboard.viewer
        picked = picked_json(self.session, game_view(self.session, seat))
        words = f"You picked: {picked['label']}. Type 'change' to pick again." if picked else ""
        self.keyboard.draw(display.question(self.terminal, words) if picked else [])
        typed = self._wait("Press Enter to cover your hand. ")
        if picked and seat is not None and typed.casefold() in ("change", "undo"):
            with uninterrupted():
                return self.session.undo(seat)
        return self.keyboard.cover()

    def _call(self, call: Call, called: Sequence[int]) -> None:
        """Whoever speaks up is handed the keyboard, with or without a card to play. The others may only look."""
        humans = self.keyboard.humans
        labels = {seat: Label(self.names[seat], "" if seat in called else "Only to look") for seat in humans}
        seats = {MenuItem(f"seat-{seat}", label): seat for seat, label in labels.items()}
        menu = Menu(list(seats), own_numbers=False)

        def speak(typed: str) -> int | None:
            entry = menu.exactly(typed)
            if entry is None and typed.casefold() in ("", "no", "nobody", "pass"):
                nobody_responds(self.session, humans)
                return None
            return seats[entry or menu.loosely(typed)]

        self.keyboard.cover()
        asked = display.question(self.terminal, f"{call.text} Type your number, or press Enter if nobody does.")
        self.keyboard.draw([*asked, *menu.lines(self.terminal)])
        if (speaker := self._listen(speak)) is not None:
            self._hand_to(speaker)

    def _wait(self, prompt: str) -> str:
        self._autosave()
        typed = self.terminal.read(prompt)
        if typed.casefold() in QUIT:
            raise Leaving
        return typed

    def _listen(self, take: Callable[[str], T], menu: Menu | None = None) -> T | None:
        """Obey commands until `take` accepts a line, or one of them calls for the question to be put afresh."""
        self._autosave()
        while True:
            typed = self.terminal.read()
            try:
                with uninterrupted():
                    afresh = None if menu and menu.exactly(typed) else self.commands.obey(typed)
                    if afresh is None:
                        return take(typed)
                    if afresh:
                        return None
            except TablewrightError as error:
                self.terminal.say(str(error), "red")

    def _autosave(self) -> None:
        try:
            with uninterrupted():
                self.file.write()
        except BadRecord as error:
            if not self.warned:
                self.terminal.say(f"{error} Type 'save FILE' to keep the game somewhere else.", "red")
            self.warned = True

    def _unsaved_flags(self) -> list[str]:
        """What `resume` cannot, or for safety will not, take from the file."""
        flags = ["--open-hands"] * self.keyboard.open_hands
        try:
            check_players(self.session.game, self.session.setup.players)
        except BadOption:
            flags += ["--players", ",".join(self.session.setup.players)]
        return flags

    def _put_away(self, words: str, *arguments: str) -> None:
        with uninterrupted():
            if problem := self.file.write_somewhere():
                self.terminal.verbatim(problem, "red")
            self.terminal.say(f"The game is saved. {words}")
            self.terminal.verbatim("  " + command(*arguments, self.file.path), "bold")
