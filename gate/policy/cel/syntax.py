"""The structure of a CEL expression, which the library that runs it doesn't show."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from gate.policy.cel.runtime import run

Form = Literal["literal", "name", "field", "index", "list", "map", "call", "method", "operator"]

MACROS = ("all", "exists", "exists_one", "filter", "map")

_TOKEN = re.compile(
    r"""
      //[^\n]*
    | (?P<string>
        [bB]?[rR] (?: '{3}.*?'{3} | "{3}.*?"{3} | '[^']*' | "[^"]*" )
      | [bB]? (?: '{3}(?:\\.|[^\\])*?'{3} | "{3}(?:\\.|[^\\])*?"{3}
                | '(?:\\.|[^\\'])*' | "(?:\\.|[^\\"])*" ))
    | (?P<number> (?: 0x[0-9a-fA-F]+ | (?:\d*\.)?\d+(?:[eE][+-]?\d+)? ) [uU]? )
    | (?P<word> \w+ | `[^`]*` )
    | (?P<mark> && | \|\| | [=!<>]= | \S )
    """,
    re.VERBOSE | re.DOTALL,
)
_LOOSEST_FIRST = ("||", "&&", "== != < <= > >= in", "+ -", "* / %")
_BINDING = {mark: level for level, marks in enumerate(_LOOSEST_FIRST) for mark in marks.split()}


@dataclass(frozen=True, slots=True, eq=False)
class Node:
    """One part of an expression. `a['b']` is a field, and a method's target its first part."""

    form: Form
    text: str
    name: str = ""
    parts: tuple["Node", ...] = ()

    def walk(self) -> Iterator["Node"]:
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.parts)

    @property
    def value(self) -> object:
        """The value of a literal."""
        return _literal(self.text)

    @property
    def path(self) -> tuple[str | int, ...]:
        """The steps of `payload.lines[0].amount`. Empty for anything that is computed."""
        steps: list[str | int] = []
        node = self
        while node.form == "field" or (node.form == "index" and node.parts[1].text.isdigit()):
            steps.append(node.name if node.form == "field" else int(node.parts[1].text))
            node = node.parts[0]
        return (node.name, *reversed(steps)) if node.form == "name" else ()


@lru_cache(maxsize=16384)
def _literal(text: str) -> object:
    return run(text)


def parse(text: str) -> Node:
    """Parse text that compiles. Raises ValueError for protobuf messages, which can't run."""
    parser = _Parser(text)
    tree = parser.expression()
    parser.expect("")
    return tree


class _Parser:
    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens = [token for token in _TOKEN.finditer(text) if token.lastgroup]
        self._at = 0

    def expression(self) -> Node:
        start = self._at
        condition = self._binary(0)
        if not self._take("?"):
            return condition
        chosen = self._binary(0)
        self.expect(":")
        return self._node(start, "operator", "?", condition, chosen, self.expression())

    def expect(self, mark: str) -> None:
        if not self._take(mark):
            raise ValueError(f"a rule can't have {self._next!r} there")

    def _binary(self, loosest: int) -> Node:
        start = self._at
        left = self._unary()
        while _BINDING.get(mark := self._next, -1) >= loosest:
            parts = [left]
            # A long chain of && or || becomes one wide node instead of a deep tree.
            while (len(parts) == 1 or mark in ("&&", "||")) and self._take(mark):
                parts.append(self._binary(_BINDING[mark] + 1))
            left = self._node(start, "operator", mark, *parts)
        return left

    def _unary(self) -> Node:
        start, mark = self._at, self._next
        following = self._tokens[start + 1] if mark == "-" else None
        is_sign = bool(following and following["number"] and following[0][-1] not in "uU")
        if not is_sign and (self._take("!") or self._take("-")):
            return self._node(start, "operator", mark, self._unary())
        self._at += is_sign
        node = self._primary(start)
        while self._next in (".", "["):
            node = self._member(start, node)
        return node

    def _member(self, start: int, target: Node) -> Node:
        if self._take("["):
            [key] = self._members("]")
            if key.form == "literal" and isinstance(name := key.value, str):
                return self._node(start, "field", name, target)
            return self._node(start, "index", "", target, key)
        self.expect(".")
        name = self._advance()[0].strip("`")
        if self._take("("):
            return self._node(start, "method", name, target, *self._members(")"))
        return self._node(start, "field", name, target)

    def _primary(self, start: int) -> Node:
        token = self._advance()
        if token.lastgroup in ("string", "number") or token[0] in ("true", "false", "null"):
            return self._node(start, "literal", "")
        if token[0] == "(":
            [inner] = self._members(")")
            return inner
        if token[0] == "[":
            return self._node(start, "list", "", *self._members("]"))
        if token[0] == "{":
            return self._node(start, "map", "", *self._members("}"))
        name = token[0] + (self._advance()[0] if token[0] == "." else "")
        if self._take("("):
            return self._node(start, "call", name, *self._members(")"))
        return self._node(start, "name", name)

    def _members(self, closing: str) -> list[Node]:
        members = []
        while not self._take(closing):
            if not (self._take(",") or self._take(":")):
                members.append(self.expression())
        return members

    @property
    def _next(self) -> str:
        return self._tokens[self._at][0] if self._at < len(self._tokens) else ""

    def _advance(self) -> re.Match[str]:
        self._at += 1
        return self._tokens[self._at - 1]

    def _take(self, mark: str) -> bool:
        found = self._next == mark
        self._at += found
        return found

    def _node(self, start: int, form: Form, name: str, *parts: Node) -> Node:
        text = self._text[self._tokens[start].start() : self._tokens[self._at - 1].end()]
        return Node(form, text, name, parts)
