"""A review in the terminal, and the phrases that its web page shares."""

from collections.abc import Iterator

from citywright.bots.coach import FAULTS, Account, Judgement, Play, Review, phrases
from citywright.cli.screen import Screen
from citywright.core.errors import counted, listed
from citywright.core.lines import aligned
from citywright.games import find_game

NO_FAULTS = "No turn lost more than the noise could explain."
_PLURALS = {"inaccuracy": "inaccuracies", "mistake": "mistakes", "blunder": "blunders"}


def signed(points: float) -> str:
    return f"{points:+.1f}".replace("-", "−") if points else "0.0"


def percent(chance: float) -> str:
    return f"{chance:.0%}"


def loss(turn: Judgement) -> str:
    """A turn that was not outdone lost nothing."""
    if turn.verdict == "stand-in":
        return "not graded"
    return phrases.loss(turn) if turn.loss > 0 else "0"


def faults(seat: Account) -> str:
    counts = [(seat.verdicts[verdict], verdict) for verdict in reversed(FAULTS)]
    named = [f"{n} {verdict if n == 1 else _PLURALS[verdict]}" for n, verdict in counts if n]
    return listed(named) if named else "no faults"


def graded(seat: Account) -> int:
    """The turns that the player made."""
    return sum(seat.verdicts.values()) - seat.verdicts["stand-in"]


def players(review: Review) -> list[tuple[int, Account]]:
    """The seats that made a choice."""
    return [(number, seat) for number, seat in enumerate(review.seats) if graded(seat)]


def sides(review: Review) -> list[tuple[str, Account]]:
    """Those who win or lose apart, by name. A team's accounts are all alike."""
    if review.cooperative:
        return [("The team", review.seats[0])]
    return [(seat.name, seat) for seat in review.seats]


def luck(review: Review) -> str:
    seat = review.seats[review.protagonist]
    who = "the team" if review.cooperative else seat.name
    return f"The deal was worth {signed(seat.deal)} to {who}, and the play {signed(seat.play)}."


def verdict(turn: Judgement) -> str:
    return "too close to call" if turn.verdict == "unclear" else turn.verdict


def show(screen: Screen, review: Review) -> None:
    names = listed(seat.name for seat in review.seats)
    screen.say(f"{find_game(review.game).title}: {names}", "strong")
    screen.say(review.result)
    if not review.turns:
        return
    screen.say()
    for sentence in review.seats[review.protagonist].story:
        screen.say(sentence)
    screen.say()
    screen.say("Turning points", "strong")
    for number in review.turning_points:
        _turning_point(screen, review, review.turns[number - 1])
    if not review.turning_points:
        screen.say(NO_FAULTS)
    screen.say()
    screen.say("Every turn", "strong")
    _table(screen, list(_turn_rows(review)), words=3)
    screen.say()
    for _, seat in players(review):
        turns = counted(graded(seat), "turn")
        screen.say(f"{seat.name} lost {max(seat.lost, 0):.1f} points in {turns}: {faults(seat)}.")
    screen.say(luck(review))


def _turn_rows(review: Review) -> Iterator[list[str]]:
    shown = sides(review)
    yield ["Turn", "Player", "Verdict", "Points lost", *(name for name, _ in shown)]
    for turn in review.turns:
        chances = map(percent, turn.after.chances[: len(shown)])
        yield [str(turn.number), review.seats[turn.seat].name, verdict(turn), loss(turn), *chances]


def _table(screen: Screen, rows: list[list[str]], words: int) -> None:
    screen.draw([(row, "" if n else "faint")] for n, row in enumerate(aligned(rows, words)))


def _turning_point(screen: Screen, review: Review, turn: Judgement) -> None:
    screen.say()
    name = review.seats[turn.seat].name
    screen.say(f"Turn {turn.number}, {name}: {turn.verdict}. {phrases.cost(turn)}", "warning")
    for title, play in (("Played", turn.played), ("Better", turn.better)):
        if play:
            _play(screen, title, play)
    for reason in turn.played.reasons:
        screen.say(f"  - {reason}")


def _play(screen: Screen, title: str, play: Play) -> None:
    screen.say(f"  {title}: {play.words}")
    look = f" (look at {listed(play.marks)})" if play.marks else ""
    screen.say(f"    {'; '.join(play.moves)}{look}", "faint")
