"""A two-player environment in PettingZoo's AEC conventions. It needs the extra `fanorona[gym]`.

It does not need PettingZoo. For code that asks for that package's base class, use
`class Env(TwoPlayerEnv, pettingzoo.AECEnv)`, with an empty body.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from fanorona._episode import RENDER_MODES, Episode
from fanorona._library import FanoronaError
from fanorona.game import Game, Rules

AgentObservation = dict[str, NDArray[Any]]

_AGENTS = ("player_0", "player_1")


class TwoPlayerEnv:
    """White is "player_0", and Black is "player_1". An agent keeps the move while its chain is open.

    Actions and observations are those of a `Batch`. An illegal action loses the game or, with
    `strict`, raises and changes nothing.
    """

    def __init__(
        self, rules: Rules = "traditional", strict: bool = False, render_mode: str | None = None
    ) -> None:
        self._episode = Episode(rules, strict, render_mode)
        self.render_mode = render_mode
        self.metadata = {
            "name": "fanorona_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = list(_AGENTS)
        self.action_names = self._episode.batch.action_names
        self.action_spaces = {agent: self._episode.action_space() for agent in _AGENTS}
        self.observation_spaces = {agent: self._new_observation_space() for agent in _AGENTS}
        self.reset()

    def _new_observation_space(self) -> spaces.Dict:
        masks = spaces.Box(0, 1, (len(self.action_names),), np.int8)
        return spaces.Dict(observation=self._episode.observation_space(), action_mask=masks)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The option "position" replaces the usual start. The game has no use for a seed."""
        self._episode.begin(options)
        self._report_on(list(_AGENTS))

    def step(self, action: SupportsIndex | None) -> None:
        """Once the game is over, each agent takes a last step with None, and leaves."""
        if not self.agents:
            raise FanoronaError("no game is under way: call reset()")
        if self._episode.is_over != (action is None):
            raise FanoronaError("the action is None when the game is over, and only then")
        if action is None:
            self._report_on([agent for agent in self.agents if agent != self.agent_selection])
        else:
            self._episode.act(action)
            self._report_on(self.agents)

    def _report_on(self, agents: list[str]) -> None:
        episode = self._episode
        one_has_left = len(agents) < len(_AGENTS)
        self.agents = agents
        self.agent_selection = agents[0] if len(agents) == 1 else _AGENTS[episode.side]
        # The only reward comes at the end, and is then all that an agent has to collect.
        self._cumulative_rewards = {agent: episode.reward(_AGENTS.index(agent)) for agent in agents}
        self.rewards = (
            dict.fromkeys(agents, 0.0) if one_has_left else dict(self._cumulative_rewards)
        )
        self.terminations = dict.fromkeys(agents, episode.is_over)
        self.truncations = dict.fromkeys(agents, False)
        self.infos = {agent: episode.info() for agent in agents}

    def observe(self, agent: str) -> AgentObservation:
        side = _AGENTS.index(agent)
        return {
            "observation": self._episode.observation(side),
            "action_mask": self._episode.mask(side),
        }

    def last(
        self, observe: bool = True
    ) -> tuple[AgentObservation | None, float, bool, bool, dict[str, Any]]:
        """The observation, reward, termination, truncation and info of the agent to act."""
        agent = self.agent_selection
        return (
            self.observe(agent) if observe else None,
            self._cumulative_rewards[agent],
            self.terminations[agent],
            self.truncations[agent],
            self.infos[agent],
        )

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        for _ in range(max_iter):
            if not self.agents:
                return
            yield self.agent_selection

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    @property
    def unwrapped(self) -> TwoPlayerEnv:
        return self

    def game(self) -> Game:
        """A copy of the game, up to its last whole turn."""
        return self._episode.batch.game(0)

    def render(self) -> str | None:
        return self._episode.diagram() if self.render_mode else None

    def close(self) -> None:
        """It holds nothing that needs closing."""
