from dataclasses import replace

import numpy as np
import pytest

from retarget.editing.hand_shapes import HAND_SHAPES
from retarget.math.arrays import length, unit
from retarget.rigs.drive import drive, standing
from tests.support import shared
from vidmocap.inputs import open_target


@pytest.mark.parametrize("name", ["m2m_male.glb", "vrm0_Godette.vrm", "RobotExpressive.glb"])
def test_a_fist_curls_the_fingers_into_the_palm_and_not_sideways(name):
    rig = open_target(shared(f"rigs/{name}")).rig
    poses = (
        replace(standing(rig), fingers=np.tile(HAND_SHAPES[shape], (1, 2, 1, 1)))
        for shape in ("open", "fist")
    )
    flat, fist = (drive(rig, pose).positions[0] for pose in poses)
    for side in range(2):
        index, middle = rig.digits.chains[side, 1], rig.digits.chains[side, 2]
        move, across = (fist - flat)[middle[1]], unit(flat[index[0]] - flat[middle[0]])
        assert length(move) > length(flat[middle[1]] - flat[middle[0]])
        assert abs(unit(move) @ across) < 0.5
