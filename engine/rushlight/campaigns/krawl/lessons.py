"""A word of advice, the first time that each thing comes up."""

from rushlight.campaigns.krawl.records import Journey
from rushlight.game.events import Event
from rushlight.game.play import Play
from rushlight.systems.krawl.events import HeroFell, HeroInjured


class PrizePaid(Event):
    pass


class NothingBuilt(Event):
    pass


_TAUGHT_BY = {NothingBuilt: "building", HeroFell: "down", HeroInjured: "injury", PrizePaid: "spending"}
_LESSONS = {
    "down": "A hero who is still down when the fight ends may die. Healing gets them up.",
    "injury": "An injury lasts until the surgeon is paid, or the hero sits out an expedition.",
    "spending": "Treasure that is brought home earns levels, and can still be spent. Days in town are days lost.",
    "building": "Under Town, a building teaches one trade a skill. Choose well: each makes the next 400 gp dearer.",
}


def teach(play: Play, event: Event) -> None:
    if (lesson := _TAUGHT_BY.get(type(event))) and lesson not in play.world.peek(Journey).taught:
        play.world.get(Journey).taught.append(lesson)
        play.say(_LESSONS[lesson], "change")
