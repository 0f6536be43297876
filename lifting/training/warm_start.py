"""Read a trained lifter's weights back out of its OpenVINO file, to train on from them."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn

from lifting.network.inference import NETWORK_FILE
from lifting.network.runtime import core
from lifting.training.network import Lifter
from retarget.errors import MocapError


def check_exported(folder: Path) -> None:
    """Raises MocapError if the folder holds no lifter."""
    if not (folder / NETWORK_FILE).is_file():
        raise MocapError(f"{folder} holds no {NETWORK_FILE} to start from.")


def load_exported(lifter: Lifter, folder: Path) -> None:
    """Set a new lifter's weights to those that `export` wrote, so that it gives the same outputs.

    Raises MocapError if they are of another architecture.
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
    with torch.no_grad():
        try:
            for name, layer in lifter.named_modules():
                if isinstance(layer, nn.Linear):
                    _set(layer, _consumer(_consumer(matrices[name])))
                elif isinstance(layer, nn.LayerNorm):
                    _set(layer, _consumer(next(norms)))
        except (KeyError, StopIteration, AttributeError, RuntimeError) as error:
            raise MocapError(f"{folder} holds the weights of another network.") from error


def _set(layer: nn.Linear | nn.LayerNorm, product: Any) -> None:
    """From the node that multiplies by the layer's weight, and the one after, which adds."""
    for parameter, node in ((layer.weight, product), (layer.bias, _consumer(product))):
        constant = node.input_value(1).get_node().input_value(0).get_node()
        parameter.copy_(torch.from_numpy(np.array(constant.data, np.float32)).squeeze())


def _consumer(node: Any) -> Any:
    consumers = (port.get_node() for port in node.output(0).get_target_inputs())
    return next(other for other in consumers if other.get_type_name() != "ShapeOf")
