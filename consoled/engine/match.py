"""A game with its seats filled. The cabinet, previews, simulations and tests all play through this."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from .ambient import AmbientScene, Surroundings, ticks_a_frame
from .canvas import Canvas
from .cartridge import Cartridge
from .colour import BLACK, WHITE
from .computer import STRENGTH, Computer
from .context import Context, Kept
from .controls import Controls, Pad
from .maths import seeded_random
from .mistakes import check_fps, check_state
from .size import Size
from .sound import Cue, Music
from .sprite import Sprite
from .timers import run_timers


class Match:
    """The computer plays each seat until someone joins it. `people` are the seats that are taken from the start."""

    def __init__(
        self,
        cartridge: Cartridge,
        seed: int = 0,
        chosen: Mapping[str, str] | None = None,
        people: Iterable[int] = (),
        progress: Mapping[str, Kept] | None = None,
        surroundings: Surroundings | None = None,
    ) -> None:
        self.cartridge = cartridge
        self.seed = seed
        self.chosen = dict(chosen or {})
        context = Context(people, progress)
        self.people, self.progress, self._timers = context.people, context.progress, context.timers
        if cartridge.is_scene:
            size, now, keepsakes = surroundings or Surroundings()
            context.provided = {"size": cartridge.size_on(size) or size, "now": now, "keepsakes": keepsakes}
        cartridge.load()
        self.game = cartridge.game.create(seed, self.chosen, cartridge.levels, context)
        self.scene = self.game if isinstance(self.game, AmbientScene) else None
        self._scores = [0] * cartridge.game.seats  # these three as they were when last found good
        self._lamps = 0
        self._music: Music | None = None
        self._begun = False
        self._inspect()
        self.controls = Controls(max(2, self.game.seats))
        self._computers: list[Computer[Any]] = []
        self._canvases: dict[Size, Canvas | None] = {}
        for seat in sorted(set(range(self.game.seats)) - self.people):
            self._seat_computer(seat)

    def join(self, seat: int, pad: Pad | None = None) -> Pad:
        """Gives `seat` to whoever holds `pad`, and returns the pad."""
        self.people.add(seat)
        self._computers = [player for player in self._computers if player.seat != seat]
        self.controls.players[seat] = pad = pad or Pad()
        pad.reset_directions()
        return pad

    def leave(self, seat: int) -> None:
        """Gives a person's seat to the computer. In a game that has none, its pad comes to rest."""
        if seat in self.people:
            self.people.remove(seat)
            self.controls.players[seat] = Pad()
            self._seat_computer(seat)

    def step(self, ticks: int = 1) -> None:
        """Moves a game on by so many ticks, or a scene by so many frames."""
        if self.scene:
            self._animate(self.scene, ticks)
            return
        game = self.game
        while ticks > 0 and not game.over:
            for player in self._computers:
                if game.tick % player.skill.reaction == 0:
                    player.look()
                player.move()
            for pad in self.controls.players:
                pad.update_directions()
            if self._begun:  # what `__init__` played is heard with the first tick
                game.effects.clear()
            self._begun = True
            if self._timers:
                run_timers(self._timers)
            if not game.over:
                game.update(self.controls)
            game.tick += 1
            ticks -= 1
            self._inspect()

    def record(self, seat: int) -> int | None:
        """What the decided match earns `seat` in the high-score table."""
        value = self.game.record(seat)
        return None if value is None else int(value)

    def points_so_far(self, seat: int) -> int | None:
        """What `seat` keeps if the match is left now: its score, and never more than its `record` would be."""
        score = int(self.game.scores[seat])
        if score <= 0 or self.game.ranking != "points":
            return None
        try:
            value = self.game.record(seat)
            return None if value is None else min(score, int(value))
        except Exception:  # a game's `record` may rely on what it sets at its end
            return None

    def cues(self) -> list[Cue]:
        """The effects that the last tick played."""
        return [Cue.of(self.cartridge.name, sound) for sound in self.game.effects]

    def draw(self, canvas: Canvas) -> None:
        """Clears `canvas` and draws the game, centred and enlarged if it has no view of just that size."""
        try:
            own = self._canvases[canvas.size]
        except KeyError:
            size = self.cartridge.size_on(canvas.size) or canvas.size
            own = self._canvases[canvas.size] = None if size == canvas.size else Canvas(size)
        canvas.clear()
        if own is None:
            self.game.draw(canvas)
        else:
            own.clear()
            self.game.draw(own)
            canvas.inset(own, zoom := own.size.zoom_on(canvas.size))
            if own.mono and zoom >= 4:
                canvas.sprite(_grille(canvas.size, own.size))
        self._inspect()

    def _animate(self, scene: AmbientScene, frames: int) -> None:
        for _ in range(frames):
            check_fps(scene)
            scene.tick += (ticks := ticks_a_frame(scene))
            run_timers(self._timers, ticks)
            scene.update(self.controls)
            scene.effects.clear()
        check_fps(scene)

    def _seat_computer(self, seat: int) -> None:
        if (computer := self.cartridge.game.computer) and seat < self.game.seats:
            random = seeded_random(self.seed * 8 + seat + 1)
            self._computers.append(player := computer(self.game, seat, STRENGTH.value(self.chosen), random))
            self.controls.players[seat] = player.pad

    def _inspect(self) -> None:
        """Whatever the console reads from the game is checked when it changes, so no screen meets garbage."""
        game = self.game
        if (
            game.effects
            or game.scores != self._scores
            or game.lamps is not self._lamps
            or game.music is not self._music
        ):
            check_state(game)
            self._scores, self._lamps, self._music = game.scores[:], game.lamps, game.music


@lru_cache(maxsize=2)
def _grille(display: Size, size: Size) -> Sprite:
    """Gaps between much-enlarged pixels, and walls: without them bricks run together and the sides are unseen."""
    zoom = size.zoom_on(display)
    left, top = (display.width - size.width * zoom) // 2, (display.height - size.height * zoom) // 2
    columns = range(left - 1, left + size.width * zoom, zoom)
    walls = (left - 2, left + size.width * zoom)
    row = "".join("#" if x in walls else "k" if x in columns else "." for x in range(display.width))
    gap = row.replace(".", "k")
    rows = (gap if (y - top + 1) % zoom == 0 else row for y in range(display.height))
    return Sprite.from_text(" ".join(rows), {"#": WHITE, "k": BLACK})
