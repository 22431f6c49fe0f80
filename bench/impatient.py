"""`consoled`, with a menu that goes idle after $IDLE_AFTER seconds, so that no benchmark need wait minutes."""

import os
import runpy

from consoled.engine import seconds
from consoled.shell.menu.menu import Menu
from consoled.shell.preferences import SLEEP

Menu.idle_after = seconds(float(os.environ["IDLE_AFTER"]))
SLEEP.choices["2 min"] = Menu.idle_after + seconds(1)
runpy.run_module("consoled", run_name="__main__")
