"""Starts the daemon as systemd would, and prints what it tells systemd. The machine goes down when it ends."""

import os
import socket
import subprocess
import sys
from threading import Thread


def relay():
    while True:
        os.write(1, line.recv(4096) + b"\n")


line = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
line.bind(os.environ["NOTIFY_SOCKET"])
Thread(target=relay, daemon=True).start()
subprocess.run([sys.executable, "-m", "consoled", "run", "--config", "/etc/console.toml"], check=True)
