"""The test kit's types, for annotating the `gated_outbox` fixture and what it gives.

Every pytest run imports this package, so they load on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from relay.testing.kit import Kit
    from relay.testing.receiver import Receiver, Request

__all__ = ["Kit", "Receiver", "Request"]

if not TYPE_CHECKING:  # Or a type checker would accept any name.

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{'kit' if name == 'Kit' else 'receiver'}"), name)
