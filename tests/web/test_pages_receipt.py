"""What the inbox hands out can be verified, and keeps to the reviewer's tenants."""

from tests.support.programs import on_sqlite
from tests.web.reading import judge, path


@on_sqlite
def test_a_receipt_and_an_export_keep_to_the_tenant_and_verify(site, serve):
    def verified(text, code=0):
        (file := site.folder / "download").write_text(text, "utf-8")
        return site.cli("verify", file, code=code).stdout

    site.configure(rules=[])
    ours, theirs = site.propose(tenant="acme"), site.propose(tenant="globex")
    judge(site)
    viewer = serve().sign_in("vi", roles=["viewer"], tenants=["acme"])
    assert f'href="{path(ours)}/receipt"' in viewer.get(path(ours)).text
    assert viewer.get(f"{path(theirs)}/receipt").status_code == 404
    receipt = viewer.get(f"{path(ours)}/receipt")
    assert receipt.headers["content-disposition"].startswith("attachment")
    assert "2 of 2" in verified(receipt.text)
    assert "a part of the record" in verified(viewer.get("/audit?format=jsonl").text)

    later = site.propose(
        tenant="acme",
    )
    # As 0.1.0 allowed.
    site.sql(
        "UPDATE outbox_actions SET after = :ids WHERE id = :id", ids=f'["{theirs.id}"]', id=later.id
    )
    for address in (f"{path(later)}/receipt", "/audit?format=jsonl"):
        assert theirs.id not in (text := viewer.get(address).text)
        assert "another tenant's action was left out: 1" in verified(text, code=3)
