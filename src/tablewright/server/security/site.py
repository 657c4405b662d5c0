"""Where the server is reached, and by whom."""

import ipaddress
import re
import socket
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from urllib.parse import urlsplit

import ifaddr

from tablewright.engine.errors import TablewrightError, quoted

LOOPBACK = ("127.0.0.1", "::1")

_USUAL_PORTS = {"http": 80, "https": 443}
_ROOT = re.compile(r"(/[\w~-][\w.~-]*)*", re.ASCII)
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vmware", "virtualbox", "hyper-v", "tun", "utun")


@dataclass(frozen=True)
class Site:
    """By default, this computer alone."""

    network_url: str | None = None  # Set when the server listens beyond loopback.
    public_url: str | None = None  # Set when a proxy or a tunnel stands in front.
    proxies: tuple[str, ...] = LOOPBACK  # Whose X-Forwarded-For is believed, if there is a public URL.
    password: str | None = None
    own_key: str | None = None  # The key of whoever runs the server.
    notify_hosts: tuple[str, ...] = ()  # The origins that notices may go to, besides the known push services.
    lab: bool | None = None  # The operator's word on the Lab page, if any.

    @property
    def url(self) -> str | None:
        """Where others find the server, if they can."""
        return self.public_url or self.network_url

    @property
    def has_lab(self) -> bool:
        """Runs use the processor for minutes, so by default only a server that nobody else can reach has them."""
        return self.url is None if self.lab is None else self.lab

    @property
    def root(self) -> str:
        """The path under which the server is reached, with no slash at its end."""
        return urlsplit(self.public_url or "").path

    @property
    def origin(self) -> str | None:
        return self.public_url and self.public_url.removesuffix(self.root)

    @property
    def is_secure(self) -> bool:
        return (self.public_url or "").startswith("https://")

    def is_public_name(self, host: str) -> bool:
        """Loopback never is, since whoever runs the server reaches it there without the proxy."""
        name = _hostname(host)
        return name == urlsplit(self.public_url or "").hostname and name not in ("localhost", *LOOPBACK)

    def answers_to(self, host: str) -> bool:
        """No other name is served, so that no web page can rebind its own name to this server."""
        name = _hostname(host)
        if name and name in ("localhost", self.public_url and urlsplit(self.public_url).hostname):
            return True
        try:
            return ipaddress.ip_address(name).is_loopback or self.network_url is not None
        except ValueError:
            return self.network_url is not None and name in _own_names()


def checked_url(given: str) -> str:
    """A public URL as browsers write it, with no slash at its end."""
    try:
        parts = urlsplit(given.strip())
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        name = ""
    if not name or " " in name or parts.scheme not in _USUAL_PORTS or "@" in parts.netloc:
        raise TablewrightError(f"The public URL must look like https://games.example.org, not {quoted(given)}.")
    root = parts.path.rstrip("/")
    if parts.query or parts.fragment:
        raise TablewrightError("The public URL cannot have a query or a fragment.")
    if not _ROOT.fullmatch(root):
        raise TablewrightError(f"The public URL's path can have letters, digits and - _ . ~ only, not {quoted(root)}.")
    if root == "/api":
        raise TablewrightError("The public URL's path cannot be /api, which Tablewright uses itself.")
    return url_of(name, None if port == _USUAL_PORTS[parts.scheme] else port, parts.scheme) + root


def checked_proxy(given: str) -> str:
    try:
        return str(ipaddress.ip_network(given.strip(), strict=False))
    except ValueError:
        raise TablewrightError(f"A proxy is an address such as 10.0.0.2 or 10.0.0.0/8, not {quoted(given)}.") from None


def with_mapped(proxies: Sequence[str]) -> tuple[str, ...]:
    """A socket that listens on both kinds of address sees an IPv4 peer as ::ffff:ADDRESS."""
    old = [each for each in map(ipaddress.ip_network, proxies) if each.version == 4]
    return (*proxies, *(f"::ffff:{each.network_address}/{96 + each.prefixlen}" for each in old))


def url_of(name: str, port: int | None, scheme: str = "http") -> str:
    return f"{scheme}://{f'[{name}]' if ':' in name else name}{'' if port is None else f':{port}'}"


def network_addresses(version: int) -> list[str]:
    """This computer's addresses of that IP version, with the likeliest for a home network first."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for address in (
            ipaddress.ip_address(each.ip if isinstance(each.ip, str) else each.ip[0]) for each in adapter.ips
        ):
            if address.version == version and not address.is_loopback and not address.is_link_local:
                found.append((virtual, not address.is_private, not str(address).startswith("192.168."), str(address)))
    return [each[-1] for each in sorted(found)]


def _hostname(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


@cache
def _own_names() -> tuple[str, ...]:
    name = socket.gethostname().lower()
    return name, name.partition(".")[0], name.partition(".")[0] + ".local"
