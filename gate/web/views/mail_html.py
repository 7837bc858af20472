"""An agent's HTML mail, rebuilt so that it can only be looked at.

A sandbox stops scripts and downloads, but not a click on a link or a hint to connect early. So the
preview is written afresh from tags and attributes that name no address. The reading is our own, in
one pass, because `html.parser` takes minutes over a few pages of unclosed tags.
"""

import base64
import html
import re
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import unquote

from gate.web.html.markup import marked
from outbox.payloads.email import Attachment

# Each part also ends where the text does, so none is ever read twice.
_PART = re.compile(
    r"""<!--(?:-?>|.*?(?:--!?>|\Z))
      | <style\b[^>]*+>?(?P<css>.*?)(?:</style[^>]*+>?|\Z)
      | <(?P<end>/?)(?P<tag>[a-z][^\s/>]*+)
         (?P<attributes>(?:=\s*+"[^"]*+"?|=\s*+'[^']*+'?|[^>])*+)>?
      | <[!?/][^>]*+>?
      | (?P<text>.[^<]*+)""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE | re.ASCII,
)
_ATTRIBUTE = re.compile(r"""([^\s/=]++)(?:\s*+=\s*+(?:"([^"]*+)"?|'([^']*+)'?|(\S*+)))?""")
_ADDRESS = re.compile(r"""(?:https?:|(?<=["'=(]))//[^\s"'<>)]++""", re.IGNORECASE)
_PICTURE = re.compile(r"data:image/(?:png|jpeg|gif|webp);base64,[A-Za-z0-9+/=\s]*")
_LONG_NUMBER = re.compile(r"&#0*+(\d{0,8})\d*")  # Python refuses to read thousands of digits.
_MOST_IMAGE_BYTES = 32_000_000  # in one preview, since a mail can name one image very many times

_INLINE = "a abbr b big code del em font i ins mark s small span strike strong sub sup tt u"
_BLOCKS = (
    "address article aside blockquote body br caption center col colgroup dd div dl dt figcaption "
    "figure footer h1 h2 h3 h4 h5 h6 header hr img li main nav ol p pre section table tbody td "
    "tfoot th thead tr ul"
)
_LOOKS = (
    "align alt bgcolor border cellpadding cellspacing class color colspan dir face height id "
    "rowspan size start style valign width"
)
_INLINE_TAGS, _BLOCK_TAGS, _ATTRIBUTES = (
    set(names.split()) for names in (_INLINE, _BLOCKS, _LOOKS)
)

_START = """<!doctype html><html lang="und"><meta charset="utf-8"><title>Email preview</title>
<style>
body { margin: 16px; font: 15px/1.5 system-ui, sans-serif; color: #111; background: #fff }
a { color: #0b57d0; text-decoration: underline }
.unseen { font: 11px monospace !important; color: #000 !important; background: #fde68a !important }
</style>"""


@dataclass(slots=True)
class Link:
    target: str
    words: list[str]


@dataclass(frozen=True, slots=True)
class Mail:
    preview: str
    words: str  # those that its styles hide, too
    links: list[Link]
    other_addresses: list[str]  # pictures, fonts, and whatever is in its comments


def read_mail(source: str, images: Iterable[Attachment] = ()) -> Mail:
    pictures = {file.filename: _as_address(file) for file in images}
    room = _MOST_IMAGE_BYTES
    preview, words = [_START], []
    links: list[Link] = []
    open_link = None
    for part in _PART.finditer(source):
        if part["css"]:
            preview += "<style>", part["css"].replace("<", r"\3c "), "</style>"
        elif part["text"]:
            text = _unescaped(part["text"])
            # Mail is laid out with no-break spaces, and a box for each would bury it.
            preview.append("\xa0".join(map(marked, text.split("\xa0"))))
            words.append(text.replace("\xa0", " "))
            if open_link:
                open_link.words.append(words[-1])
        elif tag := (part["tag"] or "").lower():
            attributes = {} if part["end"] else _attributes(part["attributes"])
            scheme, _, name = attributes.get("src", "").strip().partition(":")
            picture = pictures.get(unquote(name)) if scheme.lower() == "cid" else None
            if picture and (room := room - len(picture)) >= 0:
                attributes["src"] = picture
            if tag == "a":
                open_link = Link(attributes["href"], []) if "href" in attributes else None
                links += [open_link] if open_link else []
            elif target := attributes.get("action") or (tag == "area" and attributes.get("href")):
                links.append(Link(target, []))
            if tag not in _INLINE_TAGS:
                words.append("\n")
            if tag in _INLINE_TAGS or tag in _BLOCK_TAGS:
                preview.append(f"<{part['end']}{tag}{_written(attributes)}>")
    lines = (line.strip(" \t\r") for line in "".join(words).split("\n"))
    targets = {link.target for link in links}
    others = [address for address in _ADDRESS.findall(_unescaped(source)) if address not in targets]
    return Mail(
        "".join(preview), "\n".join(filter(None, lines)), links, list(dict.fromkeys(others))
    )


def _as_address(image: Attachment) -> str:
    return f"data:{image.media_type};base64,{base64.b64encode(image.content).decode()}"


def _attributes(source: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for name, *values in _ATTRIBUTE.findall(source):
        found.setdefault(name.lower(), _unescaped("".join(values)))  # As in a browser, the first.
    return found


def _written(attributes: dict[str, str]) -> str:
    return "".join(
        f' {name}="{html.escape(value)}"'
        for name, value in attributes.items()
        if name in _ATTRIBUTES or (name == "src" and _PICTURE.fullmatch(value))
    )


def _unescaped(text: str) -> str:
    return html.unescape(_LONG_NUMBER.sub(_shortened, text))


def _shortened(number: re.Match[str]) -> str:
    return number[0] if len(number[0]) < 12 else f"&#{number[1] or 0}"
