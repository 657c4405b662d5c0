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
