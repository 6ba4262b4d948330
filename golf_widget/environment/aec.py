"""A `Match` behind PettingZoo's turn-based interface."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from ..bots import Bot, Player, play_computers
from ..bots.arena.duplicate import deal_match
from ..bots.arena.entrants import entrant_for
from ..game import GolfError, Match, Position, Rules, margin
from ..game.deal import MAX_SEED
from ..game.errors import brief, whole_number
from ..game.rules import MAX_HOLES, checked_rules
from ..game.seats import MAX_SEATS, MIN_SEATS
from .encoding import action_mask, actions_for, observation

Observation = dict[str, NDArray[Any]]


class GolfEnv(AECEnv):  # type: ignore[misc]
    """An episode is a match. As each hole ends, an agent is rewarded with its margin.

    players: seats in all, 2 to 6; by default one more than the opponents, and at least 2.
    opponents: levels or bots that take some of the seats, and move inside `step`. The other seats are the agents.
    holes: the length of the match. One hole is played for margin alone.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "golf_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        players: int | None = None,
        *,
        opponents: Sequence[str | Bot] = (),
        holes: int = 1,
        rules: Rules = Rules(),
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if isinstance(opponents, str) or not isinstance(opponents, Sequence):
            raise GolfError(f"opponents must be a list, such as ['expert'], not {brief(opponents)}")
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise GolfError(f"render_mode must be 'ansi', 'human' or None, not {brief(render_mode)}")
        seats = min(max(MIN_SEATS, len(opponents) + 1), MAX_SEATS) if players is None else players
        seats = whole_number("players", seats, MIN_SEATS, MAX_SEATS)
        if len(opponents) >= seats:
            raise GolfError(f"{len(opponents)} opponents leave no seat for an agent at a table of {seats}")
        self.render_mode = render_mode
        self.possible_agents = [f"player_{number}" for number in range(seats - len(opponents))]
        self._opponents = {f"opponent_{number}": entrant_for(bot) for number, bot in enumerate(opponents)}
        self._holes, self._rules = whole_number("holes", holes, 1, MAX_HOLES), checked_rules(rules)
        self._chance = random.Random()
        self._match = self._deal()
        self.moves = actions_for(self._rules)
        """Each action plays the move at its index here."""
        size = observation(self.position, 0).shape
        self.action_spaces = {agent: spaces.Discrete(len(self.moves)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, size, np.float32),
                action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def position(self) -> Position:
        """The table sees this position now. A bot or `analyze` can take it."""
        return self._match.position

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal a new match. A seed fixes this episode, and those that follow without one."""
        if seed is not None:
            self._chance.seed(whole_number("seed", seed, 0, MAX_SEED))
        self._match = self._deal()
        self._bots = {name: each.make(self._chance.getrandbits(32)) for name, each in self._opponents.items()}
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_on(0)

    def step(self, action: int | None) -> None:
        """Play an action. An illegal one raises and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        number = action.item() if isinstance(action, np.ndarray) and action.size == 1 else action
        finished = len(self._match.results)
        self._match.play(self.moves[whole_number("an action", number, 0, len(self.moves) - 1)])
        self._cumulative_rewards[agent] = 0.0
        self._go_on(finished)

    def observe(self, agent: str) -> Observation:
        if agent not in self.possible_agents:
            raise GolfError(f"unknown agent {brief(agent)}: the agents are {', '.join(self.possible_agents)}")
        seat = self._match.names.index(agent)
        return {"observation": observation(self.position, seat), "action_mask": action_mask(self.position, seat)}

    def render(self) -> str | None:
        if self.render_mode is None:
            logger.warn("there is nothing to render without a render_mode")
        elif self.render_mode == "human":
            print(self.position, end="\n\n")
        return self.position.to_text() if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing to release."""

    def _deal(self) -> Match:
        """Against opponents the first seat is drawn by lot, so that an agent learns to follow as well as to lead."""
        names = [*self.possible_agents, *self._opponents]
        first = self._chance.randrange(len(names)) if self._opponents else 0
        holes = self._holes if self._holes > 1 else None
        return deal_match(names[first:] + names[:first], holes, self._chance.getrandbits(64), self._rules)

    def _go_on(self, finished: int) -> None:
        """Let the opponents move, and reward the holes after the first `finished`."""
        match = self._match
        play_computers(match, [Player(name, self._bots.get(name)) for name in match.names])
        for agent in self.agents:
            seat = match.names.index(agent)
            self.rewards[agent] = sum((margin(result.scores, seat) for result in match.results[finished:]), 0.0)
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, match.is_over)
        self.agent_selection = self.agents[0] if match.is_over else match.names[match.position.turn]
        if self.render_mode == "human":
            self.render()


def env(players: int | None = None, **options: Any) -> AECEnv:
    """Make a `GolfEnv` that also refuses calls made before `reset`."""
    return OrderEnforcingWrapper(GolfEnv(players, **options))
