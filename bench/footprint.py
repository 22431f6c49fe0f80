"""The CPU and memory of a running daemon, all its processes counted."""

import time
from pathlib import Path


def family(process):
    children = (path.read_text().split() for path in Path(f"/proc/{process}/task").glob("*/children"))
    return [process, *(member for group in children for child in group for member in family(int(child)))]


def threads(daemon):
    """For each process and thread: its seconds of CPU so far, and how often it has been run."""
    found = {}
    for process in family(daemon):
        for path in Path(f"/proc/{process}/task").glob("*/schedstat"):
            nanoseconds, _, wakes = map(int, path.read_text().split())
            found[process, int(path.parent.name)] = nanoseconds / 1e9, wakes
    return found


def cpu_seconds(pi):
    return sum(spent for spent, _ in threads(pi.daemon.process.pid).values())


def mebibytes(pi):
    rollups = (Path(f"/proc/{one}/smaps_rollup").read_text() for one in family(pi.daemon.process.pid))
    return sum(int(rollup.split("Pss:")[1].split()[0]) for rollup in rollups) / 1024


def share_of_a_core(pi, period):
    before = cpu_seconds(pi)
    time.sleep(period)
    return f"{(cpu_seconds(pi) - before) / period:.2%} of a core"
