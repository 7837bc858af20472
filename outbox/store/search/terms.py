"""Turning text into the terms of the index, alike for what is stored and for what is sought.

A term is a short hash. So it has one size and one alphabet, no database's parser or locale has a
say in it, nothing that is typed can be an operator, and the index holds nothing readable.
"""

import re
import unicodedata
from hashlib import md5
from typing import Literal

TERM_LENGTH = 12

_ACCENTS = re.compile("[\u0300-\u036f]")
# Thai, Lao, kana and Han are written without spaces, so each of their characters is a word.
_UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]")
_THOUSANDS = re.compile(r"(?<![\d,])\d{1,3}(?:,\d{3}){1,5}(?!\d)")
_TRAILING_ZEROS = re.compile(r"(?<=\d)(?:\.0{1,4}|(\.\d{0,3}[1-9])0{1,3})(?!\d|\.\d)")
_WORD = re.compile(r"[^\W_]+")
# Each of these is a word as well as its parts: a number within a word, a sum, an address.
_WHOLES = re.compile(r"(?<!\d)\d{3,}"), re.compile(r"[$€£¥]\d+(?:\.\d+)?")
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}")


def words(text: str) -> list[str]:
    """Split text into words, without their case or accents. `$1,100.00` is `$1100` and `1100`."""
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
        text = _UNSPACED.sub(r" \g<0> ", text)
    text = _THOUSANDS.sub(lambda number: number[0].replace(",", ""), text.casefold())
    text = _TRAILING_ZEROS.sub(r"\1", text)
    patterns = (_ADDRESS, *_WHOLES, _WORD) if "@" in text else (*_WHOLES, _WORD)
    found = sorted((word.start(), word[0]) for one in patterns for word in one.finditer(text))
    return list(dict.fromkeys(word for _, word in found))


def term(word: str) -> str:
    digest = md5(word.encode(errors="replace"), usedforsecurity=False)
    return digest.hexdigest()[:TERM_LENGTH]


def facet(name: Literal["kind", "rule", "tenant", "list", "stretch"], value: object) -> str:
    """The term for an exact fact about an action. No word has a space, so none can pose as it."""
    return term(f"{name} {value}")


WAITING = facet("list", "waiting")
# So many neighbouring actions share a term, by which a search can keep to a part of history.
STRETCH = 2**14
