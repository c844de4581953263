"""Steps a second of random play from Python, a call at a time and in batches. python.js runs it."""

import random
import time
from statistics import median

import numpy as np

from fanorona import Game
from fanorona.batch import Batch

ROUNDS, SECONDS = 7, 0.3
SIZES = 16, 512, 4096


def play_games():
    """A turn for each call, chosen from a list of texts. It yields the steps of each game."""
    choose = random.Random(1).choice
    while True:
        game = Game()
        while turns := game.legal_turns():
            game.play(choose(turns))
        yield sum(turn.count("-") for turn in game.turns)


def play_batches(size):
    """Every array is written at every step. Ending a chain is an action, but is not counted."""
    batch = Batch(size, seed=1)
    end = batch.action_names.index("end")
    while True:
        actions = batch.random_actions()
        batch.step(actions)
        yield np.count_nonzero(actions != end)


def rate(play):
    start, steps = time.process_time(), 0
    while (spent := time.process_time() - start) < SECONDS:
        steps += next(play)
    return steps / spent


# They take turns, so that a busy moment of the machine slows them all alike.
plays = [play_games(), *map(play_batches, SIZES)]
rounds = [list(map(rate, plays)) for _ in range(ROUNDS)]
single, *batches = map(median, zip(*rounds, strict=True))
print(f"Random play from Python, a call at a time: {single:,.0f} steps a second.")
for size, batched in zip(SIZES, batches, strict=True):
    print(
        f"In a batch of {size}: {batched:,.0f} steps a second, {batched / single:.0f} times that."
    )
