"""Changes to the system's files: shown, or made whole and all together."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from difflib import unified_diff
from pathlib import Path

from consoled.errors import UserError
from consoled.files import sync

Edits = dict[Path, str | Path | None]  # each file's new text, a link's target, or None to remove it


def read_text(path: Path) -> str:
    """Loses no byte, so that an edit can leave the rest of the file as it was."""
    return path.read_bytes().decode(errors="surrogateescape")


def pending(edits: Edits) -> Edits:
    return {path: new for path, new in edits.items() if _content(path) != new}


def show(edits: Edits) -> None:
    for path, new in pending(edits).items():
        old = _content(path)
        if isinstance(new, str) and isinstance(old, str):
            print(f"Change {path}:")
            for line in unified_diff(old.splitlines(), new.splitlines(), n=0, lineterm=""):
                if not line.startswith(("---", "+++", "@@")):
                    print(f"  {line[0]} {line[1:].encode(errors='replace').decode()}")
        else:
            print(f"{'Remove' if new is None else 'Write'} {path}")


@contextmanager
def applied(edits: Edits) -> Iterator[None]:
    """Makes the edits in order. If one fails, or the block does, all are taken back."""
    with ExitStack() as undo:
        for path, new in pending(edits).items():
            old = _content(path)
            try:
                _put(path, new)
            except OSError as error:
                denied = isinstance(error, PermissionError)
                fix = "Use sudo." if denied else "Check that its disk is writable and has room."
                raise UserError(f"{path} cannot be written: {error.strerror}. {fix}") from None
            undo.callback(_put, path, old)
        yield
        undo.pop_all()


def apply(edits: Edits) -> None:
    with applied(edits):
        pass


def _content(path: Path) -> str | Path | None:
    return path.readlink() if path.is_symlink() else read_text(path) if path.exists() else None


def _put(path: Path, content: str | Path | None) -> None:
    """A power cut leaves the old file or the new one, never half of either."""
    if content is None:
        path.unlink()
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.draft")
    try:
        draft.unlink(missing_ok=True)
        if isinstance(content, Path):
            draft.symlink_to(content)
        else:
            draft.write_bytes(content.encode(errors="surrogateescape"))
            sync(draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    with suppress(OSError):  # it is in place by now, and an error would leave it out of the undoing
        sync(path.parent)
