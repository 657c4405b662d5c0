"""Square 3, the Runestone: entries [3], [13] and [23]."""
