"""The panel's helper as systemd runs it. It first notes its OE pin, which the unit drives high when it ends."""

from consoled.hal import hub75
from consoled.hal.helper_main import Daemon, run_helper


def note_pin(panel: hub75.Settings) -> None:
    with open("enable-pin", "w") as file:
        file.write(str(panel.enable_pin))


def note_pin_and_serve(daemon: Daemon) -> None:
    from consoled.hal.hub75.__main__ import serve  # here, a failed import reaches the daemon's log

    serve(daemon, before_start=note_pin)


if __name__ == "__main__":
    run_helper(note_pin_and_serve)
