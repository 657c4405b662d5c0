"""TV4: what one seat knows."""

from dataclasses import dataclass, fields

from tablewright.games.tropes.state import Web, Wiki


@dataclass(frozen=True)
class Seen:
    web: Web
    hand_sizes: list[int]
    library_sizes: list[int]
    known: list[list[str]]  # The cards sure to be in each hand; of the viewer's own, all.


def view(wiki: Wiki, seat: int | None) -> Seen:
    return Seen(
        Web(*[getattr(wiki, public.name) for public in fields(Web)]),
        [len(hand) for hand in wiki.hands],
        [len(library) for library in wiki.libraries],
        [hand.known(seat) for hand in wiki.hands],
    )
