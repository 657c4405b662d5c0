"""All that a table has besides its game: who holds which seat, and what the host has set."""

import secrets
from collections.abc import Collection
from typing import Any

import msgspec

from tablewright.engine.records.format import Timing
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
    invitation: str = ""  # The one that the token shows, hashed.
    named_at: float = 0.0  # When the player chose the seat's name as their own, if they did.


class Claim(msgspec.Struct):
    """Somebody's request for a seat."""

    id: str
    grant: Grant  # What they get if it is approved.
    approvals: list[int]
    name: str = ""  # For a seat that is free.


class Lobby(msgspec.Struct):
    """The game that a table will play, but for the names, which are in its summary."""

    players: list[str]
    options: dict[str, Any]
    pause: str
    preferences: list[list[str]]
    awaited: list[int] = []  # For a rematch, the seats that have yet to accept.


class Crash(msgspec.Struct):
    played: int  # The table's `played` at the time: once the game has moved on, the crash is history.
    at: float
    automatic: bool  # Nobody asked for the move, so nobody is about to try another.
    inputs: list[tuple[str, str, str]]  # The kind, rule and value of each input that was not stored.
    trace: list[str]
    set_aside: bool = False  # The rules never returned, so they are not run again until the operator says.
    opening: bool = False  # The stored game would not open.

    def was_in_opening(self) -> bool:
        """An older release did not say, but its trace shows a game that was not found."""
        return self.opening or any(line.startswith("engine/discovery.py:") for line in self.trace)


class Wait(msgspec.Struct):
    """Play has stopped for one person, through any number of questions in a row."""

    seat: int
    member: str
    began: float
    pause: int  # The room's `pause` at the latest of those questions,
    asked_at: float  # and when its turn clock started.
    picked: bool = False  # Then it is kept only so that changing the pick does not start the clock afresh.


class Room(msgspec.Struct):
    """Stored as JSON under its fields' names. To rename one, keep the old with `msgspec.field(name=)`."""

    people: list[int]  # The seats that are not bots' own.
    covered: bool
    shared: bool = False  # Whether people sit at more than one screen.
    grants: list[Grant] = []
    lobby: Lobby | None = None  # Until the game starts.
    guarded: bool = False  # Whether a free seat needs approval as well as the invitation.
    claims: list[Claim] = []
    reserved: dict[int, str] = {}  # Free seats that need approval, or any invitation of their own, hashed here.
    closed: list[int] = []  # Seats that nobody may take again.
    barred: list[str] = []  # Members whom the host has removed.
    former: dict[str, list[int]] = {}  # The seats that each member once held, and so has seen.
    resigned: list[int] = []
    abandoning: list[int] = []  # The seats that agree to stop.
    wins: list[int] = []  # Each seat's, in the games of which this is a rematch.
    host: int = CREATOR
    invitations: list[str] = []  # Hashed.
    stand_ins: dict[int, str] = {}  # Bots that are playing people's seats.
    window_seconds: int | None = None
    hints: bool = True
    hinted: list[Timing] = []  # A secret: the hints given since a person last moved.
    pause: int = 0  # Changes whenever play comes to wait for something new,
    paused_at: float = 0.0  # and this is when.
    turn_seconds: int | None = None
    waits: list[Wait] = []  # A secret, as is the next: see `waits`.
    timed_out: list[int] = []  # The seats whose last question was answered by a clock.
    clock_from: float = 0.0  # When the asked player's screen had shown the moves before the question, or must have,
    clock_started: bool = False  # and whether it has said so.
    pointed: tuple[int, int, float, float] | None = None  # The latest pointing: a count, the seat, and x and y.
    said: int = 0  # The number of the latest message in the chat.
    crash: Crash | None = None
    ended: bool = False  # Given up after a crash.
    offered_by: int | None = None  # Who offered the rematch, if it opened in a lobby.
    rematch: str | None = None
    copied_at: int | None = None  # For a branch, the turn at which it left the game that it was copied from.

    def grant(self, seat: int, key: str) -> str:
        """Give a seat to a browser, and take it from any other. Gives the token."""
        old, grant = self.grant_at(seat), new_grant(seat, key)
        self.seat(msgspec.structs.replace(grant, named_at=old.named_at) if old else grant)
        return keys.derived(key, grant.salt)

    def seat(self, grant: Grant) -> None:
        self.revoke([grant.seat])
        self.reserved.pop(grant.seat, None)
        self.grants.append(grant)
        self.invitations.append(grant.invitation)
        if len(self.invitations) > _MOST_INVITATIONS:
            del self.invitations[_MOST_INVITATIONS // 2]

    def revoke(self, seats: Collection[int]) -> None:
        for grant in self.grants:
            if grant.seat in seats and grant.seat != CREATOR and not self.lobby:
                self.former[grant.member] = sorted({*self.former.pop(grant.member, ()), grant.seat})
        self.former = dict(list(self.former.items())[-_MOST_INVITATIONS:])
        self.grants = [grant for grant in self.grants if grant.seat not in seats]
        self.claims = [claim for claim in self.claims if claim.grant.seat not in seats]
        self.abandoning = []  # The company has changed, so it must agree afresh.

    def take_from_bot(self, seat: int) -> None:
        """A seat that has resigned stays with its bot."""
        if seat not in self.resigned:
            self.stand_ins.pop(seat, None)

    def grant_at(self, seat: int) -> Grant | None:
        return next((grant for grant in self.grants if grant.seat == seat), None)

    def seats_of(self, member: str) -> list[int]:
        return sorted(grant.seat for grant in self.grants if grant.member == member and grant.seat != CREATOR)

    def is_present(self, seat: int, connected: Collection[int]) -> bool:
        """Whether the seat's player is connected, by any of their tokens."""
        holder = self.grant_at(seat)
        return holder is not None and any(
            each.member == holder.member for each in self.grants if each.seat in connected
        )

    def open_waits(self) -> list[Wait]:
        return [wait for wait in self.waits if not wait.picked]

    def contenders(self) -> list[int]:
        """The seats of the people who are still playing."""
        return [seat for seat in self.people if not self.is_free(seat) and seat not in self.resigned]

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

    def is_open(self, seat: int) -> bool:
        """Whether the invitation is enough to take it."""
        return self.is_free(seat) and not self.guarded and seat not in (*self.reserved, *self.resigned)


def new_grant(seat: int, key: str) -> Grant:
    salt = secrets.token_hex(12)
    token = keys.derived(key, salt)
    return Grant(seat, salt, keys.hashed(token), keys.hashed(key), keys.hashed(invitation_from(token)))


def invitation_from(token: str) -> str:
    """Whoever holds a token can show an invitation again, though none is stored."""
    return keys.derived(token, "invitation")
