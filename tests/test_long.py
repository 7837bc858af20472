"""`make test` leaves out what it says that it does, and no promise."""

import re
from types import SimpleNamespace

from tests.support.long import SLOW, TESTS, long_among


def names():
    for file in TESTS.rglob("test_*.py"):
        for test in re.findall(r"def (test_\w+)", file.read_text("utf-8")):
            yield f"{file.relative_to(TESTS).as_posix()}::{test}"


def test_each_slow_entry_means_a_test_and_none_of_the_promises():
    slow = [name for name in names() if name.startswith(SLOW)]
    assert [entry for entry in SLOW if not any(name.startswith(entry) for name in slow)] == []
    assert [name for name in slow if name.startswith("promises/")] == []


def cases(file, test, fixture="url"):
    return [
        SimpleNamespace(
            path=TESTS / file,
            parent=None,
            originalname=test,
            fixturenames=[fixture],
            callspec=SimpleNamespace(params={"backend": backend, "number": number}),
        )
        for backend in ("sqlite", "postgresql")
        for number in (1, 2)
    ]


def kept(items):
    long = list(long_among(items))
    return [item.callspec.params["backend"] for item in items if item not in long]


def test_each_test_keeps_a_case_and_each_file_both_databases():
    items = [case for name in "abc" for case in cases("test_new.py", f"test_{name}")]
    assert kept(items) == ["sqlite", "postgresql", "sqlite"]


def test_promises_and_tests_without_a_database_keep_more():
    assert kept(cases("client/test_ways_in.py", "test_a")) == ["sqlite", "postgresql"]
    assert len(kept(cases("promises/test_p1_atomic.py", "test_a"))) == 4
    assert len(kept(cases("test_new.py", "test_a", fixture="tmp_path"))) == 4
