"""Limits that a worker process puts on itself. The system enforces them, so they hold in compiled code too."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def cpu_cap(seconds: float) -> Iterator[None]:
    """The process ends if the block takes more. Time spent waiting for a busy machine does not count."""
    if sys.platform == "win32":
        yield
        return
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


@contextmanager
def memory_cap(more_bytes: int) -> Iterator[None]:
    """Asking for more raises `MemoryError`. Only Linux enforces such a limit."""
    if sys.platform != "linux":
        yield
        return
    import resource

    before = resource.getrlimit(resource.RLIMIT_AS)
    cap = int(Path("/proc/self/statm").read_bytes().split()[0]) * resource.getpagesize() + more_bytes
    resource.setrlimit(resource.RLIMIT_AS, (cap if before[0] < 0 else min(cap, before[0]), before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_AS, before)
