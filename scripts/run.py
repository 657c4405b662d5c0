"""Set up .venv when that is needed, then run `tablewright` with these arguments. With none, it opens the browser.

With --compiled, it builds the compiled package when that is needed, and runs that.
"""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - This file is written so that any Python can read it.
        sys.exit("Tablewright needs Python 3.11 or newer, not " + sys.version.split()[0] + ". See python.org/downloads")

    from _launch import run_tablewright

    run_tablewright(sys.argv[1:])
