"""Games that do nothing, whose scores a test sets."""

from consoled.engine import Cartridge, Computer, Game, Setting
from consoled.shell.match.table import ScoreTable


class Darts(Game):
    settings = (
        Setting("distance", {"near": 1, "far": 2}, "near"),
        Setting("colour", {"red": 1, "blue": 2}, "red", ranked=False),
    )
    computer = Computer

    def update(self, controls):
        pass

    def draw(self, canvas):
        pass


class Sprint(Darts):
    ranking = "time"


class Duel(Darts):
    seats = 2


GAMES = [Cartridge(game.__name__.lower(), game) for game in (Darts, Sprint, Duel)]


def end_with(arcade, *scores):
    arcade.game.scores[:] = scores
    arcade.game.finish()
    arcade.tick()


def play(arcade, title, score):
    arcade.open(title)
    end_with(arcade, score)
    arcade.hold("reset", 1)


def leaders(arcade, game=0, variant=""):
    return [(score.initials, score.value) for score in ScoreTable(GAMES[game], variant).leaders(arcade.store)]
