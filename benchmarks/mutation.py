"""How many of a seeded sample of mutants of a game's rules its tests let live. Needs `pip install mutmut==3.10.0`.

python benchmarks/mutation.py tropes [--mutants 150] [--seed 1]    Prints each survivor's diff.

`--files PATTERN ...` says which files of the game's package hold its rules, if not `state.py` and `rules`.

It works on a copy of the repository, in one process. Of the conformance tests it runs only the transcript, so it leaves
out what the rest of them test: the vocabulary, and the state's `check`.
"""

import argparse
import random
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from mutmut.mutation.file_mutation import mutate_file_contents
from mutmut.utils.format_utils import get_mutant_name

ROOT = Path(__file__).resolve().parent.parent
GAMES = ROOT / "src/tablewright/games"
RULES = ("state.py", "rules.py", "rules/*.py")


def prepare(folder: Path, game: str, patterns: Sequence[str]) -> list[Path]:
    """Copies the code and its tests, and gives the files to mutate."""
    for name in ("src", "tests"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    package = folder / "src/tablewright/games" / game
    files = sorted({path for pattern in patterns for path in package.glob(pattern)})
    files = [path.relative_to(folder) for path in files if path.stem not in ("__init__", "vocabulary")]
    settings = f"""
[tool.mutmut]
source_paths = ["src"]
only_mutate = {[path.as_posix() for path in files]}
pytest_add_cli_args_test_selection = ["tests/games/{game}", "-k", "not conformance or transcript"]
"""
    (folder / "pyproject.toml").write_text((ROOT / "pyproject.toml").read_text("utf-8") + settings, "utf-8")
    return files


def mutmut(folder: Path, *arguments: str) -> str:
    done = subprocess.run([sys.executable, "-m", "mutmut", *arguments], cwd=folder, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"mutmut {arguments[0]} failed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
    return done.stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=sorted(path.name.replace("_", "-") for path in GAMES.glob("[a-z]*/")))
    parser.add_argument("--files", nargs="+", default=RULES, metavar="PATTERN")
    parser.add_argument("--mutants", type=int, default=150)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        names = [
            get_mutant_name(path, name)
            for path in prepare(folder, arguments.game.replace("-", "_"), arguments.files)
            for name in mutate_file_contents(str(path), (folder / path).read_text("utf-8")).mutant_names
            if not name.startswith("x_check__")
        ]
        if not 0 < arguments.mutants <= len(names):
            parser.error(f"--mutants must be from 1 to {len(names):,}, the number that these files have")
        sample = random.Random(arguments.seed).sample(sorted(names), arguments.mutants)
        mutmut(folder, "run", "--max-children", "1", *sample)
        fates = dict(line.strip().split(": ") for line in mutmut(folder, "results", "--all", "true").splitlines())
        for name in sorted(sample):
            if fates[name] not in ("killed", "timeout"):
                print(mutmut(folder, "show", name))
    print(f"{len(sample)} of {len(names):,} mutants, from seed {arguments.seed}:")
    print(", ".join(f"{number} {fate}" for fate, number in Counter(fates[name] for name in sample).most_common()))


if __name__ == "__main__":
    main()
