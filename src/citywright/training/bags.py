"""The layer that takes bags of patterns. ``nn.EmbeddingBag`` would sort every batch's patterns."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from citywright.bots.kernel.network import BAG_SIZE, PATTERN_WIDTH, WIDE, sum_patterns
from citywright.jit.compiler import Struct, kernel, sparse_rows

_add_rows = sparse_rows(PATTERN_WIDTH)
_FIRST, _ONCE = np.zeros(1, np.uint16), np.ones(1, np.float32)


class BagLayer(nn.Module):
    """Its parameters are named as in a file of weights. It adds nothing until it has learned."""

    def __init__(self, patterns: int, bags: int) -> None:
        super().__init__()
        self.patterns = nn.Parameter(torch.zeros(patterns, PATTERN_WIDTH))
        self.first_patterns = nn.Parameter(
            torch.empty(bags * PATTERN_WIDTH, WIDE).uniform_(-0.1, 0.1)
        )

    def forward(self, bags: NDArray[np.uint16]) -> torch.Tensor:
        sums: torch.Tensor = _Sums.apply(self.patterns, bags.reshape(-1, BAG_SIZE))  # type: ignore[no-untyped-call]
        return sums.view(len(bags), -1) @ self.first_patterns


class _Sums(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: torch.Tensor, bags: NDArray[np.uint16]) -> torch.Tensor:
        context.bags, context.shape = bags, rows.shape
        sums = torch.empty(len(bags), PATTERN_WIDTH)
        _sum_bags(bags, rows.detach().numpy(), sums.numpy())
        return sums

    @staticmethod
    def backward(context: Any, *of_sums: torch.Tensor) -> tuple[torch.Tensor, None]:
        of_rows = torch.zeros(context.shape)
        _spread_gradient(context.bags, of_sums[0].contiguous().numpy(), of_rows.numpy())
        return of_rows, None


@kernel
def _sum_bags(bags: Struct, rows: Struct, sums: Struct) -> None:
    for index in range(len(bags)):
        count = 0
        while bags[index, count]:
            count += 1
        sum_patterns(sums[index], rows, bags[index], count)


@kernel
def _spread_gradient(bags: Struct, of_sums: Struct, of_rows: Struct) -> None:
    for index in range(len(bags)):
        for pattern in bags[index]:
            if pattern == 0:
                break
            _add_rows(of_rows[pattern], of_rows[pattern], of_sums[index], _FIRST, _ONCE, 1)
