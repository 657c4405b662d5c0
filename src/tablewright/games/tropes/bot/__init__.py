"""The sensible bot. It is handed the public `Web` and its own cards, and nothing else."""
