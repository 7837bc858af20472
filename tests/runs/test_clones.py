"""A clone leaves to its original the runs that both have."""

from tests.runs.test_tending import park, told  # noqa: F401 (a fixture)
from tests.support.inside.daemon import runs
from tests.support.waiting import eventually


def test_a_clone_rolls_back_and_wakes_only_its_own_runs(shop, told):  # noqa: F811
    def turn_down(*actions):
        shop.site.drain()
        shop.gate.reject_all(actions, by="ana", reason="no")

    turn_down(park(shop, "theirs", roll_back_if_rejected=True), park(shop, "their sleeper"))
    shop.site.cli("recover", "--clone")
    assert (told(), shop.state("theirs")) == ([], "parked")

    turn_down(
        park(shop, "ours", "big.1", roll_back_if_rejected=True), park(shop, "our sleeper", "big.2")
    )
    assert told() == ["our sleeper"]
    assert [line for line in shop.lines if "undid" in line] == ["undid ours"]


def test_a_running_relay_that_meets_a_copy_rolls_nothing_back(shop, monkeypatch):
    site, due_rollbacks, looks = shop.site, runs.due_rollbacks, []

    def counted(connection, **options):
        looks.append(due := due_rollbacks(connection, **options))
        return due

    monkeypatch.setattr(runs, "due_rollbacks", counted)
    action = park(shop, roll_back_if_rejected=True)
    with site.running():
        site.reaches(action, "pending")
        site.sql("UPDATE outbox_installation SET system_id = '1'")
        shop.gate.reject(action, by="ana", reason="no")
        eventually(lambda: sum(map(bool, looks)) >= 3 or shop.state() != "parked")
        assert shop.state() == "parked"
        site.cli("recover", "--nothing-lost")
        eventually(lambda: "undid job" in shop.lines)
