"""A game plays in a worker just as it does in the daemon's own process."""

from random import Random

import pytest

from consoled.engine import NOKIA, PANEL, WIDE_PANEL
from consoled.hal.controls.inputs import Control
from consoled.plugins.replay import read_replay
from tests.support.arcade import installed_games
from tests.support.linked_arcades import Hall

EVERYDAY = ("soccer-pong", "blast-yard", "hopper-hills")  # for two, for four, and one that scrolls


def copy_of(desk, name):
    game = installed_games()[name].game
    return desk.cartridge(
        name, f"import {game.__module__} as own\nclass {game.__name__}(own.{game.__name__}): pass"
    )


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("tennis", NOKIA),
        ("breakin", WIDE_PANEL),
        *(
            pytest.param(name, PANEL, marks=[pytest.mark.slow] * (name not in EVERYDAY))
            for name in installed_games()
        ),
    ],
)
def test_the_same_hands_give_the_same_pictures_sounds_scores_and_replay(desk, name, size):
    evenings = []
    for game in (installed_games()[name], copy_of(desk, name)):
        arcade, random, seen = desk.arcade([game], size=size), Random(3), []
        arcade.glance_every = 1  # as in a worker, since a replay holds when its game was drawn
        arcade.shell.play(game, [0])
        if game.gathers:  # between ticks, since a worker has no picture to show until its first
            arcade.shell.top._begin()
        for _ in range(700):
            if random.random() < 0.1:
                control = Control(random.choice(["left", "right", "fire"]), random.randrange(2))
                arcade.hands.switch(control, random.random() < 0.5)
            arcade.tick()
            music = arcade.output.music
            seen.append((arcade.frame, arcade.output.lamps, music and (music.key, music.sound.notes)))
        arcade.hold("reset", 1)
        arcade.host.close()
        replay = read_replay(desk.state / "replays" / f"{name}.last.replay")
        evenings.append((seen, arcade.heard, [score[1:] for score in arcade.store.scores()], replay))
    assert evenings[0] == evenings[1]


def test_all_three_voices_of_its_music_arrive(desk):
    voices = "'tune', 'A4:200', 'triangle A2:100', 'noise 900:200'"
    arcade = desk.arcade(
        [game := desk.cartridge(body=f"from consoled.engine import Music; music = Music({voices})")]
    )
    arcade.shell.play(game, [0])
    arcade.wait(0.1)
    backing = arcade.output.music.sound.backing
    assert [(part.wave, [note.hertz for note in part.notes]) for part in backing] == [
        ("triangle", [110, 110]),
        ("noise", [900]),
    ]


def test_its_score_enters_the_table_and_its_preview_plays(desk):
    body = "def record(self, seat): return 10 * self.scores[seat]"
    update = "self.scores[0] += 1\nself.tick == 99 and self.finish()"
    arcade = desk.arcade([desk.cartridge(body=body, update=update, draw="canvas.fill((0, 0, 99))")])
    arcade.press("fire")
    assert arcade.frame.image().getpixel((32, 32)) == (0, 0, 99)
    arcade.press("fire")
    arcade.wait_for("Initials")
    assert [score.value for score in arcade.store.scores()] == [1000]


def test_it_plays_a_linked_match_to_the_end_in_both_roles(desk):
    hall = Hall(games=[copy_of(desk, "tennis")])
    for arcade in hall.arcades:
        desk.closing.callback(arcade.host.close)
    master, slave = hall.start()
    hall.until(lambda: hall.screens == ("Rematch", "Rematch"), 60)
    assert master.game.scores == slave.game.scores[::-1] and max(master.game.scores) == 3
    assert {"tennis/happy", "tennis/sad"} <= {*master.heard, *slave.heard}


def test_it_gets_who_gathered_and_its_progress_and_gives_the_progress_back(desk):
    body = "seats = 4; buttons = 2\ndef __init__(self): "
    body += "self.remember('visits', self.recall('visits', 0) + self.is_human(3))"
    game = desk.cartridge(body=body, update="self.scores[3] += controls.players[3].action.pressed")
    match = desk.arcade().host.new_match(game, 1, {}, PANEL, [3], {"visits": 4})
    match.join(3).action.set(True)
    match.step()
    assert (game.buttons, match.progress, match.game.scores) == (2, {"visits": 5}, [0, 0, 0, 1])
