"""What players see and hand in. None of it is compiled, and no rule imports it."""
