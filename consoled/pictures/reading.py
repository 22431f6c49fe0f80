"""Opens a picture's file, refuses one that is past a limit, and gives its frames as a browser would."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PIL import ExifTags, GifImagePlugin, Image, ImageSequence, JpegImagePlugin, WebPImagePlugin

from consoled.engine.sprite import in_eight_bits

from .limits import LARGEST_FILE, MOST_ANIMATED_MEGAPIXELS, MOST_FRAMES, MOST_MEGAPIXELS, PictureError

_FORMATS = ("PNG", "GIF", "JPEG", WebPImagePlugin.WebPImageFile.format)
_NO_DELAY, _USUAL_DELAY = 10, 100  # milliseconds: browsers take the first, or less, for the second
_MOST_PROGRESSIVE_SAMPLES = 76e6  # a progressive JPEG holds two bytes for each, however small we want it


def set_up_pillow() -> None:
    """For the whole process."""
    Image.MAX_IMAGE_PIXELS = None  # our own limits are stated, and a large JPEG is never read whole
    GifImagePlugin.LOADING_STRATEGY = GifImagePlugin.LoadingStrategy.RGB_ALWAYS


@contextmanager
def opened(path: Path, side: int) -> Iterator[Image.Image]:
    """A JPEG is read no finer than is needed for a picture of `side` pixels each way."""
    if (length := path.stat().st_size) > LARGEST_FILE:
        raise PictureError(
            f"it has {length / 1e6:.0f} MB, and the limit is {LARGEST_FILE / 1e6:.0f}. Save a smaller copy."
        )
    with Image.open(path, formats=_FORMATS) as image:
        if (megapixels := image.width * image.height / 1e6) > (most := _most_megapixels(image)):
            raise PictureError(
                f"it is {image.width}x{image.height}, or {megapixels:.1f} megapixels, "
                f"and the limit for its kind is {most:.0f}. Save a smaller copy."
            )
        if (count := _frame_count(image)) > MOST_FRAMES:
            raise PictureError(
                f"it has {count:,} frames, and the limit is {MOST_FRAMES:,}. Save a shorter copy."
            )
        image.draft(None, (side, side))
        yield image


def is_animated(image: Image.Image) -> bool:
    return _frame_count(image) > 1


def frames(image: Image.Image) -> Iterator[tuple[Image.Image, float]]:
    """Each frame, which is good until the next is asked for, and its milliseconds."""
    is_a_poster = bool(image.info.get("default_image"))  # an APNG's picture for programs that cannot play it
    for number, frame in enumerate(ImageSequence.Iterator(image) if is_animated(image) else [image]):
        if number == 0 and is_a_poster:
            continue
        plain = in_eight_bits(frame) if frame.format == "PNG" else frame
        frame.load()  # only then does a WebP know its delay
        if number == 0 and isinstance(frame, GifImagePlugin.GifImageFile):
            _clear_around(frame)
        delay = frame.info.get("duration", 0)
        yield plain, delay if delay > _NO_DELAY else _USUAL_DELAY
        if isinstance(frame, GifImagePlugin.GifImageFile):
            _dispose(frame)


def orientation(image: Image.Image) -> int:
    """As EXIF numbers them: 1 is upright, and from 5 it lies on its side."""
    with suppress(Exception):  # a damaged tag does not spoil a photo
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    return 1


def _clear_around(gif: GifImagePlugin.GifImageFile) -> None:
    """Pillow gives the palette's first colour to what a first frame leaves uncovered."""
    width, height = gif.size
    left, top, right, bottom = gif.dispose_extent or (0, 0, width, height)
    for box in (
        (0, 0, width, top),
        (0, bottom, width, height),
        (0, 0, left, height),
        (right, 0, width, height),
    ):
        gif.paste(0, box)


def _dispose(gif: GifImagePlugin.GifImageFile) -> None:
    """Pillow may clear to the key's own colour, and carries a frame's method on to one that names none."""
    if gif.disposal_method == 2:  # type: ignore[has-type, unused-ignore]
        gif.paste(0, gif.dispose_extent)
        gif.dispose = None
    gif.disposal_method = 0  # type: ignore[has-type, unused-ignore]


def _frame_count(image: Image.Image) -> int:
    """A phone's JPEG may hold further pictures, which are no animation."""
    return 1 if isinstance(image, JpegImagePlugin.JpegImageFile) else getattr(image, "n_frames", 1)


def _most_megapixels(image: Image.Image) -> float:
    if not isinstance(image, JpegImagePlugin.JpegImageFile):
        return MOST_ANIMATED_MEGAPIXELS if is_animated(image) else MOST_MEGAPIXELS[image.format or ""]
    if image.info.get("progressive"):
        samples = [across * down for _, across, down, _ in image.layer]
        return _MOST_PROGRESSIVE_SAMPLES / 1e6 * max(samples) / sum(samples)
    return MOST_MEGAPIXELS["JPEG"]
