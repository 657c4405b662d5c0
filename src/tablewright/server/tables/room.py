"""All that a table has besides its game: who holds which seat, and what the host has set."""

import secrets
from collections.abc import Collection

import msgspec

from tablewright.server.errors import NoToken
from tablewright.server.security import keys

CREATOR = -1  # In place of a seat, for the token of whoever made the table.

_MOST_INVITATIONS = 64


class Grant(msgspec.Struct, frozen=True):
    """The right to a seat. Its token is derived from a browser's key and the salt."""

    seat: int
    salt: str
    token: str  # Hashed.
    member: str  # The key, hashed.


class Crash(msgspec.Struct):
    played: int  # The table's `played` at the time: once the game has moved on, the crash is history.
    at: float
    automatic: bool  # Nobody asked for the move, so nobody is about to try another.
    inputs: list[tuple[str, str, str]]  # The kind, rule and value of each input that was not stored.
    trace: list[str]


class Room(msgspec.Struct):
    """Stored as JSON under its fields' names. To rename one, keep the old with `msgspec.field(name=)`."""

    people: list[int]  # The seats that are not bots' own.
    covered: bool
    shared: bool = False  # Whether people sit at more than one screen.
    grants: list[Grant] = []
    host: int = CREATOR
    invitations: list[str] = []  # Hashed.
    stand_ins: dict[int, str] = {}  # Bots that are playing people's seats.
    window_seconds: int | None = None
    hints: bool = True
    pause: int = 0  # Changes whenever play comes to wait for something new,
    paused_at: float = 0.0  # and this is when.
    clock_from: float = 0.0  # When the asked player's screen had shown the moves before the question, or must have,
    clock_started: bool = False  # and whether it has said so.
    pointed: tuple[int, int, float, float] | None = None  # The latest pointing: a count, the seat, and x and y.
    said: int = 0  # The number of the latest message in the chat.
    crash: Crash | None = None
    ended: bool = False  # Given up after a crash.
    rematch: str | None = None
    copied_at: int | None = None  # For a branch, the turn at which it left the game that it was copied from.

    def grant(self, seat: int, key: str) -> str:
        """Give a seat to a browser, and take it from any other. Gives the token."""
        salt = secrets.token_hex(12)
        token = keys.derived(key, salt)
        self.revoke([seat])
        self.grants.append(Grant(seat, salt, keys.hashed(token), keys.hashed(key)))
        self.invitations.append(keys.hashed(invitation_from(token)))
        if len(self.invitations) > _MOST_INVITATIONS:
            del self.invitations[_MOST_INVITATIONS // 2]
        return token

    def revoke(self, seats: Collection[int]) -> None:
        self.grants = [grant for grant in self.grants if grant.seat not in seats]

    def tokens_for(self, key: str) -> dict[int, str]:
        member = keys.hashed(key)
        return {grant.seat: keys.derived(key, grant.salt) for grant in self.grants if grant.member == member}

    def held_by(self, authorization: str | None) -> dict[int, str]:
        """The seats that `Bearer TOKEN` holds, and their tokens. One screen's are sent together, with commas."""
        if not authorization:
            return {}
        scheme, _, listed = authorization.strip().partition(" ")
        seats = {grant.token: grant.seat for grant in self.grants}
        held = {}
        for token in dict.fromkeys(map(str.strip, listed.split(","))):
            seat = seats.get(keys.hashed(token))
            if seat is None or scheme.lower() != "bearer":
                raise NoToken("That is not a token of this table. Send 'Authorization: Bearer TOKEN'.")
            held[seat] = token
        return held

    def members(self) -> set[str]:
        return {grant.member for grant in self.grants}

    def host_member(self) -> str | None:
        return next((grant.member for grant in self.grants if grant.seat == self.host), None)

    def is_free(self, seat: int) -> bool:
        return seat in self.people and all(grant.seat != seat for grant in self.grants)


def invitation_from(token: str) -> str:
    """Whoever holds a token can show an invitation again, though none is stored."""
    return keys.derived(token, "invitation")
