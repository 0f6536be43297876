"""Take the empty space out of a Linux library.

Some are linked for pages of 2 MB, and each time that a wheel's builder patches one, it adds a
segment at the next such boundary. A library of 200 kB then takes 6 MB.
"""

import numpy as np

# The largest page of any system that we run on.
_PAGE = 2**16
_MAGIC = b"\x7fELF\x02\x01"  # 64 bits, little-endian
_NO_BITS = 8
_FILE = np.dtype(
    {
        "names": ["segments_at", "sections_at", "segments", "sections"],
        "formats": ["<i8", "<i8", "<u2", "<u2"],
        "offsets": [32, 40, 56, 60],
        "itemsize": 64,
    }
)
_SEGMENT = np.dtype(
    {"names": ["at", "size", "alignment"], "formats": ["<i8"] * 3, "offsets": [8, 32, 48]}
)
_SECTION = np.dtype(
    {
        "names": ["kind", "at", "size"],
        "formats": ["<u4", "<i8", "<i8"],
        "offsets": [4, 24, 32],
        "itemsize": 64,
    }
)


def without_padding(library: bytes) -> bytes:
    """The same library, less any whole pages that lie outside all of its segments and sections.

    Only places in the file change, and no address in memory.
    """
    if not library.startswith(_MAGIC):
        return library
    data = bytearray(library)
    file = np.frombuffer(data, _FILE, 1)
    segments_at, sections_at, segment_count, section_count = file[0].item()
    segments = np.frombuffer(data, _SEGMENT, segment_count, segments_at)
    sections = np.frombuffer(data, _SECTION, section_count, sections_at)
    used = [(0, file.nbytes), (segments_at, segments.nbytes), (sections_at, sections.nbytes)]
    used += segments[["at", "size"]].tolist()
    used += sections[sections["kind"] != _NO_BITS][["at", "size"]].tolist()
    gaps, end = [], 0
    for at, size in sorted(used):
        if (pages := (at - end) // _PAGE) > 0:
            gaps.append((end, end + pages * _PAGE))
        end = max(end, at + size)
    if not gaps:
        return library
    np.minimum(segments["alignment"], _PAGE, out=segments["alignment"])
    for places in (file["segments_at"], file["sections_at"], segments["at"], sections["at"]):
        places -= sum((places >= stop) * (stop - start) for start, stop in gaps)
    edges = [0, *np.ravel(gaps), len(data)]
    return b"".join(data[start:stop] for start, stop in zip(edges[::2], edges[1::2], strict=True))
