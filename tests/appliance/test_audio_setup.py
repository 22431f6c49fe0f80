"""What the config's check, the boot settings and the doctor make of `[audio]`."""

import pytest

from consoled.cli import main
from consoled.config.board import Board
from consoled.daemon.config import load_config
from consoled.errors import ConfigError
from tests.appliance.doctor.card import CONFIG, CONFIG_TXT, PI_4, PI_5, Card
from tests.support.pi import ROOT
from tests.support.sound_cards import SoundCards


def pi_without_spi(root, wiring):
    card = Card(root, wiring=wiring)
    card.remove("dev/spidev1.0")
    card.remove("dev/spidev1.1")
    return card


def load(folder, card, mapping, model=PI_4, more=""):
    (path := folder / "console.toml").write_text(
        f'[audio]\ncard = "{card}"\n[hub75]\nmapping = "{mapping}"\n{more}'
    )
    return load_config(path, Board(model))


@pytest.mark.parametrize(
    ("card", "mapping", "model", "words"),
    [
        ("jack", "regular", PI_4, "same PWM block"),
        ("Headphones", "adafruit-hat-pwm", PI_4, "same PWM block"),
        ("JACK", "adafruit-hat", PI_5, "has no headphone jack"),
        ("i2s", "adafruit-hat", PI_4, "gpio21 is taken twice.*I2S data out"),
        ("sndrpihifiberry", "regular", PI_5, "gpio18 is taken twice.*I2S clock"),
        ("hw:1,0", "regular", PI_4, "/proc/asound/cards"),
    ],
)
def test_a_card_that_cannot_work_is_refused(tmp_path, card, mapping, model, words):
    with pytest.raises(ConfigError, match=words):
        load(tmp_path, card, mapping, model)


def test_the_jack_goes_with_a_panel_that_leaves_the_pwm_block_alone(tmp_path):
    assert "audio" in load(tmp_path, "jack", "adafruit-hat").sections
    assert "audio" in load(tmp_path, "jack", "regular", more="hardware_pulsing = false").sections


@pytest.mark.parametrize(("kind", "line"), [("jack", "dtparam=audio=on"), ("i2s", "dtparam=i2s=on")])
def test_boot_settings_turn_the_card_on_and_keep_its_overlay(tmp_path, kind, line):
    card = pi_without_spi(tmp_path, f'[audio]\ncard = "{kind}"\n')
    card.write(CONFIG_TXT, "dtoverlay=hifiberry-dac\n")
    card.boot_settings()
    assert {"dtoverlay=hifiberry-dac", line} <= set((tmp_path / CONFIG_TXT).read_text().splitlines())
    SoundCards(tmp_path).plug("Headphones", "sndrpihifiberry")
    card.complains()


def test_the_doctor_follows_a_bonnet_from_no_speaker_to_a_wrong_name(tmp_path):
    card, cards = (
        pi_without_spi(tmp_path, (ROOT / "etc/presets/bonnet-pwm.toml").read_text()),
        SoundCards(tmp_path),
    )
    card.complains()
    cards.plug("Speaker")
    card.add_node("dev/snd/pcmC6D0p")
    assert any('plays on "Speaker"' in line for line in card.said("ok"))
    card.chmod("dev/snd/pcmC6D0p", 0o600)
    card.append(CONFIG, 'card = "hdmi"\nsounds = "/home/pi/sounds"\n')
    card.complains(
        'FAIL /dev/snd/pcmC6D0p...GROUP="audio"',
        'FAIL...no sound card is "hdmi"...There is: "Speaker"...Plug in the screen',
        "FAIL...sandbox hides /home/pi/sounds...in [audio]",
    )


def test_check_finds_a_misspelt_recording(tmp_path, capsys):
    (path := tmp_path / "console.toml").write_text('[console]\ngames = "."\n[audio]\nsounds = "Mine"\n')
    for name in ("my-game/boing.wav", "soccer-pong/gaol.wav"):
        (tmp_path / "Mine" / name).parent.mkdir(parents=True)
        (tmp_path / "Mine" / name).touch()
    assert main(["check", str(path)]) == 0
    assert "no sound called soccer-pong/gaol. Did you mean" in capsys.readouterr().out
