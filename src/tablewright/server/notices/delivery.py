"""Sending one notice to one address. No redirect is followed, since it could lead to a host that is not allowed.

The libraries are imported when they are first wanted: they are slow to load, and most servers never send a notice.
"""

import base64
from dataclasses import dataclass
from enum import Enum, auto

import msgspec
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tablewright.server.errors import Refusal
from tablewright.server.notices.addresses import Address, parsed

_TIMEOUT = 10
_KEPT_SECONDS = 3 * 86400  # How long a push service holds a notice for a device that is off.


@dataclass(frozen=True)
class Notice:
    """It has no words of any player's, and nothing of the game but its title."""

    title: str
    body: str
    page: str  # From the site's root, with no leading slash.


class Outcome(Enum):
    SENT = auto()
    FAILED = auto()
    GONE = auto()  # The browser has ended its subscription.


def new_push_key() -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())
    return key.private_bytes(
        serialization.Encoding.DER, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )


def public_half(push_key: bytes) -> str:
    """What a browser subscribes with."""
    public = serialization.load_der_private_key(push_key, None).public_key()
    point = public.public_bytes(serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def subscription(endpoint: str, p256dh: str, auth: str) -> Address:
    try:
        point, secret = (base64.urlsafe_b64decode(f"{each}==") for each in (p256dh, auth))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        point = secret = b""
    if (len(point), len(secret)) != (65, 16):
        raise Refusal("Those are not the keys of a push subscription.")
    return Address("push", endpoint, True, {"p256dh": p256dh, "auth": auth})


def push(address: Address, notice: Notice, push_key: bytes, site_url: str | None) -> Outcome:
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    # A push service wants to know who is sending.
    sender = "/".join(site_url.split("/")[:3]) if site_url and site_url.startswith("https:") else "https://localhost"
    with requests.Session() as session:
        session.max_redirects = 0
        try:
            webpush(
                {"endpoint": address.url, "keys": dict(address.keys)},
                msgspec.json.encode(notice).decode(),
                vapid_private_key=Vapid(serialization.load_der_private_key(push_key, None), {"no-strict": True}),
                vapid_claims={"sub": sender},
                timeout=_TIMEOUT,
                ttl=_KEPT_SECONDS,
                headers={"Urgency": "high"},
                requests_session=session,
            )
        except WebPushException as error:
            return Outcome.GONE if getattr(error.response, "status_code", None) in (404, 410) else Outcome.FAILED
        except requests.RequestException:
            return Outcome.FAILED
    return Outcome.SENT


def post(address: Address, notice: Notice, site_url: str | None) -> Outcome:
    """Apprise is never given a player's URL, whose options could name a file or another host."""
    from apprise import AppriseAsset, NotifyBase
    from apprise.plugins.discord import NotifyDiscord
    from apprise.plugins.ntfy import NotifyNtfy

    url, link = parsed(address.url), site_url and f"{site_url}/{notice.page}"
    asset, parts = AppriseAsset(app_id="Tablewright", http_redirects=False), url.path.split("/")
    service: NotifyBase
    if address.kind == "discord":
        service = NotifyDiscord(parts[-2], parts[-1], avatar=False, asset=asset)
    else:
        where = {"host": url.host, "port": url.port, "secure": url.scheme == "https"}
        service = NotifyNtfy(parts[-1:], mode="private", click=link, include_image=False, asset=asset, **where)  # type: ignore[no-untyped-call]
    sent = service.notify(body=f"{notice.body} {link}" if link else notice.body, title=notice.title)
    return Outcome.SENT if sent else Outcome.FAILED
