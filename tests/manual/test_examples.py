"""Each page's examples work, with nothing but what is public."""

import ast
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module

import pytest

from tests.manual.pages import blocks, pages_with
from tests.manual.reader import follow
from tests.support.forking import forks
from tests.support.programs import on_sqlite
from tests.surface.python_names import ADAPTERS, MODULES

FOLLOWED_TO_THE_LETTER = (
    "README.md",
    "docs/tutorial.md",
    "docs/guides/agents/django.md",
    "docs/guides/operations/production.md",
)


@on_sqlite
@pytest.mark.parametrize(
    "page", [one for one in pages_with("python", "toml") if one not in FOLLOWED_TO_THE_LETTER]
)
def test_examples_run(page, site):
    # In a process of its own, since examples register hooks and tools for good.
    with ProcessPoolExecutor(1, forks) as process:
        process.submit(follow, page, site.folder).result()


@pytest.mark.parametrize("page", pages_with("python"))
def test_examples_import_only_public_names(page):
    trees = [ast.parse(block.text) for block in blocks(page, "python")]
    for node in (node for tree in trees for node in ast.walk(tree)):
        if isinstance(node, ast.ImportFrom) and node.module.partition(".")[0] in MODULES:
            assert node.module in (*MODULES, *ADAPTERS, "outbox.django")
            assert {one.name for one in node.names} <= set(import_module(node.module).__all__)
