"""Where a notice may go. Players supply these addresses, so each is judged by its text alone, with no look-up."""

import re
from collections.abc import Collection
from typing import Literal

import msgspec

from tablewright.engine.core.text import listed
from tablewright.engine.errors import TablewrightError, quoted
from tablewright.server.errors import Refusal
from tablewright.server.security import keys

MAX_URL = 2000
DISCORD = "https://discord.com"

# Far narrower than a URL may be, so that no two parsers can disagree about its host.
_URL = re.compile(
    r"(?P<scheme>https?)://(?P<host>[a-z0-9-]+(?:\.[a-z0-9-]+)*)(?::(?P<port>[1-9][0-9]{0,4}))?"
    r"(?P<path>/[\w\-.~%:/?=&+]*)?",
    re.ASCII | re.IGNORECASE,
)
_PUSH_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)"
)
_NTFY_PATH = re.compile(r"/[\w-]{1,64}")
_DISCORD_PATH = re.compile(r"/api/webhooks/[0-9]{1,30}/[\w-]{1,200}")


class Url(msgspec.Struct, frozen=True):
    scheme: str
    host: str
    port: int | None  # None for the scheme's usual one.
    path: str

    @property
    def origin(self) -> str:
        return f"{self.scheme}://{self.host}{f':{self.port}' if self.port else ''}"


class Address(msgspec.Struct, frozen=True):
    """A secret: whoever knows it can send to it. Stored as JSON under its fields' names."""

    kind: Literal["push", "ntfy", "discord"]
    url: str
    private: bool  # Nobody else reads what is sent there.
    keys: dict[str, str] = {}  # For a push, what the browser decrypts it with.

    @property
    def id(self) -> str:
        return keys.hashed(self.url)[:32]


def parsed(given: str) -> Url:
    found = _URL.fullmatch(given)
    if not found or int(found["port"] or 0) > 65535:
        raise Refusal("That is not an address like https://ntfy.sh/TOPIC.")
    scheme, port = found["scheme"].lower(), int(found["port"] or 0)
    usual = port in (0, 443 if scheme == "https" else 80)
    return Url(scheme, found["host"].lower(), None if usual else port, found["path"] or "")


def checked_host(given: str) -> str:
    """The origin that an operator means by a --notify-host."""
    try:
        url = parsed(given if "://" in given else f"https://{given}")
    except Refusal:
        url = None
    if url is None or url.path.strip("/"):
        raise TablewrightError(f"A host for notices looks like ntfy.sh or http://10.0.0.5:8080, not {quoted(given)}.")
    return url.origin


def webhook(given: str, private: bool, allowed: Collection[str]) -> Address:
    url = parsed(given.strip().removesuffix("/"))
    address = Address("discord" if url.origin == DISCORD else "ntfy", url.origin + url.path, private)
    check_allowed(address, allowed)
    if address.kind == "discord" and not _DISCORD_PATH.fullmatch(url.path):
        raise Refusal(f"A Discord webhook looks like {DISCORD}/api/webhooks/NUMBER/TOKEN.")
    if address.kind == "ntfy" and not _NTFY_PATH.fullmatch(url.path):
        raise Refusal(f"An ntfy topic looks like {url.origin}/TOPIC, in at most 64 letters, digits, - and _.")
    return address


def check_allowed(address: Address, allowed: Collection[str]) -> None:
    origin = parsed(address.url).origin
    if origin in allowed or (address.kind == "push" and _PUSH_SERVICES.fullmatch(origin)):
        return
    if address.kind == "push":
        raise Refusal("This server does not know that browser's push service. Its operator can add a --notify-host.")
    sends = f"webhooks only to {listed(allowed)}" if allowed else "no webhooks"
    raise Refusal(f"This server sends {sends}. Its operator can allow a host with --notify-host.")
