"""The daemon's end of the decoder: a process for each file, as Pillow holds the GIL and keeps its memory."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

from msgspec import DecodeError, msgpack

from consoled.engine.picture import Picture
from consoled.out_of_memory import kill_first

from .limits import LONGEST_DECODE, PictureError


class Decoder:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False

    def decode(self, file: str, size: tuple[int, int]) -> Picture:
        """Waits, so it is not for the loop. Raises PictureError."""
        try:
            process = self._start(file, size)
        except OSError as error:
            raise PictureError(f"no decoder could start: {error.strerror}. Restart the console.") from None
        with process:
            try:
                reply, words = process.communicate(timeout=LONGEST_DECODE)
            except subprocess.TimeoutExpired:
                process.kill()
                raise PictureError(
                    f"it took over {LONGEST_DECODE} s to decode. Save a smaller or shorter copy."
                ) from None
        if status := process.returncode:
            how = signal.strsignal(-status) if status < 0 else words.decode(errors="replace").strip()[-200:]
            raise PictureError(f"its decoder died ({how}). Save a smaller copy.")
        try:
            result: Picture | str = msgpack.decode(reply, type=Picture | str)
        except (DecodeError, UnicodeDecodeError):  # a library has printed into it
            raise PictureError("its decoder's answer made no sense. Save it again as a PNG.") from None
        if isinstance(result, str):
            raise PictureError(result)
        return result

    def close(self) -> None:
        """From any thread."""
        self._closed = True
        if self._process:
            self._process.kill()

    def _start(self, file: str, size: tuple[int, int]) -> subprocess.Popen[bytes]:
        self._process = process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.decoder_main", file, *map(str, size)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            process_group=0,  # out of Ctrl-C's reach; in a session of its own, Linux may ignore its priority
        )
        with suppress(OSError, AttributeError):  # Windows has no such call
            os.setpriority(os.PRIO_PROCESS, process.pid, 19)
        kill_first(process.pid)
        if self._closed:
            process.kill()
        return process
