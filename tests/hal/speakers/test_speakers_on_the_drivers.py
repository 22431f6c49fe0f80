"""The real daemon, on the real pyserial, gpiozero and lgpio."""

import time
from contextlib import closing
from itertools import pairwise
from statistics import median

from consoled.engine import Sound
from consoled.hal.speakers.buzzer import _note_at
from tests.support.chips.dysv5w import SerialLine, fit_sound_module
from tests.support.pi import PANEL_AND_STICKS
from tests.support.site.probe import BEEP, TUNE

PROBE = {"probe/beep": BEEP, "probe/tune": TUNE}
BUZZER = 12


def beep_until_heard(pi, chip):
    """On a busy machine one may go stale."""
    before = chip.names.count("probe/beep")
    pi.wait_for(lambda: pi.tap_adc(4) or chip.names.count("probe/beep") > before)


def test_an_empty_section_plays_over_tx_alone_and_is_silent_on_stop(pi):
    with closing(fit_sound_module(pi, PROBE)) as line:
        chip, daemon = line.module, pi.start(PANEL_AND_STICKS + "[dysv5w]", "probe")
        pi.tap_adc(5)
        pi.wait_for(lambda: chip.playing == "probe/tune")
        beep_until_heard(pi, chip)
        assert (chip.ignored, chip.volume) == (0, 21)
        assert daemon.stop() == 0
        pi.wait_for(lambda: chip.commands[-1][1] == 0x04)
        assert chip.playing is None
    (summary,) = daemon.log
    assert "dysv5w unverified" in summary


def test_a_usb_adapter_with_rx_absent_at_start_then_plugged_browned_out_and_pulled(pi):
    with closing(fit_sound_module(pi, PROBE, "/dev/ttyUSB1")) as elsewhere:
        chip = elsewhere.module
    daemon = pi.start(PANEL_AND_STICKS + '[dysv5w]\nport = "/dev/ttyUSB0"\nrx = true', "probe")
    assert "Plug its adapter in" in daemon.wait_for_line("dysv5w is down")
    pi.tap_adc(5)
    with closing(SerialLine(pi.kernel, chip, "/dev/ttyUSB0", rx=True)) as line:
        line.stray = b"\x00\xaa\x0c\xff\xaa"
        pi.wait_for(lambda: chip.playing == "probe/tune")
        chip.brown_out()
        pi.wait_for(lambda: chip.playing == "probe/tune")
        beep_until_heard(pi, chip)
    daemon.wait_for_line("dysv5w is down", 3)
    pi.tap_adc(4)
    assert len(daemon.lines("dysv5w is back")) == 2
    assert daemon.stop() == 0


def test_the_buzzer_sounds_the_notes_and_ends_low(pi):
    rises = []
    pi.gpio.watchers[BUZZER].append(lambda level: level and rises.append(time.monotonic()))
    pi.gpio.busy.add(BUZZER)
    daemon = pi.start(PANEL_AND_STICKS + f'[buzzer]\npin = "gpio{BUZZER}"', "probe")
    assert "gpio12 cannot be taken" in daemon.wait_for_line("buzzer is down")
    pi.gpio.busy.clear()
    daemon.wait_for_line("buzzer is back (unverified)")
    assert not rises

    def pitch_of_a_beep():
        rises.clear()
        pi.tap_adc(4)
        pi.wait_for(lambda: not rises or time.monotonic() - rises[-1] > 0.3)
        return 1 / median(b - a for a, b in pairwise(rises)) if len(rises) > 20 else 0

    pi.wait_for(lambda: 415 < pitch_of_a_beep() < 466)  # within a semitone of A4
    assert pi.gpio.outputs[BUZZER] == 0
    cycles = [pitch_of_a_beep() and len(rises) for _ in range(7)]
    assert median(cycles) >= 87  # of 88; lgpio takes up to 20 ms to begin, which is all of a short blip
    rises.clear()
    pi.tap_adc(5)
    pi.wait_for(lambda: len(rises) > 300)  # more than the tune has, so it loops
    assert daemon.stop() == 0
    assert pi.gpio.outputs[BUZZER] == 0
    assert len(daemon.lines("buzzer is")) == 2


def test_the_buzzer_keeps_time_to_the_first_voice_and_parts_equal_notes():
    tune, time, heard = Sound("tune", "440:100 440 - 880:50", "110:300"), 0.0, []
    for _ in range(6):
        hertz, left = _note_at(tune, time + 1e-9)
        heard.append((hertz, round(left * 1000)))
        time += left + 1e-9
    assert heard == [(440, 92), (0, 8), (440, 100), (0, 100), (880, 50), (440, 92)]
    assert _note_at(Sound("empty", ""), 1) == (0, None)
