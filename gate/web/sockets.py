"""Opening a listening socket, for the inbox or for the metrics."""

import os
import socket

from outbox.errors import ConfigError


def listen(host: str, port: int, complaint: str) -> socket.socket:
    """Listen, or raise `complaint` with the cause in place of its braces."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        why = os.strerror(number) if number > 0 else "no such host"
        raise ConfigError(complaint.format(f"can't listen on {host} port {port}: {why}")) from None
