import pytest

from tests.support import finance
from tests.support.inbox import ServedInbox


@pytest.fixture
def inbox(site):
    """Over the site of `tests.support.finance`."""
    finance.set_up(site)
    return site.enter_context(ServedInbox(site))
