"""Fanorona, the board game of Madagascar. Rules, positions and turns are text.

The modules `batch`, `gym` and `aec` need NumPy or Gymnasium, and so are imported by name.
"""

from fanorona._library import FanoronaError, library
from fanorona.engine import Ending, Engine, Line, Solution, Value
from fanorona.game import Game, Result, Rules, Side, read_record
from fanorona.match import MatchResult, play_match
from fanorona.players import Level, Master, Player, Program
from fanorona.puzzle import Mark, Marking, Puzzle, Theme, daily_puzzle, puzzles
from fanorona.review import Grade, Review, Verdict

__version__: str = library.fanorona_version().decode()

__all__ = [
    "Ending",
    "Engine",
    "FanoronaError",
    "Game",
    "Grade",
    "Level",
    "Line",
    "Mark",
    "Marking",
    "Master",
    "MatchResult",
    "Player",
    "Program",
    "Puzzle",
    "Result",
    "Review",
    "Rules",
    "Side",
    "Solution",
    "Theme",
    "Value",
    "Verdict",
    "daily_puzzle",
    "play_match",
    "puzzles",
    "read_record",
]
