"""Text in a rule that a field can never match, because the field is always spelt another way."""

import re
from collections.abc import Callable, Collection, Iterator
from difflib import get_close_matches

from gate.policy.cel.runtime import run
from gate.policy.lint.shapes import Shape, Shapes
from outbox.payloads.mail_headers import normal_address, parse_mailbox
from outbox.payloads.web import check_path

TESTS = ("startsWith", "endsWith", "contains", "matches")
# The parts of a regular expression that don't stand for their own letters.
_NOT_LETTERS = re.compile(r"\\[pPx]\{[^}]*\}|\\[pP].|\\x..|\\.|\(\?P?<\w+>|\(\?[a-zA-Z-]+")
_CLASS = re.compile(r"\[[^\]]*\]")
_IGNORES_CASE = re.compile(r"\(\?[a-zA-Z]*i")


def why_never_matched(fields: Shapes, test: str, given: Shapes) -> str | None:
    """Why a literal can never match these fields, if so. `test` is "==" or one of `TESTS`."""
    texts = [shape for shape in fields if shape.type == "string"]
    known = [shape for shape in texts if shape.spelling or shape.choices]
    for literal in _literals(given) if known and known == texts else ():
        if all(problems := [_problem(shape, test, literal) for shape in known]):
            return problems[0]
    inner, listed = (
        tuple(member for shape in side if shape.type == "list" for member in shape.members or ())
        for side in (fields, given)
    )
    return why_never_matched(inner, test, listed) if inner and listed else None


def why_no_choice_passes(fields: Shapes, test: str, given: Shapes) -> str | None:
    """Why a literal passes this one of `TESTS` for none of the fields' choices, if so."""
    texts = [shape for shape in fields if shape.type == "string"]
    if not all(shape.choices for shape in texts):
        return None
    choices = sorted({choice for shape in texts for choice in shape.choices or ()})
    if choices and any(not _passing(choices, test, text) for text in _literals(given)):
        return f"it is true for none of the choices: {', '.join(choices)}"
    return None


def is_typed_for(word: str, names: Collection[str]) -> bool:
    """Whether it is one of the names, or one with a slip. `create_issue` is no `create_invoice`."""
    of_its_length = [name.casefold() for name in names if abs(len(name) - len(word)) <= 1]
    return word in names or bool(get_close_matches(word.casefold(), of_its_length, cutoff=0.8))


def _literals(shapes: Shapes) -> Iterator[str]:
    texts = (run(shape.literal) for shape in shapes if shape.type == "string" and shape.literal)
    return filter(None, texts)


def _problem(field: Shape, test: str, text: str) -> str | None:
    if field.choices:
        return _among(field.choices, test, text)
    if field.spelling == "address":
        return _in_address(test, text)
    if field.spelling == "path":
        return _in_path(test, text)
    fold: Callable[[str], str] = str.upper if field.spelling == "upper" else str.lower
    letters = _letters(text) if test == "matches" else text
    if fold(letters) == letters:
        return None
    advice = "start the pattern with (?i)" if test == "matches" else f"write {fold(text)!r}"
    return f"this field is always in {field.spelling} case; {advice}"


def _among(choices: Collection[str], test: str, text: str) -> str | None:
    meant = f"(?i){text}" if test == "matches" else text.strip().lower()
    if _passing(choices, test, text) or not (near := _passing(choices, test, meant, str.lower)):
        return None
    return f"there is no {text!r}; did you mean {near[0]!r}?"


def _passing(
    choices: Collection[str], test: str, wanted: str, spelt: Callable[[str], str] = str
) -> list[str]:
    if test == "==":  # CEL is slow at this, for a server with a hundred tools.
        return [choice for choice in choices if spelt(choice) == wanted]
    source = f"one.{test}(wanted)"
    return [choice for choice in choices if run(source, one=spelt(choice), wanted=wanted)]


def _in_address(test: str, text: str) -> str | None:
    if test == "==":
        try:
            address = parse_mailbox(text).address
        except ValueError:
            return f"{text!r} isn't a whole address; for a domain, use endsWith('@example.com')"
        return None if address == text else f"rules see this address as {address!r}; write that"
    rule = "rules see a bare address, with its domain in lower case and in ASCII"
    if test == "matches":
        domain = text.partition("@")[2] if "|" not in text or text.count("@") == 1 else ""
        domain = re.split(r"\|(?![^(]*\))", domain)[0]  # What follows is another whole pattern.
        letters = "" if _IGNORES_CASE.search(text) else _letters(domain)
        is_sound = letters == letters.lower() and _CLASS.sub("", domain).isascii()
        return None if is_sound else f"{rule}; write the domain in {text!r} that way"
    if re.search(r"[\s<>]", text):
        return f"{rule}; {text!r} can't be part of one"
    start, at, domain = text.rpartition("@")
    if test == "endsWith" and not (at or text.startswith(".")):
        meant = _normal_domain(text)
        return f"that lets eve@not{meant} in too; write '@{meant}', or '.{meant}' for subdomains"
    if not (at or test == "endsWith"):
        return None  # It may be part of what comes before the @.
    meant = start + at + _normal_domain(domain.rstrip(".") if test == "endsWith" else domain)
    return None if meant == text else f"{rule}; write {meant!r}"


def _normal_domain(domain: str) -> str:
    """Normalise a domain, or a part of one, as addresses are."""
    dot = "." if domain.startswith(".") else ""
    try:
        return dot + normal_address(f"a@{domain.removeprefix('.')}").removeprefix("a@")
    except ValueError:
        return domain.lower()


def _in_path(test: str, text: str) -> str | None:
    if test == "matches":
        return None
    start = "" if test in ("==", "startsWith") else "/a"
    try:
        check_path(start + text + ("" if test in ("==", "endsWith") else "a"))
    except ValueError as problem:
        return f"no path can match {text!r}: a path {problem}"
    return None


def _letters(pattern: str) -> str:
    """The letters that a regular expression matches only in the case that they are written in."""
    return "" if _IGNORES_CASE.search(pattern) else _CLASS.sub("", _NOT_LETTERS.sub("", pattern))
