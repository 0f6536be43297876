"""Play a GLB's last animation with pygltflib and plain matrices, sharing no code with ours."""

import numpy as np
import pygltflib
from scipy.spatial.transform import Rotation, Slerp


def play(path, frames, fps=30):
    """Each node's world position at each frame, by the name that vidmocap gives it."""
    gltf = pygltflib.GLTF2().load_binary(path)
    blob, times = gltf.binary_blob(), np.arange(frames) / fps

    def read(index):
        accessor = gltf.accessors[index]
        width = {"SCALAR": 1, "VEC3": 3, "VEC4": 4}[accessor.type]
        start = gltf.bufferViews[accessor.bufferView].byteOffset + accessor.byteOffset
        return np.frombuffer(blob, "<f4", accessor.count * width, start).reshape(-1, width)

    animation, keyed = gltf.animations[-1], {}
    for channel in (c for c in animation.channels if c.target.path != "weights"):
        sampler = animation.samplers[channel.sampler]
        at, values = read(sampler.input)[:, 0].astype(float), read(sampler.output)
        if channel.target.path == "rotation":
            played = Slerp(at, Rotation.from_quat(values))(times.clip(at[0], at[-1])).as_quat()
        else:
            played = np.column_stack([np.interp(times, at, column) for column in values.T])
        keyed[channel.target.node, channel.target.path] = played

    positions = {}

    def visit(index, parent):
        node, local = gltf.nodes[index], np.tile(np.eye(4), (frames, 1, 1))
        if node.matrix:
            local[:] = np.reshape(node.matrix, (4, 4)).T
        else:
            turn = Rotation.from_quat(keyed.get((index, "rotation"), node.rotation or [0, 0, 0, 1]))
            scale = keyed.get((index, "scale"), node.scale or [1, 1, 1])
            local[:, :3, :3] = turn.as_matrix() * np.reshape(scale, (-1, 1, 3))
            local[:, :3, 3] = keyed.get((index, "translation"), node.translation or 0)
        world = parent @ local
        if node.mesh is None or node.children:
            positions[node.name or f"node_{index}"] = world[:, :3, 3]
        for child in node.children:
            visit(child, world)

    for root in gltf.scenes[gltf.scene or 0].nodes:
        visit(root, np.eye(4))
    return positions
