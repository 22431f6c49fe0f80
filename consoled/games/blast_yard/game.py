"""A match: the lesson, its rounds, and what is heard and seen of each event."""

from consoled.engine import (
    GREEN,
    PANEL,
    PLAYER_COLOURS,
    STRENGTH,
    WHITE,
    WIDE_PANEL,
    Canvas,
    Controls,
    Countdown,
    Game,
    Popups,
    Setting,
    Shake,
    Sparks,
    seconds,
)

from . import art, layout, sounds, view
from .computer import Sapper
from .rules import Event, Player, Yard
from .state import BlastYardState, Phase

ROUNDS = Setting("rounds", {"1": 1, "2": 2, "3": 3, "5": 5}, "3", label="first to")
# Not "players", as a score table's name says with that word how many people played.
PLAYERS = Setting("bombers", {"2": 2, "3": 3, "4": 4}, "4", label="players")
WALL = Setting("wall", {"early": seconds(15), "normal": seconds(30), "late": seconds(60)}, "normal")
LESSON, READY, CHEER, LAST_CHEER = seconds(3.5), seconds(1.5), seconds(1.5), seconds(3)
MOST_DRAWS = 3  # in a row, as when everyone has walked away
_PACES = dict(zip(STRENGTH.choices.values(), (0.55, 0.8, 1.0), strict=True))
_SOUNDS = {
    Event.DROP: sounds.DROP,
    Event.BLAST: sounds.BLAST,
    Event.CHAIN: sounds.CHAIN,
    Event.GIFT: sounds.GIFT,
    Event.SHIELD_LOST: sounds.SHIELD_LOST,
    Event.OUT: sounds.OUT,
    Event.BACK: sounds.BACK,
    Event.ALARM: sounds.ALARM,
    Event.SLAM: sounds.SLAM,
}


class BlastYard(BlastYardState, Game):
    title = "Blast Yard"
    category = "party"
    dpad = True
    hint = "Bomb, then hide"
    seats = 4
    sizes = (PANEL, WIDE_PANEL)
    icon = art.ICON
    small_icon = art.SMALL_ICON
    settings = (ROUNDS, PLAYERS, WALL)
    sounds = sounds.ALL
    computer = Sapper
    level_format = layout.FORMAT

    def __init__(self) -> None:
        self.target = self.setting(ROUNDS)
        self.round, self._draws = 1, 0
        self._knockouts = [0] * self.seats
        self.sparks, self.popups, self.shake = Sparks(seconds(0.6)), Popups(seconds(0.9)), Shake(24)
        self._lay_out()
        self._enter(Phase.LESSON, LESSON)

    def update(self, controls: Controls) -> None:
        pads = controls.players
        if self.phase is Phase.PLAY:
            self.yard.step(pads)
            if self.yard.events:
                self._react()
        elif self.phase is Phase.LESSON:
            if not self.wait.waiting() or any(pad.fire.pressed for pad in pads):
                self._get_ready()
        elif self.phase is Phase.CHEER:
            self.yard.step(pads)
            self._cheer()
        elif not self.wait.waiting():
            self._enter(Phase.PLAY)
            self.music = sounds.SHORT_FUSE
            self.play(sounds.GO)

    def draw(self, canvas: Canvas) -> None:
        view.draw(self, canvas)

    def is_waiting(self, seat: int) -> bool:
        return self.phase is not Phase.PLAY

    def headway(self, seat: int) -> object:
        if seat >= len(self.yard.players):
            return None
        me = self.yard.players[seat]
        return me.standing, me.knockouts, me.bombs, me.reach, me.boots, me.shield, self.yard.paint[seat]

    def record(self, seat: int) -> int | None:
        if seat != self.winner:
            return None
        second, first = sorted(self.scores)[-2:]
        return 500 + 100 * (first - second) + 25 * min(self._knockouts[seat], 6 * first)

    def _enter(self, phase: Phase, ticks: int = 0) -> None:
        self.phase, self.wait = phase, Countdown(ticks)

    def _lay_out(self) -> None:
        self.people = self.human_seats()
        count = max([self.setting(PLAYERS), *(seat + 1 for seat in self.people)])
        paces = [1.0 if seat in self.people else _PACES[self.setting(STRENGTH)] for seat in range(count)]
        self.reach_level(index := (self.round - 1) % len(self.levels))
        self.yard = Yard(layout.parse(self.levels[index]), self.random, paces, self.setting(WALL))
        if self.setting(STRENGTH) != STRENGTH.choices["hard"]:
            for seat in self.people:  # so that a guest's first bomb is a lesson, and not the end
                self.yard.players[seat].shield = True

    def _get_ready(self) -> None:
        self._lay_out()
        self._enter(Phase.READY, READY)
        self.play(sounds.READY)

    def _react(self) -> None:
        for event in dict.fromkeys(event for event, _ in self.yard.events):
            self.play(_SOUNDS[event])
            if event in (Event.CHAIN, Event.OUT):
                self.shake.start(self.tick, 1)
            elif event is Event.ALARM:
                self.music = sounds.CLOSING_IN
        for event, player in self.yard.events:
            if player:
                self._show(event, player)
        if self.yard.over:
            self._end_round()

    def _show(self, event: Event, player: Player) -> None:
        x, y, colour = player.walker.x, player.walker.y, PLAYER_COLOURS[player.seat]
        if event is Event.OUT:
            self.sparks.burst(self.tick, x, y, colour, count=14, reach=2.5)
        elif event is Event.SHIELD_LOST:
            self.sparks.burst(self.tick, x, y, GREEN, count=8, reach=1.5)
        elif event is Event.BACK:
            self.popups.show(self.tick, x, y - 0.5, "BACK!", colour)
        elif event is Event.GIFT and player.last_gift and player.seat in self.people:
            self.popups.show(self.tick, x, y - 0.5, player.last_gift.name, WHITE)

    def _end_round(self) -> None:
        winner, self.music = self.yard.winner, None
        for player in self.yard.players:
            self._knockouts[player.seat] += player.knockouts
        self._draws = self._draws + 1 if winner is None else 0
        if winner is not None:
            self.scores[winner] += 1
        if max(self.scores) == self.target or self._draws == MOST_DRAWS:
            self.decide(winner)
        self._enter(Phase.CHEER, LAST_CHEER if self.decided else CHEER)
        self.play(sounds.DRAW if winner is None else sounds.VICTORY if self.decided else sounds.ROUND)

    def _cheer(self) -> None:
        if self.wait.waiting():
            if self.winner is not None and self.wait.ticks % 30 == 0:
                x, y = self.random.uniform(1, layout.SIDE - 1), self.random.choice((1, 2, 9, 10))
                self.sparks.burst(self.tick, x, y, PLAYER_COLOURS[self.winner], count=12, reach=2.4)
        elif self.decided:
            self.finish()
        else:
            self.round += 1
            self._get_ready()
