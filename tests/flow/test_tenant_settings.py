"""Each tenant's own URL, account and secret, from a plugin."""

import base64
import sys
import threading

import pytest
import standardwebhooks

from outbox import HttpRequest, tenant_settings
from tests.support.clock import make_due
from tests.support.inside.plugins import TenantCache, tenant_cache
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer
from tests.support.waiting import eventually

PER_TENANT = {"type": "webhook", "per_tenant": True, "allowed_networks": ["127.0.0.1/32"]}


def merchant(site, name):
    secret = "whsec_" + base64.b64encode(name.encode().ljust(32)).decode()
    return {"url": f"{site.receiver.url}/{name}", "secret": secret}


@pytest.fixture
def merchants(site, monkeypatch):
    """Settings by tenant, or a function to call for them. Each change counts at once."""
    monkeypatch.setattr(tenant_cache, "_FRESH", 0)
    merchants = {name: merchant(site, name) for name in ("acme", "bolt")}

    @tenant_settings("partner")
    def settings(tenant):
        found = merchants.get(tenant)
        return found() if callable(found) else found

    site.configure(destinations={"partner": PER_TENANT})
    return merchants


def paths(site):
    return sorted(request.path for request in site.receiver.requests)


def test_each_has_its_own_url_and_secret_and_a_new_one_needs_no_restart(site, merchants):
    with site.running():
        site.reaches(site.propose(tenant="acme"), "delivered")
        early = site.propose(tenant="new")
        eventually(lambda: "no settings for tenant 'new'" in site.box.get(early).waiting_for)
        merchants["new"] = merchant(site, "new")
        make_due(site)
        site.reaches(early, "delivered")
    assert paths(site) == ["/acme", "/new"]
    for request in site.receiver.requests:
        verifier = standardwebhooks.Webhook(merchants[request.path[1:]]["secret"])
        assert verifier.verify(request.body, dict(request.headers)) == request.json


@on_sqlite
def test_an_approval_survives_a_new_secret_but_not_a_new_url(site, merchants):
    site.configure(destinations={"partner": PER_TENANT}, rules=[])
    rotated, moved = (site.gate.approve(site.propose(tenant=one), by="alice") for one in merchants)
    merchants["acme"]["secret"] = merchant(site, "rotated")["secret"]
    merchants["bolt"]["url"] += "/elsewhere"
    site.drain()
    assert [site.state(rotated), site.state(moved)] == ["delivered", "pending"]
    assert paths(site) == ["/acme"]


@on_sqlite
def test_an_approved_action_waits_while_its_settings_are_away(site, merchants):
    action = site.gate.approve(site.propose(tenant="acme"), by="alice")
    away = merchants.pop("acme")
    site.drain()
    assert site.box.get(action).waiting_for.startswith("its tenant's settings: the plugin has no")
    merchants["acme"] = away
    make_due(site)
    site.drain()
    assert site.reaches(action, "delivered").attempts == 1


@on_sqlite
@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (lambda: {}["private"], "failed with KeyError"),
        (lambda: sys.exit("private"), "failed with SystemExit"),
        ("private", "failed with ValueError"),
        ({"url": "private"}, "url: must be a URL"),
        ({"secret": "private"}, "secret: must be whsec_"),
        ({"ulr": "private"}, "did you mean 'url'"),
        ({"allowed_networks": []}, "can't set allowed_networks"),
    ],
)
def test_a_bad_answer_holds_that_tenant_alone_and_is_not_quoted(site, merchants, answer, reason):
    merchants["bolt"] = merchants["bolt"] | answer if isinstance(answer, dict) else answer
    bad, _ = site.propose(tenant="bolt"), site.propose(tenant="acme")
    site.drain()
    assert reason in site.box.get(bad).waiting_for
    assert "private" not in repr([site.box.get(bad), site.box.events(bad)])
    assert paths(site) == ["/acme"]


@on_sqlite
def test_an_action_without_a_tenant_says_that_it_needs_one(site, merchants):
    action = site.propose()
    site.drain()
    assert "this action has no tenant" in site.box.get(action).waiting_for


@on_sqlite
def test_a_tenant_cannot_read_the_environment(site, merchants, monkeypatch):
    monkeypatch.setenv("OURS", "private")
    merchants["acme"]["url"] += "?x=${OURS}"
    site.propose(tenant="acme")
    site.drain()
    assert paths(site) == ["/acme?x=${OURS}"]


@pytest.mark.usefixtures("long_rests")
@pytest.mark.parametrize(("backend", "status"), [("sqlite", 410), ("postgresql", 429)])
def test_one_tenants_trouble_stops_no_other(site, merchants, status):
    site.receiver.script = [Answer(status)]
    site.propose(tenant="acme")
    site.drain()
    site.propose_many(20, tenant="acme")
    site.propose(tenant="bolt")
    site.drain()
    assert paths(site) == ["/acme", "/bolt"]
    site.cli("resume", "--destination", "partner", "--tenant", "acme")
    site.drain()
    assert site.count("delivered") == 22


@on_sqlite
def test_a_plugin_that_hangs_for_one_tenant_holds_up_no_other(site, merchants):
    answered = threading.Event()
    merchants["bolt"] = lambda: answered.wait() and merchant(site, "bolt")
    slow = site.propose_many(100, tenant="bolt")
    with site.running():
        site.callback(answered.set)
        site.reaches(site.propose(tenant="acme"), "delivered")
        assert "slow to answer for tenant 'bolt'" in site.box.get(slow[0]).waiting_for
        answered.set()
        make_due(site)
        eventually(lambda: site.count("delivered") == 101)


@on_sqlite
def test_per_tenant_and_its_plugin_need_each_other(site):
    site.configure(destinations={"partner": PER_TENANT})
    assert "no plugin has @tenant_settings" in site.cli("relay", "--drain", code=2).stderr
    tenant_settings("partner")(lambda tenant: None)
    site.configure()
    assert "partner.per_tenant: a plugin has" in site.cli("relay", "--drain", code=2).stderr
    site.configure(per_tenant=False)
    site.cli("relay", "--drain")


class TestCache:
    def test_a_fresh_answer_is_used_again(self):
        asked = []
        cache = TenantCache(lambda *key: asked.append(key) or len(asked))
        assert [cache.get("partner", tenant) for tenant in "abab"] == [1, 2, 1, 2]

    def test_a_plugin_that_is_always_late_still_gets_its_answers_used(self, monkeypatch):
        monkeypatch.setattr(tenant_cache, "_FRESH", 0)
        monkeypatch.setattr(tenant_cache, "_LONGEST_WAIT", 0)
        answers = threading.Semaphore(0)
        cache = TenantCache(lambda *key: answers.acquire(timeout=60))
        assert cache.get("partner", "acme") is None
        answers.release()
        eventually(lambda: cache.get("partner", "acme"))
        assert cache.get("partner", "acme")
        monkeypatch.setattr(tenant_cache, "_USABLE", 0)
        assert cache.get("partner", "acme") is None
        answers.release(2)


@on_sqlite
def test_a_credential_of_the_tables_never_goes_to_a_tenants_url(site, merchants):
    site.configure(destinations={"partner": PER_TENANT | {"type": "http", "token": "ours"}})
    merchants["acme"] = {"url": site.receiver.url}
    merchants["bolt"] = {"url": site.receiver.url, "token": "theirs"}
    acme, _ = (site.propose(HttpRequest(path="/a"), tenant=one) for one in ("acme", "bolt"))
    site.drain()
    assert [one.headers["Authorization"] for one in site.receiver.requests] == ["Bearer theirs"]
    assert "have the plugin give token too" in site.box.get(acme).waiting_for


@on_sqlite
def test_a_tenants_url_is_never_signed_for_with_the_tables_secret(site, merchants):
    """The tenant would need that secret to verify, and could then sign for the others."""
    table = PER_TENANT | {"secret": merchant(site, "ours")["secret"]}
    site.configure(destinations={"partner": table})
    own = merchants["acme"].pop("secret")
    acme, _ = (site.propose(tenant=one) for one in ("acme", "bolt"))
    site.drain()
    assert paths(site) == ["/bolt"]
    assert "have the plugin give secret too" in site.box.get(acme).waiting_for
    merchants["acme"]["secret"] = own
    make_due(site)
    site.drain()
    assert paths(site) == ["/acme", "/bolt"]
