"""Network addresses."""

import ipaddress


def is_loopback(host: str | None) -> bool:
    """Whether only this computer can reach it."""
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False
