"""Saving a file that the user asked for."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from consoled.errors import UserError
from consoled.files import replacing


@contextmanager
def writing(path: Path) -> Iterator[Path]:
    """Yields the file to write, which becomes `path` once it is whole."""
    try:
        with replacing(path) as draft:
            yield draft
    except OSError as error:
        raise cannot_write(path, error) from None


def cannot_write(path: Path, error: OSError) -> UserError:
    return UserError(f"Cannot write {path}: {error.strerror}. Choose another name or place.")
