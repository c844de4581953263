"""Matches, with the openings, referee and statistics of `fanorona match`."""

import threading
import warnings
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from ctypes import c_char_p
from dataclasses import dataclass, field
from functools import cache
from queue import Empty, SimpleQueue
from typing import Any, Literal

from fanorona._library import (
    Answer,
    AnyPath,
    CGameTaker,
    CGoesOn,
    CHearer,
    CMatch,
    CMatchResult,
    CPlayer,
    CText,
    CTurnChooser,
    FanoronaError,
    c_milliseconds,
    c_number,
    c_path,
    c_text,
    checked,
    library,
)
from fanorona.game import Game, Rules, _record_of, _restore
from fanorona.players import Chooser, Level, Master, Player, Program


@dataclass(frozen=True)
class MatchResult:
    """For the first player."""

    wins: int
    draws: int
    losses: int
    score: float
    """Its share of the points, from 0 to 1."""
    interval: tuple[float, float]
    """Of 95%, for the score."""
    elo: float
    forfeits: tuple[int, int]
    """By each player. Such a game's "Forfeit" tag gives the cause."""
    sprt: Literal["lower", "upper", "undecided"] | None
    games: tuple[Game, ...] = field(repr=False, compare=False)
    """By round. The first player is White in the odd rounds."""


class _Relay:
    """The library plays in a thread of its own, and hands all of the user's code to the caller's.

    There an exception or Ctrl-C is raised as usual, and thread-local settings still hold.
    """

    def __init__(self) -> None:
        self._errands: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._stopped = threading.Event()
        self.games: list[Game] = []

    def play(self, match: CMatch) -> CMatchResult:
        match.take = CGameTaker(self._take)
        match.hear = CHearer(self._hear)
        match.goes_on = CGoesOn(lambda _: not self._stopped.is_set())
        result = CMatchResult()
        with ThreadPoolExecutor(1) as worker:
            try:
                call = worker.submit(checked, library.fanorona_play_match, match, result)
                call.add_done_callback(lambda _: self._errands.put(None))
                while errand := self._wait_for(self._errands):
                    errand()
            finally:
                self._stopped.set()
        call.result()
        return result

    def _wait_for(self, queue: SimpleQueue[Answer]) -> Answer | None:
        """It wakes now and then, as neither a stop nor every Ctrl-C would wake it."""
        while not self._stopped.is_set():
            with suppress(Empty):
                return queue.get(timeout=0.05)
        return None

    def _take(self, handle: int, _context: None) -> bool:
        self.games.append(Game._owning(handle))
        return True

    def _hear(self, remark: bytes, _context: None) -> None:
        # The frames between here and the user are `play` and `play_match`.
        self._errands.put(lambda: warnings.warn(remark.decode(), stacklevel=4))

    def c_function(self, name: str, new_chooser: Callable[[], Chooser]) -> CPlayer:
        """Each of the library's threads gets a chooser, so that games never share an engine."""
        chooser_for = cache(lambda _thread: new_chooser())

        def choose(thread: int, record: str) -> bytes:
            return _c_turn(name, chooser_for(thread)(_restore(record)))

        def ask(handle: int, turn: Any, _context: None) -> bool:
            thread, record = threading.get_ident(), _record_of(handle)
            answer: SimpleQueue[bytes] = SimpleQueue()
            self._errands.put(lambda: answer.put(choose(thread, record)))
            turn.contents.text = self._wait_for(answer) or b""
            return not self._stopped.is_set()

        return CPlayer(name=c_text(name), choose=CTurnChooser(ask))


def _c_turn(name: str, turn: object) -> bytes:
    if not isinstance(turn, str):
        raise FanoronaError(f"{name} must return a turn as a str, not {type(turn).__name__}")
    # What is cut short here is still too long to be legal.
    return c_text(turn)[: CText.text.size - 1]


def _c_program(program: Program) -> CPlayer:
    words = [
        c_text(str(word).lower() if isinstance(word, bool) else str(word))
        for option in program.options.items()
        for word in option
    ]
    player = CPlayer(name=c_text(program.command), options=(c_char_p * (len(words) + 1))(*words))
    if program.clock:
        player.clock_ms = c_milliseconds(program.clock[0])
        player.increment_ms = c_milliseconds(program.clock[1] or None)
    else:
        player.turn_ms = c_milliseconds(program.seconds)
    return player


def _c_player(player: Player, relay: _Relay) -> CPlayer:
    if isinstance(player, Program):
        return _c_program(player)
    if isinstance(player, Level | Master):
        return relay.c_function(repr(player), player._chooser)
    if not callable(player):
        raise FanoronaError(
            f"a player is a Level, a Master, a Program or a function, not {player!r}"
        )
    return relay.c_function(getattr(player, "__name__", type(player).__name__), lambda: player)


def play_match(
    first: Player,
    second: Player,
    *,
    rules: Rules = "traditional",
    games: int | None = None,
    opening: int | Literal["sharp", "tuning", "daily"] = 2,
    sprt: tuple[float, float] | None = None,
    out: AnyPath | None = None,
    concurrency: int = 1,
    grace: float = 1,
) -> MatchResult:
    """Plays each opening twice, with the colours swapped. The arguments are the command's flags.

    A function gets a copy of the game, and has no limit of time. An illegal turn forfeits that game,
    with a warning. An exception or Ctrl-C ends the match, and the same call resumes it from `out`.
    Only programs play at the same time as each other, and `grace` is how many seconds late they may be.
    """
    # To the library, each of these means that there is none.
    if games == 0 or (sprt is not None and not any(sprt)):
        raise FanoronaError("a match has at least 2 games, and an SPRT has two different leads")
    relay = _Relay()
    found = relay.play(
        CMatch(
            players=(_c_player(first, relay), _c_player(second, relay)),
            rules=c_text(rules),
            openings=c_text(str(opening)),
            games=c_number(games or 0),
            concurrency=c_number(concurrency),
            grace_ms=c_milliseconds(grace or None),
            sprt=tuple(sprt or (0, 0)),
            records=c_path(out),
        )
    )
    return MatchResult(
        wins=found.wins,
        draws=found.draws,
        losses=found.losses,
        score=found.score,
        interval=(found.interval[0], found.interval[1]),
        elo=found.elo,
        forfeits=(found.forfeits[0], found.forfeits[1]),
        sprt=found.sprt and found.sprt.decode(),
        games=tuple(sorted(relay.games, key=lambda game: int(game.tag("Round") or 0))),
    )
