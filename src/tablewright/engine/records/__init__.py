"""The saved game: its format, its codec and its files. Only this folder builds or edits a record."""
