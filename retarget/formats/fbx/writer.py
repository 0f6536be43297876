"""Write a scene as binary FBX. A character that came from FBX is its own file with more takes."""

from itertools import repeat

from retarget.export.options import ExportOptions
from retarget.export.presets import PRESETS
from retarget.formats.fbx.actor import Actor
from retarget.formats.fbx.asset import FbxAsset
from retarget.formats.fbx.build import build_file
from retarget.formats.fbx.cameras import add_camera
from retarget.formats.fbx.container import encode
from retarget.formats.fbx.document import Document, collector_paused, explained
from retarget.formats.fbx.draft import Draft
from retarget.formats.fbx.nodes import read_nodes
from retarget.formats.fbx.reuse import reuse_file
from retarget.formats.fbx.take_writer import Performance, add_takes, set_frame_rate
from retarget.formats.fbx.takes import moving_takes
from retarget.formats.registry import FilePart
from retarget.math.blocks import blocks
from retarget.model.scene import FileSpace, Scene


def write(scene: Scene, options: ExportOptions) -> list[FilePart]:
    """One file, with a take for each clip."""
    asset, with_meshes = scene.characters[0].asset, not options.animation_only
    if len(scene.characters) == 1 and isinstance(asset, FbxAsset):
        with explained(asset.path):
            # A preset alone is no reason to change a skeleton that an engine already has.
            draft, actor, space = reuse_file(
                scene, asset, with_meshes, options.root_motion == "root"
            )
            return [FilePart(_with_takes(draft, [actor], space, scene, options))]
    with collector_paused():
        draft, actors, space = build_file(scene, PRESETS[options.preset].fbx, with_meshes)
        return [FilePart(_with_takes(draft, actors, space, scene, options))]


def _with_takes(
    draft: Draft, actors: list[Actor], space: FileSpace, scene: Scene, options: ExportOptions
) -> bytes:
    tree, fps = read_nodes(Document(draft.finished())), scene.clips[0].fps
    # Other takes must keep the rate that they were made at.
    if not moving_takes(tree):
        set_frame_rate(draft, fps)
    units = 1 / tree.defaults[0, 2, 0]
    cameras = [
        [add_camera(draft, camera, space, units, fps) for camera in clip.cameras]
        for clip in scene.clips
    ]
    if any(cameras):
        tree = read_nodes(Document(draft.finished()))
    performances = []
    for n, (clip, own_cameras) in enumerate(zip(scene.clips, cameras, strict=True)):
        frames = len(clip.animations[0].motion)
        parts = [zip(repeat(actor.models), actor.clips[n]) for actor in actors]
        parts += [
            zip(repeat([camera.model]), [camera.clip[rows] for rows in blocks(frames)])
            for camera in own_cameras
        ]
        clips = (tree.adopt(list(together)) for together in zip(*parts, strict=True))
        curves = (*(actor.numbers[n] for actor in actors), *(c.numbers for c in own_cameras))
        numbers = {key: values for own in curves for key, values in own.items()}
        performances.append(Performance(clip.name, fps, clips, numbers))
    mapped = [model for actor in actors for model in actor.mapped]
    exact = [camera.model for own_cameras in cameras for camera in own_cameras]
    add_takes(draft, tree, performances, mapped, exact, options.reduce_mm / 1000)
    return encode(draft.finished(), tree.document.ticks_per_second)
