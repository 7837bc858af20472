"""Mail to somebody whose access has ended says nothing of any action."""

from datetime import timedelta

import pytest

from gate import Reviewer
from tests.providers import smtp
from tests.support.clock import LONG_AGO
from tests.support.inside.review import admit_from_host
from tests.support.inside.store import writing

CY, LIST = "Cy@example.com", "review@example.com"


def sign_in(site):
    with writing(site.engine) as connection:
        admit_from_host(connection, Reviewer(name=CY.lower()), timedelta(days=7))


@pytest.mark.parametrize("others", [[], [LIST]])
def test_they_are_only_asked_to_sign_in(site, office, others):
    mail = site.enter_context(smtp.Provider())
    office.destinations["mail"] = mail.settings
    office.configure({"destination": "mail", "to": [CY, *others]})

    def told():
        """Whether each recipient's mail has the next action in it."""
        before, action = len(mail.mails), site.propose()
        office.later()
        pairs = zip(mail.mails[before:], mail.messages[before:], strict=True)
        return sorted(
            (address, action.id in message.get_content())
            for envelope, message in pairs
            for address in envelope.rcpt_tos
        )

    rest = [(address, True) for address in others]
    sign_in(site)
    assert told() == [(CY, True), *rest]
    site.sql(f"UPDATE outbox_reviewers SET vouched_until = {LONG_AGO}")
    assert told() == [(CY, False), *rest]
    sign_in(site)
    assert told() == [(CY, True), *rest]
    site.gate.remove_reviewer(CY, by="admin")
    assert told() == [(CY, False), *rest]
