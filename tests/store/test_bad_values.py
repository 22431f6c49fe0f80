"""Whatever a stored value is, it costs only itself."""

from types import SimpleNamespace

import pytest

from consoled.daemon.devices import Devices
from consoled.hal.controls.analog import Analog, Calibration
from consoled.hal.controls.gamepads.layouts import KEYBOARD
from consoled.hal.controls.gamepads.roster import Roster
from consoled.hal.controls.inputs import Inputs
from consoled.hal.speakers.dysv5w.catalogue import TrackList
from consoled.store import Store

NONSENSE = ["", "1p 512 1000", "5 5 5", "900 500 100", "1 2 3 4", "0 7", "0 -1", "²", "\ufffd", "[[", "[1]"]
NONSENSE += ["9" * 5000, f"0 1 {'9' * 400}", '[[[1,2,1],["fire",9]]]', '[[[1,2,1],["fira",0]]]']


class Pad:
    identity, model, standard = "pad", "model", KEYBOARD

    def sit(self, layout, seat):
        self.sitting = layout, seat


@pytest.mark.parametrize("text", NONSENSE, ids=lambda text: ascii(text[:24]))
def test_nonsense_gives_the_default(text):
    assert Calibration.parse(text) == Calibration()

    store, pad = Store(None), Pad()
    pad.standard = {signal: control for signal, control in KEYBOARD.items() if not control.player}
    for scope in ("gamepad-seats-1", "gamepad-layouts-1"):
        store.remember(scope, "pad", text)
    Roster(store).arrange([pad])
    assert pad.sitting == (pad.standard, 0)

    store.remember("card", "built-in", text)
    TrackList("mp3", store).report_upgrade()


def test_calibrations_and_tracks_that_arrive_after_the_start_are_used():
    store, inputs = Store(None), Inputs(lambda: 0)
    knob = inputs.analogs["adc0"] = Analog(sprung=False)
    cabinet, catalogue = Devices([], inputs, store), TrackList("mp3", store)
    store.remember("calibration", "adc0", "100 200 300")
    store.add_track("mine/pop")
    cabinet.poll(0)
    assert knob.update(300, 0) == 1
    assert catalogue.track(SimpleNamespace(key="mine/pop")) == 201
