"""A damaged file gives a result or a message. VIDMOCAP_MUTANTS=10000 is the full run."""

import copy
import faulthandler
import io
import json
import os
import random
import re
import sys
import traceback
import zipfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import vidmocap
from retarget.errors import MocapError
from retarget.formats.fbx.binary import format_binary
from retarget.formats.fbx.records import Array, Long, Record, record
from retarget.formats.gltf.container import read_document
from retarget.formats.gltf.document import Document
from retarget.formats.model_file import load_model
from retarget.model.humanoid import BONES
from retarget.rigs.mapping.mapping_file import format_mapping, read_mapping
from tests.fbx_makers import as_text, small_character, small_old_clip
from tests.support import ROOT, sample_images, write_video
from vidmocap.batch.ledger import NAME, Ledger
from vidmocap.media.video import Video
from vidmocap.rigging.models import is_bare

MUTANTS = int(os.environ.get("VIDMOCAP_MUTANTS", "80"))
ODD_VALUES = [None, -1, 0, 1, 3, 10**12, 0.5, 1e308, "", "x", "\0", [], {}, [0], [[1]], True]
ODD_WORDS = ["", "\n", "}\n", "{", "nan", "1e99", "0", "-1", "JOINT", "End", "\nROOT a\n"]
ODD_FBX_VALUES = [
    *(-1, 0, 1, 2, 7, 2**31 - 1, Long(2**62), 0.0, -1.0, 1e-30, 1e8, 1e300, float("nan")),
    *("", "Mesh", "\udcff", b"x", Array.of([], "d"), Array.of([1, -2], "i")),
]
pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def mutated_json(content, rng):
    content = copy.deepcopy(content)
    holder, key = content, rng.choice(list(content))
    while isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.9:
        holder = holder[key]
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    holder[key] = rng.choice(ODD_VALUES)
    return content


def mutated_bytes(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 4)):
        # Headers, at either end, are where a byte matters most.
        place = int(len(data) * rng.betavariate(0.4, 0.7))
        data[place : place + rng.choice([1, 1, 1, 9])] = rng.randbytes(rng.choice([1, 1, 1, 0]))
    return bytes(data[: rng.randrange(len(data))] if rng.random() < 0.1 else data)


def survives(path, data, mutate, use):
    """Anything but our own error fails the test, and so does a hang."""
    worked, crashes = [], {}
    for seed in range(MUTANTS):
        rng = random.Random(seed)
        path.write_bytes(mutate(rng) if mutate and seed % 4 else mutated_bytes(data, rng))
        faulthandler.dump_traceback_later(60, exit=True)
        try:
            use(path)
            worked.append(seed)
        except MocapError:
            pass
        except Exception as error:
            calls = traceback.extract_tb(error.__traceback__)
            place = " > ".join(f"{call.name}:{call.lineno}" for call in calls[-6:])
            crashes.setdefault(place, f"Seed {seed}: {error!r} in {place}")
    faulthandler.cancel_dump_traceback_later()
    assert not crashes, "\n".join(crashes.values())
    assert 0 < len(worked) < MUTANTS


def as_clip_and_rig(path):
    with suppress(MocapError):
        vidmocap.check(path)
    vidmocap.retarget(path, path.with_name("out.glb"), path.with_name("out.bvh"), rig=path)


def test_bvh(clip_path, tmp_path):
    vidmocap.retarget(clip_path, path := tmp_path / "a.bvh", fps=1)
    text = path.read_text()

    def mutate(rng):
        words = text.split(" ")
        words[int(len(words) * rng.random() ** 3)] = rng.choice(ODD_WORDS)
        return " ".join(words).encode()

    survives(path, text.encode(), mutate, as_clip_and_rig)


@pytest.mark.parametrize("suffix", [".glb", ".vrma"])
def test_gltf(take, tmp_path, suffix):
    vidmocap.convert(replace(take, span=(0, 0.2)), path := tmp_path / f"a{suffix}", fps=10)
    document = read_document(path)[0]

    def mutate(rng):
        content = mutated_json(document.json | {"buffers": None}, rng)
        return Document(content | {"buffers": [{}]}, document.binary).to_glb()

    survives(path, path.read_bytes(), mutate, as_clip_and_rig)


@pytest.fixture
def memory_cap():
    """Asking for 2 GB more raises MemoryError, where the system can see to that."""
    if sys.platform != "linux":
        yield
        return
    import resource

    before = resource.getrlimit(resource.RLIMIT_AS)
    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (in_use + 2**31, before[1]))
    yield
    resource.setrlimit(resource.RLIMIT_AS, before)


def mutated_record(item, rng):
    """With one record somewhere below it dropped, repeated, or given an odd value."""
    children = list(item)
    place = rng.choices(range(len(children)), [1 + len(list(c)) for c in children])[0]
    old, values = children[place], list(children[place].values)
    if list(old) and rng.random() < (0.8 if values else 0.98):
        new = [mutated_record(old, rng)]
    elif not values or rng.random() < 0.2:
        new = [old] * rng.choice([0, 2])
    else:
        at = rng.randrange(len(values))
        odd = rng.choice(ODD_FBX_VALUES)
        if isinstance(array := values[at], Array) and array.count and isinstance(odd, int | float):
            numbers = array.read().astype(float)
            numbers[rng.randrange(len(numbers))] = odd
            odd = Array.of(
                numbers[: rng.choice([None, None, -1, 0])], rng.choice(array.code * 4 + "fl")
            )
        elif isinstance(values[at], int) and values[at] > 2**32 and rng.random() < 0.7:
            # Some other object's identifier.
            odd = Long(values[at] + rng.randint(-30, 30))
        values[at] = odd
        codes = old.codes[:at] + record("", odd).codes + old.codes[at + 1 :]
        new = [Record(old.name, tuple(values), codes, old.children)]
    return item.holding(children[:place] + new + children[place + 1 :])


def as_fbx_clip_and_rig(path):
    model = load_model(path)
    model.asset.read_meshes()
    model.asset.count_overweighted_vertices()
    for index in range(len(model.clip_names)):
        model.asset.clip_storage(index)
    # Rigging a bare mesh is slow, and no test of the reader.
    if is_bare(model, {}):
        return
    vidmocap.retarget(path, path.with_name("out.fbx"), path.with_name("out.glb"), rig=path)


@pytest.mark.parametrize("kind", ["binary", "text"])
def test_fbx(tmp_path, memory_cap, kind):
    root = small_character()

    def encoded(root, version=7400):
        return (
            as_text(root).encode(errors="surrogateescape")
            if kind == "text"
            else bytes(format_binary(root, version))
        )

    def mutate(rng):
        return encoded(mutated_record(root, rng), rng.choice([7400, 7500]))

    survives(tmp_path / "a.fbx", encoded(root), mutate, as_fbx_clip_and_rig)


def test_fbx_from_before_2011(tmp_path, memory_cap):
    text = small_old_clip()

    def mutate(rng):
        words = re.split(r"(?<=[ ,])", text)
        words[rng.randrange(len(words))] = rng.choice([*ODD_WORDS, "U,", "C,", '"']) + " "
        return "".join(words).encode()

    survives(tmp_path / "a.fbx", text.encode(), mutate, as_fbx_clip_and_rig)


def test_take(pair, tmp_path):
    vidmocap.convert(pair, path := tmp_path / "a.take", end=0.2)
    takes = []
    for saved in (path, ROOT / "tests" / "saved" / "version_1.take"):
        with zipfile.ZipFile(saved) as archive:
            takes.append({name: archive.read(name) for name in archive.namelist()})

    def mutate(rng):
        members = dict(rng.choice(takes))
        name = "take.json" if rng.random() < 0.6 else rng.choice(list(members))
        if name == "take.json":
            members[name] = json.dumps(mutated_json(json.loads(members[name]), rng))
        elif rng.random() < 0.6:
            members[name] = mutated_bytes(members[name], rng)
        else:
            values = np.load(io.BytesIO(members[name])) * rng.choice([0, -1, 1e30])
            np.save(file := io.BytesIO(), values.astype(rng.choice("?bfdDU")))
            members[name] = file.getvalue()
        with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
            for name, data in members.items():
                archive.writestr(name, data)
        return file.getvalue()

    def use(path):
        vidmocap.info(path)
        vidmocap.convert(path, path.with_name("out.bvh"), path.with_name("out.take"))

    survives(path, path.read_bytes(), mutate, use)


def test_mapping(clip_path, tmp_path):
    model, text = load_model(clip_path), format_mapping({bone: bone for bone in BONES})

    def mutate(rng):
        content = json.loads(text)
        content["bones"][rng.choice(BONES)] = rng.choice([None, rng.choice(BONES)])
        return json.dumps(mutated_json(content, rng) if rng.random() < 0.5 else content).encode()

    survives(tmp_path / "a.json", text.encode(), mutate, lambda p: model.rig(read_mapping(p)))


def test_ledger(tmp_path):
    entry = (ledger := Ledger(tmp_path)).entry(tmp_path / "a.mp4")
    entry.made_from[".glb"], entry.files[".glb"] = "digest", ["a.glb"]
    ledger.save()
    data = (tmp_path / NAME).read_bytes()

    def use(path):
        ledger = Ledger(path.parent)
        assert all(file.parent == tmp_path for file in ledger.made)
        entry = ledger.entry(tmp_path / "a.mp4")
        assert "/" not in entry.stem + "".join(entry.files.get(".glb", []))

    survives(
        tmp_path / NAME,
        data,
        lambda rng: json.dumps(mutated_json(json.loads(data), rng)).encode(),
        use,
    )


@pytest.mark.parametrize("suffix", [".mp4", ".mkv"])
def test_video(tmp_path, suffix):
    path = write_video(
        tmp_path / f"a{suffix}", [image[::15, ::18] for image in sample_images(0, 8)]
    )
    survives(path, path.read_bytes(), None, lambda p: list(Video(p).frames(0.1, 9, 30)))
