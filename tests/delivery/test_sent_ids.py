"""The id that a receiver logs leads back to its action."""

from tests.support.receiver import drop


def test_commands_take_and_show_the_id_of_every_try(site):
    site.receiver.script = [drop]
    action = site.propose(tenant="acme")
    site.drain()
    first = site.receiver.requests[0].headers["webhook-id"]
    site.propose(
        key=first, not_before="2999-01-01T00:00:00Z"
    )  # An agent can't take it over with a key.
    assert f"webhook-id {first}" in site.cli("show", action.id).stdout
    site.cli("resolve", first, "--not-sent")
    site.cli("retry", first)
    site.drain()
    second = site.receiver.requests[1].headers["webhook-id"]
    for id in (first, second):
        shown = site.cli_json("show", id)
        assert (shown["id"], shown["sent_ids"]) == (action.id, [second, first])


def test_a_recovery_knows_the_id_that_lost_history_would_have_used(site):
    action = site.propose()
    site.drain()
    logged = site.receiver.requests[0].headers["webhook-id"]
    site.sql("DELETE FROM outbox_sent_ids")
    site.sql("UPDATE outbox_actions SET state = 'approved'")
    site.cli("recover")
    assert site.cli_json("show", logged)["id"] == action.id
