"""Secrets, of which only hashes are stored.

Each browser keeps one key in a cookie. Its seat tokens are derived from that key, so it can list and reopen its
tables, and nobody else can.
"""

import hashlib
import hmac
import re
import secrets

COOKIE = "tablewright_key"
SPARE_COOKIE = "tablewright_spare"  # The key of a browser that sent none, until it shows that it has no other.
PASS_COOKIE = "tablewright_pass"


def new_key() -> str:
    return secrets.token_hex(20)


def is_key(text: str) -> bool:
    return re.fullmatch(r"[0-9a-f]{40}", text) is not None


def derived(secret: str, purpose: str) -> str:
    """Another secret, which gives nothing of this one away."""
    return hmac.new(secret.encode(errors="replace"), purpose.encode(), hashlib.sha256).hexdigest()[:40]


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def same(given: str, wanted: str) -> bool:
    return hmac.compare_digest(hashed(given), hashed(wanted))
