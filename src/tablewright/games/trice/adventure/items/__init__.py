"""The items that belong to no square."""
