"""The interface between the loop and a piece of hardware."""

from collections.abc import Mapping, Sequence
from threading import Event
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from consoled.config.board import Board

if TYPE_CHECKING:  # the helper processes start sooner without the engine
    from pathlib import Path

    from consoled.engine import Cue, Frame, Size
    from consoled.store import Store
    from consoled.teleball.line import RadioLine

    from .controls.inputs import Inputs, Wire

POLL_AWAKE, POLL_AT_REST = 1 / 240, 0.029  # seconds; a finger's quickest tap is longer than either


class DeviceError(Exception):
    """The likely cause, and the next step."""


class HelperError(DeviceError):
    """A helper process has ended, so each retry must start Python."""


def node_fault(node: str, error: OSError) -> DeviceError:
    if isinstance(error, FileNotFoundError):
        return DeviceError(f"{node} does not exist. Run `sudo consoled boot-settings`, then reboot.")
    if isinstance(error, PermissionError):
        return DeviceError(f"there is no permission to open {node}. Run `consoled doctor` for the fix.")
    return DeviceError(f"{node} cannot be opened: {error.strerror}. Run `consoled doctor`.")


class Output:
    """All that the cabinet should show and play, as of this tick."""

    def __init__(self) -> None:
        self.frames: dict[str, Frame] = {}  # by display; a frame is replaced only when it differs
        self.lamps = 0  # how many of the three are lit
        self.music: Cue | None = None
        self.effects: list[Cue] = []  # this tick's only
        self.brightness = 100  # percent of each display's ceiling
        self.volume = 70  # percent
        self.buttons = 1  # that each player has a use for
        self.dpad = True  # directions suit the screen on top better than a stick
        self.asleep = False
        self.resting = False  # on a scene, or asleep
        self.private = False  # a service screen is up, which guests may not see
        self.typing = False  # a keyboard's letters type instead of steering
        self.trouble = ""  # for a game's author: why the game is not running


class DeviceContext(NamedTuple):
    """What a driver is given."""

    board: Board
    inputs: "Inputs"
    memory: "Store"  # no call on it waits for the disk
    wires: "Sequence[Wire]" = ()
    displays: "Mapping[str, Size]" = MappingProxyType({})  # the games' display comes first
    looks: Mapping[str, str] = MappingProxyType({})  # each fitted section's `look`
    config_path: "Path | None" = None
    virtual: bool = False


class Device:
    """One piece of hardware.

    `open`, `work` and `close` run on the device's own thread, where they may wait and may raise.
    `read`, `poll`, `poll_buttons` and `present` run on the loop, and must not wait.
    """

    answers = True  # if it can only be written to, it is "unverified" instead of "up"
    interval: float | None = None  # seconds from one `work` to the next, unless it is woken
    longest_retry = 1.0
    advice = "Check its wiring, and run `consoled doctor`."  # for an error that is not a DeviceError
    disturbs_pins = False  # starting it upsets other devices' selects
    on_spi = False  # it is closed and opened again after such a start
    farewell = 0.0  # the extra seconds that `close` may need when the daemon stops
    asleep = False  # as the cabinet is; the device is woken at each change
    resting = False  # likewise
    descriptors: Sequence[int] = ()  # that the loop waits on; replace it whole, and call `inputs.wake_loop`
    missing = ""  # a part of it that has gone while the rest works, and the next step
    offers: object = None  # what it lends the screens, which `Devices` finds by its class
    radio_line: "RadioLine | None" = None  # apart, so that only a cabinet with a link imports its class

    def __init__(self, name: str) -> None:
        self.name = name
        self.wanted = Event()
        self.fault: Exception | None = None

    def open(self) -> None:
        """Takes the hardware and sets it up. Called again after each failure."""

    def work(self) -> None:
        """Does whatever is due."""

    def close(self) -> None:
        """Leaves the hardware dark and silent if it can, and lets go. Called after a failed `open` too."""

    def read(self, descriptor: int) -> None:
        """Reads controls from one of its `descriptors`, which is ready."""

    def poll(self, now: float) -> None:
        """Reads controls, just before each update."""

    def poll_buttons(self, now: float) -> None:
        """Reads controls between two ticks, which may be a second apart, so that no tap is missed or kept waiting."""

    @property
    def poll_interval(self) -> float:
        """The most seconds that may pass with neither `poll` nor `poll_buttons`, if it has the latter."""
        return POLL_AT_REST if self.resting else POLL_AWAKE

    def present(self, output: Output) -> None:
        """Takes what it needs from this tick's output."""

    def wake(self) -> None:
        """Asks for `work` as soon as possible."""
        self.wanted.set()

    def fail(self, error: Exception) -> None:
        """Reports a fault from another thread. The device is closed, and opened again."""
        self.fault, self.descriptors = error, ()
        self.wake()


class Display(Device):
    """Keeps the newest picture for `work` to send."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.frame: Frame | None = None
        self.brightness = 100

    def present(self, output: Output) -> None:
        frame = output.frames[self.name]
        if frame is not self.frame or output.brightness != self.brightness:
            self.frame, self.brightness = frame, output.brightness
            self.on_change()

    def on_change(self) -> None:
        """Called on the loop, with a new picture or brightness."""
        self.wake()
