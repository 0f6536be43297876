import numpy as np
import pytest
from PIL import Image

from tests.sounds import flashes, onsets, read_audio, write_with_sound
from tests.support import SAMPLE
from vidmocap.media.audio import Soundtrack
from vidmocap.media.video import Video

TIMES = [0.5, 2.0, 3.5]
RATE = 8000
VARIANTS = {
    "AAC.mp4": {},
    "44 kHz mono.mov": {"rate": 44_100, "layout": "mono"},
    "PCM.mov": {"codec": "pcm_s16le"},
    "AAC.mkv": {},
    "Opus.webm": {"codec": "libopus", "picture_codec": "libvpx"},
    "surround.mts": {"codec": "ac3", "layout": "5.1", "origin": 600},
    "MP2.mpg": {"codec": "mp2", "picture_codec": "mpeg2video", "origin": 1},
    "PCM.avi": {"codec": "pcm_s16le", "picture_codec": "mpeg4"},
    "B-frames.avi": {"codec": "pcm_s16le"},
    "sound first.mkv": {"origin": 7, "heard": [(-1, 9)]},
    "sound first.mp4": {"origin": 1, "heard": [(-1, 9)]},
    "sound late.mp4": {"heard": [(0.4, 9)]},
    "dropout.mkv": {"heard": [(0, 1), (1.8, 9)]},
}


def flashing(path, **options):
    return write_with_sound(path, flashes(TIMES, 4), TIMES, **options)


@pytest.mark.parametrize("name", VARIANTS)
def test_a_beep_is_heard_when_its_flash_is_seen(tmp_path, name):
    path = flashing(tmp_path / name, **VARIANTS[name])
    seen = np.array([f.time for f in Video(path).frames(0, 9, 30) if f.image.mean() > 128])
    assert onsets(read_audio(path, RATE), RATE) == pytest.approx(seen, abs=0.003)
    part = read_audio(path, RATE, 1.9, 3.7)
    assert len(part) == 1.8 * RATE
    assert 1.9 + onsets(part, RATE) == pytest.approx(seen[1:], abs=0.003)


def test_time_before_the_first_frame_is_silent(tmp_path):
    samples = read_audio(flashing(tmp_path / "a.mp4"), RATE, -2, 1)
    assert onsets(samples, RATE) == pytest.approx([2.5], abs=0.003)


def test_blocks_can_be_in_stereo(tmp_path):
    sound = Soundtrack.of(flashing(tmp_path / "a.mp4", layout="mono"))
    left, right = np.concatenate(list(sound.blocks(RATE, channels=2))).T
    assert onsets(left, RATE) == pytest.approx(TIMES, abs=0.003)
    assert np.array_equal(left, right)


def test_joined_clips_may_differ_in_rate_and_channels(tmp_path):
    first = flashing(tmp_path / "a.ts", origin=1, codec="mp2")
    second = flashing(tmp_path / "b.ts", origin=5, codec="mp2", rate=32_000, layout="mono")
    first.write_bytes(first.read_bytes() + second.read_bytes())
    expected = [*TIMES, *np.add(TIMES, 4)]
    assert onsets(read_audio(first, RATE), RATE) == pytest.approx(expected, abs=0.013)


def test_damage_leaves_what_follows_in_step(tmp_path):
    path = flashing(tmp_path / "a.ts", origin=1, codec="mp2")
    data = bytearray(path.read_bytes())
    data[len(data) * 6 // 10 : len(data) * 7 // 10] = bytes(len(data) // 10)
    path.write_bytes(data)
    assert onsets(read_audio(path, RATE), RATE)[-1] == pytest.approx(TIMES[-1], abs=0.013)


def test_footage_with_no_sound_gives_none(tmp_path):
    Image.new("RGB", (32, 32)).save(tmp_path / "1.png")
    for path in (SAMPLE, tmp_path, tmp_path / "1.png"):
        assert read_audio(path, RATE) is None
    assert read_audio(flashing(tmp_path / "a.mp4"), RATE, 60) is None
