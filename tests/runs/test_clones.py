"""A clone leaves to its original the runs that both have."""

from tests.runs.test_tending import park, told  # noqa: F401 (a fixture)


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
