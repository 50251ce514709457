"""Which address the phones are given, and when the firewall is suspected."""

from types import SimpleNamespace

import pytest

from game.phones.addresses import home_addresses
from game.session.gruble.phones import PATIENCE
from tests.support.gruble import PHONE
from tools.phone import Phone


def test_with_no_network_nothing_listens_until_there_is_one(serve, monkeypatch):
    session = serve([PHONE, {}], host=None)
    assert session.phones.server is None

    monkeypatch.setattr("game.session.gruble.phones.home_addresses", lambda: ["127.0.0.1"])
    session.phones.listen()

    assert Phone(session.phones.server.url).get().status == 200


def test_home_addresses_leave_out_public_and_loopback_ones_and_put_the_likeliest_first(monkeypatch):
    found = {
        "docker0": "172.17.0.1",
        "lo": "127.0.0.1",
        "eth0": "10.0.0.7",
        "wan": "203.0.113.9",
        "wlan0": "192.168.1.20",
    }
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=("fe80::1", 0, 0)), SimpleNamespace(ip=ip)])
        for name, ip in found.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)

    assert home_addresses() == ["192.168.1.20", "10.0.0.7", "172.17.0.1"]


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("bridge100", "192.168.64.2"),
        ("vmnet8", "192.168.0.2"),
        ("tap0", "192.168.0.2"),
        ("wg0", "192.168.0.2"),
        ("TAP-Windows Adapter V9", "192.168.0.2"),
        ("WireGuard Tunnel", "192.168.0.2"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.0.2"),
        ("Local Area Connection* 2", "192.168.137.1"),
    ],
)
@pytest.mark.parametrize("home_adapter", ["en0", "Intel(R) Wi-Fi 6 AX201 160MHz"])
def test_the_home_network_comes_before_a_virtual_one(monkeypatch, name, address, home_adapter):
    found = {name: address, home_adapter: "172.20.10.4"}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)

    assert home_addresses() == ["172.20.10.4", address]


def test_the_firewall_is_suspected_after_half_a_minute_in_which_no_phone_got_through(session):
    session.tick(PATIENCE - 1)
    assert not session.phones.seem_shut_out
    session.tick(1)
    assert session.phones.seem_shut_out

    Phone(session.phones.server.url).get("")

    assert not session.phones.seem_shut_out
