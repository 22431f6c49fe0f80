"""A match in progress."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from consoled.engine import CYAN, WHITE, Cartridge, Cue, Match, seconds

from . import sounds
from .keys import Keys
from .pause import Pause, PauseRequest
from .results import show_results
from .screen import Screen
from .sheet import Sheet

if TYPE_CHECKING:
    from .guarded import GuardedMatch
    from .shell import Shell

_INVITATION = seconds(2.5)
_WELCOME = seconds(0.6)


class Play(Screen):
    match: "GuardedMatch"
    cartridge: Cartridge

    def __init__(self, shell: "Shell", cartridge: Cartridge, players: Iterable[int]) -> None:
        super().__init__(shell)
        self.cartridge = cartridge
        self.match = shell.new_match(cartridge, shell.chosen(cartridge))
        self.seats: dict[int, int] = {}  # for each player who has joined
        self.ranked_seats: list[int] = []  # those that the computer has not scored for, or against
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
        self.shell.play(self.cartridge, self.seats)

    def update(self, keys: Keys) -> None:
        shell, match = self.shell, self.match
        if match.game.decided and self.seats:
            # Only the celebration is left. A restart, a pause or a newcomer must not cost or change its score.
            if keys.back:
                self._end()
            else:
                self._step()
        elif keys.controls.reset.pressed:
            self.restart()
        elif self._pause.made(keys):
            shell.beep(sounds.BACK)
            shell.push(Pause(shell, self))
        elif keys.fire and not self.seats:
            shell.play(self.cartridge, [keys.player])  # afresh, so that no score of the computer's is theirs
        else:
            if keys.fire:
                self._let_players_join(keys)
            self._step()

    def draw(self, sheet: Sheet) -> None:
        self.match.draw(sheet.canvas)
        prompting = self.age < max(_INVITATION, self._welcome_until) and sheet.width >= 64
        if prompting and (prompt := self._prompt()):
            player, text = prompt
            y = 0 if player else sheet.height - 9  # at that player's end
            sheet.box(sheet.width // 2 - 29, y, 58, 9, CYAN)
            sheet.line(y + 2, text, WHITE)

    def _prompt(self) -> tuple[int, str] | None:
        if self.age < self._welcome_until:
            newcomer = list(self.seats)[-1]
            return newcomer, f"P{newcomer + 1} joined"
        seat_is_free = len(self.seats) < min(self.match.game.seats, 2)
        if seat_is_free and self.shell.keys.idle >= self.age:
            free = int(1 not in self.seats)
            return free, f"P{free + 1} fire joins" if self.seats else "fire to play"
        return None

    def _step(self) -> None:
        self.match.step()
        self._pass_sounds_on()
        if self.match.game.over:
            self._end()

    def _end(self) -> None:
        if self.seats:
            show_results(self.shell, self)
        else:
            self.restart()

    def _let_players_join(self, keys: Keys) -> None:
        for player, pad in enumerate(keys.controls.players):
            if pad.fire.pressed and self._seat(player):
                self.shell.beep(sounds.CHOOSE)
                self._welcome_until = self.age + _WELCOME

    def _seat(self, player: int) -> bool:
        game = self.match.game
        seat = player if game.seats > 1 else 0
        if seat in self.match.people:
            return False
        self.match.join(seat, self.shell.keys.controls.players[player])
        self.seats[player] = seat
        if game.tick == 0 or not any(game.scores):
            self.ranked_seats.append(seat)
        return True

    def _pass_sounds_on(self) -> None:
        if self.match.game.effects:
            self.shell.sound(self.match.cues())
        self.music = music_of(self.match, self.music)


def music_of(match: Match, playing: Cue | None) -> Cue | None:
    music = match.game.music
    if music is (playing and playing.sound):
        return playing
    return Cue.of(match.cartridge.name, music) if music else None
