"""A VMC receiver that, as Unity's do, writes each position and rotation into a VRM's own nodes.

It reads the file for itself, and shares no code with the sender.
"""

import json
import socket
import struct
from contextlib import contextmanager

import numpy as np
from pythonosc.osc_packet import OscPacket
from scipy.spatial.transform import Rotation

from tests.support import shared


@contextmanager
def listening():
    """A socket on a free port of this machine, and its address."""
    with socket.socket(type=socket.SOCK_DGRAM) as receiver:
        receiver.bind(("127.0.0.1", 0))
        receiver.settimeout(20)
        yield receiver, f"127.0.0.1:{receiver.getsockname()[1]}"


def received(receiver):
    """The next pose's bones and expressions, by name."""
    messages = []
    while not messages or messages[-1].address != "/VMC/Ext/Blend/Apply":
        messages += [timed.message for timed in OscPacket(receiver.recv(1500)).messages]
    bones = {m.params[0]: np.array(m.params[1:]) for m in messages if "Bone/Pos" in m.address}
    return bones, dict(m.params for m in messages if m.address.endswith("Blend/Val"))


def _chunks(path):
    data = path.read_bytes()
    end = 20 + struct.unpack_from("<I", data, 12)[0]
    return json.loads(data[20:end]), data[end:]


def _matrix(position, rotation, scale):
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = Rotation.from_quat(rotation).as_matrix() * scale, position
    return matrix


def _local(node):
    defaults = {"translation": [0, 0, 0], "rotation": [0, 0, 0, 1], "scale": [1, 1, 1]}
    return _matrix(*(node.get(key, default) for key, default in defaults.items()))


class Avatar:
    def __init__(self, path):
        document = _chunks(path)[0]
        self.nodes, extensions = document["nodes"], document["extensions"]
        if "VRM" in extensions:
            bones = {b["bone"]: b["node"] for b in extensions["VRM"]["humanoid"]["humanBones"]}
            self.mirror = np.diag([1.0, 1, -1, 1])
        else:
            thumbs = (("ThumbProximal", "ThumbIntermediate"), ("Metacarpal", "Proximal"))
            bones = {
                name.replace(*thumbs[0]).replace(*thumbs[1]): bone["node"]
                for name, bone in extensions["VRMC_vrm"]["humanoid"]["humanBones"].items()
            }
            self.mirror = np.diag([-1.0, 1, 1, 1])
        self.bones = {name[0].upper() + name[1:]: node for name, node in bones.items()}
        self._above = {c: n for n, node in enumerate(self.nodes) for c in node.get("children", [])}

    def posed(self, sent):
        """Each bone's world matrix, in the file's axes."""
        local = [self.mirror @ _local(node) @ self.mirror for node in self.nodes]
        for name in sent.keys() & self.bones.keys():
            scale = self.nodes[self.bones[name]].get("scale", [1, 1, 1])
            local[self.bones[name]] = _matrix(sent[name][:3], sent[name][3:], scale)

        def world(node):
            return world(self._above[node]) @ local[node] if node in self._above else local[node]

        return {name: self.mirror @ world(node) @ self.mirror for name, node in self.bones.items()}

    def stretch(self, sent):
        """How far each bone but the hips is put from its own place against its parent."""
        own = {name: self.mirror @ _local(self.nodes[node]) for name, node in self.bones.items()}
        return {
            name: np.linalg.norm(sent[name][:3] - own[name][:3, 3])
            for name in sent.keys() & own.keys() - {"Hips"}
        }


def awkward_vrm(path, under=("hips", "leftLowerArm", "rightLowerLeg", "leftUpperArm")):
    """A real VRM 1.0, whose bones have rest rotations, with a turned and scaled node above some."""
    document, rest = _chunks(shared("rigs/vrm1_isBinary_Overrides.vrm"))
    nodes, random = document["nodes"], np.random.default_rng(0)
    for name in under:
        bone = document["extensions"]["VRMC_vrm"]["humanoid"]["humanBones"][name]["node"]
        local, turn = _local(nodes[bone]), Rotation.from_rotvec(random.normal(size=3))
        between = _matrix(local[:3, 3] / 2, turn.as_quat(), 2)
        local = np.linalg.inv(between) @ local
        scale = np.linalg.norm(local[:3, :3], axis=0)
        nodes[bone] |= {
            "translation": local[:3, 3].tolist(),
            "rotation": Rotation.from_matrix(local[:3, :3] / scale).as_quat().tolist(),
            "scale": scale.tolist(),
        }
        lists = [n.get("children", []) for n in nodes] + [s["nodes"] for s in document["scenes"]]
        for children in lists:
            children[:] = [len(nodes) if child == bone else child for child in children]
        nodes.append(
            {
                "name": f"between_{len(nodes)}",
                "children": [bone],
                "translation": between[:3, 3].tolist(),
                "rotation": turn.as_quat().tolist(),
                "scale": [2, 2, 2],
            }
        )
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    header = struct.pack("<4sIII4s", b"glTF", 2, 20 + len(text) + len(rest), len(text), b"JSON")
    path.write_bytes(header + text + rest)
    return path
