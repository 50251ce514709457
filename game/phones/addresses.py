"""This machine's addresses on the home network, found by listing its interfaces. Nothing is sent anywhere."""

from ipaddress import ip_address, ip_network

import ifaddr

# Home routers mostly hand out the first range. The last is where containers and virtual machines live.
_HOME_NETWORKS = [ip_network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_NOT_THE_HOUSE = ("docker", "br-", "veth", "virbr", "vbox", "virtualbox", "vmware", "hyper-v", "tun", "utun", "wg")


def home_addresses() -> list[str]:
    """The likeliest first. Never one that the internet can reach."""
    ranked = sorted(
        (adapter.nice_name.lower().startswith(_NOT_THE_HOUSE), rank, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        for rank, network in enumerate(_HOME_NETWORKS)
        if isinstance(address.ip, str) and ip_address(address.ip) in network
    )
    return list(dict.fromkeys(address for *_, address in ranked))
