"""The plugin that the saved replays and the saved sound card were made with."""

from consoled.engine import Computer, Game, Setting, Sound

STAKE = Setting("stake", {"low": 1, "high": 7}, "low")


class Gambler(Computer):
    def move(self):
        self.pad.x = self.game.random.choice((-1, 0, 1))


class Toy(Game):
    sounds = (Sound("ping", "1000:300"), Sound("pong", "2000:300"))
    settings = (STAKE,)
    computer = Gambler

    def update(self, controls):
        pad = controls.players[0]
        self.scores[0] += self.setting(STAKE) * (pad.x > 0) + 100 * pad.fire.pressed

    def draw(self, canvas):
        canvas.pixel(self.scores[0] % 64, 0, (255, 0, 0))
