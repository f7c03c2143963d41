"""One file that holds every game in a browser, the Tables tool's among them."""

from typing import Any

import rushlight
from rushlight.errors import Refused
from rushlight.game import saves
from rushlight.game.game import Game
from rushlight.game.world import World, encoded

FORMAT = "rushlight-backup"
VERSION = 1
MAX_BYTES = 50_000_000


def written(games: list[dict[str, Any]]) -> str:
    """Each game is the id of its `widget`, and its save."""
    kept = [
        {"widget": game["widget"], "save": saves.written(game["procedure"], World(game["records"]))} for game in games
    ]
    return encoded({"format": FORMAT, "version": VERSION, "games": kept})


def read(text: str) -> tuple[list[tuple[str, Game]], list[str]]:
    """The games that open, each with its widget's id, and why the others do not."""
    if len(text) > MAX_BYTES:
        raise Refused("A backup may be 50 MB at most.")
    data = saves.parsed(text, "backup")
    if not isinstance(data, dict) or data.get("format") != FORMAT or not isinstance(data.get("games"), list):
        raise Refused("This is not a Rushlight backup. For one game's file, use Open a save.")
    saves.check_version(data.get("version"), VERSION, "backup")
    games, problems = [], []
    for number, entry in enumerate(data["games"], 1):
        try:
            if not isinstance(entry, dict) or not isinstance(entry.get("widget"), str):
                raise Refused("It is damaged.")
            games.append((entry["widget"], rushlight.load(entry.get("save", ""))))
        except Refused as refusal:
            problems.append(f"Game {number} was not restored: {refusal}")
    return games, problems
