"""This computer's addresses and names on the local network."""

import re
import socket
from functools import lru_cache
from ipaddress import ip_address, ip_network

import ifaddr

# No phone on the Wi-Fi can reach the adapters of virtual machines, containers and VPNs.
_VIRTUAL = re.compile(
    r"virtual|vbox|vmware|vmnet|hyper-v|vethernet|docker|podman|tailscale|zerotier|hamachi|vpn"
    r"|wireguard|wintun|^(br-|bridge|virbr|veth|lx[cd]|u?tun|tap|wg|zt|ppp)",
    re.IGNORECASE,
)
# Tailscale's, and VirtualBox's usual one, whatever their adapters are called.
_VIRTUAL_RANGES = (ip_network("100.64.0.0/10"), ip_network("192.168.56.0/24"))
_WIRELESS = re.compile(r"wi-?fi|wireless|802\.11|^wl|^en0$", re.IGNORECASE)


# Each socket's host is checked again at every change.
@lru_cache(maxsize=64)
def is_loopback(address: str) -> bool:
    try:
        return ip_address(address).is_loopback
    except ValueError:
        return False


def lan_addresses() -> list[str]:
    """As they are now, the likeliest to be the Wi-Fi's first."""
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        # Windows reports it as an error when it has no adapter to list.
        return []
    found = [
        (_unlikeliness(adapter.nice_name, each.ip), each.ip)
        for adapter in adapters
        for each in adapter.ips
        if isinstance(each.ip, str)
        and not (is_loopback(each.ip) or ip_address(each.ip).is_link_local)
    ]
    return [address for _, address in sorted(found, key=lambda each: each[0])]


def _unlikeliness(adapter: str, address: str) -> tuple[bool, ...]:
    virtual = _VIRTUAL.search(adapter) or any(ip_address(address) in it for it in _VIRTUAL_RANGES)
    wired = not _WIRELESS.search(adapter)
    return bool(virtual), wired, not address.startswith("192.168."), address.startswith("172.")


def own_names() -> set[str]:
    """A Mac's host name already ends in `.local`, and others may end in the router's domain."""
    whole = socket.gethostname().lower()
    short = whole.partition(".")[0]
    return {whole, short, f"{short}.local"}
