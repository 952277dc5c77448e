"""Setup, turns, rounds and the end."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from citywright.core.drawable import DrawableState
from citywright.core.errors import IllegalMove, counted, unknown
from citywright.core.moves import Moves, ready
from citywright.core.positions import Writable
from citywright.core.state import CHANCE, Move, Score, Setup, leaders, summary
from citywright.rivermount.rules import choices, dealing
from citywright.rivermount.rules.actions import ACTIONS_A_TURN, act
from citywright.rivermount.rules.city import TOKENS_A_ROUND, City
from citywright.rivermount.rules.edition import Box, box_of
from citywright.rivermount.rules.goals import Goal
from citywright.rivermount.rules.notation import (
    Action,
    AnyMove,
    Buy,
    Deal,
    Decline,
    Demand,
    End,
    Recover,
    SeatMove,
    Take,
    read_move,
)
from citywright.rivermount.rules.pieces import LANDMARK
from citywright.rivermount.rules.scoring import Tally, summed, tally
from citywright.rivermount.rules.supply import (
    BACKUP_PLANS,
    EXTRAS,
    GOAL_COUNT,
    GOALS_A_ROUND,
    OFFER,
    ROUNDS,
    ROW_LENGTHS,
    Supply,
)


class Rivermount(Struct, DrawableState, Writable, frozen=True):
    """A position."""

    setup: Setup
    supply: Supply
    cities: tuple[City, ...]
    goals: tuple[Goal, ...] = ()
    """All six, round by round."""
    deals: tuple[str, ...] = ()
    """What chance must deal, in order, before play goes on."""
    first: int = 0
    """The holder of the First Player card."""
    seat: int = 0
    """Whose turn it is, or will be after the deals."""
    taken: bool = False
    """Whether this turn's Building has been taken."""
    actions: int = 0
    """How many actions this turn has had."""
    scored: tuple[tuple[City, ...], ...] = ()
    """The cities as they stood at each finished round's scoring."""
    noted: tuple[tuple[int, ...], ...] = ()
    """Each seat's points for the first rounds, where ``scored`` has only empty cities."""

    @classmethod
    def begin(cls, setup: Setup) -> "Rivermount":
        box, seats = box_of(setup.edition.components), setup.options["players"]
        deals = ("goals", "services", *["row"] * seats, "backup", "tiles")
        return cls(setup, box.supply(), (City.empty(box.colours),) * seats, deals=deals)

    @property
    def box(self) -> Box:
        return box_of(self.setup.edition.components)

    @property
    def seats(self) -> int:
        return len(self.cities)

    @property
    def round(self) -> int:
        """From 0. It stays at the last round when the game is over."""
        return min(len(self.scored), ROUNDS - 1)

    @property
    def actor(self) -> int | None:
        if self.deals:
            return CHANCE
        return None if len(self.scored) == ROUNDS else self.seat

    @property
    def city(self) -> City:
        """The city of the seat whose turn it is."""
        return self.cities[self.seat]

    @property
    def actions_left(self) -> int:
        """How many more actions this turn allows with the tokens in hand."""
        return min(self.city.tokens, ACTIONS_A_TURN - self.actions)

    @property
    def pile(self) -> str:
        # A row may need no tiles. Naming it keeps later reveals in step between two games.
        what = self.deals[0] if self.deals else ""
        return f"tiles {self.round + 1}.{self.supply.row + 1}" if what == "tiles" else what

    @property
    def due(self) -> int:
        """How many pieces the next deal has."""
        return {
            "goals": GOAL_COUNT,
            "services": OFFER - len(self.supply.offer),
            "extras": EXTRAS,
            "row": ROW_LENGTHS[self.seats][self.round],
            "backup": BACKUP_PLANS,
            "tiles": self.supply.tiles_due,
        }[self.deals[0]]

    def legal_moves(self) -> Sequence[SeatMove]:
        if self.actor != self.seat:
            return ()
        city, supply = self.city, self.supply
        others: list[SeatMove] = [*choices.purchases(city, supply)]
        if supply.extras:
            return (*others, Decline())
        groups = [ready([End()]) if self.taken else choices.takes(city, supply)]
        if self.actions_left:
            groups += choices.rebuilds(city, supply)
            others.append(Demand())
        if city.boats and city.used:
            others.append(Recover())
        return Moves([*groups, ready(others)])

    def draw(self, rng: Random) -> Deal:
        if not self.deals:
            raise IllegalMove("Nothing is dealt now: it is not chance's move.")
        return dealing.draw(self.supply, self.deals[0], self.due, self.box, rng)

    def play(self, move: Move | str) -> "Rivermount":
        if self.actor is None:
            raise IllegalMove("The game is over: the third round has been scored.")
        known = move if isinstance(move, AnyMove) else read_move(str(move))
        if self.deals:
            return self._deal(known)
        if isinstance(known, Deal):
            raise IllegalMove("Nothing is dealt now: it is a player's turn.")
        if self.supply.extras and not isinstance(known, Buy | Decline):
            raise IllegalMove("Finish Demanding Residents first: buy a Service, or decline.")
        match known:
            case Take():
                return self._take(known)
            case End():
                return self._end_turn()
            case Buy():
                supply = self.supply.sell(known.service, known.keep)
                refill = ("services",) if len(supply.offer) < OFFER else ()
                return replace(self._with(self.city.buy(known.service), supply), deals=refill)
            case Decline():
                if not self.supply.extras:
                    raise IllegalMove("Services are declined only after Demanding Residents.")
                return replace(self, supply=self.supply.discard_extras())
            case Recover():
                return self._with(self.city.recover(), self.supply)
        return self._act(known)

    def round_goals(self, round_: int) -> tuple[Goal, ...]:
        return self.goals[GOALS_A_ROUND * round_ :][:GOALS_A_ROUND]

    def tally(self, seat: int, round_: int) -> Tally:
        """What a round gave a seat or, if it is not finished, what the city as it stands would."""
        cities = self.scored[round_] if round_ < len(self.scored) else self.cities
        found = tally(cities[seat], self.round_goals(round_), round_ == ROUNDS - 1)
        return found._replace(noted=self.noted[round_][seat]) if round_ < len(self.noted) else found

    def scores(self) -> tuple[Score, ...]:
        """Only finished rounds count."""
        finished = range(len(self.scored))
        return tuple(
            summed(self.tally(seat, round_) for round_ in finished) for seat in range(self.seats)
        )

    def gain(self, move: Move | str) -> int:
        """To the scoring of the round that is under way."""
        before, after = (each.tally(self.seat, self.round) for each in (self, self.play(move)))
        return after.total - before.total

    def tie_breaks(self) -> tuple[int, ...]:
        return tuple(-city.count(LANDMARK) for city in self.cities)

    def winners(self) -> tuple[int, ...]:
        """The highest total wins, then the fewest Landmarks, and a remaining tie is shared."""
        totals = (score.total for score in self.scores())
        return leaders(zip(totals, self.tie_breaks(), strict=True))

    def __repr__(self) -> str:
        return summary(self, f"round {self.round + 1}")

    def _with(self, city: City, supply: Supply) -> "Rivermount":
        cities = (*self.cities[: self.seat], city, *self.cities[self.seat + 1 :])
        return replace(self, cities=cities, supply=supply)

    def _deal(self, move: AnyMove) -> "Rivermount":
        what, due = self.deals[0], self.due
        if not isinstance(move, Deal) or move.what != what or len(move.cards) != due:
            pieces = counted(due, dealing.NOUNS[what])
            raise IllegalMove(f"{pieces} must be dealt now, with 'deal {what}'.")
        if what == "goals":
            return replace(self, goals=self._goals(move.cards), deals=self.deals[1:])
        return replace(self, supply=dealing.laid_out(self.supply, move))._dealing(self.deals[1:])

    def _dealing(self, deals: tuple[str, ...]) -> "Rivermount":
        """A reveal of no tiles is no move."""
        idle = deals == ("tiles",) and not self.supply.tiles_due
        return replace(self, deals=() if idle else deals)

    def _goals(self, ids: tuple[str, ...]) -> tuple[Goal, ...]:
        goals = self.box.goals
        for id_ in ids:
            if id_ not in goals:
                raise IllegalMove(unknown("Goal", id_, goals))
            if ids.count(id_) > 1:
                raise IllegalMove(f"There is one card of each Goal, and this deal repeats {id_}.")
        return tuple(goals[id_] for id_ in ids)

    def _take(self, move: Take) -> "Rivermount":
        if self.taken:
            raise IllegalMove("A turn takes exactly one Building, and you have taken yours.")
        supply = self.supply.take(move.piece.building, move.piece.tile)
        return replace(self._with(self.city.place(move.piece), supply), taken=True)

    def _act(self, move: Action) -> "Rivermount":
        city, supply = self.city, self.supply
        if self.actions == ACTIONS_A_TURN:
            raise IllegalMove(f"A turn allows {ACTIONS_A_TURN} actions, and you have had both.")
        if not city.tokens:
            raise IllegalMove("An action costs an Action token and you have none.")
        if not isinstance(move, Demand):
            city, supply = act(city, supply, move)
        paid = replace(city, tokens=city.tokens - 1, used=city.used + 1)
        deals = ("extras",) if isinstance(move, Demand) else ()
        return replace(self._with(paid, supply), actions=self.actions + 1, deals=deals)

    def _end_turn(self) -> "Rivermount":
        if not self.taken:
            raise IllegalMove("A turn cannot end before you take a Building from the row.")
        ended = replace(self, taken=False, actions=0)
        if self.supply.open_row:
            return replace(ended, seat=(self.seat + 1) % self.seats)
        if self.supply.row + 1 < len(self.supply.rows):
            supply = replace(self.supply, row=self.supply.row + 1)
            return replace(ended._pass_card(), supply=supply)._dealing(("tiles",))
        scored = replace(ended, scored=(*self.scored, self.cities))
        return scored if scored.actor is None else scored._clean_up()

    def _pass_card(self) -> "Rivermount":
        """The First Player card passes left, and its new holder plays next."""
        first = (self.first + 1) % self.seats
        return replace(self, first=first, seat=first)

    def _clean_up(self) -> "Rivermount":
        cities = tuple(replace(city, tokens=city.tokens + TOKENS_A_ROUND) for city in self.cities)
        deals = ("backup", *["row"] * self.seats, "tiles")
        supply = self.supply.cleaned_up()
        return replace(self._pass_card(), supply=supply, cities=cities, deals=deals)
