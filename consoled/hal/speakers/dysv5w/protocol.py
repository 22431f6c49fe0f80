"""The module's frames: AA, command, length, data, checksum."""

BAUD = 9600
BOOT_TIME = 1.5
GAP = 0.11  # from one frame's start to the next: 100 ms of quiet, and the longest frame's own time
REPLY_TIME = 0.3
LOUDEST = 30
STATE, TRACK_COUNT = 0x01, 0x0C  # queries; nothing else is answered
STOPPED = 0
_REPLY_LENGTHS = {STATE: 1, TRACK_COUNT: 2}
_SD_CARD = 1


def frame(command: int, *data: int) -> bytes:
    body = bytes((0xAA, command, len(data), *data))
    return body + bytes((sum(body) & 0xFF,))


STOP = frame(0x04)
REPEAT, ONCE = frame(0x18, 1), frame(0x18, 2)


def play(track: int) -> bytes:
    return frame(0x07, *track.to_bytes(2))


def interlude(track: int) -> bytes:
    return frame(0x16, _SD_CARD, *track.to_bytes(2))


def volume(percent: int) -> bytes:
    return frame(0x13, round(percent * LOUDEST / 100))


def find_reply(received: bytes, query: int) -> int | None:
    """The number in the first whole, sound reply to `query`. The module also sends stray bytes."""
    length = _REPLY_LENGTHS[query]
    for start in range(len(received) - length - 3):
        data = received[start + 3 : start + 3 + length]
        if received.startswith(frame(query, *data), start):
            return int.from_bytes(data)
    return None
