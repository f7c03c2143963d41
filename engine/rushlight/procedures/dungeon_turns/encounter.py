"""Meeting monsters underground: distance, surprise and reaction, and then what the party does about it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from rushlight.game.play import Play
from rushlight.game.scene import Move
from rushlight.game.world import World
from rushlight.procedures.dungeon_turns.tracker import Tracker
from rushlight.rules import three_d
from rushlight.rules.fights import ReportedFight
from rushlight.rules.meeting import Meeting
from rushlight.rules.party import Party
from rushlight.words import listed

LIGHT_SEEN = 20
"""Yards at which a torch shows, round the bends of a dungeon."""
DIRECTIONS = (
    "ahead",
    "ahead, on the right",
    "behind, on the right",
    "behind",
    "behind, on the left",
    "ahead, on the left",
)


@dataclass
class TrackedFight(ReportedFight, tag="tracked-fight"):
    """A fight in which spells and effects can be timed."""

    def moves(self, world: World) -> Iterator[Move]:
        yield from super().moves(world)
        yield from world.peek(Tracker).effect_moves()


@dataclass
class Encounter(Meeting, tag="encounter"):
    rule: ClassVar[str] = "dungeon-turns#encounters"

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
        play.say(f"They are {feet} feet away. {self.surprise()}")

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
        self.they_are_surprised = not three_d.check(
            play.dice, "Their Perception", self.foes.creature.three_d.perception
        ).success
        if self.we_are_surprised:
            self.yards = min(self.yards, play.dice.total("2d6", "Yards away"))
        play.say(f"They are {self.yards} yards away{bearing}. {self.surprise()}")
        clumsy = [
            who.name for who in unaware if not three_d.check(play.dice, f"{who.name}, DX", who.stat(play, "DX")).success
        ]
        if unaware and not self.we_are_surprised:
            play.say(f"A shout is the first warning for {listed(who.name for who in unaware)}.")
        if clumsy:
            play.say(f"Startled, {listed(clumsy)} let{'s' * (len(clumsy) == 1)} something fall.")

    def moves(self, world: World) -> Iterator[Move]:
        yield from super().moves(world)
        yield from world.peek(Tracker).effect_moves()

    def fight(self, play: Play) -> None:
        play.push(TrackedFight(self.foes, self.edge))
