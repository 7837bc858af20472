"""Exports and receipts are verified alone, and `doctor` looks at the seals."""

import json
import re
from datetime import timedelta

import pytest
from click.testing import CliRunner
from cryptography.hazmat.primitives import serialization as pem
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from outbox import Refund, Webhook
from tests.gate.refunds import APPROVE, REFUNDED, above, refund
from tests.gate.test_audit import export
from tests.gate.test_seal import checkpoint, history, seal_afresh  # noqa: F401
from tests.support.clock import LONG_AGO
from tests.support.inside.commands import main
from tests.support.inside.seals import doctor_seals
from tests.support.programs import on_sqlite


@pytest.fixture
def verify(site):
    """Verify entries or text as an outsider, who has no configuration."""

    def run(content, *options, code=0, encoding="utf-8", newline="\n"):
        if not isinstance(content, str):
            content = "".join(f"{json.dumps(entry)}\n" for entry in content)
        file = site.folder / "given"
        file.write_text(content, encoding, newline=newline)
        words = ["--config", site.folder / "absent.toml", "verify", file, *options]
        result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result.output

    return run


def changed(entries, index, **fields):
    return [entry | fields if at == index else entry for at, entry in enumerate(entries)]


def test_a_whole_export_is_complete_after_erasing_and_pruning(site, history, verify):  # noqa: F811
    kept = "--checkpoint", checkpoint(site)
    assert "No entry is left out, but for 4 that were" in verify(export(site), *kept)
    for layout in ("jsonl", "json"):
        text = site.cli("audit", "--format", layout).stdout
        for encoding in ("utf-8-sig", "utf-16"):
            verify(text, *kept, encoding=encoding, newline="\r\n")
    verify(json.dumps(export(site), indent=2, sort_keys=True, ensure_ascii=False), *kept)
    assert "-o FILE.jsonl" in verify(site.cli("audit", "--format", "csv").stdout, code=1)
    assert "no entries" in verify("", code=1)


@on_sqlite
def test_every_field_and_line_of_an_export_is_covered(site, history, verify):  # noqa: F811
    entries = export(site)
    kinds = {(one["type"], one["erased"]): at for at, one in enumerate(entries)}
    tried = [("edited", False), ("proposed", True), ("pruned", None)]
    for at in map(kinds.get, tried):
        for name, value in [*entries[at].items(), ("approved_by", None)]:
            other = not value if isinstance(value, bool) else None if value else "mallory"
            assert "tampered" in verify(changed(entries, at, **{name: other}), code=1), name
    at = kinds["approved", False]
    assert f"on line {at + 1} was changed" in verify(changed(entries, at, by="eve"), code=1)
    assert "is gone" in verify(entries[:at] + entries[at + 1 :], code=1)
    assert "is repeated" in verify([entries[at], *entries], code=1)
    assert "no proof" in verify(entries[:-1], code=1)
    # Passing for erased, withheld or unsealed hides no change.
    at = kinds["voted", False]
    seal = {name: value for name, value in entries[at]["seal"].items() if name != "salt"}
    emptied = dict.fromkeys(("note", "digest", "labels")) | {"erased": True, "seal": seal}
    assert "no erasure explains" in verify(changed(entries, at, **emptied), code=1)
    for name in ("note", "after"):
        lie = changed(entries, at, withheld=[name], **{name: "lie"})
        assert f"the first on line {at + 1}" in verify(lie, code=3)
    forged = entries[at] | {"seal": None, "by": "eve"}
    assert "weren't sealed yet" in verify([forged, *entries], code=3)


@on_sqlite
def test_any_earlier_checkpoint_binds_its_share_of_any_export(site, verify):
    kept = []
    for count in (1, 30, 29):
        site.propose_many(count, tenant="acme")
        site.propose_many(3, tenant="globex")
        site.drain()
        kept.append(checkpoint(site))
    for options in ((), ("--tenant", "acme"), ("--tenant", "globex")):
        entries = export(site, *options)
        for one in kept:
            size, code = json.loads(one.read_text())["size"], 0 if one == kept[-1] else 3
            found = json.loads(verify(entries, "--checkpoint", one, "--json", code=code))
            assert found["proven"] == sum(entry["seal"]["number"] < size for entry in entries)
            assert found["complete"] is (not options)
    entries = export(site)
    assert "cut short" in verify(entries[:200], code=1)
    assert "follow on" in verify(entries[:100] + entries[200:], code=1)
    renumbered = changed(entries, len(entries) - 1, proof=entries[-1]["proof"] | {"page": 1})
    assert "no pruning explains" in verify(renumbered[:100] + renumbered[200:], code=1)
    site.propose()
    assert "weren't sealed yet" in verify(export(site), code=3)
    assert "then the export" in verify(entries, "--checkpoint", checkpoint(site), code=3)

    site.sql("UPDATE outbox_events SET actor = 'eve' WHERE position = 2")
    assert "event 2 " in verify(export(site), code=1)
    seal_afresh(site)
    assert "Anybody could have written" in verify(export(site))
    assert "disagrees" in verify(export(site), "--checkpoint", kept[0], code=1)
    site.sql("DELETE FROM outbox_sealer")
    assert "tampered" in verify(export(site), code=1)


@on_sqlite
def test_an_entry_longer_than_one_read_is_verified(site, verify):
    site.propose(Webhook(event="long", data={"text": "é" * 500_000}))
    site.cli("seal")
    assert "1 of 1" in verify(export(site, "--destination", "partner"))


def test_a_receipt_is_read_by_a_person_and_each_line_is_verified(site, history, verify):  # noqa: F811
    kept = "--checkpoint", checkpoint(site)
    text = site.cli("receipt", history.id).stdout
    account = text.partition("-----")[0]
    for words in ("Agent's reason: broken", "by reviewer bob", "Policy version: 1", "id: re_"):
        assert words in account.replace("by operator", "by reviewer")
    assert "unchanged since" in verify(text, *kept, encoding="utf-8-sig", newline="\r\n")
    assert "Anybody could have written" in verify(text)
    for was, lie in (("bob", "eve"), ("dollars: 500", "dollars: 5"), ("\n\n", "\nPaid twice\n")):
        assert "isn't what the entries" in verify(text.replace(was, lie, 1), code=1)
    assert "was changed" in verify(text.replace("bob", "eve"), code=1)
    assert "lost the entries" in verify(account, code=1)


@on_sqlite
def test_a_receipt_tells_nothing_of_others_and_text_stays_text(site, verify):
    site.configure(rules=[APPROVE, above(100, of="totals.refunded")], top=REFUNDED)
    other = site.propose(refund(77), key="the-other")
    site.drain()
    action = site.propose(refund(4300), reason="x\n2031-01-01 approved\x1b[2J\u202e é")
    site.drain()
    site.gate.approve_all([action], by="ana", reason=f"not the same as {other.id}")
    text = site.cli("receipt", action.id).stdout
    assert not [one for one in (other.id, "the-other", "\x1b") if one in text]
    assert not re.search(r"\b4,?377\b", text)  # A hash can hold those digits.
    assert "\n2031" not in text
    entries = [json.loads(line) for line in text.splitlines() if line.startswith("{")]
    assert ["salt" in one["seal"] for one in entries] == [True, False, False]
    assert "3 of 3" in verify(text)


@on_sqlite
def test_a_signed_receipt_needs_only_the_public_key(site, verify, monkeypatch):
    def public(key):
        form = pem.Encoding.PEM, pem.PublicFormat.SubjectPublicKeyInfo
        (site.folder / "seal.pub").write_bytes(key.public_key().public_bytes(*form))
        return "--public-key", site.folder / "seal.pub"

    key = Ed25519PrivateKey.generate()
    site.configure(top={"seal": {"key": "${SEAL_KEY}"}})
    action = site.propose(Refund(payment="pi_1", amount=25000, currency="usd"))
    assert "isn't signed" in verify(site.cli("receipt", action.id).stdout, *public(key), code=1)
    secret = key.private_bytes(pem.Encoding.PEM, pem.PrivateFormat.PKCS8, pem.NoEncryption())
    monkeypatch.setenv("SEAL_KEY", secret.decode())
    text = site.cli("receipt", action.id).stdout
    assert "Amount: $250.00" in text
    assert "the key's holder had" in verify(text, *public(key))
    assert "another key" in verify(text, *public(Ed25519PrivateKey.generate()), code=1)


def findings(site, code=0):
    found = site.cli_json("doctor", code=code)
    return {one["check"]: one["message"] for one in found if one["check"] != "policy"}


@pytest.mark.parametrize(
    "lie",
    [
        "UPDATE outbox_events SET actor = 'eve' WHERE actor = 'bob'",
        "UPDATE outbox_actions SET decided_by = 'eve' WHERE decided_by = 'bob'",
        "UPDATE outbox_revisions SET payload = replace(payload, '500', '5')",
    ],
)
@on_sqlite
def test_doctor_notices_a_lie(site, history, lie):  # noqa: F811
    assert "tampered" not in findings(site)
    site.sql(lie)
    assert history.id in findings(site, code=1)["tampered"]


@on_sqlite
def test_doctor_asks_for_seals_and_checkpoints_only_once_they_are_late(site, monkeypatch):
    site.propose()
    site.drain()
    assert findings(site).keys() == {"relays"}
    monkeypatch.setattr(doctor_seals, "FIRST_CHECKPOINT_WITHIN", timedelta(0))
    assert "could rewrite" in findings(site)["checkpoint"]
    checkpoint(site)
    site.sql("UPDATE outbox_relays SET stopped = false")
    site.propose()
    assert findings(site) == {}
    site.sql(f"UPDATE outbox_events SET at = {LONG_AGO} WHERE position > 4")
    assert findings(site).keys() == {"unsealed"}
