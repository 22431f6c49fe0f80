from collections import deque

from .spi import SpiChip


class Mcp3008(SpiChip):
    """`levels` start as wiring A at rest: two centred sticks, two pulled-up buttons, two grounded spares."""

    fastest = 1_350_000

    def __init__(self):
        self.levels = [512, 512, 512, 512, 1023, 1023, 0, 0]
        self.queued = [deque() for _ in self.levels]  # readings that come first, one to a conversion
        self.conversions = 0

    def transfer(self, data):
        assert len(data) == 3 and data[0] == 1 and data[1] & 0x80, "not one single-ended conversion"
        self.conversions += 1
        channel = data[1] >> 4 & 7
        level = queued.popleft() if (queued := self.queued[channel]) else self.levels[channel]
        return bytes([0xFF, 0xF8 | level >> 8, level & 0xFF])  # MISO floats until the null bit
