"""A webhook's receiver behind nginx, which wants a password and a header."""

import pytest

from outbox import ConfigError, tenant_settings
from tests.support.gateways import nginx
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer, drop
from tests.support.site import SECRET, webhook

pytestmark = on_sqlite
CREDENTIALS = {"basic": "shop:open-sesame", "secret_headers": {"X-Gateway-Key": "key-of-the-gate"}}


def test_the_credentials_pass_the_gateway_and_are_never_recorded(site, receiver):
    (site.folder / "users").write_text("shop:{PLAIN}open-sesame\n")
    url = nginx(
        site,
        f"auth_basic hooks; auth_basic_user_file {site.folder}/users;"
        'if ($http_x_gateway_key != "key-of-the-gate") { return 403; }'
        f"location / {{ proxy_pass {receiver.url}; }}",
    )
    answers = {"good": Answer(), "dies": drop}
    receiver.respond = lambda request: answers.get(
        request.json["type"], Answer(400, f"open-sesame {request.headers}".encode())
    )
    tables = {
        "partner": webhook(receiver, url=url, retry=[], **CREDENTIALS),
        "keyless": webhook(receiver, url=url, retry=[], basic=CREDENTIALS["basic"]),
    }
    site.configure(destinations=tables)
    actions = [*map(site.propose, ("good", "dies", "echo")), site.propose(destination="keyless")]
    site.drain()
    ended = [site.box.get(action) for action in actions]
    assert [(one.state, one.result.error) for one in ended] == [
        ("delivered", None),
        ("unknown", "http_502"),
        ("failed", "http_400"),
        ("failed", "http_403"),
    ]
    assert "X-Gateway-Key: ***" in (echo := ended[2].result.detail)
    assert "Basic ***" in echo
    assert "open-sesame" not in echo


@pytest.mark.parametrize("name", ["Host", "Webhook-Signature", "authorization"])
def test_a_secret_header_replaces_no_other(site, name):
    site.configure(basic="a:b", secret_headers={name: "value"})
    with pytest.raises(ConfigError, match=f"secret_headers: .*{name}"):
        site.drain()


@pytest.mark.parametrize("setting", CREDENTIALS)
def test_a_tenants_url_never_gets_the_tables_credentials(site, receiver, plugins, setting):
    tenant_settings("partner")(lambda tenant: {"url": receiver.url, "secret": SECRET})
    site.configure(per_tenant=True, **{setting: CREDENTIALS[setting]})
    with pytest.raises(Exception, match=f"would get the table's {setting}"):
        site.gate.config.destinations.resolve("partner", "acme")
