"""The commands and their flags. Each imports what it needs itself, so that none waits for another's libraries."""

import sys
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from tablewright.bots import check_players
from tablewright.cli import settings, tables
from tablewright.cli.flags import BOTS, OPEN_ENDED, Database, GameName, PresetName, Seed, Settings, game_and_options
from tablewright.cli.lab import commands, training
from tablewright.cli.terminal import Terminal, program, tolerate_any_encoding
from tablewright.engine.core.luck import luck_from
from tablewright.engine.core.text import count
from tablewright.engine.discovery import find_game
from tablewright.engine.errors import BadRecord, TablewrightError
from tablewright.engine.play import playout, shared_screen
from tablewright.engine.play.session import Session
from tablewright.engine.play.setup import PAUSE_AT_DICE, Setup
from tablewright.engine.records import saved_game

FAILED = 1
MISTAKE = 2
LOOPBACK = "127.0.0.1"

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["--help", "-h"]},
)
app.add_typer(tables.app, name="tables")

SavedGame = Annotated[Path | None, typer.Argument(metavar="FILE", help="By default, the game you played last.")]
Covered = Annotated[
    bool, typer.Option("--covered-hands/--open-hands", help="Whether humans at one keyboard hide their cards.")
]


def run() -> None:
    tolerate_any_encoding()
    try:
        app(prog_name=program())
    except TablewrightError as error:
        for fault in error.args:
            Terminal(stderr=True).verbatim(str(fault), "red")
        sys.exit(MISTAKE)


@app.callback(invoke_without_command=True)
def tablewright(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Say which version and build this is.")] = False,
) -> None:
    """A digital tabletop. With no command, it opens in your browser."""
    if show_version:
        print(f"tablewright {version('tablewright')} ({'plain' if playout.__file__.endswith('.py') else 'compiled'})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve()


@app.command()
def serve(
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="The address to listen on.")] = LOOPBACK,
    port: Annotated[int | None, typer.Option(min=0, max=65535, metavar="N", help="By default, a free one.")] = None,
    db: Database = None,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where friends reach a proxy or a tunnel to this server.")
    ] = None,
    proxy: Annotated[
        list[str] | None, typer.Option(metavar="ADDRESS", help="Trust this proxy, which is on another computer.")
    ] = None,
    password: Annotated[
        str | None,
        typer.Option(metavar="WORDS", envvar="TABLEWRIGHT_PASSWORD", help="Needed to start a table, not to join one."),
    ] = None,
    notify_host: Annotated[
        list[str] | None, typer.Option(metavar="HOST", help="Let players be sent notices here, such as ntfy.sh.")
    ] = None,
    keep_days: Annotated[
        int | None, typer.Option(min=1, max=36500, metavar="N", help="Remove tables with no move for so many days.")
    ] = None,
    lab: Annotated[
        bool | None,
        typer.Option(help="The Lab page for designers. By default, only if nobody else can reach the server."),
    ] = None,
    reload: Annotated[bool, typer.Option("--reload", help="Follow edits to the games' files.")] = False,
) -> None:
    """Play in the browser. With --host 0.0.0.0, friends on your network can join."""
    from tablewright import server
    from tablewright.cli.authoring import reloading

    start = partial(server.serve, host, port, db, public_url=public_url, password=password, proxies=proxy or ())
    start = partial(start, notify_hosts=notify_host or (), keep_days=keep_days, lab=lab)
    if reload:
        reloading(start, browser)
    else:
        start(browser=browser)


@app.command()
def backup(file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file.")], db: Database = None) -> None:
    """Copy all the server's tables to a file. The server can go on running."""
    from tablewright.server import launch
    from tablewright.server.storage import backup

    print(f"Backed up {count(backup.back_up(db or launch.default_database(), file), 'table')} to {file}.")


@app.command()
def restore(file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup.")], db: Database = None) -> None:
    """Fill an empty database from a backup."""
    from tablewright.server import launch
    from tablewright.server.storage import backup

    print(f"Restored {count(backup.restore(file, db or launch.default_database()), 'table')}.")


@app.command()
def games(game: Annotated[str | None, typer.Argument(metavar="GAME", help="The one to describe.")] = None) -> None:
    """List the games, or describe one and its options."""
    from tablewright.cli import catalogue

    if game is None:
        catalogue.list_games(Terminal())
    else:
        catalogue.describe(Terminal(), find_game(game))


@app.command()
def rules(
    game: GameName, rule: Annotated[str | None, typer.Argument(metavar="RULE", help="An id from the log.")] = None
) -> None:
    """Print a game's rulebook, or one rule."""
    from tablewright.engine.rulebook import find_rule, rulebook

    found = find_game(game)
    Terminal().markdown(rulebook(found) if rule is None else find_rule(found, rule))


@app.command(context_settings=OPEN_ENDED)
def play(
    context: typer.Context,
    game: GameName,
    players: Annotated[
        str | None,
        typer.Option(metavar="A,B", help=f"For each seat: human, {BOTS}."),
    ] = None,
    names: Annotated[str | None, typer.Option(metavar="A,B", help="A name for each human, or for each seat.")] = None,
    preset: PresetName = None,
    option: Settings = None,
    seed: Seed = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="By default, in your data folder.")] = None,
    real_dice: Annotated[bool, typer.Option("--real-dice", help="Roll your own dice, and type them in.")] = False,
    covered: Covered = True,
) -> None:
    """Play a game in the terminal."""
    from tablewright.cli.play.game import TerminalGame
    from tablewright.cli.play.saves import SaveFile

    found, options = game_and_options(context, game, option)
    seats = settings.players_from(found, players, humans=True)
    options = settings.preset_options(found, len(seats), preset) | options
    setup = Setup(found, seats, options, settings.names_from(names, seats), PAUSE_AT_DICE if real_dice else "")
    setup.check_names()
    file = SaveFile(Session(setup, luck_from(seed)))
    people = setup.humans()
    shared_screen.set_covers(file.session, people, covered and shared_screen.needs_covers(file.session, people))
    file.session.run()
    if save is not None:
        file.move_to(save)
    for line in settings.previews(setup):
        Terminal().say(line)
    TerminalGame(Terminal(), file, seed, covered, new=True).run()


@app.command()
def resume(
    file: SavedGame = None,
    players: Annotated[str | None, typer.Option(metavar="A,B", help="Change who plays each seat.")] = None,
    covered: Covered = True,
) -> None:
    """Go on with a saved game."""
    from tablewright.cli.play.game import TerminalGame
    from tablewright.cli.play.saves import SaveFile, latest

    path = file or latest()
    session = saved_game.load(path)
    setup = session.setup
    seats = check_players(
        session.game, setup.players if players is None else players.split(","), trusted=players is not None
    )
    if len(seats) != len(setup.players):
        raise BadRecord(f"This game has {len(setup.players)} seats, not {len(seats)}.")
    setup.players = seats
    generator = session.luck.save()
    TerminalGame(Terminal(), SaveFile(session, path), generator[0] if generator else None, covered, new=False).run()


@app.command()
def replay(
    file: SavedGame = None,
    turn: Annotated[int | None, typer.Option(metavar="N", help="Start at this turn.")] = None,
    player: Annotated[int | None, typer.Option(metavar="N", help="See what this player saw; 1 is the first.")] = None,
    whole: Annotated[bool, typer.Option("--all", help="Print the whole story without stopping.")] = False,
) -> None:
    """Step through a saved game, and play on from any turn."""
    from tablewright.cli.play.game import TerminalGame
    from tablewright.cli.play.replay import ReplayViewer
    from tablewright.cli.play.saves import SaveFile, latest
    from tablewright.engine.play.history import branch

    terminal, session = Terminal(), saved_game.load(file or latest())
    pages = ReplayViewer(terminal, session, player)
    if whole or not (terminal.interactive and terminal.console.is_terminal):
        pages.tell(pages.page_of(turn))
    elif (checkpoint := pages.step_through(pages.page_of(turn))) is not None:
        session.setup.players = check_players(session.game, session.setup.players)
        fresh = branch(session, checkpoint, session.setup, luck_from(None))
        TerminalGame(terminal, SaveFile(fresh), None, covered=True, new=False).run()


@app.command()
def review(
    file: SavedGame = None,
    player: Annotated[int | None, typer.Option(metavar="N", help="Whose choices; 1 is the first.")] = None,
) -> None:
    """Tell luck from choices in a finished game, and try a costly decision again."""
    from tablewright.cli.play import advice
    from tablewright.cli.play.game import TerminalGame
    from tablewright.cli.play.saves import SaveFile, latest
    from tablewright.engine.play.past_questions import retry

    terminal, session = Terminal(), saved_game.load(file or latest())
    if (decision := advice.review(terminal, session, player)) is not None:
        session.setup.players = check_players(session.game, session.setup.players)
        fresh = retry(session, decision, session.setup, luck_from(None))
        TerminalGame(terminal, SaveFile(fresh), None, covered=True, new=False).run()


for _command in (commands.simulate, commands.report, commands.compare, commands.tune, training.train):
    app.command(context_settings=OPEN_ENDED)(_command)


@app.command(context_settings=OPEN_ENDED)
def check(
    context: typer.Context,
    game: GameName,
    seats: Annotated[int | None, typer.Option(metavar="N", help="By default, every seat count.")] = None,
    option: Settings = None,
    games: Annotated[int, typer.Option(min=1, max=10**6, metavar="N", help="Games for each set-up.")] = 4,
    seed: Seed = 0,
) -> None:
    """Test that a game keeps the engine's contract."""
    from tablewright.cli import conformance

    found, options = game_and_options(context, game, option)
    if not conformance.passes(Terminal(), found, seats, options, games, seed or 0):
        raise typer.Exit(FAILED)


@app.command()
def icons(words: Annotated[list[str], typer.Argument(metavar="WORD...", help="Such as sword, or card king.")]) -> None:
    """Find icons for a game of your own: those whose names have all of the words."""
    from tablewright.cli.authoring import icons_named

    print("\n".join(icons_named(" ".join(words))))


@app.command()
def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="Such as dragon-race. It is made in a folder here.")],
    model: Annotated[str | None, typer.Option("--from", metavar="GAME", help="Start from a copy of this game.")] = None,
) -> None:
    """Start a game of your own, as an installable package."""
    from tablewright.cli.authoring import how_to_start
    from tablewright.scaffold import new_game

    Terminal().verbatim(how_to_start(new_game(name, Path(), model)))


@app.command("print", context_settings=OPEN_ENDED)
def print_game(
    context: typer.Context,
    game: GameName,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="By default, GAME.pdf.")] = None,
    paper: Annotated[str, typer.Option(metavar="SIZE", help="a4 or letter.")] = "a4",
    ink: Annotated[str, typer.Option(metavar="HOW", help="light, or full for the screen's colours.")] = "light",
    seats: Annotated[int | None, typer.Option(metavar="N", help="By default, the most that it takes.")] = None,
    option: Settings = None,
) -> None:
    """Make a print-and-play PDF."""
    from tablewright.paper import print_and_play
    from tablewright.paper.document import GUESSED

    found, options = game_and_options(context, game, option)
    path = out or Path(f"{found.name}.pdf")
    print_and_play(found, path, paper, seats, options, ink)
    Terminal().verbatim(f"Wrote {path}.")
    if found.box is None:
        Terminal(stderr=True).say(f"{GUESSED} To list them, give the game a `box`.")
