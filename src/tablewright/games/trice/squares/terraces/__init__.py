"""Square 9, the Terraces: entries [9], [19] and [29]."""
