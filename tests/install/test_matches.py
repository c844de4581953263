"""Tests of matches from the installed Python package. python.test.js runs them."""

import json
import os
import signal
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path

from fanorona import FanoronaError, Level, Master, Program, play_match, read_record

# A program's lateness must never decide a test.
PATIENT = {"grace": 600}


def first_turn(game):
    return game.legal_turns()[0]


def scripted(on_go):
    """A program that knows the greetings, and runs `on_go` when it is asked for a turn."""
    cases = f"ugi) echo ugiok;; isready) echo readyok;; go) {on_go};;"
    return f"while read -r word rest; do case $word in {cases} esac; done"


def records(result):
    return [game.record() for game in result.games]


class Matches(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.out = Path(folder.name, "games.fgn")

    def test_the_score_is_that_of_the_games_and_each_opening_has_both_colours(self):
        result = play_match(Level(4), first_turn, rules="dimy", games=12, out=self.out)
        self.assertEqual(records(result), [game.record() for game in read_record(self.out)])
        results = [game.result for game in result.games]
        wins = results[::2].count("1-0") + results[1::2].count("0-1")
        self.assertEqual((result.wins, result.draws), (wins, results.count("1/2-1/2")))
        self.assertEqual((result.wins + result.draws + result.losses, result.sprt), (12, None))
        self.assertAlmostEqual(result.score, (wins + result.draws / 2) / 12)
        self.assertTrue(0.5 < result.interval[0] < result.score <= result.interval[1])
        self.assertGreater(result.elo, 0)
        for odd, even in zip(result.games[::2], result.games[1::2], strict=True):
            self.assertEqual(odd.turns[:2], even.turns[:2])
            self.assertEqual((odd.tag("Black"), even.tag("White")), ("first_turn",) * 2)

    def test_a_match_of_programs_is_the_commands(self):
        commands = scripted("echo bestmove a1-a5"), scripted("exit")
        with self.assertWarnsRegex(UserWarning, "Round 1 is forfeited by .*an illegal turn"):
            programs = [Program(command, clock=(2, 0.1)) for command in commands]
            result = play_match(*programs, games=4, concurrency=2, out=self.out, **PATIENT)
        kept = self.out.read_text()
        flags = ["--games", "4", "--clock", "2000+100", "--out", self.out, "--json"]
        told = json.loads(subprocess.check_output(["fanorona", "match", *commands, *flags]))
        self.assertEqual((self.out.read_text(), result.forfeits), (kept, (2, 2)))
        for name in "wins", "draws", "losses", "score", "elo":
            self.assertAlmostEqual(getattr(result, name), told[name])

    def test_a_program_gets_its_options_and_plays_the_master_from_the_sharp_openings(self):
        engine = Program("fanorona engine", {"Level": 1, "Book": False, "Hash": 1})
        result = play_match(Master(depth=2), engine, games=2, opening="sharp", **PATIENT)
        self.assertEqual(result.forfeits, (0, 0))
        self.assertIn("setoption name Book value false", result.games[0].tag("Black"))
        self.assertIn("[FEN ", result.games[0].record())

    def test_games_that_are_played_at_once_are_those_played_one_by_one(self):
        players = Master(depth=5, hash_mb=1), Level(5)
        alone, together = (
            play_match(*players, games=6, opening="tuning", concurrency=count) for count in (1, 3)
        )
        self.assertEqual(records(together), records(alone))

    def test_the_sprt_ends_a_match(self):
        result = play_match(Level(4), first_turn, rules="dimy", sprt=(0, 100))
        self.assertEqual(result.sprt, "upper")

    def test_a_function_runs_in_the_callers_thread_and_forfeits_by_an_illegal_turn(self):
        threads = set()

        def babble(game):
            threads.add(threading.current_thread())
            game.take_back()
            return "é" * 200

        with self.assertWarnsRegex(UserWarning, "forfeited by babble: an illegal turn") as caught:
            result = play_match(first_turn, babble, games=4, concurrency=2)
        self.assertEqual((result.wins, result.forfeits), (4, (0, 4)))
        self.assertEqual([len(game.turns) for game in result.games], [3, 2, 3, 2])
        self.assertEqual((threads, caught.filename), ({threading.current_thread()}, __file__))

    def test_an_exception_ends_a_match_which_resumes_as_if_it_had_been_whole(self):
        def shaky(game):
            if game.tag("Round") == failing_round:
                raise ZeroDivisionError
            return first_turn(game)

        failing_round = "4"
        with self.assertRaises(ZeroDivisionError):
            play_match(Level(2), shaky, rules="dimy", games=6, out=self.out)
        self.assertEqual([game.tag("Round") for game in read_record(self.out)], ["1", "2"])
        failing_round = None
        resumed = play_match(Level(2), shaky, rules="dimy", games=6, out=self.out)
        whole = play_match(Level(2), shaky, rules="dimy", games=6)
        self.assertEqual((resumed, records(resumed)), (whole, records(whole)))

    def test_ctrl_c_ends_a_match_and_its_programs_and_nobody_forfeits(self):
        signal.signal(signal.SIGINT, signal.default_int_handler)
        noted = self.out.with_name("process")
        stuck = Program(scripted(f"echo $$ >{noted}; kill -INT {os.getpid()}; sleep 6000"))
        with self.assertRaises(KeyboardInterrupt):
            play_match(first_turn, stuck, out=self.out, grace=6000)
        self.assertEqual(self.out.read_text(), "")
        self.assertFalse(Path("/proc", noted.read_text().strip()).exists())

    def test_a_fault_is_an_exception_that_names_it(self):
        for player, terms, cause in [
            (Level(9), {}, "a level is from 1 to 8"),
            (Master(depth=-1), {}, "a depth is from 0"),
            ("fanorona engine", {}, "a player is a Level"),
            (lambda game: None, {}, "must return a turn as a str, not NoneType"),
            (Program("exit"), {}, "A, exit: waiting for ugiok"),
            (Program("fanorona engine", {"Hush": 1}), {}, "no option 'Hush'"),
            (Program("fanorona engine", {"Hash": "1\nquit"}), {}, "A: an option has a name"),
            (Program("x" * 1001), {}, "at most 1000 bytes"),
            (Program("exit", seconds=0), {}, "more than 0 seconds"),
            (first_turn, {"games": 3}, "is even"),
            (first_turn, {"games": 0}, "at least 2 games"),
            (first_turn, {"games": -2}, "the number of games"),
            (first_turn, {"rules": "chess"}, "the rules are"),
            (first_turn, {"opening": 5}, "the opening"),
            (first_turn, {"sprt": (5, 0)}, "the lower first"),
            (first_turn, {"concurrency": 0}, "the concurrency"),
            (first_turn, {"out": self.out / "nowhere"}, "nowhere"),
        ]:
            with self.subTest(cause), self.assertRaisesRegex(FanoronaError, cause):
                play_match(player, first_turn, **terms)


if __name__ == "__main__":
    unittest.main()
