"""The hexcrawl: a wilderness to get lost in."""

from typing import Any

from rushlight.game.play import Play
from rushlight.game.procedure import Procedure
from rushlight.game.simulate import first_of
from rushlight.procedures.hexcrawl import growing
from rushlight.procedures.hexcrawl.band import Band
from rushlight.procedures.hexcrawl.country import LARGEST, Region, lay_down, usual_speeds
from rushlight.procedures.hexcrawl.hexes import place
from rushlight.procedures.hexcrawl.maps import AuthoredMap, Brought, read_map
from rushlight.procedures.hexcrawl.travel import SUPPLY_DAYS, Travel
from rushlight.rules import own_tables
from rushlight.rules.bestiary import keep
from rushlight.rules.party import Party, carried, mustered, party_fields
from rushlight.tables.library import library
from rushlight.view.fields import Field, choice, integer, switch
from rushlight.view.screen import Button, Screen

_MOST_WARNINGS = 12


def region_fields() -> list[Field]:
    return [
        integer("columns", "Hexes across", 20, 5, LARGEST),
        integer("rows", "Hexes down", 15, 5, LARGEST),
        integer("miles", "Miles across a hex", 6, 4, 12),
        choice(
            "navigation",
            "Navigation",
            {"hex": "For each hex: you can get lost", "daily": "Once a day: nobody gets lost"},
        ),
        choice("checks", "Checks each day", {"2": "Day and night", "4": "Morning, afternoon, evening and night"}),
        switch("boat", "The party has a boat"),
        switch("magnet", "Someone is a Weirdness Magnet"),
        integer("size", "Size Modifier of the tallest", 0, -6, 10),
        Field("map", "Your own map", "file", hint="Text Mapper or YAML, or the id of one of this site's maps."),
        switch("stock", "Key more of that map's hexes", True),
        own_tables.table_field("encounters", "Your own random encounters"),
    ]


def _brought(play: Play, text: str) -> Brought:
    brought = (
        library().get(AuthoredMap, text.strip()).brought()
        if library().has(AuthoredMap, text.strip())
        else read_map(text)
    )
    for each in brought.hexes.values():
        each.keys = [
            key if key.creature or key.about else growing.new_key(play, key.kind, each.terrain, key.name)
            for key in each.keys
        ]
        for key in (key for key in each.keys if key.creature):
            keep(play.world, key.creature)
    more = len(brought.warnings) - _MOST_WARNINGS
    for warning in [*brought.warnings[:_MOST_WARNINGS], *[f"And {more} more warnings."] * (more > 0)]:
        play.say(warning, "note")
    return brought


def set_out(
    play: Play,
    party: Party,
    columns: int,
    rows: int,
    map: str,
    stock: bool,
    encounters: str,
    checks: str,
    **options: Any,
) -> Band:
    """Puts the party and a region in the world, and returns the band that starts at home."""
    play.world.put(party)
    party.rations = SUPPLY_DAYS * len(party.members)
    own_tables.adopt(play, "encounters", encounters)
    land = _brought(play, map) if map else Brought(growing.grow(play.scenery, columns, rows))
    home = land.home or growing.middle_of(land.hexes)
    if stock or not map:
        growing.stock(play, land.hexes, home)
    if not map:
        growing.build_roads(land.hexes)
    lay_down(play.world, land.hexes)
    xs, ys = zip(*(place(name) for name in land.hexes), strict=True)
    bounds = min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    name = land.name or play.colour("region-name")
    play.world.put(Region(name, *bounds, home=home, speeds=usual_speeds(), checks=int(checks), **options))
    play.say(name, "heading")
    return Band([who.name for who in party.members], home, home, trail=[home])


def _begin(play: Play, party: str, veterans: str, **region: Any) -> None:
    play.push(Travel([set_out(play, mustered(party, veterans), **region)]))


def past_day(screen: Screen, day: int) -> bool:
    return screen.when.startswith("Day") and int(screen.when[4:].partition(",")[0]) > day


def wayfarer(screen: Screen) -> Button:
    """Follows rumours, reads what it finds, avoids what fights it can, and stops when it is next in a settlement."""
    tired = past_day(screen, 20)
    return first_of(screen, "read_sign", "track", "part", "fight", "win", *["retire"] * tired, "travel", "lodge")


PROCEDURE = Procedure(
    "hexcrawl",
    "Hexcrawl",
    "A blank map, ten days of food, and a rumour. Try not to get lost.",
    _begin,
    lambda: [*party_fields(), *region_fields()],
    endings={
        "returned": "The expedition is over.",
        "lost": "The wilderness keeps you.",
        "starved": "Hunger ends the expedition.",
    },
    bots={"sensible": wayfarer},
    sequel=carried,
    fatal=("lost", "starved"),
)
