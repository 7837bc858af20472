"""The daemon: it triages, claims, sends and settles. `relay.delivery` shows that path."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from relay.relay import Relay

__all__ = ["Relay"]

if not TYPE_CHECKING:  # Or a type checker would accept any name.

    def __getattr__(name):
        # Every command reads the destinations' settings from this package, and few need the daemon.
        if name != "Relay":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from relay.relay import Relay

        return Relay
