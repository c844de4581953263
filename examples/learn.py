"""Learns to beat a random player at dimy, with NumPy alone: python3 learn.py [SEED]

The policy is a network with one hidden layer, and it learns by REINFORCE. After each batch of
games, the actions of those that it won become likelier, and the others less likely.
"""

import sys

import numpy as np
from numpy.typing import NDArray

from fanorona.batch import Batch

ROUNDS, GAMES_A_ROUND, TEST_GAMES = 300, 256, 4000
INPUTS = 4 * 25  # the first four planes: each side's stones, and the chain's stone and path
HIDDEN = 64
LEARNING_RATE = 0.015

Floats = NDArray[np.float32]
Masks = NDArray[np.bool_]
Actions = NDArray[np.int64]


class Policy:
    def __init__(self, actions: int, seed: int) -> None:
        self.random = np.random.default_rng(seed)
        self.first = self.random.normal(0, 0.2, (INPUTS, HIDDEN)).astype(np.float32)
        self.second = np.zeros((HIDDEN, actions), np.float32)
        self.mean_squares = np.zeros_like(self.first), np.zeros_like(self.second)

    def think(self, boards: Floats, masks: Masks) -> tuple[Floats, Floats]:
        """The hidden layer, and the chance of each action."""
        hidden = np.maximum(boards @ self.first, 0)
        scores = np.where(masks, hidden @ self.second, -np.inf)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return hidden, odds / odds.sum(axis=1, keepdims=True)

    def choose(self, boards: Floats, masks: Masks) -> Actions:
        sums = self.think(boards, masks)[1].cumsum(axis=1)
        draws = self.random.random((len(sums), 1)) * sums[:, -1:]
        actions: Actions = (sums > draws).argmax(axis=1)
        return actions

    def learn(self, boards: Floats, masks: Masks, actions: Actions, results: Floats) -> None:
        """One step of RMSProp up the policy gradient."""
        hidden, chances = self.think(boards, masks)
        taken = np.eye(masks.shape[1], dtype=np.float32)[actions]
        push = (taken - chances) * (results - results.mean())[:, None]
        slopes = boards.T @ (push @ self.second.T * (hidden > 0)), hidden.T @ push
        layers = zip((self.first, self.second), slopes, self.mean_squares, strict=True)
        for weights, slope, mean_square in layers:
            mean_square += 0.05 * (slope**2 - mean_square)
            weights += LEARNING_RATE * slope / (np.sqrt(mean_square) + 1e-3)


def play(policy: Policy, batch: Batch, learning: bool) -> Floats:
    """Plays each game to its end, as White in the even ones, and gives the policy's results."""
    batch.reset()
    own_sides = np.arange(len(batch)) % 2
    results = np.zeros(len(batch), np.float32)
    choices = []
    while not batch.done.all():
        actions = batch.random_actions()
        games = np.flatnonzero((batch.sides == own_sides) & ~batch.done)
        boards = batch.observations.reshape(len(batch), -1)[games, :INPUTS].astype(np.float32)
        actions[games] = policy.choose(boards, batch.masks[games])
        choices.append((boards, batch.masks[games], actions[games], games))
        batch.step(actions)
        results += batch.rewards[np.arange(len(batch)), own_sides]
    if learning:
        boards, masks, actions, games = map(np.concatenate, zip(*choices, strict=True))
        policy.learn(boards, masks, actions, results[games])
    return results


def report(title: str, results: Floats) -> None:
    won = results > 0
    by_side = f"{won[0::2].mean():.1%} as White, {won[1::2].mean():.1%} as Black"
    print(f"{title}, it wins {won.mean():.1%} of {len(won)} games: {by_side}.")


def main(seed: int) -> None:
    training = Batch(GAMES_A_ROUND, "dimy", auto_reset=False, seed=2 * seed)
    testing = Batch(TEST_GAMES, "dimy", auto_reset=False, seed=2 * seed + 1)
    policy = Policy(len(training.action_names), seed)
    report("Untrained", play(policy, testing, learning=False))
    for _ in range(ROUNDS):
        play(policy, training, learning=True)
    report("Trained", play(policy, testing, learning=False))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 0)
