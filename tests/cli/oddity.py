"""A one-seat plug-in with all that the shipped games should not have: a file of words, a long menu, and faults."""

from dataclasses import dataclass

from tablewright.engine import BadOption, Flag, Game, Preset, Table, Upload, Vocabulary, open_view
from tablewright.engine.scene import Label, Panel, Scene

CHOICES = ["save", *(f"{colour}:{size}" for colour in ("red", "blue") for size in "abcdef")]


def read_words(content: bytes) -> list[str]:
    if not content.strip():
        raise BadOption("The file has no words.")
    return content.decode().split()


WORDS = Upload("word_list", None, title="Words", suffix=".txt", read=read_words, verify=list, most_bytes=1024)
FAULTY = Flag("faulty", False, title="Faulty", help="A 1 crashes the game, and a 2 keeps it going for ever.")


@dataclass
class Oddity:
    words: list[str]
    faulty: bool
    turn: int = 1
    stuck: bool = False


def step(game: Oddity, table: Table) -> None:
    if game.stuck:
        return
    face = table.roll(6, "O1")
    if game.faulty and face == 1:
        raise ZeroDivisionError("a planted fault")
    game.stuck = game.faulty and face == 2
    if not game.stuck:
        table.tell("O2", chose, table.ask(0, "O2", CHOICES), game.words)
        table.end([0] if face > 3 else [], "high" if face > 3 else "low")


def chose(choice: str, words: list[str]) -> str:
    return f"Chose {choice} → {' '.join(words)}"


GAME = Game(
    name="oddity",
    title="Oddity",
    module=__name__,
    seats=range(1, 2),
    endings={"high": "A high roll.", "low": "A low roll."},
    options=(WORDS, FAULTY),
    presets=lambda seats: [Preset("Wordy game", "With words.", {"word_list": ["a"], "faulty": False}, minutes=5)],
    start=lambda seats, options: Oddity(options[WORDS] or [], options[FAULTY]),
    step=step,
    turn=lambda game: game.turn,
    vocabulary=lambda seats, options: Vocabulary(CHOICES),
    view=open_view,
    prompt=lambda view, ask: "Pick one.",
    label=lambda view, choice: Label(f"Take {choice}", group=choice[:-2].title() if ":" in choice else ""),
    scene=lambda view: Scene(width=1, height=1, status="", panels=[Panel(id="a", title="A", text=view.state.words)]),
)
