"""Train a Rivermount player with sb3-contrib's MaskablePPO, and measure it against ``random``.

In a clone of Citywright:

    pip install '.[gymnasium]' sb3-contrib
    python examples/training.py
"""

import argparse
import statistics
from collections.abc import Callable, Sequence
from typing import Any

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import VecNormalize

ENVIRONMENTS = 8
FRESH_SEEDS = 1_000_000  # Training uses the first few.

Env = gymnasium.Env[Any, Any]
Policy = Callable[[Any, Any], Any]
"""From an observation and a mask to an action."""


def make_env() -> Env:
    # Points say more about a game than who won it, so they teach faster.
    name = "citywright.envs.gymnasium:citywright/Rivermount-v1"
    return gymnasium.make(name, bots="random", seat=None, reward="score")


def train(steps: int, seed: int) -> Policy:
    envs = VecNormalize(make_vec_env(make_env, ENVIRONMENTS, seed=seed), gamma=1)
    rollout = min(256, steps // ENVIRONMENTS)
    model = MaskablePPO(
        "MlpPolicy",
        envs,
        n_steps=rollout,
        batch_size=rollout,
        n_epochs=3,
        learning_rate=2e-3,
        gamma=1,
        gae_lambda=0.98,
        seed=seed,
        device="cpu",
    )
    model.learn(steps, callback=lambda *_: report(model, steps))

    def policy(observation: Any, mask: Any) -> Any:
        seen = envs.normalize_obs(observation)
        return model.predict(seen, action_masks=mask, deterministic=True)[0]

    return policy


def report(model: MaskablePPO, steps: int) -> bool:
    if model.num_timesteps % 10_000 == 0 and model.ep_info_buffer:
        points = statistics.mean(episode["r"] for episode in model.ep_info_buffer)
        print(f"{model.num_timesteps:,} of {steps:,} steps: {points:.1f} points a game", flush=True)
    return True


def play(policy: Policy, seed: int, env: Env) -> tuple[int, float]:
    """The policy's lead in points, and its share of the win."""
    observation, info = env.reset(seed=seed)
    over, seat = False, env.get_wrapper_attr("seat")
    while not over:
        observation, _, over, _, info = env.step(policy(observation, info["action_mask"]))
    lead = info["scores"][seat] - info["scores"][1 - seat]
    return lead, (seat in info["winners"]) / len(info["winners"])


def interval(values: Sequence[float], form: str) -> str:
    mean, error = statistics.mean(values), statistics.stdev(values) / len(values) ** 0.5
    return f"{mean:{form}} (95%: {mean - 1.96 * error:{form}} to {mean + 1.96 * error:{form}})"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=50_000, help="of training")
    parser.add_argument("--games", type=int, default=200, help="to measure on")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args(arguments)
    if given.steps < 2 * ENVIRONMENTS or given.games < 2:
        parser.error(f"it takes at least {2 * ENVIRONMENTS} steps and 2 games")
    torch.set_num_threads(1)
    policy, env = train(given.steps, given.seed), make_env()
    results = [play(policy, FRESH_SEEDS + game, env) for game in range(given.games)]
    leads, wins = zip(*results, strict=True)
    print(f"Against random, in {given.games} fresh games:")
    print(f"  lead in points {interval(leads, '+.1f')}")
    print(f"  share of wins {interval(wins, '.1%')}")


if __name__ == "__main__":
    main()
