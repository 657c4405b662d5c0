"""The people at one keyboard: whose view is on the screen, and what they have yet to read."""

from collections.abc import Sequence

from rich.text import Text

from tablewright.cli.play import display
from tablewright.cli.terminal import Terminal
from tablewright.engine.play import shared_screen
from tablewright.engine.play.session import Session
from tablewright.engine.play.shared_screen import Holder, Screen, screen_for
from tablewright.engine.play.views import game_view
from tablewright.engine.scene import Scene
from tablewright.render.text import Marks


class SharedKeyboard:
    def __init__(self, terminal: Terminal, session: Session, covered: bool, first_unread: int) -> None:
        self.terminal = terminal
        self.session = session
        self.humans = session.setup.humans()
        self.open_hands = not covered and len(self.humans) > 1
        shared_screen.set_covers(session, self.humans, self.covered)
        self.viewer = self.humans[0] if self.humans and not self.covered else None
        self.knows_legend = False
        self._holder: Holder | None = None
        self._secrets_on_show = False
        self._read = dict.fromkeys([None, *self.humans], first_unread)  # How far each has got through the events.

    @property
    def covered(self) -> bool:
        """In a game with no cards, this comes and goes with its secret choices."""
        return not self.open_hands and shared_screen.needs_covers(self.session, self.humans)

    def screen(self) -> Screen:
        if not self.covered:
            self.cover()
        return screen_for(self.session, self.humans, self.covered, self._holder)

    def uncover(self, seat: int) -> None:
        self._holder, self.viewer = shared_screen.uncover(self.session, self.humans, seat), seat
        self._secrets_on_show = True

    def asked(self) -> Session:
        """The game in which the viewer's question is open, if there is one."""
        if not self.covered or self.viewer is None:
            return self.session
        return shared_screen.as_asked(self.session, self.humans, self.viewer)

    def answer(self, choice: str) -> None:
        if not self.covered or self.viewer is None:
            return self.session.answer(choice, self.viewer)
        self._holder = shared_screen.answer_uncovered(self.session, self.humans, self.viewer, choice)
        return None

    def cover(self) -> None:
        """Take a player's view off the screen."""
        if self._secrets_on_show:
            self.terminal.clear()
        if self._secrets_on_show or self.covered:
            self.viewer = self._holder = None
        self._secrets_on_show = False

    def scene(self) -> Scene:
        return self.session.game.scene(game_view(self.asked(), self.viewer))

    def draw(self, asked: Sequence[Text], marks: Marks | None = None) -> None:
        display.draw(self.terminal, self.scene(), marks or {}, self.news(), asked, self.knows_legend)
        self.knows_legend = True

    def news(self) -> list[Text]:
        """The log lines that those now at the screen have not read. With open hands, they read together."""
        events = self.session.events
        reader = self.viewer if self.covered else None
        seats = [self.viewer] if self.covered else [None, *self.humans]
        unread = [event for event in events[self._read[reader] :] if any(map(event.reaches, seats))]
        self._read |= dict.fromkeys(seats, len(events))
        return display.log(self.terminal, unread, self.session.names)

    def forget_undone(self) -> None:
        self._read = {reader: min(read, len(self.session.events)) for reader, read in self._read.items()}
