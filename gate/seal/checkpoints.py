"""A checkpoint: a few lines that bind all that was sealed up to one moment."""

import base64
import json
from pathlib import Path
from typing import Annotated, Literal, Self

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from pydantic import AwareDatetime, Field, NonNegativeInt, model_validator

from gate.seal.leaves import canonical
from gate.seal.tree import joined
from outbox.config.loader import Config
from outbox.errors import ConfigError, InvalidInput
from outbox.store.sql.dialect import as_iso
from outbox.text.text_files import read_text
from outbox.text.validation import Model, validate

_LONGEST_FILE = 10_000

Hash = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]


class Checkpoint(Model):
    """It names no key, since one that it brought along would prove nothing."""

    format: Literal["gated-outbox-checkpoint/1"] = "gated-outbox-checkpoint/1"
    installation: str
    size: Annotated[NonNegativeInt, Field(lt=2**63)]
    root: Hash
    # The root's complete subtrees. They stay as the tree grows, so any later proof leads to them.
    peaks: Annotated[list[Hash], Field(max_length=63)]
    at: AwareDatetime
    complete_to: AwareDatetime | None  # Every entry from before this time is in it.
    signature: str | None = None  # Ed25519 in base64, of the other fields as canonical JSON

    @model_validator(mode="after")
    def _check_peaks(self) -> Self:
        if len(self.peaks) != self.size.bit_count() or joined(self.peaks) != self.root:
            raise ValueError("its size, root and peaks don't agree")
        return self

    def to_dict(self) -> dict[str, object]:
        closed = self.complete_to and as_iso(self.complete_to)
        return self.model_dump() | {"at": as_iso(self.at), "complete_to": closed}

    def written(self) -> str:
        return json.dumps(self.to_dict(), indent=2) + "\n"

    def signed(self, key: Ed25519PrivateKey | None) -> Self:
        if key is None:
            return self
        signature = base64.b64encode(key.sign(self._message())).decode()
        return self.model_copy(update={"signature": signature})

    def is_signed_by(self, key: Ed25519PublicKey) -> bool:
        try:
            key.verify(base64.b64decode(self.signature or "", validate=True), self._message())
        except (InvalidSignature, ValueError):
            return False
        return True

    def _message(self) -> bytes:
        return canonical({name: one for name, one in self.to_dict().items() if name != "signature"})


def read_checkpoint(path: Path) -> Checkpoint:
    try:
        return validate(Checkpoint, json.loads(read_text(path, _LONGEST_FILE)))
    except (ValueError, RecursionError, InvalidInput) as problem:
        raise InvalidInput(f"{path}: can't be read as a checkpoint: {problem}") from None


def read_public_key(path: Path) -> Ed25519PublicKey:
    try:
        text = read_text(path, _LONGEST_FILE)
    except ValueError as problem:
        raise InvalidInput(f"{path}: {problem}") from None
    try:
        key = serialization.load_der_public_key(_der(text))
    except (ValueError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PublicKey):
        raise InvalidInput(f"{path}: not an Ed25519 public key, as `openssl pkey -pubout` writes")
    return key


def signing_key(config: Config) -> Ed25519PrivateKey | None:
    """Return the configured key. No error quotes it."""
    if (text := config.seal.key_text()) is None:
        return None
    try:
        key = serialization.load_der_private_key(_der(text), password=None)
    except (ValueError, TypeError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PrivateKey):
        raise ConfigError(
            "seal.key: not an Ed25519 private key without a password; "
            "make one with `openssl genpkey -algorithm ed25519`"
        )
    return key


def _der(pem: str) -> bytes:
    """Read PEM, or only its middle line, which is easier to keep in a variable."""
    parts = pem.replace("\\n", "\n").split("-----")
    return base64.b64decode(parts[len(parts) // 2])
