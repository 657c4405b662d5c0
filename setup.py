"""`TABLEWRIGHT_COMPILE=1 pip install .` compiles the engine, the bots and the games' rules with mypyc.

Everything else about the package is in pyproject.toml. A plain install needs neither mypy nor a C compiler.
"""

import os
import runpy
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import setup
from setuptools.command.build_ext import build_ext

PACKAGE = Path("src/tablewright")
prepared = runpy.run_path(str(PACKAGE / "_compiling.py"))["prepared"]
COMPILED = ("engine/core", "engine/play", "bots", "games")  # Each with the folders below it,
PLAIN = "ui"  # but for any of this name.


def modules_to_compile() -> list[str]:
    paths = [path for folder in COMPILED for path in (PACKAGE / folder).rglob("*.py")]
    return sorted(str(path) for path in paths if PLAIN not in path.parts and path.name != "__init__.py")


def prepared_sources(paths: list[str]) -> list[str]:
    """mypy's flags for reading each module as _compiling.py prepares it. Tracebacks still name the real file."""
    flags = []
    for path in paths:
        shadow = Path("build", "prepared", path)
        shadow.parent.mkdir(parents=True, exist_ok=True)
        shadow.write_text(prepared(Path(path).read_text("utf-8")), "utf-8")
        flags += ["--shadow-file", path, str(shadow)]
    return flags


class OnEveryCore(build_ext):
    """Nearly all the C belongs to one extension, whose files setuptools would compile one after another."""

    def build_extensions(self) -> None:
        in_turn = self.compiler.compile

        def at_once(sources: list[str], **settings: object) -> list[str]:
            first = in_turn(sources[:1], **settings)  # Some compilers set themselves up on the first call.
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                return first + list(pool.map(lambda source: in_turn([source], **settings)[0], sources[1:]))

        self.compiler.compile = at_once
        self.parallel = os.cpu_count()
        super().build_extensions()


if os.environ.get("TABLEWRIGHT_COMPILE") != "1":
    setup()
elif "bdist_wheel" not in sys.argv:  # pip first asks what the build needs. An editable install is never compiled.
    setup(setup_requires=["mypy~=2.5.0", "msgspec>=0.19"])
else:
    from mypyc.build import mypycify

    modules = modules_to_compile()
    games = [path for path in modules if Path(path).is_relative_to(PACKAGE / "games")]
    extensions = mypycify(
        ["--follow-imports=silent", *prepared_sources(games), *modules],
        opt_level=os.environ.get("MYPYC_OPT_LEVEL", "3"),
        debug_level=os.environ.get("MYPYC_DEBUG_LEVEL", "0"),
        group_name="tablewright",
        multi_file=True,
    )
    if sys.platform == "linux":  # Calls into Python then go straight there, not through a table of stubs.
        for extension in extensions:
            extension.extra_compile_args = [*extension.extra_compile_args, "-fno-plt"]
    setup(ext_modules=extensions, cmdclass={"build_ext": OnEveryCore})
