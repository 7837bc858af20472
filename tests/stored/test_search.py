"""What 0.1.0 stored can be searched once it is upgraded."""

from outbox.migrations import migrate
from tests.stored import dumps
from tests.stored.installation import SAMPLES, Installation
from tests.stored.test_stored import frozen
from tests.support.inbox import ServedInbox
from tests.web.reading import look


def test_every_action_is_indexed(backend, url, tmp_path):
    dumps.load_database(url, frozen(SAMPLES[0], f"{backend}.sql", tmp_path))
    migrate(url)
    with Installation(SAMPLES[0], tmp_path, url) as site, ServedInbox(site) as inbox:
        page = look(inbox.sign_in("newcomer"), q="second list")
        [(id,)] = site.sql(
            "SELECT action_id FROM outbox_revisions WHERE payload LIKE '%list.second%'"
        )
        assert page.rows == [id]
        assert site.sql("SELECT position FROM outbox_listings ORDER BY 1") == site.sql(
            "SELECT position FROM outbox_actions ORDER BY 1"
        )
