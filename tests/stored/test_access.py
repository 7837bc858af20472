"""What an upgrade from 0.1.0 does to the people and programs that had access."""

from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from outbox.migrations import migrate
from tests.stored import dumps
from tests.stored.installation import SAMPLES
from tests.stored.test_stored import frozen
from tests.support.inside.review import access_ends, hashed, token_holder
from tests.support.inside.store import open_engine


def test_nobody_is_locked_out_and_an_agents_token_keeps_to_no_tenant(backend, url, tmp_path):
    dumps.load_database(url, frozen(SAMPLES[0], f"{backend}.sql", tmp_path))
    engine = open_engine(url, poolclass=sa.NullPool)
    with engine.begin() as connection:
        for statement in (
            """UPDATE outbox_reviewers SET identity = '["issuer", "1"]' WHERE name = 'bo'""",
            f"UPDATE outbox_tokens SET digest = '{hashed('bo')}' WHERE person = 'bo'",
            f"UPDATE outbox_tokens SET digest = '{hashed('bot')}', tenant = NULL WHERE agent > ''",
        ):
            connection.execute(sa.text(statement))
    migrate(url)
    with engine.begin() as connection:
        [(name, end)] = access_ends(connection).items()
        assert (name, end > datetime.now(UTC) + timedelta(days=6)) == ("bo", True)
        assert token_holder(connection, "bo").name == "bo"
        agent = token_holder(connection, "bot")
        assert (agent.has_tenant(None), agent.has_tenant("acme")) == (True, False)
