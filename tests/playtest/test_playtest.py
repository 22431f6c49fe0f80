"""Small made-up games, on which each measure passes and fails."""

import json
from random import Random

import pytest

from consoled.cli import main
from consoled.engine import Bat, Cartridge, Computer, Game, Match, Pad, seconds
from consoled.playtest import series
from consoled.playtest.hand import Hand
from consoled.playtest.players import NOVICE, HandsOff, Novice
from consoled.playtest.series import Playtest
from consoled.playtest.trial import Trial
from consoled.playtest.verdicts import notes, verdicts


class Catcher(Computer):
    target = 32

    def look(self):
        self.target = self.game.drop + self.misjudge(6)

    def move(self):
        self.pad.x = self.game.bat.push_towards(self.target)


class Catch(Game):
    """Something lands each second, for a minute."""

    computer = Catcher
    length, pause, every_drop, reach = 61, 0, 1, 3

    def __init__(self):
        self.bat, self.drop = Bat(0, 64, 0.8), 10

    def update(self, controls):
        if self.tick >= seconds(self.length):
            self.finish()
        elif self.tick >= seconds(self.pause):
            self.bat.slide(controls.players[0].x)
            if self.tick % seconds(self.every_drop) == 0:
                self.scores[0] += abs(self.bat.position - self.drop) < self.reach
                self.drop = self.random.uniform(0, 64)

    def is_waiting(self, seat):
        return self.tick < seconds(self.pause)


def variant(game=Catch, **changes):
    return type("Variant", (game,), changes)


def playtest(game, matches=1, people=1, **chosen):
    results = Playtest(Cartridge("made-up", game), chosen, range(matches), people).run()
    found = {each.measure: each.ok for each in verdicts(results, game, people)}
    return results, found, " ".join(notes(results, game, people))


def outcome(game, kind=Novice):
    return Trial(Cartridge("made-up", game), 0, {}, kind, 1).play(seconds(100), seconds(100))


def test_a_fair_game_meets_every_measure():
    _, found, remarks = playtest(Catch)
    assert len(found) == 7
    assert all(found.values())
    assert not remarks


@pytest.mark.parametrize(
    ("changes", "missed"),
    [
        ({"length": 10}, {"Novice's match"}),
        ({"length": 10, "pause": 2}, {"Waiting"}),
        (
            {"length": 31, "every_drop": 30, "reach": 9},
            {"Longest lull", "Regular to novice"},
        ),
        ({"length": 5, "reach": 99}, {"Regular to novice", "Hands off", "Mashing"}),
    ],
)
def test_a_fault_misses_its_measure(changes, missed):
    _, found, _ = playtest(variant(**changes))
    assert {measure for measure, ok in found.items() if ok is False} >= missed


def test_a_game_that_stalls_is_given_up(monkeypatch):
    monkeypatch.setattr(series, "LONGEST_LULL", 2)
    results, found, remarks = playtest(variant(length=9999, reach=0), matches=20)
    assert (results.novice.matches, results.novice.cut_off) == (3, 3)
    assert found["Novice's match"] is found["Regular's match"] is False
    assert "3 of 3 matches were cut off" in remarks


def test_waiting_is_seen_without_a_declaration_but_never_called_ok():
    undeclared = variant(length=10, is_waiting=Game.is_waiting)
    assert outcome(variant(undeclared, pause=4)).waiting == pytest.approx(0.4, abs=0.02)
    _, found, remarks = playtest(undeclared)
    assert found["Waiting"] is None
    assert "is_waiting" in remarks


def test_a_clock_is_no_gain_but_headway_is():
    class Race(Game):
        ranking = "time"

        def update(self, controls):
            self.scores[0] = self.tick // 120
            if self.tick == seconds(9):
                self.finish(0)

    assert outcome(Race, HandsOff).longest_lull is None
    laps = variant(Race, headway=lambda self, seat: self.tick // seconds(4))
    assert outcome(laps, HandsOff).longest_lull == pytest.approx(4, abs=0.1)


def test_an_older_game_may_use_the_new_names_for_other_things():
    mind = variant(Catcher, tactical="yes", thinking_time=2.5)
    older = variant(length=5, is_waiting=lambda self: True, headway=3, computer=mind)
    assert outcome(older) == outcome(variant(length=5, is_waiting=Game.is_waiting))


class Guesser(Computer):
    tactical = True

    def look(self):
        self.pad.fire.set(True)
        self.game.guesses[self.seat] = self.skill.error + self.random.gauss(0, self.game.luck)


class Duel(Game):
    """The best judge wins."""

    seats, computer, luck = 2, Guesser, 0.1

    def __init__(self):
        self.guesses = [9] * self.seats

    def update(self, controls):
        if self.tick == 12:
            self.finish(self.guesses.index(min(self.guesses)))


def test_wins_follow_the_rivals_strength_unless_it_is_all_luck():
    measures = [f"Novice's wins, {word}" for word in ("easy", "normal", "hard")]
    assert [playtest(Duel, 60)[1][each] for each in measures] == [True] * 3
    assert [playtest(variant(Duel, luck=9, seats=4), 60)[1][each] for each in measures] == [False] * 3
    assert list(playtest(Duel, 3, computer="hard")[0].novice.wins) == ["hard"]


def test_a_partner_is_no_rival_and_every_person_is_human():
    class Together(Duel):
        def update(self, controls):
            self.scores[0] = sum(self.is_human(seat) for seat in (0, 1))
            self.finish()

    results, _, remarks = playtest(Together)
    assert (results.novice.wins, results.novice.score) == ({}, 1)
    assert "not taken for a rival" in remarks
    assert playtest(Together, people=2)[0].novice.score == 2


def test_a_turn_gets_its_thinking_time():
    ponderer = variant(Guesser, thinking_time=seconds(4))

    class Turn(Duel):
        computer = ponderer

        def update(self, controls):
            if self.tick > 30 and controls.players[0].fire.held:
                self.finish(0)

    assert 2 <= outcome(Turn).seconds <= 6.5


def test_the_hand_has_only_switches_and_drops_no_brief_press():
    pad, wanted, seen, presses = Pad(), Pad(), set(), 0
    hand = Hand(pad, NOVICE.dexterity, Random(1))
    for tick in range(1000):
        wanted.x = 0.2 if tick < 500 else -0.7
        wanted.fire.set(tick % 100 == 0)
        hand.follow(wanted, tick)
        seen.add(pad.x)
        presses += pad.fire.pressed
    assert (seen, presses) == ({-1, 0, 1}, 10)


def test_the_novice_does_not_swing_about_its_aim():
    match = Match(Cartridge("catch", variant(every_drop=99, length=99)), people=[0])
    novice, strays = Novice(match.game, 0, match.join(0), Random(1)), []
    for tick in range(seconds(10)):
        novice.play(tick)
        match.step()
        strays.append(abs(match.game.bat.position - match.game.drop))
    assert sorted(strays)[len(strays) // 2] < 4  # all of it 250 ms late would overshoot by 24


def test_a_built_in_game_gives_json(capsys):
    assert main(["playtest", "tennis", "--matches", "1", "--set", "computer=hard", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    for player in ("novice", "regular"):
        assert {"seconds", "waiting", "longest_lull", "wins"} <= report[player].keys()
    assert report["novice"]["seconds"] > 10


def test_a_plugin_without_a_computer_says_what_was_not_measured(tmp_path, capsys):
    (path := tmp_path / "blink.py").write_text(
        "from consoled.engine import Game\n"
        "class Blink(Game):\n"
        "    def update(self, controls):\n"
        "        self.finish()\n"
        "    def draw(self, canvas):\n"
        "        pass\n"
    )
    assert main(["playtest", str(path)]) == 0
    out = capsys.readouterr().out
    assert "no computer player" in out
    assert "0 of 2 measures" in out
    assert main(["playtest", str(path), "--people", "2"]) != 0
    assert "seats 1" in capsys.readouterr().err
