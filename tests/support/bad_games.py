"""The kinds of wrong that a game can do."""

from tests.support.desk import UPDATE_LINE

TOP = "import threading; KEPT = []"
SWALLOWS = "while True:\n    try:\n        while True: pass\n    except BaseException:\n        pass"
LINE = f"line {UPDATE_LINE}"
WRONGS = {  # what a game does, and what the log then has
    "raises": ("1 / 0", f"mine.py, {LINE}: ZeroDivisionError"),
    "exits": ("os._exit(0)", "mine.py: a game must not exit"),
    "spins": ("while True: pass", f"mine.py, {LINE}: it ran on without returning"),
    "catches all": (SWALLOWS, "mine.py, line 10: it ran on without returning"),
    "sleeps": ("time.sleep(100)", f"mine.py, {LINE}: it ran on without returning"),
    "keeps the GIL": ("sum(range(10**13))", f'mine.py", {LINE} in update'),
    "segfaults": ("ctypes.string_at(0)", f'mine.py", {LINE} in update'),
    "stops itself": ("os.kill(os.getpid(), 19)", "mine.py: its process died"),
    "leaks memory": ("KEPT.append(bytearray(2**24))", f"mine.py, {LINE}: MemoryError"),
    "leaks small things": ("while True: KEPT.append(bytes(999))", f"mine.py, {LINE}: MemoryError"),
    "leaks files": ("KEPT.extend(open(__file__) for _ in range(9))", f"mine.py, {LINE}: OSError: [Errno 24]"),
    "floods": ("print('spam\\n' * 5000)", f"mine.py, {LINE}: it printed over"),
    "leaves a thread": (
        "self.tick or threading.Thread(target=lambda: time.sleep(100)).start()",
        f"mine.py, {LINE}: it left a thread running",
    ),
}
