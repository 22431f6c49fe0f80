"""A match over the link, and its two menus. It goes on under them, because the other side does."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from consoled.engine import GREEN, ORANGE, WHITE, YELLOW, Cartridge, banner, seconds
from consoled.engine.grid_court import STEP_MS
from consoled.teleball import LinkEvent, Status
from consoled.teleball.line import RadioLine

from .. import sounds
from ..match.pause import PauseRequest, draw_over_match
from ..match.play import music_of
from ..ui.area import Sheet
from ..ui.keys import Keys
from ..ui.list_screen import ListScreen, Row, next_choice
from ..ui.notice import Notice
from ..ui.screen import Screen
from .match import RadioMatch

if TYPE_CHECKING:
    from consoled.plugins.guarded import GuardedMatch

    from ..shell import Shell

_PARTINGS = {
    LinkEvent.PEER_QUIT: ("Goodbye", "Your rival has left."),
    LinkEvent.LINK_LOST: ("Link lost", "Your rival went out of range, or was turned off."),
}
_LONG_HOLD = seconds(1.5)  # a shorter one is a handshake, which needs no words


def parting_notice(shell: "Shell", events: Sequence[LinkEvent]) -> Notice | None:
    event = next((event for event in events if event in _PARTINGS), None)
    return Notice(shell, *_PARTINGS[event], alarm=event is LinkEvent.LINK_LOST) if event else None


class RadioPlay(Screen):
    match: "GuardedMatch"

    def __init__(
        self, shell: "Shell", line: RadioLine, cartridge: Cartridge, player: int, inviting: bool
    ) -> None:
        super().__init__(shell)
        self.cartridge, self._line = cartridge, line
        self.radio = RadioMatch(shell, line, cartridge, player)
        self.match = self.radio.match
        self._pause = PauseRequest(shell.hardware)
        self._held_for = 0
        self._deserted = False
        if inviting and not self.radio.is_master:  # roles fall by chance, so the speed is the inviter's
            self.radio.ask_for_speed(self.radio.step_ms)

    def update(self, keys: Keys) -> None:
        shell = self.shell
        if not self.carry_on():
            return
        if self.radio.remote.court.paused:
            keys.idle = 0  # waiting for the rival is not idleness
        if self.match.game.over:
            shell.push(Rematch(shell, self))
        elif keys.restart:
            self.radio.ask_for_rematch()
        elif self._pause.made(keys) and not self.radio.decided:
            shell.beep(sounds.BACK)
            shell.push(RadioPause(shell, self))

    def on_idle(self) -> None:
        self.shell.push(RadioPause(self.shell, self))

    def carry_on(self, pausing: bool = False) -> bool:
        """One tick of the match. False if that has put another screen on top."""
        shell, radio, before = self.shell, self.radio, self.match
        radio.tick(pausing)
        self.match, self.music = radio.match, music_of(radio.match, self.music)
        self._held_for = self._held_for + 1 if radio.remote.status is Status.HELD else 0
        if radio.decided:  # then the result is shown out, whatever becomes of the link
            self._deserted |= any(event in _PARTINGS for event in self._line.events)
            if self._deserted and self.match.game.over:
                shell.home(Notice(shell, self.verdict, f"{radio.score}. Your rival has left."))
                return False
        elif notice := parting_notice(shell, self._line.events):
            shell.home(notice)
            return False
        if self.match is not before:
            shell.home(self)
        return self.match is before

    @property
    def verdict(self) -> str:
        return "You win" if self.radio.won else "You lose"

    def draw(self, sheet: Sheet) -> None:
        canvas, radio = sheet.canvas, self.radio
        self.match.draw(canvas)
        paused = radio.remote.court.paused and not radio.is_master
        if radio.decided or not (paused or self._held_for > _LONG_HOLD):
            return
        if not sheet.tiny:
            detail = "by your rival" if paused else "for your rival"
            banner(canvas, "Paused" if paused else "Waiting", YELLOW, detail if sheet.width >= 64 else "")
        elif self.age % seconds(1) < seconds(0.6):
            for x in (sheet.width // 2 - 2, sheet.width // 2 + 1):
                sheet.rect(x, sheet.height // 2 - 2, 1, 4, WHITE)


class RadioPause(ListScreen):
    """Only the master can hold the ball."""

    way_out = ""
    patience = seconds(300)

    def __init__(self, shell: "Shell", play: RadioPlay) -> None:
        self._play, radio = play, play.radio
        self._speed = min(STEP_MS.choices, key=lambda word: abs(STEP_MS.choices[word] - radio.step_ms))
        super().__init__(shell, "Paused" if radio.is_master else "Ball live!", self._rows)
        self.match, self.cartridge = play.match, play.cartridge

    def update(self, keys: Keys) -> None:
        radio = self._play.radio
        if not self._play.carry_on(pausing=radio.is_master):
            return
        if radio.decided:
            self.shell.pop()
        elif keys.restart:
            radio.ask_for_rematch()
        elif not keys.controls.reset.held:
            super().update(keys)

    def draw(self, sheet: Sheet) -> None:
        draw_over_match(self, sheet, YELLOW if self._play.radio.is_master else ORANGE)

    def _rows(self) -> list[Row]:
        return [
            Row("resume", self.shell.pop),
            Row(STEP_MS.label, value=self._speed, turn=self._turn_speed),
            Row("restart", self._play.radio.ask_for_rematch),
            Row("quit", self.shell.home),
        ]

    def _turn_speed(self, way: int) -> None:
        self._speed = next_choice(STEP_MS, self._speed, way)
        self._play.radio.ask_for_speed(STEP_MS.choices[self._speed])


class Rematch(ListScreen):
    """Either player's "play again" starts both."""

    way_out = ""
    patience = seconds(30)

    def __init__(self, shell: "Shell", play: RadioPlay) -> None:
        rows = [Row("play again", play.radio.ask_for_rematch), Row("menu", shell.home)]
        super().__init__(shell, play.verdict, lambda: rows)
        self._play = play
        self.match, self.cartridge = play.match, play.cartridge

    def update(self, keys: Keys) -> None:
        if self._play.carry_on():
            super().update(keys)

    def leave(self) -> None:
        self.shell.beep(sounds.BACK)
        self.shell.home()

    def draw(self, sheet: Sheet) -> None:
        if sheet.height < 40:
            super().draw(sheet)
            return
        radio, middle = self._play.radio, sheet.height // 2
        sheet.headline(middle - 20, self.title, GREEN if radio.won else ORANGE)
        sheet.headline(middle - 9, radio.score, WHITE)
        self.draw_rows(sheet, middle + 4, self.age)
