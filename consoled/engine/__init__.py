"""All that a game may import."""

from .ambient import AmbientScene
from .animation import Animation
from .ball import Ball
from .banner import banner
from .bat import Bat
from .body import Body
from .camera import Camera
from .canvas import Canvas
from .cartridge import Cartridge
from .clock import TICK_RATE, seconds
from .collide import Box, Hit, circles_overlap, clamp, fold, sweep_box, sweep_circle
from .colour import (
    BLACK,
    BLUE,
    CYAN,
    GREEN,
    GREY,
    ORANGE,
    PINK,
    RAINBOW,
    RED,
    VIOLET,
    WHITE,
    YELLOW,
    Colour,
    dim,
    mix,
)
from .computer import STRENGTH, Computer, Skill
from .controls import Button, Controls, Pad
from .countdown import Countdown
from .effects import Popups, Shake, Sparks, Trail, fade
from .font import LARGE, SMALL, Font, lettering
from .frame import Frame
from .game import Game, GameState
from .levels import LevelError, LevelFormat, level_lines
from .match import Match
from .paths import WAYS, Cell, Distances
from .players import PLAYER_COLOURS, PLAYER_MARKS
from .remote import Direction, Noise, RemoteGame, Scene
from .setting import CLASSIC, Setting
from .size import HALF_PANEL, MATRIX, NOKIA, PANEL, ROUND, SIZES, SMALL_PANEL, WIDE_PANEL, Size
from .sound import Cue, Music, Note, Sound
from .sprite import Sprite
from .tile_map import TileMap
from .timers import Timer
from .walker import Walker, ways_pushed

__all__ = [
    "BLACK",
    "BLUE",
    "CLASSIC",
    "CYAN",
    "GREEN",
    "GREY",
    "HALF_PANEL",
    "LARGE",
    "MATRIX",
    "NOKIA",
    "ORANGE",
    "PANEL",
    "PINK",
    "PLAYER_COLOURS",
    "PLAYER_MARKS",
    "RAINBOW",
    "RED",
    "ROUND",
    "SIZES",
    "SMALL",
    "SMALL_PANEL",
    "STRENGTH",
    "TICK_RATE",
    "VIOLET",
    "WAYS",
    "WHITE",
    "WIDE_PANEL",
    "YELLOW",
    "AmbientScene",
    "Animation",
    "Ball",
    "Bat",
    "Body",
    "Box",
    "Button",
    "Camera",
    "Canvas",
    "Cartridge",
    "Cell",
    "Colour",
    "Computer",
    "Controls",
    "Countdown",
    "Cue",
    "Direction",
    "Distances",
    "Font",
    "Frame",
    "Game",
    "GameState",
    "Hit",
    "LevelError",
    "LevelFormat",
    "Match",
    "Music",
    "Noise",
    "Note",
    "Pad",
    "Popups",
    "RemoteGame",
    "Scene",
    "Setting",
    "Shake",
    "Size",
    "Skill",
    "Sound",
    "Sparks",
    "Sprite",
    "TileMap",
    "Timer",
    "Trail",
    "Walker",
    "banner",
    "circles_overlap",
    "clamp",
    "dim",
    "fade",
    "fold",
    "lettering",
    "level_lines",
    "mix",
    "seconds",
    "sweep_box",
    "sweep_circle",
    "ways_pushed",
]
