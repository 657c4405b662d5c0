"""The people at one keyboard: whose view is on the screen, and what they have yet to read."""

import contextlib
from collections.abc import Sequence

from rich.text import Text

from tablewright.cli.play import display
from tablewright.cli.terminal import Terminal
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
        self.secretive = len(self.humans) > 1 and session.has_secrets()
        self.covered = covered and self.secretive
        self.viewer = self.humans[0] if self.humans and not self.covered else None
        self.knows_legend = False
        self._holder: Holder | None = None
        self._read = dict.fromkeys([None, *self.humans], first_unread)  # How far each has got through the events.

    def screen(self) -> Screen:
        """What to show for the open question. Once the whole room has looked, no hand comes back without a warning."""
        session = self.session
        screen = screen_for(session, self.humans, self.covered, self._holder)
        if not self.covered or screen.viewer in (None, self.viewer):
            return screen
        if session.ask and session.ask.window and session.game.active(session.state) != screen.viewer:
            return Screen(None, anyone=True)
        return Screen(None, pass_to=screen.viewer)

    def uncover(self, seat: int) -> None:
        self._holder, self.viewer = Holder(seat, self.session.turn), seat

    def cover(self) -> None:
        """Take a player's view off the screen, once they have read what only they were told."""
        if not self.covered or self.viewer is None:
            return
        unread = self.session.events[self._read[self.viewer] :]
        if any(event.audience is not None and self.viewer in event.audience for event in unread):
            self.terminal.show(self.news())
            with contextlib.suppress(EOFError):
                self.terminal.read("Press Enter to cover your hand. ")
        self.terminal.clear()
        self.viewer = None

    def scene(self) -> Scene:
        return self.session.game.scene(game_view(self.session, self.viewer))

    def draw(self, asked: Sequence[Text], marks: Marks | None = None) -> None:
        display.draw(self.terminal, self.scene(), marks or {}, self.news(), asked, self.knows_legend)
        self.knows_legend = True

    def news(self) -> list[Text]:
        """The log lines that those now at the screen have not read. With open hands, they read together."""
        events = self.session.events
        reader = self.viewer if self.covered else None
        seats = [self.viewer] if self.covered else [None, *self.humans]
        unread = [event for event in events[self._read[reader] :] if any(map(event.reaches, seats))]
        self._read[reader] = len(events)
        return display.log(self.terminal, unread, self.session.names)

    def forget_undone(self) -> None:
        self._read = {reader: min(read, len(self.session.events)) for reader, read in self._read.items()}
