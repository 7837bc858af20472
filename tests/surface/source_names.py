"""Names that the product keeps no list of, found where its source uses them."""

import ast
from collections import defaultdict
from functools import cache
from pathlib import Path

_ROOT = Path(__file__).parents[2]
_PACKAGES = ("outbox", "gate", "relay", "migrations")


def variables():
    """Of the environment."""
    for _, node in _nodes():
        if isinstance(node, ast.Call) and _name(node.func) in ("os.getenv", "os.environ.get"):
            yield from _texts(node.args[0])
        elif isinstance(node, ast.Subscript) and _name(node.value) == "os.environ":
            yield from _texts(node.slice)


def others_like(examples):
    """Every text that is passed as the argument which takes the most of these examples.

    Event types are all handed to one function. This finds it, whatever it is called.
    """
    taken = defaultdict(set)
    for _, function, slot, argument in _arguments():
        if function != "one_of":  # It only compares, and states are spelt like event types.
            taken[function, slot].update(examples.intersection(_texts(argument)))
    return _passed_to(*max(taken, key=lambda one: len(taken[one])))


def _passed_to(function, slot, within=None):
    """Also through functions that hand it on."""
    for file, *where, argument in _arguments():
        if where != [function, slot] or within not in (None, file):
            continue
        yield from _texts(argument)
        if caller := _around(file, argument):
            parameters = [one.arg for one in caller.args.args if one.arg != "self"]
            if _name(argument) in parameters:
                private = file if caller.name.startswith("_") else None
                yield from _passed_to(caller.name, parameters.index(argument.id), private)


@cache
def _arguments():
    """Of every call: its file, the function's name, the position or keyword, and the argument."""
    return [
        (file, _name(call.func).rpartition(".")[2], slot, argument)
        for file, call in _nodes()
        if isinstance(call, ast.Call)
        for slot, argument in (*enumerate(call.args), *((k.arg, k.value) for k in call.keywords))
    ]


@cache
def _nodes():
    files = (file for package in _PACKAGES for file in (_ROOT / package).rglob("*.py"))
    return [
        (file, node)
        for file in files
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call | ast.Subscript | ast.FunctionDef)
    ]


def _around(file, inner):
    functions = (
        node for each, node in _nodes() if isinstance(node, ast.FunctionDef) and each is file
    )
    return next((one for one in functions if one.lineno <= inner.lineno <= one.end_lineno), None)


def _name(node):
    if isinstance(node, ast.Attribute):
        return f"{_name(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def _texts(node):
    if isinstance(node, ast.IfExp):
        return [*_texts(node.body), *_texts(node.orelse)]
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []
