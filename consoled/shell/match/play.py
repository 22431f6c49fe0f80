"""A match in progress."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from consoled.engine import (
    BLACK,
    CYAN,
    SMALL,
    WHITE,
    YELLOW,
    Cartridge,
    Colour,
    Countdown,
    Cue,
    Match,
    seconds,
)
from consoled.plugins.guarded import GameCrashError, GuardedMatch
from consoled.store import Store

from .. import sounds
from ..launcher import Launcher
from ..progress import ProgressSaver
from ..ui.area import DrawingArea, is_tiny
from ..ui.keys import Keys
from ..ui.list_screen import Row
from ..ui.notice import draw_message
from ..ui.screen import Screen
from .game_over import GameOver
from .pause import Pause
from .pause_request import PauseRequest, way_out
from .results import result_screens
from .scorecard import Scorecard
from .seating import Seating

_INVITATION = seconds(2.5)
_WAY_OUT = seconds(3.5)
_WELCOME = seconds(0.6)
_SLOW_START = seconds(0.3)
_COUNT_IN = 3 * seconds(0.4)
_SAVE_EVERY = seconds(30)  # what a power cut can take from a run


class Play(Screen):
    match: GuardedMatch
    cartridge: Cartridge

    def __init__(
        self,
        launcher: Launcher,
        store: Store,
        keys: Keys,
        cartridge: Cartridge,
        seating: Seating,
        restart: Callable[[], None],
        start_with: Callable[[Iterable[int]], None],
    ) -> None:
        """`restart` keeps the same people, and `start_with` takes other players."""
        self._keys, self.cartridge, self.buttons = keys, cartridge, cartridge.buttons
        self.lineup = self.seating = seating
        self.players = seating.seats
        self._restart, self._start_with = restart, start_with
        self.match = launcher.new_match(cartridge, seating.people)
        self._progress = ProgressSaver(store, self.match) if seating.seats else None
        self._card = Scorecard(store, self.match, seating, launcher.now())
        self._count_in = Countdown(beat=_COUNT_IN // 3)
        self._welcome_until = 0
        self._news: tuple[int, str] | None = None  # of a seat, shown in place of a welcome
        self._pause = PauseRequest(cartridge)
        self._pads: dict[int, int] = {}  # the player who works each seat
        self._connect_pads()
        if seating.seats:
            launcher.count_play(cartridge)
        self.idle_after = seconds(60 if seating.seats else 600)

    def restart(self) -> None:
        self._save()  # the next match begins with this one's progress
        self._restart()

    def on_open(self) -> None:
        self.seating.ranked = True  # not sooner, as the match before is saved when it closes

    def quit(self) -> None:
        self.stack.home(*self._results())

    def on_idle(self) -> Screen | None:
        return self._pause_menu() if self.seating.seats and not self.match.game.decided else None

    def on_close(self) -> None:
        self._save()

    def update(self, keys: Keys) -> None:
        players = self.seating.seats
        if self.match.game.decided and players:
            # Only the celebration is left. A restart, a pause or a newcomer must not cost or change its score.
            if keys.back:
                self._end()
            else:
                self._step()
        elif keys.restart:
            self.restart()
        elif self._wants_pause(keys):
            self.stack.beep(sounds.BACK)
            self.stack.push(self._pause_menu())
        elif keys.fire and not players:
            self._start_with(keys.fired)  # so that no score of the computer's is theirs
        else:
            if keys.fired or keys.steered:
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
        top = 0
        prompting = self.age < max(_INVITATION, self._welcome_until) and area.width >= 64
        if prompting and (prompt := self._prompt()):
            seat, text = prompt
            _draw_label(area, 0 if seat else area.height - 9, text, CYAN)  # at that player's end
            top = 9 * bool(seat)
        if warning := self._pause.warning:
            if area.tiny:
                _draw_count(area, warning)
            else:
                _draw_label(
                    area, 0, f"pause in {warning}" if area.width >= 48 else f"pause {warning}", YELLOW
                )
        elif self.age < _WAY_OUT and self.seating.seats and not area.tiny:
            _draw_label(area, top, way_out(self.cartridge, self._keys, self.seating.seats), YELLOW, self.age)

    def _wants_pause(self, keys: Keys) -> bool:
        return self._pause.made(keys, self.seating.seats)

    def _prompt(self) -> tuple[int, str] | None:
        seating = self.seating
        if self.age < self._welcome_until:
            if self._news:
                return self._news
            newcomer = seating.people[-1]
            just_now = seating.ranked or self._welcome_until - self.age > 2 * _WELCOME
            return newcomer, f"P{newcomer + 1} joined" if just_now else "not ranked"
        if seating.free and seating.has_computer and self._keys.idle >= self.age:
            if not seating.seats:
                return 1, "fire to play"
            free = seating.free[0]
            return free, "fire joins" if free in seating.seats else f"P{free + 1} fire joins"
        return None

    def _save(self) -> None:
        if self._progress:
            self._progress.save()
        with suppress(GameCrashError):  # after a crash, what was saved last stands
            self._card.save()

    def _announce(self, seat: int, text: str) -> None:
        self._news, self._welcome_until = (seat, text), self.age + _INVITATION

    def _hold(self) -> None:
        self._card.save()
        self._count_in.ticks = _COUNT_IN

    def _pause_menu(self) -> Pause:
        self._hold()
        pause = Pause(self.match, self.restart, self.quit)
        pause.lineup = self.seating
        return pause

    def _results(self) -> list[Screen]:
        self._card.save()
        return result_screens(self._card, is_tiny(self.stack.display))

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
        if not self.seating.seats:
            self.restart()
            return
        rows = [Row("play again", self._restart)]
        if self.cartridge.gathers:
            rows.append(Row("new players", lambda: self._start_with([self._keys.player])))
        self.stack.home(GameOver(self.seating, self.match.game.winner, rows, self._restart), *self._results())

    def _let_players_join(self, keys: Keys) -> None:
        """Fire joins. So does any use of a pad that is already live."""
        seating, game = self.seating, self.match.game
        for player in (*keys.fired, *(player for player in keys.steered if player in self._pads.values())):
            if seating.has_room_for(player):
                if after_a_point := bool(game.tick and any(game.scores)):
                    self._card.start_afresh()
                # No lead was won from the computer, so only its own points count.
                if self.cartridge.cooperative:
                    after_a_point = any(game.scores[seat] for seat in seating.free)
                seating.join(player, after_a_point)
                self._connect_pads()
                if seating.has_computer:
                    self.stack.beep(sounds.CHOOSE)
                    self._welcome_until = self.age + _WELCOME * (1 if seating.ranked else 3)

    def _connect_pads(self) -> None:
        pads = self.seating.live_pads()
        for seat, player in pads.items() - self._pads.items():
            self.match.join(seat, self._keys.controls.players[player])
        self._pads = pads

    def _pass_sounds_on(self) -> None:
        if self.match.game.effects:
            self.stack.effects += self.match.cues()
        self.music = music_of(self.match, self.music)


def _draw_label(area: DrawingArea, y: int, text: str, colour: Colour, age: int = 0) -> None:
    if text:
        width = max(58, SMALL.width(text) + 4)
        area.box((area.width - width) // 2, y, width, 9, colour)
        area.line(y + 2, text, WHITE, age)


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
