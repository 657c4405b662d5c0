"""Square 2, the Outcrop: entries [2], [12] and [22]."""
