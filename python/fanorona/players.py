"""Those who can play in a match. So can any function from a `Game` to a turn."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from fanorona._library import AnyPath
from fanorona.engine import Engine, _engine_for_level
from fanorona.game import Game

Chooser = Callable[[Game], str]


def _for_each_game(engine: Engine, choose: Chooser) -> Chooser:
    """Makes the engine forget between games, so that a resumed match plays as a whole one would."""
    last_round = None

    def choose_afresh(game: Game) -> str:
        nonlocal last_round
        if last_round != game.tag("Round"):
            last_round = game.tag("Round")
            engine.forget()
        return choose(game)

    return choose_afresh


@dataclass(frozen=True)
class Level:
    """A level of free play, from 1 to 8. The seed and the round settle its choices."""

    number: int
    seed: int = 0

    def _chooser(self) -> Chooser:
        engine = _engine_for_level(self.number)

        def choose(game: Game) -> str:
            dice = random.Random(f"{self.seed} {game.tag('Round')} {len(game.turns)}")
            return engine.level_turn(game, self.number, dice.getrandbits(64))

        return _for_each_game(engine, choose)


@dataclass(frozen=True)
class Master:
    """Plays the best turn of `Engine.search`, with these limits and settings, and no book."""

    seconds: float | None = None
    depth: int = 0
    hash_mb: int = 64
    threads: int = 1
    tables: AnyPath | None = None

    def _chooser(self) -> Chooser:
        engine = Engine(self.hash_mb, self.threads, self.tables)

        def choose(game: Game) -> str:
            return engine.search(game, seconds=self.seconds, depth=self.depth)[0].turn

        return _for_each_game(engine, choose)


@dataclass(frozen=True)
class Program:
    """A UGI program, given as a shell command."""

    command: str
    options: Mapping[str, str | int | bool] = field(default_factory=dict, hash=False)
    seconds: float = 0.05
    """For each turn, unless there is a clock."""
    clock: tuple[float, float] | None = None
    """The seconds for the game, and those that each turn adds."""


Player = Level | Master | Program | Chooser
