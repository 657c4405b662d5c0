"""The commands in which bots play many games."""
