"""The decoder's process: `FILE WIDTH HEIGHT` in, and a `Picture` or the reason why not out, as MessagePack."""

import sys
from contextlib import suppress
from pathlib import Path

from msgspec import msgpack
from PIL import UnidentifiedImageError

from consoled.engine.picture import Picture

from .fitting import fitted
from .limits import DECODER_MEMORY, PictureError
from .reading import set_up_pillow


def main() -> None:
    with suppress(ImportError, ValueError, OSError):  # where the system offers it
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (DECODER_MEMORY, DECODER_MEMORY))
    set_up_pillow()
    file, width, height = sys.argv[1:]
    sys.stdout.buffer.write(msgpack.encode(picture_or_cause(Path(file), (int(width), int(height)))))


def picture_or_cause(path: Path, size: tuple[int, int]) -> Picture | str:
    try:
        return fitted(path, size)
    except PictureError as error:
        return str(error)
    except MemoryError:
        return f"it needs over {DECODER_MEMORY >> 20} MiB to decode. Save a smaller copy."
    except PermissionError:
        return "the console may not read it. Allow that with `chmod a+r`."
    except UnidentifiedImageError:
        return "it is empty, damaged, or no PNG, GIF, JPEG or WebP inside. Copy it again, or save it as one."
    except Exception as error:  # Pillow's decoders raise all kinds
        if isinstance(error, OSError) and error.errno:
            return f"it cannot be read: {error.strerror}. Check its disk, and copy it again."
        return f"it is damaged or cut short ({error}). Copy it again."


if __name__ == "__main__":
    main()
