"""The sizes above which Slack refuses a message's blocks."""

from collections.abc import Iterator, Mapping, Sequence

LONGEST_HEADER = 150
# Slack publishes no total. It answers `msg_blocks_too_long` from about here.
_MOST_TEXT = 13_200
_LONGEST_ID = 255
# By the type of a block or element: the most characters or members in each of its fields.
_LIMITS = {
    "header": {"text": LONGEST_HEADER},
    "section": {"text": 3000, "fields": 10},
    "context": {"elements": 10},
    "actions": {"elements": 25},
    "button": {"text": 75, "value": 2000, "url": 3000},
    "input": {"label": 2000, "hint": 2000},
    "image": {"image_url": 3000, "alt_text": 2000, "title": 2000},
    "markdown": {"text": 12_000},
    "plain_text": {"text": 3000},
    "mrkdwn": {"text": 3000},
}
_LONGEST_FIELD = 2000


def excess(blocks: Sequence[Mapping[str, object]]) -> str | None:
    """Name the first limit that the blocks exceed."""
    total = 0
    for place, part in _parts(list(blocks), "blocks"):
        limits = {"block_id": _LONGEST_ID, "action_id": _LONGEST_ID}
        limits |= _LIMITS.get(str(part.get("type")), {})
        if place.rpartition("[")[0].endswith(".fields"):
            limits["text"] = _LONGEST_FIELD
        for name, most in limits.items():
            value = part.get(name)
            value = value.get("text") if isinstance(value, dict) else value
            if isinstance(value, str | list) and len(value) > most:
                unit = "characters" if isinstance(value, str) else "items"
                return f"{place}.{name}: Slack takes at most {most:,} {unit}, not {len(value):,}"
        total += len(text) if isinstance(text := part.get("text"), str) else 0
    if total > _MOST_TEXT:
        return f"blocks: Slack takes at most {_MOST_TEXT:,} characters in all, not {total:,}"
    return None


def _parts(value: object, place: str) -> Iterator[tuple[str, Mapping[str, object]]]:
    if isinstance(value, dict):
        yield place, value
        for name, member in value.items():
            yield from _parts(member, f"{place}.{name[:80]}")
    elif isinstance(value, list):
        for position, member in enumerate(value):
            yield from _parts(member, f"{place}[{position}]")
