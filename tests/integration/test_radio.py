"""Real daemons, on the real pyrf24, against nRF24L01+ models that share one air."""

import os
import signal
import time

from consoled.engine import WHITE
from consoled.store import Store
from consoled.teleball import words
from tests.support.chips.nrf24 import PWR_UP, Air, Nrf24
from tests.support.pi import Pi
from tests.support.radio_pi import CONFIG, result, shows, start_match


def test_two_cabinets_pair_and_finish_a_match_through_a_panel_restart_and_a_brown_out(pi):
    air = Air(loss=0.1)
    with Pi() as other:
        chip, other_chip = Nrf24(air).fit(pi), Nrf24(air).fit(other)
        store = Store(pi.folder / "state")
        store.remember("game/tennis", "speed", "blur")
        store.close()
        pi.start(CONFIG, wait=False)
        other.start(CONFIG)
        start_match(pi, other)

        set_ups = chip.set_ups
        os.kill(pi.panel.last["pid"], signal.SIGKILL)
        pi.wait_for(lambda: chip.set_ups > set_ups)
        other_chip.brown_out()
        other.daemon.wait_for_line("nrf24 is back")

        assert pi.wait_for(lambda: result(pi), 45) == other.wait_for(lambda: result(other))[::-1]
        assert not pi.daemon.lines("nrf24 is down")
        assert other.daemon.lines("nrf24 is down: it lost its settings in a brown-out")

        assert pi.daemon.stop() == 0
        assert not chip.registers[0] & PWR_UP
        other.wait_for(lambda: any(shows(other, y, "has left.", WHITE) for y in range(30, 46)))


def call_until_answered(air, pi):
    """A second chip, worked by hand, makes the cabinet its slave."""
    caller, answers = Nrf24(air), []
    for command in (
        b"\x20\x0e",
        b"\x25\x02",
        b"\x26\x07",
        b"\x3d\x06",
        b"\x3c\x03",
        b"\x2aTELEB",
        b"\x30TELEB",
    ):
        caller.transfer(command)
    caller.drive_ce(1)

    def call():
        for command in (b"\xe1", b"\xe2", b"\x27\x70", b"\xa0" + words.to_packet(words.HELLO)):
            caller.transfer(command)
        time.sleep(0.01)
        answers.append(words.from_packet(caller.transfer(b"\x61\0\0\0\0")[1:]))
        return answers.count(words.HERE) > 8

    pi.wait_for(call)


def test_each_fault_is_named_and_recovered_from(pi):
    chip = Nrf24(Air()).fit(pi)
    chip.ce_wired = False
    daemon = pi.start(CONFIG + "channel = 2")  # the channel that a brown-out also gives

    def named_then_mended(count, cause, mend):
        assert cause in daemon.wait_for_line("nrf24 is down", count)
        mend()
        daemon.wait_for_line("nrf24 is back", count)
        chip.sent.clear()
        pi.wait_for(lambda: (b"TELEB", words.to_packet(words.HELLO)) in chip.sent)
        assert chip.registers[5] == 2

    named_then_mended(1, "CE pin is probably not on gpio26", lambda: setattr(chip, "ce_wired", True))
    for count, floating in ((2, 0x00), (3, 0xFF)):
        pi.spi[1].floating = floating
        chip.unplug()
        named_then_mended(count, "no chip answers on /dev/spidev1.1", chip.plug)
    chip.brown_out()
    named_then_mended(4, "brown-out", lambda: None)
    call_until_answered(chip.air, pi)
    chip.ce_wired = False
    named_then_mended(5, "CE pin", lambda: setattr(chip, "ce_wired", True))
    assert len(daemon.lines("nrf24")) == 11  # each loss and return, and the summary


def test_a_missing_bus_and_a_taken_pin_are_named(pi):
    daemon = pi.start(CONFIG, wait=False)
    assert "/dev/spidev1.1 does not exist" in daemon.wait_for_line("nrf24 is down")
    Nrf24(Air()).fit(pi)
    daemon.wait_for_line("nrf24 is back")
    daemon.stop()
    pi.wait_for(lambda: not pi.gpio.owner(26))

    pi.gpio.busy.add(26)
    daemon = pi.start(CONFIG, wait=False)
    assert "CE cannot have gpio26" in daemon.wait_for_line("nrf24 is down")
    pi.gpio.busy.clear()
    daemon.wait_for_line("nrf24 is back")
