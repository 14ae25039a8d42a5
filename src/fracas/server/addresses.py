"""The addresses at which other machines can reach a server."""

import ipaddress
from urllib.parse import urlsplit

import ifaddr

from fracas.server.errors import CannotServe

_EVERYWHERE = ("0.0.0.0", "::")


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def shared_addresses(host: str, port: int, public_url: str | None = None) -> list[str]:
    """The likeliest first. There are none for a server that listens only on loopback."""
    if public_url is not None:
        return [origin_in(public_url, "--public-url")]
    if host not in _EVERYWHERE:
        return [] if _is_loopback(host) else [origin(host, port)]
    found = (ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv6 == (host == "::"))
    addresses = [ipaddress.ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0]) for ip in found]
    usable = [address for address in addresses if not address.is_loopback and not address.is_link_local]
    # Home networks are nearly all 192.168, and container bridges 172.
    usable.sort(
        key=lambda address: (not str(address).startswith("192.168."), str(address).startswith("172."))
    )
    return [origin(str(address), port) for address in usable]


def origin_in(url: str, flag: str) -> str:
    """As a browser writes it."""
    try:
        parts = urlsplit(url)
        sound = (
            parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not parts.username
        )
    except ValueError:
        sound = False
    if not sound or "*" in url or parts.path.strip("/") or parts.query or parts.fragment:
        raise CannotServe(f"{flag} is a scheme and a name with no path, like https://games.example.org")
    usual_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.lower().removesuffix(usual_port)}"


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
