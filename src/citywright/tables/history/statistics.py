"""A log's running totals as the figures that a player reads."""

from citywright.tables.history.messages import Figures, LineMean, Statistics
from citywright.tables.history.totals import Rival, Sheets, Tally, Totals
from citywright.tables.players.people import People
from citywright.tables.seating import folded


def statistics_of(totals: Totals, people: People) -> Statistics:
    tallies = sorted(totals.tallies.values(), key=lambda tally: tally.last, reverse=True)
    return Statistics(totals.plays, [_figures(tally, people) for tally in tallies])


def _figures(tally: Tally, people: People) -> Figures:
    own, opposed = tally.own, tally.opposed
    return Figures(
        person=tally.person,
        name=people.names.get(tally.person, ""),
        game=tally.game,
        mode=tally.mode,
        cooperative=tally.cooperative,
        plays=tally.plays,
        wins=tally.wins,
        scored=own.count,
        best=tally.best,
        mean=sum(own.lines.values()) / own.count if own.count else None,
        trend=tally.trend,
        lines=[LineMean(n, own.lines[n] / own.count, _mean(opposed, n)) for n in own.lines],
        rivals=_rivals(tally, people),
    )


def _mean(sheets: Sheets, line: str) -> float | None:
    return sheets.lines.get(line, 0) / sheets.count if sheets.count else None


def _rivals(tally: Tally, people: People) -> list[Rival]:
    """Under today's names. A friend is one rival, whether they played here or from afar."""
    rivals: dict[tuple[str | None, str], Rival] = {}
    for each in tally.rivals.values():
        name = people.names.get(each.person or "", each.name)
        rival = rivals.setdefault((each.bot, folded(name)), Rival(name, each.person, each.bot))
        rival.person = rival.person or each.person
        rival.wins += each.wins
        rival.draws += each.draws
        rival.losses += each.losses
    return sorted(rivals.values(), key=lambda r: r.wins + r.draws + r.losses, reverse=True)
