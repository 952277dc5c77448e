"""Mining a set of puzzles, game after game. A journal lets it go on where it stopped."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count, islice
from pathlib import Path

import msgspec

from citywright.bots.networks import network_for
from citywright.bots.puzzles.finding import Finding, examine
from citywright.bots.puzzles.screening import STAGES, candidates
from citywright.bots.puzzles.sets import Puzzle
from citywright.bots.puzzles.telling import Told, tell
from citywright.games import new_game


@dataclass
class Quota:
    """What a set still has room for."""

    size: int
    share: float
    """The most that one stage or one theme may have. Each stage gets a fifth of the rest."""
    by_stage: Counter[int] = field(default_factory=Counter)
    by_theme: Counter[str] = field(default_factory=Counter)

    def has_room(self, stage: int) -> bool:
        least = math.floor((1 - self.share) / 5 * self.size)
        others = sum(max(self.by_stage[each], least) for each in range(STAGES) if each != stage)
        return self.by_stage[stage] < min(self.share * self.size, self.size - others)

    def takes(self, puzzle: Puzzle) -> bool:
        if fits := self.by_theme[puzzle.theme] < self.share * self.size:
            self.by_stage[puzzle.stage] += 1
            self.by_theme[puzzle.theme] += 1
        return fits


def journal_in(folder: Path, game: str) -> Path:
    """Other weights play other games, so they begin another journal."""
    weights = network_for(new_game(game, players=2)).path.read_bytes()
    return folder / f"{game}-{sha256(weights).hexdigest()[:12]}.jsonl"


def mine(game: str, quota: Quota, journal: Path) -> Iterator[tuple[int, Told]]:
    """Puzzles until the quota is met, each with the number of games played so far."""
    kept = _read(journal)
    for seed in count():
        if seed < len(kept):
            found = kept[seed]
        else:
            found = list(islice(_findings(game, seed, quota), 1))
            with journal.open("ab") as file:
                file.write(msgspec.json.encode(found) + b"\n")
        told = tell(found[0]) if found and quota.has_room(found[0].stage) else None
        if told and quota.takes(told.puzzle):
            yield seed + 1, told
        if quota.by_stage.total() == quota.size:
            return


def _findings(game: str, seed: int, quota: Quota) -> Iterator[Finding]:
    """The rarest stage's first. Only one is used, since two from one game can be much alike."""
    by_stage, wanted = quota.by_stage, [*filter(quota.has_room, range(STAGES))]
    lagging = [stage for stage in wanted if 3 * by_stage[stage] < by_stage.total() / STAGES]
    for stage, state in sorted(candidates(game, seed, lagging), key=lambda c: by_stage[c[0]]):
        if stage in wanted and (finding := examine(state, stage)):
            yield finding


def _read(journal: Path) -> list[list[Finding]]:
    """A line for each game. One that was cut short is dropped."""
    journal.parent.mkdir(parents=True, exist_ok=True)
    with journal.open("a+b") as file:
        file.seek(0)
        whole, end, _ = file.read().rpartition(b"\n")
        file.truncate(len(whole + end))
    return msgspec.json.Decoder(list[Finding]).decode_lines(whole)
