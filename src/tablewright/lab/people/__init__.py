"""A report on games that were really played, from saved games or a server's tables."""
