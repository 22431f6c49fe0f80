from random import Random

import pytest

from consoled.engine import PANEL, SMALL_PANEL, WIDE_PANEL, Cartridge, LevelError, Match, seconds
from consoled.games.sky_siege import SkySiege, shields
from consoled.games.sky_siege.pieces import GUN_Y, RANKS_Y, WIDTH, Flier, Shot
from consoled.games.sky_siege.state import Phase
from consoled.games.sky_siege.wave import BOSSES, read_wave, unheld
from tests.support.pictures import assert_looks_like
from tests.support.seated import Seated, cartridge, picture

FULL = "LLLLLL mmmmmm mmmmmm"


class AtGun(Seated):
    """A battle whose ranks have come in. Unless it is `hostile`, they stand still and drop no bombs."""

    def __init__(self, *waves, people=(0,), hostile=False, **chosen):
        levels = tuple(wave if ":" in wave else wave.replace(" ", "\n") for wave in waves)
        self.match = Match(Cartridge("sky-siege", SkySiege, levels), 1, chosen, people)
        self.game, self.heard = self.match.game, []
        self.pad, self.gun = self.match.controls.players[0], self.game.battery[0]
        self.wait(40)
        self.fire()
        self.until(lambda: self.siege.ranks.y == RANKS_Y or self.siege.boss)
        if not hostile:
            self.siege.ranks.march = lambda: False
            self.siege._bomb = lambda: None

    @property
    def siege(self):
        return self.game.siege

    def fire(self):
        for down in (True, False):
            self.pad.fire.set(down)
            self.wait()

    def shoot(self, cell):
        """From just beneath it, as when the ranks march into a shot."""
        x, y = self.siege.ranks.centre_of(cell)
        self.siege.shots.append(Shot(x, y + 3, 0))
        self.wait(4)

    def shoot_up(self, column):
        self.gun.position = self.siege.ranks.centre_of((column, 0))[0]
        self.fire()
        self.wait(seconds(0.6))

    def bomb(self, gun):
        self.siege.bombs.append(Flier(gun.position, GUN_Y - 2, 0, 0.5))
        self.wait(30)


def test_the_controls_show_until_fire_or_for_five_seconds():
    match = Match(cartridge("sky-siege"), people=[0])
    match.step(seconds(4.9))
    assert match.game.phase is Phase.BRIEFING
    match.step(seconds(0.2))
    assert match.game.phase is Phase.BATTLE
    assert AtGun(FULL).game.tick < seconds(1.5)


def test_a_stick_or_a_knob_moves_the_gun_as_far_as_the_walls():
    play = AtGun(FULL)
    play.pad.x = -1
    play.wait(seconds(1))
    assert play.gun.position == 3.5
    play.pad.absolute, play.pad.x = True, 0
    play.wait()
    assert play.gun.position == WIDTH / 2


def test_a_press_shows_its_shot_in_the_same_tick_and_holding_fires_again():
    for delay in (0, 1):
        play = AtGun(FULL)
        play.wait(seconds(2) + delay)
        picture(play.match)
        play.pad.fire.set(True)
        play.wait()
        assert any(picture(play.match).image().getpixel((21, y))[:3] == (255,) * 3 for y in (53, 55))
    play.heard.clear()
    play.wait(seconds(1.7))
    assert play.heard.count("shot") == 3


def test_a_shot_passes_the_shields_and_takes_the_lowest_invader():
    play = AtGun(FULL)
    blocks = dict(play.siege.shields.blocks)
    play.shoot_up(0)
    assert [cell for cell in play.siege.ranks.cells if cell[0] == 0] == [(0, 0), (0, 1)]
    assert play.game.scores[0] == 5
    assert play.siege.shields.blocks == blocks


@pytest.mark.parametrize("kind", "la")
def test_lifters_and_armour_take_two_shots(kind):
    play = AtGun(f"L{kind}")
    play.shoot_up(1)
    assert (1, 0) in play.siege.ranks.cells
    play.shoot_up(1)
    assert (1, 0) not in play.siege.ranks.cells


def test_what_is_cut_loose_scores_double_and_mends_the_shields():
    play = AtGun("L...L mmm.m")
    blocks = play.siege.shields.blocks
    whole = dict(blocks)
    for cell in list(blocks)[:4]:
        del blocks[cell]
    play.shoot((0, 1))
    assert set(play.siege.ranks.cells) == {(0, 0), (4, 0), (4, 1)}
    assert play.game.scores[0] == 5 + 2 * 10
    play.until(lambda: not play.siege.wrecks)
    assert play.siege.shields.blocks == whole


def test_a_second_lifter_holds_the_ranks_up():
    play = AtGun("L.L mmm")
    play.shoot((0, 0))
    play.shoot((0, 0))
    assert len(play.siege.ranks.cells) == 4


def test_the_ranks_quicken_as_they_thin_and_so_does_the_music():
    play = AtGun(FULL, hostile=True)
    ranks, paces = play.siege.ranks, []
    for row in (2, 1, None):
        ranks.x, ranks.way = 2, 1
        paces.append(play.until(lambda: ranks.x == 8))
        assert play.game.music.name == ("march" if row else "hurry")
        for column in range(6) if row else ():
            play.shoot((column, row))
    assert paces[0] > paces[1] > paces[2]


def test_ranks_that_land_crush_the_shields_cost_a_life_and_come_again():
    play = AtGun(FULL, hostile=True)
    play.gun.safe, play.siege.ranks.y = 10_000, 40
    play.until(lambda: "landed" in play.heard)
    assert (play.gun.lives, play.siege.shields.blocks) == (2, {})
    assert play.siege.ranks.y < RANKS_Y


def test_bombs_wear_a_hole_in_a_shield_and_then_reach_the_gun():
    play = AtGun(FULL)
    play.gun.position, lives = 9.5, []
    for _ in range(3):
        play.siege.bombs.append(Flier(9.5, shields.TOP - 2, 0, 0.7))
        play.until(lambda: not play.siege.bombs)
        lives.append(play.gun.lives)
    assert lives == [3, 3, 2]


def test_a_wrecked_gun_comes_back_safe_for_a_while_and_the_third_wreck_is_the_end():
    play = AtGun(FULL)
    for lives in (2, 1):
        play.bomb(play.gun)
        assert play.game.is_waiting(0)
        play.until(lambda: play.gun.standing)
        play.bomb(play.gun)
        assert play.gun.lives == play.game.lamps == lives
        play.until(lambda: not play.gun.safe)
    play.bomb(play.gun)
    assert (play.game.decided, play.game.over, play.game.winner) == (True, False, None)
    play.until(lambda: play.game.over)


def test_a_diver_gives_warning_and_then_swoops_on_a_gun_that_stands_still():
    play = AtGun("Ld")
    play.siege.shields.blocks.clear()
    play.until(lambda: play.siege.restless)
    assert play.until(lambda: play.siege.divers) == seconds(0.5)
    play.until(lambda: not play.siege.divers)
    assert play.gun.lives == 2


def test_a_diver_that_is_cut_loose_attacks_and_the_wave_waits_for_it():
    play = AtGun("Ld")
    play.shoot((0, 0))
    play.shoot((0, 0))
    (diver,) = play.siege.divers
    assert play.game.phase is Phase.BATTLE
    play.siege.shots.append(Shot(diver.x, diver.y + 2, 0))
    play.wait(2)
    assert (play.game.phase, play.game.scores[0]) == (Phase.CLEARED, 1 + 20 + 25)


def test_the_courier_drops_a_lance_that_runs_through_a_column():
    play = AtGun(FULL)
    play.until(lambda: play.siege.courier and abs(play.siege.courier.x - play.gun.position) < 1)
    play.siege.shots.append(Shot(play.gun.position, RANKS_Y, 0))
    play.until(lambda: play.gun.lance)
    assert play.game.scores[0] == 100
    play.shoot_up(2)
    assert {cell: kind for cell, kind in play.siege.ranks.cells.items() if cell[0] == 2} == {(2, 0): "L"}
    play.until(lambda: not play.gun.lance)


@pytest.mark.parametrize("boss", BOSSES)
def test_a_boss_glows_before_it_attacks_and_gives_a_life_when_it_falls(boss):
    play = AtGun(f"boss: {boss}", FULL)
    boss = play.siege.boss
    play.until(lambda: boss.glowing)
    assert play.until(lambda: play.siege.bombs or play.siege.divers) > seconds(0.3)
    play.siege.shots += [Shot(boss.x, boss.y + 3, 0) for _ in range(boss.health)]
    play.until(lambda: play.game.wave_number == 2)
    assert play.gun.lives == 4


def test_the_last_wave_wins_with_points_for_each_life():
    play = AtGun("L")
    play.shoot_up(0)
    play.shoot_up(0)
    play.until(lambda: play.game.decided)
    assert (play.game.winner, play.match.record(0)) == (0, 21 + 10 + 3 * 200)


def test_two_defend_until_both_are_out_and_a_new_wave_brings_a_partner_back():
    play = AtGun("L", FULL, people=(0, 1))
    partner = play.game.battery[1]
    partner.lives = 1
    play.bomb(partner)
    assert (partner.lives, play.game.decided) == (0, False)
    play.shoot_up(0)
    play.shoot_up(0)
    play.until(lambda: partner.standing)
    assert play.game.scores == [31, 10]


def test_the_computer_defends_beside_a_person_only_if_asked_and_a_person_may_join():
    assert len(AtGun(FULL, partner="on").siege.guns) == 2
    play = AtGun(FULL)
    assert len(play.siege.guns) == 1
    play.match.join(1)
    play.wait(seconds(0.2))
    assert len(play.siege.guns) == 2


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "line 1: a wave has either ranks"),
        ("boss: manta\nL", "line 2: a wave has either ranks"),
        ("boss: moth", "line 1: the boss must be one of manta"),
        ("speed: 3", "line 1: a heading is name or boss"),
        ("name: " + "x" * 13, "line 1: a name has at most 12"),
        ("L\nmxm", "line 2: 'x' is unknown"),
        ("Lmmmmmm", "line 1: a rank has at most 6 places"),
        ("L\n" * 6, "line 6: a wave has at most 5 ranks"),
        ("L\n\nm.m", "line 3: nothing holds up place 3"),
    ],
)
def test_a_bad_wave_is_refused_with_its_line_and_cause(text, complaint):
    with pytest.raises(LevelError, match=complaint):
        read_wave(text)


def test_the_computer_can_finish_every_wave():
    match = Match(cartridge("sky-siege"), 1, {"computer": "hard"})
    match.step(seconds(300))
    assert (match.game.phase, match.game.wave_number) == (Phase.VICTORY, 12)


@pytest.mark.parametrize("seed", range(5))
def test_careless_hands_keep_within_the_walls_and_come_to_an_end(seed):
    random, shipped = Random(seed), cartridge("sky-siege").levels
    match = Match(Cartridge("sky-siege", SkySiege, tuple(random.sample(shipped, 2))), seed, people=[0])
    game, pad = match.game, match.controls.players[0]
    while not game.over:
        pad.absolute, pad.x = random.random() < 0.2, random.choice((-1, 0, 1))
        pad.fire.set(random.random() < 0.5)
        match.step(random.randint(1, 60))
        ranks = game.siege.ranks
        assert not unheld(ranks.cells)
        assert all(2 < ranks.centre_of(cell)[0] < WIDTH - 2 for cell in ranks.cells)
        assert all(3 < gun.position < WIDTH - 3 and gun.lives >= 0 for gun in game.battery)
        assert game.tick < seconds(300)


@pytest.mark.parametrize("size", [PANEL, SMALL_PANEL, WIDE_PANEL], ids=str)
def test_a_kept_picture_is_never_out_of_date(size):
    watched, unwatched = (Match(cartridge("sky-siege"), 2) for _ in range(2))
    for _ in range(30):
        for _ in range(17):
            watched.step(3)
            picture(watched, size)
        unwatched.step(51)
        unwatched.game.view._screens.clear()
        assert picture(watched, size) == picture(unwatched, size)


def test_a_battle_as_it_looks():
    play = AtGun("L..LL. mb.aad md.mbm", people=(0, 1), hostile=True)
    play.wait(seconds(2))
    play.shoot((0, 0))
    play.shoot((0, 0))
    play.fire()
    play.wait(40)
    assert_looks_like(picture(play.match), "sky-siege")
    assert_looks_like(picture(play.match, SMALL_PANEL), "sky-siege-32x32")
