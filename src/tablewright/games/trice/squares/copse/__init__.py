"""Square 4, the Dark Copse: entries [4], [14] and [24]."""
