"""The shipped configs, damaged at random, through `consoled check`."""

from collections import Counter
from random import Random

import pytest

from consoled.cli import main
from tests.support.fuzzing import bitten, tries
from tests.support.pi import ROOT

TEXTS = ["", "gpio5", "GPIO99", r"gpio\u0665", "adc0", "1.0", r"\u0000", "~nobody-here/x", "x" * 900]
TEXTS += ["/dev/ttyAMA" + "9" * 5000, "gpio" + "9" * 5000]
VALUES = [
    "0",
    "-1",
    "1",
    "90",
    "true",
    "True",
    "[]",
    "[[]]",
    '["gpio4"]',
    "{a=1}",
    "1e99",
    "nan",
    "1979-05-27",
]
VALUES += ["9" * 5000, "0x" + "f" * 5000, "[" * 2000, *(f'"{text}"' for text in TEXTS)]
PINS = [f'"gpio{pin}"' for pin in range(28)]


def damaged(text, everything, random):
    lines = text.splitlines()
    for _ in range(random.randint(1, 3)):
        place, other = random.choice([n for n, line in enumerate(lines) if line]), random.choice(everything)
        line = lines[place].removeprefix("# ")
        key = (line if " = " in line else other).partition(" = ")[0]
        new = f"{key} = {random.choice(PINS if 'gpio' in line and random.random() < 0.5 else VALUES)}"
        lines[place] = random.choice(
            ["", line, line.upper(), f"[{line}]", other, new, new, new, f"{line}\n{new}"]
        )
    data = "\n".join(lines).encode()
    return bitten(data, random) if random.random() < 0.15 else data


def test_any_damage_passes_or_is_explained(tmp_path, capsys):
    random, outcomes, path = Random(1), Counter(), tmp_path / "console.toml"
    texts = [file.read_text() for file in sorted((ROOT / "etc").rglob("*.toml"))]
    texts += [(ROOT / "etc/console.toml").read_text()] * len(texts)  # it has every key, if only in a comment
    settings = [line.removeprefix("# ") for text in texts for line in text.splitlines() if " = " in line]
    for _ in tries(400):
        path.write_bytes(damaged(random.choice(texts), settings, random))
        status, said = main(["check", str(path)]), capsys.readouterr()
        assert status == 0 or str(path) in said.err
        outcomes[status == 0] += 1
    assert min(outcomes[True], outcomes[False]) > 10


@pytest.mark.parametrize("key", ["levels", "games", "pictures"])
@pytest.mark.parametrize("folder", ["~nobody-here/x", r"~\u0000"])
def test_a_folder_that_cannot_be_is_named(tmp_path, capsys, key, folder):
    (path := tmp_path / "console.toml").write_text(f'[console]\n{key} = "{folder}"')
    main(["check", str(path)])
    assert folder in "".join(capsys.readouterr())
