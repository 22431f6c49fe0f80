"""The UDP carrier, on this machine's loopback."""

import socket
from contextlib import ExitStack
from pathlib import Path

import pytest

from consoled.daemon.config import load_config
from consoled.engine import TICK_RATE
from consoled.errors import ConfigError
from consoled.hal.device import DeviceError
from consoled.hal.radios.udp import Settings
from consoled.hal.radios.udp.datagrams import ACK, DEAF, HEADER, MAGIC, PACKET, DatagramRadio
from consoled.hal.radios.udp.device import Udp
from tests.support.arcade import Arcade, installed_games
from tests.support.network import Network, stop_the_clock

ETC = Path(__file__).parents[3] / "etc"


@pytest.fixture
def bound():
    with ExitStack() as stack:

        def bind():
            one = stack.enter_context(socket.socket(socket.AF_INET, socket.SOCK_DGRAM))
            one.bind(("127.0.0.1", 0))
            one.settimeout(5)
            return one

        yield bind


@pytest.fixture
def ends(bound, monkeypatch):
    """A listening radio, and its peer's bare socket."""
    stop_the_clock(monkeypatch)
    ours, peer = bound(), bound()
    ours.connect(peer.getsockname())
    peer.connect(ours.getsockname())
    radio = DatagramRadio(ours)
    radio.listen()
    return radio, peer


def datagram(kind, number, payload=b""):
    return HEADER.pack(MAGIC, kind, number) + payload


def settle(radio):
    """The clock stands still, so it takes all that comes until the socket falls quiet."""
    radio.wait_until(0.05)


class Wired(Arcade):
    """Time that passes for it passes for its neighbour and the network too."""

    def __init__(self, network, neighbours, port, peer_port):
        self.network, self.neighbours = network, []
        udp = Udp("udp", Settings(peer="127.0.0.1", port=port, peer_port=peer_port))
        super().__init__([installed_games()["tennis"]], devices=[lambda inputs, store: udp])
        self.neighbours = neighbours
        self.cabinet.start(timeout=0)

    def tick(self, count=1):
        for _ in range(count):
            for arcade in self.neighbours:
                Arcade.tick(arcade)
            self.network.pass_time(1 / TICK_RATE)


def test_two_cabinets_play_a_match_and_one_that_stops_says_so(bound, monkeypatch):
    spare = [bound(), bound()]
    ports = [one.getsockname()[1] for one in spare]
    for one in spare:
        one.close()
    network, both = Network(monkeypatch), []
    both += [Wired(network, both, *ports), Wired(network, both, *ports[::-1])]
    one, two = both
    try:
        one.store.remember("game/tennis", "speed", "blur")
        for _ in range(3000):
            one.tick()
            if one.screen == "Menu" and one.cabinet.line.remote.role:
                break
        one.open("Tennis")
        one.choose("invite rival")
        two.wait_for("Invitation")
        two.wait(0.6)
        two.press("fire")
        one.wait_for("Rematch", 60)
        two.wait_for("Rematch")
        assert one.game.scores == two.game.scores[::-1]
        assert max(one.game.scores) == 3
        two.choose("play again")
        one.wait_for("RadioPlay")
        two.cabinet.stop(timeout=0)
        one.wait_for("Notice")
        assert one.shell.top.title == "Goodbye"
    finally:
        for arcade in both:
            arcade.cabinet.stop(timeout=0)
        one.wait(2)
    assert not network.threads


def test_a_repeat_gets_the_same_reply_and_is_kept_once(ends):
    radio, peer = ends
    radio.queue_reply(b"one")
    radio.queue_reply(b"two")
    for number in (65535, 65535, 0, 65535):
        peer.send(datagram(PACKET, number, b"%d" % number))
    settle(radio)
    assert [peer.recv(99) for _ in range(4)] == [
        datagram(ACK, 65535, b"one"),
        datagram(ACK, 65535, b"one"),
        datagram(ACK, 0, b"two"),
        datagram(DEAF, 65535),
    ]
    assert [radio.receive() for _ in range(3)] == [b"65535", b"0", None]


def test_other_senders_and_other_datagrams_are_ignored(ends, bound):
    radio, peer = ends
    bound().sendto(datagram(PACKET, 1, b"word"), radio.socket.getsockname())
    for junk in (b"", MAGIC, b"hello there", datagram(PACKET, 2, bytes(5000)), datagram(9, 3)):
        peer.send(junk)
    peer.send(datagram(PACKET, 4, b"good"))
    settle(radio)
    assert [radio.receive(), radio.receive()] == [b"good", None]


def test_a_peer_that_is_not_running_is_silence(ends):
    radio, peer = ends
    peer.close()
    assert radio.send(b"word") is None


def test_a_port_in_use_is_named(bound):
    port, peer_port = (bound().getsockname()[1] for _ in range(2))
    with pytest.raises(DeviceError, match=f"port {port} cannot be opened"):
        Udp("udp", Settings(peer="127.0.0.1", port=port, peer_port=peer_port)).open()


def test_the_shipped_pair_of_configs_point_at_each_other():
    one, two = (load_config(ETC / f"udp-{name}.toml").sections["udp"] for name in ("one", "two"))
    assert (one.peer, one.port, one.peer_port) == (two.peer, two.peer_port, two.port)


@pytest.mark.parametrize(
    ("keys", "words"),
    [('peer = "localhost"', "its own peer"), ('peer = "127.0.0.1:7677"', "without a port"), ("", "peer")],
)
def test_a_bad_peer_is_explained(tmp_path, keys, words):
    (tmp_path / "c.toml").write_text(f"[udp]\n{keys}")
    with pytest.raises(ConfigError, match=words):
        load_config(tmp_path / "c.toml")
