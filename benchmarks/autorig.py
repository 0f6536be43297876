"""Auto-rigging: joints against the artists', and time against size. python -m benchmarks.autorig"""

import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.shared import SHARED, measure, print_heading, print_row
from benchmarks.stripped import SCORED, Stripped
from retarget.autorig.rigging import BareMesh, Rigging
from retarget.autorig.surface import Surface, bare_meshes
from retarget.formats.model_file import load_model
from retarget.math.arrays import length
from vidmocap.rigging.views import read_figure

# The method was worked out on the first of each pair of lists, and not on the second.
_SEEN_RIGS = (
    *("RobotExpressive.glb", "godot_mannequiny.glb", "kaykit_Knight.glb", "m2m_female.glb"),
    *("m2m_male.glb", "m2m_zombie.glb", "quaternius_ual/AnimationLibrary_Godot_Standard.gltf"),
    *("vrm0_Churro.vrm", "vrm0_Godette.vrm", "vrm0_cool_banana.vrm"),
)
_UNSEEN_RIGS = ("CesiumMan.glb", "m2m_sintel.glb", "m2m_sophia.glb", "vrm0_Farmgurl.vrm")
_UNSEEN_PEOPLE = (
    *("AIAN_M_1_Milit", "Asian_M_2_Casual", "Black_F_1_Casual", "Hispanic_F_2_Medi"),
    *("Hispanic_M_2_Util", "MENA_F_1_Busi", "NHPI_M_1_Busi", "White_F_1_Milit"),
    *("White_M_2_Medi", "X_NHPI_F_3_Util"),
)
_VERTEX_COUNTS = (50_000, 500_000)


def print_errors(paths: list[Path]) -> None:
    print_heading("Character", "Mean", "Worst joint", *SCORED, "Finger bones")
    means = []
    for path in paths:
        stripped = Stripped.of(path)
        bare = BareMesh.of(stripped.meshes)
        skeleton = Rigging.fit(bare, read_figure(bare)).file_skeleton
        errors = stripped.errors(skeleton)
        means.append(errors.mean())
        figures = (f"{error:.1f}" for error in (errors.mean(), errors.max(), *errors.mean(axis=1)))
        print_row(path.stem, *figures, len(skeleton) - len(stripped.joints))
    print_row("All", f"{np.mean(means):.2f}")


def write_subdivided(source: Path, vertices: int, path: Path) -> None:
    """An OBJ with exactly so many vertices, by splitting the longest edges."""
    surface = Surface.weld(bare_meshes(load_model(source).asset))[0]
    points, triangles = surface.points, surface.triangles
    while len(points) < vertices:
        sides = np.sort(np.stack([triangles, np.roll(triangles, -1, axis=1)]), axis=0)
        keys, edge_of = np.unique(sides[0] * len(points) + sides[1], return_inverse=True)
        ends = points[np.stack(np.divmod(keys, len(points)))]
        split = np.argsort(-length(ends[0] - ends[1]))[
            : min(len(keys) // 2, vertices - len(points))
        ]
        middles = np.full(len(keys), -1)
        middles[split] = len(points) + np.arange(len(split))
        points = np.vstack([points, ends[:, split].mean(axis=0)])
        # Each row is three corners, and the middle of the side after each, if that is split.
        rows = np.hstack([triangles, middles[edge_of.reshape(-1, 3)]])
        for _ in range(3):
            a, b, c, ab, bc, ca = rows[rows[:, 3] >= 0].T
            whole = np.full(len(a), -1)
            halves = ([a, ab, c, whole, whole, ca], [ab, b, c, whole, bc, whole])
            rows = np.vstack([rows[rows[:, 3] < 0], *map(np.column_stack, halves)])
            rows = rows[:, [1, 2, 0, 4, 5, 3]]
        triangles = rows[:, :3]
    with path.open("w") as file:
        np.savetxt(file, points, "v %.6f %.6f %.6f")
        np.savetxt(file, triangles + 1, "f %d %d %d")


def main() -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        with tarfile.open(SHARED / "people" / "people.tar.xz") as archive:
            for member in archive:
                if Path(member.name).stem in _UNSEEN_PEOPLE and (
                    file := archive.extractfile(member)
                ):
                    (folder / Path(member.name).name).write_bytes(file.read())
        people = [folder / f"{person}.glb" for person in _UNSEEN_PEOPLE]
        print_errors([SHARED / "rigs" / rig for rig in _SEEN_RIGS])
        print_errors([*(SHARED / "rigs" / rig for rig in _UNSEEN_RIGS), *people])

        print_heading("Vertices", "Seconds", "Peak MB")
        for count in _VERTEX_COUNTS:
            write_subdivided(people[3], count, mesh := folder / f"{count}.obj")
            output = mesh.with_suffix(".glb")
            seconds, peak = measure(
                [sys.executable, "-m", "vidmocap", "autorig", mesh, "-o", output]
            )
            print_row(f"{count:,}", f"{seconds:.1f}", f"{peak:.0f}")


if __name__ == "__main__":
    main()
