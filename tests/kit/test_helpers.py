import pytest

from outbox import InvalidInput, NotAllowed, NotFound, Payload, WaitTimeout, on_outcome

POLICY = """
[totals.refunded]
when = "kind == 'refund'"
sum = "payload.amount"
over = "30d"

[[rules]]
when = "destination == 'stripe' && kind == 'refund' && totals.refunded <= 5000"
then = "approve"

[[rules]]
when = "kind == 'refund' && totals.refunded > 5000"
then = "review"
role = "finance"
approvals = 2
expires_in = "3d"
"""


def test_only_what_was_approved_goes_and_as_edited(gated_outbox, refund):
    edited, rejected, _waiting = (refund(gated_outbox, order) for order in (1, 2, 3))
    assert gated_outbox.drain() == []
    gated_outbox.edit(edited, {"amount": 100})
    gated_outbox.approve(edited)
    gated_outbox.reject(rejected.id, reason="Too late", by="ana")
    assert [payload.amount for payload in gated_outbox.drain()] == [100]
    assert gated_outbox.describe().splitlines() == [
        "refund:1 to stripe: delivered, effects: 1",
        "refund:2 to stripe: rejected, effects: 0; Too late",
        "refund:3 to stripe: pending, effects: 0; waiting for a reviewer's decision",
    ]
    assert [action.key for action in gated_outbox.reject()] == ["refund:3"]
    with pytest.raises(NotAllowed, match="rejected"):
        gated_outbox.approve(rejected)


def test_a_refund_that_is_given_back_and_retried_pays_once(gated_outbox, refund):
    gated_outbox.approve(refund(gated_outbox))
    gated_outbox.drain()
    first = gated_outbox.reverse("refund:1", reason="Card closed")
    assert (first.state, gated_outbox.drain()) == ("reversed", [])
    gated_outbox.approve(gated_outbox.gate.retry(first, by="ops"))
    assert len(gated_outbox.drain()) == 1
    assert gated_outbox.get(first).result.provider_id != first.result.provider_id


def test_a_name_must_mean_one_committed_action(gated_outbox, refund):
    for tenant in "ab":
        refund(gated_outbox, tenant=tenant)
    with pytest.raises(InvalidInput, match="several tenants"):
        gated_outbox.approve("refund:1")
    with pytest.raises(NotFound, match="refund:1 to stripe"):
        gated_outbox.approve("refund:2")


def test_a_failing_hook_is_described(gated_outbox, refund):
    @on_outcome("rejected")
    def release(session, action):
        raise KeyError

    gated_outbox.reject(refund(gated_outbox))
    gated_outbox.drain()
    assert "Hook release is failing: KeyError" in gated_outbox.describe()


def test_a_hook_can_propose_a_new_kind_to_a_new_destination(gated_outbox, refund):
    class Sms(Payload):
        text: str

    @on_outcome("delivered", kind="refund")
    def tell(session, action):
        gated_outbox.box.enqueue(session, Sms(text="Paid"), destination="phone", key="sms")

    paid = refund(gated_outbox)
    gated_outbox.approve()
    gated_outbox.drain()
    assert gated_outbox.get("sms").state == "pending"
    gated_outbox.approve()
    assert gated_outbox.drain() == [paid.payload, Sms(text="Paid")]


def test_a_drain_that_cannot_finish_says_why(gated_outbox):
    gated_outbox.timeout = 0.1
    with gated_outbox.engine.begin() as connection:
        connection.exec_driver_sql("DELETE FROM outbox_notes")
        with pytest.raises(WaitTimeout, match="transaction open"):
            gated_outbox.drain()


class TestUnderAPolicy:
    @pytest.fixture
    def gated_outbox_config(self, tmp_path):
        (tmp_path / "policy.toml").write_text(POLICY)
        return tmp_path / "policy.toml"

    def test_a_named_person_has_one_vote_and_only_their_own_roles(self, gated_outbox, refund):
        large = refund(gated_outbox, amount=9000)
        with pytest.raises(NotAllowed, match="finance"):
            gated_outbox.approve(large, by="ana")
        gated_outbox.gate.add_reviewer("ana", roles=["finance"], by="test")
        assert gated_outbox.approve(large, by="ana")[0].state == "pending"
        assert gated_outbox.drain() == []

    def test_unnamed_reviewers_meet_all_demands(self, gated_outbox, refund):
        large = refund(gated_outbox, amount=9000)
        gated_outbox.approve()
        assert gated_outbox.drain() == [large.payload]

    def test_time_passes_for_expiry_and_totals(self, gated_outbox, refund):
        first, second = refund(gated_outbox, 1, 4000), refund(gated_outbox, 2, 4000)
        assert gated_outbox.drain() == [first.payload]
        gated_outbox.advance("2d")
        gated_outbox.drain()
        assert gated_outbox.get(second).state == "pending"
        gated_outbox.advance("29d")
        third = refund(gated_outbox, 3, 4000)
        assert gated_outbox.drain() == [first.payload, third.payload]
        assert gated_outbox.get(second).state == "expired"
