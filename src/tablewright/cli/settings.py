"""From the words on a command line to a game, its players and its options."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tablewright.bots import bot_names, check_players
from tablewright.engine.core.text import count, slug
from tablewright.engine.discovery import find_game, game_names
from tablewright.engine.errors import BadOption, quoted, suggestion
from tablewright.engine.game import AnyGame
from tablewright.engine.options import Flag, Option, Preset, Upload, find_option
from tablewright.engine.play.setup import HUMAN, Setup
from tablewright.engine.preview import preview

_PREVIEWED = 6


def game_and_options(
    words: Sequence[str], settings: Sequence[str], flags: Sequence[str]
) -> tuple[AnyGame, dict[str, object]]:
    """`words` are what the command's own `flags` left over: the game, and `--NAME FILE` for any file it takes."""
    names, files = [], []
    rest = iter(words)
    for word in rest:
        if word.startswith("-"):
            flag, equals, path = word.partition("=")
            files.append((flag, path if equals else next(rest, "")))
        else:
            names.append(word)
    if not names:
        unknown = f"Unknown flag {quoted(files[0][0])}, or no game. " if files else ""
        raise BadOption(f"{unknown}Name a game: {', '.join(game_names())}.")
    game = find_game(names[0])
    given = [(_upload(game, flag, flags), path) for flag, path in files]
    if len(names) > 1:
        raise BadOption(f"Unexpected {quoted(names[1])}. Give players as --players A,B and options as --option K=V.")
    given += [_setting(game, setting) for setting in settings]
    return game, {option.name: _read(option, value) if isinstance(option, Upload) else value for option, value in given}


def players_from(game: AnyGame, listed: str | None, humans: bool) -> list[str]:
    """By default the game's usual seats, filled by one human (if there may be one) and the game's best bot."""
    if listed is None:
        return [HUMAN] * humans + [bot_names(game)[0]] * (usual_seats(game) - humans)
    return check_players(game, listed.split(","), humans, trusted=True)


def usual_seats(game: AnyGame) -> int:
    return game.usual_seats or game.seats[0]


def presets_of(game: AnyGame, seats: int) -> dict[str, Preset]:
    return {_preset_name(preset.title): preset for preset in game.presets(seats)}


def preset_options(game: AnyGame, seats: int, name: str | None) -> dict[str, object]:
    """The options of the first preset whose name starts so."""
    if name is None:
        return {}
    presets, wanted = presets_of(game, seats), _preset_name(name)
    for known, preset in presets.items():
        if wanted and known.startswith(wanted):
            return dict(preset.options)
    raise BadOption(f"Unknown preset {quoted(name)} for {game.name}. {suggestion(name, presets)}")


def names_from(listed: str | None, players: Sequence[str]) -> list[str] | None:
    """Names go to the seats in order or, if there is just one for each human, to the humans."""
    if listed is None:
        return None
    names = listed.split(",")
    if len(names) == players.count(HUMAN):
        return [names.pop(0) if player == HUMAN else "" for player in players]
    return names + [""] * (len(players) - len(names))


def previews(setup: Setup) -> list[str]:
    """A line for each file that was read, with the start of its first few rows."""
    lines = []
    for option in setup.game.options:
        if isinstance(option, Upload) and setup.options[option] != option.default:
            rows = preview(setup.options[option]).rows
            firsts = [cell for row in rows[:_PREVIEWED] for cell in row[:1]] + ["..."] * (len(rows) > _PREVIEWED)
            lines.append(f"{option.title}, {count(len(rows), 'row')}: {'; '.join(firsts) or 'nothing'}")
    return lines


def flag_of(option: Option[Any]) -> str:
    return "--" + option.name.replace("_", "-")


def as_flags(game: AnyGame, options: Mapping[str, object]) -> list[str]:
    """Options as words for a command line. A file's name is not known, so it stands as FILE."""
    files = {option.name for option in game.options if isinstance(option, Upload)}
    settings = [f"{name}={'FILE' if name in files else as_typed(value)}" for name, value in options.items()]
    return [word for setting in settings for word in ("--option", setting)]


def as_typed(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return ",".join(map(str, value)) if isinstance(value, (list, tuple)) else str(value)


def _preset_name(title: str) -> str:
    """Without punctuation, which a shell might take for its own."""
    return slug(re.sub(r"\W", " ", title.casefold()))


def _setting(game: AnyGame, setting: str) -> tuple[Option[Any], str]:
    name, equals, value = setting.partition("=")
    option = find_option(game.name, game.options, name)
    if not equals and not isinstance(option, Flag):
        raise BadOption(f"Option '{option.name}' needs a value: --option {option.name}=VALUE.")
    return option, value if equals else "on"


def _upload(game: AnyGame, flag: str, flags: Sequence[str]) -> Option[Any]:
    uploads = {flag_of(option): option for option in game.options if isinstance(option, Upload)}
    if flag in uploads:
        return uploads[flag]
    for option in game.options:
        if flag == flag_of(option):
            raise BadOption(f"Unknown flag {quoted(flag)}. Did you mean '--option {option.name}=VALUE'?")
    raise BadOption(f"Unknown flag {quoted(flag)}. {suggestion(flag, [*flags, *uploads])}")


def _read(option: Upload, path: str) -> object:
    if not path.strip():
        raise BadOption(f"Option '{option.name}' needs a file: {flag_of(option)} FILE.")
    try:
        with Path(path).expanduser().open("rb") as file:
            content = file.read(option.most_bytes + 1)
    except (OSError, RuntimeError) as error:
        raise BadOption(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from None
    return option.from_file(content)
