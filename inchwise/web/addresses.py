"""The names that this computer answers to. Finding them sends nothing to any other host."""

import ipaddress
import socket

import ifaddr

LOOPBACK = ("localhost", "127.0.0.1", "::1")
EVERY_INTERFACE = ("0.0.0.0", "::")


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses that a phone could reach, a home network's first."""
    found = [
        ipaddress.ip_address(address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]
    usable = [str(each) for each in found if not each.is_loopback and not each.is_link_local]
    return sorted(dict.fromkeys(usable), key=lambda each: not each.startswith("192.168."))


def expected_hosts(host: str) -> frozenset[str]:
    """What a request's Host may say. Any other name could be a stranger's, pointed at us."""
    names = [*LOOPBACK, host]
    if host in EVERY_INTERFACE:
        own = socket.gethostname().removesuffix(".local")
        names += [*network_addresses(), own, f"{own}.local"]
    return frozenset(name.casefold() for name in names)


def phone_hosts(host: str) -> list[str]:
    """Where another device finds a server that listens on that host."""
    if host in EVERY_INTERFACE:
        return network_addresses()
    return [] if host in LOOPBACK or host.startswith("127.") else [host]


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
