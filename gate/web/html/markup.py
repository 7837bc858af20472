"""Other people's text in a page: it stays text, and shows every character that it holds."""

import unicodedata

from markupsafe import Markup, escape

from outbox.text.escape import revealed, visible

_LAYOUT = "\n\t"
_MOST_BOXES = 500


def shown(value: object) -> object:
    """Reveal hidden characters in every value of a template, in case a filter is forgotten."""
    return visible(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def text(value: object) -> Markup:
    """Mark up text for reading, isolated so that right-to-left script can't reorder the page."""
    return Markup("<bdi>{}</bdi>").format(marked(str(value)))


def marked(value: str) -> Markup:
    """Escape text, with a labelled box in place of each character that draws nothing."""
    escaped = str(escape(value.replace("\r\n", "\n")))
    boxed = revealed(escaped, _LAYOUT, _box)
    # So many boxes would stall a browser. Escapes hide nothing either.
    return Markup(boxed if boxed.count("<span") <= _MOST_BOXES else visible(escaped, keep=_LAYOUT))


def exact(value: object) -> Markup:
    """Escape a form field's value without marks, since it must come back as it was."""
    return escape("" if value is None else value)


def _box(character: str) -> str:
    name = unicodedata.name(character, "control character").lower()
    return f'<span class="unseen" title="Invisible: {name}">U+{ord(character):04X}</span>'
