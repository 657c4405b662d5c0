"""Refusals that have their own HTTP status. Any other `TablewrightError` is a 422."""

from tablewright.engine.errors import TablewrightError


class Refusal(TablewrightError):
    status = 422


class NoToken(Refusal):
    status = 401


class Forbidden(Refusal):
    status = 403


class Missing(Refusal):
    status = 404


class Stale(Refusal):
    status = 409


class TooLarge(Refusal):
    status = 413


class TooMany(Refusal):
    status = 429

    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(message)
        self.headers = {"Retry-After": str(seconds)}


class NeedsPassword(Forbidden):
    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.headers = {"Tablewright-Needs": "password"}


class Crashed(Refusal):
    """The message never quotes the failure, which might name a hidden card."""

    status = 500

    def __init__(self) -> None:
        super().__init__("The game has crashed. No move has been half made, and a report has been kept.")


class Damaged(Refusal):
    def __init__(self) -> None:
        super().__init__("This table is damaged in the database. You can remove it from your shelf.")


class Busy(Refusal):
    status = 503


class SetAside(Busy):
    def __init__(self) -> None:
        super().__init__(
            "This game's rules did not finish in time, so it has been set aside. No move has been half made."
        )
