"""Which differences between two versions of a snapshot would break a program.

A snapshot is taken apart into facts, such as one parameter, one choice or one default. A fact that
goes is a break, and so is a new demand on something that was there before.
"""

import json
import re

_REQUIRED = "is required"


def breaks(snapshot, before, after):
    """In words, given the lines of both versions."""
    old, new = (set(_facts(snapshot, lines)) for lines in (before, after))
    gone = {fact for fact in old - new if fact[-1] != _REQUIRED}
    demanded = {fact for fact in new - old if fact[-1] == _REQUIRED and _owner(fact, old) in old}
    return [
        *(f"gone: {' > '.join(fact)}" for fact in sorted(gone) if fact[:-1] not in gone),
        *(f"new demand: {' > '.join(fact)}" for fact in sorted(demanded)),
    ]


def _owner(demand, old):
    """The function, command or table that demands it. A new one may demand what it likes."""
    return demand[:-1] if demand[:-1] in old else demand[:-2]


def _facts(snapshot, lines):
    """Each is a path, and the start of a path is a fact too."""
    if snapshot.endswith(".json"):
        paths = _json_paths(json.loads("\n".join(lines)))
    else:
        paths = _outline_paths(lines, _READERS[snapshot])
    return (path[:end] for path in paths for end in range(len(path) + 1))


def _outline_paths(lines, read):
    above, siblings = [()], {}
    for line in lines:
        depth = (len(line) - len(line.lstrip())) // 4
        parent = above[depth]
        earlier = siblings.setdefault(parent, [])
        name, details = read(line.strip(), parent, earlier)
        earlier.append(line.strip())
        above[depth + 1 :] = [path := (*parent, *name)]
        yield path
        yield from ((*path, *detail) for detail in details)


def _python(line, parent, earlier):
    if match := re.fullmatch(r"class (\S+)\((.*)\)", line):
        return [match[1]], [[f"is a {base}"] for base in match[2].split(", ") if base]
    if match := re.fullmatch(r"(async )?([\w.]+)\((.*)\)", line):
        return [match[2]], [["async" if match[1] else "not async"], *_parameters(match[3])]
    if names := line.partition("by position: ")[2]:
        return ["by position"], [[f"{n}: {name}"] for n, name in enumerate(names.split(", "))]
    name, details = _value(line)
    return [name], details


def _parameters(text):
    # A comma inside a default is in brackets or quotes.
    parts = re.findall(r"(?:'[^']*'|\([^)]*\)|\[[^]]*]|\{[^}]*}|[^, ])+", text)
    is_positional = True
    for position, part in enumerate(one for one in parts if one != "/"):
        name, has_default, default = part.partition("=")
        if name.startswith("*"):
            is_positional = False
            yield from [[name]] if name != "*" else []
            continue
        yield [name, f"= {default}" if has_default else _REQUIRED]
        if is_positional:
            yield [name, f"at position {position}"]
        if "/" not in parts[parts.index(part) :]:
            yield [name, "by keyword"]


def _value(line):
    """`name: 'one' | 'other' = default`, of which only the name is always there."""
    line, has_default, default = line.partition(" = ")
    name, _, choices = line.partition(": ")
    details = [[choice] for choice in choices.split(" | ") if choice]
    return name, [*details, *([[f"= {default}"]] if has_default else [])]


def _key(line, parent, earlier):
    name, details = _value(line.removesuffix(" (required)"))
    return name.split("."), [*details, *([[_REQUIRED]] if line.endswith(" (required)") else [])]


def _flag(line, parent, earlier):
    if not parent:
        return [line], []
    words, *notes = re.split(r" (?=\()", line)
    name, *others = words.replace("|", " ").split()
    if name == "ARGUMENT":
        name += f" {sum(one.startswith(name) for one in earlier) + 1}"
    details = [*others, *(_REQUIRED if note == "(required)" else note for note in notes)]
    return [name], [[detail] for detail in details]


def _interface(line, parent, earlier):
    is_ordered = parent and parent[0].endswith("in order")
    return [line], [[f"at position {len(earlier)}"]] if is_ordered else []


_READERS = {
    "python.txt": _python,
    "adapters.txt": _python,
    "commands.txt": _flag,
    "configuration.txt": _key,
    "interfaces.txt": _interface,
}


def _json_paths(node, path=()):
    yield path
    if isinstance(node, dict):
        for name, value in node.items():
            if name == "required" and isinstance(value, bool):
                yield from [(*path, _REQUIRED)] if value else []
            else:
                yield from _json_paths(value, (*path, name))
    elif isinstance(node, list):  # Their order means nothing.
        for member in node:
            is_named = isinstance(member, dict) and "name" in member
            yield from _json_paths(member, (*path, member["name"]) if is_named else path)
    else:
        yield (*path, json.dumps(node))
