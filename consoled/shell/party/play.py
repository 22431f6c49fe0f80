"""A party's match: no tap wipes it, and pauses and lost phones hold it up only for a while."""

from collections import Counter
from collections.abc import Callable, Iterable

from consoled.engine import ORANGE, WHITE, YELLOW, Cartridge, seconds
from consoled.engine.clock import seconds_left
from consoled.party.person import Person
from consoled.store import Store

from .. import sounds
from ..launcher import Launcher
from ..match.pause import Pause
from ..match.play import Play
from ..match.seating import Seating
from ..ui.area import DrawingArea
from ..ui.keys import Keys
from ..ui.list_screen import ListScreen, Row
from ..ui.notice import draw_message
from ..ui.screen import NEVER, Screen
from .turns import Turns

GRACE = seconds(15)  # for a lost phone to come back
MOST_PAUSES = MOST_LOSSES = 3  # in a match, while others wait; losses count for each phone


class PartyPlay(Play):
    ignores_home = True

    def __init__(
        self,
        launcher: Launcher,
        store: Store,
        keys: Keys,
        cartridge: Cartridge,
        seating: Seating,
        restart: Callable[[], None],
        start_with: Callable[[Iterable[int]], None],
        turns: Turns,
    ) -> None:
        super().__init__(launcher, store, keys, cartridge, seating, restart, start_with)
        self.turns = turns
        self._pauses = 0
        self._losses: Counter[Person] = Counter()

    def update(self, keys: Keys) -> None:
        seating, line = self.seating, self.turns.party.line
        for player, seat in list(seating.seats.items()):
            person = line.holder(player)
            if person and person.initials:
                seating.initials[seat] = person.initials
            if not self.match.game.decided and (not person or person.lost):
                self._miss(player, person)
                return
        keys.restart = False
        super().update(keys)

    def on_idle(self) -> Screen | None:
        if not self.turns.others_wait:
            return super().on_idle()
        self.quit()
        return None

    def _wants_pause(self, keys: Keys) -> bool:
        wanted = super()._wants_pause(keys) or keys.controls.reset.pressed
        if not (wanted and self.turns.others_wait):
            return wanted
        self._pauses += 1
        if self._pauses > MOST_PAUSES:
            self.stack.beep(sounds.REFUSE)
            self._announce(1, "no more pauses")
        return self._pauses <= MOST_PAUSES

    def _miss(self, player: int, person: Person | None) -> None:
        if person and self.turns.others_wait:
            self._losses[person] += 1
        if person and self._losses[person] <= MOST_LOSSES:
            self._hold()
            self.stack.beep(sounds.REFUSE)
            self.stack.push(PhoneLost(self, person, lambda: self._give_up(player)))
        else:
            self._give_up(player)

    def _give_up(self, player: int) -> None:
        """The computer plays on for someone who has gone. The last to go keeps what they have scored."""
        seating, line = self.seating, self.turns.party.line
        if len(seating.seats) == 1:
            self.quit()
            return
        if person := line.holder(player):
            line.remove(person, "The computer has taken your seat.")
        self._card.start_afresh()
        seat = seating.leave(player)
        self.match.leave(seat)
        self._announce(seat, f"cpu plays P{seat + 1}" if seating.has_computer else f"P{seat + 1} has left")

    def _pause_menu(self) -> Pause:
        self._hold()
        return PartyPause(self, self._pause_rows)

    def _pause_rows(self) -> list[Row]:
        def leave() -> None:
            self.stack.pop()
            if self._keys.player in self.seating.seats:
                self._give_up(self._keys.player)

        last = Row("leave", leave) if len(self.seating.seats) > 1 else Row("quit", self.quit)
        return [last] if self.turns.others_wait else [Row("restart", self.restart), last]


class PartyPause(Pause):
    ignores_home = True

    def __init__(self, play: PartyPlay, choices: Callable[[], list[Row]]) -> None:
        self._choices = choices
        self.lineup = play.seating
        super().__init__(play.match, play.restart, play.quit)

    def _rows(self) -> list[Row]:
        return [Row("resume", self.close), *self._choices()]

    def update(self, keys: Keys) -> None:
        ListScreen.update(self, keys)  # reset only resumes


class PhoneLost(Screen):
    ignores_home = True
    idle_after = NEVER

    def __init__(self, play: PartyPlay, person: Person, give_up: Callable[[], None]) -> None:
        self.match, self.cartridge, self.lineup = play.match, play.cartridge, play.seating
        self._party, self._person, self._give_up = play.turns.party, person, give_up
        several = len(play.seating.seats) > 1
        self._outcome = "ends" if not several else "cpu" if play.seating.has_computer else "go on"

    def on_open(self) -> None:
        self._party.notice = f"Paused: the cabinet has lost {self._person.name}'s phone."

    def on_close(self) -> None:
        self._party.notice = ""

    def update(self, keys: Keys) -> None:
        keys.idle = 0
        if not self._person.lost:
            self.close()
        elif self._left() <= 0 or self._person.player is None:
            self.close()
            self._give_up()

    def draw(self, area: DrawingArea) -> None:
        who, when = f"{self._person.name} is offline", f"{self._outcome} in {seconds_left(self._left())}"
        if area.height < 40 or not self.match:
            draw_message(area, "Paused", f"{who} {when}" if area.width >= 60 else who, self.age, ORANGE)
            return
        self.match.draw(area.canvas)
        y = area.height // 2 - 14
        area.box(-area.width, y, area.width * 3, 29, ORANGE)
        area.headline(y + 3, "Paused", YELLOW)
        area.line(y + 13, who, WHITE, self.age)
        area.line(y + 21, when, ORANGE)

    def _left(self) -> int:
        """Counted from the loss, so that phones which went together are waited for together."""
        lost_at = self._person.lost_at
        return GRACE if lost_at is None else max(0, lost_at + GRACE - self._party.line.now)
