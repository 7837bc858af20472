"""Git's ignore rules, as text so that a checkpoint can keep the ones that it was taken by."""

import re
import warnings
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

import webencodings

_TRAILING_SPACES = re.compile(r"(?<!\\)((?:\\\\)*(?:\\ )?) *\Z")
# A star with another after it in the same name. Its first fit is as good as any, and trying the
# others would take years for a pattern with many stars.
_INNER_STAR = re.compile(r"\[\^/\]\*((?:\[\^/\](?![*+])|[^/])*?)(?=\[\^/\]\*)")
_CLASSES = {
    "[:alnum:]": "0-9A-Za-z",
    "[:alpha:]": "A-Za-z",
    "[:blank:]": " \t",
    "[:digit:]": "0-9",
    "[:lower:]": "a-z",
    "[:space:]": " \t\n\r",
    "[:upper:]": "A-Z",
    "[:xdigit:]": "0-9A-Fa-f",
}


def decode(saved: bytes) -> str:
    # Other bytes are kept, since they match the same bytes in a file's name.
    rules: str = webencodings.decode(saved, "utf-8", errors="surrogateescape")[0]
    # Among other line endings, a lone CR belongs to its pattern: macOS has files named "Icon\r".
    return rules.replace("\r\n" if "\n" in rules else "\r", "\n")


class _Rule(NamedTuple):
    regex: str
    anchored: bool  # It is matched with the whole path, and not only the name.
    ignores: bool
    only_folders: bool


class _RuleFile:
    """One file's patterns. They match a path itself, never what lies below it."""

    def __init__(self, text: str) -> None:
        self._rules = list(_parse(text))[::-1]
        self._sieves = {
            anchored: _compile("|".join(regexes))
            for anchored in (False, True)
            if (regexes := [rule.regex for rule in self._rules if rule.anchored is anchored])
        }

    def candidates(self, prefix: str, names: Collection[str]) -> Iterator[str]:
        """Yield the names that match any pattern. Most don't, so a folder is sifted at once."""
        for anchored, sieve in self._sieves.items():
            start = prefix if anchored else ""
            yield from compress(names, map(sieve.fullmatch, [f"{start}{name}/" for name in names]))

    def verdict(self, prefix: str, name: str, is_folder: bool) -> bool | None:
        for rule in self._rules:
            path = f"{prefix}{name}/" if rule.anchored else f"{name}/"
            if (is_folder or not rule.only_folders) and _compile(rule.regex).fullmatch(path):
                return rule.ignores
        return None


_rule_file = lru_cache(256)(_RuleFile)


@lru_cache(8192)
def _compile(regex: str) -> re.Pattern[str]:
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        return re.compile(regex, re.DOTALL)


def _parse(text: str) -> Iterator[_Rule]:
    for line in text.split("\n"):
        line = _TRAILING_SPACES.sub(r"\1", line, count=1)
        glob = line.removeprefix("!").removesuffix("/")
        if line.startswith("#") or not glob.strip("/") or "//" in f"{glob}/":
            continue
        # Imported here, since it takes as long as reading thousands of files' details.
        from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern

        anchored = "/" in glob
        glob = re.sub(r"(?:^|(?<=/))\*\*\Z", "**/*", glob.removeprefix("/"))
        if re.fullmatch(r"(?:\*\*/)+\*", glob):
            glob, anchored = "*", False
        glob = re.sub(r"\[:[a-z]+:\]", lambda name: _CLASSES.get(name[0], name[0]), glob)
        try:
            # Between two slashes, a pattern's regex stops at the end of the path that it names.
            regex = GitIgnoreSpecPattern.pattern_to_regex(f"/{glob}/")[0]
            if regex:
                regex = re.sub(r"\(\?P<\w+>", "(?:", regex)
                regex = _INNER_STAR.sub(r"(?>[^/]*?\1)", regex)
                if "[" in glob:
                    _compile(regex)
                yield _Rule(regex, anchored, not line.startswith("!"), line.endswith("/"))
        except (ValueError, re.error):
            continue  # For git too, a malformed pattern matches nothing.


@dataclass
class Ignores:
    # Where the rules start afresh: each repository's top, with its own and the user's excludes
    bases: dict[str, str] = field(default_factory=dict)
    # Each folder's .gitignore
    files: dict[str, str] = field(default_factory=dict)

    def among(
        self, folder: str, names: Collection[str], is_folder: Callable[[str], bool]
    ) -> set[str]:
        """Those of a folder's names that the rules ignore."""
        chain = [(f"{folder}/"[len(base) + 1 :], rules) for base, rules in self._chain(folder)]
        ignored = set()
        for name in {name for prefix, rules in chain for name in rules.candidates(prefix, names)}:
            verdicts = (rules.verdict(prefix, name, is_folder(name)) for prefix, rules in chain)
            if next((verdict for verdict in verdicts if verdict is not None), False):
                ignored.add(name)
        return ignored

    def cover(self, path: str, is_folder: bool) -> bool:
        """Whether the path, or a folder above it, is ignored."""
        folder, _, name = path.rpartition("/")
        if self.among(folder, [name], lambda _: is_folder):
            return True
        return bool(folder) and folder not in self.bases and self.cover(folder, True)

    def _chain(self, folder: str) -> list[tuple[str, _RuleFile]]:
        """The rule files in force in a folder, strongest first, and where their paths start."""
        texts = [(folder, self.files.get(folder))]
        while folder and folder not in self.bases:
            folder = folder.rpartition("/")[0]
            texts.append((folder, self.files.get(folder)))
        texts.append((folder, self.bases.get(folder)))
        return [(base, _rule_file(text)) for base, text in texts if text]
