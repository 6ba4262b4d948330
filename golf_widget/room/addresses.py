"""Where a room listens, and the links that lead to it."""

import errno
import ipaddress
import secrets
import socket

import psutil
import segno
from tornado.netutil import bind_sockets

from ..game import GolfError
from ..game.errors import brief, whole_number

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""With none that look alike."""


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


def local_address() -> str:
    """This computer's on its local network. A home's usual range comes before those that VPNs and containers use."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        ipaddress.IPv4Address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    ]
    if not (usable := [each for each in found if not (each.is_loopback or each.is_link_local)]):
        raise GolfError("this computer is on no network: connect it to the same Wi-Fi as your guests")
    return str(min(usable, key=lambda each: (not each.is_private, (192, 10, each.packed[0]).index(each.packed[0]))))


def origin(bound: socket.socket) -> str:
    host, port = bound.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        host = local_address()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_loopback(bound: socket.socket) -> bool:
    return ipaddress.ip_address(bound.getsockname()[0]).is_loopback


def new_token() -> str:
    """79 bits, in a form that can be read out and typed."""
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(4))


def is_token(typed: str, token: str) -> bool:
    """In any case, and with or without its dashes."""
    one, other = ("".join(filter(str.isalnum, text)).lower().encode() for text in (typed, token))
    return secrets.compare_digest(one, other)


def qr_code(address: str) -> str:
    return segno.make_qr(address).svg_data_uri(scale=6, light="#fff")
