"""A match in progress."""

from collections.abc import Iterable
from contextlib import suppress

from consoled.engine import BLACK, CYAN, WHITE, YELLOW, Cartridge, Countdown, Cue, Match, seconds
from consoled.plugins.guarded import GameCrashError, GuardedMatch
from consoled.store import Store

from .. import sounds
from ..launcher import Launcher
from ..progress import ProgressSaver
from ..ui.area import DrawingArea, is_tiny
from ..ui.keys import Keys
from ..ui.notice import Notice, draw_message
from ..ui.screen import Screen
from .pause import Pause, PauseRequest
from .results import GameOver, result_screens
from .scorecard import Scorecard

_INVITATION = seconds(2.5)
_WELCOME = seconds(0.6)
_SLOW_START = seconds(0.3)
_COUNT_IN = 3 * seconds(0.4)
_SAVE_EVERY = seconds(30)  # what a power cut can take from a run


class Play(Screen):
    match: GuardedMatch
    cartridge: Cartridge

    def __init__(
        self, launcher: Launcher, store: Store, keys: Keys, cartridge: Cartridge, players: Iterable[int]
    ) -> None:
        self._launcher, self._keys, self.cartridge = launcher, keys, cartridge
        players = list(players) or ([] if cartridge.game.computer else [0])
        self.match = launcher.new_match(cartridge, {player % cartridge.game.seats for player in players})
        self._progress = ProgressSaver(store, self.match) if players else None
        self.seats: dict[int, int] = {}  # for each player who has joined
        self.buttons, self.lineup = cartridge.game.buttons, self
        self._was_listed = cartridge in launcher.games
        self._card = Scorecard(store, self.match)
        self._count_in = Countdown(beat=_COUNT_IN // 3)
        self._welcome_until = 0
        self._pause = PauseRequest()
        for player in players:
            self._seat(player)
        if not cartridge.game.computer:
            for player in range(len(keys.controls.players)):
                self._seat(player)
        if self.seats:
            launcher.count_play(cartridge)
        self.idle_after = seconds(60 if self.seats else 600)

    def has_room_for(self, player: int) -> bool:
        return player not in self.seats and len(self.seats) < self.match.game.seats

    def restart(self) -> None:
        self._play_afresh(self.seats)

    def quit(self) -> None:
        self.stack.home(*self._results())

    def on_idle(self) -> Screen | None:
        return self._pause_menu() if self.seats and not self.match.game.decided else None

    def on_close(self) -> None:
        if self._progress:
            self._progress.save()
        with suppress(GameCrashError):  # after a crash, what was saved last stands
            self._card.save()

    def update(self, keys: Keys) -> None:
        if self.match.game.decided and self.seats:
            # Only the celebration is left. A restart, a pause or a newcomer must not cost or change its score.
            if keys.back:
                self._end()
            else:
                self._step()
        elif keys.restart:
            self.restart()
        elif self._pause.made(keys):
            self.stack.beep(sounds.BACK)
            self.stack.push(self._pause_menu())
        elif keys.fire and not self.seats:
            self._play_afresh([keys.player])  # so that no score of the computer's is theirs
        else:
            if keys.fire:
                self._let_players_join(keys)
            if self._count_in.on_beat:
                self.stack.beep(sounds.MOVE)
            if not self._count_in.waiting():
                self._step()

    def draw(self, area: DrawingArea) -> None:
        self.match.draw(area.canvas)
        if not self.match.game.tick and self.age > _SLOW_START:
            draw_message(area, "Loading", self.cartridge.title, self.age)
        elif self._count_in.ticks:
            _draw_count(area, self._count_in.number)
        prompting = self.age < max(_INVITATION, self._welcome_until) and area.width >= 64
        if prompting and (prompt := self._prompt()):
            player, text = prompt
            y = 0 if player else area.height - 9  # at that player's end
            area.box(area.width // 2 - 29, y, 58, 9, CYAN)
            area.line(y + 2, text, WHITE)

    def _prompt(self) -> tuple[int, str] | None:
        if self.age < self._welcome_until:
            newcomer = list(self.seats)[-1]
            just_now = self._card.ranked or self._welcome_until - self.age > 2 * _WELCOME
            return newcomer, f"P{newcomer + 1} joined" if just_now else "not ranked"
        seat_is_free = len(self.seats) < min(self.match.game.seats, 2)
        if seat_is_free and self._keys.idle >= self.age:
            free = int(1 not in self.seats)
            return free, f"P{free + 1} fire joins" if self.seats else "fire to play"
        return None

    def _play_afresh(self, players: Iterable[int]) -> None:
        """Its file may have been changed or removed meanwhile."""
        newest = next((game for game in self._launcher.games if game.name == self.cartridge.name), None)
        if newest or not self._was_listed:
            self.stack.home(
                Play(self._launcher, self._card.store, self._keys, newest or self.cartridge, players)
            )
        else:
            self.stack.home(Notice("Sorry", f"{self.cartridge.title} is no longer in the menu.", alarm=True))

    def _pause_menu(self) -> Pause:
        self._card.save()
        self._count_in.ticks = _COUNT_IN
        pause = Pause(self.match, self.restart, self.quit)
        pause.lineup = self
        return pause

    def _results(self) -> list[Screen]:
        self._card.save()
        return result_screens(self._card, len(self.seats) > 1, is_tiny(self.stack.display))

    def _step(self) -> None:
        game = self.match.game
        decided = game.decided
        self.match.step()
        self._pass_sounds_on()
        if self._progress:
            self._progress.tick()
        if game.over:
            self._end()
        elif game.decided != decided or self.age % _SAVE_EVERY == 0:
            self._card.save()

    def _end(self) -> None:
        if self.seats:
            self.stack.home(GameOver(self._verdict(), self.restart), *self._results())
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
                self.stack.beep(sounds.CHOOSE)
                self._welcome_until = self.age + _WELCOME * (1 if self._card.ranked else 3)

    def _seat(self, player: int) -> bool:
        game = self.match.game
        seat = player % game.seats
        if seat in self.seats.values():
            return False
        self._card.before_joining()
        self.match.join(seat, self._keys.controls.players[player])
        self.seats[player] = seat
        return True

    def _pass_sounds_on(self) -> None:
        if self.match.game.effects:
            self.stack.effects += self.match.cues()
        self.music = music_of(self.match, self.music)


def _draw_count(area: DrawingArea, number: int) -> None:
    """Small, so that the players can find the ball around it."""
    x, y = area.width // 2, area.height // 2
    if area.tiny:
        area.rect(x - 3, y - 4, 5, 7, BLACK)
        area.text(x - 2, y - 3, str(number))
    else:
        area.box(x - 6, y - 6, 11, 13, CYAN)
        area.headline(y - 3, str(number), YELLOW)


def music_of(match: Match, playing: Cue | None) -> Cue | None:
    music = match.game.music
    if music is (playing and playing.sound):
        return playing
    return Cue.of(match.cartridge.name, music) if music else None
