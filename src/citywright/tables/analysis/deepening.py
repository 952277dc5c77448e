"""An evaluation that deepens in short steps, each a pure function of the one before.

A step plays a few lines out beside the first, on the same new deals, so that luck cancels between
them. It takes the best so far, and those that could yet prove better. Every few steps, whole games
from the first line improve the forecast instead.
"""

import math
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from citywright.bots.coach import wording
from citywright.bots.coach.chances import chances, shifted
from citywright.bots.coach.forecasts import forecast
from citywright.bots.coach.lines import Line, candidates, finished
from citywright.bots.coach.playouts import PRIOR_PLAYOUTS, play_out
from citywright.bots.coach.profiles import is_team, profile_for
from citywright.bots.coach.results import tenths
from citywright.bots.coach.turns import is_choice
from citywright.core.state import State
from citywright.games import find_game
from citywright.tables.analysis.messages import (
    MAX_LINES,
    Candidate,
    Evaluation,
    Search,
    SearchedLine,
)
from citywright.tables.coach import drawn

WIDTH = 16
SHOWN = 3
LINES_A_STEP = 4
"""Besides the first."""
EFFORT = 1.0
"""A step spends as much as judging one turn."""
STEPS_A_FORECAST = 4
STEPS_TO_SETTLE = 3
"""A move in hand is not ranked on fewer, or a lucky start would put it among the best."""


def deepened(
    state: State, names: Sequence[str], search: Search | None, held: str | None
) -> Evaluation:
    searcher = _Searcher(state, search)
    in_hand = None if held is None else searcher.line_for(held)
    if in_hand and _is_new(searcher.lines[in_hand]):
        # Quickly, and on the same deals for every move in hand, so that two places compare well.
        searcher.play_out([in_hand], EFFORT / 4, Random("held"))
    elif search:
        searcher.step(in_hand)
    return searcher.evaluation(names, in_hand)


class _Searcher:
    def __init__(self, state: State, search: Search | None) -> None:
        self._state, self._seat = state, state.actor or 0
        self._read_move = find_game(state.setup.game).read_move
        self.lines = {self._played(each.moves): each for each in search.lines} if search else {}
        if search is None and is_choice(state):
            found = candidates(state, WIDTH)[: MAX_LINES - SHOWN]
            self.lines = {line: _unplayed(line, line.prior - found[0].prior) for line in found}
        self._first = next(iter(self.lines), Line((state,)))
        self._search = search or Search(0, (), (0,) * len(state.scores()), 0)
        if search is None:
            self.step(None)

    def line_for(self, move: str) -> Line:
        """The best line that begins as that move does. If there is none, the network makes one."""
        begun = self._played([move])
        if alike := [line for line in self._ranked() if line.states[1] == begun.end]:
            return alike[0]
        line = finished(begun)
        known = next((each for other, each in self.lines.items() if other.end == line.end), None)
        if len(self.lines) == MAX_LINES:
            del self.lines[next(each for each in self._ranked()[::-1] if each != self._first)]
        # The same moves in another order are worth the same.
        new = _unplayed(line, None)
        self.lines[line] = replace(known, moves=new.moves) if known else new
        return line

    def step(self, in_hand: Line | None) -> None:
        steps = self._search.steps
        forecasts, due = divmod(steps, STEPS_A_FORECAST)
        if due:
            self.play_out(self._promising(in_hand), EFFORT, Random(f"step/{steps}"))
        else:
            self._add_forecast(forecasts)
        self._search = replace(self._search, steps=steps + 1)

    def play_out(self, lines: Sequence[Line], effort: float, rng: Random) -> None:
        if not (lines := [line for line in lines if line != self._first]):
            return
        nodes = effort * profile_for(self._state).nodes
        first, *others = play_out([self._first, *lines], nodes, rng)
        for line, values in zip(lines, others, strict=True):
            old = self.lines[line]
            playouts = old.playouts + values.size
            gain = (old.gain * old.playouts + float((values - first).sum())) / playouts
            exact = not (values.std(axis=1).any() or first.std(axis=1).any())
            self.lines[line] = SearchedLine(
                old.moves, old.prior, playouts, round(gain, 4), old.steps + 1, exact
            )

    def evaluation(self, names: Sequence[str], in_hand: Line | None) -> Evaluation:
        search = replace(self._search, lines=tuple(self.lines.values()))
        by_end: dict[State, Line] = {}
        for line in filter(self._is_settled, self._ranked()):
            by_end.setdefault(line.end, line)
        best, team = [*by_end.values()][:SHOWN], is_team(self._state)
        if not search.spread:  # Nothing is left to chance, so one game says who wins.
            odds = forecast(best[0].end if best else self._state, 0, EFFORT).chances
        else:
            gain = self._gain(best[0]) if best else 0
            odds = chances(
                shifted(search.leads, self._seat, gain, team=team), search.spread, team=team
            )
        return Evaluation(
            search=search,
            settled=not self._open(),
            playouts=sum(line.playouts for line in search.lines),
            chances=tuple(round(chance, 5) for chance in odds),
            best=[self._candidate(line, names) for line in best],
            held=in_hand and self._candidate(in_hand, names),
        )

    def _add_forecast(self, earlier: int) -> None:
        old, new = self._search, forecast(self._first.end, earlier, EFFORT)

        def mean(before: float, now: float) -> float:
            return round((earlier * before + now) / (earlier + 1), 4)

        leads = tuple(map(mean, old.leads, new.leads))
        self._search = replace(old, leads=leads, spread=mean(old.spread, new.spread))

    def _promising(self, in_hand: Line | None) -> list[Line]:
        def at_best(line: Line) -> float:
            doubt = max(1, self._search.spread) / math.sqrt(self.lines[line].playouts + 1)
            return self._gain(line) + doubt

        left = self._open()
        wanted = [line for line in (in_hand, *self._ranked()[:2]) if line and line in left]
        return [*dict.fromkeys([*wanted, *sorted(left, key=at_best, reverse=True)])][:LINES_A_STEP]

    def _open(self) -> list[Line]:
        return [line for line, each in self.lines.items() if line != self._first and not each.exact]

    def _ranked(self) -> list[Line]:
        return sorted(self.lines, key=self._gain, reverse=True)

    def _gain(self, line: Line) -> float:
        """On the first line. The network's opinion counts as a few playouts."""
        each = self.lines[line]
        if each.exact or each.prior is None:
            return each.gain
        total = each.gain * each.playouts + each.prior * PRIOR_PLAYOUTS
        return total / (each.playouts + PRIOR_PLAYOUTS)

    def _is_settled(self, line: Line) -> bool:
        each = self.lines[line]
        return each.exact or each.prior is not None or each.steps >= STEPS_TO_SETTLE

    def _candidate(self, line: Line, names: Sequence[str]) -> Candidate:
        play = wording.play(line, names)
        lead = tenths(self._search.leads[self._seat] + self._gain(line))
        return Candidate(drawn(play, self._state), lead, self._is_settled(line))

    def _played(self, moves: Sequence[str]) -> Line:
        line = Line((self._state,))
        for move in moves:
            line = line.then(self._read_move(move))
        return line


def _unplayed(line: Line, prior: float | None) -> SearchedLine:
    return SearchedLine(tuple(map(str, line.moves)), prior and round(prior, 4))


def _is_new(line: SearchedLine) -> bool:
    return line.prior is None and not line.steps
