"""A mode asks for each thing once: that puts a field on the form, and gives what was entered."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any

from msgspec.structs import replace

from citywright.core.errors import counted, listed, quoted
from citywright.core.state import seat_name
from citywright.tables.companion_messages import Pile, Slot
from citywright.tables.editor.messages import (
    ChoiceField,
    CountField,
    PaintedCity,
    PiecesField,
    PositionDraft,
    Remark,
    Section,
)

MOVER = "mover"
"""The field that says whose turn it is."""
SPARE_SLOTS = 6


@dataclass
class Form:
    draft: PositionDraft
    parts: list["Part"] = field(default_factory=list)
    piles: list[Pile] = field(default_factory=list)
    out: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How many of each sort and id of piece have left the box."""
    built: Counter[tuple[str, str]] = field(default_factory=Counter)
    """Those of them that stand in the cities."""
    summary: str = ""
    order: Sequence[int] = ()
    """The form's players, from the one who went first."""

    def section(self, title: str, seat: int | None = None) -> "Part":
        self.parts.append(Part(self, title, seat))
        return self.parts[-1]

    def players(self, count: int) -> list["Part"]:
        self.order = range(count)
        return [self.section(seat_name((), seat), seat) for seat in range(count)]

    def unbuilt(self, pile: Pile) -> Pile:
        left = [max(piece.copies - self.built[pile.sort, piece.id], 0) for piece in pile.pieces]
        pieces = [replace(piece, copies=n) for piece, n in zip(pile.pieces, left, strict=True)]
        return replace(pile, pieces=pieces)

    @property
    def sound(self) -> bool:
        """Whether nothing is missing or refused so far."""
        return all(part.sound for part in self.parts)


@dataclass
class Part:
    """A section that is being drawn up."""

    form: Form = field(repr=False)
    title: str
    seat: int | None
    city: PaintedCity | None = None
    fields: list[Any] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)

    @property
    def sound(self) -> bool:
        return all(remark.kind == "note" for remark in self.remarks)

    def section(self) -> Section:
        return Section(self.title, self.seat, self.city, self.fields, self.remarks)

    def lacks(self, text: str) -> None:
        self.remarks.append(Remark("missing", text))

    def refuse(self, text: str) -> None:
        self.remarks.append(Remark("refused", text))

    def note(self, text: str) -> None:
        self.remarks.append(Remark("note", text))

    def count(
        self, name: str, label: str, default: int, help_: str = "", *, optional: bool = False
    ) -> int:
        value = self.form.draft.counts.get(name, default)
        self.fields.append(CountField(name, label, help_, optional, value))
        return value

    def one_of(self, name: str, label: str, choices: Mapping[str, str], help_: str = "") -> str:
        """The first, unless another was chosen. Where there is no other, it is not asked."""
        value = next(iter(self._among(name, choices) or choices))
        if len(choices) > 1:
            shown = sorted(choices.items(), key=itemgetter(1))
            self.fields.append(ChoiceField(name, label, help_, False, shown, [value], False))
        return value

    def any_of(
        self, name: str, label: str, choices: Mapping[str, str], *, optional: bool = False
    ) -> list[str]:
        chosen = self._among(name, choices)
        if choices:
            self.fields.append(
                ChoiceField(name, label, "", optional, [*choices.items()], chosen, True)
            )
        return chosen

    def pieces(
        self,
        name: str,
        label: str,
        slots: Sequence[tuple[Pile, str]],
        help_: str = "",
        *,
        optional: bool = False,
        hints: bool = False,
    ) -> list[str]:
        """The ids of those that were picked. Each slot has its pile and its caption.

        Pieces that are only ``hints`` stay in the box.
        """
        picks, shown = self.form.draft.picks.get(name, []), []
        for (pile, caption), pick in zip(slots, [*picks, *[None] * len(slots)], strict=False):
            if pile not in self.form.piles:
                self.form.piles.append(pile)
            known = any(piece.id == pick for piece in pile.pieces)
            shown.append(Slot(caption, self.form.piles.index(pile), pick if known else None))
            self._take(pile, [pick] if pick and known and not hints else [])
        picked = [slot.piece for slot in shown if slot.piece]
        if shown:
            self.fields.append(PiecesField(name, label, help_, optional, shown, hints))
        if len(picked) < len(shown) and not optional:
            self.lacks(f"{label}: {len(shown) - len(picked)} still to choose.")
        return picked

    def some(
        self, name: str, label: str, pile: Pile, help_: str, *, hints: bool = False
    ) -> list[str]:
        """Any number of pieces. There are always a few slots to spare."""
        count = len(self.form.draft.picks.get(name, ()))
        while count and not self.form.draft.picks[name][count - 1]:
            count -= 1
        return self.pieces(
            name, label, slots(pile, count + SPARE_SLOTS), help_, optional=True, hints=hints
        )

    def build(self, pile: Pile, ids: Sequence[str]) -> None:
        """Count the pieces of a city, so that no picker offers them."""
        self.form.built.update((pile.sort, id_) for id_ in ids)
        self._take(pile, ids)

    def _take(self, pile: Pile, ids: Iterable[str]) -> None:
        """Count pieces out of the box, and refuse any that it runs out of."""
        boxed = {piece.id: piece for piece in pile.pieces}
        for id_ in ids:
            self.form.out[pile.sort, id_] += 1
            if (piece := boxed.get(id_)) is None:
                self.refuse(f"The box has no {quoted(id_)}.")
            elif self.form.out[pile.sort, id_] == piece.copies + 1:
                self.refuse(f"The box has only {piece.copies} of this {pile.sort}: {piece.name}.")

    def whose_turn(self, mover: int, fits: Callable[[Sequence[int]], bool]) -> bool:
        """Find who went first, and say whether anybody can have.

        It is the turn of the ``mover``, counting from that player. ``fits`` is given the players
        in an order, and says whether they could have built their cities in it.
        """
        seats = len(self.form.order)
        orders = [[(first + n) % seats for n in range(seats)] for first in range(seats)]
        fitting = {str(order[mover]): order for order in orders if fits(order)}
        if fitting:
            names = {seat: seat_name((), int(seat)) for seat in fitting}
            chosen = self.one_of(MOVER, "Whose turn is it?", names)
            self.form.order = fitting[chosen]
            self.form.summary += f" · {names[chosen]} to move"
        return bool(fitting)

    def built_in_turn(
        self, built: Sequence[int], due: Sequence[int], mover: int, noun: str
    ) -> None:
        """``whose_turn``, where the turns so far give each player so many pieces."""
        if not self.whose_turn(mover, lambda order: [built[n] for n in order] == list(due)):
            has = listed(f"{seat_name((), seat)} has {n}" for seat, n in enumerate(built))
            self.lacks(
                f"The cities are out of step: {has}. Taking {counted(sum(built), noun)} in turn "
                f"gives {listed(due)}, from whoever went first."
            )

    def _among(self, name: str, choices: Mapping[str, str]) -> list[str]:
        return [value for value in choices if value in self.form.draft.picks.get(name, ())]


def slots(pile: Pile, count: int) -> list[tuple[Pile, str]]:
    return [(pile, "")] * count


def drafted(
    cities: dict[str, str], counts: dict[str, int], picks: Mapping[str, Iterable[object]]
) -> PositionDraft:
    """A draft whose picks are given as pieces."""
    return PositionDraft(
        cities=cities, counts=counts, picks={n: [*map(str, p)] for n, p in picks.items()}
    )
