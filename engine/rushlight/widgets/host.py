"""The worker's one way into Python: a JSON message in, a JSON reply out."""

import json
from importlib import import_module

from rushlight import catalogue
from rushlight.game import saves
from rushlight.game.world import encoded
from rushlight.shapes import from_data
from rushlight.tables.library import library
from rushlight.widgets.desk import Spec
from rushlight.widgets.session import Session

_sessions: dict[int, Session] = {}


def handle(text: str) -> str:
    message = json.loads(text)
    if message["op"] == "close":
        _sessions.pop(message["slot"], None)
        return "{}"
    if "spec" in message:
        _sessions[message["slot"]] = Session(from_data(Spec, message["spec"]))
    return encoded(_sessions[message["slot"]].handle(message) | {"version": saves.VERSION})


def prepare(authors: str, everything: bool) -> None:
    """Names a site's own procedures. Before a snapshot, does all the importing that later visits can then skip."""
    catalogue.authors.update(json.loads(authors))
    if everything:
        import_module("rushlight.tables.readers")
        library()
        for name in catalogue.names():
            Session(Spec(name, name)).handle({"op": "start", "seed": "warm"})
