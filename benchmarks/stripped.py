"""Characters with their skeletons taken out, and where their artists had put the joints."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from retarget.autorig.surface import bare_meshes
from retarget.formats.model_file import load_model
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, length
from retarget.model.character import Mesh
from retarget.model.humanoid import BONES, SIDES
from retarget.model.skeleton import Skeleton
from retarget.rigs.calibration import body_positions

SCORED = {
    **{"Hips": "UpperLeg", "Knees": "LowerLeg", "Ankles": "Foot"},
    **{"Shoulders": "UpperArm", "Elbows": "LowerArm", "Wrists": "Hand"},
}


@dataclass(frozen=True, eq=False)
class Stripped:
    """In the file's space, as it was modelled."""

    meshes: tuple[Mesh, ...]
    joints: dict[str, Floats]
    height: float

    @classmethod
    def of(cls, path: Path) -> "Stripped":
        model = load_model(path)
        rig, meshes = model.rig(), bare_meshes(model.asset)
        body = body_positions(model.armature.bind or model.armature.rest, rig.mapping)[0]
        joints = dict(zip(BONES, body, strict=True))
        up = joints["head"] - (joints["leftFoot"] + joints["rightFoot"]) / 2
        heights = np.concatenate([mesh.positions[:, np.abs(up).argmax()] for mesh in meshes])
        return cls(meshes, joints, float(np.ptp(heights)))

    def placed(self, rotation: Floats, scale: float, shift: Floats) -> "Stripped":
        """As another tool might have saved it."""

        def moved(points: Floats) -> Floats:
            return np.asarray(quat.rotate(rotation, points) * scale + shift)

        meshes = tuple(
            replace(m, positions=moved(m.positions), normals=quat.rotate(rotation, m.normals))
            for m in self.meshes
        )
        return Stripped(meshes, {b: moved(p) for b, p in self.joints.items()}, self.height * scale)

    def errors(self, skeleton: Skeleton) -> Floats:
        """(`SCORED`, sides): how far each is from the artist's, in percent of the height."""
        found = dict(zip(skeleton.names, skeleton.rest_positions(), strict=True))
        misses = [[found[s + b] - self.joints[s + b] for s in SIDES] for b in SCORED.values()]
        return length(np.array(misses)) / self.height * 100
