"""A track, and the text that it is read from."""

import re
from functools import lru_cache
from typing import NamedTuple

from consoled.engine import LevelError

from ..level_text import keyed_lines
from .road import HALF_BANKS, HALF_ROAD, HEIGHT, WIDTH, Corner, Post, lay_road

SCENES = ("meadow", "desert", "snow", "harbour", "forest", "volcano")
_PATCHES, _MARKS = ("mud", "ice"), ("hump", "boost")
_LONGEST_NAME, _MOST_CORNERS, _MOST_FEATURES = 14, 40, 24


class Feature(NamedTuple):
    kind: str
    x: int
    y: int
    radius: int = 0


class Track(NamedTuple):
    name: str
    scene: str
    laps: int
    posts: tuple[Post, ...]
    features: tuple[Feature, ...]


def nearest(posts: tuple[Post, ...], x: float, y: float) -> tuple[float, Post]:
    """The square of the distance to the nearest post, and that post."""
    return min(((post[0] - x) * (post[0] - x) + (post[1] - y) * (post[1] - y), post) for post in posts)


@lru_cache(maxsize=3)
def read_track(text: str) -> Track:
    name, scene, laps, last = "rally", SCENES[0], 4, 1
    corners: list[Corner] = []
    features: list[tuple[int, Feature]] = []
    for last, key, value in keyed_lines(text, repeatable=_PATCHES + _MARKS):
        if key is None:
            corners.append(Corner(last, *_place(last, value, "a corner is two numbers, such as 32 50")))
        elif key == "name":
            if not 0 < len(name := value) <= _LONGEST_NAME:
                raise LevelError(last, f"a name has 1 to {_LONGEST_NAME} letters")
        elif key == "scene":
            if (scene := value) not in SCENES:
                raise LevelError(last, f"the scenes are {', '.join(SCENES)}")
        elif key == "laps":
            if not re.fullmatch("[1-9]", value):
                raise LevelError(last, "laps is a number from 1 to 9")
            laps = int(value)
        elif key in _PATCHES:
            advice = f"{key} takes x, y and a radius, such as {key}: 32 50 4"
            features.append((last, Feature(key, *_place(last, value, advice, 3))))
        elif key in _MARKS:
            advice = f"{key} takes x and y, such as {key}: 32 50"
            features.append((last, Feature(key, *_place(last, value, advice))))
        else:
            raise LevelError(last, "before a colon goes name, scene, laps, mud, ice, hump or boost")
        if len(corners) > _MOST_CORNERS or len(features) > _MOST_FEATURES:
            raise LevelError(last, f"a track has up to {_MOST_CORNERS} corners and {_MOST_FEATURES} features")
    if len(corners) < 3:
        raise LevelError(last, "a road needs three corners or more: give each a line, such as 32 50")
    posts = lay_road(corners)
    for number, feature in features:
        reach = HALF_ROAD + feature.radius
        if nearest(posts[::2], feature.x, feature.y)[0] >= reach * reach:
            raise LevelError(number, f"this {feature.kind} is off the road: move it nearer")
    return Track(name, scene, laps, posts, tuple(feature for _, feature in features))


def _place(line: int, text: str, advice: str, count: int = 2) -> list[int]:
    words = text.replace(",", " ").split()
    if len(words) != count or not all(re.fullmatch("[0-9]{1,3}", word) for word in words):
        raise LevelError(line, advice)
    x, y, *radius = numbers = [int(word) for word in words]
    right, bottom = WIDTH - HALF_BANKS, HEIGHT - HALF_BANKS
    if radius:
        if x > WIDTH or y > HEIGHT or not 1 <= radius[0] <= 20:
            raise LevelError(line, f"x goes up to {WIDTH}, y up to {HEIGHT}, and a radius from 1 to 20")
    elif not (HALF_BANKS <= x <= right and HALF_BANKS <= y <= bottom):
        raise LevelError(line, f"x goes from {HALF_BANKS} to {right}, and y from {HALF_BANKS} to {bottom}")
    return numbers
