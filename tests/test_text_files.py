"""Files are read in pieces, and no mark, character or line ending is lost between two of them."""

import json

import pytest

from tests.support.programs import on_sqlite

pytestmark = on_sqlite

NOTE = "é€😀" * 20_000


def record(key):
    payload = {"kind": "webhook", "event": "noted", "data": {"note": NOTE}}
    fields = {"destination": "partner", "key": key, "payload": payload}
    return json.dumps(fields, ensure_ascii=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_long_marked_file_is_read_whole(site, encoding):
    text = f"\ufeff{record('a')}\r\n{record('b')}\r\n"
    (path := site.folder / "actions").write_bytes(text.encode(encoding))
    made = site.cli_json("enqueue", path)
    assert [action["payload"]["data"]["note"] for action in made] == [NOTE, NOTE]


@pytest.mark.parametrize("ending", [b"\n", b"\r\n", b"\r"])
@pytest.mark.parametrize("bad", [b"\xe9 ", b"\xe2\x82", b"\x00"], ids=["cp1252", "cut", "nul"])
def test_bad_bytes_far_into_a_file_are_refused_with_their_line(site, bad, ending):
    lines = [record("a").encode(), b"", record("b").encode(), b"", b'"' + bad]
    (path := site.folder / "actions").write_bytes(ending.join(lines))
    assert "line 5: not UTF-8 text" in site.cli("enqueue", path, code=1).stderr
    assert site.cli_json("list") == []
