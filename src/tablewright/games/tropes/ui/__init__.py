"""What players see. None of it is compiled, and no rule imports it."""
