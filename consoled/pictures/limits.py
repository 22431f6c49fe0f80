"""What a picture may take. docs/scenes.md states each of these."""

MOST_ENTRIES = 20_000  # files and folders that are looked at
LARGEST_FILE = 100_000_000  # bytes
MOST_MEGAPIXELS = {"JPEG": 250, "PNG": 34, "GIF": 16, "WEBP": 9}  # each decoder has its own appetite
MOST_ANIMATED_MEGAPIXELS = 4
MOST_FRAMES = 5000

LONGEST_DECODE = 180  # seconds
DECODER_MEMORY = 192 * 2**20
PICTURE_MEMORY = 8 * 2**20  # a heavier animation gives up frames, and keeps its pace
CACHE_MEMORY = 12 * 2**20


class PictureError(Exception):
    """The message names the cause and the next step."""
