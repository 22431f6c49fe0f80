"""Finding games, running those that are not built in inside a worker process, and their replays."""
