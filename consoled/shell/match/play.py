"""A match in progress."""

from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from consoled.engine import BLACK, CYAN, WHITE, YELLOW, Cartridge, Countdown, Cue, Match, seconds
from consoled.plugins.guarded import GameCrashError, GuardedMatch

from .. import sounds
from ..ui.area import Sheet
from ..ui.keys import Keys
from ..ui.notice import draw_message
from ..ui.screen import Screen
from .pause import Pause, PauseRequest
from .results import GameOver, result_screens
from .scorecard import Scorecard

if TYPE_CHECKING:
    from ..shell import Shell

_INVITATION = seconds(2.5)
_WELCOME = seconds(0.6)
_SLOW_START = seconds(0.3)
_COUNT_IN = 3 * seconds(0.4)
_SAVE_EVERY = seconds(30)  # what a power cut can take from a run


class Play(Screen):
    match: GuardedMatch
    cartridge: Cartridge

    def __init__(self, shell: "Shell", cartridge: Cartridge, players: Iterable[int]) -> None:
        super().__init__(shell)
        self.cartridge = cartridge
        self.match = shell.new_match(cartridge, shell.chosen(cartridge))
        self.seats: dict[int, int] = {}  # for each player who has joined
        self._was_listed = cartridge in shell.games
        self._card = Scorecard(shell.store, self.match)
        self._count_in = Countdown(beat=_COUNT_IN // 3)
        self._welcome_until = 0
        self._pause = PauseRequest(shell.hardware)
        for player in players:
            self._seat(player)
        if not cartridge.game.computer:
            for player in range(len(shell.keys.controls.players)):
                self._seat(player)
        if self.seats:
            shell.store.count_play(cartridge.name)
        self.patience = seconds(60 if self.seats else 600)

    def restart(self) -> None:
        self._play_afresh(self.seats)

    def quit(self) -> None:
        self._card.save()
        self.shell.home(*result_screens(self.shell, self._card, len(self.seats) > 1))

    def on_idle(self) -> None:
        if self.seats and not self.match.game.decided:
            self._pause_now()
        else:
            super().on_idle()

    def close(self) -> None:
        with suppress(GameCrashError):  # after a crash, what was saved last stands
            self._card.save()

    def update(self, keys: Keys) -> None:
        shell, match = self.shell, self.match
        if match.game.decided and self.seats:
            # Only the celebration is left. A restart, a pause or a newcomer must not cost or change its score.
            if keys.back:
                self._end()
            else:
                self._step()
        elif keys.restart:
            self.restart()
        elif self._pause.made(keys):
            shell.beep(sounds.BACK)
            self._pause_now()
        elif keys.fire and not self.seats:
            self._play_afresh([keys.player])  # so that no score of the computer's is theirs
        else:
            if keys.fire:
                self._let_players_join(keys)
            if self._count_in.on_beat:
                shell.beep(sounds.MOVE)
            if not self._count_in.waiting():
                self._step()

    def draw(self, sheet: Sheet) -> None:
        self.match.draw(sheet.canvas)
        if not self.match.game.tick and self.age > _SLOW_START:
            draw_message(sheet, "Loading", self.cartridge.title, self.age)
        elif self._count_in.ticks:
            _draw_count(sheet, self._count_in.number)
        prompting = self.age < max(_INVITATION, self._welcome_until) and sheet.width >= 64
        if prompting and (prompt := self._prompt()):
            player, text = prompt
            y = 0 if player else sheet.height - 9  # at that player's end
            sheet.box(sheet.width // 2 - 29, y, 58, 9, CYAN)
            sheet.line(y + 2, text, WHITE)

    def _prompt(self) -> tuple[int, str] | None:
        if self.age < self._welcome_until:
            newcomer = list(self.seats)[-1]
            just_now = self._card.ranked or self._welcome_until - self.age > 2 * _WELCOME
            return newcomer, f"P{newcomer + 1} joined" if just_now else "not ranked"
        seat_is_free = len(self.seats) < min(self.match.game.seats, 2)
        if seat_is_free and self.shell.keys.idle >= self.age:
            free = int(1 not in self.seats)
            return free, f"P{free + 1} fire joins" if self.seats else "fire to play"
        return None

    def _play_afresh(self, players: Iterable[int]) -> None:
        """Its file may have been changed or removed meanwhile."""
        newest = next((game for game in self.shell.games if game.name == self.cartridge.name), None)
        if newest or not self._was_listed:
            self.shell.play(newest or self.cartridge, players)
        else:
            self.shell.show_alarm("Sorry", f"{self.cartridge.title} is no longer in the menu.")

    def _pause_now(self) -> None:
        self._card.save()
        self._count_in.ticks = _COUNT_IN
        self.shell.push(Pause(self.shell, self))

    def _step(self) -> None:
        game = self.match.game
        decided = game.decided
        self.match.step()
        self._pass_sounds_on()
        if game.over:
            self._end()
        elif game.decided != decided or self.age % _SAVE_EVERY == 0:
            self._card.save()

    def _end(self) -> None:
        if self.seats:
            self._card.save()
            results = result_screens(self.shell, self._card, len(self.seats) > 1)
            self.shell.home(GameOver(self.shell, self._verdict(), self.restart), *results)
        else:
            self.restart()

    def _verdict(self) -> str:
        winner = self.match.game.winner
        if winner is None:
            return "Game over"
        if len(self.seats) > 1:
            return f"P{winner + 1} wins"
        return "You win" if winner in self.seats.values() else "You lose"

    def _let_players_join(self, keys: Keys) -> None:
        for player, pad in enumerate(keys.controls.players):
            if pad.fire.pressed and self._seat(player):
                self.shell.beep(sounds.CHOOSE)
                self._welcome_until = self.age + _WELCOME * (1 if self._card.ranked else 3)

    def _seat(self, player: int) -> bool:
        game = self.match.game
        seat = player if game.seats > 1 else 0
        if seat in self.match.people:
            return False
        self._card.before_joining()
        self.match.join(seat, self.shell.keys.controls.players[player])
        self.seats[player] = seat
        return True

    def _pass_sounds_on(self) -> None:
        if self.match.game.effects:
            self.shell.sound(self.match.cues())
        self.music = music_of(self.match, self.music)


def _draw_count(sheet: Sheet, number: int) -> None:
    """Small, so that the players can find the ball around it."""
    x, y = sheet.width // 2, sheet.height // 2
    if sheet.tiny:
        sheet.rect(x - 3, y - 4, 5, 7, BLACK)
        sheet.text(x - 2, y - 3, str(number))
    else:
        sheet.box(x - 6, y - 6, 11, 13, CYAN)
        sheet.headline(y - 3, str(number), YELLOW)


def music_of(match: Match, playing: Cue | None) -> Cue | None:
    music = match.game.music
    if music is (playing and playing.sound):
        return playing
    return Cue.of(match.cartridge.name, music) if music else None
