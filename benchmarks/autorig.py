"""Auto-rigging: how near its joints are to the artists'. python -m benchmarks.autorig"""

import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.shared import SHARED, print_heading, print_row
from benchmarks.stripped import SCORED, Stripped
from retarget.autorig.rigging import BareMesh, Rigging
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


if __name__ == "__main__":
    main()
