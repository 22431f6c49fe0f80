"""`consoled test-panel`"""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from consoled.appliance.panel_trials import PanelTrials, toml_lines
from consoled.daemon.config import load_config
from consoled.daemon.only_one import claim_hardware
from consoled.errors import UserError
from consoled.hal.device import DeviceError
from consoled.hal.displays import hub75

from .options import add_cabinet_config


def add_arguments(parser: ArgumentParser) -> None:
    add_cabinet_config(parser)


def run(options: Namespace) -> int:
    config = load_config(options.config)
    panel = config.sections.get("hub75")
    if not isinstance(panel, hub75.Settings):
        raise UserError(f"{options.config} has no [hub75] section. Add one, with the mapping that you wired.")
    if not config.board.generation:
        raise UserError("This is not a Raspberry Pi 3, 4, 5 or Zero 2. Run this on the cabinet, over SSH.")
    with claim_hardware(), TemporaryDirectory(prefix="consoled-") as folder:
        print(f'Testing the panel on the "{panel.mapping}" mapping. Watch it, and answer. Ctrl-C stops.')
        trials = PanelTrials(config, panel, Path(folder), _ask)
        try:
            trials.run()
        except DeviceError as error:
            advice = " It needs root: run `sudo consoled test-panel`." if os.geteuid() else ""
            raise UserError(f"The panel stopped: {error}{advice}") from None
        finally:
            if trials.found:
                print(f"\nPut these lines under [hub75] in {options.config}, in place of any like them:\n")
                print(toml_lines(trials.found), flush=True)
    print("Then run `sudo systemctl start consoled`.")
    return 0


def _ask(question: str, answers: tuple[str, ...]) -> str:
    while True:
        try:
            typed = input(f"{question} [{'/'.join(answers)}] ").strip().lower()
        except EOFError:
            raise UserError(
                "\nThe answers ended early. Run this in a terminal: `ssh -t` gives one."
            ) from None
        for answer in answers:
            if typed and answer.startswith(typed):
                return answer
        print(f"Type {' or '.join(answers)}; the first letter is enough.")
