"""The conformance kit, run over a game's set-ups, with a line for each."""

from collections.abc import Mapping

from tablewright.cli.settings import as_flags
from tablewright.cli.terminal import Terminal, command
from tablewright.engine.core.text import count
from tablewright.engine.game import AnyGame
from tablewright.render.progress import progress_bar
from tablewright.testing import CheckFailed, Setup, check, setups


def passes(
    terminal: Terminal, game: AnyGame, seats: int | None, options: Mapping[str, object], games: int, seed: int
) -> bool:
    """Stops at the first failure. Seats or options narrow the kit's own spread of set-ups."""
    if seats is not None:
        game.check_seats(seats)
    counts = list(game.seats) if seats is None else [seats]
    chosen = [Setup(each, dict(options)) for each in counts] if options or seats else setups(game)
    for size, settings in chosen:
        flags = as_flags(game, settings)
        try:
            with progress_bar("Checking", games) as advance:
                report = check(game, size, settings, games=games, seed=seed, progress=lambda done, _: advance(done))
        except CheckFailed as failure:
            terminal.verbatim(f"FAILED {failure}", "red")
            again = command("check", game.name, "--seats", size, *flags, "--games", games, "--seed", seed)
            terminal.verbatim(f"Run it again with: {again}")
            return False
        played = f"{count(report.games, 'game')}, {count(report.questions, 'question')}"
        terminal.say(f"ok  {', '.join([count(size, 'seat'), *flags[1::2]])}: {played}")
    terminal.say(f"{game.title} passes.", "bold green")
    return True
