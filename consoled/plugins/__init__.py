"""Finding games, running those that are not built in inside a worker process, and their replays."""

from consoled import light_msgspec  # noqa: F401 (the worker starts here)
