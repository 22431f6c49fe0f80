"""A match over the link, and its two menus. It goes on under them, because the other side does."""

from collections.abc import Sequence

from consoled.engine import GREEN, ORANGE, WHITE, YELLOW, banner, seconds
from consoled.engine.controls import PLAYERS
from consoled.engine.grid_court import STEP_MS
from consoled.plugins.guarded import GuardedMatch
from consoled.teleball import LinkEvent, Status
from consoled.teleball.line import RadioLine

from .. import sounds
from ..match.pause import Pause
from ..match.pause_request import PauseRequest
from ..match.play import music_of
from ..ui.area import DrawingArea
from ..ui.keys import Keys
from ..ui.list_screen import ListScreen, Row, next_choice
from ..ui.notice import Notice
from ..ui.screen import Screen
from .match import RadioMatch

_PARTINGS = {
    LinkEvent.PEER_QUIT: ("Goodbye", "Your rival has left."),
    LinkEvent.LINK_LOST: ("Link lost", "Your rival went out of range, or was turned off."),
}
_LONG_HOLD = seconds(1.5)  # a shorter one is a handshake, which needs no words


def parting_notice(events: Sequence[LinkEvent]) -> Notice | None:
    event = next((event for event in events if event in _PARTINGS), None)
    return Notice(*_PARTINGS[event], alarm=event is LinkEvent.LINK_LOST) if event else None


class RadioPlay(Screen):
    match: GuardedMatch

    def __init__(self, line: RadioLine, radio: RadioMatch, inviting: bool) -> None:
        self._line, self.radio = line, radio
        self.match, self.cartridge = radio.match, radio.match.cartridge
        self._pause = PauseRequest(radio.match.cartridge)
        self.buttons, self.lineup = radio.match.cartridge.buttons, radio.seating
        self.players = radio.seating.seats
        self._held_for = 0
        self._deserted = False
        if inviting and not self.radio.is_master:  # roles fall by chance, so the speed is the inviter's
            self.radio.ask_for_speed(self.radio.step_ms)

    def update(self, keys: Keys) -> None:
        if not self.carry_on():
            return
        if self.radio.remote.court.paused or self._held_for:
            keys.idle = 0  # waiting for the rival is not idleness
        if self.match.game.over:
            self.stack.push(Rematch(self))
        elif keys.restart:
            self.radio.ask_for_rematch()
        elif self._pause.made(keys, range(PLAYERS)) and not self.radio.decided:
            self.stack.beep(sounds.BACK)
            self.stack.push(RadioPause(self))

    def on_idle(self) -> Screen:
        return RadioPause(self)

    def carry_on(self, pausing: bool = False) -> bool:
        """One tick of the match. False if that has put another screen on top."""
        radio, before = self.radio, self.match
        radio.tick(pausing)
        self.stack.effects += radio.effects
        self.match, self.music = radio.match, music_of(radio.match, self.music)
        self._held_for = self._held_for + 1 if radio.remote.status is Status.HELD else 0
        if radio.decided:  # then the result is shown out, whatever becomes of the link
            self._deserted |= any(event in _PARTINGS for event in self._line.events)
            if self._deserted and self.match.game.over:
                self.stack.home(Notice(self.verdict, f"{radio.score}. Your rival has left."))
                return False
        elif notice := parting_notice(self._line.events):
            self.stack.home(notice)
            return False
        if self.match is not before:
            self.stack.home(self)
        return self.match is before

    @property
    def verdict(self) -> str:
        return "You win" if self.radio.won else "You lose"

    def draw(self, area: DrawingArea) -> None:
        canvas, radio = area.canvas, self.radio
        self.match.draw(canvas)
        paused = radio.remote.court.paused and not radio.is_master
        if radio.decided or not (paused or self._held_for > _LONG_HOLD):
            return
        if not area.tiny:
            detail = "by your rival" if paused else "for your rival"
            banner(canvas, "Paused" if paused else "Waiting", YELLOW, detail if area.width >= 64 else "")
        elif self.age % seconds(1) < seconds(0.6):
            for x in (area.width // 2 - 2, area.width // 2 + 1):
                area.rect(x, area.height // 2 - 2, 1, 4, WHITE)


class RadioPause(Pause):
    """The pause menu of a match that goes on, as only the master can hold the ball."""

    def __init__(self, play: RadioPlay) -> None:
        self._play, radio = play, play.radio
        self._speed = min(STEP_MS.choices, key=lambda word: abs(STEP_MS.choices[word] - radio.step_ms))
        super().__init__(play.match, radio.ask_for_rematch, play.stack.home)
        if not radio.is_master:
            self.title, self.colour = "Ball live!", ORANGE

    def update(self, keys: Keys) -> None:
        radio = self._play.radio
        if not self._play.carry_on(pausing=radio.is_master):
            return
        if radio.decided:
            self.close()
        else:
            super().update(keys)

    def _rows(self) -> list[Row]:
        resume, *others = super()._rows()
        return [resume, Row(STEP_MS.label, value=self._speed, turn=self._turn_speed), *others]

    def _turn_speed(self, way: int) -> None:
        self._speed = next_choice(STEP_MS, self._speed, way)
        self._play.radio.ask_for_speed(STEP_MS.choices[self._speed])


class Rematch(ListScreen):
    """The result of a match. Either player's "play again" starts both."""

    back_label = ""
    idle_after = seconds(30)
    gives_way_after = seconds(3)

    def __init__(self, play: RadioPlay) -> None:
        rows = [Row("play again", play.radio.ask_for_rematch), Row("menu", play.stack.home)]
        super().__init__(play.verdict, lambda: rows)
        self._play = play
        self.match, self.cartridge = play.match, play.cartridge

    def update(self, keys: Keys) -> None:
        if self._play.carry_on():
            super().update(keys)

    def give_way(self) -> None:
        self.stack.home()

    def leave(self) -> None:
        self.stack.beep(sounds.BACK)
        self.stack.home()

    def draw(self, area: DrawingArea) -> None:
        if area.height < 40:
            super().draw(area)
            return
        radio, middle = self._play.radio, area.height // 2
        area.headline(middle - 20, self.title, GREEN if radio.won else ORANGE)
        area.headline(middle - 9, radio.score, WHITE)
        self.draw_rows(area, middle + 4, self.age)
