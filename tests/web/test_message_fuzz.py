"""Damaged messages and requests, from a page and from a phone, to a cabinet on loopback."""

import json
import socket
from contextlib import suppress
from random import Random
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed

from consoled.web.visit import REFUSED
from tests.support.fuzzing import bitten, tries
from tests.support.waiting import wait_for
from tests.support.web_client import WebClient

ROLES = ["x", "y", "up", "down", "left", "right", "fire", "action", "pause", "reset"]
ODDITIES = ["knob", "", -1, 2, 4, "key", 1e308, float("nan"), 10**40, None, True, [], {}, "\ud800", [[[0]]]]
REQUESTS = ["ready", "cup", "no cup", "scores", "code"]
GOODBYE, TOO_LONG = 1000, 1009
UPGRADE = (
    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)


@pytest.fixture(params=["page", "phone"])
def address(request, lan):
    if request.param == "page":
        return lan.address
    invitation = lan.invitation()
    lan.play_probe()
    with WebClient(invitation) as phone:  # its ticket outlasts the code
        return f"{lan.lan_address}{wait_for(lambda: phone.state.get('ticket'))}/"


def any_message(random):
    report = [random.choice(ROLES), random.randrange(2), random.choice([0, 1, random.uniform(-1, 1)])]
    text = json.dumps(report)
    if random.random() < 0.8:
        return random.choice([text, text, text, "here"])
    if random.random() < 0.3:
        return random.choice([*REQUESTS, json.dumps({"initials": random.choice(ODDITIES)})])
    report[random.randrange(3)] = random.choice(ODDITIES)
    damaged = bitten(text.encode(), random)
    return random.choice(
        [json.dumps(report), damaged, damaged, damaged.decode(errors="replace"), "[" * 200, "x" * 300, "seen"]
    )


def assert_it_still_serves(cabinet, caplog):
    controls = cabinet.inputs.controls
    cabinet.until(lambda: "web" not in cabinet.inputs.pause_buttons)
    cabinet.until(lambda: not any(pad.x or pad.y or pad.fire.held for pad in controls.players))
    page = cabinet.client()
    wait_for(lambda: page.pictures.get(0) == cabinet.frame.pixels)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


def test_any_message_is_obeyed_or_refused(lan, address, caplog):
    random, endings = Random(7), set()
    for _ in tries(60):
        lan.play_probe()
        with WebClient(address) as client, suppress(ConnectionClosed):
            for _ in range(10):
                client.socket.send(any_message(random))
                lan.tick()
            client.socket.ping().wait(0.02)
        endings.add(client.socket.close_code)
    assert endings == {GOODBYE, REFUSED, TOO_LONG}  # an exception in the server would be 1011
    assert_it_still_serves(lan, caplog)


def test_any_request_is_answered_or_dropped(lan, address, caplog):
    random, statuses, place = Random(7), set(), urlsplit(address)
    for _ in tries(300):
        name = random.choice(["", "socket", "socket?x", "index.html?", "nothing"])
        request = (
            f"GET {place.path}{name} HTTP/1.1\r\nHost: {place.netloc}\r\nOrigin: http://{place.netloc}\r\n"
            + UPGRADE * name.startswith("socket")
        )
        with socket.create_connection((place.hostname, place.port), 10) as line, suppress(ConnectionError):
            line.sendall(bitten(request.strip().encode(), random) + b"\r\n\r\n")
            statuses.add(line.recv(12)[9:])
    assert {b"101", b"200", b"400", b"403", b"404"} <= statuses
    assert b"500" not in statuses
    assert_it_still_serves(lan, caplog)
