"""Who may sit where. Only hashes are stored.

Each browser keeps one key in a cookie. The seat tokens of the tables that it makes are derived from that key, so it
can list and reopen them, and nobody else can.
"""

import hashlib
import hmac
import re
import secrets

COOKIE = "tablewright_key"


def new_key() -> str:
    return secrets.token_hex(20)


def is_key(text: str) -> bool:
    return re.fullmatch(r"[0-9a-f]{40}", text) is not None


def seat_token(key: str, table: str, seat: int) -> str:
    return hmac.new(key.encode(), f"{table}/{seat}".encode(), hashlib.sha256).hexdigest()[:40]


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
