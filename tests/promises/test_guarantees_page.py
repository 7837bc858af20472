"""Each promise in the manual has tests, and the tests that the manual names exist."""

import re
from pathlib import Path

TESTS = Path(__file__).parent.parent
DOCS = TESTS.parent / "docs"
PROMISES = (DOCS / "concepts/guarantees.md").read_text()
PAGE = (DOCS / "internals/tests.md").read_text() + (DOCS / "internals/drill.md").read_text()
NAMED = re.compile(r"`([\w/]+\.py)(?:::(\w+))?`")


def exists(file, name):
    path = TESTS / file
    return path.is_file() and re.search(rf"def {name or 'test_.+'}\(", path.read_text())


def test_every_test_that_it_names_exists():
    named = NAMED.findall(PAGE)
    assert len(named) == PAGE.count(".py")
    assert [(file, name) for file, name in named if not exists(file, name)] == []


def test_each_promise_names_a_test_from_its_own_file():
    sections = dict(re.findall(r"^## P(\d) (.*?)(?=^## )", PAGE, re.MULTILINE | re.DOTALL))
    assert list(sections) == re.findall(r"^## P(\d) ", PROMISES, re.MULTILINE) == list("123456")
    for number, text in sections.items():
        assert f"`promises/test_p{number}_" in text
