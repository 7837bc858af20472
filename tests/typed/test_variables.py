"""Nothing that was meant as a variable is sent as it stands."""

import pytest

from gate import Gate
from outbox import ConfigError, HttpRequest
from tests.support.inside.config import Config
from tests.support.programs import on_sqlite

pytestmark = on_sqlite

NEAR_MISSES = [
    *("$SHOP_TOKEN", "$shop_token", "$token", "Bearer $TOKEN", "whsec_$KEY", "x$SHOP_TOKEN"),
    *("https://u:$PW@host/", "%SHOP_TOKEN%", "%token%", "a/%DATABASE%/b", "{{SHOP_TOKEN}}"),
    *("{{ token }}", "a {{ env.token }}", "${{ secrets.TOKEN }}", "$(SHOP_TOKEN)", "$(cat key)"),
    *("${ SHOP_TOKEN }", "${SHOP_TOKEN:-x}", "${env:SHOP_TOKEN}", "${SHOP_TOKEN", "$ {TOKEN}"),
    *("${SHOP-TOKEN}", "${2FA}", "${}", "$token}", "$env:TOKEN", "{SHOP_TOKEN}", "{$TOKEN}"),
    *("env:SHOP_TOKEN", "os.environ['TOKEN']", "${A}$OTHER", "${A${B}}", "a$isSetHere"),
]
TEXTS = [
    *("pa$$w0rd", "pa$sword", "Xk9$QZ2m", "$2b$12$ABCdef", "$3cret", "up to $100", "US$", "100%"),
    *("/$batch?$top=5", "zo%C3%AB%C3%A9COLE%20", "^(a|b)$", r"\${2}", "Hi {{name}}!", '{"a":{}}'),
    "contains('${')",
]


def shop(site, token):
    table = {"type": "http", "url": site.receiver.url, "secret_headers": {"X-Token": token}}
    return site.configure(destinations={"shop": table})


def test_a_near_miss_is_refused_without_being_quoted(site, monkeypatch):
    monkeypatch.setenv("isSetHere", "1")
    for text in NEAR_MISSES:
        with pytest.raises(ConfigError) as refusal:
            Config(shop(site, text))
        problem = str(refusal.value).removeprefix(str(site.config))
        assert "destinations.shop.secret_headers.X-Token: this looks like a variable" in problem
        assert "TOKEN" not in problem


@pytest.mark.parametrize(
    "settings",
    [
        {"rules": [{"when": "payload.to == '$BOSS'", "then": "reject"}]},
        {"top": {"database": "postgresql://app:$DB_PASSWORD@localhost/app"}},
        {"top": {"seal": {"key": "$(cat seal.pem)"}}},
        {"destinations": {"${NAME}": {"type": "webhook"}}},
    ],
)
def test_it_is_refused_anywhere_in_the_file(site, settings):
    with pytest.raises(ConfigError, match="a variable"):
        Gate(site.configure(**settings))


def test_real_values_and_escapes_arrive_as_meant(site, monkeypatch):
    monkeypatch.setenv("HELD", "$SHOP_TOKEN ${$}")
    meant = {text: text for text in TEXTS} | {
        "${$}SHOP_TOKEN": "$SHOP_TOKEN",
        "${$}{HELD}": "${HELD}",
        "${%}HOME%": "%HOME%",
        "${{}{TOKEN}}": "{{TOKEN}}",
        "$${HELD}": "$$SHOP_TOKEN ${$}",
    }
    headers = {f"x-{number}": text for number, text in enumerate(meant)}
    table = {"type": "http", "url": site.receiver.url, "secret_headers": headers}
    site.configure(destinations={"shop": table})
    site.propose(HttpRequest(method="POST", path="/a"), destination="shop")
    site.drain()
    [request] = site.receiver.requests
    assert {text: request.headers[name] for name, text in headers.items()} == meant


def test_a_missing_variable_mentions_a_dotenv_beside_the_file(site, monkeypatch):
    shop(site, "${SHOP_TOKEN}")
    assert ".env" not in site.cli("relay", "--drain", code=2).stderr
    (site.folder / ".env").write_text("SHOP_TOKEN=hunter2\n")
    said = site.cli("relay", "--drain", code=2).stderr
    assert "SHOP_TOKEN is not set; the .env beside the configuration isn't read" in said
    monkeypatch.setenv("SHOP_TOKEN", "")
    assert "it is empty" in site.cli("relay", "--drain", code=2).stderr


def test_a_switch_and_a_size_can_be_text(site):
    top = {"lossless_failover": "No", "max_payload_bytes": "2 MB"}
    config = Config(site.configure(per_tenant="false", top=top))
    assert (config.lossless_failover, config.max_payload_bytes) == (False, 2 * 2**20)
    assert not config.destinations.is_per_tenant("partner")
