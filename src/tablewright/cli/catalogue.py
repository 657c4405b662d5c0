"""The installed games, and what each can be set up with."""

from typing import Any

from rich.text import Text

from tablewright.bots import bot_names
from tablewright.cli.play import info_commands
from tablewright.cli.settings import as_typed, flag_of, presets_of, usual_seats
from tablewright.cli.terminal import Terminal, command
from tablewright.engine.core.text import count
from tablewright.engine.discovery import installed_games
from tablewright.engine.game import AnyGame
from tablewright.engine.options import Flag, Number, Option, Preset, Upload, Word, Words
from tablewright.engine.play.setup import HUMAN, Setup
from tablewright.render.text import plain


def list_games(terminal: Terminal) -> None:
    games, problems = installed_games()
    width = max((len(game.name) for game in games), default=0)
    for game in games:
        words = Text.assemble(plain(game.title, "bold"), plain(f", for {_players(game)}\n{game.blurb}".rstrip()))
        terminal.show(terminal.hanging(plain(f"{game.name:<{width}}  ", "bold cyan"), words))
    terminal.verbatim(f"\nPlay one:        {command('play', 'GAME')}\nSee its options: {command('games', 'GAME')}")
    for problem in problems:
        Terminal(stderr=True).verbatim(problem, "red")


def describe(terminal: Terminal, game: AnyGame) -> None:
    info_commands.how_to_play(terminal, Setup(game, [HUMAN] * usual_seats(game)))
    terminal.say(f"For {_players(game)}, each one of: {', '.join(['human', *bot_names(game)])}. {game.credit}".strip())
    if game.options:
        terminal.say("\nOptions, each given as --option NAME=VALUE:", "bold")
        info_commands.commands(terminal, {option.name: _explained(option) for option in game.options})
    if presets := presets_of(game, seats := usual_seats(game)):
        terminal.say(f"\nPresets for {count(seats, 'player')}, each given as --preset NAME:", "bold")
        info_commands.commands(terminal, {name: about(preset) for name, preset in presets.items()})


def about(preset: Preset) -> str:
    return preset.note + (f" About {count(preset.minutes, 'minute')}." if preset.minutes else "")


def _players(game: AnyGame) -> str:
    return f"{game.seat_range()} player{'s' * (game.seats[-1] > 1)}"


def _explained(option: Option[Any]) -> str:
    words = option.help or f"{option.title}."
    match option:
        case Upload():
            return f"{words} A {option.suffix} file; also {flag_of(option)} FILE."
        case Number():
            values = f"From {option.low} to {option.high}"
        case Flag():
            values = "On or off"
        case Word():
            values = f"One of {', '.join(option.words)}"
        case Words():
            values = f"Up to {option.most}, with commas, of {', '.join(option.words)}"
        case _:
            return words
    return f"{words} {values}; {as_typed(option.default) or 'none'} by default."
