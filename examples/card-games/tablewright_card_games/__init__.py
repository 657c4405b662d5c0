"""Four small card games, each in a package of its own."""
