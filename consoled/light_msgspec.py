"""Import this before msgspec, in a process that runs for as long as the cabinet does.

msgspec imports `typing_extensions` wherever that is installed, and `inspect` with it, but needs neither from
Python 3.11. Together they take over 2 MiB in each process.
"""

import sys

if "typing_extensions" not in sys.modules:
    sys.modules["typing_extensions"] = None  # type: ignore[assignment]
    try:
        import msgspec  # noqa: F401
    finally:
        del sys.modules["typing_extensions"]
