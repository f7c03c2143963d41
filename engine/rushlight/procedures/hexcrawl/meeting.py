"""Meeting in the open: who sees whom first, how far off, and creeping closer."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from rushlight.game.play import Play
from rushlight.game.scene import Move
from rushlight.game.world import World
from rushlight.rules import three_d
from rushlight.rules.meeting import Meeting
from rushlight.rules.party import Party
from rushlight.shapes import Secret

_CROWDS = (3, 5, 7, 10, 15, 20, 30, 50, 70, 100)


def numbers_bonus(count: int) -> int:
    return bisect(_CROWDS, count)


@dataclass
class WildMeeting(Meeting, tag="wild-meeting"):
    """They come from the `key` of that name in the hex `home`."""

    rule: ClassVar[str] = "hexcrawl#meeting"
    indoors: ClassVar[bool] = False

    home: Secret[str] = ""
    key: Secret[str] = ""
    stalks: int = 0

    @property
    def _their_senses(self) -> int:
        return self.foes.creature.three_d.perception + numbers_bonus(self.foes.count)

    def begin(self, play: Play) -> None:
        party = play.world.get(Party)
        play.say(self.foes.seen(), "bad")
        noticed = [three_d.check(play.dice, who.name, who.stat(play, "Perception")).success for who in party.present]
        self.we_are_surprised = not any(noticed)
        self.they_are_surprised = not three_d.check(play.dice, "Their Perception", self._their_senses).success
        self.yards = play.dice.total("6d6x2", "Yards")
        play.say(f"They are {self.yards} yards off. {self.surprise()}")
        self.talk.react(play, self.foes.creature.reaction)
        if self.edge == "theirs" and self.talk.mood == "attacking":
            self.yards = min(self.yards, play.dice.total("3d6", "They close in"))
            play.say(f"They are within {self.yards} yards before you know it.", "bad")

    def moves(self, world: World) -> Iterator[Move]:
        yield from super().moves(world)
        if self.edge == "ours" and self.yards > 1:
            yield Move(self.stalk, "Creep closer", hint="a contest of Stealth" if self.stalks else "to 3d yards")

    def stalk(self, play: Play) -> None:
        party, self.stalks = play.world.get(Party), self.stalks + 1
        if self.stalks == 1:
            self.yards = min(self.yards, play.dice.total("3d6", "Yards"))
            play.say(f"You close to {self.yards} yards, unseen.")
            return
        stealth = party.best(play, "Stealth") - numbers_bonus(len(party.present))
        if three_d.contest(play.dice, ("Stealth", stealth), ("Their senses", self._their_senses)):
            self.yards = 1
            play.say("You could reach out and touch them.", "good")
        else:
            self.they_are_surprised = False
            play.say("A twig snaps. They have seen you.", "bad")
