"""Send poses by the Virtual Motion Capture protocol: OSC over UDP, in Unity's left-handed axes."""

import socket
import struct
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any
from urllib.parse import urlsplit

from pythonosc.parsing import osc_types

from retarget.errors import MocapError
from retarget.export.target import Target
from retarget.model.face import VRM_0_NAMES, arkit_weights, vrm_weights
from retarget.model.motion import Motion
from vidmocap.live.avatar import avatar_bones

DEFAULT_ADDRESS = "127.0.0.1:39539"
# So that a bundle fits one Ethernet frame.
_MESSAGES_PER_BUNDLE = 15
_BUNDLE = osc_types.write_string("#bundle") + osc_types.write_date(osc_types.IMMEDIATELY)
_THUMB = {"ThumbMetacarpal": "ThumbProximal", "ThumbProximal": "ThumbIntermediate"}


@cache
def _unity_name(bone: str) -> str:
    for ours, theirs in _THUMB.items():
        if bone.endswith(ours):
            return bone.removesuffix(ours).capitalize() + theirs
    return bone[0].upper() + bone[1:]


@cache
def _header(kind: str, name: str | None, tags: str) -> bytes:
    texts = (f"/VMC/Ext/{kind}", f",s{tags}", name) if name else (f"/VMC/Ext/{kind}", f",{tags}")
    header = b"".join(map(osc_types.write_string, texts))
    return osc_types.write_int(len(header) + 4 * len(tags)) + header


def _message(kind: str, name: str | None, numbers: list[float], tag: str = "f") -> bytes:
    """An OSC message with its length first, for a bundle."""
    # python-osc's builders give the same bytes, but take 1.1 ms for a frame where this takes 0.04.
    tags = tag * len(numbers)
    return _header(kind, name, tags) + struct.pack(f">{tags}", *numbers)


class VmcSender:
    """A socket to one receiver. Any thread may call it, but only one at a time."""

    def __init__(self, address: str, arkit: bool = False, avatar: Target | None = None) -> None:
        """`address` is a host, a port, or both. Raises MocapError if it is none of those.

        `arkit` sends ARKit's names for expressions in place of VRM's. `avatar` is the character
        that the receiver shows, if that is known.
        """
        self._avatar = avatar
        self._arkit, default = arkit, urlsplit(f"//{DEFAULT_ADDRESS}")
        try:
            url = urlsplit(f"//{':' * address.strip().isdigit()}{address.strip()}")
            if url.path or url.port == 0:
                raise ValueError(address)
            found = socket.getaddrinfo(
                url.hostname or default.hostname,
                url.port or default.port,
                type=socket.SOCK_DGRAM,
            )
        except (ValueError, OSError) as error:
            raise MocapError(f"{address!r} is not an address such as {DEFAULT_ADDRESS}.") from error
        # Receivers listen on IPv4, and "localhost" may name IPv6 first.
        family, *_, socket_address = min(found, key=lambda choice: choice[0] != socket.AF_INET)
        self._address: Any = socket_address
        self._socket = socket.socket(family, socket.SOCK_DGRAM)

    def send(self, pose: Motion, time: float) -> None:
        """Send a motion's first frame, stamped with a time in seconds."""
        messages = list(self._messages(pose, time))
        for first in range(0, len(messages), _MESSAGES_PER_BUNDLE):
            # A network that is down for a moment must not end a performance.
            with suppress(OSError):
                self._socket.sendto(
                    _BUNDLE + b"".join(messages[first : first + _MESSAGES_PER_BUNDLE]),
                    self._address,
                )

    def close(self) -> None:
        self._socket.close()

    def _messages(self, pose: Motion, time: float) -> Iterator[bytes]:
        yield _message("OK", None, [1], "i")
        yield _message("T", None, [time])
        yield _message("Root/Pos", "root", [0, 0, 0, 0, 0, 0, 1])
        bones = avatar_bones(self._avatar, pose)
        positions, rotations = bones.positions.tolist(), bones.rotations.tolist()
        for bone, position, rotation in zip(bones.names, positions, rotations, strict=True):
            yield _message("Bone/Pos", _unity_name(bone), position + rotation)
        if pose.face is not None:
            face, rules = pose.face[0], self._avatar.vrm_rules if self._avatar else None
            names = (
                {name[0].upper() + name[1:]: w for name, w in arkit_weights(face).items()}
                if self._arkit
                else {VRM_0_NAMES[name]: w for name, w in vrm_weights(face, rules).items()}
            )
            yield from (
                _message("Blend/Val", name, [float(weight)]) for name, weight in names.items()
            )
        yield _message("Blend/Apply", None, [])
