"""The declarations of fanorona.h, for ctypes.

Declare no call that takes a callback: ctypes drops any exception in one, even Ctrl-C.
"""

from collections.abc import Callable
from ctypes import (
    CDLL,
    POINTER,
    Structure,
    c_bool,
    c_char,
    c_char_p,
    c_int,
    c_size_t,
    c_uint64,
    c_void_p,
)
from pathlib import Path
from typing import TypeVar

MAX_LINES = 16

Answer = TypeVar("Answer")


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


library = CDLL(str(Path(__file__).with_name("libfanorona.so")))


def _declare(name: str, result: type | None, *arguments: type) -> None:
    function = getattr(library, name)
    function.restype = result
    function.argtypes = arguments


_GAME = _READER = _ENGINE = c_void_p
_ERROR = POINTER(CError)
_TEXT = POINTER(CText)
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
_declare("fanorona_streak_turn", c_bool, _GAME, c_int, c_uint64, _TEXT, _ERROR)
_declare("fanorona_engine_new", _ENGINE, c_int, c_int, c_char_p, _ERROR)
_declare("fanorona_engine_free", None, _ENGINE)
_declare(
    "fanorona_search_lines", c_int, _ENGINE, _GAME, c_int, c_int, POINTER(CLine), c_int, _ERROR
)
_declare("fanorona_level_turn", c_bool, _ENGINE, _GAME, c_int, c_uint64, _TEXT, _ERROR)
_declare("fanorona_stop", None, _ENGINE)
_declare("fanorona_probe", c_bool, _ENGINE, _GAME, POINTER(CEnding), _ERROR)
_declare("fanorona_solve", c_bool, _ENGINE, _GAME, c_int, c_char_p, POINTER(CSolution), _ERROR)


def checked(function: Callable[..., Answer], *arguments: object) -> Answer:
    """Calls a function whose last argument is an error, and raises that if it fails."""
    error = CError()
    answer = function(*arguments, error)
    if not answer:
        raise FanoronaError(error.message.decode(errors="replace"))
    return answer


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
