"""`consoled`, which looks for sound cards in the chip models' folder."""

import os
import runpy
from pathlib import Path

from consoled.hal.speakers.audio import cards

cards.ROOT = Path(os.environ["CHIPS"])
runpy.run_module("consoled", run_name="__main__")
