"""The header's pins, as the kernel's GPIO character device (version 2) presents them."""

import errno
import select
import struct
import time
from collections import defaultdict
from contextlib import suppress

CHIP_INFO, LINE_INFO, GET_LINE, SET_CONFIG, GET_VALUES, SET_VALUES = 0x01, 0x05, 0x07, 0x0D, 0x0E, 0x0F
USED, OUTPUT, RISING, FALLING, PULL_UP = 1, 8, 16, 32, 256
OUTPUT_VALUES = 2


class Header:
    def __init__(self):
        self.grounded = set()
        self.outputs = {}  # the level that the Pi last drove on each pin
        self.watchers = defaultdict(list)  # for each pin, functions to call with each level driven on it
        self.busy = set()  # pins that something else holds
        self.broken = set()  # pins that cannot be read
        self.rise_time = 0.0  # for a pull-up to charge what is on its pin
        self.charged_at = {}
        self._owners = {}

    def press(self, pin):
        self.set_switch(pin, True)

    def release(self, pin):
        self.set_switch(pin, False)

    def set_switch(self, pin, closed, bounces=0):
        """Its bounces arrive together, so that a busy machine cannot part them into presses."""
        before = self.level(pin)
        (self.grounded.add if closed else self.grounded.discard)(pin)
        if (owner := self.owner(pin)) and self.level(pin) != before:
            owner.report_edges(pin, [self.level(pin)] + [before, self.level(pin)] * bounces)

    def level(self, pin):
        flags = owner.flags if (owner := self.owner(pin)) else 0
        charged = time.monotonic() >= self.charged_at.get(pin, 0)
        return (
            self.outputs.get(pin, 0)
            if flags & OUTPUT
            else int(pin not in self.grounded and bool(flags & PULL_UP) and charged)
        )

    def drive(self, pin, level):
        self.outputs[pin] = level
        for watcher in self.watchers[pin]:
            watcher(level)

    def owner(self, pin):
        owner = self._owners.get(pin)
        return owner if owner and owner.is_open() else None

    def watches_edges(self, pin):
        return bool((owner := self.owner(pin)) and owner.flags & FALLING)

    def new_lines(self, events):
        return Lines(self, events)

    def call(self, request, extra, data, nodes):
        if request & 0xFF == CHIP_INFO:
            return 0, struct.pack("32s32sI", b"gpiochip0", b"pinctrl-bcm2711", 58)
        if request & 0xFF == LINE_INFO:
            (pin,) = struct.unpack_from("I", data, 64)
            flags = owner.flags | USED if (owner := self.owner(pin)) else 0
            return 0, struct.pack("32s32sIIQ", b"GPIO%d" % pin, b"", pin, 0, flags)
        assert request & 0xFF == GET_LINE, f"the model lacks call {request:#x}"
        lines = nodes[extra]
        pins = struct.unpack_from(f"{struct.unpack_from('I', data, 560)[0]}I", data)
        if any(self.owner(pin) or pin in self.busy for pin in pins):
            raise OSError(errno.EBUSY, "the line is taken")
        lines.pins = pins
        self._owners.update(dict.fromkeys(pins, lines))
        lines.configure(data[288:560])
        return 0, b""


class Lines:
    def __init__(self, header, events):
        self.header, self.events = header, events
        self.pins, self.flags = (), 0

    def is_open(self):
        # Nothing but the hang-up ever arrives here, and asking directly leaves no race with its thread.
        try:
            return not select.select([self.events], [], [], 0)[0]
        except (OSError, ValueError):
            return False

    def configure(self, config):
        self.flags, attributes = struct.unpack_from("QI", config)
        for pin in self.pins if self.flags & PULL_UP else ():
            self.header.charged_at.setdefault(pin, time.monotonic() + self.header.rise_time)
        values = 0
        for number in range(attributes):
            kind, _, value, _ = struct.unpack_from("IIQQ", config, 32 + 24 * number)
            values = value if kind == OUTPUT_VALUES else values
        if self.flags & OUTPUT:
            self._set(values, -1)

    def report_edges(self, pin, levels):
        edges = [
            struct.pack("QIIII24x", time.monotonic_ns(), 1 if level else 2, pin, 0, 0)
            for level in levels
            if self.flags & (RISING if level else FALLING)
        ]
        if edges:
            with suppress(OSError):
                self.events.send(b"".join(edges))

    def call(self, request, extra, data, nodes):
        if request & 0xFF == SET_CONFIG:
            self.configure(data)
        elif request & 0xFF == GET_VALUES:
            if self.header.broken.intersection(self.pins):
                raise OSError(errno.EIO, "the line cannot be read")
            return 0, struct.pack(
                "Q", sum(self.header.level(pin) << bit for bit, pin in enumerate(self.pins))
            )
        elif self.flags & OUTPUT:
            assert request & 0xFF == SET_VALUES, f"the model lacks call {request:#x}"
            self._set(*struct.unpack("QQ", data))
        else:
            raise OSError(errno.EPERM, "the line is an input")
        return 0, b""

    def _set(self, bits, mask):
        for bit, pin in enumerate(self.pins):
            if mask >> bit & 1:
                self.header.drive(pin, bits >> bit & 1)
