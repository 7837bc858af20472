"""The desk, set up in a temporary folder."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from unittest import mock

import sqlalchemy as sa
from sqlalchemy.orm import Session

from outbox import Outbox
from outbox.migrations import migrate

from .desk import Base, Order

_ORDERS = {1: ("ana", 4_000), 2: ("bo", 2_000), 3: ("cy", 30_000), 4: ("eve", 95_000)}


@contextmanager
def open_desk(url: str, webhook_secret: str) -> Iterator[tuple[Outbox, Path]]:
    """Yield the agent's client, and the configuration's path."""
    # The last is blanked, or the demo would write to the database that your shell names.
    variables = {"DEMO_URL": url, "DEMO_WEBHOOK_SECRET": webhook_secret, "OUTBOX_DATABASE_URL": ""}
    with (
        mock.patch.dict(os.environ, variables),
        tempfile.TemporaryDirectory(prefix="outbox-demo-") as folder,
    ):
        config = Path(folder, "outbox.toml")
        config.write_bytes(files(__package__).joinpath("outbox.toml").read_bytes())
        engine = sa.create_engine(sa.URL.create("sqlite", database=str(Path(folder, "desk.db"))))
        try:
            _fill(engine)
            yield Outbox(engine, agent="support-bot"), config
        finally:
            engine.dispose()


def _fill(engine: sa.Engine) -> None:
    migrate(engine)
    Base.metadata.create_all(engine)
    with Session(engine) as session, session.begin():
        for id, (name, paid) in _ORDERS.items():
            email, payment = f"{name}@example.com", f"pi_{name}"
            session.add(Order(id=id, email=email, payment=payment, paid_cents=paid))
