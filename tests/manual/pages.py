"""The manual's pages, and the fenced blocks in them."""

import re
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = sorted(
    str(path.relative_to(ROOT)) for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
)
_FENCED = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.DOTALL | re.MULTILINE)


class Block(NamedTuple):
    language: str
    text: str
    line: int

    @property
    def file(self):
        """The name in a first line such as `# shop/hooks.py`."""
        named = re.match(r"# ([\w/]+\.(?:py|toml))\n", self.text)
        return named and named[1]


def read(page):
    return (ROOT / page).read_text("utf-8")


def blocks(page, *languages):
    text = read(page)
    return [
        Block(found[2], dedent(found[3]), text.count("\n", 0, found.start(3)) + 1)
        for found in _FENCED.finditer(text)
        if not languages or found[2] in languages
    ]


def prose(page):
    return _FENCED.sub("", read(page))


def pages_with(*languages):
    return [page for page in PAGES if blocks(page, *languages)]
