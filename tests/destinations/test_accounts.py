"""An action goes only to the account that its destination had, where the provider can name it."""

import pytest

from outbox import ConfigError, tenant_settings
from tests.providers import hubspot, slack, stripe
from tests.support.clock import end_rests, make_due
from tests.support.inside.plugins import Destinations
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer

REVIEW_ALL = [{"then": "review"}]
# The credential's setting and a new value, our account and another, and the setting that names one.
CASES = {
    "stripe": (stripe, "api_key", "sk_test_new", "acct_ours", "acct_other", "key_account"),
    "restricted": (stripe, "api_key", "rk_test_new", "acct_ours", "acct_other", "key_account"),
    "hubspot": (hubspot, "token", "pat-the-new-one", 12345678, 87654321, "account"),
    "slack": (slack, "token", "xoxb-the-new-one", "T0123ABCD", "T0OTHER", "account"),
}


class Shop:
    """A site that has sent one action with its first credential, and has approved a second."""

    def __init__(self, site, provider, credential, new, ours, other, setting):
        self.site, self.provider = site, provider
        self.credential, self.new = credential, new
        self.ours, self.other, self.setting = ours, other, setting
        self.configure()
        self.approve()
        site.drain()
        self.action = self.approve()

    def configure(self, **settings):
        table = self.provider.settings | settings
        self.site.configure(rules=REVIEW_ALL, destinations={"partner": table})

    def approve(self):
        return self.site.gate.approve(self.site.propose(self.provider.payload), by="ana")

    def replace_credential(self, account, /, **settings):
        self.provider.accounts[self.new] = account
        getattr(self.provider, "valid", set()).add(self.new)
        self.configure(**{self.credential: self.new}, **settings)

    def resume(self):
        self.site.cli("resume", "--destination", "partner")
        self.site.drain()


@pytest.fixture(params=CASES)
def shop(request, site):
    module, *case = CASES[request.param]
    return Shop(site, site.enter_context(module.Provider()), *case)


only_stripe = pytest.mark.parametrize("shop", ["stripe"], indirect=True)


def test_another_accounts_credential_sends_nothing_until_ours_is_back(site, shop, caplog):
    shop.replace_credential(shop.other)
    site.drain()
    shop.resume()
    held = site.box.get(shop.action)
    assert (held.state, held.attempts, held.in_doubt) == ("approved", 0, False)
    assert f"account {shop.other}, not {shop.ours}" in held.waiting_for
    assert f'`{shop.setting} = "{shop.other}"`' in held.waiting_for
    assert shop.provider.effects == 1
    assert shop.new not in held.waiting_for + repr(site.box.events(held)) + caplog.text
    shop.configure()
    shop.resume()
    assert site.state(held) == "delivered"


@on_sqlite
def test_a_rotated_credential_voids_nothing_and_is_asked_about_once(site, shop):
    shop.replace_credential(shop.ours)
    shop.approve(), shop.approve()
    shop.provider.requests.clear()
    site.drain()
    assert site.count("delivered") == 4
    paths = [request.path for request in shop.provider.requests]
    assert sum(path.endswith(("/account", "/details", "/auth.test")) for path in paths) == 1


@on_sqlite
def test_naming_the_new_account_takes_its_actions_back_to_review(site, shop):
    shop.replace_credential(shop.other)
    site.drain()
    shop.replace_credential(shop.other, **{shop.setting: str(shop.other)})
    shop.resume()
    assert (site.state(shop.action), shop.provider.effects) == ("pending", 1)
    site.gate.approve(site.box.get(shop.action), by="ana")
    site.drain()
    assert site.state(shop.action) == "delivered"


@on_sqlite
def test_a_named_account_is_checked_from_the_first_action(site, shop):
    shop.configure(**{shop.setting: str(shop.other)})
    site.drain()
    site.gate.approve(site.box.get(shop.action), by="ana")
    site.drain()
    assert f"account {shop.ours}, not {shop.other}" in site.box.get(shop.action).waiting_for
    assert shop.provider.effects == 1


@only_stripe
def test_a_repeat_in_doubt_never_follows_the_key(site, shop):
    shop.provider.misbehave("lose_reply")
    site.drain()
    shop.replace_credential(shop.other)
    make_due(site)
    site.drain()
    assert (site.state(shop.action), site.box.get(shop.action).in_doubt) == ("approved", True)
    shop.replace_credential(shop.other, key_account=shop.other)
    shop.resume()
    assert (site.state(shop.action), len(shop.provider.posts)) == ("unknown", 2)


@on_sqlite
@only_stripe
def test_a_key_of_the_other_mode_starts_no_relay(site, shop):
    shop.provider.accounts["sk_live_new"] = shop.ours
    shop.configure(api_key="sk_live_new")
    with pytest.raises(ConfigError, match="is a live key"):
        site.drain()
    assert shop.provider.effects == 1


@on_sqlite
@pytest.mark.parametrize("shop", ["restricted"], indirect=True)
def test_a_key_that_cannot_be_placed_replaces_no_known_one_unless_the_operator_says(site, shop):
    shop.replace_credential(None)
    site.drain()
    assert "won't say whether" in site.box.get(shop.action).waiting_for
    shop.replace_credential(None, key_account=shop.ours)
    shop.resume()
    site.gate.approve(site.box.get(shop.action), by="ana")
    site.drain()
    assert site.state(shop.action) == "delivered"


@on_sqlite
def test_while_the_provider_fails_to_answer_nothing_is_sent_or_doubted(site, shop):
    shop.provider.script = [Answer(500)]
    site.drain()
    waiting = site.box.get(shop.action)
    assert (waiting.state, waiting.in_doubt, shop.provider.effects) == ("approved", False, 1)
    make_due(site), end_rests(site)
    site.drain()
    assert site.state(waiting) == "delivered"


@on_sqlite
@pytest.mark.usefixtures("plugins")
def test_each_tenant_keeps_to_its_own_account(site):
    provider = site.enter_context(stripe.Provider())
    provider.accounts = {"sk_test_a": "acct_a", "sk_test_b": "acct_b"}
    keys = {"a": "sk_test_a", "b": "sk_test_b"}
    tenant_settings("partner")(lambda tenant: {"api_key": keys[tenant]})
    site.configure(destinations={"partner": provider.settings | {"per_tenant": True}})
    for states in (["delivered", "delivered"], ["approved", "delivered"]):
        actions = [site.propose(provider.payload, tenant=tenant) for tenant in keys]
        site.drain()
        assert list(map(site.state, actions)) == states
        keys["a"] = keys["b"]


@pytest.mark.parametrize(
    ("table", "receiver"),
    [
        (
            {"type": "stripe", "api_key": "sk_test_1"},
            ("https://api.stripe.com", "", "2026-12-16.endive", "test"),
        ),
        ({"type": "slack", "token": "xoxb-1"}, ("https://slack.com/api",)),
    ],
)
def test_approvals_bind_no_more_while_no_account_is_named(table, receiver):
    assert Destinations({"one": table | {"not_sent_statuses": [503]}})["one"].receiver() == receiver
