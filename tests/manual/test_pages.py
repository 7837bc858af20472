"""What every page says of commands, settings and other pages is so."""

import json
import os
import re
import shlex
import tomllib
from urllib.parse import urlsplit

import click
import pytest

from tests.manual.pages import PAGES, ROOT, blocks, prose, read
from tests.support.inside.commands import main
from tests.support.inside.store import TRANSITIONS, metadata
from tests.surface.commands import each_command

each_page = pytest.mark.parametrize("page", PAGES)


def links(page):
    for target in re.findall(r"""(?:\]\(|src=")([^)"\s]+)""", prose(page)):
        if not (parts := urlsplit(target)).scheme:
            path = os.path.normpath(os.path.join(page, "..", parts.path)) if parts.path else page  # noqa: PTH118
            yield path, parts.fragment


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@each_page
def test_links_lead_somewhere(page):
    for path, anchor in links(page):
        assert (ROOT / path).exists(), path
        assert not anchor or anchor in anchors(path), f"{path}#{anchor}"


def test_the_index_lists_every_page():
    listed = {path for path, _ in links("docs/index.md")}
    assert set(PAGES) - listed == {"README.md", "docs/index.md"}


def test_the_schema_page_names_every_table():
    named = set(re.findall(r"`(outbox_\w+)`", read("docs/internals/schema.md")))
    assert named == {*metadata.tables, "outbox_version"}


def test_the_state_diagram_has_every_state_and_only_legal_transitions():
    (diagram,) = blocks("docs/concepts/action-life.md", "mermaid")
    arrows = re.findall(r"(\w+) --> (\w+)", diagram.text)
    assert {state for arrow in arrows for state in arrow} == set(TRANSITIONS)
    assert [(start, end) for start, end in arrows if end not in TRANSITIONS[start]] == []


def test_the_architecture_page_maps_every_folder():
    folders = {
        str(file.parent.relative_to(ROOT))
        for package in ("outbox", "gate", "relay")
        for file in ROOT.glob(f"{package}/*/__init__.py")
    }
    assert folders - {path for path, _ in links("docs/internals/architecture.md")} == set()


def commands_in(page):
    typed = [block.text for block in blocks(page, "sh")]
    typed += re.findall(r"^\$ (.*)", "".join(one.text for one in blocks(page, "console")), re.M)
    lines = "\n".join(typed).replace("\\\n", " ").splitlines()
    for line in [*lines, *re.findall(r"`([^`]+)`", prose(page))]:
        if found := re.search(r"(?:^|[|&(] ?|bin/)outbox ([a-z-][^|>)]*)", line.strip()):
            yield shlex.split(found[1].replace("'", "").replace('"', ""), comments=True)


@each_page
def test_commands_and_their_flags_exist(page):
    for words in commands_in(page):
        command, flags = main, {"--help"}
        for word in words:
            flags |= {flag for one in command.params for flag in one.opts + one.secondary_opts}
            if word == "--":
                break
            if word.startswith("--"):
                assert word.partition("=")[0] in flags, words
            elif isinstance(command, click.Group) and re.fullmatch(r"[a-z-]+", word):
                command = command.get_command(click.Context(command), word)
                assert command, words


def test_the_reference_names_every_command():
    rows = re.findall(r"^\| (`.*?) \|", read("docs/reference/commands.md"), re.MULTILINE)
    named = [set(re.findall(r"[a-z-]+", row)) for row in rows]
    for path, _ in each_command():
        assert any(set(path.split()[1:]) <= words for words in named), path


@each_page
def test_data_blocks_parse(page):
    for block in blocks(page, "json", "toml"):
        assert (json.loads if block.language == "json" else tomllib.loads)(block.text)
