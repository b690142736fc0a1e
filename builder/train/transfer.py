"""Starting from a trained adapter when there are more types or relations to learn."""

from collections.abc import Mapping

import torch
from torch import Tensor

from builder.extract.span.card import Card
from builder.extract.span.network import TYPED_BLOCKS, Network
from builder.extract.span.weights import trained_parameters


@torch.no_grad()
def inherit(network: Network, card: Card, weights: Mapping[str, Tensor], old: Card) -> None:
    """Copy the old weights. `card` lists the old types and relations first; new ones keep their random start."""
    for name, parameter in trained_parameters(network).items():
        weight = weights[name]
        if name.startswith("heads.detector.project"):
            blocks = parameter.tensor_split([len(card.types) * block for block in range(1, TYPED_BLOCKS + 1)])
            old_blocks = weight.tensor_split([len(old.types) * block for block in range(1, TYPED_BLOCKS + 1)])
        else:
            blocks, old_blocks = [parameter], [weight]
        for block, old_block in zip(blocks, old_blocks, strict=True):
            block[: len(old_block)] = old_block
