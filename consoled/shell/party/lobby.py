"""The wait before a party's match, while those whose turn it is say that they are ready."""

from collections.abc import Callable

from consoled.engine import Cartridge, Countdown, seconds
from consoled.party.line import Line

from .. import sounds
from ..match.seating import Seating
from ..ui.area import DrawingArea
from ..ui.keys import Keys
from ..ui.screen import NEVER, Screen
from .roll_call import Name, draw_roll_call
from .turns import Turns

_WAIT, _LEAST = seconds(4), seconds(1)


def seat_the_ready(cartridge: Cartridge, line: Line) -> Seating:
    """Sides are then fixed. The phones take their seats' colours."""
    seating = Seating(cartridge, sorted(one.player for one in line.seated if one.player is not None))
    seating.closed, line.seats = True, dict(seating.seats)
    return seating


class Lobby(Screen):
    cartridge: Cartridge
    idle_after = NEVER
    yields_to_cup = True

    def __init__(self, cartridge: Cartridge, turns: Turns, begin: Callable[[Seating], None]) -> None:
        self.cartridge, self._turns, self._begin = cartridge, turns, begin
        self._line, self._code = turns.party.line, turns.new_code()
        self._seating = seat_the_ready(cartridge, self._line)
        self._countdown = Countdown(_WAIT)

    def on_close(self) -> None:
        self._line.seats = {}

    def update(self, keys: Keys) -> None:
        line, countdown, before = self._line, self._countdown, self._seating.seats
        at_cabinet = [self._turns.party.at_cabinet[player] for player in self._turns.fired_at_cabinet]
        for person in at_cabinet:
            line.enter(person)
        self._seating = seating = seat_the_ready(self.cartridge, line)
        if self._code:
            self._code.refresh()
        if seating.seats.keys() - before.keys():
            self.stack.beep(sounds.CHOOSE)
            countdown.ticks = _WAIT
        hurried = seating.seats.keys() & keys.fired and all(person in line.seated for person in at_cabinet)
        if keys.back or not (line.seated or line.waiting):
            self.stack.beep(sounds.BACK)
            self.close()
        elif line.calling or not seating.seats:
            countdown.ticks = _WAIT
        elif not countdown.waiting() or (hurried and countdown.ticks < _WAIT - _LEAST):
            self._begin(seating)
        elif countdown.on_beat:
            self.stack.beep(sounds.MOVE)

    def draw(self, area: DrawingArea) -> None:
        line, seats = self._line, self._seating.seats
        names = [
            Name(one.name, None if one.player is None else seats.get(one.player), line.seconds_left(one))
            for one in line.seated
        ]
        if called := next((one for one in line.seated if one.called), None):
            prompt = f"{called.name} {'tap ready' if called.control is None else 'press fire'}"
        else:
            prompt = f"go in {self._countdown.number}"
        waiting = [one.name for one in line.queue if not one.lost]
        then = f"next {waiting[0]}" + f" +{len(waiting) - 1}" * (len(waiting) > 1) if waiting else ""
        lines = [prompt, then or self.cartridge.game.hint, "pause: menu"]
        draw_roll_call(area, self.cartridge.title, names, lines, self._code, self.age)
