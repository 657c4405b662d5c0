from tablewright.lab import Bench, Plan


def wager(seed=1, players=("sensible", "sensible"), max_steps=200, max_seconds=None, **options):
    return Plan("wager", players, seed, options, max_steps, max_seconds)


def stopping(after, **how):
    """A bench on which Ctrl-C is pressed once this many games are done."""

    def progress(title, done, total):
        if done >= after:
            raise KeyboardInterrupt

    return Bench(progress=progress, **how)
