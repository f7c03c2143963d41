"""Dungeon turns: one tracker for three rule sets."""

from rushlight.game.play import Play
from rushlight.game.procedure import Procedure
from rushlight.game.simulate import first_of, open_buttons
from rushlight.procedures.dungeon_turns.checklist import Checklist
from rushlight.procedures.dungeon_turns.delve import Delve
from rushlight.procedures.dungeon_turns.roster import roll_abilities
from rushlight.procedures.dungeon_turns.rule_sets import RuleSet
from rushlight.procedures.dungeon_turns.sheet import wipe_sheets
from rushlight.procedures.dungeon_turns.tracker import Tracker
from rushlight.rules import own_tables, treasure
from rushlight.rules.dungeon.digging import dig
from rushlight.rules.dungeon.underground import dungeon_field, unexplored
from rushlight.rules.party import Party, carried, mustered, party_fields
from rushlight.shapes import copied
from rushlight.tables.library import library
from rushlight.view.fields import Field, choice, integer, switch
from rushlight.view.screen import Button, Screen


def _setup() -> list[Field]:
    return [
        choice("rules", "Rules", {name: rules.name for name, rules in library().all(RuleSet).items()}),
        dungeon_field(),
        *party_fields(),
        integer("level", "Dungeon level of your own module", 1, 1, 20),
        choice(
            "checks",
            "Classic: check for wanderers",
            {"holmes": "Every third turn (Holmes)", "bx": "Every second turn (B/X)"},
        ),
        switch("plate", "Classic: someone wears plate"),
        switch("steep_stairs", "Classic: steep stairs"),
        choice("hoards", "Treasure", treasure.SETTINGS),
        own_tables.table_field("wandering", "Your own wandering monsters"),
        own_tables.table_field("treasure", "Your own treasure"),
    ]


def fresh_sheet(play: Play, rules: str) -> RuleSet:
    wipe_sheets(play.world)
    return play.world.put(Tracker(copied(library().get(RuleSet, rules)))).rules


def _begin(
    play: Play,
    rules: str,
    dungeon: str,
    party: str,
    veterans: str,
    level: int,
    checks: str,
    plate: bool,
    steep_stairs: bool,
    hoards: str,
    **tables: str,
) -> None:
    delvers = play.world.put(mustered(party, veterans))
    delvers.torches, delvers.oil = max(delvers.torches, Party.torches), max(delvers.oil, Party.oil)
    for role, table in tables.items():
        own_tables.adopt(play, role, table)
    numbers = fresh_sheet(play, rules)
    delve = (Checklist if numbers.checklist else Delve)(
        site="dungeon" if dungeon == "generated" else "", style=numbers.style
    )
    delve.depth, delve.plate, delve.steep_stairs, delve.hoards = level, plate, steep_stairs, hoards
    if delve.style == "classic":
        if checks == "bx":
            numbers.check_every = 2
        for who in delvers.members:
            if not who.classic:
                roll_abilities(play, who)
    if delve.site:
        dig(play, delve.site)
    play.push(delve)


def careful_delver(screen: Screen) -> Button:
    """Keeps a light burning, rests on time, avoids what fights it can, and goes home when the torches are gone."""
    status = {stat.text for stat in screen.status}
    if "Dark" in status and any(button.name == "rest" for button in screen.buttons):
        torch = [button for button in open_buttons(screen) if button.name == "light"]
        return torch[0] if torch else unexplored(screen, homeward=True) or first_of(screen, "leave")
    if status & {"Rest now", "Fatigued"}:
        return first_of(screen, "rest", "part", "fight", "win")
    return unexplored(screen) or first_of(screen, "part", "fight", "win", "end_turn", "begin_turn", "go_on")


PROCEDURE = Procedure(
    "dungeon-turns",
    "Dungeon turns",
    "Ten minutes at a time, the torch burns down and something wanders closer.",
    _begin,
    _setup,
    endings={"returned": "Back in daylight. The record is in the journal.", "lost": "Nobody came back."},
    bots={"sensible": careful_delver},
    sequel=carried,
    fatal=("lost",),
)
