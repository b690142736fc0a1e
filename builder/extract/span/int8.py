"""Linear layers in 8-bit integers, about twice as fast as floats on any x86 processor with AVX2."""

from typing import Any

import torch
from torch import Tensor, nn

# Seven bits for weights: without VNNI, two products are summed in 16 bits, which eight would overflow.
WEIGHT_LIMIT = 63
INPUT_LIMIT = 127
INPUT_ZERO = 128


def int8_available() -> bool:
    return torch.backends.mkldnn.is_available() and torch.backends.cpu.get_cpu_capability() in ("AVX2", "AVX512")


def bf16_available() -> bool:
    return torch.backends.cpu.get_cpu_capability() == "AVX512" and torch.cpu._is_avx512_bf16_supported()


class _Rounder:
    """Gives each token its own scale, so that no text's scores depend on the outliers of its batch-mates.

    It remembers its last input, which an attention layer's query, key and value share.
    """

    def __init__(self) -> None:
        self.last: tuple[Tensor, Tensor, Tensor] | None = None

    def __call__(self, values: Tensor) -> tuple[Tensor, Tensor]:
        last = self.last
        if last is None or last[0] is not values:
            peak = torch.maximum(values.amax(-1, keepdim=True), -values.amin(-1, keepdim=True))
            scale = peak.clamp_(min=1e-20) / INPUT_LIMIT
            shifted = values.float().mul(1 / scale.float()).add_(INPUT_ZERO + 0.5)
            # Torch casts a float to 16 bits and then to 8 five times as fast as straight to 8.
            last = self.last = values, shifted.to(torch.int16).to(torch.uint8), scale
        return last[1:]


class Int8Linear(nn.Module):
    def __init__(self, weight: Tensor, bias: Tensor | None, rounder: _Rounder) -> None:
        super().__init__()
        self.rounder = rounder
        weight = weight.float()
        self.scales = weight.abs().amax(1).clamp(min=1e-8) / WEIGHT_LIMIT
        self.zeros = torch.zeros(len(weight), dtype=torch.long)
        self.packed = torch.ops.onednn.qlinear_prepack((weight / self.scales[:, None]).round().to(torch.int8), None)
        self.offsets = bias

    def forward(self, values: Tensor) -> Tensor:
        rounded, scale = self.rounder(values)
        product = torch.ops.onednn.qlinear_pointwise(
            rounded, 1.0, INPUT_ZERO, self.packed, self.scales, self.zeros, None, 1.0, 0, values.dtype, "none", [], ""
        ).mul_(scale)
        return product if self.offsets is None else product.add_(self.offsets)


class _Frozen(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, values: Tensor, onward: Int8Linear, back: Int8Linear) -> Tensor:
        context.back = back
        return onward(values)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return context.back(gradient.contiguous()), None, None


class FrozenInt8Linear(nn.Module):
    """For the layers under an adapter in training: gradients pass through, also in integers."""

    def __init__(self, weight: Tensor, bias: Tensor | None, rounder: _Rounder) -> None:
        super().__init__()
        self.onward = Int8Linear(weight, bias, rounder)
        self.back = Int8Linear(weight.T.contiguous(), None, rounder)

    def forward(self, values: Tensor) -> Tensor:
        return _Frozen.apply(values, self.onward, self.back)


def use_int8(model: nn.Module, kind: type[Int8Linear | FrozenInt8Linear] = Int8Linear) -> None:
    """Replace every frozen linear layer."""
    rounder = _Rounder()
    for module in list(model.modules()):
        for name, child in module.named_children():
            if isinstance(child, nn.Linear) and not child.weight.requires_grad:
                setattr(module, name, kind(child.weight.data, child.bias, rounder))
