"""Compressed replies. One that holds a token or a key is never compressed, since its size could give that away."""

import gzip
from typing import Annotated

from fastapi import Header, Response

Encodings = Annotated[str, Header(alias="Accept-Encoding", include_in_schema=False)]

STEP = 512  # Bytes. A reply is padded to a multiple, so that its size says little about the cards in it.

_LEVEL = 6
_FLAGS_AT, _HEADER_BYTES, _HAS_NAME = 3, 10, b"\x08"


def compressed(content: bytes) -> bytes:
    """The padding is where gzip has room for a file's name."""
    packed = gzip.compress(content, _LEVEL, mtime=0)
    name = b"x" * (-(len(packed) + 1) % STEP) + b"\0"
    return packed[:_FLAGS_AT] + _HAS_NAME + packed[_FLAGS_AT + 1 : _HEADER_BYTES] + name + packed[_HEADER_BYTES:]


def takes_gzip(encodings: str) -> bool:
    return "gzip" in encodings


def encoded(content: bytes, encodings: str) -> bytes:
    return compressed(content) if takes_gzip(encodings) else content


def reply(body: bytes, encodings: str, media_type: str = "application/json", cache: str = "no-store") -> Response:
    """`body` is already `encoded`."""
    headers = {"Vary": "Accept-Encoding", "Cache-Control": cache}
    return Response(body, 200, headers | {"Content-Encoding": "gzip"} if takes_gzip(encodings) else headers, media_type)
