"""Set up all that the tests need, then lint, test and type-check. Name stages to run only those; see --help."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - This file is written so that any Python can read it.
        sys.exit("Tablewright needs Python 3.11 or newer, not " + sys.version.split()[0] + ". See python.org/downloads")

    from _stages import main

    main()
