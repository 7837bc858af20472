"""Where the commands write an export, a receipt or a checkpoint."""

import io
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from outbox.errors import OutboxError


@contextmanager
def standard_output() -> Iterator[TextIO]:
    """Open standard output in UTF-8, with the line ends as written on every platform."""
    file = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8", newline="")
    try:
        with _reported("standard output"):
            yield file
            file.flush()
    finally:
        file.detach()


@contextmanager
def whole_file(path: Path) -> Iterator[TextIO]:
    """Open a private file that appears only once whole, since half would pass for the record."""
    with _reported(str(path)):
        if path.exists() and not path.is_file():  # a pipe or a device
            with path.open("w", encoding="utf-8", newline="") as file:
                yield file
            return
        target = path.resolve()
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".outbox-audit-") as folder:
            draft = Path(folder, target.name)
            draft.touch(0o600)
            with draft.open("w", encoding="utf-8", newline="") as file:
                yield file
            draft.replace(target)


def has_content(path: Path) -> bool:
    with _reported(str(path)):
        return path.is_file() and path.stat().st_size > 0


@contextmanager
def _reported(place: str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise  # The reader has seen enough, and click leaves quietly.
    except OSError as error:
        raise OutboxError(f"{place}: {error.strerror}") from None
