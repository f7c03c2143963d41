"""Games in a URL fragment. A link holds data, never HTML or code, and is checked like any imported file."""

import binascii
import zlib
from dataclasses import dataclass, field, replace
from typing import Any

from rushlight.errors import Refused
from rushlight.game import saves
from rushlight.game.game import Game, Origin
from rushlight.game.history import History, Step
from rushlight.game.world import World, encoded
from rushlight.shapes import Misfit, Tagged, from_data
from rushlight.view.ink import Drawing
from rushlight.view.screen import Entry, Figure, Look, Stat

VERSION = 1
CHAT_MESSAGE = 2_000
MAX_PICTURE = 300_000
_TO_URL, _FROM_URL = bytes.maketrans(b"+/", b"-_"), bytes.maketrans(b"-_", b"+/")


@dataclass
class Link(Tagged):
    procedure: str


@dataclass
class PlayThis(Link, tag="play-this"):
    """A seed repeats within one release only, so `release` says which that was."""

    seed: str
    setup: dict[str, Any]
    release: str


@dataclass
class PlayersView(Link, tag="players-view"):
    when: str
    status: list[Stat]
    figure: Figure | None
    entries: list[Entry] = field(default_factory=list)


@dataclass
class WholeGame(Link, tag="whole-game"):
    save: str


def packed(link: Link) -> str:
    """`VERSION.PROCEDURE.DATA`. zlib's checksum catches a link that was cut off or altered."""
    data = binascii.b2a_base64(zlib.compress(encoded(link).encode(), 9), newline=False)
    return f"{VERSION}.{link.procedure}.{data.translate(_TO_URL).rstrip(b'=').decode()}"


def procedure_of(fragment: str) -> str:
    version, _, rest = fragment.partition(".")
    saves.check_version(int(version) if version.isdecimal() and len(version) < 9 else None, VERSION, "link")
    return rest.partition(".")[0]


def unpacked(fragment: str) -> Link:
    """The link's procedure must have been imported, so that its figures are known."""
    damaged = Refused("This link was cut off or altered, and cannot be opened. Ask for it again, or for a file.")
    inflater = zlib.decompressobj()
    try:
        data = binascii.a2b_base64(fragment.rpartition(".")[2].encode().translate(_FROM_URL) + b"==")
        text = inflater.decompress(data, saves.MAX_BYTES)
    except (ValueError, zlib.error):
        raise damaged from None
    if len(text) >= saves.MAX_BYTES:
        raise Refused("This link unpacks to more than the limit of 10 MB.")
    try:
        link = from_data(Link, saves.parsed(text.decode(errors="replace"), "link")) if inflater.eof else None
    except (Misfit, RecursionError):
        raise damaged from None
    if link is None or link.procedure != procedure_of(fragment):
        raise damaged
    if isinstance(link, PlayersView) and len(text) > MAX_PICTURE:
        raise Refused("This players' view unpacks to more than the limit of 300 kB.")
    return link


def play_this(game: Game, release: str) -> PlayThis:
    origin = game.world.peek(Origin)
    return PlayThis(game.procedure.name, origin.seed, origin.setup, release)


def players_view(game: Game, room: int) -> PlayersView:
    """As much of the recent journal as fits in `room` characters, without its dice; the oldest lines go first."""
    screen = game.screen(Look(), entries=40)
    figures = (scene.figure(game.world, Look(whole=True)) for scene in game.scenes)
    figure = next((each for each in figures if isinstance(each, Drawing)), screen.figure)
    told = [entry for entry in screen.earlier + screen.latest if entry.text and entry.tone != "note"]
    link = PlayersView(game.procedure.name, screen.when, screen.status, figure)
    link.entries = [replace(entry, rolls=[], rule="") for entry in told[-40:]]
    while len(link.entries) > 1 and len(packed(link)) > room:
        del link.entries[0]
    return link


def whole_game(game: Game) -> WholeGame:
    """Everything but the steps of undo, which would double its length."""
    world = World({name: text for name, text in game.world.records.items() if not name.startswith(f"{Step.tag}/")})
    world.put(History())
    world.commit()
    return WholeGame(game.procedure.name, saves.written(game.procedure.name, world))
