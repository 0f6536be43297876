"""Pictures as phones store them: with an orientation, and in tiles."""

import struct
from io import BytesIO
from itertools import accumulate

import av
import numpy as np
import PIL.Image

# By EXIF's definitions: what is stored, for a picture that is to be shown upright.
STORED = {
    1: lambda image: image,
    2: np.fliplr,
    3: lambda image: image[::-1, ::-1],
    4: np.flipud,
    5: lambda image: image.swapaxes(0, 1),
    6: np.rot90,
    7: lambda image: image[::-1, ::-1].swapaxes(0, 1),
    8: lambda image: np.rot90(image, -1),
}
# The same in HEIF's terms: quarter turns anticlockwise, and then 1 to flip sideways or 0 upwards.
_HEIF = {1: (0, None), 2: (0, 1), 3: (2, None), 4: (0, 0)}
_HEIF |= {5: (3, 1), 6: (3, None), 7: (1, 1), 8: (1, None)}


def write_picture(path, image, orientation=1, later=(), **options):
    """`later` are the other frames of an animation."""
    if path.suffix.lower() == ".heic":
        return write_heic(path, image, orientation, **options)
    exif = PIL.Image.Exif()
    exif[0x0112] = orientation
    first, *rest = (PIL.Image.fromarray(STORED[orientation](i)) for i in (image, *later))
    options |= {"save_all": True, "append_images": rest, "method": 0} if rest else {}
    first.save(path, exif=exif, **options)
    return path


def write_heic(path, image, orientation=1, tile=64, stated_size=None):
    """A thumbnail, and then the picture: a grid of tiles, stored last first, unless `tile` is 0."""
    stored = STORED[orientation](image)
    height, width = stored.shape[:2]
    if tile:
        padded = np.pad(stored, ((0, -height % tile), (0, -width % tile), (0, 0)), "edge")
        rows, columns = (side // tile for side in padded.shape[:2])
        parts = [part for row in np.split(padded, rows) for part in np.split(row, columns, 1)]
    else:
        parts = [stored]
    parts = [np.zeros((64, 64, 3), np.uint8), *reversed(parts)]
    items = [(b"hvc1", *_coded(part)) for part in parts]
    references = _box(b"thmb", struct.pack(">3H", 1, 1, len(items) + bool(tile)))
    if tile:
        size = stated_size or (width, height)
        tiles = range(len(items), 1, -1)
        grid = struct.pack(">4B2H", 0, 0, rows - 1, columns - 1, *size)
        items.append((b"grid", grid, [_extent(*size)]))
        references += _box(b"dimg", _shorts(len(items), len(tiles), *tiles))
    turns, mirror = _HEIF[orientation]
    items[-1][2].append(_box(b"irot", bytes([turns])))
    items[-1][2].extend([] if mirror is None else [_box(b"imir", bytes([mirror]))])
    brand = _box(b"ftyp", b"heic", bytes(4), b"mif1heic")
    start = len(brand + _meta(items, references, 0)) + 8
    data = _box(b"mdat", *(body for _, body, _ in items))
    path.write_bytes(brand + _meta(items, references, start) + data)
    return path


def _meta(items, references, start):
    listed = list(dict.fromkeys(box for *_, boxes in items for box in boxes))
    offsets = accumulate((len(body) for _, body, _ in items), initial=start)
    kinds, places, owned = b"", b"", b""
    for item, (kind, body, boxes) in enumerate(items, 1):
        kinds += _box(b"infe", b"\2\0\0\0", _shorts(item, 0), kind, b"\0")
        places += struct.pack(">3H2I", item, 0, 1, next(offsets), len(body))
        owned += _shorts(item) + bytes([len(boxes), *(129 + listed.index(box) for box in boxes)])
    plain, count = bytes(4), _shorts(len(items))
    return _box(
        b"meta",
        plain,
        _box(b"hdlr", plain, bytes(4), b"pict", bytes(13)),
        _box(b"pitm", plain, count),
        _box(b"iinf", plain, count, kinds),
        _box(b"iref", plain, references),
        _box(b"iprp", _box(b"ipco", *listed), _box(b"ipma", plain, bytes(2), count, owned)),
        _box(b"iloc", plain, b"\x44\0", count, places),
    )


def _coded(image):
    """One HEVC frame, and its properties. An MP4 file stores both in the same way."""
    height, width = image.shape[:2]
    # With B-frames allowed, x265 leaves a lone frame's decoding time unset.
    options = {
        "crf": "14",
        "preset": "ultrafast",
        "x265-params": "log-level=none:info=0:bframes=0:pools=none",
    }
    with av.open(file := BytesIO(), "w", "mp4") as video:
        stream = video.add_stream("libx265", 1, options, width=width, height=height)
        for frame in (av.VideoFrame.from_ndarray(np.ascontiguousarray(image), "rgb24"), None):
            video.mux(stream.encode(frame))
    with av.open(BytesIO(file.getvalue())) as video:
        setup = _box(b"hvcC", video.streams.video[0].codec_context.extradata)
        return bytes(next(video.demux())), [setup, _extent(width, height)]


def _extent(width, height):
    return _box(b"ispe", struct.pack(">4x2I", width, height))


def _shorts(*numbers):
    return struct.pack(f">{len(numbers)}H", *numbers)


def _box(kind, *parts):
    return struct.pack(">I4s", 8 + sum(map(len, parts)), kind) + b"".join(parts)
