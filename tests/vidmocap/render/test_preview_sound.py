from dataclasses import replace

import av
import numpy as np
import pytest

import vidmocap
from tests.sounds import onsets, read_audio, write_with_sound
from tests.support import sample_images
from vidmocap.media.encoding import is_preview
from vidmocap.media.video import Video
from vidmocap.render import preview

TIMES = [1.2, 1.7]


@pytest.fixture(scope="module")
def clapped(take, tmp_path_factory):
    """The sample's take, with a corner of its video lit from each beep for as long as that."""
    images = sample_images(0, 75)
    for number, image in enumerate(images):
        image[:60, :60] = 255 * any(0 <= number - round(30 * time) < 3 for time in TIMES)
    path = write_with_sound(tmp_path_factory.mktemp("clap") / "a.mkv", images, TIMES, origin=3)
    return take.with_source(replace(take.source, path=path, file_size=path.stat().st_size))


@pytest.fixture(autouse=True)
def small_and_without_a_character(monkeypatch):
    monkeypatch.setattr(preview, "_HEIGHT", 90)
    monkeypatch.setattr(
        preview,
        "_characters",
        lambda people, clip, take, times, progress: (np.zeros((90, 640, 3), "u1") for _ in times),
    )


@pytest.mark.parametrize(
    "settings",
    [
        {"start": 1.0},
        {"start": 0.9, "speed": 2},
        {"start": 1.1, "speed": 0.5},
        {"start": 0.53, "speed": 1.3, "fps": 24},
        {"span": (1.0, 2.0)},
        {"start": 1.0, "options": vidmocap.ExportOptions(t_pose=True)},
    ],
    ids=str,
)
def test_a_previews_sound_is_within_a_frame_of_its_picture(clapped, tmp_path, settings):
    settings, path = dict(settings), tmp_path / "a.mp4"
    if span := settings.pop("span", None):
        take = vidmocap.convert(replace(clapped, span=span), path)
    else:
        take = vidmocap.convert(clapped, path, end=2.0, **settings)
    frames = list(Video(path).frames(0, 9, 240))
    is_lit = np.array([frame.image[:4, :4].mean() > 128 for frame in frames])
    seen = np.array([frame.time for frame in frames])[np.diff(is_lit * 1, prepend=0) > 0]
    samples = read_audio(path, 8000)
    assert len(seen) == len(TIMES)
    assert onsets(samples, 8000) == pytest.approx(seen, abs=1 / take.fps + 0.001)
    assert len(samples) / 8000 == pytest.approx(len(frames) / take.fps, abs=0.03)


def test_a_preview_with_sound_is_ours_until_it_is_dubbed(clapped, tmp_path):
    vidmocap.convert(clapped, path := tmp_path / "a.mp4", start=1, end=1.3)
    assert is_preview(path)
    with av.open(path) as ours, av.open(tmp_path / "b.mp4", "w") as dubbed:
        dubbed.metadata.update(ours.metadata)
        streams = [dubbed.add_stream_from_template(stream) for stream in ours.streams]
        for packet in ours.demux():
            if packet.size:
                packet.stream = streams[packet.stream_index]
                dubbed.mux(packet)
    assert not is_preview(tmp_path / "b.mp4")
