"""Tests of the environments in the installed Python package. python.test.js runs them."""

import copy
import unittest
import warnings
from typing import get_args

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

from fanorona import FanoronaError, Rules
from fanorona.aec import TwoPlayerEnv

WHITE_REWARDS = {"1-0": 1, "0-1": -1, "1/2-1/2": 0}


def make(**settings):
    return gymnasium.make("fanorona.gym:Fanorona-v0", **settings)


def stones_of(game):
    board = game.position.split()[0]
    return [board.count("W"), board.count("B")]


def play(env, seed):
    """Plays random legal actions to the end, and gives the last observation and all the rewards."""
    _, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    rewards, terminated = [], False
    while not terminated:
        masks = env.get_wrapper_attr("action_masks")()
        np.testing.assert_array_equal(masks, info["action_mask"].astype(bool), strict=True)
        action = env.action_space.sample(info["action_mask"])
        observation, reward, terminated, _, info = env.step(action)
        rewards.append(reward)
    return observation, rewards


class Gym(unittest.TestCase):
    def test_gymnasiums_checker_has_no_warning(self):
        everything = [{"rules": rules, "side": "random"} for rules in get_args(Rules)]
        everything += [{"opponent": level, "side": "black"} for level in ("random", *range(1, 9))]
        for settings in [{}, {"render_mode": "ansi"}, *everything]:
            with self.subTest(**settings), warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(make(**settings).unwrapped)

    def test_the_reward_and_the_last_observation_are_the_agents(self):
        for rules in get_args(Rules):
            for number, side in enumerate(["white", "black"]):
                env = make(rules=rules, opponent="random", side=side, strict=True)
                for seed in range(4):
                    observation, rewards = play(env, seed)
                    game = env.unwrapped.game()
                    self.assertEqual(rewards[-1], WHITE_REWARDS[game.result] * (-1) ** number)
                    self.assertFalse(any(rewards[:-1]))
                    stones = observation[[number, 1 - number]].sum(axis=(1, 2)).tolist()
                    self.assertEqual((stones, observation[12].mean()), (stones_of(game), number))

    def test_a_seed_settles_the_game_whatever_was_played_before(self):
        for opponent in "random", 2, 8:
            env = make(rules="dimy", opponent=opponent, side="random")
            records = []
            for seed in 1, 2, 1:
                play(env, seed)
                records.append(env.unwrapped.game().record())
            self.assertEqual([record == records[0] for record in records], [True, False, True])

    def test_a_level_beats_random_actions_with_either_colour(self):
        env = make(opponent=4, side="random")
        endings = [play(env, seed) for seed in range(8)]
        self.assertEqual({rewards[-1] for _, rewards in endings}, {-1})
        self.assertEqual({observation[12, 0, 0] for observation, _ in endings}, {0, 1})

    def test_an_illegal_action_loses_the_game_unless_it_raises(self):
        env = make()
        env.reset()
        _, reward, terminated, _, info = env.step(0)
        self.assertEqual((reward, terminated, info["action_mask"].any()), (-1, True, False))
        self.assertRegex(info["illegal_action"], r"^action 0 \(a1-a2\) is illegal: a2 is not empty")
        self.assertRaises(gymnasium.error.ResetNeeded, env.step, 0)
        self.assertNotIn("illegal_action", env.reset()[1])
        self.assertRaisesRegex(FanoronaError, "from 0 to 552, not 553", env.step, 553)

        env = make(strict=True).unwrapped
        env.reset()
        self.assertRaisesRegex(FanoronaError, "a2 is not empty", env.step, 0)
        env.step(env.action_names.index("e2-e3A"))
        self.assertEqual(len(env.game().turns), 2)

    def test_a_game_starts_from_a_position_and_is_drawn_in_mid_chain(self):
        env = make(rules="dimy", render_mode="ansi").unwrapped
        env.reset(options={"position": "4B/1B3/5/W1B2/5 w"})
        env.step(env.action_names.index("a2-b2A"))
        twin = copy.deepcopy(env)
        twin.step(env.action_names.index("end"))
        self.assertEqual((env.game().turns, len(twin.game().turns)), ([], 2))
        self.assertEqual(env.render().splitlines()[3], "2 . W . . .")

    def test_a_fault_is_an_exception_that_names_it(self):
        for act, cause in [
            (lambda: make(opponent=9), "an opponent is from 1 to 8"),
            (lambda: make(side="red"), "a side is"),
            (lambda: make(rules="chess"), "the rules are"),
            (lambda: make().reset(options={"position": "9/9/9/9/W8 b"}), "already over"),
            (lambda: make().reset(options={"position": "9/9/9/9/B1W6 b"}), "first turn ends"),
            (lambda: TwoPlayerEnv(render_mode="human"), "the render mode is"),
        ]:
            with self.subTest(cause), self.assertRaisesRegex(FanoronaError, cause):
                act()

    def test_a_vector_of_them_runs_through_many_games(self):
        envs = gymnasium.make_vec("fanorona.gym:Fanorona-v0", 4, rules="telo", strict=True)
        _, infos = envs.reset(seed=1)
        ended = 0
        for _ in range(40):
            _, _, terminated, _, infos = envs.step(infos["action_mask"].argmax(axis=1))
            ended += terminated.sum()
        self.assertGreater(ended, 4)


class TwoPlayers(unittest.TestCase):
    def test_each_agent_acts_in_its_turn_and_collects_its_reward_once(self):
        for rules in get_args(Rules):
            env = TwoPlayerEnv(rules, strict=True)
            for seed, agent in enumerate(env.agents):
                env.action_space(agent).seed(seed)
            collected, given = dict.fromkeys(env.agents, 0), dict.fromkeys(env.agents, 0)
            for agent in env.agent_iter():
                observation, reward, terminated, truncated, _ = env.last()
                self.assertIn(observation, env.observation_space(agent))
                self.assertFalse(truncated)
                collected[agent] += reward
                if terminated:
                    env.step(None)
                else:
                    self.assertEqual(agent == "player_1", env.game().side == "black")
                    [other] = set(env.agents) - {agent}
                    self.assertFalse(env.observe(other)["action_mask"].any())
                    env.step(env.action_space(agent).sample(observation["action_mask"]))
                for table in env.rewards, env.terminations, env.truncations, env.infos:
                    self.assertEqual(list(table), env.agents)
                for name, reward in env.rewards.items():
                    given[name] += reward
            white = WHITE_REWARDS[env.game().result]
            self.assertEqual([collected, given], [{"player_0": white, "player_1": -white}] * 2)
            self.assertRaisesRegex(FanoronaError, "call reset", env.step, None)

    def test_an_illegal_action_loses_and_none_is_only_for_the_end(self):
        env = TwoPlayerEnv()
        self.assertRaisesRegex(FanoronaError, "None when the game is over", env.step, None)
        env.step(0)
        self.assertEqual(env.rewards, {"player_0": -1, "player_1": 1})
        self.assertIn("a2 is not empty", env.last()[4]["illegal_action"])
        self.assertRaisesRegex(FanoronaError, "None when the game is over", env.step, 0)


if __name__ == "__main__":
    unittest.main()
