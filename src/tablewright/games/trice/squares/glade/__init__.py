"""Square 5, the Flower Glade: entries [5], [15] and [25]."""
