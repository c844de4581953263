"""What `Engine.review` says of a game."""

from dataclasses import dataclass, field
from typing import Literal

from fanorona._library import CVerdict, checked, library
from fanorona.game import SIDES, Game, Side

Grade = Literal["sound", "inaccuracy", "mistake", "blunder"]


@dataclass(frozen=True)
class Verdict:
    side: Side
    grade: Grade
    chances: float
    """The side's share of the points after the turn played, from 0 to 1."""
    best_chances: float
    forced: bool
    exact: bool
    """The tables gave both chances."""
    line: tuple[str, ...]
    """The turn played, and what the master expects to follow."""
    best_line: tuple[str, ...]
    reason: str | None
    """Such as "runOpen". A sound turn has neither a reason nor a comment."""
    comment: str | None

    @property
    def turn(self) -> str:
        return self.line[0]


@dataclass(frozen=True)
class Review:
    verdicts: tuple[Verdict, ...]
    """One for each turn."""
    white_accuracy: int | None
    """From 0 to 100, or None if no turn counted."""
    black_accuracy: int | None
    turning_point: int | None
    """The index of a verdict, or None if all are sound."""
    record: str = field(repr=False)
    """The game as the text of a .fgn file, with the marks and comments."""


def _figure(number: int) -> int | None:
    return None if number < 0 else number


def _verdict(found: CVerdict) -> Verdict:
    return Verdict(
        side=SIDES[int(found.side)],
        grade=found.grade.decode(),
        chances=found.chances,
        best_chances=found.best_chances,
        forced=found.forced,
        exact=found.exact,
        line=tuple(found.line.decode().split()),
        best_line=tuple(found.best_line.decode().split()),
        reason=found.reason and found.reason.decode(),
        comment=found.comment and found.comment.decode(),
    )


def _review(engine_handle: int, game: Game) -> Review:
    address = checked(library.fanorona_review_new, engine_handle, game._handle)
    try:
        found = address.contents
        return Review(
            verdicts=tuple(map(_verdict, found.verdicts[: found.length])),
            white_accuracy=_figure(found.accuracy[0]),
            black_accuracy=_figure(found.accuracy[1]),
            turning_point=_figure(found.turning_point),
            record=found.record.decode(),
        )
    finally:
        library.fanorona_review_free(address)
