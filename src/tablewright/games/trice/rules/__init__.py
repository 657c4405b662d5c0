"""What the rest of Trice is written with: the notation, the map, the kinds of declaration and their hooks."""
