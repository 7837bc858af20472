"""Keeping URLs that customers chose away from the operator's own network."""

import errno
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any

from outbox.plugins.destination import Networks

FORBIDDEN = "forbidden address"
_NAT64 = ip_network("64:ff9b::/96")


class ForbiddenAddress(OSError):
    """The address is private. As an OSError, it has a client try the host's next address."""

    def __init__(self) -> None:
        super().__init__(errno.EACCES, FORBIDDEN)


def is_allowed(host: str, allowed: Networks) -> bool:
    try:
        address: IPv4Address | IPv6Address = ip_address(host.partition("%")[0])
    except ValueError:
        return False  # A spelling such as 127.1, which the system may read all the same.
    if isinstance(address, IPv6Address):
        carried = IPv4Address(address.packed[-4:]) if address in _NAT64 else None
        address = address.ipv4_mapped or address.sixtofour or carried or address
    if any(address in network for network in allowed):
        return True
    is_site_local = isinstance(address, IPv6Address) and address.is_site_local
    return address.is_global and not (address.is_multicast or address.is_reserved or is_site_local)


def guarded_socket(address_info: tuple[Any, ...], allowed: Networks) -> socket.socket:
    """A socket for this very address, so no second answer from DNS can slip past the check."""
    family, kind, protocol, _, address = address_info
    if not is_allowed(address[0], allowed):
        raise ForbiddenAddress
    return socket.socket(family, kind, protocol)
