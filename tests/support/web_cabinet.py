"""An `Arcade` with a real web device on loopback. The game moves only while a test waits on it."""

from contextlib import ExitStack

import zxingcpp
from PIL import Image

from consoled.config.board import Board
from consoled.engine import PANEL, Cartridge
from consoled.hal.device import DeviceContext
from consoled.web import Settings

from .arcade import Arcade
from .site.probe import Probe
from .waiting import wait_for
from .web_client import WebClient


def scan(image):
    """What a real decoder reads in a picture, or None."""
    zoom = max(1, 256 // image.height)
    seen = image.convert("L").resize((image.width * zoom, image.height * zoom), Image.Resampling.NEAREST)
    code = zxingcpp.read_barcode(seen)
    return code and code.text


class WebCabinet(Arcade):
    def __init__(self, size=PANEL, lan=False, wires=(), **settings):
        settings = Settings(**{"port": 0, "lan": lan, "lan_port": 0, "lan_address": "127.0.0.1"} | settings)

        def make(inputs, store):
            return settings.device("web", DeviceContext(Board(), inputs, store, wires, {"main": size}))

        super().__init__(size=size, devices=[make])
        self.supervisor = self.cabinet.supervisors["web"]
        self.web = self.supervisor.device
        self._clients = ExitStack()
        self.supervisor.step()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.web.close()
        self._clients.close()

    @property
    def address(self):
        return f"http://127.0.0.1:{self.web.server.port}/"

    @property
    def lan_address(self):
        return f"http://127.0.0.1:{self.web.server.lan_port}/"

    @property
    def pads(self):
        return self.inputs.controls.players

    def client(self, address=None, **options):
        client = self._clients.enter_context(WebClient(address or self.address, **options))
        self.until(lambda: client.state or client.socket.close_code)
        return client

    def phone(self, address, **options):
        """A client that the party has taken in."""
        phone = self.client(address, **options)
        self.until(lambda: phone.view)
        return phone

    def until(self, condition, timeout=20):
        def look_or_tick():
            if not (result := condition()):
                self.supervisor.step()
                self.tick()
            return result

        return wait_for(look_or_tick, timeout, 0.001, lambda: f"on {self.screen}")

    def play_probe(self):
        self.shell.play(Cartridge("probe", Probe))
        self.tick()

    def start(self, cartridge):
        """A match for the phones that are seated."""
        self.shell.play(cartridge, [0])
        self.wait_for("PartyPlay")
        self.wait(0.2)

    def invitation(self):
        """The address in the QR code on the panel."""
        if self.screen != "JoinCode":
            self.shell.home()
            self.open("Phones")
        return self.until(lambda: scan(self.frame.image()))
