"""`consoled`, with a menu that goes idle after $IDLE_AFTER seconds, so that no benchmark need wait minutes."""

import os
import runpy

from consoled.daemon import wall_clock
from consoled.engine import seconds
from consoled.shell.menu.menu import Menu
from consoled.shell.preferences import SLEEP

Menu.idle_after = seconds(float(os.environ["IDLE_AFTER"]))
SLEEP.choices["2 min"] = Menu.idle_after + seconds(1)
ask_the_kernel = wall_clock._synchronised
wall_clock._synchronised = lambda: ask_the_kernel() or True  # a clock is shown, even where nothing sets one
runpy.run_module("consoled", run_name="__main__")
