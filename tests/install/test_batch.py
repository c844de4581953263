"""Tests of batches in the installed Python package. python.test.js runs them."""

import copy
import gc
import pickle
import re
import subprocess
import sys
import unittest
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import get_args

import numpy as np

from fanorona import FanoronaError, Game, Rules
from fanorona.batch import Batch

CLOCKWISE = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]
REWARDS = {None: [0, 0], "1-0": [1, -1], "0-1": [-1, 1], "1/2-1/2": [0, 0]}


def arrays_of(batch):
    arrays = batch.observations, batch.masks, batch.sides, batch.rewards, batch.done
    return [array.tolist() for array in arrays]


def points_of(text):
    """Each as its file and rank, from 0."""
    return [(ord(file) - ord("a"), int(rank) - 1) for file, rank in re.findall(r"(\w)(\d)", text)]


class Model:
    """What a batch must say of one game, worked out from `Game`'s texts and the manual."""

    def __init__(self, rules, position):
        self.game = Game(rules, position)
        self.chain = ""
        self.stood = Counter([self.game.position.rpartition(" ")[0]])
        self.turns = self.game.legal_turns()

    def legal(self):
        if not self.chain:
            return {turn for turn in self.turns if turn.count("-") <= 1}
        onward = [
            turn.removeprefix(self.chain) for turn in self.turns if turn.startswith(self.chain)
        ]
        return {self.chain[-3:-1] + rest if rest else "end" for rest in onward if len(rest) <= 4}

    def act(self, name):
        if name != "end":
            self.chain += name[2:] if self.chain else name
        if name == "end" or self.legal() == {"end"}:
            self.game.play(self.chain)
            self.chain = ""
            self.stood[self.game.position.rpartition(" ")[0]] += 1
            self.turns = self.game.legal_turns()

    def observation(self):
        game, rules = self.game, self.game.rules
        if self.chain:
            game.play(self.chain)
        ranks, _, clock = game.position.split()
        if self.chain:
            game.take_back()
        rows = re.sub(r"\d", lambda count: "." * int(count[0]), ranks).split("/")
        board = np.array([list(row) for row in reversed(rows)])
        planes = np.zeros((25, *board.shape), np.uint8)
        planes[0], planes[1] = (
            board == stone for stone in ("WB" if game.side == "white" else "BW")
        )
        path = points_of(self.chain)
        for file, rank in path:
            planes[2 if (file, rank) == path[-1] else 3, rank, file] = 1
        directions = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)]
        for direction in directions if rules == "house" else directions[-1:]:
            planes[4 + CLOCKWISE.index(direction)] = 1
        planes[12] = game.side == "black"
        times = self.stood[game.position.rpartition(" ")[0]]
        planes[13] = rules != "house" and not self.chain and times > 1
        fed_upon = {"vela-white": "B", "vela-black": "W"}.get(rules)
        planes[14] = fed_upon is not None and ranks.count(fed_upon) > 5
        planes[15] = np.indices(board.shape).sum(axis=0) % 2 == 0
        for bit in range(9):
            planes[16 + bit] = int(clock) >> bit & 1
        return planes


class AgainstGame(unittest.TestCase):
    def follow(self, rules, position=None, *, auto_reset, steps):
        """Holds a batch to its models at every step, and gives the games that ended."""
        batch = Batch(8, rules, position, auto_reset=auto_reset, seed=1)
        models = [Model(rules, position) for _ in range(len(batch))]
        names = np.array(batch.action_names)
        ended = []
        for _ in range(steps):
            actions = batch.random_actions()
            batch.step(actions)
            for index, model in enumerate(models):
                was_over = model.game.result is not None
                if not was_over:
                    model.act(str(names[actions[index]]))
                result = model.game.result
                self.assertEqual(batch.done[index], result is not None)
                self.assertEqual(
                    batch.rewards[index].tolist(), REWARDS[None if was_over else result]
                )
                if result and not was_over:
                    ended.append(model)
                if result and auto_reset:
                    model = models[index] = Model(rules, position)
                self.assertEqual(set(names[batch.masks[index]]), model.legal())
                self.assertEqual(batch.sides[index], model.game.side == "black")
                self.assertTrue(np.array_equal(batch.observations[index], model.observation()))
                self.assertEqual(batch.chain(index), model.chain)
        for index, model in enumerate(models):
            self.assertEqual(batch.game(index).record(), model.game.record())
        return ended

    def test_every_rule_set(self):
        for rules in get_args(Rules):
            for auto_reset in True, False:
                with self.subTest(rules=rules, auto_reset=auto_reset):
                    self.assertTrue(self.follow(rules, auto_reset=auto_reset, steps=130))

    def test_the_step_limit_ends_a_chain_and_may_defeat_the_mover(self):
        position = "1B3BBB1/B5B1B/B2BBW1WB/6W1W/1W1W1WW2 w 299"
        ended = self.follow("house", position, auto_reset=True, steps=5)
        self.assertEqual({len(model.game.turns) for model in ended}, {1})
        self.assertIn("0-1", {model.game.result for model in ended})

    def test_the_limit_of_quiet_turns(self):
        ended = self.follow("traditional", "8B/9/9/9/W8 w 97", auto_reset=False, steps=3)
        self.assertEqual([model.game.result for model in ended], ["1/2-1/2"] * 8)

    def test_the_handicap_ends_at_five_stones(self):
        position = "B1B1B1B1B/9/2B6/WWWWWWWWW/9 w"
        ended = self.follow("vela-white", position, auto_reset=True, steps=60)
        self.assertIn("1-0", {model.game.result for model in ended})

    def test_a_third_repetition(self):
        batch = Batch(1, "dimy", "4B/5/5/5/W4 w", auto_reset=False)
        repeated = []
        for turn in ["a1-a2", "e5-e4", "a2-a1", "e4-e5"] * 2:
            batch.step(batch.actions_of(0, turn))
            repeated.append(batch.observations[0, 13].all())
        self.assertEqual(repeated, [False] * 3 + [True] * 5)
        self.assertEqual((batch.done[0], batch.game(0).result), (True, "1/2-1/2"))


class Batches(unittest.TestCase):
    def test_the_actions_are_in_the_order_of_their_text(self):
        for rules, count in ("traditional", 553), ("house", 553), ("dimy", 273), ("telo", 41):
            names = Batch(1, rules).action_names
            steps = names if rules == "telo" else names[:-1]
            self.assertEqual((len(names), list(steps)), (count, sorted(set(names) - {"end"})))

    def test_a_turn_becomes_its_actions(self):
        batch = Batch(2, "house")
        batch.step(batch.actions_of(0, "d2e3") * 2)

        def names(turn):
            return [batch.action_names[action] for action in batch.actions_of(1, turn)]

        self.assertEqual(names("g4-g5W-f4A"), ["g4-g5W", "g5-f4A", "end"])
        batch.step(batch.actions_of(0, "g4g5")[:1] * 2)
        self.assertEqual(names("g5-f4-g3"), ["g5-f4A", "f4-g3A"])

    def test_a_fault_is_named_and_changes_nothing(self):
        batch = Batch(3)
        legal, number = batch.actions_of(0, "e2e3")[0], batch.action_names.index
        before = arrays_of(batch)

        def step_with(action):
            return lambda: batch.step([legal, legal, action])

        for act, cause in [
            (step_with(number("a1-a2")), r"game 2: action 0 \(a1-a2\) is illegal: a2 is not empty"),
            (step_with(number("e2-e3")), "game 2: .* that step captures, as e2-e3A"),
            (step_with(number("e2-e3W")), "game 2: .* does not capture that way"),
            (step_with(number("end")), "game 2: .* no chain is open"),
            (step_with(-1), "game 2: an action is from 0 to 552, not -1"),
            (step_with(2**32 + legal), "game 2: an action is from 0 to 552"),
            (step_with(1.0), "actions must be integers, not float64"),
            (lambda: batch.step([True] * 3), "actions must be integers, not bool"),
            (lambda: batch.step([legal] * 2), r"the shape of actions is \(3,\), not \(2,\)"),
            (lambda: batch.step([[legal]] * 3), r"not \(3, 1\)"),
            (lambda: batch.reset([0, 1, 2]), "which must be booleans"),
            (lambda: batch.game(3), "index is from 0 to 2, not 3"),
            (lambda: batch.chain(-1), "index is from 0 to 2, not -1"),
            (lambda: batch.actions_of(1, "d3-e3"), "game 1: d3-e3 could be"),
            (lambda: batch.load(0, Game("dimy")), "the batch plays traditional, not dimy"),
            (lambda: batch.load(0, Game(), "e2-e3A"), "is not open"),
            (lambda: batch.load(0, Game(position="9/9/9/9/W8 b")), "the game is over"),
            (lambda: Batch(0), "size is from 1 to 65536"),
            (lambda: Batch(1, "chess"), "the rules are"),
            (lambda: Batch(1, "dimy", "5/5/5/5/W4 b"), "the game is over"),
            (lambda: Batch(1, seed=-1), "a seed is"),
        ]:
            with self.subTest(cause), self.assertRaisesRegex(FanoronaError, cause):
                act()
        self.assertEqual(arrays_of(batch), before)
        self.assertEqual([batch.game(index).turns for index in range(3)], [[]] * 3)

    def test_any_integers_will_do_wherever_they_lie_in_memory(self):
        for kind in np.int16, np.uint64, ">i4":
            batch = Batch(np.int64(2), seed=np.int64(1))
            [first], [second] = batch.actions_of(0, "e2e3"), batch.actions_of(0, "d2e3")
            batch.step(np.array([second, 0, first], kind)[::-2])
            self.assertEqual(
                (batch.game(0).turns, batch.game(np.int64(1)).turns), (["e2-e3A"], ["d2-e3A"])
            )

    def test_only_the_marked_games_are_reset(self):
        batch = Batch(16, "telo", auto_reset=False, seed=1)
        while not batch.done.any():
            batch.step(batch.random_actions())
        finished = batch.done.copy()
        self.assertFalse(finished.all())
        self.assertTrue((batch.random_actions()[finished] == -1).all())
        batch.reset(batch.done)
        self.assertEqual([not batch.game(i).turns for i in range(16)], finished.tolist())
        self.assertFalse(batch.done.any() or batch.rewards.any())

    def test_random_actions_are_even_and_follow_the_seed(self):
        first, again, other = (Batch(5000, seed=seed).random_actions() for seed in (1, 1, 2))
        self.assertEqual((first.tolist() == again.tolist(), (first == other).all()), (True, False))
        self.assertEqual([round(count, -2) for count in Counter(first).values()], [1000] * 5)

    def test_the_arrays_are_written_in_place_and_outlive_the_batch(self):
        batch = Batch(64)
        observations, sides = batch.observations, batch.sides
        batch.step(batch.random_actions())
        self.assertTrue(sides.all())
        self.assertTrue(np.shares_memory(observations, batch.observations))
        kept = observations.copy()
        del batch
        gc.collect()
        Batch(64)
        self.assertTrue(np.array_equal(observations, kept))

    def test_a_copy_goes_on_as_the_batch_does_and_leaves_it_alone(self):
        for duplicate in copy.copy, copy.deepcopy, lambda one: pickle.loads(pickle.dumps(one)):
            for auto_reset in True, False:
                batch = Batch(32, "dimy", auto_reset=auto_reset, seed=3)
                while not (batch.done.any() and any(map(batch.chain, range(32)))):
                    batch.step(batch.random_actions())
                twin = duplicate(batch)
                for _ in range(40):
                    self.assertEqual(arrays_of(twin), arrays_of(batch))
                    for one in batch, twin:
                        one.step(one.random_actions())

    def test_threads_may_share_a_batch(self):
        batch = Batch(256, "dimy", seed=1)

        def play(_):
            for _ in range(200):
                try:
                    batch.step(batch.random_actions())
                except FanoronaError as refusal:
                    self.assertIn("is illegal", str(refusal))

        with ThreadPoolExecutor(4) as threads:
            list(threads.map(play, range(4)))
        self.assertEqual(arrays_of(copy.copy(batch)), arrays_of(batch))

    def test_the_rest_of_the_package_imports_no_numpy(self):
        script = "import sys, fanorona; print('numpy' in sys.modules)"
        self.assertEqual(subprocess.check_output([sys.executable, "-c", script]), b"False\n")


if __name__ == "__main__":
    unittest.main()
