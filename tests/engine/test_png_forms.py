"""Every depth and colour type of PNG, with and without a transparent colour."""

import struct
import zlib

import pytest
from PIL import Image

from consoled.engine import PANEL, Canvas, Sprite

GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
FORMS = {GREY: (1, 2, 4, 8, 16), RGB: (8, 16), PALETTE: (1, 2, 4, 8), GREY_ALPHA: (8, 16), RGBA: (8, 16)}
BEHIND = (0, 0, 200)


def png(kind, depth, greys, clear):
    """One row. Pillow cannot write most of these forms."""
    top, samples, chunks = 2**depth - 1, [], {}
    for at, grey in enumerate(greys):
        value = at if kind == PALETTE else grey * top // 255
        samples += [value] * (3 if kind in (RGB, RGBA) else 1) + [top * (grey != clear)] * (
            kind >= GREY_ALPHA
        )
    bits = "".join(f"{sample:0{depth}b}" for sample in samples)
    row = bytes(int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8))
    chunks[b"IHDR"] = struct.pack(">IIBBBBB", len(greys), 1, depth, kind, 0, 0, 0)
    if kind == PALETTE:
        chunks[b"PLTE"] = b"".join(bytes([grey] * 3) for grey in greys)
        chunks[b"tRNS"] = bytes(255 * (grey != clear) for grey in greys)
    elif kind in (GREY, RGB) and clear is not None:
        chunks[b"tRNS"] = struct.pack(">H", clear * top // 255) * (kind + 1)
    chunks |= {b"IDAT": zlib.compress(b"\0" + row), b"IEND": b""}
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        for name, data in chunks.items()
    )


@pytest.mark.parametrize(("kind", "depth"), [(kind, depth) for kind in FORMS for depth in FORMS[kind]])
def test_a_sprite_has_the_files_shades_and_holes(tmp_path, kind, depth):
    greys = [0, 255] if depth == 1 else [0, 85, 170, 255]
    for clear in (None, *greys):
        (path := tmp_path / "it.png").write_bytes(png(kind, depth, greys, clear))
        with Image.open(path) as image:
            sprites = [Sprite.load(path), Sprite(image), Sprite(image).mirrored().mirrored()]
        for sprite in sprites:
            canvas = Canvas(PANEL)
            canvas.fill(BEHIND)
            canvas.sprite(sprite)
            drawn = [canvas.frame().image().getpixel((x, 0)) for x in range(len(greys))]
            assert drawn == [BEHIND if grey == clear else (grey,) * 3 for grey in greys], clear
