"""The accelerometers that can sense tilt: how each is found, started and read."""

from typing import NamedTuple

Write = tuple[int, int]  # a register and its value


class Accelerometer(NamedTuple):
    title: str
    addresses: tuple[int, ...]
    identity_register: int
    identities: tuple[int, ...]  # its own, and those of the clones that are sold under its name
    reset: Write
    set_up: tuple[Write, ...]
    start: Write  # a dip in the supply undoes it
    first_reading: int
    layout: str  # of x, y and z, for `struct`
    counts_per_g: float


ACCELEROMETERS = {
    "mpu6050": Accelerometer(
        title="MPU-6050",
        addresses=(0x68, 0x69),
        identity_register=0x75,
        identities=(0x68, 0x70, 0x71, 0x72, 0x73, 0x98),
        reset=(0x6B, 0x80),
        set_up=((0x1C, 0x00), (0x1A, 0x03)),  # 2 g; a 44 Hz filter
        start=(0x6B, 0x01),
        first_reading=0x3B,
        layout=">hhh",
        counts_per_g=16384,
    ),
    "lsm6ds3": Accelerometer(
        title="LSM6DS3",
        addresses=(0x6A, 0x6B),
        identity_register=0x0F,
        identities=(0x69, 0x6A, 0x6C),
        reset=(0x12, 0x01),
        set_up=((0x12, 0x44),),  # both bytes from one sample; the address steps by itself
        start=(0x10, 0x40),  # 104 Hz, 2 g
        first_reading=0x28,
        layout="<hhh",
        counts_per_g=1000 / 0.061,
    ),
}
