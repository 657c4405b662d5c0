"""Square 1, the Crosstrails: entries [1], [11] and [21]."""
