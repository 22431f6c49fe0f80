import pytest

from consoled.engine.scene_contract import SCENE_CHECKS
from consoled.plugins.library import load_games

SCENES = load_games().scenes


@pytest.mark.slow
@pytest.mark.parametrize("name", SCENES)
def test_each_scene_keeps_the_contract(name):
    for check in SCENE_CHECKS:
        check(SCENES[name])
