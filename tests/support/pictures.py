"""Reference images. To accept a change, run the tests with UPDATE_REFERENCES=1 and look at the files."""

import os
from pathlib import Path

from PIL import Image

REFERENCES = Path(__file__).parents[1] / "references"


def assert_looks_like(frame, name):
    path, image = REFERENCES / f"{name}.png", frame.image().convert("RGB")
    if os.environ.get("UPDATE_REFERENCES"):
        image.save(path)
    with Image.open(path) as reference:
        assert image.tobytes() == reference.tobytes(), f"the picture differs from {path}"
