"""One phone's Wi-Fi: a relay on loopback that can go dead without closing anything."""

import socket
from contextlib import suppress
from threading import Thread
from urllib.parse import urlsplit


class WiFi:
    def __init__(self, address):
        self.up = True
        self._port = urlsplit(address).port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = [self._listener]
        self.address = address.replace(f":{self._port}/", f":{self._listener.getsockname()[1]}/")
        Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for one in self._sockets:
            with one, suppress(OSError):
                one.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _ = self._listener.accept()
                cabinet = socket.create_connection(("127.0.0.1", self._port))
                self._sockets += [phone, cabinet]
                for ends in ((phone, cabinet), (cabinet, phone)):
                    Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.up:
                    sink.sendall(data)
            if self.up:
                sink.shutdown(socket.SHUT_WR)
