"""The table fits the window."""

import pytest
from rich.text import Text

from tablewright.cli.play import display
from tablewright.cli.terminal import Terminal
from tablewright.engine.scene import Panel, Scene
from tests.cli.helpers import run


def first_move(monkeypatch, columns, rows):
    for name, value in {"FORCE_COLOR": "1", "TERM": "xterm", "COLUMNS": columns, "LINES": rows}.items():
        monkeypatch.setenv(name, str(value))
    out = Text.from_ansi(run("play", "krull-quest", "--seed", 5, typed=["2"]).out).plain
    return out[out.index("-- Turn 1") : out.index("The game is saved. Go")].splitlines()


@pytest.mark.parametrize(("columns", "rows"), [(80, 24), (120, 30)])
def test_board_log_and_choices_are_all_on_one_screen(monkeypatch, columns, rows):
    lines = first_move(monkeypatch, columns, rows)
    assert len(lines) <= rows
    assert max(map(len, lines)) <= columns
    assert all(part in "\n".join(lines) for part in ("V4:P", "V16", "KQ5", "Men 10", "Anticlockwise", "win the duel"))


def test_panels_stand_beside_the_board_in_a_wide_window(monkeypatch):
    assert next(line for line in first_move(monkeypatch, 120, 50) if "Men 10" in line).index("Men 10") > 72


def test_in_a_cramped_window_idle_panels_and_older_log_lines_scroll_away_first(monkeypatch):
    lines = first_move(monkeypatch, 80, 20)
    assert len(lines) <= 20
    assert all(part in "\n".join(lines) for part in ("V4:P", "V16", "Men 10", "Anticlockwise"))
    assert "Razed" not in "\n".join(lines)


def test_a_panel_does_not_repeat_the_log(capsys):
    page = Panel(id="page", title="Page", text=["It was a dark night.", "Owls called."], urgent=True)
    scene = Scene(width=1, height=1, status="", panels=[page])
    display.draw(Terminal(), scene, {}, [Text("T1    It was a"), Text("      dark night.")], [])
    out = capsys.readouterr().out
    assert (out.count("dark night"), out.count("Owls called.")) == (1, 1)
