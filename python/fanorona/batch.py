"""Many games stepped in one call, with NumPy arrays. It needs the extra `fanorona[batch]`."""

from __future__ import annotations

import random
import threading
from collections.abc import Callable
from ctypes import c_int64
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fanorona._library import (
    MAX_TURN_ACTIONS,
    CArrays,
    CText,
    FanoronaError,
    c_number,
    c_seed,
    c_text,
    checked,
    free_with,
    library,
)
from fanorona.game import Game, Rules


class _Arrays(NamedTuple):
    observations: NDArray[np.uint8]
    masks: NDArray[np.bool_]
    sides: NDArray[np.uint8]
    rewards: NDArray[np.float32]
    done: NDArray[np.bool_]


class Batch:
    """Games of one rule set, in which an action is one step, or the end of a chain.

    Every call writes into the same arrays, so copy what must last. The arrays are NumPy's own, and
    may outlive the batch. With `auto_reset`, a game that ends starts again within the same step.
    The seed is that of `random_actions`, as the games have no randomness.
    """

    def __init__(
        self,
        size: int,
        rules: Rules = "traditional",
        position: str | None = None,
        *,
        auto_reset: bool = True,
        seed: int | None = None,
    ) -> None:
        start = None if position is None else c_text(position)
        self._handle = checked(
            library.fanorona_batch_new, c_number(size), c_text(rules), start, auto_reset
        )
        free_with(self, library.fanorona_batch_free, self._handle)
        self._settings = size, rules, position, auto_reset
        self._random = random.Random(None if seed is None else int(c_seed(seed)))
        # The library runs without the GIL.
        self._lock = threading.RLock()
        shape = library.fanorona_batch_shape(self._handle)
        self._arrays = _Arrays(
            observations=np.empty((size, shape.planes, shape.ranks, shape.files), np.uint8),
            masks=np.empty((size, shape.actions), np.bool_),
            sides=np.empty(size, np.uint8),
            rewards=np.empty((size, 2), np.float32),
            done=np.empty(size, np.bool_),
        )
        self._addresses = CArrays(*(array.ctypes.data for array in self._arrays))
        self.reset()

    def __len__(self) -> int:
        return self._settings[0]

    # Each is a view, so that nobody can resize or reshape what the library writes to.

    @property
    def observations(self) -> NDArray[np.uint8]:
        """By game, plane, rank and file, for the side to move. The manual lists the planes."""
        return self._arrays.observations[:]

    @property
    def masks(self) -> NDArray[np.bool_]:
        """By game and action: whether it is legal."""
        return self._arrays.masks[:]

    @property
    def sides(self) -> NDArray[np.uint8]:
        """By game, the side to move: 0 for White, and 1 for Black."""
        return self._arrays.sides[:]

    @property
    def rewards(self) -> NDArray[np.float32]:
        """By game and side: 1 and -1 if the last step decided the game, or else 0."""
        return self._arrays.rewards[:]

    @property
    def done(self) -> NDArray[np.bool_]:
        """By game: whether it is over, or the last step ended it and reset it."""
        return self._arrays.done[:]

    @cached_property
    def action_names(self) -> tuple[str, ...]:
        """By action, its step, such as "e2-e3A". The last is "end", except in Telo."""
        actions = range(self.masks.shape[1])
        return tuple(str(library.fanorona_batch_action_text(self._handle, i)) for i in actions)

    def _one_for_each_game(self, name: str, values: ArrayLike, kinds: str) -> NDArray[Any]:
        array = np.asarray(values)
        if array.shape != self._arrays.done.shape:
            raise FanoronaError(f"the shape of {name} is ({len(self)},), not {array.shape}")
        if array.dtype.kind not in kinds:
            wanted = "booleans" if kinds == "b" else "integers"
            raise FanoronaError(f"{name} must be {wanted}, not {array.dtype}")
        return array

    def step(self, actions: ArrayLike) -> None:
        """Takes an integer for each game, and ignores those of finished games.

        If one is illegal, the error gives its game's index, and no game changes.
        """
        packed = self._one_for_each_game("actions", actions, "iu").astype(np.int64)
        with self._lock:
            checked(library.fanorona_batch_step, self._handle, packed.ctypes.data, self._addresses)

    def reset(self, which: ArrayLike | None = None) -> None:
        """Restarts all the games, or those that an array of booleans marks."""
        marks = np.ones(len(self), np.bool_) if which is None else which
        packed = self._one_for_each_game("which", marks, "b").copy()
        with self._lock:
            library.fanorona_batch_reset(self._handle, packed.ctypes.data, self._addresses)

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game, all equally likely. A finished game gets -1."""
        actions = np.empty(len(self), np.int64)
        with self._lock:
            seed = self._random.getrandbits(64)
            library.fanorona_batch_random_actions(self._handle, seed, actions.ctypes.data)
        return actions

    def actions_of(self, index: int, turn: str) -> list[int]:
        """The actions that play a turn in one game, or the rest of its open chain."""
        actions = (c_int64 * MAX_TURN_ACTIONS)()
        count = self._call(library.fanorona_batch_turn_actions, index, c_text(turn), actions)
        return actions[:count]

    def game(self, index: int) -> Game:
        """A copy of one game, up to its last whole turn."""
        return Game._owning(self._call(library.fanorona_batch_game, index, None))

    def chain(self, index: int) -> str:
        """The steps of one game's open chain, or "" if it has none."""
        chain = CText()
        library.fanorona_game_free(self._call(library.fanorona_batch_game, index, chain))
        return str(chain)

    def load(self, index: int, game: Game, chain: str = "") -> None:
        """Replaces one game by a copy of `game`, in which `chain` is open."""
        self._call(library.fanorona_batch_load, index, game._handle, c_text(chain), self._addresses)

    def _call(self, function: Callable[..., int], index: int, *arguments: object) -> int:
        with self._lock:
            return checked(function, self._handle, c_number(index), *arguments)

    def __getstate__(self) -> dict[str, Any]:
        # Otherwise copy and pickle would give two objects one handle.
        with self._lock:
            return {
                "settings": self._settings,
                "games": [(self.game(index), self.chain(index)) for index in range(len(self))],
                "last step": (self.rewards.copy(), self.done.copy()),
                "random": self._random.getstate(),
            }

    def __setstate__(self, state: dict[str, Any]) -> None:
        size, rules, position, auto_reset = state["settings"]
        Batch.__init__(self, size, rules, position, auto_reset=auto_reset)
        for index, (game, chain) in enumerate(state["games"]):
            self.load(index, game, chain)
        self.rewards[:], self.done[:] = state["last step"]
        self._random.setstate(state["random"])

    def __repr__(self) -> str:
        return f"Batch({len(self)}, {self._settings[1]!r})"
