"""Telling a break from an addition, which decides what `python -m tests.surface` accepts."""

import json

import pytest
from click.testing import CliRunner

from tests.surface import __main__ as command
from tests.surface import describing
from tests.surface.changes import breaks
from tests.surface.describing import SNAPSHOTS, pinned


def route(*parameters):
    return json.dumps({"get": {"parameters": parameters}})


PAGE = {"name": "page", "required": False}
# Each is harmless in this direction, and a break in the other.
ADDITIONS = [
    ("python.txt", "f(a)", "f(a, b=1)"),
    ("python.txt", "f(a, *, c=(1, 2))", "f(a, *, b=None, c=(1, 2))"),
    ("python.txt", "f(a)", "f(a=1)"),
    ("python.txt", "f(*, a)", "f(a)"),
    ("python.txt", "f(a, /)", "f(a)"),
    ("python.txt", "f(a)", "f(a)\ng(needed)"),
    ("python.txt", "class A()\n    x\nclass B()", "class A()\n    x\nclass B()\n    x"),
    ("python.txt", "class A(Error)", "class A(Error, ValueError)"),
    ("python.txt", "class A()\n    by position: x", "class A()\n    by position: x, y"),
    ("python.txt", "f(a)\n    a: 'x' | 'z'", "f(a)\n    a: 'x' | 'y' | 'z'"),
    ("commands.txt", "list\n    --state a|c", "list\n    --state a|b|c (repeats)"),
    ("commands.txt", "list\n    --as _ (required)", "list\n    --as _"),
    ("commands.txt", "show\n    ARGUMENT", "show\n    ARGUMENT\n    ARGUMENT"),
    ("configuration.txt", "a = 1", "a = 1\nb = None\nb.url (required)"),
    ("interfaces.txt", "columns, in order\n    a", "columns, in order\n    a\n    b"),
    ("openapi.json", route(PAGE), route({"name": "after", "required": False}, PAGE)),
    ("openapi.json", route(PAGE | {"required": True}), route(PAGE)),
    ("openapi.json", '{"enum": ["b"]}', '{"enum": ["a", "b"]}'),
]
BREAKS = [
    ("python.txt", "f(a)", "f(a, *, b)"),
    ("python.txt", "f(a=1)", "f(a=2)"),
    ("python.txt", "f(a, b=1)", "f(a, c=1, b=1)"),
    ("python.txt", "f(a)", "async f(a)"),
    ("commands.txt", "list", "list\n    --as _ (required)"),
    ("commands.txt", "list\n    --limit _ (default 5)", "list\n    --limit _ (default 6)"),
    ("configuration.txt", "b.port = 1", "b.port = 1\nb.url (required)"),
    ("configuration.txt", "a = 1", "a = 1\nb (required)"),
    ("interfaces.txt", "columns, in order\n    b", "columns, in order\n    a\n    b"),
    ("openapi.json", route(PAGE), route(PAGE, {"name": "after", "required": True})),
]


@pytest.mark.parametrize(("snapshot", "less", "more"), ADDITIONS)
def test_an_addition_breaks_nothing_and_taking_it_back_does(snapshot, less, more):
    assert breaks(snapshot, less.splitlines(), more.splitlines()) == []
    assert breaks(snapshot, more.splitlines(), less.splitlines())


@pytest.mark.parametrize(("snapshot", "before", "after"), BREAKS)
def test_a_new_demand_default_or_order_is_a_break(snapshot, before, after):
    assert breaks(snapshot, before.splitlines(), after.splitlines())


@pytest.mark.parametrize("snapshot", [name for name in SNAPSHOTS if name.endswith(".txt")])
def test_the_real_snapshots_are_understood(snapshot):
    lines = pinned(snapshot)
    assert breaks(snapshot, lines, lines) == []
    assert breaks(snapshot, lines, lines[: len(lines) // 2])


def test_rewriting_accepts_a_removal_only_when_asked_to(tmp_path, monkeypatch):
    file = tmp_path / "python.txt"
    for module in (command, describing):
        monkeypatch.setattr(module, "FOLDER", tmp_path)
        monkeypatch.setattr(module, "SNAPSHOTS", {file.name: lambda: ["f(a, b=1)"]})
    monkeypatch.setattr(command.logging, "disable", lambda: None)

    def rewrite(text, *flags):
        file.write_text(text)
        result = CliRunner().invoke(command.main, flags)
        return result.exit_code, "gone: f > c" in result.output, file.read_text().strip()

    assert rewrite("f(a)") == (0, False, "f(a, b=1)")
    assert rewrite("f(a, c=1)") == (1, True, "f(a, c=1)")
    assert rewrite("f(a, c=1)", "--accept-breaks") == (0, True, "f(a, b=1)")
