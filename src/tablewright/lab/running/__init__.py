"""Playing a run's games: sharing them among workers, observing them, and resuming after a stop."""
