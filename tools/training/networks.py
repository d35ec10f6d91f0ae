"""The two networks, how they learn, and how their weights are written for pictures/network.pxd."""

import copy
import struct
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn
from torch.nn import functional

from .material import FOLDER
from .scenes import NOTHING, UNREADABLE

# The channels and stride of each 3x3 layer, then the number of outputs of a last 1x1 layer. None is padded.
FINDER = ([(16, 2), (24, 2), (32, 1), (32, 1), (32, 1)], 8)
NAMER = ([(32, 2), (32, 1), (64, 2), (64, 1), (64, 1), (72, 1), (96, 1)], 24)
LEVELS = 63  # A weight is a whole number up to this, times its channel's scale.


def network(layers: list[tuple[int, int]], outputs: int) -> nn.Sequential:
    parts: list[nn.Module] = []
    before = 3
    for channels, stride in layers:
        parts += [nn.Conv2d(before, channels, 3, stride, bias=False), nn.BatchNorm2d(channels), nn.ReLU(True)]
        before = channels
    return nn.Sequential(*parts, nn.Conv2d(before, outputs, 1)).to(memory_format=torch.channels_last)


def varied(pixels: torch.Tensor) -> torch.Tensor:
    """Other colours and contrast, so that an example is never seen twice. From -2 to 2."""
    count = len(pixels)
    mixing = torch.eye(3) + 0.12 * torch.randn(count, 3, 3)
    mixing = torch.where(torch.rand(count, 1, 1) < 0.1, mixing[:, torch.randperm(3)], mixing)
    mixing *= 1.1 - 0.6 * torch.rand(count, 1, 1) ** 3
    mixed = torch.baddbmm(0.2 * torch.randn(count, 1, 3), pixels.flatten(1, 2) / 64 - 2, mixing)
    return mixed.view(pixels.shape).permute(0, 3, 1, 2)


def finder_loss(net: nn.Module, pixels: torch.Tensor, wanted: torch.Tensor) -> torch.Tensor:
    got, labels = net(varied(pixels)).float(), wanted[:, :2]
    errors = functional.binary_cross_entropy_with_logits(got[:, :2], labels.clamp(0), reduction="none")
    # Nearly every cell is plain table, so the easy ones count for less.
    errors = errors * (1 - torch.exp(-errors.detach())).sqrt() * ((labels >= 0) + 2.0 * (labels > 0))
    rank, either = labels[:, 0] > 0, (labels > 0).any(1)
    misses = (got[:, 2:5] - wanted[:, 2:]).abs()
    placing = (misses[:, :2].sum(1) * either / 2 + 2 * misses[:, 2] * rank).sum((1, 2))
    return (errors[:, 0].sum((1, 2)) + errors[:, 1].sum((1, 2)) / 2 + placing) / 8


def namer_loss(net: nn.Module, pixels: torch.Tensor, wanted: torch.Tensor) -> torch.Tensor:
    patches = varied(pixels)
    patches = patches - patches.mean((2, 3), keepdim=True)
    patches = patches / (patches.square().mean((1, 2, 3), keepdim=True).sqrt() + 0.1)
    got, kinds = net(patches).float().flatten(1), wanted[:, 0].long()
    misses = (got[:, NOTHING + 1 : NOTHING + 5] - wanted[:, 1:]).abs().sum(1) * (kinds < UNREADABLE)
    return (
        functional.cross_entropy(got[:, : NOTHING + 1], kinds, reduction="none", label_smoothing=0.004)
        + misses
    )


def trained(name: str, pixels: NDArray[Any], wanted: NDArray[Any], steps: int, seed: int) -> bytes:
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    shape, loss, batch = {"finder": (FINDER, finder_loss, 24), "namer": (NAMER, namer_loss, 96)}[name]
    net = network(*shape)
    optimiser = torch.optim.AdamW(net.parameters(), weight_decay=0.1, fused=True)
    total, hardness = 0.0, torch.full((len(pixels),), 0.6)
    for step in range(1, steps + 1):
        # The rate rises, stays, and falls to nothing over the second half.
        optimiser.param_groups[0]["lr"] = 3e-3 * min(step / 300, 1, 2 * (steps - step) / steps)
        # Examples that were hard last time come round more often.
        offered = torch.randint(len(pixels), (8 * batch,))
        chosen = offered[torch.multinomial(hardness[offered], batch)].numpy()
        with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
            errors = loss(net, torch.from_numpy(pixels[chosen]), torch.from_numpy(wanted[chosen]))
        error, hardness[chosen] = errors.mean(), errors.detach().clamp(0.1, 1)
        optimiser.zero_grad()
        error.backward()
        optimiser.step()
        total += error.item()
        if step % 500 == 0:
            print(f"{name}: step {step} of {steps}, loss {total / 500:.4f}", flush=True)
            total = 0
            (FOLDER / f"{name}.bin").write_bytes(written(copy.deepcopy(net).eval()))
    return written(net.eval())


def written(net: nn.Sequential) -> bytes:
    """The number of layers, then for each: its shape, scales, biases, and weights with the output last."""
    parts = list(net)
    layers = [nn.utils.fuse_conv_bn_eval(*parts[at : at + 2]) for at in range(0, len(parts) - 1, 3)] + parts[
        -1:
    ]
    data = struct.pack("<i", len(layers))
    for layer in layers:
        weights = layer.weight.detach().permute(2, 3, 1, 0).numpy()
        side, _, inputs, outputs = weights.shape
        scales = abs(weights).max((0, 1, 2)) / LEVELS + 1e-12
        data += struct.pack("<4i", side, layer.stride[0], inputs, outputs)
        data += np.concatenate([scales, layer.bias.detach().numpy()]).astype("<f4").tobytes()
        data += (weights / scales).round().astype(np.int8).tobytes()
    return data
