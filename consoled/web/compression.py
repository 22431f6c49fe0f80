"""Websocket compression that packs each picture once, however many phones it goes to."""

import zlib
from collections.abc import Sequence
from functools import lru_cache

from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import PerMessageDeflate, ServerPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.typing import ExtensionParameter

_LEVEL = 3  # as quick as 1, and smaller; 6 takes over twice as long


@lru_cache(maxsize=2)
def deflated(message: bytes, window_bits: int) -> bytes:
    packer = zlib.compressobj(_LEVEL, wbits=-window_bits)
    return (packer.compress(message) + packer.flush(zlib.Z_SYNC_FLUSH))[:-4]  # RFC 7692 drops those four


class SharedDeflate(PerMessageDeflate):
    """No message refers to an earlier one, so every connection can be sent the same bytes."""

    def encode(self, frame: Frame) -> Frame:
        if frame.opcode is not Opcode.BINARY:
            return frame
        return Frame(frame.opcode, deflated(bytes(frame.data), self.local_max_window_bits), rsv1=True)


class SharedDeflateFactory(ServerPerMessageDeflateFactory):
    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        answer, agreed = super().process_request_params(params, accepted_extensions)
        return answer, SharedDeflate(
            agreed.remote_no_context_takeover,
            True,
            agreed.remote_max_window_bits,
            agreed.local_max_window_bits,
        )


def size_on_the_wire(picture: bytes, extensions: Sequence[Extension]) -> int:
    for extension in extensions:
        if isinstance(extension, SharedDeflate):
            return len(deflated(picture, extension.local_max_window_bits))
    return len(picture)
