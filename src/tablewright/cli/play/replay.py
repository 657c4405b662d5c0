"""A saved game, a turn at a time."""

from rich.text import Text

from tablewright.cli.play import display, info_commands
from tablewright.cli.terminal import Terminal
from tablewright.engine.errors import BadOption, TablewrightError, quoted
from tablewright.engine.play.history import view_at
from tablewright.engine.play.session import Session
from tablewright.engine.play.views import game_view
from tablewright.engine.scene import Scene

_HELP = {
    "Enter": "The next turn.",
    "back": "The turn before.",
    "NUMBER": "Go to that turn. 'end' goes to the last.",
    "play": "Play on from the start of this turn, as a new game with fresh luck.",
    "look THING": "What a piece, space, card or player is.",
    "rule ID": "The rule behind a line of the log.",
    "quit": "Leave.",
}


class ReplayViewer:
    """Page `at` tells what happened from checkpoint `at` on, and shows the position that came of it."""

    def __init__(self, terminal: Terminal, session: Session, player: int | None) -> None:
        """`player` counts from 1. By default the game is seen as its one human saw it, or else as a spectator."""
        seats, humans = session.seats, session.setup.humans()
        if player is not None and not 1 <= player <= seats:
            raise BadOption(f"This game has players 1 to {seats}, not {player}.")
        self.terminal = terminal
        self.session = session
        self.seat = player - 1 if player else humans[0] if len(humans) == 1 else None
        self.checkpoints = session.checkpoints
        self.last = len(self.checkpoints) - 1

    def page_of(self, turn: int | None) -> int:
        if turn is None:
            return 0 if self._story(0) else min(1, self.last)
        pages = {checkpoint.turn: at for at, checkpoint in enumerate(self.checkpoints)}
        if turn not in pages:
            raise BadOption(f"This game has turns {min(pages)} to {max(pages)}, not {quoted(turn)}.")
        return pages[turn]

    def tell(self, first: int) -> None:
        """The whole story from a page on, and the last position."""
        for at in range(first, self.last):
            if story := self._story(at):
                self.terminal.show([self.terminal.heading(self._title(at)), Text("\n").join(story)])
        self._draw(self.last, [])

    def step_through(self, at: int) -> int | None:
        """The checkpoint to play on from, if the player asks for that."""
        while True:
            where = f"{self._title(at)} of {self.checkpoints[-1].turn}"
            hint = f"{where}. Enter to go on; back, a turn's number, play, help, quit."
            self._draw(at, self.terminal.hanging(Text(), Text(hint, "dim")))
            typed, following = self._listen(at)
            if typed == "play":
                return at
            if following > self.last:
                return None
            at = following

    def _listen(self, at: int) -> tuple[str, int]:
        """What was typed, and the page that it leads to."""
        moves = {"": at + 1, "next": at + 1, "back": max(at - 1, 0), "end": self.last, "play": at}
        moves |= {"quit": self.last + 1, "q": self.last + 1, "b": moves["back"]}
        while True:
            try:
                word, _, rest = self.terminal.read().partition(" ")
                word = word.casefold()
                if word in moves:
                    return word, moves[word]
                if word.isdecimal():
                    return word, self.page_of(int(word))
                if word == "look":
                    info_commands.look(self.terminal, self._scene(at), rest.strip())
                elif word == "rule":
                    info_commands.rule(self.terminal, self.session.game, rest)
                else:
                    info_commands.commands(self.terminal, _HELP)
            except TablewrightError as error:
                self.terminal.say(str(error), "red")
            except (EOFError, KeyboardInterrupt):
                self.terminal.say()
                return "quit", moves["quit"]

    def _title(self, at: int) -> str:
        return "Set-up" if self.checkpoints[at].is_setup else f"Turn {self.checkpoints[at].turn}"

    def _story(self, at: int) -> list[Text]:
        events = self.session.events[
            self.checkpoints[at].events : self.checkpoints[at + 1].events if at < self.last else None
        ]
        return display.log(self.terminal, [each for each in events if each.reaches(self.seat)], self.session.names)

    def _scene(self, at: int) -> Scene:
        session = self.session
        if at == self.last:
            return session.game.scene(game_view(session, self.seat))
        return session.game.scene(view_at(session, self.checkpoints[at + 1].state, self.seat))

    def _draw(self, at: int, below: list[Text]) -> None:
        end = []
        if at == self.last:
            end = display.ending(self.terminal, self.session) or display.question(
                self.terminal, "The game is unfinished."
            )
        display.draw(self.terminal, self._scene(at), {}, self._story(at), [*end, *below])
