"""Tests of the installed Python package. python.test.js runs them."""

import copy
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
import unittest
from pathlib import Path
from xml.etree import ElementTree

from fanorona import Engine, FanoronaError, Game, read_record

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


if __name__ == "__main__":
    unittest.main()
