"""The log in its default format."""

import pytest

from tests.support.programs import on_sqlite
from tests.support.site import SECRET


@on_sqlite
@pytest.mark.parametrize("setup", ["", "logging.basicConfig()"])
def test_a_secret_that_a_plugin_logs_is_struck(site, setup):
    (site.folder / "chatty.py").write_text(f"""
import logging
from outbox import on_outcome
{setup}

@on_outcome("delivered")
def tell(session, action):
    logging.getLogger("shop").warning("signed with %s today", {SECRET!r})
""")
    site.configure(top={"plugins": ["chatty"]})
    site.propose()
    relay = site.spawn("relay", "--drain")
    assert relay.wait(60) == 0
    assert "signed with" in relay.log.read_text()
    assert SECRET not in relay.log.read_text()
