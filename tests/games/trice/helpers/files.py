"""Starting a game from the players' own files."""

import tablewright as tw


def state_with(**options):
    return tw.new("trice", seed=1, options=options)._session.state
