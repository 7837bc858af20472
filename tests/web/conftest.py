import pytest

from tests.support import finance
from tests.support.inbox import ServedInbox


@pytest.fixture
def serve(site):
    """Starts an inbox over the site as it is configured by then."""
    return lambda **options: site.enter_context(ServedInbox(site, **options))


@pytest.fixture
def one_approval(site, inbox):
    """One vote in finance is enough, so an edit of ana's can release a refund."""
    site.config.write_text(site.config.read_text().replace("approvals = 2", "approvals = 1"))
    site.gate.apply_policy(by="admin")


@pytest.fixture
def inbox(site, serve):
    """Over the site of `tests.support.finance`, whose reviewers are ana and bo."""
    finance.set_up(site)
    return serve()
