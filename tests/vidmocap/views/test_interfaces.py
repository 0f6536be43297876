import json
import shutil

import numpy as np
import pytest
from typer.testing import CliRunner

import vidmocap
from benchmarks.view_scenes import knocks, recorded, with_sound
from retarget.formats.model_file import load_model
from tests.several_views import camera_around, filmed
from tests.support import SAMPLE, write_video
from vidmocap.cli import app
from vidmocap.system.notices import collected_warnings


@pytest.fixture(scope="module")
def videos(true_motion, tmp_path_factory):
    """The second, which is upright and runs at 24 fps, began 0.71 s before the first."""
    folder, sound, paths = tmp_path_factory.mktemp("views"), knocks(6, 0, per_second=12), []
    for name, degrees, start, fps, size in (
        ("front", 0, 2.8, 30, (400, 360)),
        ("side", -70, 2.09, 24, (360, 400)),
    ):
        camera = camera_around(true_motion.root[110], degrees, 3.6, size=size)
        mute = filmed(folder / "mute.mp4", true_motion, camera, start, 4.8 - start, fps)
        samples = recorded(sound, start, 4.8 - start, fps)
        paths.append(with_sound(mute, samples, folder / f"{name}.mp4"))
    return paths


def run(*words):
    result = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
    return result.output


def test_the_command_takes_a_view_and_a_height_and_exports_each_camera(videos, tmp_path):
    take, glb = tmp_path / "a.take", tmp_path / "a.glb"
    run(
        "convert",
        videos[0],
        "--view",
        videos[1],
        "--height",
        1.5,
        "--camera",
        "-o",
        take,
        "-o",
        glb,
    )
    report = json.loads(run("info", take, "--json"))
    assert report["people"][0]["height_m"] == 1.5
    assert report["views"][1]["synced_by"] == "sound"
    assert report["views"][1]["offset"] == pytest.approx(-0.71, abs=1 / 60)
    assert "by sound" in run("info", take)
    names = load_model(glb).asset.document.json["cameras"]
    assert [camera["perspective"]["aspectRatio"] for camera in names] == [400 / 360, 360 / 400]

    run("convert", take, "--view-offset", "-0.7", "-o", tmp_path / "b.take")
    view = vidmocap.info(tmp_path / "b.take").views[1]
    assert (view.offset, view.synced_by) == (-0.7, "user")


def test_a_view_with_nobody_or_at_another_time_is_left_out(take, videos, tmp_path):
    empty = write_video(tmp_path / "empty.mp4", np.zeros((10, 64, 64, 3), "u1"))
    with collected_warnings() as said:
        again = vidmocap.convert(take, views=[empty, videos[1]], view_offsets=[None, 60])
    assert again.people is take.people
    assert said[0].startswith(f"{empty} was left out: No person")
    assert said[1].startswith(f"{videos[1]} was left out: it began after")


def test_what_cannot_be_a_view_is_refused_before_any_work(videos, tmp_path):
    def refused(message, *outputs, **keywords):
        with pytest.raises(vidmocap.MocapError, match=message):
            vidmocap.convert(SAMPLE, *outputs, progress=pytest.fail, **keywords)

    (tmp_path / "notes.mp4").write_text("no video")
    copy = shutil.copy(videos[0], tmp_path / "copy.mp4")
    refused("already a view", views=SAMPLE)
    refused("already a view", views=[copy, copy])
    refused("can have 8 views", views=[copy] * 8)
    refused("does not exist", views=tmp_path / "gone.mp4")
    refused("not a video", views=tmp_path / "notes.mp4")
    refused("needs a view", view_offsets=1.5)
    refused("needs a view", views=copy, view_offsets=[1, 2])
    refused("number of seconds", views=copy, view_offsets="nan")
    refused("copy.mp4", copy, views=copy, overwrite=True)
    refused("The height must be", height=178)
