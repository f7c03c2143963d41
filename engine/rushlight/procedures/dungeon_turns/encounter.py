"""Meeting monsters underground: distance, surprise and reaction, and then what the party does about it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from rushlight.game.play import Play
from rushlight.game.scene import Move, Scene
from rushlight.game.world import World
from rushlight.procedures.dungeon_turns.tracker import Tracker
from rushlight.rules import three_d
from rushlight.rules.bestiary import Foes
from rushlight.rules.fights import Edge, Fight, ReportedFight
from rushlight.rules.flight import Flight
from rushlight.rules.parley import MOODS, Mood, Parley, Talk
from rushlight.rules.party import Party
from rushlight.view.fields import choice, integer
from rushlight.words import capital, listed

TOO_CLOSE = 7
LIGHT_SEEN = 20
"""Yards at which a torch shows, round the bends of a dungeon."""
DIRECTIONS = ("ahead", "ahead, on the right", "behind, on the right", "behind", "behind, on the left", "ahead, on the left")


@dataclass
class TrackedFight(ReportedFight, tag="tracked-fight"):
    """A fight in which spells and effects can be timed."""

    def moves(self, world: World) -> Iterator[Move]:
        yield from super().moves(world)
        yield from world.peek(Tracker).effect_moves()


@dataclass
class Encounter(Scene, tag="encounter"):
    """Finishes "won", "parted", "fled" or "lost". `yards` is rolled unless it is given."""

    rule: ClassVar[str] = "dungeon-turns#encounters"

    foes: Foes
    talk: Talk
    yards: int = 0
    party_move: int = 0
    we_are_surprised: bool = False
    they_are_surprised: bool = False
    slain: int = 0
    seconds: int = 0
    chased: bool = False

    def begin(self, play: Play) -> None:
        tracker = play.world.get(Tracker)
        tracker.mark(play, "fight")
        play.say(self.foes.seen(), "bad")
        if self.talk.style == "classic":
            self._classic_approach(play, tracker)
        else:
            self._approach(play, tracker)
        self.talk.react(play, self.foes.creature.reaction)

    def _classic_approach(self, play: Play, tracker: Tracker) -> None:
        feet = 3 * self.yards or play.dice.total(tracker.rules.distance, "Feet away")
        self.yards = feet // 3
        self.we_are_surprised = play.dice.in_six(2, "You are surprised")
        self.they_are_surprised = play.dice.in_six(2, "They are surprised")
        play.say(f"They are {feet} feet away. {self._surprise()}")

    def _approach(self, play: Play, tracker: Tracker) -> None:
        party, bearing = play.world.get(Party), ""
        if not self.yards:
            self.yards = play.dice.total(tracker.rules.distance, "Yards away, at most")
            if tracker.rules.checklist:
                calls = [(name, face) for face, name in enumerate(DIRECTIONS, 1)]
                bearing = f", {DIRECTIONS[play.dice.roll('1d6', 'Direction', calls=calls.copy).total - 1]}"
                self.yards = min(self.yards, LIGHT_SEEN)
        unaware = [
            who
            for who in party.present
            if not three_d.check(play.dice, f"{who.name}, Perception", who.stat(play, "Perception")).success
        ]
        self.we_are_surprised = len(unaware) == len(party.present)
        self.they_are_surprised = not three_d.check(play.dice, "Their Perception", self.foes.creature.three_d.perception).success
        if self.we_are_surprised:
            self.yards = min(self.yards, play.dice.total("2d6", "Yards away"))
        play.say(f"They are {self.yards} yards away{bearing}. {self._surprise()}")
        clumsy = [who.name for who in unaware if not three_d.check(play.dice, f"{who.name}, DX", who.stat(play, "DX")).success]
        if unaware:
            dropped = f"Something drops from the hand of {listed(clumsy)}." if clumsy else "Nothing is dropped."
            play.say(f"Caught off guard: {listed(who.name for who in unaware)}. {dropped}")

    def _surprise(self) -> str:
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
        yield from world.peek(Tracker).effect_moves()
        ruling = [choice("mood", "Their mood", list(MOODS), self.talk.mood), integer("yards", "Yards away", self.yards, 1, 1000)]
        yield Move(self.set_encounter, "Set mood and distance", fields=ruling, group="Referee", referee=True)
        yield self.foes.editing()

    def set_encounter(self, play: Play, mood: Mood, yards: int) -> None:
        self.talk.mood, self.yards = mood, yards
        play.say(f"They are {mood}, and {yards} yards away.", "ruling")

    def fight(self, play: Play) -> None:
        play.push(TrackedFight(self.foes, self.edge))

    def parley(self, play: Play) -> None:
        play.say("You hail them.")
        play.push(Parley(self.foes, self.talk))

    def evade(self, play: Play) -> None:
        if self.edge == "ours" or self.talk.mood not in ("attacking", "hostile"):
            play.say("You slip away, and they do not follow.")
            play.finish("fled")
            return
        self.chased = True
        move = self.party_move or play.world.get(Party).slowest(play)
        play.push(Flight(self.foes, self.yards, move, tiring=self.talk.style == "3d6"))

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
