"""What a player can type during a game, other than a choice."""

from collections.abc import Mapping
from pathlib import Path

from tablewright.cli.play import advice, display, info_commands
from tablewright.cli.play.saves import SaveFile
from tablewright.cli.play.shared_keyboard import SharedKeyboard
from tablewright.engine.errors import IllegalChoice, TablewrightError, quoted
from tablewright.engine.play import preferences
from tablewright.engine.records.timing import add_timings, hint_now

QUIT = ("quit", "q", "exit")
_HELP = {
    "NUMBER": "Make that choice. Its id, or the start of its name, will do too.",
    "look THING": "What a piece, space, card or player is. Alone: the cards on show.",
    "hint": "The best choice now, how the others compare, and what is at stake.",
    "rule ID": "The rule behind a log line. Alone: the one behind this question.",
    "how": "How to play, in short.",
    "board": "Draw the table again, with what its symbols mean.",
    "log": "The last 20 lines of the story. 'log 50' gives more.",
    "undo": "Take back your last choice or typed roll, if nothing new has followed it.",
    "prefer": "List ways to be asked less often. 'prefer 1' switches the first.",
    "save FILE": "Keep the game in this file from now on. Alone: where it is kept.",
    "quit": "Save and leave, as Ctrl-C does.",
}


class Leaving(Exception):
    """The player has typed quit."""


class Commands:
    def __init__(self, keyboard: SharedKeyboard, file: SaveFile) -> None:
        self.keyboard = keyboard
        self.file = file
        self.terminal = keyboard.terminal
        self.session = keyboard.session
        self.keys: Mapping[str, str] = {}  # For a choice's id, its number in the menu on show.

    def obey(self, typed: str) -> bool | None:
        """Whether the question must be put afresh, or None if this is no command."""
        word, _, rest = typed.removeprefix("/").partition(" ")
        word, rest = word.casefold(), rest.strip()
        if word in QUIT:
            raise Leaving
        match word:
            case "help" | "?":
                info_commands.commands(self.terminal, _HELP)
            case "how":
                info_commands.how_to_play(self.terminal, self.session.setup)
            case "look" | "inspect":
                info_commands.look(self.terminal, self.keyboard.scene(), rest)
            case "hint" | "hints":
                self._hint()
            case "rule" | "rules":
                info_commands.rule(self.terminal, self.session.game, rest or self._rule_at_work())
            case "log":
                events = self.session.last_lines(self.keyboard.viewer, int(rest) if rest.isdecimal() else 20)
                self.terminal.show(display.log(self.terminal, events, self.session.names))
            case "board":
                self.keyboard.knows_legend = False
                if self.session.chance:  # A roll is asked for without the table.
                    self.keyboard.draw([])
                return True
            case "undo":
                return self._undo()
            case "prefer" | "preferences":
                return self._prefer(rest)
            case "save":
                self._save(rest.strip("\"'"))
            case _:
                return None
        return False

    def shortcuts(self, seat: int) -> dict[str, str]:
        """What to type to be asked this question less often, and what each would do."""
        offered, chosen = self._shortcuts(seat), self.session.preferences[seat]
        typed = {key: f"prefer {number}" for number, key in enumerate(self._preferences(seat), 1)}
        open_to = [key for key in offered if key not in chosen]
        per_card = [key for key in open_to if key.startswith(preferences.NEVER)]
        if len(per_card) > 1:
            return {typed[key]: offered[key] for key in open_to if key not in per_card} | {"prefer": "More"}
        return {typed[key]: offered[key] for key in open_to}

    def _rule_at_work(self) -> str:
        session = self.session
        if session.chance:
            return session.chance.rule
        if ask := session.ask_of(self.keyboard.viewer):
            return ask.rule
        raise TablewrightError("Which rule? Type 'rule' and an id from the log.")

    def _hint(self) -> None:
        ask = self.session.ask_of(self.keyboard.viewer)
        if ask is None:
            raise IllegalChoice("A hint is for a question of your own, and you are not being asked one.")
        advice.hint(self.terminal, self.session.facing(ask.seat), self.keys)
        add_timings(self.session, [hint_now(ask.seat, ask.rule)])

    def _undo(self) -> bool:
        able = [seat for seat in self.keyboard.humans if self.session.can_undo(seat)]
        if not able and self.session.can_undo_roll(self.keyboard.humans):
            self.session.undo_roll(self.keyboard.humans)
        else:
            self.session.undo(able[-1] if able and not self.keyboard.covered else self._viewer())
        self.keyboard.forget_undone()
        self.terminal.say("Taken back.")
        return True

    def _save(self, path: str) -> None:
        if path:
            self.file.move_to(Path(path))
        else:
            self.file.write()
        self.terminal.verbatim(f"Saved to {self.file.path}")

    def _prefer(self, which: str) -> bool:
        seat = self._viewer()
        offered, chosen = self._preferences(seat), self.session.preferences[seat]
        keys = {str(number): key for number, key in enumerate(offered, 1)}
        if not offered:
            raise TablewrightError(f"{self.session.game.title} has no preferences to set just now.")
        if not which:
            states = {f"prefer {n}": f"{offered[key]}: {'on' if key in chosen else 'off'}" for n, key in keys.items()}
            info_commands.commands(self.terminal, states)
            return False
        key = keys.get(which, which.casefold())
        if key not in offered:
            raise IllegalChoice(f"There is no preference {quoted(which)}. Type 'prefer' for the list.")
        self.terminal.say(f"{offered[key]}: {'off' if key in chosen else 'on'}.")
        self.session.prefer(seat, key, key not in chosen)
        return True

    def _preferences(self, seat: int) -> dict[str, str]:
        session = self.session
        standing = preferences.standing(session.game, session.has_cards(), session.preferences[seat])
        return standing | self._shortcuts(seat)

    def _shortcuts(self, seat: int) -> dict[str, str]:
        session, ask = self.session, self.session.ask_of(seat)
        return preferences.shortcuts(session.game, session.state, ask) if ask else {}

    def _viewer(self) -> int:
        if self.keyboard.viewer is None:
            raise IllegalChoice("That is for a player whose own view is on the screen.")
        return self.keyboard.viewer
