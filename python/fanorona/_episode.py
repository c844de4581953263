"""One game, as both kinds of environment play it."""

import operator
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from fanorona._library import FanoronaError
from fanorona.batch import Batch
from fanorona.game import Game, Rules

Observation = NDArray[np.uint8]

RENDER_MODES = ["ansi"]

_OWN, _ENEMY, _BLACK = 0, 1, 12


class Episode:
    """A side is 0 for White, and 1 for Black. Every array that it gives is a new one."""

    def __init__(self, rules: Rules, strict: bool, render_mode: str | None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise FanoronaError(f'the render mode is "ansi" or None, not {render_mode!r}')
        self.batch = Batch(1, rules, auto_reset=False)
        self._rules = rules
        self._strict = strict
        self.begin(None)

    def observation_space(self) -> spaces.Box:
        return spaces.Box(0, 1, self.batch.observations.shape[1:], np.uint8)

    def action_space(self) -> spaces.Space[np.int64]:
        return spaces.Discrete(len(self.batch.action_names))

    def begin(self, options: dict[str, Any] | None) -> None:
        game = Game(self._rules, (options or {}).get("position"))
        if game.result:
            raise FanoronaError(f"the game is already over in {game.position}")
        self.batch.load(0, game)
        self.fault: str | None = None
        """Why the side to move has lost, if it took an illegal action."""

    @property
    def side(self) -> int:
        return int(self.batch.sides[0])

    @property
    def is_over(self) -> bool:
        return self.fault is not None or bool(self.batch.done[0])

    def act(self, action: SupportsIndex) -> None:
        number, count = operator.index(action), len(self.batch.action_names)
        if not 0 <= number < count:
            raise FanoronaError(f"an action is from 0 to {count - 1}, not {number}")
        try:
            self.batch.step([number])
        except FanoronaError as refusal:
            cause = str(refusal).removeprefix("game 0: ")
            if self._strict:
                raise FanoronaError(cause) from None
            self.fault = cause

    def reward(self, side: int) -> float:
        if self.fault is None:
            return float(self.batch.rewards[0, side])
        return -1.0 if side == self.side else 1.0

    def info(self) -> dict[str, Any]:
        return {} if self.fault is None else {"illegal_action": self.fault}

    def observation(self, side: int) -> Observation:
        planes: Observation = self.batch.observations[0].copy()
        if side != self.side:
            planes[[_OWN, _ENEMY]] = planes[[_ENEMY, _OWN]]
            planes[_BLACK] = side
        return planes

    def mask(self, side: int) -> NDArray[np.int8]:
        """In the type that Gymnasium's `Discrete.sample` takes."""
        legal: NDArray[np.bool_] = self.batch.masks[0] & (side == self.side and not self.is_over)
        return legal.astype(np.int8)

    def diagram(self) -> str:
        game = self.batch.game(0)
        if chain := self.batch.chain(0):
            game.play(chain)
        return f"{game}\n"
