"""Sound cards that a test plugs in: the kernel's list of them, and `sound_card.c` behind libasound."""

import shutil
import struct
import subprocess
from array import array
from cmath import exp, tau
from pathlib import Path

RATE = 48_000
# Each id's driver and name, as the kernel lists them.
KNOWN = {
    "Headphones": "bcm2835_headpho - bcm2835 Headphones",
    "vc4hdmi0": "vc4-hdmi - vc4-hdmi-0",
    "vc4hdmi1": "vc4-hdmi - vc4-hdmi-1",
    "sndrpihifiberry": "RPi-simple - snd_rpi_hifiberry_dac",
    "Controller": "USB-Audio - DualSense Wireless Controller",
    "Webcam": "USB-Audio - C270 HD WEBCAM",
    "Speaker": "USB-Audio - USB2.0 Speaker",
}
_CONFIG = """
pcm_type.model.lib "{plugin}"
pcm.{name} {{
    @args [ CARD ]
    @args.CARD.type string
    type model
    folder {{ @func concat strings [ "{root}/" $CARD ] }}
}}
"""


def build_plugin(folder):
    source, plugin = Path(__file__).with_name("sound_card.c"), folder / "sound_card.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-DPIC", "-o", plugin, source, "-lasound"], check=True)
    return plugin


def strength(samples, hertz, rate=RATE):
    """The height of that pitch's sine wave in the samples."""
    return (
        abs(sum(one * exp(1j * tau * hertz * at / rate) for at, one in enumerate(samples))) * 2 / len(samples)
    )


class SoundCards:
    def __init__(self, root, plugin=None):
        self.root, self.config, self._plugged = root, root / "asound.conf", set()
        (root / "proc/asound").mkdir(parents=True, exist_ok=True)
        names = ("plughw", "default")
        self.config.write_text("".join(_CONFIG.format(plugin=plugin, root=root, name=name) for name in names))

    def plug(self, *cards):
        for card in cards:
            (self.root / card).mkdir()
            stream = "pcm0c" if card == "Webcam" else "pcm0p"
            (self.root / f"proc/asound/card{list(KNOWN).index(card)}/{stream}").mkdir(
                parents=True, exist_ok=True
            )
        self._plugged |= set(cards)
        self._list()

    def unplug(self, card):
        self._plugged.remove(card)
        self._list()
        shutil.rmtree(self.root / card)

    def screen(self, port, status):
        (folder := self.root / f"sys/class/drm/card1-HDMI-A-{port + 1}").mkdir(parents=True, exist_ok=True)
        (folder / "status").write_text(f"{status}\n")

    def events(self, card):
        path = self.root / f"{card}.events"
        return path.read_text().split() if path.exists() else []

    def blocks(self, card):
        """When each block began to sound, and its left channel."""
        path, at = self.root / f"{card}.played", 0
        data = path.read_bytes() if path.exists() else b""
        while at + 16 <= len(data):
            began, frames = struct.unpack_from("dd", data, at)
            start, at = at + 16, at + 16 + 4 * int(frames)
            if at <= len(data):
                yield began, array("h", data[start:at])[::2]

    def heard(self, card):
        return sum((samples for _, samples in self.blocks(card)), array("h"))

    def _list(self):
        lines = (
            f"{number:2} [{card:15}]: {name}\n{'':22}{name.partition(' - ')[2]}\n"
            for number, (card, name) in enumerate(KNOWN.items())
            if card in self._plugged
        )
        (new := self.root / "cards").write_text("".join(lines) or "--- no soundcards ---\n")
        new.replace(self.root / "proc/asound/cards")
