"""Matches over the link, tick by tick: what the link says goes to the game, and the game's answer back."""

from typing import cast

from consoled.engine import Cartridge, Countdown, Cue, Direction, Noise, Pad, RemoteGame, Scene, seconds
from consoled.engine.grid_court import STEP_MS, knob_at
from consoled.teleball import CourtState, LinkEvent, Local, Role, Status, Wish
from consoled.teleball.line import RadioLine

from ..launcher import Launcher
from ..match.seating import Seating
from .step_timer import StepTimer

_WISHES = {Noise.WALL: Wish.WALL_SOUND, Noise.PADDLE: Wish.PADDLE_SOUND, Noise.MISS: Wish.MISS_SOUND}
_NOISES = {
    LinkEvent.WALL_SOUND: Noise.WALL,
    LinkEvent.PADDLE_SOUND: Noise.PADDLE,
    LinkEvent.MISS_SOUND: Noise.MISS,
}
_AFTER_A_PAUSE = seconds(1)  # the other player cannot see the resume coming


class RadioMatch:
    """A session with one rival. It lasts through rematches, each of which is a new `match`."""

    def __init__(
        self, launcher: Launcher, line: RadioLine, cartridge: Cartridge, player: int, pad: Pad
    ) -> None:
        self._launcher, self._line, self._cartridge = launcher, line, cartridge
        self._pad = pad
        self.seating = Seating(cartridge, [player])
        self.seating.closed = True  # the other seat is the rival's
        self.effects: list[Cue] = []  # this tick's
        self.remote = line.remote  # the newest that was in the match
        self.is_master = line.remote.role is Role.MASTER
        self.step_ms = STEP_MS.value(launcher.chosen(cartridge))
        self._agreed_ms: int | None = None
        self._wished_ms = self.step_ms
        self._local = Local()
        self._start()

    @property
    def decided(self) -> bool:
        return self._court.over

    @property
    def won(self) -> bool:
        return self._court.own_points > self._court.other_points

    @property
    def score(self) -> str:
        return f"{self._court.own_points}-{self._court.other_points}"

    def ask_for_rematch(self) -> None:
        self._line.wish(Wish.REMATCH)

    def ask_for_speed(self, step_ms: int) -> None:
        self._wished_ms = step_ms
        self._line.hold(self._local._replace(speed=step_ms))
        self._line.wish(Wish.SET_SPEED)

    def tick(self, pausing: bool = False) -> None:
        line, remote, self.effects = self._line, self._line.remote, []
        if remote.status in (Status.PLAYING, Status.HELD):
            before, self.remote = self.remote, remote
            if remote.match != before.match:
                self._start()
            if remote.speed and remote.speed != self._agreed_ms:
                self.step_ms = self._agreed_ms = remote.speed
                self._steps.forget()
        elif remote.court.over and remote.match == self.remote.match:  # the master left on the final point
            self.remote = self.remote._replace(court=remote.court)
        if pausing:
            self._rest.ticks = _AFTER_A_PAUSE
        held = self._rest.waiting() or remote.status is not Status.PLAYING
        self._rival.x = knob_at(self.remote.paddle)
        if self.is_master:
            self._lead(held, pausing)
        else:
            self._follow(held)
        paddle = self.match.guard(lambda: int(self._game.paddle()))
        self._local = Local(False, paddle, self.remote.match, self._court, self._wished_ms)
        line.hold(self._local)

    def _start(self) -> None:
        self.match = self._launcher.new_match(self._cartridge)
        self.match.input_log = None  # the link changes the game too, so there is no replay
        self.match.join(0, self._pad)
        self._rival = self.match.join(1)
        self._rival.absolute = True
        self._game = cast(RemoteGame, self.match.game)
        self._court, self._rest, self._steps = CourtState(), Countdown(), StepTimer()
        self._launcher.count_play(self._cartridge)

    def _update(self, direction: Direction) -> bool:
        """False once the game has nothing more to show."""
        if self._game.over:
            return False
        self.match.guard(setattr, self._game, "direction", direction)
        self.match.step()
        self.effects += self.match.cues()
        return True

    def _lead(self, held: bool, pausing: bool) -> None:
        if self._update(Direction(self.step_ms, held)):
            self._court, wishes = self.match.guard(self._read_scene, pausing)
            for wish in wishes:
                self._line.wish(wish)

    def _read_scene(self, pausing: bool) -> tuple[CourtState, list[Wish]]:
        (x, y), (own, other), noises = self._game.scene()
        return CourtState(int(x), int(y), int(own), int(other), pausing), [_WISHES[noise] for noise in noises]

    def _follow(self, held: bool) -> None:
        self._court = court = self.remote.court
        held = held or court.paused
        self.step_ms = self._steps.watch(court.ball_y) or self.step_ms
        noises = tuple(_NOISES[event] for event in self._line.events if event in _NOISES)
        scene = Scene((court.ball_x, court.ball_y), (court.own_points, court.other_points), noises)
        self._update(Direction(self.step_ms, held, scene))
