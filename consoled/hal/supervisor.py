"""Opening, failing, logging and retrying, for every device."""

import logging
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread
from time import monotonic
from typing import Literal

from .device import Device, DeviceError, HelperError

State = Literal["starting", "up", "unverified", "down"]
_FIRST_RETRY, _LONGEST_HELPER_RETRY = 0.05, 8.0
_STEADY = 10.0  # seconds of work that show a device to be sound
_FLAPPING = 25  # losses without such a spell, after which a return no longer earns a quick retry


class Supervisor:
    def __init__(self, device: Device, on_open: Callable[[Device], None] = lambda device: None) -> None:
        self.device = device
        self.tried = Event()  # set once the first attempt has ended, either way
        self._state: State = "starting"
        self._cause = ""
        self._on_open = on_open
        self._log = logging.LoggerAdapter(logging.getLogger(__name__), {"device": device.name})
        self._open = self._reopen = False
        self._retry = _FIRST_RETRY
        self._found_at, self._losses = 0.0, 0
        self._stopping = Event()
        self._thread = Thread(target=self._run, name=device.name, daemon=True)

    @property
    def state(self) -> State:
        return "down" if self.device.missing else self._state

    @property
    def cause(self) -> str:
        return self._cause or self.device.missing

    @property
    def started(self) -> bool:
        return self._thread.ident is not None

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self.device.wake()

    def join(self, timeout: float) -> None:
        if self._thread.is_alive():
            self._thread.join(timeout)

    def set_up_again(self) -> None:
        self._reopen = self._open
        self.device.wake()

    def step(self) -> float | None:
        """One turn. Returns how long to wait before the next, or None to wait until woken."""
        device = self.device
        try:
            if self._reopen:
                self._close()
            if opening := not self._open:
                self._open, device.fault = True, None
                device.open()
            if device.fault:
                raise device.fault
            device.work()
        except Exception as error:
            self._lost(error)
            self._close()
            longest = _LONGEST_HELPER_RETRY if isinstance(error, HelperError) else device.longest_retry
            wait = min(self._retry, longest)
            self._retry = wait * 2
            return wait
        if opening:
            self._found()
        return device.interval

    def _run(self) -> None:
        while not self._stopping.is_set():
            wait = self.step()
            self.tried.set()
            if self._state == "down":
                self._stopping.wait(wait)
            else:
                self.device.wanted.wait(wait)
                self.device.wanted.clear()
        self._close()

    def _close(self) -> None:
        if self._open:
            self._open = self._reopen = False
            with suppress(Exception):  # what has just failed often cannot be closed either
                self.device.close()

    def _found(self) -> None:
        was_down = self._state == "down"
        self._state, self._cause = "up" if self.device.answers else "unverified", ""
        self._found_at = monotonic()
        if was_down:
            self._log.info("%s is back (%s)", self.device.name, self._state)
        self._on_open(self.device)

    def _lost(self, error: Exception) -> None:
        name, was_down = self.device.name, self._state == "down"
        self._state, self._cause = "down", _explain(error, self.device)
        if was_down:
            return
        self._log.error("%s is down: %s", name, self._cause)
        self._losses = 1 if monotonic() - self._found_at >= _STEADY else self._losses + 1
        if self._losses <= _FLAPPING:
            self._retry = _FIRST_RETRY
        if self._losses == _FLAPPING:
            self._log.warning("%s keeps coming and going. Look for a loose wire or a weak supply.", name)


def _explain(error: Exception, device: Device) -> str:
    if isinstance(error, DeviceError):
        return str(error)
    if isinstance(error, ImportError):
        return f"its library is missing ({error}). Run `sudo scripts/install`, or install the pi extra."
    return f"{type(error).__name__}: {error}. {device.advice}"
