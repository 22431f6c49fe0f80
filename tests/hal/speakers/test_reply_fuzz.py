"""The MP3 module's driver, behind a line that damages, invents and buries its replies."""

from random import Random

from consoled.config.board import Board
from consoled.engine import TICK_RATE, Cue, Music, Sound, seconds
from consoled.hal.controls.inputs import Inputs
from consoled.hal.device import DeviceContext, Output
from consoled.hal.speakers.dysv5w import Settings, module, protocol
from consoled.hal.supervisor import Supervisor
from consoled.store import Store
from tests.support.chips.dysv5w import DySv5w, card_of
from tests.support.fuzzing import bitten, tries
from tests.support.in_process import FakeThread, Serial

KICK, TUNE = Cue.of("toy", Sound("kick", "C4:60")), Cue.of("toy", Music("tune", "C4:4000"))
SOUNDS = dict((KICK, TUNE))


class NoisyLine(Serial):
    """It is also the driver's clock and loop."""

    def __init__(self, patch, random):
        self.now, self.noisy, self.random = 0.0, False, random
        self.thread, self.output, store = FakeThread(lambda: self.now), Output(), Store(None)
        super().__init__(DySv5w(card_of(SOUNDS, SOUNDS), self.thread.now))
        store.tracks.extend(SOUNDS)
        patch.setattr(module, "_open_port", lambda node: self)
        patch.setattr(module, "time", self.thread)
        self.supervisor = Supervisor(
            Settings(rx=True).device("mp3", DeviceContext(Board(), Inputs(self.thread.now), store))
        )

    def write(self, data):
        random, reply = self.random, self.chip.receive(data)
        if self.noisy:
            any_state = protocol.frame(protocol.STATE, random.randrange(256))
            junk = random.randbytes(random.choice((1, 5, 600)))
            reply = random.choice(
                (b"", bitten(reply, random), junk + reply, reply * 2, reply[:-1], any_state)
            )
        self.received += reply

    def close(self):
        self.received = b""

    def play(self, time):
        for _ in range(seconds(time)):
            self.now += 1 / TICK_RATE
            self.output.effects = [KICK] * (self.noisy and self.random.random() < 0.01)
            self.supervisor.device.present(self.output)
            self.thread.run(self.supervisor)


def test_after_any_replies_the_module_is_up_and_plays_the_right_music(monkeypatch):
    random, states = Random(1), set()
    line = NoisyLine(monkeypatch, random)
    for _ in tries(60):
        line.noisy = True
        for _ in range(3):
            line.output.music = random.choice((TUNE, None))
            line.play(random.uniform(0, 4))
            states.add(line.supervisor.state)
        line.noisy = False
        line.play(8)
        assert (line.supervisor.state, line.chip.playing) == ("up", line.output.music and TUNE.key)
    assert states >= {"up", "down"}
