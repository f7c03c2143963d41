"""Who is in the party, in what order, and in what state."""

from collections.abc import Iterator

from rushlight.errors import Refused
from rushlight.game.play import Play
from rushlight.game.scene import Move
from rushlight.game.world import World
from rushlight.procedures.dungeon_turns.tracker import Tracker
from rushlight.rules.party import ABILITIES, Character, Party, check_names
from rushlight.view.fields import choice, integer, switch, text
from rushlight.view.screen import Panel
from rushlight.words import listed

_STATS_3D6 = (
    "Move",
    "Encumbrance",
    "DX",
    "HT",
    "Perception",
    "Hearing",
    "Search",
    "Traps",
    "Forced Entry",
    "Lockpicking",
)


def roll_abilities(play: Play, who: Character) -> None:
    who.classic = {ability: play.dice.total("3d6", ability) for ability in ABILITIES}
    play.say(f"{who.name} is rolled up.", rule="dungeon-turns#the-party")


def roster_moves(world: World) -> Iterator[Move]:
    party, rules, group = world.peek(Party), world.peek(Tracker).rules, "The party"
    yield party.reordering(group)
    yield party.harming(group)
    if rules.checklist:
        yield Move(set_mapper, "Choose mappers", fields=[party.who(), switch("maps", "Maps", True)], group=group)
    if rules.style == "3d6":
        spent = [party.who(), integer("fp", "FP spent", 1, 0, 50), integer("energy", "Energy reserve spent", 0, 0, 50)]
        yield Move(spend_energy, "Spend FP or energy", fields=spent, group=group)
    stats = ABILITIES if rules.style == "classic" else (*_STATS_3D6, "Fit", "Recover Energy")
    stat = [party.who(), choice("stat", "Stat", stats), integer("value", "Value", 10, 0, 30)]
    yield Move(set_stat, "Correct a stat", fields=stat, group=group, referee=True)
    yield Move(recruit, "Add a delver", fields=[text("name", "Name", "Hob", most=40)], group=group, referee=True)


def set_mapper(play: Play, who: str, maps: bool) -> None:
    tracker = play.world.get(Tracker)
    tracker.mappers = [name for name in tracker.mappers if name != who] + [who] * maps
    free = [member.name for member in play.world.peek(Party).present if member.name not in tracker.mappers]
    for light in tracker.lights:
        if light.bearer not in free:
            if not free:
                play.say(f"{who} is the only one left to hold the light, and cannot map.", "bad")
                tracker.mappers.remove(who)
                return
            light.bearer = free[-1]
    play.say(f"{who} takes ink and paper in both hands." if maps else f"{who} is not mapping.")


def spend_energy(play: Play, who: str, fp: int, energy: int) -> None:
    member = play.world.get(Party).named(who)
    member.fp_lost += fp
    member.energy_lost += energy
    play.say(f"{who} spends {fp} FP and {energy} energy.")


def set_stat(play: Play, who: str, stat: str, value: int) -> None:
    if stat == "Move" and value < 1:
        raise Refused("Move must be 1 or more.")
    member = play.world.get(Party).named(who)
    (member.classic if stat in ABILITIES else member.three_d)[stat] = value
    play.say(f"{who}'s {stat} is {value}.", "ruling")


def recruit(play: Play, name: str) -> None:
    party = play.world.get(Party)
    party.members.append(Character(name))
    check_names([member.name for member in party.members])
    play.say(f"{name} joins the party.")
    if play.world.peek(Tracker).rules.style == "classic":
        roll_abilities(play, party.members[-1])


def roster(world: World, door_opener: str) -> Panel:
    party, tracker = world.peek(Party), world.peek(Tracker)
    lines = [f"{party.torches} torches, {party.oil} flasks of oil, {party.gold:,} gp."]
    lines += [f"{who.name}: {', '.join(who.harm)}." for who in party.members if who.harm]
    if tracker.rules.style == "classic":
        quickest = sorted(party.present, key=lambda who: -who.classic.get("Dexterity", 0))
        lines.append(f"{door_opener} opens doors. Attacks go by Dexterity: {listed(who.name for who in quickest)}.")
        rows = [[who.name, *(str(who.classic.get(name, "?")) for name in ABILITIES)] for who in party.present]
        return Panel("Marching order", lines, [["Name", *(name[:3] for name in ABILITIES)], *rows])
    if tracker.mappers:
        lines.append(f"Mapping: {listed(tracker.mappers)}.")
    rows = [
        [
            who.name,
            *(str(who.known(stat) or "?") for stat in ("Move", "Perception")),
            str(who.fp_lost + tracker.weary.get(who.name, 0)),
            str(who.energy_lost),
        ]
        for who in party.present
    ]
    return Panel("Marching order", lines, [["Name", "Move", "Per", "FP lost", "Energy spent"], *rows])
