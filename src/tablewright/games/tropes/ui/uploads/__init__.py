"""The players' own files."""
