"""The attempts that an earlier release made can be found and counted."""

import sqlalchemy as sa

from outbox.migrations import migrate
from tests.stored import dumps
from tests.stored.installation import SAMPLES, Installation
from tests.support.inbox import ServedInbox
from tests.support.inside.store import events, now, open_engine
from tests.web.reading import look


def test_they_have_their_ids_and_are_in_the_overview(backend, url, tmp_path):
    script = (SAMPLES[0] / f"{backend}.sql").read_text(encoding="utf-8")
    dumps.load_database(url, script.replace(dumps.NOWHERE, str(tmp_path)))
    with open_engine(url, poolclass=sa.NullPool).begin() as connection:
        connection.execute(events.update().values(at=now()))
    migrate(url)
    with Installation(SAMPLES[0], tmp_path, url) as site:
        site.project.mkdir()
        site.cli("recover", "--nothing-lost", "--as", "olga")
        [logged] = site.gate.show(site["try-later"]).sent_ids
        [(sent,)] = site.sql(
            "SELECT count(*) FROM outbox_events e JOIN outbox_actions a ON a.id = e.action_id "
            "WHERE e.type IN ('delivered', 'accepted') AND e.claim IS NOT NULL "
            "AND a.agent <> 'outbox-notices'"
        )
        with ServedInbox(site) as inbox:
            assert f" {sent} sent " in look(inbox.sign_in("olga"), "/overview").text
        site.drain()
        assert logged in str(site.idempotency_keys())
