"""The people at one keyboard: whose view is on the screen, and what they have yet to read."""

import contextlib
from collections.abc import Sequence

from rich.text import Text

from tablewright.cli.play import display
from tablewright.cli.terminal import Terminal
from tablewright.engine.play.session import Sitting
from tablewright.engine.play.shared_screen import Holder, Screen, screen_for
from tablewright.engine.play.views import game_view
from tablewright.engine.scene import Scene
from tablewright.render.text import Marks


class Room:
    def __init__(self, terminal: Terminal, sitting: Sitting, covered: bool, first_unread: int) -> None:
        self.terminal = terminal
        self.sitting = sitting
        self.humans = sitting.seating.humans()
        self.secretive = len(self.humans) > 1 and sitting.has_secrets()
        self.covered = covered and self.secretive
        self.viewer = self.humans[0] if self.humans and not self.covered else None
        self.knows_legend = False
        self._holder: Holder | None = None
        self._read = dict.fromkeys([None, *self.humans], first_unread)  # How far each has got through the events.

    def screen(self) -> Screen:
        """What to show for the open question. Once the whole room has looked, no hand comes back without a warning."""
        sitting = self.sitting
        screen = screen_for(sitting, self.humans, self.covered, self._holder)
        if not self.covered or screen.viewer in (None, self.viewer):
            return screen
        if sitting.ask and sitting.ask.window and sitting.game.active(sitting.state) != screen.viewer:
            return Screen(None, anyone=True)
        return Screen(None, pass_to=screen.viewer)

    def uncover(self, seat: int) -> None:
        self._holder, self.viewer = Holder(seat, self.sitting.journal.steps[-1].turn), seat

    def cover(self) -> None:
        """Take a player's view off the screen, once they have read what only they were told."""
        if not self.covered or self.viewer is None:
            return
        unread = self.sitting.journal.events[self._read[self.viewer] :]
        if any(event.audience is not None and self.viewer in event.audience for event in unread):
            self.terminal.show(self.news())
            with contextlib.suppress(EOFError):
                self.terminal.read("Press Enter to cover your hand. ")
        self.terminal.clear()
        self.viewer = None

    def scene(self) -> Scene:
        return self.sitting.game.scene(game_view(self.sitting, self.viewer))

    def draw(self, asked: Sequence[Text], marks: Marks | None = None) -> None:
        display.draw(self.terminal, self.scene(), marks or {}, self.news(), asked, self.knows_legend)
        self.knows_legend = True

    def news(self) -> list[Text]:
        """The log lines that those now at the screen have not read. With open hands, they read together."""
        events = self.sitting.journal.events
        reader = self.viewer if self.covered else None
        seats = [self.viewer] if self.covered else [None, *self.humans]
        unread = [event for event in events[self._read[reader] :] if any(map(event.reaches, seats))]
        self._read[reader] = len(events)
        return display.log(self.terminal, unread, self.sitting.seating.names)

    def forget_undone(self) -> None:
        self._read = {reader: min(read, len(self.sitting.journal.events)) for reader, read in self._read.items()}
