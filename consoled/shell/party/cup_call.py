"""Calling the players of a cup's next match."""

from collections.abc import Callable

from consoled.engine import Cartridge, Countdown, seconds
from consoled.engine.clock import seconds_left
from consoled.party.cup import Cup, Entrant, Result

from .. import sounds
from ..match.seating import Seating
from ..ui.area import DrawingArea
from ..ui.keys import Keys
from .cup_results import CupScreen
from .lobby import seat_the_ready
from .roll_call import Name, draw_roll_call
from .turns import Turns

_AT_CABINET = seconds(45)  # people must change places
_WAIT, _HOLD, _TURN = seconds(3), seconds(1.5), seconds(3)


class CupCall(CupScreen):
    """Phones tap ready. At the cabinet, each presses fire on a control of their own, in the order shown.

    If the controls are too few, holding fire starts with those who have one, and the others play next.
    """

    cartridge: Cartridge

    def __init__(
        self,
        cup: Cup,
        cartridge: Cartridge,
        turns: Turns,
        begin: Callable[[Cartridge, Seating, dict[int, Entrant]], None],
        abandon: Callable[[], None],
    ) -> None:
        super().__init__(abandon)
        self._cup, self.cartridge, self._turns, self._begin = cup, cartridge, turns, begin
        self._line, self._code = turns.party.line, turns.new_code()
        self._up = cup.up
        self._controls: dict[Entrant, int] = {}  # of those at the cabinet who are ready
        self._countdown, self._held = Countdown(_WAIT), 0
        self._line.reserve(entrant.person for entrant in self._up if entrant.has_phone)

    def on_open(self) -> None:
        self.stack.beep(sounds.HELLO)

    def update(self, keys: Keys) -> None:
        super().update(keys)
        if self._code:
            self._code.refresh()
        for player in self._turns.fired_at_cabinet:
            if (awaited := self._awaited()) and player not in self._controls.values():
                self._controls[awaited[0]], self._held = player, 0
                self._line.seat(self._turns.party.at_cabinet[player])
                self.stack.beep(sounds.CHOOSE)
        self._held = self._held + 1 if self._controls and keys.fire_held else 0
        if self._held == _HOLD:
            self._up = [entrant for entrant in self._up if entrant not in self._awaited()]
        seating = seat_the_ready(self.cartridge, self._line)
        if keys.back or self._line.calling or (self._awaited() and self.age < _AT_CABINET):
            return
        if not (seating.seats and self._countdown.waiting()):
            self._start(seating)
        elif self._countdown.on_beat:
            self.stack.beep(sounds.MOVE)

    def draw(self, area: DrawingArea) -> None:
        line, left = self._line, seconds_left(_AT_CABINET - self.age)
        names = [
            Name(one.person.name, self._seat(one), line.seconds_left(one.person) if one.has_phone else left)
            for one in self._up
        ]
        tip = self.cartridge.game.hint
        if (awaited := self._awaited()) and left:
            prompt = f"{awaited[0].person.name} press fire"
            if self._controls:
                tip = ("no spare stick?", "hold fire")[self.age // _TURN % 2]
        elif called := next((one for one in line.seated if one.called), None):
            prompt = f"{called.name} tap ready"
        else:
            prompt = f"go in {self._countdown.number}"
        stage = "The final" if self._cup.is_final else f"Round {self._cup.round}"
        draw_roll_call(area, stage, names, [prompt, self.cartridge.title, tip], self._code, self.age)

    def _awaited(self) -> list[Entrant]:
        return [one for one in self._up if not one.has_phone and one not in self._controls]

    def _player(self, entrant: Entrant) -> int | None:
        return entrant.person.player if entrant.has_phone else self._controls.get(entrant)

    def _seat(self, entrant: Entrant) -> int | None:
        player = self._player(entrant)
        return None if player is None else self._line.seats.get(player)

    def _start(self, seating: Seating) -> None:
        cup = self._cup
        ready = {player: one for one in self._up if (player := self._player(one)) is not None}
        cup.report({one: None for one in self._up if one not in ready.values()})
        if len(ready) == 1 and cup.is_unopposed(*ready.values()):
            cup.report(dict.fromkeys(ready.values(), Result(True, 0)))
            self.close()
        elif ready:
            self._begin(self.cartridge, seating, ready)
        else:
            self.close()
