"""One tenant's action never waits for another's."""

import pytest

from outbox import InvalidInput


@pytest.mark.parametrize(("first", "second"), [("acme", "globex"), ("acme", None), (None, "acme")])
def test_an_after_across_tenants_is_refused(site, first, second):
    parent = site.propose(tenant=first)
    with pytest.raises(InvalidInput, match="belongs to another tenant"):
        site.propose(tenant=second, after=[parent])
    assert site.propose(tenant=first, after=[parent]).after == (parent.id,)
    assert site.count("proposed") == 2
