"""`[audio]`, with its helper process and the real libasound, on models of sound cards."""

import logging

import pytest

from consoled.engine import Cue, Game, Music, Sound
from consoled.engine.cartridge import Cartridge
from consoled.hal.device import Output
from consoled.hal.speakers.audio import cards as card_list
from consoled.hal.speakers.audio import device
from consoled.hal.speakers.audio.device import Audio
from consoled.hal.supervisor import Supervisor
from tests.support.arcade import Arcade
from tests.support.sound_cards import RATE, SoundCards, build_plugin, strength
from tests.support.waiting import wait_for

THEME = Music("theme", "400:5000", "500:5000", "600:5000", wave="sine")
BELL, HORN = Sound("bell", "900:5000", wave="sine"), Sound("horn", "1100:5000", wave="sine")
BLIP = Sound("blip", "1000:30")


class Band(Game):
    title = "Band"
    sounds = (THEME, BELL, HORN)

    def update(self, controls):
        self.music = THEME
        if controls.players[0].fire.pressed:
            self.play(BELL)
            self.play(HORN)

    def draw(self, canvas):
        pass


@pytest.fixture(scope="module")
def plugin(tmp_path_factory):
    return build_plugin(tmp_path_factory.mktemp("plugin"))


@pytest.fixture
def cards(tmp_path, plugin, monkeypatch, caplog):
    cards = SoundCards(tmp_path, plugin)
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(cards.config))
    monkeypatch.setattr(card_list, "ROOT", tmp_path)
    monkeypatch.setattr(device, "_LOOK_EVERY", 0)
    monkeypatch.setattr(device, "_LATE", 30)  # however busy this machine is
    caplog.set_level(logging.INFO)
    return cards


@pytest.fixture
def fit(cards):
    fitted = []

    def fit(wanted=None):
        fitted.append(Audio("audio", wanted, None))
        return fitted[-1]

    yield fit
    for audio in fitted:
        audio.close()


def cue(supervisor, *effects, music=None, volume=70):
    output = Output()
    output.music, output.volume = music and Cue.of("band", music), volume
    output.effects = [Cue.of("band", effect) for effect in effects]
    supervisor.device.present(output)
    return supervisor.step()


def listen(cards, card="Speaker"):
    """The height of each pitch in the next twentieth of a second, once the levels have settled."""
    start = len(cards.heard(card)) + RATE // 20
    samples = wait_for(lambda: (new := cards.heard(card)[start:])[RATE // 20 :] and new, every=0.04)
    heights = {hertz: strength(samples[: RATE // 20], hertz) for hertz in range(300, 1300, 100)}
    return {hertz: height for hertz, height in heights.items() if height > 100}


def test_a_match_plays_three_voices_and_two_effects_at_once(cards, fit):
    arcade = Arcade([Cartridge("band", Band)], devices=[lambda inputs, store: fit()])
    arcade.open("Band")
    arcade.wait_for("Play")
    arcade.wait(4)
    supervisor = arcade.cabinet.supervisors["audio"]
    supervisor.step()
    cards.plug("Speaker")  # only now, or the menu's blips and the countdown would all sound together
    supervisor.step()
    assert list(listen(cards)) == [400, 500, 600]
    arcade.press("fire")
    supervisor.step()
    heard = listen(cards)
    assert list(heard) == [400, 500, 600, 900, 1100]
    assert heard[900] > heard[400] > heard[500] == pytest.approx(heard[600], rel=0.02)


def test_the_volume_setting_is_followed(cards, fit):
    cards.plug("Speaker")
    supervisor = Supervisor(fit())
    cue(supervisor, BLIP, music=THEME, volume=0)
    assert cards.events("Speaker") == []
    cue(supervisor, music=THEME, volume=100)
    loud = listen(cards)[400]
    cue(supervisor, music=THEME, volume=50)
    assert listen(cards)[400] == pytest.approx(loud / 4, rel=0.02)


@pytest.mark.slow
def test_the_card_is_closed_in_silence_and_nothing_wakes(cards, fit):
    cards.plug("Speaker")
    supervisor = Supervisor(fit())
    assert cue(supervisor) is None and cards.events("Speaker") == []
    assert cue(supervisor, BLIP) is not None
    wait_for(lambda: "close" in cards.events("Speaker"), every=0.1)
    assert cue(supervisor) is None
    cue(supervisor, BELL)
    assert list(listen(cards)) == [900]


def test_music_moves_to_the_next_best_card_and_back(cards, fit, caplog):
    cards.plug("Headphones", "Speaker")
    supervisor = Supervisor(fit())
    cue(supervisor, music=THEME)
    cards.unplug("Speaker")
    wait_for(lambda: "close" in cards.events("Speaker"))
    supervisor.step()
    assert list(listen(cards, "Headphones")) == [400, 500, 600]
    cards.plug("Speaker")
    (cards.root / "Speaker/busy").touch()  # as until udev has given it to the audio group
    supervisor.step()
    (cards.root / "Speaker/busy").unlink()
    supervisor.step()
    assert list(listen(cards)) == [400, 500, 600] and cards.events("Headphones")[-1] == "close"
    assert [line.split('"')[1] for line in caplog.messages] == ["Speaker", "Headphones", "Speaker"]


def test_a_named_card_is_down_while_it_is_unplugged(cards, fit):
    cards.plug("Headphones", "Speaker")
    supervisor = Supervisor(fit("speaker"))
    cue(supervisor, music=THEME)
    cards.unplug("Speaker")
    supervisor.step()
    assert supervisor.state == "down"
    assert supervisor.cause.startswith(
        'no sound card is "speaker". There is: "Headphones" (bcm2835 Headphones).'
    )
    cards.plug("Speaker")
    supervisor.step()
    assert supervisor.state == "up" and list(listen(cards)) == [400, 500, 600]
    assert cards.events("Headphones") == []


@pytest.mark.parametrize("screen", ["disconnected", "connected"])
def test_a_bonnet_without_a_speaker_is_not_broken(cards, fit, caplog, screen):
    cards.plug("vc4hdmi0", "Webcam")
    cards.screen(0, screen)
    (cards.root / "vc4hdmi0/busy").touch()  # a monitor without speakers refuses too
    supervisor = Supervisor(fit())
    for _ in range(20):
        assert cue(supervisor, BELL) is None and supervisor.state == "up"
    (line,) = caplog.records
    assert line.levelname == "INFO" and "silent until a speaker is plugged in" in line.message
    cards.plug("Speaker")
    cue(supervisor, HORN)
    assert list(listen(cards)) == [1100]


def test_a_busy_card_takes_one_line_of_the_log(cards, fit, caplog, capfd):
    cards.plug("Speaker")
    (cards.root / "Speaker/busy").touch()
    supervisor = Supervisor(fit())
    for _ in range(20):
        cue(supervisor, BELL, music=THEME)
    assert supervisor.state == "down" and "Device or resource busy" in supervisor.cause
    assert len(caplog.messages) == 1 and capfd.readouterr().err == ""
    (cards.root / "Speaker/busy").unlink()
    supervisor.step()
    assert supervisor.state == "up" and list(listen(cards)) == [400, 500, 600]


def test_a_loose_plug_does_not_fill_the_log(cards, fit, caplog):
    cards.plug("Headphones")
    supervisor = Supervisor(fit())
    for _ in range(20):
        for move in (cards.plug, cards.unplug):
            move("Speaker")
            cue(supervisor, music=THEME)
    assert len(caplog.messages) == 12


def test_the_best_card_comes_first(cards):
    cards.plug("Headphones", "vc4hdmi0", "vc4hdmi1", "sndrpihifiberry", "Controller", "Webcam", "Speaker")
    cards.screen(0, "disconnected")
    cards.screen(1, "connected")
    assert [card.pcm for card in card_list.playable_cards()] == [
        "plughw:CARD=Speaker",
        "plughw:CARD=sndrpihifiberry",
        "default:CARD=vc4hdmi1",
        "plughw:CARD=Headphones",
        "plughw:CARD=Controller",
    ]
