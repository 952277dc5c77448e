"""Fitting the network to samples, in PyTorch on the CPU."""

import math
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from citywright.bots.evaluator import FittingConfig
from citywright.bots.kernel.network import (
    LAYERS,
    NARROW,
    POINTS_PER_UNIT,
    POLICY_WIDTH,
    WIDE,
    Sizes,
    Weights,
)
from citywright.bots.kernel.samples import Samples
from citywright.training.bags import BagLayer

BATCH = 512
WEIGHT_DECAY = 0.02
POLICY_RATE, FINAL_POLICY_RATE = 0.08, 0.003


class Learner:
    def __init__(self, sizes: Sizes, config: FittingConfig, seed: int) -> None:
        torch.set_num_threads(1)  # a network this small gains nothing, and sums then repeat exactly
        torch.manual_seed(seed)
        last = nn.Linear(NARROW, 1)
        for parameter in last.parameters():
            nn.init.zeros_(parameter)  # so the first games are played for the points in hand
        first, second = nn.Linear(sizes.features, WIDE), nn.Linear(WIDE, NARROW)
        self._config, self._model = config, nn.Sequential(first, nn.ReLU(), second, nn.ReLU(), last)
        self._first, self._rest = first, self._model[1:]
        self._parts: dict[str, Any] = {}
        self._learning: list[tuple[nn.Module, AveragedModel, torch.optim.Optimizer]] = []
        self._add("", self._model, weight_decay=WEIGHT_DECAY)
        self._bags = BagLayer(sizes.patterns, sizes.bags) if sizes.bags else None
        if self._bags:
            # Adam's usual steps are as long for a pattern seen once as for a common one.
            self._add("bag_", self._bags, weight_decay=0.1, eps=1e-4)
        self._policy = nn.Embedding.from_pretrained(  # type: ignore[no-untyped-call]
            torch.zeros(sizes.policy_rows, POLICY_WIDTH)
        )
        self._policy_optimizer = torch.optim.Adam(
            [self._policy.weight], betas=(0.8, 0.98), eps=1e-2
        )
        self._parts |= {"policy": self._policy, "policy_optimizer": self._policy_optimizer}

    def _add(self, prefix: str, model: nn.Module, **settings: Any) -> None:
        blend = get_ema_multi_avg_fn(self._config.averaging)  # type: ignore[no-untyped-call]
        average = AveragedModel(model, multi_avg_fn=blend)
        optimizer = torch.optim.AdamW(model.parameters(), fused=True, **settings)
        self._learning.append((model, average, optimizer))
        for name, part in (("model", model), ("average", average), ("optimizer", optimizer)):
            self._parts[prefix + name] = part

    def weights(self) -> Weights:
        layers = (each.detach().numpy().T.copy() for each in self._parts["average"].parameters())
        weights = dict(zip(LAYERS, layers, strict=True))
        weights["last"] = weights["last"][:, 0]
        if self._bags:
            for name, parameter in self._parts["bag_average"].module.named_parameters():
                weights[name] = parameter.detach().numpy().copy()
        if len(self._policy.weight):
            weights["policy"] = self._policy.weight.numpy().copy()
        return weights

    def fit(self, samples: Samples, rows: int, progress: float, rng: np.random.Generator) -> float:
        """Learn from about that many random rows, and give the typical error in points."""
        config, losses = self._config, []
        for _, _, optimizer in self._learning:
            _cool(optimizer, config.learning_rate, config.final_learning_rate, progress)
        for picks in rng.integers(len(samples.targets), size=(1 + rows // BATCH, BATCH)):
            sums = self._first(torch.from_numpy(samples.features[picks]))
            if self._bags:
                sums = sums + self._bags(samples.bags[picks])
            targets = torch.from_numpy(samples.targets[picks] / np.float32(POINTS_PER_UNIT))
            loss = nn.functional.mse_loss(self._rest(sums)[:, 0], targets)
            torch.autograd.backward(loss)
            for model, average, optimizer in self._learning:
                optimizer.step()
                optimizer.zero_grad()
                average.update_parameters(model)
            losses.append(loss.item())
        return math.sqrt(sum(losses) / len(losses)) * POINTS_PER_UNIT

    def fit_policy(self, gradient: NDArray[np.float32], progress: float) -> None:
        _cool(self._policy_optimizer, POLICY_RATE, FINAL_POLICY_RATE, progress)
        self._policy.weight.grad = torch.from_numpy(gradient)
        self._policy_optimizer.step()

    def state(self) -> dict[str, Any]:
        return {name: part.state_dict() for name, part in self._parts.items()}

    def restore(self, state: dict[str, Any]) -> None:
        """The first form of a checkpoint has no bags or policy, which then start from nothing."""
        for name, saved in state.items():
            self._parts[name].load_state_dict(saved)


def _cool(optimizer: torch.optim.Optimizer, first: float, final: float, progress: float) -> None:
    for group in optimizer.param_groups:
        group["lr"] = final + (1 + math.cos(math.pi * progress)) / 2 * (first - final)
