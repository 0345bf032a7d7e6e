"""Where the server listens, and the names that it answers to."""

import socket
from collections.abc import Awaitable, Callable
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr

from pifia.core.errors import BadInput
from pifia.core.reading import shown

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
USUAL_PORT = 8420


class Network:
    """Loopback alone, until the referee opens the table to the LAN."""

    def __init__(self, port: int | None, lan: bool, public_url: str | None) -> None:
        self.public_url = _checked(public_url) if public_url else None
        self.listener = _first_listener(port, lan)
        self.port: int = self.listener.getsockname()[1]
        self.lan = lan
        self.addresses = _lan_addresses() if lan else []
        # The server sets these: one stops accepting, and the other accepts from a new listener.
        self.pause: Callable[[], None]
        self.resume: Callable[[socket.socket], Awaitable[None]]

    @property
    def local_url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    def urls(self) -> list[str]:
        """Where players can come in, the likeliest first."""
        public = [self.public_url] if self.public_url else []
        return [*public, *(f"http://{each}:{self.port}" for each in self.addresses)] or [
            self.local_url
        ]

    def answers_to(self, host: str) -> bool:
        name = urlsplit(f"//{host}").hostname or ""
        if name == "localhost" or is_loopback(name) or name in self.addresses:
            return True
        if self.lan and name.removesuffix(".local") == socket.gethostname().lower():
            return True
        return self.public_url is not None and name == urlsplit(self.public_url).hostname

    def accepts_origin(self, origin: str, host: str) -> bool:
        """A proxy may rewrite the Host, so the public URL's own pages are known by name."""
        if self.public_url and urlsplit(origin)[:2] == urlsplit(self.public_url)[:2]:
            return True
        return urlsplit(origin).netloc == host

    async def open_to_lan(self, lan: bool) -> None:
        """The port stays the same, so links and open pages go on working."""
        if lan != self.lan:
            self.pause()
            try:
                self.listener, self.lan = _listen(self.port, lan), lan
            except OSError:
                self.listener = _listen(self.port, self.lan)
                raise BadInput("port_busy", port=self.port) from None
            finally:
                await self.resume(self.listener)
        self.addresses = _lan_addresses() if lan else []

    def close(self) -> None:
        self.listener.close()


def is_loopback(address: str) -> bool:
    try:
        return ip_address(address).is_loopback
    except ValueError:
        return False


def _listen(port: int, lan: bool) -> socket.socket:
    listener = socket.create_server((EVERYWHERE if lan else LOOPBACK, port))
    # Accepted sockets inherit this; without it a reply's last packet can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _first_listener(port: int | None, lan: bool) -> socket.socket:
    """A port that was named must be free; the usual one gives way to any other."""
    try:
        return _listen(USUAL_PORT if port is None else port, lan)
    except OSError:
        if port is None:
            return _first_listener(0, lan)
        raise BadInput("port_busy", port=port) from None


def _lan_addresses() -> list[str]:
    """A home router's range comes before those of containers and VPNs."""
    found = [ip.ip for each in ifaddr.get_adapters() for ip in each.ips if isinstance(ip.ip, str)]
    usable = [each for each in found if not (is_loopback(each) or ip_address(each).is_link_local)]
    return sorted(
        usable, key=lambda each: (not each.startswith("192.168."), each.startswith("172."))
    )


def _checked(url: str) -> str:
    try:
        parts = urlsplit(url)
        whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        whole = False
    if not whole or parts.query or parts.fragment or parts.username:
        raise BadInput("bad_public_url", value=shown(url)).at(field="--public-url")
    return f"{parts.scheme}://{parts.netloc.lower()}{parts.path.rstrip('/')}"
