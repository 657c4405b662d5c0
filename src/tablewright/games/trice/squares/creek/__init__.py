"""Square 8, the Creek: entries [8], [18] and [28]."""
