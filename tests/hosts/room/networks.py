"""Made-up lists of adapters. Whatever address a room is given, it listens on loopback."""

import socket
from types import SimpleNamespace

import psutil
from tornado.netutil import bind_sockets

from golf_widget.hosts.room import addresses

WINDOWS = {
    "Ethernet 2": ["0A-00-27-00-00-0C", "192.168.56.1"],
    "vEthernet (WSL)": ["00-15-5D-01-02-03", "172.20.0.1"],
    "Wi-Fi": ["3C-52-82-01-02-03", "10.4.0.17"],
    "Loopback Pseudo-Interface 1": ["127.0.0.1"],
}


def pretend(patch, adapters, down=()):
    """Give the computer these adapters. The returned list gathers the addresses that rooms ask for."""
    asked = []
    listed = {
        name: [SimpleNamespace(family=socket.AF_INET if "." in each else psutil.AF_LINK, address=each) for each in own]
        for name, own in adapters.items()
    }
    patch.setattr(psutil, "net_if_addrs", lambda: listed)
    patch.setattr(psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name not in down) for name in adapters})
    patch.setattr(addresses, "bind_sockets", lambda port, host, **_: asked.append(host) or bind_sockets(0, "127.0.0.1"))
    patch.setattr(addresses, "origin", lambda bound: f"http://{asked[-1]}:{bound.getsockname()[1]}")
    patch.setattr(addresses, "is_loopback", lambda _: asked[-1] == "127.0.0.1")
    return asked
