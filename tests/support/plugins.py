"""Plugins register for the life of the process, which is too long for a test."""

import sys
from contextlib import contextmanager
from dataclasses import fields
from unittest.mock import patch

from tests.support.inside.payloads import base
from tests.support.inside.plugins import registry


@contextmanager
def isolated_plugins(folder=None):
    """Start with no plugin. Afterwards forget what was registered, or imported from `folder`."""
    with (
        patch.dict(registry.hooks, clear=True),
        patch.dict(registry.predicates, clear=True),
        patch.dict(registry.review_context, clear=True),
        patch.dict(registry.senders, clear=True),
        patch.dict(registry.tenant_settings, clear=True),
        patch.dict(base.payload_classes),
        patch.object(sys, "path", sys.path.copy()),
    ):
        try:
            yield
        finally:
            for file in folder.glob("*.py") if folder else ():
                sys.modules.pop(file.stem, None)


def registered():
    """What tests have added to this process. Our own modules register when first imported."""
    kinds = base.payload_classes.items()
    added = {f"kind {name}" for name, one in kinds if not one.__module__.startswith("outbox.")}
    tables = (field.name for field in fields(registry))
    return added | {f"{table} {name}" for table in tables for name in getattr(registry, table)}
