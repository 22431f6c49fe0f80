"""Damaged pictures of each kind, and damaged replies from their decoder."""

from collections import Counter
from io import BytesIO
from random import Random
from subprocess import PIPE, Popen

import pytest
from msgspec import msgpack
from PIL import Image

from consoled.engine.picture import Picture
from consoled.pictures.decoder import Decoder
from consoled.pictures.decoder_main import picture_or_cause
from consoled.pictures.limits import PictureError
from tests.support.fuzzing import bitten, tries

SIZE = (16, 16)


def saved(kind, random):
    frames = [Image.frombytes("RGBA", (6, 4), random.randbytes(96)) for _ in range(random.choice((1, 3)))]
    if kind == "JPEG":
        frames[0].convert("RGB").save(file := BytesIO(), kind, progressive=len(frames) > 1)
    else:
        frames[0].save(file := BytesIO(), kind, save_all=True, append_images=frames[1:], duration=50)
    return file.getvalue()


def assert_can_be_shown(picture):
    assert picture.size == SIZE
    for moment in (0, 70, 10**6):
        assert picture.image(picture.frame_at(moment)).size == SIZE


@pytest.mark.filterwarnings("ignore")  # Pillow's, of the damage
@pytest.mark.parametrize("kind", ["PNG", "GIF", "JPEG", "WEBP"])
def test_any_picture_is_explained_or_can_be_shown(tmp_path, kind, monkeypatch):
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 100_000)  # in place of the decoder's limit on memory
    random, outcomes, path = Random(1), Counter(), tmp_path / "picture"
    for _ in tries(50):
        path.write_bytes(bitten(saved(kind, random), random))
        result = msgpack.decode(msgpack.encode(picture_or_cause(path, SIZE)), type=Picture | str)
        outcomes[type(result)] += 1
        if isinstance(result, str):
            assert "Copy it again" in result or "Save a" in result
        else:
            assert_can_be_shown(result)
    assert outcomes[str] and outcomes[Picture]


def test_whatever_else_the_decoder_prints_costs_only_that_picture(tmp_path, monkeypatch):
    random, reply = Random(1), tmp_path / "reply"
    (path := tmp_path / "picture").write_bytes(saved("GIF", random))
    whole = msgpack.encode(picture_or_cause(path, SIZE))
    monkeypatch.setattr(Decoder, "_start", lambda *_: Popen(["cat", reply], stdout=PIPE, stderr=PIPE))
    for _ in tries(20):
        stray, end = random.randbytes(random.randint(1, 9)), random.randrange(len(whole))
        reply.write_bytes(random.choice((stray + whole, whole + stray, whole[:end], stray * 2 + b"\n")))
        with pytest.raises(PictureError, match="decoder"):
            Decoder().decode(str(path), SIZE)
