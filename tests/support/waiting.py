"""Waiting, in real time, for another thread, process or machine."""

import time


def wait_for(condition, timeout=20, every=0.002, context=str):
    """Returns the condition's first true value. `context()` is what to show if there is none.

    The time allowed is generous, as nothing that waits here is a speed test.
    """
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited in vain\n{context()}"
        time.sleep(every)
    return result
