"""Scenes for games with no board."""

from tablewright.engine.cards.table import Face, card_table

__all__ = ["Face", "card_table"]
