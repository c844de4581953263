"""Tests of the installed Python package. python.test.js runs them."""

import copy
import datetime
import json
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
import unittest
from dataclasses import replace
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

from fanorona import Engine, FanoronaError, Game, Marking, Theme, daily_puzzle, puzzles, read_record

DATA = Path(__file__).parent.parent / "data"


class Games(unittest.TestCase):
    def test_turns_are_listed_played_and_taken_back(self):
        game = Game()
        self.assertEqual(game.legal_turns(), ["d2-e3A", "d3-e3A", "d3-e3W", "e2-e3A", "f2-e3A"])
        game.play("e2e3")
        self.assertEqual((game.turns, game.side, game.result), (["e2-e3A"], "black", None))
        game.take_back()
        self.assertEqual(game.position, Game().position)

    def test_a_fault_is_an_exception_that_names_it(self):
        game = Game()
        for act, cause in [
            (lambda: Game("chess"), "the rules are"),
            (lambda: Game("dimy", "9/9/9/9/9 w"), "rank 5 has 9 points"),
            (lambda: game.play("a1-a2"), "a2 is not empty"),
            (lambda: game.play("e2-e3A\0-e4"), "NUL"),
            (game.take_back, "no turn has been played"),
            (lambda: game.streak_turn(0, 1), "house rules only"),
            (lambda: Game("house").streak_turn(2**32, 1), "out of range"),
            (lambda: Game("house").streak_turn(0, -1), "a seed is"),
            (lambda: read_record("1. e2-e3 f4-d4"), "game 1, line 1, turn 1, Black"),
            (lambda: Engine(tables="nowhere"), "nowhere"),
            (lambda: Engine().search(game, lines=17), "from 1 to 16"),
            (lambda: Engine().search(game, seconds=0), "more than 0"),
            (lambda: Engine().probe(game), "do not hold"),
        ]:
            with self.subTest(cause), self.assertRaisesRegex(FanoronaError, cause):
                act()
        self.assertEqual(game.turns, [])

    def test_a_run_holds_the_streak_opponents_turns(self):
        path = DATA / "runs" / "run-of-3.fgn"
        saved = read_record(path)[1]
        self.assertEqual(saved.result, "1-0")
        self.assertEqual(read_record(path.read_text().encode("utf-16"))[1].record(), saved.record())
        game = Game("house")
        for turn in saved.turns:
            if game.side == "black":
                self.assertEqual(game.streak_turn(1, int(saved.tag("Seed"), 16)), turn)
            game.play(turn)

    def test_a_copy_is_a_game_of_its_own(self):
        game = Game("vela-black")
        game.play(game.legal_turns()[0])
        for twin in (game.copy(), copy.copy(game), pickle.loads(pickle.dumps(game))):
            twin.take_back()
            self.assertEqual((twin.rules, twin.turns, len(game.turns)), ("vela-black", [], 1))

    def test_an_exception_at_any_moment_of_reading_is_raised(self):
        def read_until(moment):
            events = iter(range(moment))

            def interrupt(frame, _event, _argument):
                if next(events, None) is None:
                    raise KeyboardInterrupt
                return interrupt

            sys.settrace(interrupt)
            try:
                return read_record("e2-e3 * d2-e3 * f2-e3 *")
            except KeyboardInterrupt:
                return None
            finally:
                sys.settrace(None)

        games = next(games for games in map(read_until, range(10_000)) if games is not None)
        self.assertEqual([game.turns for game in games], [["e2-e3A"], ["d2-e3A"], ["f2-e3A"]])

    def test_a_faulty_variation_is_warned_of_and_kept(self):
        with self.assertWarnsRegex(UserWarning, "line 4: turn 1, Black: e3 is not next to e5"):
            [game] = read_record(DATA / "records/faulty-branch.sgf")
        self.assertIn("{ P1[Move E 5 E 3];P1[Done] }", game.record())

    def test_a_game_outlives_the_exit_handlers(self):
        script = (
            "import atexit; atexit.register(lambda: print(game.turns));"
            "from fanorona import Game; game = Game(); game.play('e2e3')"
        )
        self.assertEqual(subprocess.check_output([sys.executable, "-c", script]), b"['e2-e3A']\n")

    def test_the_board_draws_itself(self):
        game = Game("telo", "2B/1W1/3 w")
        self.assertEqual(str(game), "3 . . B\n2 . W .\n1 . . .\n  a b c")
        stones = ElementTree.fromstring(game._repr_svg_()).findall("{*}circle")
        self.assertEqual([(s.get("cx"), s.get("cy")) for s in stones], [("3", "1"), ("2", "2")])
        self.assertEqual(len(re.findall(r"M\d", Game()._repr_svg_())), 108)


class Engines(unittest.TestCase):
    engine = Engine(hash_mb=4)

    def test_the_lines_are_legal_and_the_best_is_first(self):
        lines = self.engine.search(Game(), depth=4, lines=16)
        self.assertEqual(sorted(line.turn for line in lines), Game().legal_turns())
        self.assertEqual(lines, sorted(lines, key=lambda line: -line.score))
        game = Game()
        for turn in lines[0].turns:
            game.play(turn)

    def test_a_copy_outlives_its_engine(self):
        for duplicate in copy.copy, copy.deepcopy, lambda one: pickle.loads(pickle.dumps(one)):
            engine = Engine(hash_mb=1)
            best = engine.search(Game(), depth=3)
            other = duplicate(engine)
            self.assertNotEqual(other._handle, engine._handle)
            del engine
            self.assertEqual(other.search(Game(), depth=3), best)

    def test_an_engine_that_forgets_answers_as_a_new_one(self):
        engine = Engine(hash_mb=1)
        first = engine.search(Game(), depth=5, lines=5)
        engine.search(Game(), depth=8)
        engine.forget()
        self.assertEqual(engine.search(Game(), depth=5, lines=5), first)

    def test_a_high_level_beats_the_lowest(self):
        game = Game("dimy")
        while not game.result:
            game.play(self.engine.level_turn(game, 7 if game.side == "white" else 1, seed=1))
        self.assertEqual(game.result, "1-0")

    def test_the_tables_and_the_solver_agree_and_the_proof_is_checked(self):
        game = Game(position="5W3/4B4/9/1W7/9 w")
        self.assertEqual(self.engine.probe(game).value, "win")
        self.assertEqual(self.engine.solve(game).value, "win")
        solution = self.engine.solve(Game("telo"), proof=Path("telo.proof"))
        self.assertEqual((solution.turn, solution.value), ("b2", "win"))
        checked = subprocess.check_output(["fanorona", "check-proof", "telo.proof"], text=True)
        self.assertEqual(checked, "3/3/3 w 0\twin\n")

    def test_ctrl_c_ends_an_endless_search_and_leaves_the_engine_usable(self):
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
        with self.assertRaises(KeyboardInterrupt):
            self.engine.search(Game(), depth=100)
        self.assertEqual(self.engine.search(Game(), depth=3)[0].depth, 3)


class Reviews(unittest.TestCase):
    engine = Engine(hash_mb=1)

    def test_a_review_is_the_commands(self):
        game = Game("dimy")
        while not game.result:
            game.play(game.legal_turns()[0])
        review = self.engine.review(game)

        def command(*flags):
            arguments = ["fanorona", "review", "-", *flags]
            return subprocess.check_output(arguments, input=game.record(), text=True)

        self.assertEqual(review.record, command())
        told = json.loads(command("--json"))["games"][0]
        self.assertEqual(
            (review.white_accuracy, review.black_accuracy, review.turning_point),
            (told["white"]["accuracy"], told["black"]["accuracy"], told["turningPoint"]),
        )
        self.assertEqual([verdict.turn for verdict in review.verdicts], game.turns)
        self.assertTrue(any(verdict.comment for verdict in review.verdicts))
        for verdict, turn in zip(review.verdicts, told["turns"], strict=True):
            for name in "side", "grade", "chances", "forced", "exact", "reason", "comment":
                self.assertEqual(getattr(verdict, name), turn.get(name))
            self.assertEqual(verdict.best_chances, turn["bestChances"])
            if verdict.grade != "sound":
                self.assertEqual(list(verdict.line), turn["line"])
                self.assertEqual(list(verdict.best_line), turn["bestLine"])
        self.assertEqual(pickle.loads(pickle.dumps(review)), review)

    def test_another_thread_stops_a_review(self):
        game = read_record(DATA / "runs" / "run-of-3.fgn")[0]
        ended = threading.Event()

        def keep_stopping():
            while not ended.wait(0.01):
                self.engine.stop()

        stopper = threading.Thread(target=keep_stopping)
        stopper.start()
        self.addCleanup(stopper.join)
        self.addCleanup(ended.set)
        with self.assertRaisesRegex(FanoronaError, "the review was stopped"):
            for _ in range(100):
                self.engine.review(game)

    def test_a_game_with_no_turn_has_no_figures(self):
        review = self.engine.review(Game())
        self.assertEqual(review.verdicts, ())
        self.assertEqual((review.white_accuracy, review.turning_point), (None, None))


class Puzzles(unittest.TestCase):
    def test_each_solution_is_marked_right_at_every_turn(self):
        self.assertEqual(len({puzzle.id for puzzle in puzzles()}), 2400)
        self.assertEqual({t for puzzle in puzzles() for t in puzzle.themes}, set(get_args(Theme)))
        for puzzle in puzzles():
            game = puzzle.game()
            for turn in puzzle.solution[::2]:
                game.play(turn)
                if (marking := puzzle.mark(game)).mark == "right so far":
                    game.play(marking.reply)
            self.assertEqual(
                (marking, tuple(game.turns)), (Marking("solved", None), puzzle.solution)
            )

    def test_another_turn_is_wrong_and_another_game_is_refused(self):
        puzzle = puzzles()[0]
        game = puzzle.game()
        with self.assertRaisesRegex(FanoronaError, "ends with a turn of White's"):
            puzzle.mark(game)
        game.play(next(turn for turn in game.legal_turns() if turn[:2] != puzzle.solution[0][:2]))
        self.assertEqual(puzzle.mark(game), Marking("wrong", None))
        with self.assertRaisesRegex(FanoronaError, "does not start from the puzzle's position"):
            puzzles()[1].mark(game)
        for unknown in "00000000", "first":
            with self.assertRaisesRegex(FanoronaError, "there is no puzzle"):
                replace(puzzle, id=unknown).mark(game)

    def test_the_daily_puzzle_is_the_pages(self):
        self.assertEqual(daily_puzzle(datetime.date(2026, 12, 25)).id, "03f48714")


if __name__ == "__main__":
    unittest.main()
