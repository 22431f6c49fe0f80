"""`consoled test-panel`, through the real helper, on the stand-in for rgbmatrix."""

import os
import re
import subprocess
import sys
import tomllib
from contextlib import suppress
from functools import partial
from itertools import product
from types import SimpleNamespace

import pytest

from consoled.appliance.layout_questions import identify
from consoled.config.section import SettingError
from consoled.hal.displays.hub75.layout import PanelLayout
from tests.support.chips.panel import hung, on_each_panel
from tests.support.pi import SITE, Pi
from tests.support.pictures import assert_looks_like
from tests.support.waiting import wait_for

PANEL = '[hub75]\nmapping = "regular"\n'


def start(pi, config):
    (pi.folder / "trial.toml").write_text(config)
    return subprocess.Popen(
        [sys.executable, "-m", "consoled", "test-panel", "--config", pi.folder / "trial.toml"],
        env=os.environ | pi.environment | {"PYTHONPATH": str(SITE), "TMPDIR": str(pi.folder)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def answer(pi, answers, config=PANEL):
    process = start(pi, config)
    said, _ = process.communicate("".join(f"{one}\n" for one in answers), timeout=55)
    return process.returncode, said


def config_lines(said):
    return tomllib.loads(said.split("like them:\n\n")[1].split("\n\n")[0])


def tried(pi, option):
    return list(dict.fromkeys(swap["options"][option] for swap in pi.panel.swaps))


def is_dark(pi):
    return pi.panel.last and not any(pi.panel.last["pixels"])


def test_an_awkward_panel_gets_its_four_lines_and_the_config_is_left_alone(pi):
    config = '[hub75]\nmapping = "adafruit-hat"\nmax_brightness = 30\n'
    status, said = answer(pi, ["n", "y", "n", "y", "y", "green", "blue", "y", "y", "y"], config)

    assert status == 0, said
    assert config_lines(said) == {
        "panel_type": "fm6126a",
        "addressing": 1,
        "slowdown": 4,
        "colour_order": "gbr",
    }
    wait_for(lambda: is_dark(pi))
    assert tried(pi, "hardware_mapping") == ["adafruit-hat"]
    assert tried(pi, "panel_type") == [None, "FM6126A"]
    assert tried(pi, "gpio_slowdown") == [5, 4]
    assert tried(pi, "led_rgb_sequence") == ["RGB", "GBR"]
    assert tried(pi, "brightness") == [30]
    colours, _, white = [pi.panel.image(swap) for swap in pi.panel.swaps if any(swap["pixels"])][-3:]
    assert [colours.getpixel((0, y)) for y in (5, 30, 55)] == [(255, 0, 0), (0, 255, 0), (0, 0, 255)]
    assert white.getcolors() == [(64 * 64, (255, 255, 255))]
    assert (pi.folder / "trial.toml").read_text() == config
    assert not list(pi.folder.glob("consoled-*"))


def test_noise_raises_the_slowdown_and_loose_answers_are_understood_or_asked_again(pi):
    status, said = answer(pi, ["", "maybe", " YES\r", "Y", "no", "y", "r", "red", "G", "y", "y", "n"])

    assert said.count("Type yes or no or pale") == 2
    assert said.count("Type green or blue") == 1
    assert config_lines(said) == {
        "panel_type": "standard",
        "addressing": 0,
        "slowdown": 5,
        "colour_order": "rgb",
    }
    assert status == 1
    assert "supply is probably too weak" in said


def test_an_owner_who_describes_the_tiles_is_told_what_to_write(pi):
    answers = [
        *"yyyrgy",
        "no",
        "no",
        "up",
        "up",
        "down",
        "yes",
        "yes",
    ]  # both upright, the first above the second
    status, said = answer(pi, answers, PANEL + "height = 32\nchain = 2\nrotation = 90\n")

    assert status == 0, said
    assert config_lines(said).items() >= {"stack": 2, "cable": "down", "rotation": 0}.items()
    assert "mirror" not in config_lines(said)
    wait_for(lambda: is_dark(pi))
    *_, confirmed, _ = (swap for swap in pi.panel.swaps if any(swap["pixels"]))
    seen = hung(on_each_panel(pi.panel.image(confirmed), confirmed["options"]), "1^ / 2^")
    assert_looks_like(SimpleNamespace(image=lambda: seen), "pattern-tiles")


@pytest.mark.slow
def test_panels_in_no_known_layout_get_advice_and_no_guess(pi):
    status, said = answer(pi, [*"yyyrgy", "no", "no", "up", "left"], PANEL + "height = 32\nchain = 2\n")

    assert status == 1
    assert "No layout fits" in said
    assert "stack" not in config_lines(said)


@pytest.mark.parametrize("chain", [1, 2, 3, 4])
@pytest.mark.parametrize("parallel", [1, 2])
def test_the_questions_tell_every_layout_from_the_others(chain, parallel):
    layouts = []
    for keys in product((1, 2, 3, 4), ("u", "up", "down", "zigzag"), (0, 90, 180, 270), (False, True)):
        with suppress(SettingError):
            (layout := PanelLayout(64, 32, chain, parallel, *keys)).check()
            layouts.append(layout)

    def owner(layout, question, answers):
        tiles = list(layout.tiles())
        named = [tiles[int(number) - 1] for number in re.findall(r"panel (\d+)", question)]
        if len(named) < 2:
            return named[0].top if named else "yes" if layout.mirror else "no"
        first, second = named
        if first.y != second.y:
            return "down" if first.y < second.y else "up"
        return "right" if first.x < second.x else "left"

    for layout in layouts:
        assert list(identify(layouts, partial(owner, layout)).tiles()) == list(layout.tiles())


@pytest.mark.slow
def test_colours_are_inverted_only_for_a_panel_that_is_pale(pi):
    _, said = answer(pi, ["no", "pale", "no", "pale", "yes"])

    assert config_lines(said) == {"inverse_colours": True, "panel_type": "fm6127"}
    shown = [(swap["options"]["panel_type"], swap["options"]["inverse_colors"]) for swap in pi.panel.swaps]
    assert list(dict.fromkeys(shown)) == [
        (None, 0),
        ("FM6126A", 0),
        ("FM6126A", 1),
        ("FM6127", 0),
        ("FM6127", 1),
    ]


def test_a_panel_that_stays_dark_never_gets_another_mapping(pi):
    status, said = answer(pi, "nnn", PANEL + 'panel_type = "fm6127"\n')

    assert status == 1
    assert "No other mapping is tried" in said
    assert "Put these lines" not in said
    assert tried(pi, "panel_type") == ["FM6127", None, "FM6126A"]
    assert tried(pi, "hardware_mapping") == ["regular"]


def test_a_pi_5_tries_only_the_addressing_that_it_can_drive():
    with Pi(model="Raspberry Pi 5 Model B") as pi:
        status, said = answer(pi, "ynn")

        assert status == 1
        assert "connect the E line" in said
        assert tried(pi, "row_address_type") == [0, 2]
        assert config_lines(said) == {"panel_type": "standard"}


def test_a_pi_5_is_left_dark_after_the_white_picture_with_oe_held_high():
    with Pi(model="Raspberry Pi 5 Model B") as pi:
        pinctrl_calls = pi.panel.fit_pinctrl(pi.environment)
        status, said = answer(pi, "yyyrgyyy", '[hub75]\nmapping = "adafruit-hat"\n')

        assert status == 0, said
        pi.panel.settle()
        assert is_dark(pi)
        assert pinctrl_calls() == ["set 4 op dh pu"] * len({swap["pid"] for swap in pi.panel.swaps})


def test_no_trial_drives_a_pin_that_a_button_is_wired_to(pi):
    _, said = answer(pi, "yn", PANEL + 'height = 32\n[buttons]\npause = "gpio15"\n')

    assert "No addressing put the rows in order" in said
    assert tried(pi, "row_address_type") == [0]


def test_it_refuses_while_the_daemon_runs(pi):
    daemon = pi.start(PANEL)
    status, said = answer(pi, "yyyrgyy")

    assert status == 1
    assert f"process {daemon.process.pid}" in said
    assert "sudo systemctl stop consoled" in said
    assert len({swap["pid"] for swap in pi.panel.swaps}) == 1


@pytest.mark.parametrize("how", ["answers end", "ctrl-c", "ssh drops"])
def test_stopping_early_leaves_the_panel_dark(pi, how):
    process = start(pi, PANEL)
    wait_for(lambda: pi.panel.last)
    if how != "answers end":
        process.send_signal(2 if how == "ctrl-c" else 1)
    said, _ = process.communicate(timeout=20)

    assert process.returncode != 0
    assert "Traceback" not in said
    wait_for(lambda: is_dark(pi))


def test_a_library_that_will_not_start_is_quoted(pi):
    pi.panel.break_library("sound module")
    status, said = answer(pi, "y")

    assert status == 1
    assert "snd_bcm2835" in said
    assert "consoled doctor" in said


def test_it_needs_a_panel_section_and_a_pi(pi):
    assert "has no [hub75] section" in answer(pi, "", "[console]")[1]
    (pi.folder / "device-tree/model").unlink()
    assert "not a Raspberry Pi" in answer(pi, "")[1]
    assert not pi.panel.swaps
