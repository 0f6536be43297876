"""Compile networks, and keep the result: loading that takes a quarter of the time."""

import io
import zipfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from lifting.network.runtime import core, openvino
from retarget.errors import MocapError
from retarget.math.arrays import Floats
from vidmocap.pose.networks import Engine
from vidmocap.system.files import written_whole
from vidmocap.system.folders import own_folder


@dataclass(frozen=True, eq=False)
class Graph:
    model: Any
    outputs: list[Any]
    """Only these are computed."""
    arrays: dict[str, Floats] = field(default_factory=dict)
    """Whatever else is needed to use it."""


def whole_graph(path: Path) -> Graph:
    model = core().read_model(path)
    return Graph(model, model.outputs)


def compiled(
    path: Path,
    engine: Engine,
    read: Callable[[Path], Graph] = whole_graph,
    *,
    darkest: float = 0,
    is_exact: bool = False,
) -> tuple[Any, dict[str, Floats]]:
    """A network that takes uint8 RGB, which it sees as `darkest` to 1, and its graph's arrays."""
    settings: dict[str, Any] = {"NUM_STREAMS": engine.streams}
    if is_exact:
        settings["INFERENCE_PRECISION_HINT"] = "f32"
    if engine.device == "CPU":
        # Pinned threads would fight the decoder, and other programs, for the same cores.
        settings |= {"ENABLE_CPU_PINNING": False, "INFERENCE_NUM_THREADS": engine.threads}
    name = f"{path.stem}-{engine.device}-{engine.streams}-{engine.threads}.npz"
    kept, origin = own_folder("cache") / name, _origin(path, engine)
    with (
        suppress(OSError, EOFError, ValueError, KeyError, RuntimeError, zipfile.BadZipFile),
        kept.open("rb") as file,
    ):
        arrays = dict(np.load(file))
        if arrays.pop("origin") == origin:
            blob = io.BytesIO(arrays.pop("network"))
            return core().import_model(blob, engine.device, settings), arrays

    graph = read(path)
    network = core().compile_model(_taking_bytes(graph, darkest), engine.device, settings)
    with suppress(MocapError, RuntimeError), written_whole(kept) as file:
        exported = np.frombuffer(network.export_model().getbuffer(), np.uint8)
        np.savez(file, allow_pickle=False, origin=origin, network=exported, **graph.arrays)
    return network, graph.arrays


def _origin(path: Path, engine: Engine) -> str:
    """Everything that a compiled network depends on: weights, this code, runtime and hardware."""
    files = (*path.parent.glob(f"{path.stem}*"), *Path(__file__).parent.glob("*.py"))
    stamps = sorted((str(f), f.stat().st_size, f.stat().st_mtime_ns) for f in files)
    hardware = [
        core().get_property(engine.device, name)
        for name in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")
    ]
    return repr((stamps, openvino.get_version(), hardware))


def _taking_bytes(graph: Graph, darkest: float) -> Any:
    steps = openvino.preprocess.PrePostProcessor(
        openvino.Model(graph.outputs, graph.model.get_parameters())
    )
    steps.input().tensor().set_element_type(openvino.Type.u8)
    scale = 255 / (1 - darkest)
    as_floats = steps.input().preprocess().convert_element_type(openvino.Type.f32)
    as_floats.mean(-darkest * scale).scale(scale)
    return steps.build()
