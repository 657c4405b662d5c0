"""Running a game: a question at a time in a session, or straight through in a playout. It is compiled."""
