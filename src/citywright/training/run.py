"""A training run: rounds of self-play and fitting, in a folder that it can resume from."""

import csv
import pickle
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, astuple, dataclass, fields
from functools import partial
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
import torch

from citywright.bots.evaluator import TrainingConfig
from citywright.bots.kernel.network import BAG_SIZE
from citywright.bots.kernel.samples import Samples
from citywright.bots.kernel.weights import write_weights
from citywright.core.errors import CitywrightError
from citywright.core.files import DRAFT, replacing
from citywright.training.learner import Learner
from citywright.training.selfplay import Played, joined, play_games, sizes

TASKS_PER_ROUND = 8

Mapper = Callable[[Callable[[range], Played], list[range]], Iterable[Played]]
"""``map``, or an executor's: results come in the order of the tasks."""


@dataclass(frozen=True)
class Progress:
    """One point of the learning curve."""

    games: int
    score: float
    """The mean score in this round's games."""
    error: float
    """The root mean square of the network's error on its samples, in points."""
    seconds: float
    """Processor time of the main process so far, which is all of it with one job."""


class Run:
    """The same config, games and seed give the same weights, however the work is spread or cut."""

    def __init__(self, config: TrainingConfig, games: int, seed: int, folder: Path) -> None:
        self._config, self._games, self._seed, self._folder = config, games, seed, folder
        # A checkpoint stores its network's name under "course".
        self._plan = {"course": config.name, "games": games, "seed": seed}
        self._sizes = sizes(config)
        self._learner = Learner(self._sizes, config.fitting, seed)
        self._checkpoint = folder / "checkpoint.pt"
        self.weights_path = folder / config.path.name
        self.curve_path = folder / "curve.csv"
        self.curve: list[Progress] = []
        if self._checkpoint.exists():
            self._resume()
        elif self.weights_path.exists() or self.curve_path.exists():
            raise CitywrightError(
                f"{str(folder)!r} holds weights or a curve that a new run would overwrite. "
                "Choose another folder."
            )

    def rounds(self, mapper: Mapper) -> Iterator[Progress]:
        """Train to the end, with a checkpoint after each round."""
        self._folder.mkdir(parents=True, exist_ok=True)
        fitting, first = self._config.fitting, len(self.curve)
        remembered, size = fitting.rounds_remembered, fitting.games_per_round
        starts = range(self.curve[-1].games if self.curve else 0, self._games, size)
        kept = range(max(0, first - remembered), first if starts else 0)
        memory = [self._read_samples(number) for number in kept]
        started = time.process_time() - (self.curve[-1].seconds if self.curve else 0)
        for number, start in enumerate(starts, first):
            games, share = range(self._games)[start:][:size], size // TASKS_PER_ROUND
            tasks = [games[i : i + share] for i in range(0, len(games), share)]
            play = partial(play_games, self._config.name, self._learner.weights(), self._seed)
            parts, gradients = zip(*mapper(play, tasks), strict=True)
            fresh = joined(parts)
            with replacing(self._samples_path(number)) as file:
                np.savez(file, allow_pickle=False, **fresh._asdict())
            memory = [*memory, fresh][-remembered:]
            rng = np.random.default_rng([self._seed, number])
            rows = int(fitting.passes * len(fresh.targets))
            progress = number / (first + len(starts))
            error = self._learner.fit(joined(memory), rows, progress, rng)
            self._learner.fit_policy(np.sum(gradients, axis=0), progress)
            seconds = time.process_time() - started
            figures = (round(float(figure), 2) for figure in (fresh.scores.mean(), error, seconds))
            self.curve.append(Progress(games.stop, *figures))
            self._save()
            self._samples_path(number - remembered).unlink(missing_ok=True)
            yield self.curve[-1]
        for path in (*self._folder.glob("lessons-*.npz"), *self._folder.glob(f"{DRAFT}*")):
            path.unlink()

    def _samples_path(self, number: int) -> Path:
        return self._folder / f"lessons-{number}.npz"

    def _read_samples(self, number: int) -> Samples:
        path = self._samples_path(number)
        try:
            with np.load(path, allow_pickle=False) as file:
                # The first form of this file has no bags.
                empty = np.zeros((len(file["targets"]), self._sizes.bags, BAG_SIZE), np.uint16)
                return Samples(**{"bags": empty, **file})
        except (OSError, ValueError, TypeError, KeyError, EOFError, BadZipFile):
            raise CitywrightError(
                f"{str(path)!r} is missing or damaged, so the run cannot resume. "
                "Choose another folder to start again."
            ) from None

    def _save(self) -> None:
        """The checkpoint is replaced in one step, and a round counts once it is there."""
        curve = [asdict(point) for point in self.curve]
        with replacing(self._checkpoint) as file:
            torch.save({"plan": self._plan, "curve": curve, "learner": self._learner.state()}, file)
        self._publish()

    def _publish(self) -> None:
        write_weights(self.weights_path, self._learner.weights())
        with self.curve_path.open("w", newline="", encoding="utf-8") as file:
            writer = csv.writer(file)
            writer.writerow(field.name for field in fields(Progress))
            writer.writerows(map(astuple, self.curve))

    def _resume(self) -> None:
        try:
            saved = torch.load(self._checkpoint, weights_only=True)
            plan = "{course} for {games} games with seed {seed}".format(**saved["plan"])
        except (RuntimeError, EOFError, LookupError, TypeError, pickle.UnpicklingError):
            raise CitywrightError(f"{str(self._checkpoint)!r} is not a checkpoint.") from None
        if saved["plan"] != self._plan:
            raise CitywrightError(
                f"{str(self._folder)!r} holds another run: {plan}. Repeat that to resume it, "
                "or choose another folder."
            )
        self._learner.restore(saved["learner"])
        self.curve = [Progress(**point) for point in saved["curve"]]
        self._publish()  # in case a kill came just after the checkpoint
