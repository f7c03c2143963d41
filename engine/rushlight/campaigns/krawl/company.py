"""The company: who goes out, who waits, who is buried, and what they earn."""

import re
from collections.abc import Iterator

from rushlight.adventure.items import ATTRIBUTES, CARRIED
from rushlight.campaigns.krawl.records import Company, ThreatState, chronicle, inherited, today
from rushlight.fields import choice
from rushlight.game.moves import Move, move_id
from rushlight.game.play import Play
from rushlight.game.world import World
from rushlight.procedures.hexcrawl.expedition import Expedition
from rushlight.systems.krawl import heroes
from rushlight.systems.krawl.advancing import learn_by_chance
from rushlight.systems.krawl.building import MOST_HEROES, enlisted
from rushlight.systems.krawl.effects import cure
from rushlight.systems.krawl.features import TOP_LEVEL
from rushlight.systems.krawl.hero import Hero, Heroes
from rushlight.systems.krawl.professions import Profession
from rushlight.words import listed

RESERVES, MOST = 2, 8
GROUP = "Company"
_TREASURE_FOR_A_LEVEL = {"short": 1, "long": 2, "open": 1}
"""Times the usual."""


def everybody(world: World, to_change: bool = False) -> list[Hero]:
    """The living."""
    read = world.get if to_change else world.peek
    return [*read(Heroes).living, *read(Company).home]


def best_level(world: World) -> int:
    return max((who.level for who in everybody(world)), default=1)


def recruit(play: Play, line: str = "") -> Hero | None:
    """A level behind the company's best. Without a `line`, they are of a profession that it is shortest of."""
    world, library = play.world, play.world.library
    company, party, living = world.get(Company), world.get(Heroes), everybody(world)
    if len(living) >= MOST:
        play.say(f"The company has {MOST} already, and no bed for another.")
        return None
    trades = [name for name, each in library.all(Profession).items() if each.opens_after <= inherited(world).finished]
    profession = min(play.scenery.shuffled(trades), key=[who.profession for who in (*living, *company.home)].count)
    taken = {who.name for who in (*living, *party.members, *company.graveyard)}
    name = play.colour("campaign-person")
    while name in taken:
        name += " the Younger"
    level, second = best_level(world) - 1, play.scenery.pick(("dexterity", *ATTRIBUTES[:2]))
    known = library.has(Profession, line.rpartition(": ")[2])
    who = enlisted(library, party, line if known else f"{name}: {profession}, {second}")
    party.members.remove(who)
    while who.level < level:
        heroes.advance(library, who)
    learn_by_chance(library, play.scenery, who, "campaign")
    company.home.append(who)
    named = f"{who.name}, a {who.profession} of level {who.level},"
    subject = named if known else f"A recruit signs on as {named} and"
    play.say(f"{subject} will be waiting at home.", "good")
    return who


def earn(world: World, treasure: int) -> None:
    for who in world.peek(Heroes).present:
        world.get(Company).career(who).merit += treasure


def needed(world: World, who: Hero) -> int:
    """The treasure for their next level."""
    return (150 + 80 * who.level) * _TREASURE_FOR_A_LEVEL[world.peek(ThreatState).length]


def _level_in(gain: str) -> int:
    level = re.match(r"level ([0-9]+)", gain)
    return int(level[1]) if level else TOP_LEVEL


def celebrate(play: Play, gains: list[str]) -> None:
    """Those who gain the same share a line, and the lowest level comes first."""
    if gains:
        play.moment("A level gained", "advance")
    alike: dict[str, list[str]] = {}
    for name, reaches, gain in (each.rpartition(" reaches ") for each in gains):
        alike.setdefault(gain, []).extend([name] if reaches else [])
    for gain, names in sorted(alike.items(), key=lambda pair: _level_in(pair[0])):
        play.say(f"{listed(names)} {'reach' if names[1:] else 'reaches'} {gain}" if names else gain, "good")


def gain_levels(play: Play) -> list[str]:
    """Returns the telling of them, which is left until the rest of the homecoming is over."""
    gains = []
    company = play.world.get(Company)
    for who in play.world.get(Heroes).present:
        while who.level < TOP_LEVEL and company.career(who).merit >= needed(play.world, who):
            company.career(who).merit -= needed(play.world, who)
            gains.append(heroes.advance(play.world.library, who))
    return gains


def drill(play: Play) -> None:
    for who in play.world.get(Company).home:
        if who.level < best_level(play.world):
            play.mention(heroes.advance(play.world.library, who), "good")


def cure_one(play: Play) -> None:
    for who in everybody(play.world, to_change=True):
        if hurt := who.injuries(play.world.library):
            cure(play, who, hurt[0])
            return


def rest_reserves(play: Play) -> None:
    """Those who have sat out an expedition are whole, and rid of an injury. They keep a level behind the best."""
    for who in play.world.get(Company).home:
        if who.level < best_level(play.world) - 1:
            heroes.advance(play.world.library, who)
        who.wounds = who.spent = 0
        for name in who.injuries(play.world.library)[:1]:
            cure(play, who, name)


def mourn(play: Play, who: Hero) -> None:
    """The living take up what they can of the dead's things."""
    party = play.world.get(Heroes)
    career = play.world.get(Company).career(who)
    if not career.died:
        career.died, career.relic = today(play.world), "".join(who.items[:1])
        chronicle(play.world, f"{who.name} was {who.harm[-1]}.")
    if not party.fallen:
        party.found += who.items
    who.items = []


def bury(play: Play) -> None:
    """Each place in the party goes to the best of those at home."""
    company, party = play.world.get(Company), play.world.get(Heroes)
    for who in [who for who in party.here if who.dead]:
        company.graveyard.append(who)
        play.say(f"There is a new stone in the graveyard, for {who.name}.")
        if company.home:
            heir = max(company.home, key=lambda each: (each.profession == who.profession, each.level))
            _send(play, heir, who)
        else:
            party.members.remove(who)
    play.world.get(Expedition).band.members = [who.id for who in party.here]


def _send(play: Play, who: Hero, instead: Hero | None) -> None:
    company, party = play.world.get(Company), play.world.get(Heroes)
    company.home.remove(who)
    if instead is None:
        party.members.append(who)
    else:
        party.members[party.members.index(instead)] = who
        while instead.items and len(who.items) < CARRIED:
            who.items.append(instead.items.pop())
    play.world.get(Expedition).band.members = [each.id for each in party.here]
    play.say(f"{who.name} takes {instead.name}'s place." if instead else f"{who.name} joins the party.")


def mustering(world: World) -> Iterator[Move]:
    party = world.peek(Heroes)
    places = {who.name: f"{who.name}, {who.profession} {who.level}" for who in party.present}
    if len(party.members) < MOST_HEROES:
        places = {"": "Nobody"} | places
    for who in world.peek(Company).home:
        fields, hint = [choice("instead", "In place of", places)], f"{who.profession}, level {who.level}"
        yield Move(send_out, f"Take {who.name}", {"who": who.name}, fields, hint=hint, group=GROUP)


@move_id("send_out")
def send_out(play: Play, who: str, instead: str) -> None:
    company, party = play.world.get(Company), play.world.get(Heroes)
    staying = party.called(instead) if instead else None
    _send(play, next(each for each in company.home if each.name == who), staying)
    if staying:
        company.home.append(staying)
