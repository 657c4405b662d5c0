"""Square 6, the Canebrake: entries [6], [16] and [26]."""
