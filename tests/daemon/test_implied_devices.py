import time

import pytest

from consoled.daemon.config import load_config
from consoled.daemon.fitting import fitted_devices
from consoled.hal.controls.inputs import Inputs
from consoled.store import Store


@pytest.mark.parametrize("written", ["", "[gamepads]"])
@pytest.mark.parametrize(("virtual", "names"), [(False, ["hub75", "gamepads"]), (True, ["web"])])
def test_gamepads_need_no_section_but_a_virtual_cabinet_leaves_them_alone(tmp_path, written, virtual, names):
    path = tmp_path / "console.toml"
    path.write_text(f'[hub75]\nmapping = "regular"\n{written}')
    devices = fitted_devices(load_config(path), Inputs(time.monotonic), Store(None), virtual)
    assert [device.name for device in devices] == names
