"""SPI LCDs, whose D/C and reset wires are on the header."""

import struct
import time
from array import array
from random import Random

from PIL import Image, ImageChops

from .spi import SpiChip


class Lcd(SpiChip):
    def __init__(self, header, dc, reset=None):
        self._header, self._dc, self._reset = header, dc, reset
        self.pixel_bytes = self.transfers = self.bytes = self.resets = self.no_ops = 0
        if reset is not None:
            header.watchers[reset].append(self._reset_line)
        self.brown_out()

    def _reset_line(self, level):
        if self.plugged and not level:
            self.resets += 1
            self.reset()

    def transfer(self, data):
        assert self._header.owner(self._dc), "D/C floats"
        assert self._reset is None or self._header.level(self._reset), "it is held in reset"
        self.transfers += 1
        self.bytes += len(data)
        if self._header.level(self._dc):
            self.data(data)
        else:
            self.no_ops += data.count(0)
            for command in data:
                self.command(command)


class Pcd8544(Lcd):
    fastest = 4_000_000

    def brown_out(self):
        """It then makes nothing of any byte until it has had a reset pulse."""
        self.reset()
        self.sane = False

    def reset(self):
        self.ram = bytearray(Random(self.resets).randbytes(504))
        self.sane, self.powered, self.extended = True, False, False
        self.mode = self.contrast = self.bias = self.column = self.band = 0

    def command(self, byte):
        if not self.sane or byte == 0:
            return
        if byte & 0xF8 == 0x20:
            assert not byte & 2, "the model lacks vertical addressing"
            self.powered, self.extended = not byte & 4, bool(byte & 1)
        elif self.extended and byte & 0x80:
            self.contrast = byte & 0x7F
        elif self.extended:
            assert byte & 0xF8 == 0x10 or byte & 0xFC == 0x04, f"{byte:#x} is no extended command"
            self.bias = byte & 7 if byte & 0x10 else self.bias
        elif byte & 0x80:
            self.column = byte & 0x7F
            assert self.column < 84, "no such column"
        elif byte & 0x40:
            self.band = byte & 0x3F
            assert self.band < 6, "no such band"
        else:
            assert byte & 0xFA == 0x08, f"{byte:#x} is no basic command"
            self.mode = byte

    def data(self, data):
        self.pixel_bytes += len(data)
        for byte in data if self.sane else ():
            address = self.band * 84 + self.column
            self.ram[address] = byte
            self.band, self.column = divmod((address + 1) % 504, 84)

    @property
    def on(self):
        return bool(self.plugged and self.sane and self.powered and self.mode == 0x0C and self.contrast)

    def image(self):
        image = Image.new("1", (84, 48))
        if self.on and self.bias:
            ram = bytes(self.ram)
            image.putdata([255 * (ram[y // 8 * 84 + x] >> y % 8 & 1) for y in range(48) for x in range(84)])
        return image


class St7789(Lcd):
    """Its glass needs inversion, is upright with rows and columns exchanged, and starts at line `offset`."""

    fastest = 62_500_000
    RESET, WAKE, INVERT, OFF, ON = b"\x01\x11\x21\x28\x29"
    COLUMNS, ROWS, WRITE, ORDER, FORMAT = b"\x2a\x2b\x2c\x36\x3a"
    ARGUMENTS = {  # noqa: RUF012
        0: 0, RESET: 0, WAKE: 0, INVERT: 0, OFF: 0, ON: 0, COLUMNS: 4, ROWS: 4, WRITE: 0, ORDER: 1, FORMAT: 1,
        0xB2: 5, 0xB7: 1, 0xBB: 1, 0xC0: 1, 0xC2: 1, 0xC3: 1, 0xC4: 1, 0xC6: 1, 0xD0: 2, 0xE0: 14, 0xE1: 14,
    }  # fmt: skip
    offset = 40

    def brown_out(self):
        self.ram = bytearray(Random(2).randbytes(320 * 240 * 2))
        self.reset()
        self._reset_at = 0.0

    def reset(self):
        self.awake = self.inverted = self.showing = False
        self.scroll = 0  # it stands for all that a stray command can set, and only a reset undoes
        self.registers = {self.ORDER: b"\0", self.FORMAT: b"\6", self.COLUMNS: bytes(4), self.ROWS: bytes(4)}
        self._command, self._wanted, self._place = None, 0, 0
        self._reset_at, self._woken_at = time.monotonic(), 0.0

    def command(self, byte):
        now = time.monotonic()
        assert byte in self.ARGUMENTS, f"the model lacks command {byte:#x}"
        assert byte == 0 or not self._wanted, f"{self._command:#x} was cut short"
        assert byte == 0 or now - max(self._reset_at, self._woken_at) >= 0.005, "a command came too soon"
        self._command, self._wanted, self._place = byte, self.ARGUMENTS[byte], 0
        if byte == self.RESET:
            self.reset()
        if byte == self.WAKE:
            assert now - self._reset_at >= 0.12, "woken too soon after a reset"
            self.awake, self._woken_at = True, now
        self.inverted |= byte == self.INVERT
        self.showing = byte == self.ON or (self.showing and byte != self.OFF)

    def data(self, data):
        if self._command == self.WRITE:
            self.pixel_bytes += len(data)
            if self.registers[self.ORDER] == b"\x70" and self.registers[self.FORMAT][0] & 7 == 5:
                self._write(data)
        elif self._command is not None:
            assert len(data) == self._wanted, f"{self._command:#x} takes {self._wanted} bytes"
            self.registers[self._command], self._wanted = data, 0

    def _write(self, data):
        left, right, top, bottom = struct.unpack(
            ">4H", self.registers[self.COLUMNS] + self.registers[self.ROWS]
        )
        assert left <= right < 320 and top <= bottom < 240, "the window is outside its memory"
        line = 2 * (right - left + 1)
        assert self._place + len(data) <= line * (bottom - top + 1), "more pixels than the window holds"
        while data:
            row, along = divmod(self._place, line)
            part, data = data[: line - along], data[line - along :]
            start = 2 * ((top + row) * 320 + left) + along
            self.ram[start : start + len(part)] = part
            self._place += len(part)

    @property
    def on(self):
        return self.plugged and self.awake and self.showing

    def image(self):
        if not self.on:
            return Image.new("RGB", (240, 240))
        words = array("H", bytes(self.ram))
        words.byteswap()
        memory = Image.frombytes("RGB", (320, 240), words.tobytes(), "raw", "BGR;16")
        image = ImageChops.offset(memory, self.scroll, 0).crop((self.offset, 0, self.offset + 240, 240))
        return image if self.inverted else ImageChops.invert(image)
