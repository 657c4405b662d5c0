"""The base rules of a fight. Nothing here names a creature, an item or an entry: see `rules.traits`."""
