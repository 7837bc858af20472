"""From nothing, or from an application's database, to a working configuration."""

import stat

import pytest

from tests.cli.test_commands import A
from tests.support.inside.store import parse_url
from tests.support.programs import on_postgresql
from tests.support.waiting import free_port


def test_init_makes_a_project_and_keeps_an_existing_one(outbox, tmp_path):
    assert "Wrote outbox.toml" in outbox("init")
    assert "unknown destination 'partner'" in outbox("enqueue", "-", input=A, code=1)
    with (tmp_path / "outbox.toml").open("a") as file:
        file.write('[destinations.partner]\ntype = "webhook"\n')
        file.write('url = "https://example.com"\nsecret = "${PARTNER_SECRET}"\n')
    outbox("enqueue", "-", input=A)
    (tmp_path / "outbox.toml").write_text(mine := 'database = "sqlite:///outbox.db"')
    assert "Kept" in outbox("init")
    assert "at version" in outbox("migrate")
    assert (tmp_path / "outbox.toml").read_text() == mine
    assert "proposed" in outbox("list")


def test_it_joins_the_applications_database_and_makes_no_other(outbox, tmp_path):
    outbox("init", "--database", 'sqlite:///the "shop".db')
    outbox("list")
    assert {file.name for file in tmp_path.glob("*.db")} == {'the "shop".db'}
    assert "Kept" in outbox("init", "--database", 'sqlite:///the "shop".db')
    assert "names another database" in outbox("init", "--database", "sqlite:///b.db", code=2)


@on_postgresql
@pytest.mark.parametrize("name", ["DATABASE_URL", "OUTBOX_DATABASE_URL"])
def test_a_url_from_the_environment_stays_there(outbox, url, tmp_path, monkeypatch, name):
    ours = parse_url(url).set(drivername="postgresql+asyncpg")
    ours = ours.update_query_dict({"ssl": "prefer", "prepared_statement_cache_size": "0"})
    monkeypatch.setenv(name, text := ours.render_as_string(hide_password=False))
    outbox("init", *(["--database", text] if name == "DATABASE_URL" else []))
    assert f'\ndatabase = "${{{name}}}"\n' in (tmp_path / "outbox.toml").read_text()
    outbox("list")


@on_postgresql
def test_a_password_in_the_file_is_for_its_owner_alone(outbox, url, tmp_path):
    ours = parse_url(url)
    ours = ours.set(password=ours.password or "hunter2")
    said = outbox("init", "--database", ours.render_as_string(hide_password=False))
    assert "holds the password" in said
    assert f":{ours.password}@" not in said
    assert stat.S_IMODE((tmp_path / "outbox.toml").stat().st_mode) == 0o600


def test_a_wrong_url_leaves_nothing_in_the_way_of_the_right_one(outbox, tmp_path, monkeypatch):
    outbox("init", "--database", f"postgresql://127.0.0.1:{free_port()}/shop", code=1)
    assert "not a URL" in outbox("init", "--database", "shop.db", code=2)
    assert "is empty" in outbox("init", "--database", "", code=2)
    assert "UNSET is not set" in outbox("init", "--database", "${UNSET}", code=2)
    monkeypatch.setenv("OUTBOX_DATABASE_URL", "sqlite:///one.db")
    assert "would override" in outbox("init", "--database", "sqlite:///other.db", code=2)
    assert list(tmp_path.iterdir()) == []
