"""What a party can do about strangers, once it is known how far off they are and how they feel."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from rushlight.game.play import Play
from rushlight.game.scene import Move, Scene
from rushlight.game.world import World
from rushlight.rules.bestiary import Foes
from rushlight.rules.fights import Edge, Fight, ReportedFight
from rushlight.rules.flight import LEAD, Flight
from rushlight.rules.parley import MOODS, Mood, Parley, Talk
from rushlight.rules.party import Party
from rushlight.view.fields import choice, integer
from rushlight.words import capital

TOO_CLOSE = 7


@dataclass
class Meeting(Scene):
    """Finishes "won", "parted", "fled" or "lost". `yards` is rolled unless it is given."""

    indoors: ClassVar[bool] = True

    foes: Foes
    talk: Talk
    yards: int = 0
    party_move: int = 0
    we_are_surprised: bool = False
    they_are_surprised: bool = False
    slain: int = 0
    seconds: int = 0
    chased: bool = False

    def surprise(self) -> str:
        if self.we_are_surprised:
            return "Both sides are surprised." if self.they_are_surprised else "You are surprised!"
        return "They are surprised." if self.they_are_surprised else "Neither side is surprised."

    @property
    def edge(self) -> Edge:
        if self.we_are_surprised == self.they_are_surprised:
            return ""
        return "theirs" if self.we_are_surprised else "ours"

    def prompt(self, world: World) -> str:
        return f"{capital(self.foes.name)}: {self.talk.mood}."

    def moves(self, world: World) -> Iterator[Move]:
        angry = self.talk.mood in ("attacking", "hostile")
        cornered = self.edge == "theirs" and self.yards <= TOO_CLOSE
        yield Move(self.fight, "Fight")
        yield Move(self.parley, "Parley", barred="They are past talking." * (self.talk.mood == "attacking"))
        yield Move(self.evade, "Evade", barred="You are surprised, and they are too close." * cornered)
        yield Move(self.part, "Go your ways", barred="They will not let you." * angry)
        ruling = [
            choice("mood", "Their mood", list(MOODS), self.talk.mood),
            integer("yards", "Yards away", self.yards, 1, 1000),
        ]
        yield Move(self.set_encounter, "Set mood and distance", fields=ruling, group="Referee", referee=True)
        yield self.foes.editing()

    def set_encounter(self, play: Play, mood: Mood, yards: int) -> None:
        self.talk.mood, self.yards = mood, yards
        play.say(f"They are {mood}, and {yards} yards away.", "ruling")

    def fight(self, play: Play) -> None:
        play.push(ReportedFight(self.foes, self.edge))

    def parley(self, play: Play) -> None:
        play.say("You hail them.")
        play.push(Parley(self.foes, self.talk))

    def evade(self, play: Play) -> None:
        if self.edge == "ours" or self.talk.mood not in ("attacking", "hostile"):
            play.say("You slip away, and they do not follow.")
            play.finish("fled")
            return
        if self.yards >= LEAD:
            play.say(f"With {self.yards} yards in hand, you get away.", "good")
            play.finish("fled")
            return
        self.chased = True
        move = self.party_move or play.world.get(Party).slowest(play)
        play.push(Flight(self.foes, self.yards, move, tiring=self.talk.style == "3d6", indoors=self.indoors))

    def part(self, play: Play) -> None:
        play.say("You go your separate ways.")
        play.finish("parted")

    def resume(self, play: Play, scene: Scene, result: str) -> None:
        self.we_are_surprised = self.they_are_surprised = False
        if isinstance(scene, Parley):
            self.talk = scene.talk
        elif isinstance(scene, Fight):
            self.foes, self.slain, self.seconds = scene.foes, scene.slain, scene.seconds
            self.chased |= result == "fled"
            play.finish(result)
        elif result == "caught":
            self.fight(play)
        else:
            play.finish("fled")
