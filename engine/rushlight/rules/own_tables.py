"""Puts a user's table in the place of one of a procedure's own."""

from rushlight.dice.sources import Dice
from rushlight.errors import Refused
from rushlight.game.play import OwnTable, Play
from rushlight.tables.table import Row
from rushlight.view.fields import Field


def table_field(name: str, label: str) -> Field:
    return Field(name, label, "table", hint="Paste a table, choose a file, or take one from the Tables tool.")


def adopt(play: Play, role: str, text: str) -> None:
    """The first table of `text` takes the role. Any others are kept too, for its rows to call."""
    if not text:
        return
    from rushlight.tables.readers import read_tables

    first, *others = read_tables(text)
    if any(doubt.setting == "column" for doubt in first.doubts):
        first = read_tables(text, column="all", name=first.key)[0]
        first.remarks.append("Its columns are read together. The Tables tool can pick out one.")
    if first.doubts:
        raise Refused(f"{first.doubts[0].question} Settle it in the Tables tool, or name the dice in the header.")
    for reading in (first, *others):
        play.world.put(OwnTable(reading.table), reading.key)
    play.world.put(OwnTable(first.table), role)
    play.say(f"Your own table, '{first.table.name}' ({first.table.die}), is used for {role}.", "ruling")
    for warning in first.warnings:
        warn(play, warning)


def warn(play: Play, warning: str) -> None:
    play.say(f"About your table: {warning}", "ruling")


def own_or(play: Play, role: str, usual: str) -> str:
    return role if play.world.has(OwnTable, role) else usual


def wandering_row(play: Play, dice: Dice, depth: int) -> Row:
    return play.drawer(dice).draw(own_or(play, "wandering", f"wandering-{min(depth, 3)}"))
