"""The declarations of fanorona.h, for ctypes.

ctypes drops any exception in a callback, even Ctrl-C. So a call that takes one must run outside the
main thread, and its callbacks must run none of the user's code.
"""

import math
import os
import weakref
from collections.abc import Callable
from ctypes import (
    CDLL,
    CFUNCTYPE,
    POINTER,
    Structure,
    c_bool,
    c_char,
    c_char_p,
    c_double,
    c_int,
    c_size_t,
    c_uint32,
    c_uint64,
    c_void_p,
)
from pathlib import Path
from typing import TypeVar

LEVELS = 8
MAX_LINES = 16
MAX_TURN_ACTIONS = 23

Answer = TypeVar("Answer")
AnyPath = str | os.PathLike[str]


class FanoronaError(Exception):
    """The library refused something. The message gives the cause."""


class CError(Structure):
    _fields_ = (("message", c_char * 400),)


class CText(Structure):
    _fields_ = (("text", c_char * 96),)

    def __str__(self) -> str:
        return str(self.text.decode())


class CLine(Structure):
    _fields_ = (
        ("score", c_int),
        ("proven", c_bool),
        ("depth", c_int),
        ("length", c_int),
        ("turns", CText * 24),
    )


class CEnding(Structure):
    _fields_ = (("turn", CText), ("value", c_int), ("distance", c_int))


class CSolution(Structure):
    _fields_ = (("turn", CText), ("value", c_int), ("nodes", c_uint64))


class CShape(Structure):
    _fields_ = tuple((name, c_int) for name in ("size", "planes", "ranks", "files", "actions"))


class CArrays(Structure):
    _fields_ = tuple(
        (name, c_void_p) for name in ("observations", "masks", "sides", "rewards", "done")
    )


class CVerdict(Structure):
    _fields_ = (
        ("side", c_int),
        ("grade", c_char_p),
        ("best_chances", c_double),
        ("chances", c_double),
        ("forced", c_bool),
        ("exact", c_bool),
        ("line", c_char_p),
        ("best_line", c_char_p),
        ("reason", c_char_p),
        ("comment", c_char_p),
    )


class CReview(Structure):
    _fields_ = (
        ("length", c_int),
        ("verdicts", POINTER(CVerdict)),
        ("accuracy", c_int * 2),
        ("turning_point", c_int),
        ("record", c_char_p),
    )


class CPuzzle(Structure):
    _fields_ = (
        ("id", c_uint32),
        ("rating", c_int),
        ("rules", c_char_p),
        ("position", CText),
        ("themes", CText),
        ("length", c_int),
        ("solution", CText * 7),
    )


class CMarking(Structure):
    _fields_ = (("mark", c_int), ("reply", CText))


CTurnChooser = CFUNCTYPE(c_bool, c_void_p, POINTER(CText), c_void_p)
CGameTaker = CFUNCTYPE(c_bool, c_void_p, c_void_p)
CHearer = CFUNCTYPE(None, c_char_p, c_void_p)
CGoesOn = CFUNCTYPE(c_bool, c_void_p)


class CPlayer(Structure):
    _fields_ = (
        ("name", c_char_p),
        ("options", POINTER(c_char_p)),
        ("turn_ms", c_int),
        ("clock_ms", c_int),
        ("increment_ms", c_int),
        ("choose", CTurnChooser),
        ("context", c_void_p),
    )


class CMatch(Structure):
    _fields_ = (
        ("players", CPlayer * 2),
        ("rules", c_char_p),
        ("openings", c_char_p),
        ("games", c_int),
        ("concurrency", c_int),
        ("grace_ms", c_int),
        ("sprt", c_double * 2),
        ("records", c_char_p),
        ("take", CGameTaker),
        ("hear", CHearer),
        ("goes_on", CGoesOn),
        ("context", c_void_p),
    )


class CMatchResult(Structure):
    _fields_ = (
        ("wins", c_int),
        ("draws", c_int),
        ("losses", c_int),
        ("score", c_double),
        ("interval", c_double * 2),
        ("elo", c_double),
        ("forfeits", c_int * 2),
        ("sprt", c_char_p),
    )


library = CDLL(str(Path(__file__).with_name("libfanorona.so")))


def _declare(name: str, result: type | None, *arguments: type) -> None:
    function = getattr(library, name)
    function.restype = result
    function.argtypes = arguments


_GAME = _READER = _BATCH = _ENGINE = _PUZZLES = c_void_p
_ERROR = POINTER(CError)
_TEXT = POINTER(CText)
_ARRAYS = POINTER(CArrays)
_declare("free", None, c_void_p)
_declare("fanorona_version", c_char_p)
_declare("fanorona_game_new", _GAME, c_char_p, c_char_p, _ERROR)
_declare("fanorona_game_free", None, _GAME)
_declare("fanorona_rules", c_char_p, _GAME)
_declare("fanorona_position", CText, _GAME)
_declare("fanorona_game_result", c_int, _GAME)
_declare("fanorona_legal_turns", c_size_t, _GAME, _TEXT, c_size_t)
_declare("fanorona_played_turns", c_size_t, _GAME, _TEXT, c_size_t)
_declare("fanorona_play", c_bool, _GAME, c_char_p, _ERROR)
_declare("fanorona_take_back", c_bool, _GAME, _ERROR)
_declare("fanorona_reader_new", _READER, c_char_p, c_size_t, _ERROR)
_declare("fanorona_reader_free", None, _READER)
_declare("fanorona_reader_has_game", c_bool, _READER)
_declare("fanorona_reader_next", _GAME, _READER, _ERROR)
_declare("fanorona_tag", c_char_p, _GAME, c_char_p)
_declare("fanorona_variation_fault", c_char_p, _GAME)
_declare("fanorona_write_record", c_void_p, _GAME, _ERROR)
_declare("fanorona_batch_new", _BATCH, c_int, c_char_p, c_char_p, c_bool, _ERROR)
_declare("fanorona_batch_free", None, _BATCH)
_declare("fanorona_batch_shape", CShape, _BATCH)
_declare("fanorona_batch_action_text", CText, _BATCH, c_int)
_declare("fanorona_batch_reset", None, _BATCH, c_void_p, _ARRAYS)
_declare("fanorona_batch_step", c_bool, _BATCH, c_void_p, _ARRAYS, _ERROR)
_declare("fanorona_batch_random_actions", None, _BATCH, c_uint64, c_void_p)
_declare("fanorona_batch_turn_actions", c_int, _BATCH, c_int, c_char_p, c_void_p, _ERROR)
_declare("fanorona_batch_game", _GAME, _BATCH, c_int, _TEXT, _ERROR)
_declare("fanorona_batch_load", c_bool, _BATCH, c_int, _GAME, c_char_p, _ARRAYS, _ERROR)
_declare("fanorona_streak_turn", c_bool, _GAME, c_int, c_uint64, _TEXT, _ERROR)
_declare("fanorona_engine_new", _ENGINE, c_int, c_int, c_char_p, _ERROR)
_declare("fanorona_engine_free", None, _ENGINE)
_declare("fanorona_engine_forget", None, _ENGINE)
_declare(
    "fanorona_search_lines", c_int, _ENGINE, _GAME, c_int, c_int, POINTER(CLine), c_int, _ERROR
)
_declare("fanorona_level_turn", c_bool, _ENGINE, _GAME, c_int, c_uint64, _TEXT, _ERROR)
_declare("fanorona_stop", None, _ENGINE)
_declare("fanorona_probe", c_bool, _ENGINE, _GAME, POINTER(CEnding), _ERROR)
_declare("fanorona_solve", c_bool, _ENGINE, _GAME, c_int, c_char_p, POINTER(CSolution), _ERROR)
_declare("fanorona_review_new", POINTER(CReview), _ENGINE, _GAME, _ERROR)
_declare("fanorona_review_free", None, POINTER(CReview))
_declare("fanorona_puzzles_new", _PUZZLES, _ERROR)
_declare("fanorona_puzzle_count", c_int, _PUZZLES)
_declare("fanorona_daily_puzzle", c_int, _PUZZLES, c_int)
_declare("fanorona_puzzle_at", c_bool, _PUZZLES, c_int, POINTER(CPuzzle), _ERROR)
_declare("fanorona_puzzle_mark", c_bool, _PUZZLES, c_uint32, _GAME, POINTER(CMarking), _ERROR)
_declare("fanorona_play_match", c_bool, POINTER(CMatch), POINTER(CMatchResult), _ERROR)


def checked(function: Callable[..., Answer], *arguments: object) -> Answer:
    """Calls a function whose last argument is an error, and raises that if it fails."""
    error = CError()
    answer = function(*arguments, error)
    if not answer:
        raise FanoronaError(error.message.decode(errors="replace"))
    return answer


def free_with(owner: object, free: Callable[[int], None], handle: int) -> None:
    # An exit handler or a daemon thread may still use the owner. The stubs lack this setter.
    weakref.finalize(owner, free, handle).atexit = False  # type: ignore[misc]


# ctypes would silently cut each of these short.


def c_text(text: str | bytes) -> bytes:
    encoded = text.encode() if isinstance(text, str) else text
    if b"\0" in encoded:
        raise FanoronaError(f"a text cannot hold a NUL: {text[:40]!r}")
    return encoded


def c_number(number: int) -> int:
    if c_int(number).value != number:
        raise FanoronaError(f"{number} is out of range")
    return number


def c_seed(seed: int) -> int:
    if c_uint64(seed).value != seed:
        raise FanoronaError(f"a seed is from 0 to 2**64 - 1, not {seed}")
    return seed


def c_path(path: AnyPath | None) -> bytes | None:
    return None if path is None else c_text(os.fsencode(path))


def c_milliseconds(seconds: float | None) -> int:
    if seconds is None:
        return 0
    if not 0 < seconds < math.inf:
        raise FanoronaError(f"a time is more than 0 seconds, not {seconds}")
    return c_number(max(round(1000 * seconds), 1))
