"""How a campaign begins: its company, its home, its trouble, and whatever the last one left."""

from collections.abc import Iterator
from typing import get_args

from rushlight.adventure.items import Item
from rushlight.campaigns.krawl import buildings, company
from rushlight.campaigns.krawl.content import Opening, Part, Threat
from rushlight.campaigns.krawl.records import Journey, Legacy, Threads, ThreatState, inherited
from rushlight.campaigns.krawl.sites import digest
from rushlight.campaigns.krawl.threat import ANY
from rushlight.content.library import Library
from rushlight.fields import Field, choice
from rushlight.game.play import Play
from rushlight.systems.krawl.hero import Heroes
from rushlight.systems.krawl.tales import filled
from rushlight.words import listed

NONE = "none"
_LABELS = {"company": "The company", "town": "Its home", "trouble": "Its trouble", "hardship": "A hardship"}


def fields(library: Library) -> Iterator[Field]:
    for part in get_args(Part):
        names = {key: each.name for key, each in library.all(Opening).items() if each.part == part}
        usual = (
            {NONE: "None"}
            if part == "hardship"
            else {ANY: "Whichever comes", **({} if part == "company" else {NONE: "Nothing special"})}
        )
        yield choice(part, _LABELS[part], usual | names)


def locked(library: Library, legacy: Legacy) -> dict[str, str]:
    """The threats and openings that more campaigns will open, with their names."""
    everything: dict[str, Threat | Opening] = {**library.all(Threat), **library.all(Opening)}
    return {key: each.name for key, each in everything.items() if each.opens_after > legacy.finished}


def choose(play: Play, legacy: Legacy, asked: dict[str, str], first: bool) -> dict[str, str]:
    """The id for each part that has one. By chance, it is one that was not had lately.

    A player's `first` company is the plainest, which is the first that is listed.
    """
    library, chosen = play.world.library, {}
    ages, closed = {each: at for at, each in enumerate(legacy.seen)}, locked(library, legacy)
    for part, key in asked.items():
        if key == ANY:
            open_to_us = [
                name for name, each in library.all(Opening).items() if each.part == part and name not in closed
            ]
            key = min(
                open_to_us if first and part == "company" else play.scenery.shuffled(open_to_us),
                key=lambda name: ages.get(digest(f"opening {name}"), -1),
                default=NONE,
            )
        if key != NONE:
            chosen[part] = key
    return chosen


def begin_with(play: Play, key: str) -> None:
    world, opening = play.world, play.world.library.get(Opening, key)
    party, state = world.get(Heroes), world.get(ThreatState)
    party.gold, party.potions = max(party.gold + opening.gold, 0), max(party.potions + opening.potions, 0)
    state.days += opening.days if state.threat else 0
    state.prices, state.power = state.prices + opening.prices, state.power + opening.power
    for name in opening.buildings:
        buildings.found(world, name)
    world.get(Journey).gifts += opening.items
    if opening.tale:
        world.keep(key, opening)
        world.get(Journey).first_tale = f"opening {key}"


def tell_of(play: Play, keys: list[str]) -> None:
    if keys:
        play.moment("Your company", "building")
    for opening in (play.world.library.get(Opening, key) for key in keys):
        play.say(f"**{opening.name}.** {filled(play.world, opening.about, {})}")


def inherit(play: Play) -> None:
    """One who retired comes back, with an heirloom. The rest have work to offer."""
    world, legacy = play.world, inherited(play.world)
    ours = [who.name for who in company.everybody(world)]
    retired = [line for line in legacy.retired if line.rpartition(":")[0] not in ours]
    if not retired:
        return
    world.get(Threads).people += [line.rpartition(":")[0] for line in retired[-3:-1]]
    who = company.recruit(play, retired[-1])
    if who and world.library.has(Item, legacy.heirloom):
        world.get(Journey).gifts.append(legacy.heirloom)
        play.say(
            f"{who.name} has done this before, and will lend you the {world.library.get(Item, legacy.heirloom).name}."
        )


def newly_open(library: Library, legacy: Legacy) -> str:
    after = locked(library, Legacy(legacy.finished + 1))
    names = [name for key, name in locked(library, legacy).items() if key not in after]
    return f"Your next campaign can have {listed(names)}." if names else ""
