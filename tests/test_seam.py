"""What tests/imports.toml can't see of the rule that private names come from one place."""

import ast
from importlib import import_module
from pathlib import Path

from tests.surface.python_names import ADAPTERS, MODULES

TESTS = Path(__file__).parent
SEAM = TESTS / "support/inside"


def nodes(folder, kind):
    for file in sorted(folder.rglob("*.py")):
        found = ast.walk(ast.parse(file.read_bytes()))
        yield from ((file, node) for node in found if isinstance(node, kind))


def is_ours(dotted):
    return dotted.partition(".")[0] in ("outbox", "gate", "relay")


def is_public(module, name):
    public = (*MODULES, *ADAPTERS, "outbox.django")
    is_exported = module in public and name in import_module(module).__all__
    return is_exported or f"{module}.{name}" in public


def test_only_the_seam_imports_a_name_that_is_not_exported_and_it_imports_no_other():
    misplaced = [
        f"{file}: {node.module}.{one.name}"
        for file, node in nodes(TESTS, ast.ImportFrom)
        if is_ours(node.module)
        for one in node.names
        if is_public(node.module, one.name) == (file.parent == SEAM)
    ]
    assert misplaced == []


def test_no_patch_names_its_target_in_a_string():
    named = [
        f"{file}: {target.value}"
        for file, call in nodes(TESTS, ast.Call)
        if {"patch", "monkeypatch"} & set(ast.unparse(call.func).split("."))
        for target in call.args[:1]
        if isinstance(target, ast.Constant) and is_ours(str(target.value))
    ]
    assert named == [], "import the module from tests.support.inside, and patch that"


def test_the_seam_holds_nothing_that_no_test_uses():
    offered = {
        f"tests.support.inside.{file.stem}.{one.asname or one.name}"
        for file, node in nodes(SEAM, ast.ImportFrom)
        for one in node.names
    }
    used = {
        f"{node.module}.{one.name}"
        for _, node in nodes(TESTS, ast.ImportFrom)
        for one in node.names
    }
    assert offered - used == set()
