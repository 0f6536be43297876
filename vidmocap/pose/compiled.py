"""Compile networks, and cache the result: loading that takes a third of the time.

OpenVINO's own cache takes twice as long as this one, since it must read and prepare a model to
look it up.
"""

import io
import zipfile
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np

from lifting.network.runtime import RequestPool, core, openvino
from retarget.errors import MocapError
from retarget.math.arrays import Floats
from vidmocap.pose.runtime import InferenceSettings
from vidmocap.system.files import written_whole
from vidmocap.system.folders import own_folder

_LOADING: dict[Path, Lock] = defaultdict(Lock)


@dataclass(frozen=True, eq=False)
class Graph:
    """A model as it is read, before it is compiled."""

    model: Any
    outputs: list[Any]
    """Only these are computed."""
    arrays: dict[str, Floats] = field(default_factory=dict)
    """Whatever else is needed to use it, which is cached along with it."""


def whole_graph(path: Path) -> Graph:
    """A model file with all of its outputs."""
    model = core().read_model(path)
    return Graph(model, model.outputs)


def constant(node: Any) -> Floats:
    """The array that a constant node holds, through any conversions, transposes and reshapes."""
    if node.get_type_name() == "Constant":
        return np.array(node.data, np.float32)
    values = constant(node.input_value(0).get_node())
    if node.get_type_name() == "Transpose":
        return values.transpose(constant(node.input_value(1).get_node()).astype(int))
    return values.reshape(list(node.get_output_shape(0)))


def compiled(
    path: Path,
    engine: InferenceSettings,
    read: Callable[[Path], Graph] = whole_graph,
    *,
    black: float = 0,
    is_exact: bool = False,
) -> tuple[RequestPool, dict[str, Floats]]:
    """A network that takes uint8 RGB, which it sees as `black` to 1, and its graph's arrays.

    `is_exact` keeps its floats at 32 bits. `read` is called only if the cache has no sound, current
    copy. A cache that cannot be read or written is done without. The process keeps those that it
    loaded last, and a thread that asks for one that is being loaded waits for it.
    """
    with _LOADING[path]:
        return _loaded(path, engine, read, black, is_exact, _cache_key(path, engine))


@lru_cache(8)
def _loaded(
    path: Path,
    engine: InferenceSettings,
    read: Callable[[Path], Graph],
    black: float,
    is_exact: bool,
    key: str,
) -> tuple[RequestPool, dict[str, Floats]]:
    settings: dict[str, Any] = {"NUM_STREAMS": engine.streams}
    if is_exact:
        settings["INFERENCE_PRECISION_HINT"] = "f32"
    if engine.device == "CPU":
        # Pinned threads would fight the decoder, and other programs, for the same cores.
        settings |= {"ENABLE_CPU_PINNING": False, "INFERENCE_NUM_THREADS": engine.threads}
    name = f"{path.stem}-{engine.device}-{engine.streams}-{engine.threads}.npz"
    cached = own_folder("cache") / name
    with (
        suppress(OSError, EOFError, ValueError, KeyError, RuntimeError, zipfile.BadZipFile),
        cached.open("rb") as file,
    ):
        arrays = dict(np.load(file))
        if arrays.pop("key") == key:
            blob = io.BytesIO(arrays.pop("network"))
            return RequestPool(core().import_model(blob, engine.device, settings)), arrays

    graph = read(path)
    network = core().compile_model(_with_preprocessing(graph, black), engine.device, settings)
    with suppress(MocapError, RuntimeError), written_whole(cached) as file:
        exported = np.frombuffer(network.export_model().getbuffer(), np.uint8)
        np.savez(file, allow_pickle=False, key=key, network=exported, **graph.arrays)
    return RequestPool(network), graph.arrays


def _cache_key(path: Path, engine: InferenceSettings) -> str:
    """Everything that a compiled network depends on: weights, this code, runtime and hardware."""
    here = Path(__file__).parent
    files = {*path.parent.glob(f"{path.stem}*"), *here.glob(f"weights/{path.stem}*")}
    files.update(here.glob("*.py"))
    stamps = sorted((str(f), f.stat().st_size, f.stat().st_mtime_ns) for f in files)
    hardware = [
        core().get_property(engine.device, name)
        for name in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")
    ]
    return repr((stamps, openvino.get_version(), hardware))


def _with_preprocessing(graph: Graph, black: float) -> Any:
    steps = openvino.preprocess.PrePostProcessor(
        openvino.Model(graph.outputs, graph.model.get_parameters())
    )
    steps.input().tensor().set_element_type(openvino.Type.u8)
    scale = 255 / (1 - black)
    as_floats = steps.input().preprocess().convert_element_type(openvino.Type.f32)
    as_floats.mean(-black * scale).scale(scale)
    return steps.build()
