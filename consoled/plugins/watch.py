"""Stops a game that does not return. A thread looks four times a second, so a tick pays for no timer."""

import faulthandler
import os
import signal
import sys
from _thread import interrupt_main
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from threading import Event, Thread, get_ident
from time import monotonic, process_time
from types import FrameType
from typing import Any, NoReturn

from .barred import CrashRecorder
from .running import GameStuck, mark_of, running

_LOOK_EVERY = 0.25
_LOOK_EVERY_ASLEEP = 0.7  # a game that hangs just after waking is still stopped within 2 s
_PATIENCE = 6  # looks: a call is stopped after 1.25 to 1.5 s
_IMPORT_GRACE = 14  # more looks, 5 s in all: a Pi that is still booting reads its card slowly
_MOST_INTERRUPTS = 6
_FROZEN_AFTER = 4.0  # seconds without a look, as when C code keeps the GIL
_COMMAND_FROZEN_AFTER = 15.0
_GAVE_UP = 70  # EX_SOFTWARE, on which systemd restarts the service
_SIGNAL = getattr(signal, "SIGUSR1", signal.SIGABRT)  # Windows has no signals for users


def allow_an_import() -> None:
    """Call this inside a call into a game, for more time than a tick gets."""
    running.looks -= _IMPORT_GRACE


@contextmanager
def watching(
    recorder: CrashRecorder | None = None, asleep: Callable[[], bool] = lambda: False
) -> Iterator[None]:
    """For the main thread. If the process dies in a game, its stack goes to `recorder`, or else to stderr."""
    watch = _Watch(recorder, asleep)
    with ExitStack() as stack:
        stack.callback(signal.signal, _SIGNAL, signal.signal(_SIGNAL, watch.interrupt) or signal.SIG_DFL)
        stack.callback(setattr, os, "_exit", os._exit)
        setattr(os, "_exit", watch.refuse_to_exit)  # noqa: B010 (it would leave no trace of whose doing it was)
        if recorder or not faulthandler.is_enabled():
            faulthandler.enable(watch.stacks)
            stack.callback(faulthandler.disable)
        stack.callback(faulthandler.cancel_dump_traceback_later)
        watch.start()
        stack.callback(watch.stop)
        yield


class _Watch(Thread):
    def __init__(self, recorder: CrashRecorder | None, asleep: Callable[[], bool]) -> None:
        super().__init__(name="watch", daemon=True)
        self.stacks = recorder.descriptor if recorder else 2
        self._recorder, self._asleep = recorder, asleep
        self._watched, self._process, self._exit = get_ident(), os.getpid(), os._exit
        self._ending = Event()
        self._armed = monotonic()
        self._arm()

    def run(self) -> None:
        interrupts, worked, looked = 0, process_time(), monotonic()
        while not self._ending.wait(self._time_to_next_look()):
            # A game can keep this thread waiting. Time in which the process was suspended is not the game's.
            missed = min(process_time() - worked, monotonic() - looked) / _LOOK_EVERY
            worked, looked = process_time(), monotonic()
            if looked - self._armed >= 1:
                self._arm()
            if running.game:
                running.looks += max(1, int(missed))
            interrupts = interrupts + 1 if running.game and running.looks >= _PATIENCE else 0
            if interrupts > _MOST_INTERRUPTS:
                self._give_up()
            elif interrupts and hasattr(signal, "pthread_kill"):
                signal.pthread_kill(self._watched, _SIGNAL)  # this also ends a sleep or a read
            elif interrupts:
                interrupt_main(_SIGNAL)

    def stop(self) -> None:
        self._ending.set()
        self.join()

    def interrupt(self, number: int, frame: FrameType | None) -> None:
        if not running.game or running.looks < _PATIENCE:
            return
        if running.stuck:
            # It caught the last one. This raises another on the `except` line itself, outside that `try`.
            while frame and frame.f_code.co_filename != mark_of(running.game):
                frame.f_trace, frame = _raise_on_next_line, frame.f_back
            sys.settrace(lambda *_: None)
            raise GameStuck
        running.stuck = GameStuck(
            "it ran on without returning, and was stopped. Look for an endless loop or a wait."
        )
        raise running.stuck

    def refuse_to_exit(self, status: int) -> NoReturn:
        if os.getpid() != self._process:
            self._exit(status)
        raise SystemExit(status)

    def _time_to_next_look(self) -> float:
        return _LOOK_EVERY_ASLEEP if self._asleep() and not running.game else _LOOK_EVERY

    def _arm(self) -> None:
        """faulthandler's timer needs no GIL."""
        if self._recorder:
            # It also fires after Ctrl-Z and `fg`, so it only writes the stacks. systemd's watchdog ends the daemon.
            faulthandler.dump_traceback_later(_FROZEN_AFTER, file=self.stacks)
            if monotonic() - self._armed > _FROZEN_AFTER - 1:
                self._recorder.note_recovery()
        else:
            faulthandler.dump_traceback_later(_COMMAND_FROZEN_AFTER, file=self.stacks, exit=True)
        self._armed = monotonic()

    def _give_up(self) -> NoReturn:
        try:
            faulthandler.dump_traceback(self.stacks)
            os.write(2, f"The game {running.game} cannot be stopped, so consoled ends here.\n".encode())
        finally:
            self._exit(_GAVE_UP)


def _raise_on_next_line(frame: FrameType, event: str, argument: object) -> Any:
    if event == "line":
        raise GameStuck
    return _raise_on_next_line
