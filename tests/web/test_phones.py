"""Phones, as plain websocket clients on loopback."""

import json
import socket
import threading
from contextlib import suppress
from itertools import product
from math import hypot
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from consoled.engine import HALF_PANEL, MATRIX, NOKIA, PANEL, ROUND, SMALL_PANEL, WIDE_PANEL, Cartridge
from consoled.hal.controls.inputs import Control
from consoled.hal.controls.wiring import Wire
from consoled.shell.menu import phones
from consoled.web import compression, visit
from consoled.web import lan as network
from consoled.web.guests import CODE_SHOWN, MOST_TICKETS, ROOM_KEPT, TICKET_LASTS, TOKEN_LASTS, Guests
from consoled.web.pace import PLAYER, WATCHER, Pace
from consoled.web.visit import FULL, REFUSED
from tests.support.pi import BUTTONS, PANEL_AND_STICKS
from tests.support.quartet import Quartet
from tests.support.site.probe import Probe
from tests.support.waiting import wait_for
from tests.support.web_cabinet import WebCabinet, scan
from tests.support.web_client import WebClient, address_of


def assert_shut_out(address):
    with pytest.raises(InvalidStatus, match="403"):
        WebClient(address)
    with pytest.raises(HTTPError) as refusal:
        build_opener(ProxyHandler({})).open(address)
    with refusal.value as response:
        assert "scan its code" in response.read().decode()


def way_back(lan, phone):
    return f"{lan.lan_address}{phone.state['ticket']}/"


def sleep(lan, phone):
    guests = lan.web.phones.guests
    phone.close()
    wait_for(lambda: lan.web.phones.guests < guests)


@pytest.fixture
def said(monkeypatch):
    """The headlines that the screen has drawn."""
    titles, draw = [], phones.draw_message
    monkeypatch.setattr(
        phones, "draw_message", lambda area, title, *rest: (titles.append(title), draw(area, title, *rest))
    )
    return titles


def test_without_the_setting_there_is_only_loopback(cabinet):
    assert cabinet.cabinet.phones is None
    assert not cabinet.web.server.lan_port


@pytest.mark.parametrize("size", [PANEL, SMALL_PANEL, HALF_PANEL, WIDE_PANEL, NOKIA, ROUND], ids=str)
def test_the_longest_address_can_be_read_from_each_display(size):
    with WebCabinet(size, lan=True) as lan:
        lan.web.phones.renew_code("192.168.100.200", 65535)  # only drawn
        lan.open("Phones")
        image = lan.frame.image().convert("L")
        assert len(lan.web.phones.join_code()) == 25
        for x, y in product(range(size.width), range(size.height)) if size.round else ():
            if hypot(x - 119.5, y - 119.5) > 120:
                image.putpixel((x, y), 0)
        assert scan(image).startswith("HTTP://192.168.100.200:65535/")


def test_a_display_too_small_for_the_code_says_so(said):
    with WebCabinet(MATRIX, lan=True) as lan:
        lan.open("Phones")
        lan.until(lambda: said)
        assert said == ["Sorry"]


def test_the_code_waits_for_a_network(lan, said):
    lan.web.phones.renew_code(None, 0)
    lan.open("Phones")
    lan.wait(1.5)
    assert set(said) == {"No network"}
    assert lan.invitation()


def test_the_lan_address_is_a_real_interfaces(tmp_path, monkeypatch):
    for name, state in {"br0": "up", "eth0": "down", "lo": "unknown", "wlan0": "up"}.items():
        (tmp_path / name / ("device" if name in ("eth0", "wlan0") else "")).mkdir(parents=True)
        (tmp_path / name / "operstate").write_text(f"{state}\n")
    assert network.live_interfaces(tmp_path) == ["wlan0", "br0", "lo"]
    assert "127.0.0.1" in network._addresses()
    monkeypatch.setattr(network, "_addresses", lambda: ["127.0.0.1", "169.254.3.4", "192.168.1.20"])
    assert network.lan_address() == "192.168.1.20"
    monkeypatch.setattr(network, "_addresses", lambda: ["127.0.0.1"])
    assert network.lan_address() is None


def test_a_missing_wrong_or_expired_token_is_refused(lan):
    invitation = lan.invitation()
    assert_shut_out(lan.lan_address)
    assert_shut_out(lan.lan_address + "/")
    assert_shut_out(invitation[:-2] + "9/")
    lan.now += CODE_SHOWN
    lan.until(lambda: lan.invitation() != invitation)
    assert lan.phone(invitation).view["player"] == 0  # scanned just before it changed
    lan.now += TOKEN_LASTS - CODE_SHOWN
    assert_shut_out(invitation)


def test_a_code_that_has_expired_is_never_shown():
    now = [0]
    guests = Guests(lambda: now[0], lambda: None, ())
    guests.renew_code("127.0.0.1", 1)
    assert guests.join_code()
    now[0] = TOKEN_LASTS
    assert not guests.join_code()
    assert guests.code_wanted


def test_a_token_does_not_let_another_site_in(lan):
    with pytest.raises(InvalidStatus, match="403"):
        WebClient(lan.invitation(), origin="http://other.example")


def test_sixteen_get_in_and_the_next_once_there_is_room(lan):
    invitation = lan.invitation()
    guests = [lan.phone(invitation) for _ in range(16)]
    assert [phone.view["player"] for phone in guests[:4]] == [0, 1, 2, 3]
    assert [phone.view["place"] for phone in guests[4:]] == list(range(1, 13))
    late = lan.client(invitation)
    assert late.refusal() == (
        FULL,
        "16 phones are here already. Keep this page open: it joins when one leaves.",
    )
    assert not late.pictures

    lan.now += TOKEN_LASTS - 1
    sleep(lan, guests[-1])
    assert lan.client(way_back(lan, late)).refusal()[0] == FULL  # a blink loses nobody their room
    lan.now += ROOM_KEPT
    assert lan.phone(way_back(lan, late)).view["place"] == 12


def test_tickets_are_limited_and_never_taken_from_a_phone_that_is_here():
    guests = Guests(lambda: 0, lambda: None, ())
    tickets = []
    for _ in range(3 * MOST_TICKETS):
        tickets.append(guests.ticket_for())
        guests.admit(tickets[-1])
    known = [ticket for ticket in tickets if guests.knows(ticket.key)]
    assert (len(known), known[:16]) == (MOST_TICKETS, tickets[:16])


def test_a_phone_works_only_its_own_player_and_a_watcher_none(lan):
    invitation = lan.invitation()
    _, second, _, _, watcher = (lan.phone(invitation) for _ in range(5))
    lan.start(Cartridge("quartet", Quartet))
    for role in ("fire", "left", "pause", "reset"):
        watcher.set(role)
    watcher.socket.send('{"initials": "w"}')
    second.set("action", player=3)
    lan.until(lambda: watcher.view["initials"] and lan.pads[1].action)
    assert [bool(pad.fire or pad.action or pad.x) for pad in lan.pads] == [False, True, False, False]
    assert lan.screen == "PartyPlay"
    lan.until(lambda: watcher.pictures[0] == lan.frame.pixels)
    second.tap("pause")
    lan.until(lambda: lan.screen == "PartyPause")


def test_a_phone_takes_the_seat_that_has_no_stick():
    with WebCabinet(lan=True, wires=[Wire("gpio12", Control("fire", 0))]) as lan:
        assert lan.phone(lan.invitation()).view["player"] == 1


def test_a_phone_that_sleeps_lets_go_pauses_the_match_and_gets_its_seat_back(lan):
    invitation = lan.invitation()
    _, second = lan.phone(invitation), lan.phone(invitation)
    lan.start(Cartridge("probe", Probe))
    second.set("x", 1)
    lan.until(lambda: lan.pads[1].x)
    sleep(lan, second)
    lan.until(lambda: lan.screen == "PhoneLost" and not lan.pads[1].x)
    lan.now += TOKEN_LASTS
    again = lan.phone(way_back(lan, second))
    lan.until(lambda: lan.screen == "PartyPlay")
    assert again.view["player"] == 1
    sleep(lan, again)
    lan.now += TICKET_LASTS
    assert_shut_out(way_back(lan, second))


def test_a_phone_that_falls_silent_pauses_the_match_though_it_was_not_touched(lan, monkeypatch):
    assert visit.LOST_AFTER < 3
    monkeypatch.setattr(visit, "LOST_AFTER", 1)
    phone = lan.phone(lan.invitation())
    lan.start(Cartridge("probe", Probe))
    phone.alive = False
    wait_for(lambda: not lan.web.phones.guests)
    lan.wait_for("PhoneLost", longest=0.1)


def test_a_phone_that_comes_back_before_it_was_missed_replaces_itself(lan):
    invitation = lan.invitation()
    stale = lan.phone(invitation)
    fresh = lan.phone(invitation, query=f"?{stale.state['ticket']}")
    assert stale.refusal() == (REFUSED, "This phone now plays from another tab.")
    lan.wait(1)
    assert (fresh.view["player"], lan.web.phones.guests) == (0, 1)


def test_a_guest_who_leaves_gives_up_the_seat_and_the_ticket(lan):
    invitation = lan.invitation()
    first, *_, fifth = (lan.phone(invitation) for _ in range(5))
    first.socket.send("leave")
    assert "You have left" in first.refusal()[1]
    lan.until(lambda: fifth.view["status"] == "called")
    fifth.socket.send("ready")
    lan.until(lambda: fifth.view["player"] == 0)
    assert_shut_out(way_back(lan, first))


@pytest.mark.parametrize(("typed", "kept"), [("zoë", "ZOE"), ("<b>'1\n", "B1"), ("x" * 200, "XXX")])
def test_initials_keep_to_the_panels_letters(lan, typed, kept):
    phone = lan.phone(lan.invitation())
    phone.socket.send(json.dumps({"initials": typed}))
    assert lan.until(lambda: phone.view["initials"]) == kept


def test_a_picture_is_packed_once_for_all(lan):
    invitation = lan.invitation()
    guests = [lan.phone(invitation) for _ in range(6)]
    wait_for(lambda: all(phone.pictures.get(0) == lan.frame.pixels for phone in guests))
    packed = compression.deflated.cache_info().misses
    lan.shell.show_alarm("Hello", "to all")
    lan.tick()
    wait_for(lambda: all(phone.pictures[0] == lan.frame.pixels for phone in guests))
    assert compression.deflated.cache_info().misses == packed + 1


@pytest.mark.parametrize("size", [300, 1700, 4000, 50_000])
def test_sixteen_phones_pictures_fit_in_eight_megabits_whatever_their_size(size):
    def pictures_in_a_minute(allowance):
        pace, now, count = Pace(), 0, 0
        while now < 60:
            now, count = now + pace.rest(now, size, allowance) + 0.001, count + 1
        return count

    played, watched = pictures_in_a_minute(PLAYER), pictures_in_a_minute(WATCHER)
    assert (4 * played + 12 * watched) * size * 8 / 60 < 6.5e6
    assert size > 1700 or played >= 59 * 60


def test_phones_can_neither_open_nor_see_nor_work_the_settings(lan):
    pictures = []
    phone = lan.phone(lan.invitation(), on_picture=lambda _, pixels: pictures.append(pixels))
    lan.press("fire", "right")
    phone.tap("fire")
    lan.until(lambda: lan.screen == "Notice")
    lan.wait_for("Menu")

    lan.hands.switch(Control("fire"), True)
    lan.until(lambda: phone.state["private"])
    lan.hands.release()
    owner, secrets = lan.client(), set()
    phone.set("down")
    phone.tap("pause")
    phone.socket.send('{"initials": "a"}')
    lan.until(lambda: phone.view["initials"])
    lan.tick(5)
    assert (lan.shell.top.title, lan.shell.top.place) == ("Settings", 0)
    for _ in range(3):
        lan.press("down")
        lan.until(lambda: owner.pictures.get(0) == lan.frame.pixels)
        secrets.add(lan.frame.pixels)

    lan.shell.home()
    lan.tick()
    wait_for(lambda: phone.pictures[0] == lan.frame.pixels)
    assert not secrets & set(pictures)


def test_an_authors_error_is_not_shown_to_phones(lan):
    phone, owner = lan.client(lan.invitation()), lan.client()
    lan.output.trouble, lan.output.lamps = "/home/ada/snake.py, line 3", 3
    lan.web.present(lan.output)
    wait_for(lambda: phone.state["lamps"] == owner.state["lamps"] == 3)
    assert (phone.state["trouble"], owner.state["trouble"]) == ("", lan.output.trouble)


@pytest.mark.parametrize("compression", [None, "deflate"])
def test_an_oversized_message_is_refused(lan, compression):
    phone = lan.client(lan.invitation(), compression=compression)
    with suppress(ConnectionClosed):
        phone.socket.send("x" * 100_000)
    code, reason = phone.refusal()
    assert code == 1009
    assert "256 bytes" in reason


@pytest.mark.parametrize("kind", ["presses", "pings"])
def test_a_flood_is_cut_off_while_the_other_phone_plays_on(lan, kind):
    invitation = lan.invitation()
    rude, polite = lan.phone(invitation), lan.phone(invitation)
    lan.start(Cartridge("probe", Probe))
    press = b'["left",0,1]'
    frame = {"presses": bytes([0x81, 0x80 + len(press), 0, 0, 0, 0]) + press, "pings": b"\x89\x80\0\0\0\0"}[
        kind
    ]

    def flood():
        with suppress(OSError):
            rude.socket.socket.sendall(frame * 20_000)

    rude.alive = False
    flooder = threading.Thread(target=flood)
    flooder.start()
    polite.tap("fire")
    lan.until(lambda: lan.game.scores[1] == 1 and rude.socket.close_code and not lan.pads[0].x)
    flooder.join()
    assert kind == "pings" or "over 500 messages in a second" in rude.refusal()[1]
    assert not polite.socket.close_code


def test_a_taken_lan_port_names_its_own_key():
    with socket.create_server(("127.0.0.1", 0)) as other:
        cabinet = WebCabinet(lan=True, lan_port=other.getsockname()[1])
        assert "[web] lan_port" in cabinet.supervisor.cause


def test_a_phone_joins_a_real_cabinet_by_the_code_on_its_panel(pi):
    pi.start(
        PANEL_AND_STICKS + BUTTONS + '[web]\nport = 0\nlan = true\nlan_port = 0\nlan_address = "127.0.0.1"'
    )
    with WebClient(address_of(pi.daemon)) as mirror:
        for role in ("reset", "left", "left", "fire"):  # past the splash, and round the back of the menu
            mirror.set(role)
            pi.set_adc(7, 0)  # lets a few ticks pass
            mirror.set(role, 0)
            pi.set_adc(7, 0)
        with WebClient(pi.wait_for(lambda: scan(pi.panel.image()))) as phone:
            pi.daemon.wait_for_line("A phone at 127.0.0.1 has joined")
            pi.wait_for(lambda: phone.view.get("player") == 2)
            pi.wait_for(lambda: phone.image().tobytes() == pi.panel.image().convert("RGB").tobytes())
