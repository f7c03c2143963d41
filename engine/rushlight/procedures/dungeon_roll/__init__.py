"""The Dungeon Roll: a pool of dice that grows with every room."""

from functools import partial

from rushlight.game.play import Play
from rushlight.game.procedure import Procedure
from rushlight.game.simulate import first_of
from rushlight.procedures.dungeon_roll.pasting import pasted
from rushlight.procedures.dungeon_roll.rooms import Rooms
from rushlight.procedures.dungeon_roll.table import RollSheet, RollTable
from rushlight.rules import own_tables
from rushlight.rules.clock import Clock
from rushlight.rules.dungeon.digging import dig
from rushlight.rules.dungeon.underground import dungeon_field, unexplored
from rushlight.rules.party import carried, mustered, names_in, party_fields
from rushlight.shapes import copied
from rushlight.tables.library import library
from rushlight.view.fields import Field, choice, text
from rushlight.view.screen import Button, Screen

_ROOMS = 20


def _setup() -> list[Field]:
    tables = {name: f"{table.name} ({len(table.kinds())} rows)" for name, table in library().all(RollTable).items()}
    return [
        choice("table", "Table", tables, "salt-abbey"),
        own_tables.table_field("own_table", "Or your own table"),
        choice("die", "Its dice", {"0": "To suit its size", "4": "d4s", "6": "d6s", "8": "d8s"}),
        dungeon_field(),
        *party_fields(),
        text("casters", "Who has magic", hint="Names. Leave it empty if anyone may Divine."),
    ]


def _begin(
    play: Play, table: str, own_table: str, die: str, dungeon: str, party: str, veterans: str, casters: str
) -> None:
    members = play.world.put(mustered(party, veterans)).members
    warn = partial(own_tables.warn, play)
    rows = pasted(own_table, int(die), warn) if own_table else copied(library().get(RollTable, table))
    play.world.put(RollSheet.of(rows))
    play.world.put(Clock())
    rooms = Rooms(
        site="dungeon" if dungeon == "generated" else "", casters=names_in(casters) or [who.name for who in members]
    )
    if rooms.site:
        dig(play, rooms.site)
    play.push(rooms)


def steady(screen: Screen) -> Button:
    """Clears room after room, and leaves after twenty."""
    enough = screen.when.startswith("Room") and int(screen.when.split()[1]) > _ROOMS
    return unexplored(screen, homeward=enough) or first_of(
        screen, *["leave"] * enough, "clear_room", "roll_pool", "win"
    )


PROCEDURE = Procedure(
    "dungeon-roll",
    "The Dungeon Roll",
    "One more die for every room. Sooner or later, the handful wakes something up.",
    _begin,
    _setup,
    endings={"returned": "You got out.", "lost": "The dungeon wins."},
    bots={"sensible": steady},
    sequel=carried,
    fatal=("lost",),
)
