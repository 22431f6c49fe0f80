"""An LCD's helper. Its arguments are the module of the LCD's section, and that section as JSON."""

import signal
import sys
from contextlib import suppress
from importlib import import_module

from msgspec import json

from ...device import Device, DeviceError
from ...process.helper_main import Daemon, run_helper
from .messages import LcdFault, LcdRequest, Show
from .painter import Painter


def serve(daemon: Daemon) -> None:
    # A service's processes may all get SIGTERM at once. This one goes dark and ends when the daemon hangs up.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    painter = Painter(json.decode(sys.argv[2], type=import_module(sys.argv[1]).Settings))
    try:
        for request in filter(None, daemon.messages(LcdRequest, idle=60)):
            daemon.send(_obey(painter, request))
    finally:
        with suppress(OSError):
            painter.close()


def _obey(painter: Painter, request: LcdRequest) -> LcdFault | None:
    try:
        if isinstance(request, Show):
            painter.show(request)
        elif request == "open":
            painter.open()
        else:
            painter.close()
    except ImportError as error:
        return LcdFault(str(error), library_missing=True)
    except DeviceError as error:
        return LcdFault(str(error))
    except OSError as error:
        return LcdFault(f"a transfer failed ({error.strerror}). {Device.advice}")
    return None


if __name__ == "__main__":
    run_helper(serve)
