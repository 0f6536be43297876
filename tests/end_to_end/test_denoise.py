import numpy as np
import pytest

import vidmocap
from benchmarks.motion_prior import damaged
from retarget.export.checks import check_motion
from retarget.formats.bvh import format_bvh
from retarget.math.arrays import length
from vidmocap.export.sources import model_motion
from vidmocap.inputs import open_model
from vidmocap.take.edits.bad_range import BadRange


def test_a_noisy_file_comes_out_clean_and_passes_the_checks(true_motion, clip_path, tmp_path):
    noisy = damaged(true_motion, 1, True, True, np.random.default_rng(0))
    (source := tmp_path / "noisy.bvh").write_text(format_bvh(noisy.to_clip()))
    outputs = [tmp_path / f"{name}.bvh" for name in ("clean", "as_it_is", "denoised")]
    vidmocap.retarget(clip_path, outputs[0])
    vidmocap.retarget(source, outputs[1])
    vidmocap.retarget(source, outputs[2], denoise=True)
    clean, *results = (model_motion(open_model(path), 0, {}) for path in outputs)
    as_it_is, denoised = (length(m.positions - clean.positions).mean() for m in results)
    assert denoised < 0.5 * as_it_is
    assert [all(finding.passed for finding in check_motion(m)) for m in results] == [False, True]


def test_a_take_is_refused(take, tmp_path):
    vidmocap.convert(take, tmp_path / "a.take")
    with pytest.raises(vidmocap.MocapError, match=r"a\.take is a take"):
        vidmocap.retarget(tmp_path / "a.take", tmp_path / "a.bvh", denoise=True)


def test_a_bad_range_is_filled_by_the_prior_and_saved_so(take, tmp_path):
    vidmocap.convert(take.with_edits((BadRange(25, 55, uses_prior=True),)), tmp_path / "a.take")
    takes = vidmocap.load_take(tmp_path / "a.take"), take.with_edits((BadRange(25, 55),))
    learned, plain = (length(t.motion().positions - take.motion().positions).mean() for t in takes)
    assert learned < 0.8 * plain
