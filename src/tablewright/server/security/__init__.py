"""Who may ask, and how much: request checks, rate limits, keys and host names."""
