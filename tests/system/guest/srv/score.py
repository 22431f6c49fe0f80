"""Saves scores through the real store until the power goes, and names each confirmed one on a serial line."""

import time
from pathlib import Path

from consoled.store import Store

store = Store(Path("/var/lib/consoled"))
with open("/dev/ttyS2", "w") as line:
    for value in range(100_000):
        score = store.add_score("witness", "", value, "CUT")
        while not store.settled:
            time.sleep(0.001)
        if store.saving:
            print(score.id, file=line, flush=True)
