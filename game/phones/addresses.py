"""This machine's addresses on the home network, found by listing its interfaces. Nothing is sent anywhere."""

import re
from ipaddress import ip_address, ip_network

import ifaddr

# Home routers mostly hand out the first range. The last is where containers and virtual machines live.
_HOME_NETWORKS = [ip_network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Linux and macOS give short names, and Windows the description of the driver.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|ipsec|lx[cd]|podman|ppp|tap|u?tun|vbox|veth|virbr|vme?net|vnic|wg|zt)"
    r"|\btap\b|hyper-v|tailscale|tunnel|virtual|vmware|vpn|wintun|wireguard|zerotier",
    re.IGNORECASE,
)


def home_addresses() -> list[str]:
    """The likeliest first. Never one that the internet can reach."""
    ranked = sorted(
        (_oddness(adapter.nice_name, address.ip), rank, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        for rank, network in enumerate(_HOME_NETWORKS)
        if isinstance(address.ip, str) and ip_address(address.ip) in network
    )
    return list(dict.fromkeys(address for *_, address in ranked))


def _oddness(adapter: str, address: str) -> int:
    """At home .1 is the router. A computer has it on a network of its own making, as in Windows' 192.168.137.1."""
    return bool(_VIRTUAL.search(adapter)) + address.endswith(".1")
