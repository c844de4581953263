"""The master, the endgame tables and the solver."""

import os
import random
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import Literal

from fanorona._library import (
    LEVELS,
    MAX_LINES,
    Answer,
    AnyPath,
    CEnding,
    CLine,
    CSolution,
    CText,
    c_milliseconds,
    c_number,
    c_path,
    c_seed,
    checked,
    free_with,
    library,
)
from fanorona.game import Game
from fanorona.review import Review, _review

Value = Literal["win", "draw", "loss"]
"""For the side to move."""

_VALUES: dict[int, Value] = {1: "win", 0: "draw", -1: "loss"}


@dataclass(frozen=True)
class Line:
    turns: tuple[str, ...]
    score: int
    """For the side to move, in hundredths of a stone. If it is proven, only its sign counts."""
    proven: bool
    depth: int

    @property
    def turn(self) -> str:
        return self.turns[0]


@dataclass(frozen=True)
class Ending:
    turn: str
    value: Value
    distance: int
    """The turns of both sides to the next capture or the end. It is 0 in a draw."""


@dataclass(frozen=True)
class Solution:
    turn: str
    value: Value
    nodes: int


class Engine:
    """It does one thing at a time. Ctrl-C, or stop() from another thread, cuts that short.

    `tables` is a folder that `fanorona tables build` has filled. Those of up to four stones are
    always there. A copy or a pickle is a new engine with the same settings.
    """

    def __init__(self, hash_mb: int = 64, threads: int = 1, tables: AnyPath | None = None) -> None:
        self._handle = checked(
            library.fanorona_engine_new, c_number(hash_mb), c_number(threads), c_path(tables)
        )
        self._settings = hash_mb, threads, None if tables is None else os.fspath(tables)
        self._lock = threading.Lock()
        free_with(self, library.fanorona_engine_free, self._handle)

    def __reduce__(self) -> tuple[type["Engine"], tuple[int, int, str | None]]:
        # Otherwise copy would give two objects one handle.
        return Engine, self._settings

    def _run(self, function: Callable[..., Answer], game: Game, *arguments: object) -> Answer:
        return self._work(
            lambda own: checked(function, self._handle, own._handle, *arguments), game
        )

    def _work(self, work: Callable[[Game], Answer], game: Game) -> Answer:
        # Python hears Ctrl-C only between its own instructions, so the library gets another thread.
        # It gets its own game too, which nobody can change or free meanwhile.
        own = game.copy()
        with self._lock, ThreadPoolExecutor(1) as worker:
            call = worker.submit(work, own)
            try:
                return call.result()
            finally:
                while not call.done():
                    self.stop()
                    wait([call], timeout=0.01)

    def stop(self) -> None:
        """A search answers with the best that it has, and a solve or a review raises."""
        library.fanorona_stop(self._handle)

    def forget(self) -> None:
        """Forgets what earlier searches found."""
        with self._lock:
            library.fanorona_engine_forget(self._handle)

    def search(
        self, game: Game, *, seconds: float | None = None, depth: int = 0, lines: int = 1
    ) -> list[Line]:
        """The best lines, up to 16 and the best first. With neither limit it takes a second."""
        if seconds is None and depth == 0:
            seconds = 1
        found = (CLine * MAX_LINES)()
        limits = c_number(depth), c_milliseconds(seconds)
        count = self._run(library.fanorona_search_lines, game, *limits, found, c_number(lines))
        return [
            Line(tuple(map(str, line.turns[: line.length])), line.score, line.proven, line.depth)
            for line in found[:count]
        ]

    def level_turn(self, game: Game, level: int, seed: int | None = None) -> str:
        """The turn of a level of free play, from 1 to 8. The seed settles its choices.

        Level 8 also uses what earlier searches found, so `forget` them to repeat a game.
        """
        turn = CText()
        chosen = random.getrandbits(64) if seed is None else c_seed(seed)
        self._run(library.fanorona_level_turn, game, c_number(level), chosen, turn)
        return str(turn)

    def probe(self, game: Game) -> Ending:
        """The tables' exact value of a traditional ending."""
        ending = CEnding()
        self._run(library.fanorona_probe, game, ending)
        return Ending(str(ending.turn), _VALUES[ending.value], ending.distance)

    def solve(
        self, game: Game, *, seconds: float | None = None, proof: AnyPath | None = None
    ) -> Solution:
        """Proves the position's value. `proof` is a file to write, for `fanorona check-proof`."""
        solution = CSolution()
        self._run(library.fanorona_solve, game, c_milliseconds(seconds), c_path(proof), solution)
        return Solution(str(solution.turn), _VALUES[solution.value], solution.nodes)

    def review(self, game: Game) -> Review:
        """Judges every turn, as `fanorona review` does. Of the engine it uses only the tables."""
        return self._work(lambda own: _review(self._handle, own), game)


def _engine_for_level(level: int) -> Engine:
    # The levels below the last search little, and clear the whole hash at every turn.
    return Engine(hash_mb=16 if level == LEVELS else 1)
