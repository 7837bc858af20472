"""The configuration under test: the user's policy and plugins, and nothing that could send."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest
import sqlalchemy as sa

from outbox.config.loader import Config
from outbox.errors import ConfigError
from outbox.model.policy import PolicyText
from outbox.plugins.destinations import Destinations
from outbox.store.connections import caller_transaction
from outbox.store.schema.tables import installation
from outbox.store.schema.version import check_schema
from relay.testing.receiver import Receiver
from relay.testing.stand_ins import StandIns

_URL_VARIABLE = "OUTBOX_TEST_DATABASE_URL"  # It may hold a password, so the file doesn't.
_FILE = f'database = "${{{_URL_VARIABLE}}}"\nrelay.poll = "5ms"\n'


@contextmanager
def cut_off(folder: Path, database: sa.URL) -> Iterator[None]:
    """Lead whatever looks for the configuration to this database, with no destinations."""
    file = folder / "outbox.toml"
    file.write_text(_FILE)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OUTBOX_CONFIG", str(file))
        patch.setenv(_URL_VARIABLE, database.render_as_string(hide_password=False))
        # Not set to ours: it would put a relay that has the real file on the test's actions.
        patch.delenv("OUTBOX_DATABASE_URL", raising=False)
        patch.setattr(Destinations, "check_ready_to_send", _refuse_to_send)
        yield


@contextmanager
def writing_only_to(engine: sa.Engine) -> Iterator[None]:
    """Refuse other databases, where a client would leave real actions for a real relay."""
    with engine.connect() as connection:
        ours = _identity(connection)

    def check(connection: sa.Connection) -> None:
        check_schema(connection)
        if _identity(connection) != ours:
            raise ConfigError(
                "this isn't the test's database, so a real relay could send the action; use "
                "gated_outbox.box, or return this engine from the fixture gated_outbox_database"
            )

    with pytest.MonkeyPatch.context() as patch:
        # Every write of a client passes it.
        patch.setattr(caller_transaction, "check_schema", check)
        yield


def _identity(connection: sa.Connection) -> tuple[str, str]:
    """The installation's id and the database's name. A URL has too many spellings."""
    name = Path(connection.engine.url.database or "").name
    return connection.execute(sa.select(installation.c.id)).scalar_one(), name


def _refuse_to_send(_destinations: Destinations) -> None:
    raise ConfigError(
        "a relay of your own could send for real, so none starts in a test that uses "
        "gated_outbox; call gated_outbox.drain()"
    )


class KitConfig(Config):
    """A test's configuration. Make it within `cut_off`, which supplies what `path` doesn't."""

    destinations: StandIns

    def __init__(
        self,
        path: Path | None,
        database: sa.URL,
        receiver: Receiver,
        abandon: Callable[[str], None],
    ) -> None:
        super().__init__()
        self.database = database  # Whatever the test does to the environment
        self._theirs = Config(path)
        self._theirs.load_plugins()
        self.destinations = StandIns(self._theirs, receiver, abandon)

    @property
    def policy(self) -> PolicyText:
        return self._theirs.policy

    @property
    def max_payload_bytes(self) -> int:
        return self._theirs.max_payload_bytes

    @property
    def kinds_carried(self) -> dict[str, list[str]]:
        return self.destinations.kinds_carried
