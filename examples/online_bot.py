"""Plays online as one of the levels, marked as a bot. Give it an invitation, or a site to seek on:

python3 online_bot.py 'http://127.0.0.1:8045/#/online/ID' --level 3
python3 online_bot.py http://127.0.0.1:8045/ --level 3 --seconds 300 --increment 3
"""

import argparse
import itertools
import json
import os
import secrets
import sys
import time
from collections.abc import Iterator
from http.client import HTTPResponse
from pathlib import Path
from typing import TypedDict
from urllib.error import HTTPError, URLError
from urllib.parse import quote
from urllib.request import Request, urlopen

from fanorona import Engine, Game, Rules

POLL_SECONDS = 1


class State(TypedDict):
    rules: Rules
    stage: str
    toMove: str
    turns: list[str]
    takeBacks: int
    result: str


def kept_key(site: str, level: int) -> str:
    """Each site has a key of its own, so that no host can use it on another."""
    data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
    file = data / "fanorona/bots" / f"{quote(site, safe='')}{level}.key"
    if not file.exists():
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.write_text(secrets.token_hex(16))
    return file.read_text()


class Bot:
    def __init__(self, site: str, level: int) -> None:
        self.site = site
        self.level = level
        self.engine = Engine()
        self.key = kept_key(site, level)
        # The same key again gives the same player, with its rating.
        self.send("players", {"name": f"Bot {level}", "bot": True, "key": self.key}).close()

    def send(self, path: str, body: object = None) -> HTTPResponse:
        """All that the bot sends is safe to repeat, so it waits when the server asks it to."""
        sent = None if body is None else json.dumps(body).encode()
        request = Request(f"{self.site}api/{path}", sent, {"Authorization": f"Bearer {self.key}"})
        while True:
            try:
                answer: HTTPResponse = urlopen(request)
                return answer
            except HTTPError as error:
                if "Retry-After" not in error.headers:
                    raise
                print(f"Waiting: {error.read().decode()}", file=sys.stderr)
                time.sleep(int(error.headers["Retry-After"]))

    def accept(self, game_id: str) -> str:
        with self.send(f"games/{game_id}/join", {}) as answer:
            return self.play(game_id, json.load(answer)["side"])

    def seek(self, terms: object) -> str:
        # Sending the same terms again keeps the seek alive, and makes a new one if it has lapsed.
        while True:
            with self.send("seeks", terms) as answer:
                seek = json.load(answer)
            if seek["game"]:
                return self.play(seek["game"], seek["side"])
            time.sleep(POLL_SECONDS)

    def states(self, game_id: str) -> Iterator[State]:
        with self.send(f"games/{game_id}/events") as events:
            for line in events:
                if line.startswith(b"data:"):
                    yield json.loads(line.removeprefix(b"data:"))

    def take_turn(self, game_id: str, state: State) -> None:
        game = Game(state["rules"])
        for turn in state["turns"]:
            game.play(turn)
        turn = self.engine.level_turn(game, self.level)
        body = {"number": len(state["turns"]), "turn": turn, "takeBacks": state["takeBacks"]}
        try:
            self.send(f"games/{game_id}/turns", body).close()
        except HTTPError as error:
            # The game has moved on, and the next state will say how.
            if error.code != 409:
                raise

    def play(self, game_id: str, side: str) -> str:
        for state in self.states(game_id):
            if state["stage"] == "ended":
                return state["result"]
            if state["toMove"] == side:
                self.take_turn(game_id, state)
        sys.exit("The server closed the connection.")


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("address", help="of an invitation, or of a site")
    parser.add_argument("--level", type=int, choices=range(1, 9), default=3)
    seeking = parser.add_argument_group("seeking")
    seeking.add_argument("--rules", default="traditional")
    seeking.add_argument("--seconds", type=int, default=300)
    seeking.add_argument("--increment", type=int, default=3)
    seeking.add_argument("--unrated", action="store_true")
    seeking.add_argument("--bots", action="store_true", help="meet other bots too")
    seeking.add_argument("--games", type=int, help="stop after so many")
    return parser.parse_args()


def run(arguments: argparse.Namespace) -> None:
    site, _, place = arguments.address.partition("#")
    bot = Bot(site.rstrip("/") + "/", arguments.level)
    if place.startswith("/online/"):
        print(bot.accept(place.removeprefix("/online/")))
        return
    terms = {
        "rules": arguments.rules,
        "clock": {"seconds": arguments.seconds, "increment": arguments.increment},
        "rated": not arguments.unrated,
        "bots": arguments.bots,
    }
    for _ in itertools.islice(itertools.count(), arguments.games):
        print(bot.seek(terms), flush=True)


def main() -> None:
    try:
        run(read_arguments())
    except HTTPError as error:
        sys.exit(f"The server refused: {error.read().decode()}")
    except URLError as error:
        sys.exit(f"Cannot reach the server: {error.reason}")


if __name__ == "__main__":
    main()
