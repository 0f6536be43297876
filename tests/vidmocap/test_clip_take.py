import shutil
from dataclasses import replace

import pytest

import vidmocap
from retarget.formats.bvh import format_bvh
from vidmocap.clip_take import ClipTake, read_clip_take, save_clip_take
from vidmocap.export.sources import open_clip
from vidmocap.inputs import open_model
from vidmocap.take.edits.pose_edits import PoseKey

KEY = PoseKey(20, 30, 6, "head", (20, 0, 0))


@pytest.fixture
def saved(clip_path, tmp_path):
    (tmp_path / "a").mkdir()
    clip = open_clip(open_model(shutil.copy(clip_path, tmp_path / "a")), 0, {})
    save_clip_take(
        ClipTake(replace(clip, edits=(KEY,), span=(1, 2), fps=24)), tmp_path / "a/b.take"
    )
    return tmp_path / "a/b.take"


def test_it_opens_after_its_folder_has_moved(saved, tmp_path):
    clip = read_clip_take(saved.parent.rename(tmp_path / "moved") / saved.name).clip
    assert (clip.edits, clip.span, clip.fps, len(clip.original)) == ((KEY,), (1, 2), 24, 180)


def test_it_says_what_has_become_of_its_clip(saved, true_motion):
    (saved.parent / "walk.bvh").write_text(format_bvh(true_motion.to_clip()[:90]))
    with pytest.raises(vidmocap.MocapError, match="no longer has the clip"):
        read_clip_take(saved)
    (saved.parent / "walk.bvh").unlink()
    with pytest.raises(vidmocap.MocapError, match=r"walk\.bvh, which is gone"):
        read_clip_take(saved)


def test_it_is_neither_taken_for_a_capture_nor_replaced_by_one(saved, take):
    with pytest.raises(vidmocap.MocapError, match="holds a clip from an animation file"):
        vidmocap.load_take(saved)
    with pytest.raises(vidmocap.MocapError, match="already exists"):
        vidmocap.convert(take, saved)
