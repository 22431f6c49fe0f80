"""Panels that are folded, turned and mirrored: from the config, through the helper, to the wall."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from consoled.cli import main
from consoled.config.board import Board
from consoled.config.section import SettingError
from consoled.hal.device import DeviceError
from consoled.hal.displays.hub75 import Settings
from consoled.hal.displays.hub75.panel import PanelHelper
from tests.support.chips.panel import hung, on_each_panel
from tests.support.pi import SITE

PANEL = '[hub75]\nmapping = "regular"\n'
STACKED = PANEL + "height = 32\nchain = 2\nstack = 2\n"


def settings(**keys):
    made = Settings(mapping="regular", **keys)
    made.check(Board())
    return made


def assert_is_whole(panel, wall):
    width, height = size = panel.dimensions()
    picture = Image.frombytes("RGB", size, Random(1).randbytes(width * height * 3))
    seen = hung(on_each_panel(picture, panel.library_options(Board())), wall, panel.mirror)
    assert (seen.size, seen.tobytes()) == (size, picture.tobytes())


@pytest.mark.parametrize(
    ("wall", "keys"),
    [
        ("2^ 1^", {"chain": 2}),
        ("1^ / 2v", {"chain": 2, "stack": 2}),
        ("2^ / 1^", {"chain": 2, "stack": 2, "cable": "up"}),
        ("1^ / 2^", {"chain": 2, "stack": 2, "cable": "down"}),
        ("2v / 1^", {"chain": 2, "stack": 2, "cable": "zigzag"}),
        ("3^ / 2v / 1^", {"chain": 3, "stack": 3, "cable": "zigzag"}),
        ("2^ 1^ / 3v 4v", {"chain": 4, "stack": 2}),
        ("4^ 3^ / 1v 2v", {"chain": 4, "stack": 2, "rotation": 180}),
        ("1< 2>", {"chain": 2, "stack": 2, "rotation": 90}),
        ("1^ / 2v / 3^ / 4v", {"chain": 2, "stack": 2, "parallel": 2}),
        ("2^ 4^ / 1^ 3^", {"chain": 2, "stack": 2, "cable": "up", "parallel": 2}),
        ("1^ / 2v", {"chain": 2, "stack": 2, "mirror": True}),
    ],
)
def test_the_picture_is_whole_on_a_wall_that_is_hung_as_the_keys_say(wall, keys):
    assert_is_whole(settings(height=32, **keys), wall)


@given(
    st.fixed_dictionaries(
        {
            "width": st.sampled_from([16, 32, 40, 48]),
            "parallel": st.integers(1, 3),
            "cable": st.sampled_from(["u", "up", "down", "zigzag"]),
            "rotation": st.sampled_from([0, 90, 180, 270]),
            "mirror": st.booleans(),
        }
    ),
    st.sampled_from([(1, 1), (3, 1), (2, 2), (3, 2), (4, 2), (6, 2), (3, 3), (6, 3), (4, 4)]),
)
def test_any_layout_is_refused_or_has_its_tiles_where_the_library_puts_them(keys, fold):
    try:
        panel = settings(height=8, chain=fold[0], stack=fold[1], **keys)
    except SettingError:
        return
    marks = {"up": "^", "down": "v", "left": "><"[not panel.mirror], "right": "<>"[not panel.mirror]}
    rows = {}
    for tile in sorted(panel.tiles(), key=lambda tile: (tile.y, -tile.x if panel.mirror else tile.x)):
        rows.setdefault(tile.y, []).append(f"{tile.number}{marks[tile.top]}")
    assert_is_whole(panel, "/".join(map(" ".join, rows.values())))


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"stack": 2}, "stack: a chain of 1 cannot be folded into 2 equal rows. Set chain"),
        ({"chain": 3, "stack": 2}, "stack: a chain of 3 cannot be folded"),
        ({"chain": 6, "stack": 3}, "stack: .* Use 2 or 6"),
        ({"chain": 3, "stack": 3}, 'cable: "u" makes two rows'),
        ({"chain": 4, "stack": 2, "cable": "up"}, 'cable: "up" makes one column'),
        ({"chain": 2, "cable": "up"}, "cable: it is for stacked panels"),
        ({"chain": 2, "stack": 2, "width": 80}, "cable: .* these have 80"),
        ({"chain": 8, "width": 128}, "chain: .* over 512"),
        ({"chain": 2, "stack": 2, "cable": "up", "width": 256, "parallel": 3}, "parallel: .* over 512"),
        ({"scan_mode": "interlaced", "height": 30}, r"scan_mode: .* odd number of rows \(15\)"),
        ({"scan_mode": "interlaced", "width": 40, "height": 20, "multiplexing": 16}, r"scan_mode: .* \(5\)"),
        ({"scan_mode": "interlaced", "width": 32, "height": 24, "multiplexing": 7}, r"scan_mode: .* \(3\)"),
        ({"scan_mode": "interlaced", "addressing": 5}, "scan_mode: addressing 5"),
        ({"height": 16, "multiplexing": 19, "chain": 2, "stack": 2}, "multiplexing: type 19 cannot"),
        ({"height": 16, "multiplexing": 19, "parallel": 2}, "multiplexing: type 19 cannot"),
        ({"height": 16, "multiplexing": 19, "rotation": 180}, "multiplexing: type 19 cannot"),
        ({"height": 16, "multiplexing": 19, "rotation": 90, "mirror": True}, "multiplexing: type 19 cannot"),
        ({"refresh_limit": 1}, "refresh_limit: the panel would flicker"),
    ],
)
def test_what_the_library_would_get_wrong_is_refused(keys, words):
    with pytest.raises(SettingError, match=words):
        settings(**keys)


def test_check_prints_the_size_and_a_map_or_refuses(tmp_path, capsys):
    (path := tmp_path / "console.toml").write_text(PANEL + 'chain = 4\nStack = 2\ncable = "U"\n')
    assert main(["check", str(path)]) == 0
    said = capsys.readouterr().out
    assert "played on hub75, at 128x128" in said
    assert "  [ 2 up   ][ 1 up   ]\n  [ 3 down ][ 4 down ]\n" in said
    path.write_text(PANEL + "chain = 3\nstack = 2\n")
    assert main(["check", str(path)]) != 0
    assert "[hub75] stack: a chain of 3 cannot be folded" in capsys.readouterr().err


def test_two_stacked_panels_show_the_cabinet_with_the_librarys_other_options(pi):
    pi.start(STACKED + 'inverse_colours = true\nscan_mode = "Interlaced"\nrefresh_limit = 150\n')
    swap = pi.wait_for(lambda: pi.panel.last)
    assert swap["size"] == (64, 64)
    assert {"inverse_colors": 1, "scan_mode": 1, "limit_refresh_rate_hz": 150}.items() <= swap[
        "options"
    ].items()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("stack = 2", "cannot be folded"),
        ('cable = "u;Rotate:90"', "cable"),
        ('pixel_mapper_config = "Rotate:90"', "pixel_mapper_config"),
        ('height = 30\nscan_mode = "interlaced"', "cannot interlace"),
    ],
)
def test_the_helper_checks_the_config_for_itself(pi, monkeypatch, line, words):
    (path := pi.folder / "edited.toml").write_text(f"{PANEL}{line}\n")
    for name, value in (pi.environment | {"PYTHONPATH": str(SITE)}).items():
        monkeypatch.setenv(name, value)
    helper = PanelHelper(path, 18)
    with pytest.raises(DeviceError, match=words):
        helper.start()
    helper.stop()
    assert not pi.panel.swaps
