"""The owner's message, as a neon sign in a frame of bulbs."""

import unicodedata
from math import cos, tau

from PIL import Image, ImageChops, ImageFilter

from consoled.engine import (
    LARGE,
    SMALL,
    TICK_RATE,
    WHITE,
    AmbientScene,
    Canvas,
    Font,
    Sprite,
    lettering,
    mix,
    seconds,
)
from consoled.engine.ambient import Keepsakes
from consoled.engine.font import wrapped

from .textures import COLOUR_PANELS, ramp

_HOW_TO_ADD = 'For your own sign, set\nmessage="Hi"\nin [console] of console.toml'
_STYLES = ((LARGE, 4), (LARGE, 3), (LARGE, 2), (SMALL, 2), (LARGE, 1), (SMALL, 1))
_NEON = (
    (255, 20, 130),
    (255, 90, 10),
    (255, 20, 130),
    (150, 40, 255),
    (0, 170, 255),
    (0, 235, 130),
    (0, 170, 255),
    (150, 40, 255),
)
_BLEND = 64  # steps from one of those colours to the next, and across the sign
_CHASE = 12  # frames in which the light moves on by three bulbs
_FADE = seconds(0.5)
_ROUNDED = [min(255, max(0, (level - 95) * 3)) for level in range(256)]
_HALO = [min(95, level) for level in range(256)]
_FAINT_HALO = [min(48, level * 2 // 3) for level in range(256)]  # or thin letters would run together
_CORE = [max(45, level - 160) for level in range(256)]


def legible(message: str) -> list[list[str]]:
    """Each line's words, without blank lines."""
    lines = ("".join(map(_drawable, line)).split() for line in message.splitlines())
    return [words for words in lines if words]


def _drawable(character: str) -> str:
    """The fonts have no emoji, so a heart stands for any heart, and a star for the rest."""
    if (character.isascii() and character.isprintable()) or character in "°▲▼":
        return character
    kind, name = unicodedata.category(character), unicodedata.name(character, "")
    if kind in ("So", "Cn"):
        return "♥" if "HEART" in name else "*"
    if kind in ("Mn", "Me", "Cf") or name.startswith("EMOJI MODIFIER"):
        return ""
    return " " if kind == "Cc" else character


def _lines(paragraphs: list[list[str]], font: Font, width: int) -> list[str] | None:
    """None if a word is wider than a line."""
    lines = [line for words in paragraphs for line in wrapped(" ".join(words), width, font)]
    return lines if all(font.width(line) <= width for line in lines) else None


class Message(AmbientScene):
    title = "Message"
    sizes = COLOUR_PANELS
    icon = Sprite.from_text(
        """
        y.o.y.o.y.o. ...........y o........... ..p..p.ccc.o y.p..p..c... ..pppp..c..y
        o.p..p..c... ..p..p..c..o y.p..p.ccc.. ...........y o........... .y.o.y.o.y.o
        """,
        {"y": (255, 214, 90), "o": (170, 80, 10), "p": (255, 60, 160), "c": (30, 210, 255)},
    )

    @classmethod
    def is_empty(cls, keepsakes: Keepsakes) -> bool:
        return not legible(keepsakes.message)

    def __init__(self) -> None:
        self.bulb = self.size.height // 32
        self.room = self.size.width - 4 * self.bulb, self.size.height - 4 * self.bulb
        paragraphs = legible(self.keepsakes.message) or legible(_HOW_TO_ADD)
        self.font, self.zoom, self.pages = self._set(paragraphs)
        self.scrolls = not self.pages
        self.fps = 20 if self.scrolls else 15
        self.page, self.shown_at, self.frames = 0, 0, 0
        self.sign = self._lit(self._ribbon(paragraphs) if self.scrolls else self._page())
        stops = {at * _BLEND: colour for at, colour in enumerate(_NEON * 2)}
        self.colours = Image.frombytes("RGB", (max(stops) + 1, 1), ramp(stops))
        self.start = self.random.randrange(len(_NEON) * _BLEND)
        self.bulbs = self._bulbs()

    def _set(self, paragraphs: list[list[str]]) -> tuple[Font, int, list[list[str]]]:
        """The largest letters that fit, or else pages. With a word that no line holds, there are none."""
        width, height = self.room
        paged: list[tuple[Font, int, list[list[str]]]] = []
        for font, zoom in _STYLES:
            rows = (height + 2 * zoom) // ((font.height + 2) * zoom)
            if rows and (lines := _lines(paragraphs, font, width // zoom)):
                if (count := -(-len(lines) // rows)) == 1:
                    return font, zoom, [lines]
                if zoom == 1:
                    ends = [-(-len(lines) * page // count) for page in range(count + 1)]
                    paged.append((font, zoom, [lines[ends[at] : ends[at + 1]] for at in range(count)]))
        return paged[0] if paged else (LARGE, self.bulb, [])

    def _page(self) -> Image.Image:
        canvas, lines = Canvas(self.size), self.pages[self.page]
        pitch = (self.font.height + 2) * self.zoom
        top = (canvas.height - len(lines) * pitch) // 2 + self.zoom
        for row, line in enumerate(lines):
            canvas.text(
                canvas.width // 2, top + row * pitch, line, align="centre", font=self.font, zoom=self.zoom
            )
        return canvas.frame().image().getchannel(0)

    def _ribbon(self, paragraphs: list[list[str]]) -> Image.Image:
        """One line, after a gap that it comes out of."""
        text = "   ".join(map(" ".join, paragraphs))
        parts = [lettering(text[at : at + 20], WHITE, self.font).image for at in range(0, len(text), 20)]
        left = self.size.width // self.zoom
        ribbon = Image.new("L", (left + sum(part.width + 1 for part in parts) + 2, self.font.height + 4))
        for part in parts:
            ribbon.paste(255, (left, 2), part)
            left += part.width + 1
        return ribbon.resize((ribbon.width * self.zoom, ribbon.height * self.zoom), Image.Resampling.NEAREST)

    def _lit(self, letters: Image.Image) -> tuple[Image.Image, Image.Image]:
        """How much colour each pixel has, and how much white: a tube is palest at its middle."""
        blurred = letters.filter(ImageFilter.BoxBlur(1))
        if self.zoom > 1:
            letters = Image.blend(blurred, letters, 0.15).point(_ROUNDED)
        halo = blurred.filter(ImageFilter.BoxBlur(1)).point(_HALO if self.zoom > 1 else _FAINT_HALO)
        return ImageChops.lighter(letters, halo), ImageChops.multiply(letters, blurred.point(_CORE))

    def _bulbs(self) -> list[Sprite]:
        """The frame, at each step of the chase."""
        (width, height), bulb = self.size[:2], self.bulb
        right, bottom = width - bulb, height - bulb
        across, down = (round(side / (2 * bulb + 1) / 3) * 3 for side in (right, bottom))
        top = [(round(right * at / across), 0) for at in range(across)]
        side = [(right, round(bottom * at / down)) for at in range(down)]
        places = top + side + [(right - x, bottom - y) for x, y in top + side]
        frame = Image.new("P", (width, height))
        for at, (x, y) in enumerate(places):
            frame.paste(1 + at % 3, (x, y, x + bulb, y + bulb))
        sprites = []
        for step in range(_CHASE):
            shares = (0.5 + 0.5 * cos(tau * (step / _CHASE - at / 3)) for at in range(3))
            frame.putpalette(
                bytes(3) + b"".join(bytes(mix((110, 40, 0), (255, 220, 100), share**1.5)) for share in shares)
            )
            sprites.append(Sprite(frame))
        return sprites

    def _time_to_read(self) -> int:
        return seconds(3 + sum(map(len, self.pages[self.page])) / 12)

    def animate(self) -> None:
        self.frames += 1
        if len(self.pages) > 1 and self.tick - self.shown_at >= self._time_to_read():
            self.page, self.shown_at = (self.page + 1) % len(self.pages), self.tick
            self.sign = self._lit(self._page())

    def draw(self, canvas: Canvas) -> None:
        light, core = self.sign
        edge = self.bulb
        if self.scrolls:
            left = self.frames * self.zoom % light.width
            box = (left + edge, 0, left + canvas.width - edge, light.height)
        else:
            box = (edge, edge, canvas.width - edge, canvas.height - edge)
        light, core = light.crop(box), core.crop(box)
        left = (self.start + self.tick * 4 // TICK_RATE) % (len(_NEON) * _BLEND)
        colours = self.colours.resize(light.size, Image.Resampling.NEAREST, (left, 0, left + _BLEND, 1))
        sign = Image.new("RGB", light.size)
        sign.paste(colours, mask=light)
        sign.paste(WHITE, mask=core)
        top = (canvas.height - sign.height) // 2
        canvas.sprite(self.bulbs[self.frames % _CHASE])
        canvas.sprite(Sprite(sign), edge, top)
        if len(self.pages) > 1:
            age = self.tick - self.shown_at
            if (lit := min(age, self._time_to_read() - age) / _FADE) < 1:
                canvas.shade(edge, top, *sign.size, 1 - lit)
