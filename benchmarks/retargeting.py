"""How well each rig follows, and what key reduction saves.

python -m benchmarks.retargeting
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import vidmocap
from benchmarks.shared import SHARED, print_heading, print_row
from retarget.formats.gltf.container import read_document
from retarget.formats.model_file import load_model
from retarget.math.arrays import dot, length, unit
from retarget.model.humanoid import ARMS, LEGS, both
from retarget.model.motion import Motion
from vidmocap.export.sources import model_motion

_CLIPS = ("squat", "walk", "render_dance")


def following(source: Motion, result: Motion) -> list[float]:
    """The arms' and legs' mean error in degrees, and the most a flat foot slips, in mm a frame."""
    figures = []
    for limbs in (ARMS, LEGS):
        joints = [[limb.upper, limb.lower, limb.end] for limb in limbs]
        a, b = (unit(np.diff(motion.positions[:, joints], axis=2)) for motion in (source, result))
        figures.append(np.degrees(np.arccos(dot(a, b).clip(-1, 1))).mean())
    flat = source.contacts[..., 0] & source.contacts[..., 1]
    slips = length(np.diff(result.positions[:, both("Foot")], axis=0))[flat[1:] & flat[:-1]]
    return [*figures, slips.max(initial=0) * 1000]


def track_size(path: Path) -> tuple[int, int]:
    """Keys and bytes."""
    json = read_document(path)[0].json
    samplers, accessors = json["animations"][-1]["samplers"], json["accessors"]
    views = {accessors[s[end]]["bufferView"] for s in samplers for end in ("input", "output")}
    size = sum(json["bufferViews"][view]["byteLength"] for view in views)
    return sum(accessors[sampler["input"]]["count"] for sampler in samplers), size


def main() -> None:
    takes = [vidmocap.convert(SHARED / "truth" / clip / "video.mp4") for clip in _CLIPS]
    rigs = sorted(p for p in (SHARED / "rigs").rglob("*") if p.suffix in (".glb", ".gltf", ".vrm"))
    print_heading("Rig", "Arms, degrees", "Legs, degrees", "Slip, mm")
    with TemporaryDirectory() as folder:
        output = Path(folder, "a.glb")
        for rig in (rig for rig in rigs if rig.stem != "Fox"):
            figures = []
            for take in takes:
                vidmocap.convert(take, output, rig=rig)
                model = load_model(output)
                figures.append(
                    following(take.motion(), model_motion(model, len(model.clip_names) - 1, {}))
                )
            print_row(rig.stem, *(f"{value:.1f}" for value in np.max(figures, axis=0)))

        print_heading("Squat, reduced to", "Keys", "Bytes")
        for millimetres in (0, 1, 5):
            options = vidmocap.ExportOptions(reduce_mm=millimetres)
            vidmocap.convert(takes[0], output, options=options)
            print_row(f"{millimetres} mm", *track_size(output))


if __name__ == "__main__":
    main()
