"""Read the arrays of a take's zip file, trusting none of them."""

import zipfile
from dataclasses import dataclass

import numpy as np

from retarget.math.arrays import Floats, length


@dataclass(frozen=True)
class Arrays:
    """Those in one folder of the archive."""

    archive: zipfile.ZipFile
    folder: str = ""
    """With a slash at its end, unless it is the top."""

    def within(self, folder: str) -> "Arrays":
        return Arrays(self.archive, f"{self.folder}{folder}/")

    def read(self, name: str, *shape: int) -> Floats:
        """Raises KeyError if it is missing, and ValueError unless it is sane and of this shape."""
        with self.archive.open(f"{self.folder}{name}.npy") as member:
            values = np.lib.format.read_array(member, allow_pickle=False)
        is_numeric = values.dtype.char in "fd?"
        if values.shape != shape or not is_numeric or not (np.abs(values) < 1e12).all():
            raise ValueError(name)
        if name.endswith(("rotation", "rotations")) and np.abs(length(values) - 1).max() > 0.01:
            raise ValueError(name)
        return values.astype(np.float32) if values.dtype == bool else values

    def optional(self, name: str, *shape: int) -> Floats | None:
        is_there = f"{self.folder}{name}.npy" in self.archive.namelist()
        return self.read(name, *shape) if is_there else None
