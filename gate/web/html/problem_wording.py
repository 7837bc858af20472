"""What is wrong with a form, in the words of its labels and not those of a validator."""

import re

from gate.web.html.wording import place

# The path of a field, at the start of one of the problems that `explain` joins.
_PATH = re.compile(r"(?:^|(?<=; ))(?:payload(?:: |\.))?([a-z_][\w.\[\]@-]*): ")
_TYPES = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "decimal": "a number",
    "boolean": "yes or no",
    "list": "a list",
    "datetime": "a date and a time",
}
_PLAINER = [
    (r"field required|\w+ should have at least 1 (item|character)\b[^;]*", "can't be empty"),
    (r"\w+ should have at least (\d+) (items|characters)[^;]*", r"needs at least \1 \2"),
    (r"\w+ should have at most (\d+) (items?|characters?)[^;]*", r"can have at most \1 \2"),
    (r"string should match pattern '.*?'(?=; |$)", "isn't written as this field needs"),
    (r"extra inputs are not permitted", "isn't a field that this action can have"),
    *((rf"input should be a valid {name}\b[^;]*", f"must be {_TYPES[name]}") for name in _TYPES),
    (r"input should be greater than or equal to", "must be at least"),
    (r"input should be less than or equal to", "must be at most"),
    (r"input should be a valid (\w+)[^;]*", r"must be a valid \1"),
    (r"(input|string|value) should", "must"),
    (r"assertion failed, ", ""),
]


def problem(words: str) -> str:
    for pattern, plain in _PLAINER:
        words = re.sub(rf"(?:^|(?<=: ))(?:{pattern})", plain, words)
    words = _PATH.sub(lambda path: "" if path[1] == "payload" else f"{place(path[1])}: ", words)
    return words.replace("`text`, `html` or both", "a text, HTML or both")
