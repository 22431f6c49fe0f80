"""A game for four in which every press of fire scores, and the most presses win."""

from consoled.engine import PLAYER_COLOURS, Cartridge, Computer, Game, seconds


class Party(Game):
    hint = "Press more than the others"
    seats, buttons, holds_fire = 4, 2, True
    computer = Computer
    length = seconds(4)

    def __init__(self):
        self.gathered = [seat for seat in range(self.seats) if self.is_human(seat)]

    def update(self, controls):
        for seat in range(self.seats):
            self.scores[seat] += controls.players[seat].fire.pressed
        if self.tick == self.length:
            self.finish(self.scores.index(max(self.scores)))

    def record(self, seat):
        return self.scores[seat] or None if self.decided else None

    def draw(self, canvas):
        for seat, score in enumerate(self.scores):
            canvas.rect(0, 2 * seat, score, 1, PLAYER_COLOURS[seat])


PARTY = Cartridge("party", Party)


def variant(**declared):
    return Cartridge("party", type("Party", (Party,), declared))
