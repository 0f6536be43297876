"""Read a trained lifter's weights back out of its OpenVINO file, to train on from them."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from lifting.network.inference import NETWORK_FILE
from lifting.network.outputs import STRIDE
from lifting.network.runtime import core
from lifting.training.network import Lifter
from retarget.errors import MocapError


def check_exported(folder: Path) -> None:
    """Raises MocapError if the folder holds no lifter."""
    if not (folder / NETWORK_FILE).is_file():
        raise MocapError(f"{folder} holds no {NETWORK_FILE} to start from.")


def load_exported(lifter: Lifter, folder: Path) -> None:
    """Set a new lifter's weights to those that `export` wrote, so that it gives the same outputs.

    A block that the file lacks stays the identity, and outputs that it lacks stay as they were.
    """
    model = core().read_model(folder / NETWORK_FILE)
    nodes = model.get_ordered_ops()
    # The file names each matrix, but a bias or a norm is known only by its place in the graph.
    matrices = {
        node.get_friendly_name().removeprefix("self.").removesuffix(".weight_compressed"): node
        for node in nodes
        if node.get_friendly_name().endswith(".weight_compressed")
    }
    norms = (node for node in nodes if node.get_type_name() == "MVN")
    owners = {name.rpartition(".")[0] for name in matrices}
    with torch.no_grad():
        for name, layer in lifter.named_modules():
            if isinstance(layer, nn.Linear) and name in matrices:
                product = _consumer(_consumer(matrices[name]))
                copy = _copy_outputs if layer is lifter.head else Tensor.copy_
                _set(layer, product, copy)
            elif isinstance(layer, nn.LayerNorm) and name.rpartition(".")[0] in owners:
                _set(layer, _consumer(next(norms)), Tensor.copy_)


def _set(layer: nn.Linear | nn.LayerNorm, product: Any, copy: Callable[..., object]) -> None:
    """From the node that multiplies by the layer's weight, and the one after, which adds."""
    for parameter, node in ((layer.weight, product), (layer.bias, _consumer(product))):
        constant = node.input_value(1).get_node().input_value(0).get_node()
        copy(parameter, torch.from_numpy(np.array(constant.data, np.float32)).squeeze())


def _consumer(node: Any) -> Any:
    consumers = (port.get_node() for port in node.output(0).get_target_inputs())
    return next(other for other in consumers if other.get_type_name() != "ShapeOf")


def _copy_outputs(parameter: Tensor, values: Tensor) -> None:
    """The head gives each frame of a stride in turn, and newer outputs follow the older."""
    per_frame = torch.unflatten(values, 0, (STRIDE, -1))
    torch.unflatten(parameter, 0, (STRIDE, -1))[:, : per_frame.shape[1]] = per_frame
