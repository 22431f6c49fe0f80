"""Gamepads, encoders and keyboards as Linux reports them, and the input devices that are none of those."""

from .input import BLUETOOTH, InputChip

X, Y, Z, RX, RY, RZ, HAT_X, HAT_Y = 0, 1, 2, 3, 4, 5, 16, 17
SOUTH, EAST, NORTH, WEST, SELECT, START = 304, 305, 307, 308, 314, 315
ESCAPE, W, ENTER, A, S, D, F, SPACE, UP, LEFT, RIGHT, DOWN = 1, 17, 28, 30, 31, 32, 33, 57, 103, 105, 106, 108
E, SLASH = 18, 53
HATS = dict.fromkeys((HAT_X, HAT_Y), (-1, 1, 0))
NAMED_BUTTONS = (SOUTH, EAST, NORTH, WEST, 310, 311, SELECT, START, 316, 317, 318)


def xbox_pad():
    sticks = dict.fromkeys((X, Y, RX, RY), (-32768, 32767, 0))
    triggers = dict.fromkeys((Z, RZ), (0, 255, 0))
    return InputChip("Microsoft X-Box 360 pad", 0x045E, 0x028E, NAMED_BUTTONS, sticks | triggers | HATS)


def bluetooth_pad(address):
    sticks = dict.fromkeys((X, Y, RX, RY), (0, 255, 128))
    return InputChip("Wireless Controller", 0x054C, 0x09CC, NAMED_BUTTONS, sticks | HATS, BLUETOOTH, address)


def cheap_pad():
    """Its axes rest at 127, but read 0 until its first report."""
    return InputChip("USB Gamepad ", 0x0079, 0x0011, range(288, 298), dict.fromkeys((X, Y), (0, 255, 0)))


def encoder():
    """Every one has the same serial number."""
    axes = dict.fromkeys((X, Y, Z), (0, 255, 127)) | HATS
    return InputChip("Generic USB Joystick", 0x0079, 0x0006, range(288, 300), axes, serial="1.0")


def counted_pad(buttons, axes=(X, Y, Z, RZ), vendor=0x0F0D):
    """One that the kernel has no driver for: its buttons count up from SOUTH, whatever they are."""
    sticks = dict.fromkeys(axes, (0, 255, 128))
    return InputChip("Wired Controller", vendor, 0x00C1, range(SOUTH, SOUTH + buttons), sticks | HATS)


def wii_remote():
    """The arrows; plus and minus; 1 and 2; A, B and Home."""
    keys = (UP, DOWN, LEFT, RIGHT, 407, 412, 257, 258, SOUTH, EAST, 316)
    return InputChip("Nintendo Wii Remote", 0x057E, 0x0306, keys, {}, BLUETOOTH, "aa:09")


def xin_mo():
    buttons = (*range(288, 304), *range(704, 718))
    return InputChip("Xin-Mo Dual Arcade", 0x16C0, 0x05E1, buttons, dict.fromkeys((X, Y, Z, RX), (-1, 1, 0)))


def half_a_xin_mo():
    """With the kernel's multi-input quirk, there are two of these on one socket."""
    return InputChip("Xin-Mo Dual Arcade", 0x16C0, 0x05E1, range(288, 303), dict.fromkeys((X, Y), (-1, 1, 0)))


def keyboard(vendor=0x046D):
    return InputChip("USB Keyboard", vendor, 0xC31C, range(1, 128))


def bystanders():
    motion = dict.fromkeys((X, Y, Z, RX, RY, RZ), (-32768, 32768, 0))
    return [
        InputChip("vc4-hdmi-0", 0, 0, (ENTER, UP, DOWN, LEFT, RIGHT, *range(2, 12), 352, 512)),
        InputChip("pwr_button", 1, 1, (116,)),
        InputChip("USB Mouse", 0x046D, 0xC077, (272, 273, 274)),
        InputChip("Wireless Controller Motion Sensors", 0x054C, 0x09CC, (), motion, BLUETOOTH),
        InputChip("Wireless Controller Touchpad", 0x054C, 0x09CC, (272, 325, 330, 333), motion, BLUETOOTH),
    ]
