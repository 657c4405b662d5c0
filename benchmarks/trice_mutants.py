"""How many of mutmut's changes to Trice's rules the tests fail to notice. It needs `pip install mutmut==3.10.0`.

python benchmarks/trice_mutants.py SEED [MUTANTS]

mutmut makes the mutants, and a seeded sample is tried against the tests that call the changed function. Its own runner
would first write out and import all of them, so each is instead swapped into a fork of one test process.
"""

import ast
import os
import pickle
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from functools import reduce
from pathlib import Path
from types import CodeType
from typing import NamedTuple

import libcst
import pytest
from _pytest.runner import runtestprotocol
from mutmut.mutation.file_mutation import create_mutations

SOURCE = Path(__file__).parents[1] / "src"
TRICE = SOURCE / "tablewright/games/trice"
TESTS = Path(__file__).parents[1] / "tests/games/trice"
RULE_TESTS = [str(TESTS / name) for name in ("rules", "combat", "adventure", "squares", "tactics", "ui/uploads")]
FINGERPRINTS = "test_fingerprints.py"
RULES = ("state.py", "rules/*.py", "combat/*.py", "adventure/**/*.py", "squares/**/*.py")
NOT_RULES = ("summaries.py", "progress.py", "contract.py")  # Words, and checks on the rules.
# Hooks that only weigh a choice for the tactics, or put it into words.
ADVICE_AND_WORDS = {"worth", "prefers", "appeal", "promise", "advisable", "progress", "label", "detail", "title"}
MOST_SECONDS = 90


class Mutant(NamedTuple):
    path: Path
    line: int
    change: str
    source: str  # Of the whole module.
    function: str  # Its qualified name.


def _within(span, node: ast.AST) -> bool:
    return node.lineno <= span.start_line <= node.end_lineno


def _prose(module: libcst.Module) -> set[libcst.CSTNode]:
    """Every string with a space in it, and all that is inside one."""
    strings = libcst.matchers.findall(module, libcst.matchers.SimpleString() | libcst.matchers.FormattedString())
    found = [string for string in strings if " " in module.code_for_node(string)]
    for node in found:
        found += node.children
    return set(found)


def _function_at(source: str, span) -> str:
    outer = next(node for node in ast.parse(source).body if _within(span, node))
    inner = [node.name for node in outer.body if isinstance(outer, ast.ClassDef) and _within(span, node)]
    return ".".join([outer.name, *inner])


def sample(seed: int, size: int) -> list[Mutant]:
    everything, left_out = [], 0
    for path in sorted({path for pattern in RULES for path in TRICE.glob(pattern) if path.name not in NOT_RULES}):
        module, mutations, _, _ = create_mutations(str(path), path.read_text(encoding="utf-8"))
        prose = _prose(module)
        for each in mutations:
            function = each.contained_by_top_level_function
            if not isinstance(function, libcst.FunctionDef):
                continue
            if function.name.value in ADVICE_AND_WORDS or each.original_node in prose:
                left_out += 1
            else:
                everything.append((path, module, each))
    print(f"{size} of {len(everything)} mutants; {left_out} more change only advice or words.", flush=True)
    mutants = []
    for path, module, each in random.Random(seed).sample(everything, size):
        was, now = (" ".join(module.code_for_node(node).split()) for node in (each.original_node, each.mutated_node))
        source, span = module.deep_replace(each.original_node, each.mutated_node).code, each.source_span
        mutants.append(Mutant(path, span.start_line, f"{was}  ->  {now}", source, _function_at(module.code, span)))
    return mutants


def _swap_in(mutant: Mutant) -> None:
    module = sys.modules[".".join(mutant.path.relative_to(SOURCE).with_suffix("").parts)]
    function, tree = reduce(getattr, mutant.function.split("."), module), ast.parse(mutant.source)
    code, node = compile(tree, str(mutant.path), "exec"), tree
    for name in mutant.function.split("."):
        code = next(each for each in code.co_consts if isinstance(each, CodeType) and each.co_name == name)
        node = next(each for each in node.body if getattr(each, "name", "") == name)
    function.__code__ = code
    function.__defaults__ = tuple(eval(ast.unparse(default), vars(module)) for default in node.args.defaults)


def _in_a_fork(work):
    """What `work` gives, or None if it crashes or never ends. Nothing that it does or caches is kept."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
            with os.fdopen(writing, "wb") as pipe:
                pickle.dump(work(), pipe)
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        answer = pipe.read()
    os.waitpid(child, 0)
    return pickle.loads(answer) if answer else None


def _calls(work) -> set[tuple[str, str]]:
    called = set()
    sys.settrace(lambda frame, event, argument: called.add(frame.f_code))
    work()
    sys.settrace(None)
    return {(code.co_filename, code.co_qualname) for code in called}


def _passes(test: pytest.Item) -> bool:
    return not any(report.failed for report in runtestprotocol(test, log=False))


class Runner:
    """A pytest plug-in that runs the collected tests against each mutant."""

    def __init__(self, mutants: list[Mutant], on_import: set[tuple[str, str]]) -> None:
        self.mutants, self.on_import = mutants, on_import

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        tests, verdicts = session.items, Counter()
        callers = _in_a_fork(lambda: self._callers(tests))
        assert callers, "The tests must pass on the rules as they are."
        for mutant in self.mutants:
            key = (str(mutant.path), mutant.function)
            verdict = self._verdict(mutant, [tests[number] for _, _, number in sorted(callers.get(key, []))])
            if verdict == "alive" and key in self.on_import:
                verdict = self._verdict_on_a_copy(mutant)
            verdicts[verdict] += 1
            if verdict != "killed":
                print(f"{verdict}: {mutant.path.relative_to(TRICE)}:{mutant.line} {mutant.change}", flush=True)
        print(dict(verdicts))
        return True

    def _callers(self, tests: list[pytest.Item]) -> dict:
        """For each function, its tests: those of the rules before the fingerprints, and the quickest first."""
        signal.setitimer(signal.ITIMER_PROF, 0)
        callers, passed = defaultdict(list), []
        for number, test in enumerate(tests):
            start = time.process_time()
            for key in _calls(lambda test=test: passed.append(_passes(test))):
                callers[key].append((FINGERPRINTS in test.nodeid, time.process_time() - start, number))
        return callers if all(passed) else {}

    def _verdict(self, mutant: Mutant, tests: list[pytest.Item]) -> str:
        def work() -> str:
            try:
                _swap_in(mutant)
            except Exception:
                return "not tried"
            failed = next((test for test in tests if not _passes(test)), None)
            return "alive" if failed is None else "fingerprint" if FINGERPRINTS in failed.nodeid else "killed"

        return _in_a_fork(work) or "killed"

    def _verdict_on_a_copy(self, mutant: Mutant) -> str:
        """A function that runs as the game is imported has to be changed before then."""
        with tempfile.TemporaryDirectory() as folder:
            shutil.copytree(SOURCE, folder, dirs_exist_ok=True)
            (folder / mutant.path.relative_to(SOURCE)).write_text(mutant.source, encoding="utf-8")
            command = [sys.executable, "-m", "pytest", "-xq", *RULE_TESTS, str(TESTS / FINGERPRINTS)]
            run = subprocess.run(command, env=os.environ | {"PYTHONPATH": folder}, capture_output=True, text=True)
        return "alive" if not run.returncode else "fingerprint" if FINGERPRINTS in run.stdout else "killed"


def main(seed: int, size: int = 300) -> None:
    mutants, on_import = sample(seed, size), _calls(lambda: __import__("tablewright.games.trice"))
    pytest.main(["-qs", "--tb=no", *RULE_TESTS, str(TESTS / FINGERPRINTS)], [Runner(mutants, on_import)])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
