"""The puzzles of the page."""

import datetime
import re
from dataclasses import dataclass
from functools import cache
from typing import Literal, cast

from fanorona._library import CMarking, CPuzzle, FanoronaError, checked, library
from fanorona.game import Game, Rules

Theme = Literal[
    "approach", "withdrawal", "longChain", "stopEarly", "sacrifice", "quietMove", "trap", "endgame"
]
Mark = Literal["wrong", "right so far", "solved"]

_MARKS: tuple[Mark, ...] = ("wrong", "right so far", "solved")


@dataclass(frozen=True)
class Marking:
    mark: Mark
    reply: str | None
    """Black's, if the try is right so far."""


@dataclass(frozen=True)
class Puzzle:
    id: str
    """Eight hex digits, which are the same in every release."""
    rating: int
    rules: Rules
    position: str
    """White is to move."""
    themes: tuple[Theme, ...]
    solution: tuple[str, ...]
    """The turns of both sides."""

    def game(self) -> Game:
        """A new game from the puzzle's position."""
        return Game(self.rules, self.position)

    def mark(self, game: Game) -> Marking:
        """Marks such a game after a turn of White's. Any route to the solution's position is right."""
        if not re.fullmatch("[0-9a-f]{8}", self.id):
            raise FanoronaError(f"there is no puzzle {self.id[:40]!r}")
        found = CMarking()
        checked(library.fanorona_puzzle_mark, _collection(), int(self.id, 16), game._handle, found)
        return Marking(_MARKS[found.mark], str(found.reply) or None)


@cache
def _collection() -> int:
    handle: int = checked(library.fanorona_puzzles_new)
    return handle


def _puzzle_at(index: int) -> Puzzle:
    found = CPuzzle()
    checked(library.fanorona_puzzle_at, _collection(), index, found)
    return Puzzle(
        id=f"{found.id:08x}",
        rating=found.rating,
        rules=found.rules.decode(),
        position=str(found.position),
        themes=cast(tuple[Theme, ...], tuple(str(found.themes).split())),
        solution=tuple(map(str, found.solution[: found.length])),
    )


@cache
def puzzles() -> tuple[Puzzle, ...]:
    return tuple(map(_puzzle_at, range(library.fanorona_puzzle_count(_collection()))))


def daily_puzzle(date: datetime.date | None = None) -> Puzzle:
    """The one that the page sets on a date, or else today."""
    date = date or datetime.datetime.now().astimezone()
    day = date.toordinal() - datetime.date(1970, 1, 1).toordinal()
    return _puzzle_at(library.fanorona_daily_puzzle(_collection(), day))
