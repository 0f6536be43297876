import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from vidmocap.pose.compiled import compiled, whole_graph
from vidmocap.pose.runtime import InferenceSettings, mediapipe_file


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Gives a small network's answer, and whether its file had to be read for that."""
    monkeypatch.setenv("VIDMOCAP_CACHE_DIR", str(tmp_path / "cache"))
    path = shutil.copy(mediapipe_file("iris_landmark/iris_landmark.tflite"), tmp_path / "a.tflite")
    image = np.random.default_rng(0).integers(0, 255, (1, 64, 64, 3), np.uint8)

    def load():
        reads = []
        network, _ = compiled(
            path, InferenceSettings(1, 1), lambda p: reads.append(p) or whole_graph(p)
        )
        return network.infer(image)[0].tolist(), bool(reads)

    return load


def test_a_kept_network_answers_the_same_until_its_weights_change(load, tmp_path):
    answer, _ = load()
    assert load() == (answer, False)
    (tmp_path / "a.tflite").touch()
    assert load() == (answer, True)


@pytest.mark.parametrize(
    "damage",
    [
        lambda b: b[:900],
        lambda b: b[:-9000] + b[-9000:][::-1],
        lambda b: b[:50_000] + bytes(99) + b[50_099:],
    ],
)
def test_a_damaged_one_is_made_again(load, tmp_path, damage):
    answer, _ = load()
    [kept] = (tmp_path / "cache").iterdir()
    kept.write_bytes(damage(kept.read_bytes()))
    assert [load(), load()] == [(answer, True), (answer, False)]


def test_threads_that_share_a_network_each_get_their_own_answer():
    network, _ = compiled(
        mediapipe_file("iris_landmark/iris_landmark.tflite"), InferenceSettings(2, 2)
    )
    images = np.random.default_rng(0).integers(0, 255, (40, 64, 64, 3), np.uint8)

    def answer(image):
        return network.start(image, lambda outputs: outputs[0].tolist())()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(answer, images)) == [answer(image) for image in images]


def test_a_cache_that_cannot_be_written_is_done_without(load, tmp_path):
    (tmp_path / "cache" / "a-CPU-1-1.npz").mkdir(parents=True)
    assert [load()[1], load()[1]] == [True, True]
