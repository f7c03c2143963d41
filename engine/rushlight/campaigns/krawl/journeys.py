"""Where the party might go, and the standing orders that take it there and back."""

from collections.abc import Iterator
from dataclasses import dataclass

from rushlight.adventure.dungeon.records import DungeonState, Exploration
from rushlight.adventure.dungeon.underground import Underground
from rushlight.adventure.meeting import Meeting
from rushlight.adventure.styles import ANGRY
from rushlight.adventure.wilderness.country import Region
from rushlight.adventure.wilderness.hexes import distance
from rushlight.campaigns.krawl import fights, people, quests, threat
from rushlight.campaigns.krawl.records import Journey, Site, Threads, ThreatState, today
from rushlight.game.moves import Move, move_id
from rushlight.game.play import Play, Stack
from rushlight.game.world import World
from rushlight.procedures.dungeon_turns.delve import Delve
from rushlight.procedures.dungeon_turns.encounter import Encounter
from rushlight.procedures.hexcrawl.clue import Clue
from rushlight.procedures.hexcrawl.expedition import Expedition
from rushlight.procedures.hexcrawl.meeting import WildMeeting
from rushlight.procedures.hexcrawl.travel import Travel
from rushlight.systems.krawl.hero import Heroes
from rushlight.words import capital, counted, percent

HOME = "home"
GROUP = "Quests"
_MOST_LEGS = 20


@dataclass
class Aim:
    """Somewhere worth going. `danger` is 0 for a village, and `days` are those left before any deadline."""

    title: str
    place: str
    name: str
    at: str
    role: str
    danger: int
    about: str
    days: int | None = None


def aims(world: World) -> list[Aim]:
    state, found = world.peek(ThreatState), []
    for thread in world.peek(Threads).open:
        danger = world.peek(Site, thread.place).danger if world.has(Site, thread.place) else 0
        days = thread.due - today(world) + 1 if thread.due else None
        found.append(
            Aim(thread.title, thread.place, thread.names["Place"], thread.at, "quest", danger, thread.rumour, days)
        )
    for place in filter(None, (*state.lieutenants, state.stronghold)):
        site = world.peek(Site, place)
        if not site.beaten:
            title = f"Stop {site.chief.name}" if site.role == "stronghold" else f"Win {site.prize}"
            found.append(Aim(title, place, site.name, site.at, site.role, site.danger, _stakes(world, place, site)))
    return found


def _stakes(world: World, place: str, site: Site) -> str:
    menace = threat.threat_of(world)
    assert menace
    if site.role == "stronghold":
        return "Win here, and it is over. Be quick: the villain has a blow more in every round."
    weakness = menace.lieutenants[world.peek(ThreatState).lieutenants.index(place)].weakens
    return f"{capital(site.chief.name)} has it. The villain {threat.WEAKNESSES[weakness]}."


def present_aim(world: World) -> Aim | None:
    scene = world.peek(Stack).find(Underground)
    place = scene.site if scene else world.peek(Journey).bound
    return next((aim for aim in aims(world) if aim.place == place), None)


def setting_out(world: World) -> Iterator[Move]:
    here = world.peek(Expedition).band.believed
    for aim in aims(world):
        facts = [
            aim.name,
            f"danger {aim.danger}" if aim.danger else "",
            counted(distance(here, aim.at), "hex", "hexes"),
        ]
        if aim.days is not None:
            facts.append(f"{counted(aim.days, 'day')} left")
        if aim.role != "quest":
            facts.append(f"at best {percent(fights.best_chance(world, world.peek(Site, aim.place)))} to hit")
        barred = "You are there." if aim.at == here else ""
        yield Move(
            pursue,
            aim.title,
            {"place": aim.place},
            hint=f"{' · '.join(filter(None, facts))}. {aim.about}",
            barred=barred,
            group=GROUP,
        )


def onward(world: World) -> Iterator[Move]:
    """On the road: to the present aim, and home."""
    here, aim = world.peek(Expedition).band.believed, present_aim(world)
    if aim and aim.at != here:
        yield Move(go_on, "Travel on", hint=counted(distance(here, aim.at), "hex", "hexes"))
    if here != world.peek(Region).home:
        yield Move(go_home, "Go home", hint=counted(distance(here, world.peek(Region).home), "hex", "hexes"))


def way_out(world: World, scene: Underground) -> Move:
    dungeon = DungeonState(world, scene.site)
    known = any(room == dungeon.place.entrance for room, _ in dungeon.routes())
    barred = scene.hindrance(world) if known else "You do not know the way out from here."
    return Move(go_home, "Go home", barred=barred)


def ordering(world: World) -> Move:
    label = "Cancel standing orders" if world.peek(Journey).orders else "Give standing orders"
    return Move(set_orders, label, hint="lights, rests, supplies, passing by", group="The campaign", referee=True)


@move_id("set_orders")
def set_orders(play: Play) -> None:
    journey = play.world.get(Journey)
    journey.orders = not journey.orders
    if delve := play.world.get(Stack).find(Delve):
        delve.orders = journey.orders
    if journey.orders:
        play.say("Lights, rests and supplies are seen to, and you pass by whatever means no harm.")
    else:
        play.say("Nothing is done now unless you do it.")


def pass_by(play: Play, travelling: bool = False) -> bool:
    """Under orders, wanderers who mean no harm go their way. A party that is `travelling` leaves tracks alone too."""
    top, on_the_road = play.top, travelling and play.world.peek(Journey).orders
    if isinstance(top, Clue) and on_the_road:
        top.ignore(play)
        return True
    passing = (isinstance(top, Encounter) and top.passing) or (isinstance(top, WildMeeting) and on_the_road)
    if passing and isinstance(top, Meeting) and top.talk.mood not in ANGRY:
        top.part(play)
        return True
    return False


@move_id("pursue")
def pursue(play: Play, place: str) -> None:
    play.world.get(Journey).bound = place
    quests.take_up(play.world, place)
    go_on(play)


@move_id("journey_on")
def go_on(play: Play) -> None:
    aim = present_aim(play.world)
    assert aim
    _travel(play, aim.at)


@move_id("go_home")
def go_home(play: Play) -> None:
    play.world.get(Journey).bound = HOME
    for _ in range(_MOST_LEGS):
        scene = play.top
        if not (isinstance(scene, Underground) and scene.free_to_walk(play)):
            break
        explored = play.world.peek(Exploration, scene.site)
        if explored.here == explored.entrance:
            scene.leave(play)
        else:
            scene.walker(play.world).retrace(play, explored.entrance)
        while pass_by(play):
            pass
    _travel(play, play.world.peek(Region).home)


def leave_home(world: World) -> None:
    if not world.peek(Journey).out:
        journey = world.get(Journey)
        journey.out, journey.purse = True, world.peek(Heroes).gold


def walk_on(play: Play) -> bool:
    """After a tale of the road."""
    play.world.get(Journey).walking_on = False
    aim = present_aim(play.world)
    _travel(play, aim.at if aim else play.world.peek(Region).home)
    return True


def _halts_for_a_tale(play: Play) -> bool:
    """Once on the way out, and on every other way home."""
    journey = play.world.get(Journey)
    leg = f"{journey.expeditions} {journey.bound == HOME}"
    if journey.leg == leg or (journey.bound == HOME and not (journey.delved and journey.expeditions % 2)):
        return False
    journey.tales.append(journey.first_tale or ("road" if journey.bound == HOME else people.on_the_road(play.world)))
    play.world.get(Heroes).found += journey.gifts
    journey.leg, journey.first_tale, journey.gifts, journey.walking_on = leg, "", [], True
    return True


def _travel(play: Play, at: str) -> None:
    """Until the party is there, is hungry, or meets something that means it harm."""
    for _ in range(_MOST_LEGS):
        scene, band = play.top, play.world.peek(Expedition).band
        if not isinstance(scene, Travel) or band.believed == at or _halts_for_a_tale(play):
            return
        leave_home(play.world)
        scene.travel(play, at)
        while pass_by(play, travelling=True):
            pass
        if band.hungry or not band.goal or not play.world.peek(Journey).orders:
            return
