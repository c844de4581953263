"""A Gymnasium environment. It needs the extra `fanorona[gym]`.

Importing this registers it, and so does `gymnasium.make("fanorona.gym:Fanorona-v0")`.
"""

from typing import Any, Literal

import gymnasium
import numpy as np
from numpy.typing import NDArray

from fanorona._episode import RENDER_MODES, Episode, Observation
from fanorona._library import LEVELS, FanoronaError
from fanorona.engine import _engine_for_level
from fanorona.game import SIDES, Game, Rules, Side


class FanoronaEnv(gymnasium.Env[Observation, np.int64]):
    """A game against a level from 1 to 8, or against one who picks among the legal turns at random.

    Actions and observations are those of a `Batch`. The opponent replies within the step that ends
    the agent's turn. An illegal action loses the game or, with `strict`, raises and changes nothing.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        rules: Rules = "traditional",
        opponent: int | Literal["random"] = 1,
        side: Side | Literal["random"] = "white",
        strict: bool = False,
        render_mode: str | None = None,
    ) -> None:
        if opponent not in ("random", *range(1, LEVELS + 1)):
            raise FanoronaError(f'an opponent is from 1 to {LEVELS} or "random", not {opponent!r}')
        if side not in ("random", *SIDES):
            raise FanoronaError(f'a side is "white", "black" or "random", not {side!r}')
        self._episode = Episode(rules, strict, render_mode)
        self._level = None if opponent == "random" else int(opponent)
        self._engine = _engine_for_level(self._level or 1)
        self._wanted_side = side
        self._side: int | None = None
        self.render_mode = render_mode
        self.observation_space = self._episode.observation_space()
        self.action_space = self._episode.action_space()
        self.action_names = self._episode.batch.action_names

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """The option "position" replaces the usual start."""
        super().reset(seed=seed)
        self._side = None
        self._episode.begin(options)
        self._engine.forget()
        wanted = self._wanted_side
        side = int(self.np_random.integers(2)) if wanted == "random" else SIDES.index(wanted)
        self._let_opponent_reply(side)
        if self._episode.is_over:
            raise FanoronaError("the opponent's first turn ends the game")
        self._side = side
        return self._episode.observation(side), self._info(side)

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episode, side = self._episode, self._side
        if side is None or episode.is_over or episode.side != side:
            raise gymnasium.error.ResetNeeded("no game is under way: call reset()")
        episode.act(action)
        self._let_opponent_reply(side)
        # Every limit of a game is one of its rules, so none is ever truncated.
        return (
            episode.observation(side),
            episode.reward(side),
            episode.is_over,
            False,
            self._info(side),
        )

    def _let_opponent_reply(self, side: int) -> None:
        episode = self._episode
        if episode.is_over or episode.side == side:
            return
        for action in episode.batch.actions_of(0, self._choose_turn(self.game())):
            episode.act(action)

    def _choose_turn(self, game: Game) -> str:
        if self._level is not None:
            return self._engine.level_turn(game, self._level, int(self.np_random.integers(2**63)))
        turns = game.legal_turns()
        return turns[self.np_random.integers(len(turns))]

    def _info(self, side: int) -> dict[str, Any]:
        return {"action_mask": self._episode.mask(side), **self._episode.info()}

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now, as sb3-contrib's MaskablePPO asks."""
        return self._episode.mask(self._episode.side).astype(np.bool_)

    def game(self) -> Game:
        """A copy of the game, up to its last whole turn."""
        return self._episode.batch.game(0)

    def render(self) -> Any:
        return self._episode.diagram() if self.render_mode else None


gymnasium.register("Fanorona-v0", entry_point="fanorona.gym:FanoronaEnv")
