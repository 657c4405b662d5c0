"""The search bot, and the hints and reviews that it gives people."""
