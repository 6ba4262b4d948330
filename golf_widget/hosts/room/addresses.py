"""Where a room listens, and the links that lead to it."""

import errno
import ipaddress
import re
import secrets
import socket

import psutil
import segno
from tornado.netutil import bind_sockets

from ...game import GolfError
from ...game.errors import brief, whole_number
from ...screens.guests import NetworkAddress

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""A token is made of these letters, no two of which look alike."""
_VIRTUAL_NAME = re.compile(
    r"^(br-|bridge\d|cni|feth|lx[cd]br|ppp|tap|u?tun|veth|virbr|vm|vnic|wg|zt)"
    r"|docker|hamachi|host-only|hyper-v|nordlynx|podman|tailscale|vbox|virtual|vmware|vpn|wireguard|wsl|zerotier",
    re.IGNORECASE,
)
_VIRTUAL_HARDWARE = ("0a:00:27", "00:50:56:c0", "02:42")
"""VirtualBox, VMware and Docker give these hardware addresses to adapters that Windows may call just "Ethernet 2"."""


def listen(host: str, port: int) -> list[socket.socket]:
    if not isinstance(host, str) or not host.strip():
        raise GolfError(f'host must be an address of this computer, such as "127.0.0.1", not {brief(host)}')
    port = whole_number("port", port, 0, 65_535)
    try:
        return bind_sockets(port, host, backlog=512)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise GolfError(f"port {port} is in use: choose another, or 0 for any that is free") from error
        raise GolfError(f"this computer cannot listen at {brief(host)}, port {port}: {error}") from error


def check_can_listen(host: str) -> None:
    for each in listen(host, 0):
        each.close()


def local_addresses() -> list[NetworkAddress]:
    """List this computer's addresses on its networks. The one that guests are likeliest to reach comes first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = []
    for adapter, addresses in psutil.net_if_addrs().items():
        hardware = (each.address.lower().replace("-", ":") for each in addresses if each.family == psutil.AF_LINK)
        virtual = bool(_VIRTUAL_NAME.search(adapter)) or any(each.startswith(_VIRTUAL_HARDWARE) for each in hardware)
        for address in (ipaddress.IPv4Address(each.address) for each in addresses if each.family == socket.AF_INET):
            if adapter in up and not (address.is_loopback or address.is_link_local):
                found.append(NetworkAddress(str(address), adapter, virtual))
    return sorted(found, key=_unlikeliness)


def _unlikeliness(found: NetworkAddress) -> tuple[bool, bool, bool, int]:
    """An address that ends in 1 is usually a router's, so there this computer has made the network itself.

    A home's usual range comes before those that VPNs and containers use.
    """
    address = ipaddress.IPv4Address(found.address)
    first, *_, last = address.packed
    return found.virtual, last == 1, not address.is_private, {192: 0, 10: 1}.get(first, 2)


def local_address() -> str:
    if not (found := local_addresses()):
        raise GolfError("this computer is on no network: connect it to the same Wi-Fi as your guests")
    return found[0].address


def origin(bound: socket.socket) -> str:
    host, port = bound.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        host = local_address()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_loopback(bound: socket.socket) -> bool:
    return ipaddress.ip_address(bound.getsockname()[0]).is_loopback


def new_token() -> str:
    """Make a token of 79 bits, in a form that can be read out and typed."""
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(4))


def is_token(typed: str, token: str) -> bool:
    """A token may be typed in either case, with or without its dashes."""
    one, other = ("".join(filter(str.isalnum, text)).lower().encode() for text in (typed, token))
    return secrets.compare_digest(one, other)


def qr_code(address: str) -> str:
    return segno.make_qr(address).svg_data_uri(scale=6, light="#fff")
