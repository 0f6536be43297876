"""Meshes with no skeleton, for tests of auto-rigging."""

from dataclasses import replace

import numpy as np

from retarget.mannequin import build_mannequin
from retarget.math.arrays import X, Y, cross, unit
from retarget.model.character import Material, Mesh, vertex_normals
from retarget.model.humanoid import AVERAGE, BONES

JOINTS = dict(zip(BONES, AVERAGE.rest_positions(), strict=True))


def mannequin_meshes(has_fingers=False):
    """In a T-pose, round `JOINTS`."""
    meshes = build_mannequin(AVERAGE, has_fingers=has_fingers).meshes
    return tuple(bare_mesh(mesh.positions, mesh.triangles, mesh.material) for mesh in meshes)


def bare_mesh(positions, triangles, material=None):
    weights = np.tile([1.0, 0, 0, 0], (len(positions), 1))
    normals, joints = vertex_normals(positions, triangles), weights.astype(int) * 0
    material = material or Material("grey", (0.7, 0.7, 0.7))
    return Mesh(material, positions, normals, triangles, joints, weights)


def tube(start, end, radii, rings=12, sides=16):
    """Open at both ends. `radii` are spread evenly along it."""
    start, end = np.array(start, float), np.array(end, float)
    axis = unit(end - start)
    across = unit(cross(axis, X if abs(axis[1]) > 0.9 else Y))
    angles, shares = np.arange(sides) * 2 * np.pi / sides, np.linspace(0, 1, rings)
    circle = np.outer(np.cos(angles), across) + np.outer(np.sin(angles), cross(axis, across))
    widths = np.interp(shares, np.linspace(0, 1, len(radii)), radii)
    points = (start + np.outer(shares, end - start))[:, None] + widths[:, None, None] * circle
    grid = np.arange(rings * sides).reshape(rings, sides)
    beside = np.roll(grid, -1, axis=1)
    halves = [grid[:-1], beside[:-1], beside[1:]], [grid[:-1], beside[1:], grid[1:]]
    triangles = np.concatenate([np.stack(half, axis=-1).reshape(-1, 3) for half in halves])
    return bare_mesh(points.reshape(-1, 3), triangles)


def moved(meshes, matrix, shift=0):
    return tuple(replace(m, positions=m.positions @ np.transpose(matrix) + shift) for m in meshes)


def write_obj(path, meshes):
    """With a material library beside it."""
    lines, library, first = [f"mtllib {path.stem}.mtl"], [], 1
    for number, mesh in enumerate(meshes):
        library += [f"newmtl m{number}", "Kd {} {} {}".format(*np.power(mesh.material.colour, 2.2))]
        lines += [f"o part{number}", f"usemtl m{number}"]
        lines += ["v {:.7g} {:.7g} {:.7g}".format(*point) for point in mesh.positions.tolist()]
        lines += ["f {} {} {}".format(*face) for face in (mesh.triangles + first).tolist()]
        first += len(mesh.positions)
    path.write_text("\n".join(lines))
    path.with_suffix(".mtl").write_text("\n".join(library))
    return path
