"""The `tablewright` command. docs/players/terminal.md is its manual."""


def main() -> None:
    from tablewright.cli.app import run  # Not at the top: every spawned worker imports this module.

    run()
