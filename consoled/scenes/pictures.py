"""The owner's pictures, each melting into the next."""

from math import cos, pi
from textwrap import wrap

from PIL import Image

from consoled.engine import GREY, TICK_RATE, WHITE, AmbientScene, Canvas, Sprite, dim, seconds
from consoled.engine.ambient import LEAST_FPS, MOST_FPS, Keepsakes
from consoled.engine.picture import Picture

_STAY, _FADE, _PAGE = seconds(15), seconds(1), seconds(4)
_FADING_FPS, _WAITING_FPS = 20, 5
_HOW_TO = (
    "No pictures to show",
    "Put PNG, GIF or JPEG files in a folder",
    "Name it as pictures in the config",
)
_FRAMED = Sprite.from_text(
    """
    ffffffffffff
    fssssssssssf
    fsssssssyysf
    fsssssssyysf
    fssswssssssf
    fsswwwsssssf
    fsmmmmmsmssf
    fmmmmmmmmmsf
    fggmmmmmmggf
    fggggggggggf
    fggggggggggf
    ffffffffffff
    """,
    {
        "f": (200, 130, 40),
        "s": (20, 70, 170),
        "y": (255, 220, 40),
        "w": WHITE,
        "m": (90, 80, 130),
        "g": (30, 160, 60),
    },
)
_OUTLINE = Sprite.from_text("######## #......# #....#.# #.#....# ####...# #####.## ########")


class Pictures(AmbientScene):
    title = "Pictures"
    sizes = ()
    fps = _WAITING_FPS
    icon, small_icon = _FRAMED, _OUTLINE

    def __init__(self) -> None:
        self.sign = _OUTLINE if self.size.mono else _FRAMED  # in mono, every colour of that is lit
        self.picture: Picture | None = None
        self.frame = 0
        self.image = Image.new("RGB", self.size[:2])
        self.sprite = Sprite(self.image)
        self.fade: tuple[Image.Image, Image.Image] | None = None  # from the one to the other
        self.began = self.ends = 0  # in ticks; a picture begins once it has faded in
        self.has_nothing = self.is_empty(self.keepsakes)
        self.animate()

    @classmethod
    def is_empty(cls, keepsakes: Keepsakes) -> bool:
        return not keepsakes.pictures.has_pictures

    def animate(self) -> None:
        if self.tick >= self.ends:
            self._move_on()
        if self.fade:
            share = min(1, 1 - (self.began - self.tick) / _FADE)
            self._show(Image.blend(*self.fade, (1 - cos(share * pi)) / 2))
            self.fade = self.fade if share < 1 else None
        elif self.picture:
            frame = self.picture.frame_at((self.tick - self.began) * 1000 / TICK_RATE)
            if frame != self.frame:
                self.frame = frame
                self._show(self.picture.image(frame))
        if self.fade:
            self.fps = _FADING_FPS
        elif self.picture:
            self.fps = MOST_FPS if len(self.picture.frames) > 1 else LEAST_FPS
        else:
            self.fps = _WAITING_FPS

    def draw(self, canvas: Canvas) -> None:
        if self.has_nothing and not self.fade:
            self._draw_how_to(canvas)
        else:
            canvas.sprite(self.sprite)

    def _move_on(self) -> None:
        """Until the next picture has been decoded, this one stays."""
        self.has_nothing = self.is_empty(self.keepsakes)
        if self.has_nothing:
            if self.picture:
                self._fade_to(None)
        elif picture := self.keepsakes.pictures.next_picture(self.size[:2]):
            if picture is not self.picture:
                self._fade_to(picture)
            loop = picture.ends[-1] * TICK_RATE / 1000 if len(picture.frames) > 1 else 1
            self.ends = max(self.tick, self.began) + round(loop * max(1, round(_STAY / loop)))
        elif not self.picture and self.tick >= _FADE:  # a long animation takes a while
            waiting, sign = Canvas(self.size), self.sign
            waiting.sprite(sign, (waiting.width - sign.width) // 2, (waiting.height - sign.height) // 2)
            waiting.shade(0, 0, waiting.width, waiting.height, 0.6 + 0.2 * cos(pi * self.tick / TICK_RATE))
            self._show(waiting.frame().image().convert("RGB"))

    def _fade_to(self, picture: Picture | None) -> None:
        self.fade = self.image, picture.image() if picture else Image.new("RGB", self.image.size)
        self.picture, self.frame = picture, 0
        self.began = self.ends = self.tick + _FADE

    def _show(self, image: Image.Image) -> None:
        self.image = image
        self.sprite = Sprite(image.convert("1") if self.size.mono else image)

    def _draw_how_to(self, canvas: Canvas) -> None:
        middle, tall = canvas.width // 2, canvas.height >= 48
        page, age = divmod(self.tick, _PAGE)
        page %= len(_HOW_TO)
        lines = wrap(_HOW_TO[page], max(2, canvas.width // 4))
        top = canvas.height // 2 - (0 if tall else 3 * len(lines))
        if tall:
            canvas.sprite(self.sign, middle - self.sign.width // 2, top - self.sign.height - 6)
        colour = dim(GREY if page else WHITE, min(1, 0.4 + min(age, _PAGE - age) / TICK_RATE))
        for row, line in enumerate(lines):
            canvas.text(middle, top + row * (7 if tall else 6), line, colour, align="centre")
