"""Keeping a mail from passing a rule by where it puts an address, or by its capitals."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from gate.policy.cel.runtime import run
from gate.policy.cel.syntax import Node, parse

_RECIPIENTS = ("to", "cc", "bcc")
LISTS = (*_RECIPIENTS, "recipients", "reply_to")

Fields = Mapping[str, Any]  # a payload, as rules see it


def overlooked(condition: str, mail: Fields) -> list[str]:
    """The recipient lists in use that the condition ignores, although it looks at another."""
    read = _lists_read(condition)
    if "recipients" in read or read.isdisjoint(_RECIPIENTS):
        return []
    return [name for name in _RECIPIENTS if mail[name] and name not in read]


def reply_to_as_recipients(condition: str, mail: Fields) -> Fields | None:
    """The mail as if it went where its replies go, for a condition that only sees recipients."""
    read = _lists_read(condition)
    if not (read and mail["reply_to"]) or "reply_to" in read:
        return None
    return {**mail, "cc": [], "bcc": [], **dict.fromkeys(("to", "recipients"), mail["reply_to"])}


def as_meant(condition: str, mail: Fields) -> Fields | None:
    """The mail as a condition that restricts it must also see it. None if that is no different.

    Its `to` has the recipients that would be overlooked, and each address the condition's capitals.
    """
    if not (read := _lists_read(condition)):
        return None
    lists = {name: mail[name] for name in read}
    if "to" in read:
        lists["to"] = [to for name in ("to", *overlooked(condition, mail)) for to in mail[name]]
    spelt = {text: _respelt(text, condition) for members in lists.values() for text in members}
    lists = {name: [spelt[address] for address in members] for name, members in lists.items()}
    if all(members == mail[name] for name, members in lists.items()):
        return None
    names = {spelt.get(address, address): name for address, name in mail["names"].items()}
    return {**mail, **lists, "names": mail["names"] | names}


def _respelt(address: str, condition: str) -> str:
    address = address.lower()
    for text in _texts_with_capitals(condition):
        address = address.replace(text.lower(), text)
    return address


@cache
def _lists_read(condition: str) -> frozenset[str]:
    """The address lists that a condition reads. Beside those, one only counted isn't read."""
    nodes = list(parse(condition).walk())
    counted = {part for node in nodes if _is_size(node) for part in _addends(node.parts[0])}

    def lists_in(some: Iterable[Node]) -> frozenset[str]:
        paths = {node.path for node in some}
        return frozenset(name for name in LISTS if ("payload", name) in paths)

    return lists_in(node for node in nodes if node not in counted) or lists_in(nodes)


def _is_size(node: Node) -> bool:
    return node.name == "size" and node.form in ("call", "method") and bool(node.parts)


def _addends(node: Node) -> list[Node]:
    is_sum = node.form == "operator" and node.name == "+"
    return [addend for part in node.parts for addend in _addends(part)] if is_sum else [node]


@cache
def _texts_with_capitals(condition: str) -> tuple[str, ...]:
    values = (run(node.text) for node in parse(condition).walk() if node.form == "literal")
    return tuple(value for value in values if isinstance(value, str) and value != value.lower())
