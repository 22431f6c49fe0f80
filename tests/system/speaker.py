"""qemu's USB sound card, which plays into a file."""

from array import array
from collections import Counter
from itertools import pairwise

RATE = 48000
RECORDINGS = ("first", "second")  # one for each time that the card is plugged in
_HEADER = 44


def speaker_options(folder):
    options = ["-device", "qemu-xhci"]
    for name in RECORDINGS:
        options += ["-audiodev", f"wav,id={name},path={folder / name}.wav,out.frequency={RATE}"]
    return options


def waves_heard(folder, name, hertz):
    """How many whole waves of this pitch the card has played. An emulator leaves gaps, so they are counted singly."""
    data = (folder / f"{name}.wav").read_bytes()[_HEADER:]
    left = array("h", data[: len(data) // 4 * 4])[::2]
    rises = [place for place, (one, following) in enumerate(pairwise(left)) if one < 100 <= following]
    lengths = Counter(end - start for start, end in pairwise(rises))
    return sum(count for length, count in lengths.items() if abs(length - RATE / hertz) < 1)
