"""A player's game in three sentences: the turn, the habit and the line that mattered most."""

from collections.abc import Mapping, Sequence

from citywright.bots.coach import phrases
from citywright.bots.coach.profiles import profile_for
from citywright.bots.coach.results import FAULTS, Judgement
from citywright.bots.coach_profile import Cause
from citywright.core.errors import counted, listed
from citywright.core.state import State
from citywright.results import Result


def by_cost(turns: Sequence[Judgement]) -> list[Judgement]:
    """The faults, by the chances that they lost. Where those hardly moved, by their points."""

    def cost(turn: Judgement) -> tuple[float, float]:
        return turn.chance_lost * (turn.chance_lost >= phrases.NOTABLE_CHANCE), turn.loss

    return sorted((turn for turn in turns if turn.verdict in FAULTS), key=cost, reverse=True)


def story(seat: int, turns: Sequence[Judgement], state: State, result: Result) -> tuple[str, ...]:
    """A team has one story. A seat that made no turn of its own has none."""
    own = [t for t in turns if (result.cooperative or t.seat == seat) and t.verdict != "stand-in"]
    if not own:
        return ()
    who, faults = "the team" if result.cooperative else result.places[seat].name, by_cost(own)
    causes = profile_for(state).causes
    return (
        _key_turn(who, faults[0], causes) if faults else _biggest_swing(who, seat, turns),
        _habit(who, faults, own, causes),
        _team_line(state) if result.cooperative else _deciding_line(seat, state, result),
    )


def _key_turn(who: str, turn: Judgement, causes: Mapping[str, Cause]) -> str:
    points = counted(round(turn.loss), "point")
    how = f" by {_doing(causes[turn.cause])}" if turn.cause else ""
    if moved := phrases.chances(turn):
        return f"Turn {turn.number} left {who}’s chances at {moved}, losing {points}{how}."
    return f"Turn {turn.number} was {who}’s costliest, losing {points}{how}."


def _biggest_swing(who: str, seat: int, turns: Sequence[Judgement]) -> str:
    """For a player who made no fault, so it is a rival's turn, a deal or the coach's surprise."""
    odds = [turns[0].before.chances[seat], *(turn.after.chances[seat] for turn in turns)]
    step = max(range(len(turns)), key=lambda step: abs(odds[step + 1] - odds[step]))
    was, now = (f"{chance:.0%}" for chance in odds[step : step + 2])
    if was == now:
        return f"The chances stayed at {now} for {who} throughout."
    return f"The chances moved most at turn {turns[step].number}, from {was} to {now} for {who}."


def _habit(
    who: str, faults: Sequence[Judgement], own: Sequence[Judgement], causes: Mapping[str, Cause]
) -> str:
    groups = [[turn for turn in faults if turn.cause == cause] for cause in causes]
    repeated = [group for group in groups if len(group) > 1]
    if repeated:
        worst = max(repeated, key=lambda group: sum(turn.loss for turn in group))
        points = counted(round(sum(turn.loss for turn in worst)), "point")
        habit, numbers = causes[worst[0].cause or ""], listed(sorted(t.number for t in worst))
        if worst[0] is faults[0]:
            return f"That habit cost {who} {points} in all, in turns {numbers}."
        return f"One habit cost {who} {points}, in turns {numbers}: {_doing(habit)}."
    sound = sum(turn.verdict in ("best", "good", "fair") for turn in own)
    held = f"Of {who}’s {counted(len(own), 'turn')}, {sound} came within 3 points of the best"
    return f"{held}, and each fault had a cause of its own." if len(faults) > 1 else f"{held}."


def _doing(cause: Cause) -> str:
    return cause.habit[0].lower() + cause.habit[1:]


def _deciding_line(seat: int, state: State, result: Result) -> str:
    """Against the best of the others, the widest gap in favour of whoever is ahead."""
    scores = state.scores()
    rival = max((n for n in range(len(scores)) if n != seat), key=lambda n: scores[n].total)
    own, other = scores[seat], scores[rival]
    sign = 1 if own.total > other.total else -1
    lines = {n: (own.lines.get(n, 0), other.lines.get(n, 0)) for n in {**own.lines, **other.lines}}
    line = max(lines, key=lambda name: sign * (lines[name][0] - lines[name][1]))
    (mine, theirs), names = lines[line], [place.name for place in result.places]
    if mine == theirs:
        return f"{names[seat]} and {names[rival]} are level on every line of the sheet."
    figures = f"{mine} for {names[seat]} to {theirs} for {names[rival]}"
    if state.actor is not None or own.total == other.total:
        return f"The widest gap is in {line.title()}, {figures}."
    margin = abs(own.total - other.total)
    verb = "decided it" if abs(mine - theirs) >= margin / 2 else "made the widest gap"
    return f"{line.title()} {verb}, {figures}, with {margin} between their totals."


def _team_line(state: State) -> str:
    lines = state.scores()[0].lines
    most, least = max(lines, key=lines.__getitem__), min(lines, key=lines.__getitem__)
    total, target = sum(lines.values()), profile_for(state).target(state)
    if lines[most] == lines[least]:
        return f"Every line brought {counted(lines[most], 'point')}, against a target of {target}."
    return (
        f"{most.title()} brought {lines[most]} of the {counted(total, 'point')} and "
        f"{least.title()} only {lines[least]}, against a target of {target}."
    )
