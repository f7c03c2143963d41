"""What the company builds at home, and what it learns there."""

from rushlight.campaigns.krawl import company, lessons
from rushlight.campaigns.krawl.content import Building
from rushlight.campaigns.krawl.records import Town, chronicle
from rushlight.game.play import Play
from rushlight.game.world import World
from rushlight.systems.krawl.features import Quirk
from rushlight.systems.krawl.hero import Hero, Heroes
from rushlight.systems.krawl.tales import play_line
from rushlight.words import listed

DEARER = 400
"""For each that stands already, so that no company has them all."""


def standing(world: World) -> list[Building]:
    return [world.library.get(Building, name) for name in world.peek(Town).buildings]


def price(world: World, building: Building) -> int:
    return building.price + DEARER * len(world.peek(Town).buildings)


def pupils(building: Building, heroes: list[Hero]) -> list[Hero]:
    return [who for who in heroes if who.profession in building.professions and building.teaches not in who.quirks]


def on_offer(world: World) -> list[str]:
    """Those first that would teach most of the party."""
    party, built = world.peek(Heroes).present, world.peek(Town).buildings
    unbuilt = {name: each for name, each in world.library.all(Building).items() if name not in built}
    return sorted(unbuilt, key=lambda name: -len(pupils(unbuilt[name], party)))


def described(world: World, building: Building) -> str:
    """With those of the party whom it would teach, since that is what makes it a good buy or a poor one."""
    if not building.teaches:
        return building.about
    names = [who.name for who in pupils(building, world.peek(Heroes).present)]
    if not names:
        trades = " or ".join(building.professions)
        return f"{building.about} The party has no {trades} for it to teach."
    return f"{building.about} Teaches {listed(names)}: {world.library.get(Quirk, building.teaches).about}"


def found(world: World, name: str) -> Building:
    """The save has its own copy, and of what it teaches, so that it plays the same on any site."""
    building = world.library.get(Building, name)
    world.keep(name, building)
    if building.teaches:
        world.keep(building.teaches, world.library.get(Quirk, building.teaches))
    world.get(Town).buildings.append(name)
    return building


def put_up(play: Play, name: str) -> None:
    building = found(play.world, name)
    chronicle(play.world, f"Built the {building.name.lower()}.")
    play_line(play, building.built)


def welcome_home(play: Play) -> None:
    built = standing(play.world)
    for building in built:
        play_line(play, building.homecoming)
    if not built and play.world.library.ids(Building):
        play.emit(lessons.NothingBuilt())


def teach(play: Play) -> None:
    """Whoever is at home, and has yet to learn."""
    for building in standing(play.world):
        if pupils(building, company.everybody(play.world)):
            learners = pupils(building, company.everybody(play.world, to_change=True))
            skill = play.world.library.get(Quirk, building.teaches)
            for who in learners:
                who.gain(building.teaches, skill, f"from the {building.name.lower()}")
            learn = "learn" if learners[1:] else "learns"
            play.say(f"{listed(who.name for who in learners)} {learn} {skill.name}. {skill.about}", "good")
