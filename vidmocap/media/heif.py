"""Read a HEIF picture, such as an iPhone's HEIC.

FFmpeg decodes each item of the file, be it a tile, a thumbnail or a depth map, as a stream. PyAV
does not pass on which of them make up the picture, so that is read here (ISO/IEC 23008-12).
"""

import math
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import av
import numpy as np

from retarget.errors import MocapError
from vidmocap.media.frame_converter import FrameConverter, Framing
from vidmocap.media.images import Image
from vidmocap.media.orientation import Orientation
from vidmocap.media.video import check_size, opened_container

_BRANDS = (b"heic", b"heix", b"mif1")
# The index comes first, and takes a few dozen bytes for each tile.
_INDEX_BYTES = 2**20


@dataclass(frozen=True)
class _Layout:
    tiles: list[int]
    """The items that make up the picture, row by row."""
    size: tuple[int, int]
    orientation: Orientation


def is_heif(header: bytes) -> bool:
    """Whether a file's first 12 bytes or more are a HEIF picture's."""
    return header[4:8] == b"ftyp" and header[8:12] in _BRANDS


def read_heif(path: Path, framing: Framing) -> Image:
    """The primary image, oriented as the file says and then framed.

    Raises MocapError if it is damaged, too large or in an unknown codec.
    """
    try:
        with path.open("rb") as file:
            layout = _parse_layout(file.read(_INDEX_BYTES))
        check_size(path, layout.size)
        frame = _decode_tiles(path, layout)
    except (av.FFmpegError, struct.error, LookupError, ValueError) as error:
        raise MocapError(f"{path} is a HEIF picture that is damaged or cut short.") from error
    return FrameConverter(frame, 1, layout.orientation, framing)(frame)


def _decode_tiles(path: Path, layout: _Layout) -> av.VideoFrame:
    width, height = layout.size
    canvas = np.zeros((height, width, 3), np.uint8)
    with opened_container(path) as container:
        packets = {packet.stream.id: packet for packet in container.demux() if packet.size}
        for number, item in enumerate(layout.tiles):
            stream = packets[item].stream
            if not isinstance(stream, av.VideoStream) or not stream.codec_context:
                raise MocapError(f"{path} is in a codec that cannot be decoded.")
            check_size(path, (stream.width, stream.height))
            # Each tile has a decoder of its own, which would keep a thread for every core.
            stream.codec_context.thread_count = 1
            [tile] = stream.decode(packets[item]) + stream.decode(None)
            if len(layout.tiles) == 1 and (tile.width, tile.height) == layout.size:
                return tile
            columns, rows = math.ceil(width / tile.width), math.ceil(height / tile.height)
            if columns * rows != len(layout.tiles):
                raise ValueError("The tiles do not cover the picture.")
            row, column = divmod(number, columns)
            cell = canvas[row * tile.height :, column * tile.width :][: tile.height, : tile.width]
            cell[:] = tile.to_ndarray(format="rgb24")[: cell.shape[0], : cell.shape[1]]
    frame = av.VideoFrame.from_numpy_buffer(canvas, "rgb24")
    frame.color_trc = tile.color_trc
    return frame


def _parse_layout(index: bytes) -> _Layout:
    """From the `meta` box. Damage raises LookupError, ValueError or struct.error."""
    meta = dict(_boxes(dict(_boxes(index))[b"meta"][4:]))
    primary = int.from_bytes(meta[b"pitm"][4:])
    references = meta.get(b"iref", bytes(4))
    tiles, id_size = [primary], 4 if references[0] else 2
    for kind, body in _boxes(references[4:]):
        read = BytesIO(body).read
        if kind == b"dimg" and int.from_bytes(read(id_size)) == primary:
            tiles = [int.from_bytes(read(id_size)) for _ in range(int.from_bytes(read(2)))]
    properties, orientation = list(_item_properties(meta[b"iprp"], primary)), Orientation()
    # These outrank the EXIF orientation, which only repeats them.
    for kind, body in properties:
        if kind == b"irot":
            orientation = orientation.rotated(-90 * (body[0] & 3))
        elif kind == b"imir":
            orientation = orientation.flipped().rotated(0 if body[0] & 1 else 180)
    width, height = struct.unpack(">4x2I", dict(properties)[b"ispe"])
    if not (tiles and width and height):
        raise ValueError("An empty picture.")
    return _Layout(tiles, (width, height), orientation)


def _item_properties(iprp: bytes, item: int) -> Iterator[tuple[bytes, bytes]]:
    """One item's, in the order in which they apply."""
    boxes = dict(_boxes(iprp))
    listed, table = list(_boxes(boxes[b"ipco"])), boxes[b"ipma"]
    id_size, index_size = 4 if table[0] else 2, 2 if table[3] & 1 else 1
    read = BytesIO(table[8:]).read
    while owner := read(id_size):
        for _ in range(int.from_bytes(read(1))):
            # The top bit says whether the property is essential.
            number = int.from_bytes(read(index_size)) % 2 ** (8 * index_size - 1)
            if number and int.from_bytes(owner) == item:
                yield listed[number - 1]


def _boxes(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each box's type and contents, up to the first that is too large to state its size."""
    offset = 0
    while (size := int.from_bytes(data[offset : offset + 4])) >= 8:
        yield data[offset + 4 : offset + 8], data[offset + 8 : offset + size]
        offset += size
