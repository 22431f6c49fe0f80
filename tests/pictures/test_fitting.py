"""Pictures as people really save them."""

import random
import struct
import zlib

import pytest
from PIL import GifImagePlugin, Image, ImageChops, ImageOps, ImageStat

from consoled.pictures import reading, reel
from consoled.pictures.decoder_main import picture_or_cause

RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
NEAREST = Image.Resampling.NEAREST


@pytest.fixture
def decode(tmp_path, monkeypatch):
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", Image.MAX_IMAGE_PIXELS)  # so that both are put back
    monkeypatch.setattr(GifImagePlugin, "LOADING_STRATEGY", GifImagePlugin.LOADING_STRATEGY)
    reading.set_up_pillow()

    def decode(image, name="a.png", size=(64, 64), **options):
        path = tmp_path / name
        if isinstance(image, bytes):
            path.write_bytes(image)
        elif isinstance(image, list):
            image[0].save(path, save_all=True, append_images=image[1:], **options)
        else:
            image.save(path, **options)
        return picture_or_cause(path, size)

    return decode


def art(width, height, seed=1):
    pixels = random.Random(seed).choices([RED, GREEN, BLUE, WHITE], k=width * height)
    return Image.frombytes("RGB", (width, height), b"".join(map(bytes, pixels)))


def quarters(width, height):
    image = Image.frombytes("RGB", (2, 2), bytes(RED + GREEN + BLUE + WHITE))
    return image.resize((width, height), Image.Resampling.BILINEAR)


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def png(width, depth, colour_type, row, key=b""):
    chunks = [(b"IHDR", struct.pack(">IIBBBBB", width, 1, depth, colour_type, 0, 0, 0))]
    chunks += [(b"tRNS", key)] * bool(key) + [(b"IDAT", zlib.compress(b"\0" + row)), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        for kind, body in chunks
    )


def middle_row(picture, count, frame=0):
    return [picture.image(frame).getpixel((64 * (2 * n + 1) // (2 * count), 32)) for n in range(count)]


@pytest.mark.parametrize("name", ["a.png", "a.gif", "a.webp"])
@pytest.mark.parametrize("saved", [16, 48, 80, 500, 1024])
def test_pixel_art_is_crisp_however_it_was_enlarged(decode, name, saved):
    picture = decode(art(16, 16).resize((saved, saved), NEAREST), name, lossless=True)
    assert picture.image() == art(16, 16).resize((64, 64), NEAREST)


def test_pixel_art_grows_only_by_whole_steps_and_is_centred(decode):
    shown = decode(art(20, 10).resize((140, 70), NEAREST), size=(128, 64)).image()
    assert shown.getbbox() == (4, 2, 124, 62)
    assert shown.crop(shown.getbbox()) == art(20, 10).resize((120, 60), NEAREST)


def test_a_screenshot_of_pixel_art_is_crisp_despite_its_margin(decode):
    shot = ImageOps.expand(art(30, 30).resize((210, 210), NEAREST), (3, 5, 2, 1))
    assert decode(shot).image().crop((2, 2, 62, 62)) == art(30, 30).resize((60, 60), NEAREST)


def test_fine_detail_is_averaged_and_not_sampled(decode):
    stripes = Image.frombytes("L", (700, 700), b"\0\xff" * 350 * 700)
    assert difference(decode(stripes).image(), Image.new("RGB", (64, 64), (127,) * 3)) < 3


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp"])
@pytest.mark.parametrize("turn", range(1, 9))
def test_a_photo_is_turned_upright_and_fitted_whole(decode, name, turn):
    photo = quarters(400, 200)
    photo.getexif()[274] = turn
    upright = ImageOps.exif_transpose(photo)
    shown = decode(photo, name, (128, 64), exif=photo.getexif()).image()
    box = (48, 0, 80, 64) if turn >= 5 else (0, 0, 128, 64)
    assert shown.getbbox() == box
    assert difference(shown.crop(box), upright.resize(shown.crop(box).size)) < 4


@pytest.mark.parametrize(
    ("mode", "name"),
    [("CMYK", "a.jpg"), ("L", "a.jpg"), ("P", "a.png"), ("LA", "a.png"), ("1", "a.png"), ("RGBA", "a.webp")],
)
def test_every_colour_mode(decode, mode, name):
    photo = quarters(900, 900).convert(mode)
    assert difference(decode(photo, name).image(), photo.convert("RGB").resize((64, 64))) < 4


def test_sixteen_bits_and_colour_keys(decode):
    greys = decode(png(4, 16, 0, struct.pack(">4H", 0, 0x4000, 0x8000, 0xFFFF)))
    assert [red for red, _, _ in middle_row(greys, 4)] == [0, 64, 128, 255]
    keyed = decode(png(2, 4, 0, b"\x5f", key=b"\0\x05"))
    assert middle_row(keyed, 2) == [BLACK, WHITE]
    magenta = b"\xff\xff\0\0\xff\xff"
    assert middle_row(decode(png(2, 16, 2, magenta + b"\xff" * 6, key=magenta)), 2) == [BLACK, WHITE]


def test_what_is_transparent_is_unlit(decode):
    image = Image.frombytes("RGBA", (3, 1), bytes((*RED, 0, *RED, 128, *RED, 255)))
    assert middle_row(decode(image), 3) == [BLACK, (128, 0, 0), RED]


def test_a_black_drawing_on_nothing_gets_a_ground(decode):
    ground, ink = middle_row(decode(Image.frombytes("RGBA", (2, 1), bytes((*BLACK, 0, *BLACK, 255)))), 2)
    assert ink == BLACK and min(ground) > 100


def test_a_phones_jpeg_with_a_second_picture_is_still(decode):
    picture = decode([quarters(99, 99), art(99, 99)], "a.jpg", format="MPO")
    assert len(picture.frames) == 1


@pytest.mark.parametrize("name", ["a.gif", "a.png", "a.webp"])
def test_an_animation_keeps_its_timing_and_no_delay_is_a_tenth_of_a_second(decode, name):
    frames = [art(32, 32, seed) for seed in range(4)]
    picture = decode(frames, name, duration=[50, 0, 10, 700], lossless=True)
    assert picture.ends == [50, 150, 250, 950]
    assert [picture.image(n) for n in range(4)] == [frame.resize((64, 64), NEAREST) for frame in frames]
    assert [picture.frame_at(moment) for moment in (0, 49, 50, 949, 950)] == [0, 0, 1, 3, 0]


def test_frames_too_quick_to_show_are_skipped_and_not_slowed(decode):
    picture = decode([art(8, 8, seed) for seed in range(50)], "a.gif", duration=20)
    assert (len(picture.frames), picture.ends[-1]) == (30, 1000)


def test_a_heavy_animation_gives_up_frames_and_keeps_its_length(decode, monkeypatch):
    monkeypatch.setattr(reel, "PICTURE_MEMORY", 20_000)
    picture = decode([art(64, 64, seed) for seed in range(40)], "a.gif", duration=50)
    assert 5 < len(picture.frames) < 20 and picture.weight <= 20_000 and picture.ends[-1] == 2000


def test_the_grid_is_that_of_every_frame(decode):
    frames = [art(side, side).resize((256, 256), NEAREST) for side in (2, 32)]
    assert decode(frames, "a.gif").image(1) == art(32, 32).resize((64, 64), NEAREST)


def test_an_apngs_poster_is_not_played(decode):
    picture = decode([Image.new("RGB", (4, 4), colour) for colour in (RED, GREEN, BLUE)], default_image=True)
    assert [middle_row(picture, 1, n) for n in range(len(picture.frames))] == [[GREEN], [BLUE]]


def gif(*frames):
    """4x1, of magenta (the background), red, green and blue. A frame is (x, one colour, disposal, key)."""
    data = b"GIF89a" + struct.pack("<HHBBB", 4, 1, 0x81, 0, 0) + bytes((255, 0, 255, *RED, *GREEN, *BLUE))
    for x, colour, disposal, key in frames:
        data += b"!\xf9\x04" + struct.pack("<BHBB", disposal << 2 | key, 10, 0, 0)
        data += b"," + struct.pack("<4HBBBHB", x, 0, 1, 1, 0, 2, 2, 4 | colour << 3 | 5 << 6, 0)
    return data + b";"


@pytest.mark.parametrize("first_is_keyed", [True, False])
@pytest.mark.parametrize(("disposal", "left"), [(0, GREEN), (1, GREEN), (2, BLACK), (3, RED)])
def test_gif_disposal(decode, first_is_keyed, disposal, left):
    picture = decode(gif((0, 1, 1, first_is_keyed), (0, 2, disposal, 1), (1, 3, 0, 1), (2, 1, 0, 1)), "a.gif")
    assert middle_row(picture, 4, 3) == [left, BLUE, RED, BLACK]


def test_a_file_is_taken_for_what_it_holds(decode):
    assert decode(art(64, 64), "a.jpg", format="PNG").image() == art(64, 64)


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.gif", "a.webp"])
def test_half_a_file_is_refused(decode, tmp_path, name):
    decode(art(99, 99), name)
    whole = (tmp_path / name).read_bytes()
    assert "Copy it again" in decode(whole[: len(whole) // 2], name)
    assert "empty" in decode(b"", name)


def test_each_limit_is_named(decode, monkeypatch):
    assert "40.0 megapixels, and the limit for its kind is 34" in decode(png(40_000_000, 1, 0, b""))
    monkeypatch.setattr(reading, "MOST_FRAMES", 3)
    assert "4 frames, and the limit is 3" in decode([art(4, 4, seed) for seed in range(4)], "a.gif")
    monkeypatch.setattr(reading, "LARGEST_FILE", 2_000_000)
    assert "3 MB, and the limit is 2" in decode(bytes(3_000_000))
