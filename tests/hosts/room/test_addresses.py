"""Share chooses the network that guests are on, and lets the host choose another."""

import pytest

from golf_widget import GolfWidget
from golf_widget.hosts.room import addresses
from tests.hosts.notebook.clicks import send
from tests.hosts.room.networks import WINDOWS, pretend


@pytest.mark.parametrize(
    ("adapters", "real"),
    [
        (WINDOWS, "10.4.0.17"),
        ({"Ethernet 3": ["192.168.56.1"], "Ethernet": ["172.16.4.9"]}, "172.16.4.9"),
        ({"VMware Network Adapter VMnet8": ["192.168.80.2"], "WLAN": ["10.0.0.8"]}, "10.0.0.8"),
        ({"docker0": ["172.17.0.1"], "virbr0": ["192.168.122.1"], "wlp2s0": ["131.111.8.40"]}, "131.111.8.40"),
        ({"utun4": ["192.168.9.6"], "bridge100": ["192.168.64.1"], "en0": ["10.0.1.5"]}, "10.0.1.5"),
        ({"tailscale0": ["100.70.1.2"], "wg0": ["10.8.0.2"], "eth0": ["172.22.0.4"]}, "172.22.0.4"),
        ({"eth0": ["10.1.1.7"], "wlan0": ["192.168.1.20"]}, "192.168.1.20"),
        ({"unplugged": ["192.168.1.20"], "eth1": ["169.254.3.3"], "tun0": ["10.8.0.2"]}, "10.8.0.2"),
    ],
)
def test_the_real_network_comes_before_virtual_ones(monkeypatch, adapters, real):
    pretend(monkeypatch, adapters, down=["unplugged"])
    assert addresses.local_address() == real


def test_a_room_moves_only_to_an_address_that_works(kept, monkeypatch):
    pretend(monkeypatch, WINDOWS)
    table = kept(GolfWidget(humans=["Ann", "Ben"]))
    assert send(table, type="invite", what="open", address="172.20.0.1") is None
    room = table.share("172.20.0.1")
    assert "no longer has the address" in send(table, type="invite", what="open", address="10.9.9.9")

    def unplugged(*_, **__):
        raise OSError("Cannot assign requested address")

    with monkeypatch.context() as patch:
        patch.setattr(addresses, "bind_sockets", unplugged)
        assert "cannot listen" in send(table, type="invite", what="open", address="10.4.0.17")
    assert send(table, type="invite", what="open") is None
    assert room.is_open
    assert send(table, type="invite", what="open", address="10.4.0.17") is None
    assert table.share("10.4.0.17").links["Ben"].startswith("http://10.4.0.17:")
