"""What a worker tells the daemon. Each type is also the limit of what the daemon accepts."""

from typing import Annotated, Literal, Self

from msgspec import UNSET, Meta, Struct, UnsetType
from PIL import Image

from consoled.engine import AmbientScene, Cartridge, Music, Note, RemoteGame, Scene, Setting, Sound, Sprite
from consoled.engine.ambient import LEAST_FPS, MOST_FPS
from consoled.engine.context import Kept
from consoled.engine.sound import MOST_NOTES, MOST_VOICES, Part, Wave

MOST_EFFECTS, _LONGEST_TEXT, _LARGEST_ICON = 32, 200, 64
_Text = Annotated[str, Meta(max_length=_LONGEST_TEXT)]
_Count = Annotated[int, Meta(ge=0, le=10**8)]
_Note = tuple[Annotated[float, Meta(ge=0, le=10**6)], _Count]
_Notes = Annotated[tuple[_Note, ...], Meta(max_length=MOST_NOTES)]
_Fps = Annotated[float, Meta(ge=LEAST_FPS, le=MOST_FPS)]
_IconSide = Annotated[int, Meta(ge=1, le=_LARGEST_ICON)]


class SoundData(Struct, frozen=True, array_like=True):
    name: _Text
    notes: _Notes
    wave: Wave
    priority: int
    loops: bool
    backing: Annotated[tuple[tuple[Wave, _Notes], ...], Meta(max_length=MOST_VOICES - 1)]

    @classmethod
    def of(cls, sound: Sound) -> Self:
        loops = isinstance(sound, Music)
        return cls(sound.name, sound.notes, sound.wave, int(sound.priority), loops, sound.backing)

    def sound(self) -> Sound:
        sound = (Music if self.loops else Sound)(self.name, "", wave=self.wave, priority=self.priority)
        sound.notes = tuple(map(Note._make, self.notes))
        sound.backing = tuple(Part(wave, tuple(map(Note._make, notes))) for wave, notes in self.backing)
        return sound


class IconData(Struct, array_like=True):
    size: tuple[_IconSide, _IconSide]
    pixels: bytes

    @classmethod
    def of(cls, icon: Sprite) -> Self:
        image = icon.image.convert("RGBA")
        image.thumbnail((_LARGEST_ICON, _LARGEST_ICON))
        return cls(image.size, image.tobytes())

    def sprite(self) -> Sprite:
        return Sprite(Image.frombytes("RGBA", self.size, self.pixels))


class SettingData(Struct, array_like=True):
    key: _Text
    words: Annotated[list[_Text], Meta(max_length=1000)]
    default: _Text
    label: _Text
    ranked: bool
    formerly: _Text
    seats: dict[_Text, int]

    @classmethod
    def of(cls, setting: Setting[object]) -> Self:
        words, ranked = list(setting.choices), bool(setting.ranked)
        return cls(
            setting.key, words, setting.default, setting.label, ranked, setting.formerly, setting.seats
        )

    def setting(self) -> Setting[object]:
        choices = dict.fromkeys(self.words)
        return Setting(
            self.key,
            choices,
            self.default,
            label=self.label,
            ranked=self.ranked,
            formerly=self.formerly,
            seats=self.seats,
        )


class Description(Struct):
    """What a game's class declares."""

    title: Annotated[str, Meta(min_length=1, max_length=_LONGEST_TEXT)]
    version: _Text
    hint: _Text
    seats: int
    buttons: int
    holds_fire: bool
    dpad: bool
    gathers: bool
    cooperative: bool
    category: _Text
    sizes: Annotated[list[tuple[int, int, bool, bool]], Meta(max_length=100)]
    icons: tuple[IconData | None, IconData | None]
    settings: Annotated[list[SettingData], Meta(max_length=100)]
    sounds: Annotated[list[SoundData], Meta(max_length=1000)]
    ranking: Literal["points", "time"]
    has_computer: bool
    plays_linked: bool
    fps: _Fps | None  # of a scene
    is_clock: bool
    may_be_empty: bool
    levels: tuple[str, ...]
    owners_levels: _Count
    warnings: Annotated[list[str], Meta(max_length=1000)]

    @classmethod
    def of(cls, cartridge: Cartridge, warnings: list[str]) -> Self:
        game = cartridge.game
        icon, small_icon = (IconData.of(icon) if icon else None for icon in (game.icon, game.small_icon))
        return cls(
            title=cartridge.title[:_LONGEST_TEXT],
            version=game.version[:_LONGEST_TEXT],
            hint=game.hint[:_LONGEST_TEXT],
            seats=game.seats,
            buttons=cartridge.buttons,
            holds_fire=cartridge.holds_fire,
            dpad=cartridge.dpad,
            gathers=cartridge.gathers,
            cooperative=cartridge.cooperative,
            category=cartridge.category[:_LONGEST_TEXT],
            sizes=[(size.width, size.height, bool(size.mono), bool(size.round)) for size in cartridge.sizes],
            icons=(icon, small_icon),
            settings=[SettingData.of(setting) for setting in game.settings],
            sounds=[SoundData.of(sound) for sound in game.sounds],
            ranking=game.ranking,
            has_computer=bool(game.computer),
            plays_linked=issubclass(game, RemoteGame),
            fps=game.fps if issubclass(game, AmbientScene) else None,
            is_clock=cartridge.is_clock,
            may_be_empty=any("is_empty" in vars(one) for one in game.__mro__ if one is not AmbientScene),
            levels=cartridge.levels,
            owners_levels=cartridge.owners_levels,
            warnings=[warning.encode(errors="replace").decode() for warning in warnings],
        )


class TurnResult(Struct):
    """A match after a turn."""

    tick: Annotated[int, Meta(ge=0, le=10**12)]  # a scene may be left on for years
    scores: list[int | float]
    lamps: int
    decided: bool
    over: bool
    winner: int | None
    records: Annotated[list[int | None], Meta(max_length=8)]  # by seat: what leaving now would earn
    effects: Annotated[list[SoundData], Meta(max_length=MOST_EFFECTS)]
    pixels: bytes
    link: tuple[int, Scene | None] | None  # of a linked match: the paddle and, as master, the scene
    music: SoundData | UnsetType | None = UNSET  # these two only when they change
    progress: dict[str, Kept] | None = None
    fps: _Fps = MOST_FPS  # of a scene
