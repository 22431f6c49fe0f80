"""The owner's page, played by plain websocket clients."""

import socket
from contextlib import ExitStack, suppress
from http.client import HTTPConnection

import pytest
from websockets.exceptions import InvalidStatus

from consoled.engine import MATRIX, ROUND
from consoled.web import server
from consoled.web.limits import MOST_CONNECTIONS
from consoled.web.visit import FULL
from tests.support.waiting import wait_for
from tests.support.web_cabinet import WebCabinet
from tests.support.web_client import WebClient


def get(cabinet, path="/", **headers):
    connection = HTTPConnection("127.0.0.1", cabinet.web.server.port, timeout=15)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.read().decode()


def at_rest(cabinet):
    controls = cabinet.inputs.controls
    pushed = [value for pad in cabinet.pads for value in (pad.x, pad.y, pad.fire.held)]
    return not any([*pushed, controls.pause.held, controls.reset.held])


def test_a_page_gets_the_picture_and_works_both_players(cabinet):
    cabinet.play_probe()
    page = cabinet.client()
    page.set("left")
    page.set("y", 0.5, player=1)
    cabinet.until(lambda: (cabinet.pads[0].x, cabinet.pads[1].y) == (-1, 0.5))
    cabinet.until(lambda: page.pictures.get(0) == cabinet.frame.pixels)


def test_taps_quicker_than_a_tick_all_count_and_are_heard(cabinet):
    cabinet.play_probe()
    page = cabinet.client()
    page.tap("fire")
    page.tap("fire")
    page.tap("fire", player=1)
    cabinet.until(lambda: page.state["lamps"] == 2 and len(page.effects) == 2 and page.state["music"])
    assert cabinet.game.scores == [2, 1]
    assert page.effects[0] == {"key": "probe/beep", "wave": "square", "notes": [[440, 200]], "backing": []}
    assert (page.state["music"]["key"], page.state["volume"], page.state["lamps"]) == ("probe/tune", 70, 2)


def test_pictures_are_not_held_back_to_fill_a_packet(cabinet):
    cabinet.client()
    (listener,) = cabinet.web.server._listeners
    (connection,) = listener.connections
    assert connection.transport.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.mark.parametrize(("title", "dpad"), [("Stackfall", True), ("Wallbreaker", False)])
def test_a_page_is_told_whether_a_dpad_suits_the_game(cabinet, title, dpad):
    cabinet.open(title)
    cabinet.wait_for("Play")
    assert cabinet.client().state["dpad"] is dpad


def test_a_mono_display_is_sent_as_it_would_light():
    with WebCabinet(MATRIX) as cabinet:
        cabinet.press("fire")
        page = cabinet.client()
        wait_for(lambda: page.image().tobytes() == cabinet.frame.image().convert("RGB").tobytes())
        assert page.state["fittings"]["displays"][0]["look"] == "mono-leds"


def test_the_cabinet_has_a_pause_button_while_any_page_is_open(cabinet):
    first, second = cabinet.client(), cabinet.client()
    first.close()
    second.tap("fire")
    cabinet.until(lambda: cabinet.pads[0].fire.held)
    assert "web" in cabinet.inputs.pause_buttons
    second.close()
    wait_for(lambda: "web" not in cabinet.inputs.pause_buttons)


@pytest.mark.parametrize("origin", ["http://other.example", "null", "http://127.0.0.1:1", "http://127.0.0.1"])
def test_another_sites_page_is_refused(cabinet, origin):
    with pytest.raises(InvalidStatus, match="403"):
        WebClient(cabinet.address, origin=origin)
    assert cabinet.client(origin=cabinet.address.rstrip("/")).state


@pytest.mark.parametrize(
    "host", ["other.example", "localhost.other.example:80", "localhost:1@other.example", ""]
)
def test_another_name_for_this_address_is_refused(cabinet, host):
    assert get(cabinet, Host=host)[0] == 403
    assert get(cabinet, "/socket", Host=host, Origin=f"http://{host}")[0] == 403
    assert get(cabinet, Host="LocalHost:9000")[0] == 200  # as through an SSH tunnel


@pytest.mark.parametrize("path", ["/../door.py", "/%2e%2e/door.py", "//main.js", "/page/"])
def test_only_the_pages_files_are_served(cabinet, path):
    assert get(cabinet, path)[0] == 404


def test_a_closed_tab_leaves_nothing_held(cabinet):
    cabinet.play_probe()
    page = cabinet.client()
    page.set("fire")
    page.set("x", 1, player=1)
    cabinet.until(lambda: cabinet.pads[0].fire.held and cabinet.pads[1].x)
    page.socket.socket.shutdown(socket.SHUT_RDWR)
    cabinet.until(lambda: at_rest(cabinet))


def test_a_frozen_tab_lets_go_and_falls_behind_no_further_while_another_plays_on(cabinet):
    cabinet.open("Soccer Pong")
    frozen, lively = cabinet.client(), cabinet.client()
    lively.set("up")
    cabinet.until(lambda: cabinet.pads[0].y)
    frozen.set("x", 1)
    frozen.alive, before = False, frozen.picture_count
    cabinet.until(lambda: cabinet.pads[0].x)
    cabinet.until(lambda: not cabinet.pads[0].x)
    assert cabinet.pads[0].y == -1
    assert frozen.picture_count <= before + 5 < lively.picture_count

    frozen.socket.send("seen")
    wait_for(lambda: frozen.pictures[0] == cabinet.frame.pixels)


def test_a_client_that_asks_for_pictures_and_never_reads_them_stalls_nothing():
    with WebCabinet(ROUND) as cabinet, ExitStack() as stack:
        cabinet.open("BreakIn")
        line = stack.enter_context(socket.create_connection(("127.0.0.1", cabinet.web.server.port)))
        line.sendall(
            b"GET /socket HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
        )
        page = cabinet.client()
        for _ in range(50):  # 11 MB, more than the kernel will hold for it
            line.sendall(b"\x81\x84\0\0\0\0seen")
            shown = page.picture_count
            cabinet.until(lambda shown=shown: page.picture_count > shown)
        assert cabinet.supervisor.state == "up"


def test_one_page_too_many_is_told_so(cabinet):
    for _ in range(server.MOST_PAGES):
        cabinet.client()
    assert cabinet.client().refusal() == (FULL, "8 pages are open already. Close one of them.")


def test_silent_pages_give_way_to_a_new_one(cabinet, monkeypatch):
    monkeypatch.setattr(server, "LOST_AFTER", 0.5)
    lively, *silent = (cabinet.client() for _ in range(server.MOST_PAGES))
    for page in silent:
        page.alive = False
    cabinet.until(lambda: cabinet.client().state)
    wait_for(lambda: sum(bool(page.socket.close_code) for page in silent) == 1)
    assert not lively.socket.close_code


def test_silent_connections_are_limited_and_leave_open_pages_alone(cabinet):
    page = cabinet.client()
    with ExitStack() as stack:
        for _ in range(MOST_CONNECTIONS):
            last = stack.enter_context(socket.create_connection(("127.0.0.1", cabinet.web.server.port), 4))
        with suppress(ConnectionResetError):
            assert last.recv(1) == b""
        page.set("fire")
        cabinet.until(lambda: cabinet.pads[0].fire.held)


def test_a_taken_port_says_what_to_do_and_is_used_once_it_is_free(capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        cabinet = WebCabinet(port=port)
        assert f"port {port} is taken" in cabinet.supervisor.cause
        assert "--port N" in cabinet.supervisor.cause
    with cabinet:
        cabinet.supervisor.step()
        assert capsys.readouterr().out == f"Play at http://127.0.0.1:{port}/\n"


def test_without_a_port_given_a_second_cabinet_takes_another(cabinet, monkeypatch):
    monkeypatch.setattr(server, "USUAL_PORT", cabinet.web.server.port)
    with WebCabinet(port=None) as second:
        assert second.address != cabinet.address
        assert get(second)[0] == 200
