"""Most of the CPU to the first frame goes on imports, in the daemon and in the panel's helper alike."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def quick_imports() -> Iterator[None]:
    """Holds off the collector, as imports leave no garbage, and hides `typing_extensions`.

    msgspec imports that wherever it is installed, and `inspect` with it, but needs neither from Python 3.11.
    """
    if hiding := "typing_extensions" not in sys.modules:
        sys.modules["typing_extensions"] = None  # type: ignore[assignment]
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()  # or the collector would at once walk all that was imported
        gc.enable()
        if hiding:
            del sys.modules["typing_extensions"]
