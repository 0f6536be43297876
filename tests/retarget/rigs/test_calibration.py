from dataclasses import replace

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Y, length
from retarget.model.humanoid import AVERAGE, BONE
from retarget.model.motion import Clip
from retarget.rigs.calibration import bone_rotations


def test_a_spine_that_starts_behind_the_hips_does_not_tip_the_pelvis():
    offsets = AVERAGE.offsets.copy()
    offsets[[BONE["spine"], BONE["chest"]]] = (0, -0.02, -0.08), (0, 0.22, 0.07)
    standing = Clip.at_rest(replace(AVERAGE, offsets=offsets))
    hips = bone_rotations(standing, BONE, None, Y)[0, BONE["hips"]]
    assert np.degrees(length(quat.to_rotvec(hips))) < 5
