"""Square 7, the Wigwams: entries [7], [17] and [27]."""
