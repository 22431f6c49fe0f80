"""A store with anything in its settings, and sensors that say anything, under the screens that read them."""

from datetime import datetime
from random import Random

from consoled.daemon.vitals import VitalsReader
from consoled.engine.game import LEVEL_REACHED
from consoled.shell.settings.about import About
from consoled.store.contents import Contents
from tests.support.arcade import Arcade, installed_games, installed_scenes
from tests.support.fuzzing import bitten, tries
from tests.support.waiting import wait_for

PLAN = ["rest", "rest after", "sleep", "dark hours", "dark from", "dark until", "clock", "night", "volume"]
WORDS = ["", "on", "dark", "clock", "07:00", "24:00", "sky-clock", "tennis", "2 min", "yes", "\0", "İ" * 999]
VALUES = ["0", "-1", "2", "2.5", "999", "true", "null", '"x"', "[1]", "NaN", "1e999", "9" * 5000, "[" * 3000]
DAYS = ["2030-01-01", "0001-01-01", "9999-12-31", "2030-02-30", "2030-W01-1", "20300101", "٢٠٣٠-01-01", ""]


def any_contents(game, random):
    settings = [("console", key, random.choice(WORDS)) for key in random.sample(PLAN, 5)]
    settings += [("score days", str(number), random.choice(DAYS)) for number in range(3)]
    settings += [(f"progress/{game.name}", LEVEL_REACHED, random.choice(VALUES))]
    keys = ["start", "level", *(setting.key for setting in game.settings)]
    settings += [(f"game/{game.name}", key, random.choice(WORDS + VALUES)) for key in keys]
    variants = ["", "", "players=2", "players=x", "=", random.choice(WORDS)]
    scores = [
        (
            number,
            game.name,
            random.choice(variants),
            random.choice((0, -5, 7, 2**63 - 1)),
            random.choice(WORDS),
        )
        for number in range(3)
    ]
    return Contents({"settings": settings, "scores": scores})


def test_any_stored_settings_still_let_it_play_and_rest(caplog):
    random, games, rests = Random(1), list(installed_games().values()), set()
    scenes = [installed_scenes()[name] for name in ("hall-of-fame", "sky-clock")]
    for number in tries(len(games)):
        arcade = Arcade([game := games[number % len(games)], *scenes])
        arcade.store._contents = any_contents(game, random)
        arcade.set_clock(random.choice((None, datetime(2030, 1, 1, random.randrange(24)))))
        arcade.shell.preferences.refresh()
        for labels in (["day plan"], ["games", game.title]):
            arcade.shell.home()
            arcade.open("Settings")
            arcade.choose(*labels)
        arcade.shell.play(game, [0])
        arcade.press("fire")
        assert arcade.screen == "Play"
        arcade.shell.play(scenes[0])
        arcade.leave_alone(0.2)
        arcade.shell.sleep()
        arcade.leave_alone(0.2)
        rests.add(arcade.screen)
        assert not caplog.records
    assert rests == {"Sleep", "SceneShow"}


def test_any_sensor_readings_make_an_about_page(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("consoled.daemon.vitals.lan_address", lambda: None)
    random, arcade, heats = Random(1), Arcade([]), set()
    files = {
        "thermal/thermal_zone0/temp": b"48312\n",
        "hwmon/hwmon1/name": b"rpi_volt\n",
        "hwmon/hwmon1/in0_lcrit_alarm": b"0\n",
    }
    for _ in tries(40):
        for name, usual in files.items():
            (path := tmp_path / "sys/class" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(random.choice((usual, bitten(usual, random), b"", b"-274000", b"9" * 30)))
        vitals = wait_for(VitalsReader(tmp_path).latest, 5, 0.001)
        arcade.shell.stack.home(About(lambda vitals=vitals: vitals))
        arcade.tick(2)
        assert arcade.screen == "About" and not caplog.records
        heats.add(vitals.celsius)
    assert heats >= {None, 48.312}
