"""A cabinet imports only what it has a use for."""

from tests.support.chips.pads import xbox_pad
from tests.support.pi import Pi

_UNUSED = ("consoled.teleball", "consoled.plugins.worker", "consoled.games.tennis", "asyncio", "pickle")


def imports_of_a_start(pi):
    daemon = pi.start('[hub75]\nmapping = "regular"\n')
    daemon.wait_for_line(", as player")
    daemon.wait_for((pi.folder / "state/games.cache").exists)
    daemon.stop()
    pi.panel.settle()
    return {line.split("'")[1] for line in daemon.log if line.startswith("import '")}


def test_a_panel_and_a_pad_need_no_radio_worker_or_server():
    with Pi() as pi:
        pi.kernel.input.plug(xbox_pad())
        pi.environment = pi.environment | {"PYTHONVERBOSE": "1"}
        assert "consoled.games.tennis" in imports_of_a_start(pi)
        assert not imports_of_a_start(pi).intersection(_UNUSED)
