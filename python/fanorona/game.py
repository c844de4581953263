"""Games, and their records."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable
from ctypes import string_at
from pathlib import Path
from typing import Literal, cast

from fanorona._drawing import as_svg, as_text
from fanorona._library import CText, c_number, c_seed, c_text, checked, free_with, library

Rules = Literal["traditional", "house", "dimy", "telo", "vela-white", "vela-black"]
Side = Literal["white", "black"]
Result = Literal["1-0", "0-1", "1/2-1/2"]

SIDES: tuple[Side, Side] = ("white", "black")

_RESULTS: tuple[Result | None, ...] = (None, "1-0", "0-1", "1/2-1/2")


class Game:
    """A game and its turns so far. In a notebook it draws its board."""

    def __init__(self, rules: Rules = "traditional", position: str | None = None) -> None:
        start = None if position is None else c_text(position)
        self._adopt(checked(library.fanorona_game_new, c_text(rules), start))

    @classmethod
    def _owning(cls, handle: int) -> Game:
        return cls.__new__(cls)._adopt(handle)

    def _adopt(self, handle: int) -> Game:
        self._handle = handle
        free_with(self, library.fanorona_game_free, handle)
        return self

    @property
    def rules(self) -> Rules:
        return cast(Rules, library.fanorona_rules(self._handle).decode())

    @property
    def position(self) -> str:
        return str(library.fanorona_position(self._handle))

    @property
    def side(self) -> Side:
        """The side to move."""
        return "white" if self.position.split()[1] == "w" else "black"

    @property
    def result(self) -> Result | None:
        """The board's, or else that of the record from which the game was read."""
        return _RESULTS[int(library.fanorona_game_result(self._handle))]

    @property
    def turns(self) -> list[str]:
        """Those that have been played."""
        return self._list(library.fanorona_played_turns)

    def legal_turns(self) -> list[str]:
        """Each place at which a chain may stop is a turn of its own."""
        return self._list(library.fanorona_legal_turns)

    def _list(self, function: Callable[..., int]) -> list[str]:
        turns = (CText * function(self._handle, None, 0))()
        function(self._handle, turns, len(turns))
        return [str(turn) for turn in turns]

    def play(self, turn: str) -> None:
        checked(library.fanorona_play, self._handle, c_text(turn))

    def take_back(self) -> None:
        checked(library.fanorona_take_back, self._handle)

    def streak_turn(self, streak: int, seed: int) -> str:
        """What the streak opponent would play here, under house rules."""
        turn = CText()
        checked(library.fanorona_streak_turn, self._handle, c_number(streak), c_seed(seed), turn)
        return str(turn)

    def tag(self, name: str) -> str | None:
        """A tag of a game that was read, such as "White"."""
        value: bytes | None = library.fanorona_tag(self._handle, c_text(name))
        return None if value is None else value.decode()

    def record(self) -> str:
        """The game as the text of a .fgn file."""
        return _record_of(self._handle)

    def copy(self) -> Game:
        return _restore(self.record())

    def __reduce__(self) -> tuple[Callable[[str], Game], tuple[str]]:
        # Otherwise copy and pickle would give two objects one handle.
        return _restore, (self.record(),)

    def __repr__(self) -> str:
        return f"Game({self.rules!r}, {self.position!r})"

    def __str__(self) -> str:
        return as_text(self.position)

    def _repr_svg_(self) -> str:
        return as_svg(self.position)


def read_record(source: str | bytes | os.PathLike[str]) -> list[Game]:
    """The games of a .fgn record or of Boardspace's SGF: its text, its bytes, or its Path.

    A faulty variation is only warned of.
    """
    if isinstance(source, os.PathLike):
        source = Path(source).read_bytes()
    contents = source.encode() if isinstance(source, str) else source
    games: list[Game] = []
    reader = checked(library.fanorona_reader_new, contents, len(contents))
    try:
        while library.fanorona_reader_has_game(reader):
            games.append(Game._owning(checked(library.fanorona_reader_next, reader)))
    finally:
        library.fanorona_reader_free(reader)
    for game in games:
        if fault := library.fanorona_variation_fault(game._handle):
            outcome = "The rest of that variation is read as a comment."
            warnings.warn(f"{fault.decode()}. {outcome}", stacklevel=2)
    return games


def _record_of(handle: int) -> str:
    address = checked(library.fanorona_write_record, handle)
    try:
        return string_at(address).decode()
    finally:
        library.free(address)


def _restore(record: str) -> Game:
    return read_record(record)[0]
