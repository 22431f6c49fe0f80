"""Saving a file that the user asked for."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from consoled.errors import UserError


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}. Choose another name or place.") from None
