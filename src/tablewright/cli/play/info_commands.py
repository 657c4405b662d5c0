"""What a player can type at any prompt without changing the game."""

from rich.text import Text

from tablewright.cli.terminal import Terminal
from tablewright.engine.errors import TablewrightError, quoted
from tablewright.engine.game import AnyGame
from tablewright.engine.play.setup import Setup
from tablewright.engine.rulebook import find_rule
from tablewright.engine.scene import Scene
from tablewright.render import text
from tablewright.render.text import plain

_MOST_NOTES = 24


def commands(terminal: Terminal, described: dict[str, str]) -> None:
    width = max(map(len, described))
    for name, meaning in described.items():
        terminal.show(terminal.hanging(Text(f"  {name:<{width}}  ", "bold cyan"), plain(meaning)))


def how_to_play(terminal: Terminal, setup: Setup) -> None:
    game = setup.game
    terminal.show([terminal.heading(game.title)])
    for paragraph in game.introduction(len(setup.names), setup.options) or filter(None, [game.blurb]):
        terminal.say(paragraph + "\n")


def rule(terminal: Terminal, game: AnyGame, wanted: str) -> None:
    terminal.markdown(find_rule(game, wanted))


def look(terminal: Terminal, scene: Scene, wanted: str) -> None:
    """Without a name, the cards on show."""
    notes = (
        text.inspect(scene, wanted) if wanted else [n for row in scene.cards for n in text.inspect(scene, row.title)]
    )
    if not notes:
        cause = f"Nothing here is called {quoted(wanted)}." if wanted else "Look at what?"
        raise TablewrightError(f"{cause} Give the name or the symbol of a piece, a space, a card or a player.")
    for note in notes[:_MOST_NOTES]:
        terminal.show(terminal.hanging(Text("  "), note))
    if len(notes) > _MOST_NOTES:
        terminal.say(f"  ...and {len(notes) - _MOST_NOTES} more.", "dim")
