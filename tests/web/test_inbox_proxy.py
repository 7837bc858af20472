"""The inbox's own requests take the installation's proxy."""

from tests.notices.office import Office
from tests.notices.test_slack_buttons import MEMBERS, SECRET, Workspace
from tests.support.gateways import PASSWORD, nginx, tinyproxy, with_login
from tests.support.identity_provider import CLIENT
from tests.support.inbox import ServedInbox
from tests.support.programs import on_sqlite

pytestmark = on_sqlite


def test_the_reply_to_a_press_in_slack(site, monkeypatch):
    office = site.enter_context(Office(site))
    proxy = nginx(site, f"location / {{ proxy_pass {office.slack.url}; }}")
    host = "http://slack.invalid"
    slack = {"signing_secret": SECRET, "response_host": host, "reviewers": {"T0OURS": MEMBERS}}

    class BehindProxy(Workspace):
        def configure(self):
            notice = {"destination": "slack", "channel": "#refunds"}
            office.configure(notice, slack=slack, proxy=proxy)

    assert "is approved" in BehindProxy(site, office).press(response_url=f"{host}/actions/T0OURS/1")


def test_the_calls_to_the_identity_provider(site, caplog):
    caplog.set_level("INFO")
    address, log = tinyproxy(site, 443)
    inbox = ServedInbox(site)
    oidc = {"issuer": "https://id.invalid", "groups": {"staff": {}}, **CLIENT}
    site.configure(top={"proxy": with_login(address), "inbox": {"url": inbox.url, "oidc": oidc}})
    page = site.enter_context(inbox).client().get("/sign-in/provider").text
    # Only a client that has logged in gets as far as the filter.
    assert 'filtered domain "id.invalid"' in log.read_text()
    assert PASSWORD not in page + caplog.text
