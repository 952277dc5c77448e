"""Compressing each of a socket's messages by itself, so that no socket keeps 50 kB of zlib's.

ISA-L makes them as small as zlib's fastest level does, in less time.
"""

from collections.abc import Sequence
from functools import cache

from isal import isal_zlib
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import Frame
from websockets.typing import ExtensionParameter

LEAST_BYTES = 500
"""A shorter message fits one packet as it is. So do control frames, which must stay plain."""
FLUSH_MARKER = b"\0\0\xff\xff"


@cache
def _encoder(window_bits: int) -> "isal_zlib.Compress":
    """All sockets share it, since after a full flush it refers to nothing that came before."""
    return isal_zlib.compressobj(1, wbits=-window_bits, memLevel=1)


class Deflate(PerMessageDeflate):
    def encode(self, frame: Frame) -> Frame:
        """Uvicorn sends each message as one frame."""
        if len(frame.data) < LEAST_BYTES:
            return frame
        encoder = _encoder(self.local_max_window_bits)
        data = encoder.compress(frame.data) + encoder.flush(isal_zlib.Z_FULL_FLUSH)
        return Frame(frame.opcode, data.removesuffix(FLUSH_MARKER), rsv1=True)


class DeflateFactory(ServerPerMessageDeflateFactory):
    def __init__(self) -> None:
        super().__init__(server_no_context_takeover=True, client_no_context_takeover=True)

    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        answer, agreed = super().process_request_params(params, accepted_extensions)
        windows = agreed.remote_max_window_bits, agreed.local_max_window_bits
        return answer, Deflate(True, True, *windows)
