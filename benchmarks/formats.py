"""Time a minute of motion on one character in each format, from opening the rig to the file.

python -m benchmarks.formats
"""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import vidmocap
from benchmarks.shared import SHARED, print_heading, print_row
from retarget.formats.bvh import format_bvh
from retarget.formats.model_file import load_model
from vidmocap.export.sources import model_motion

_RIGS = (
    "fbx/maya_kenney_character_7700_binary.fbx",
    "fbx/maya_human_ik_7400_ascii.fbx",
    "rigs/100style_character.fbx",
    "rigs/m2m_sintel.glb",
    "rigs/kaykit_Knight.glb",
)
_REPEATS = 5


def seconds_for(clip: Path, rig: Path, output: Path) -> float:
    """Of CPU time, at best."""
    times = []
    for _ in range(_REPEATS):
        started = time.process_time()
        vidmocap.retarget(clip, output, rig=rig, overwrite=True)
        times.append(time.process_time() - started)
    return min(times)


def main() -> None:
    walk = model_motion(load_model(SHARED / "bvh" / "pymo_walk.bvh"), 0, {}).at_rate(30)
    last = len(walk) - 1
    minute = walk.at_frames(last - np.abs(np.arange(1800) % (2 * last) - last))
    print_heading("Character", "glTF to glTF", "FBX to FBX", "Ratio", "glTF to FBX", "glTF to USD")
    with TemporaryDirectory() as name:
        folder = Path(name)
        (clip := folder / "minute.bvh").write_text(format_bvh(minute.to_clip()))
        for source in (SHARED / rig for rig in _RIGS):
            # The same character in the other format.
            rigs = {".glb": folder / "rig.glb", ".fbx": folder / "rig.fbx", source.suffix: source}
            copy = next(path for path in rigs.values() if path != source)
            vidmocap.retarget(
                SHARED / "bvh" / "pymo_walk.bvh", copy, rig=source, fps=1, overwrite=True
            )
            gltf, fbx, built, usd = (
                seconds_for(clip, rigs[rig], folder / f"a{output}")
                for rig, output in (
                    (".glb", ".glb"),
                    (".fbx", ".fbx"),
                    (".glb", ".fbx"),
                    (".glb", ".usdz"),
                )
            )
            print_row(
                source.stem, *(f"{value:.2f}" for value in (gltf, fbx, fbx / gltf, built, usd))
            )


if __name__ == "__main__":
    main()
