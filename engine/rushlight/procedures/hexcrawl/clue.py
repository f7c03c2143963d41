"""A sign of something's passing. Its rolls are secret, so that a wrong answer looks like a right one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from rushlight.game.play import Play
from rushlight.game.scene import Move, Scene
from rushlight.game.world import World
from rushlight.rules import three_d
from rushlight.rules.bestiary import Creature, creature
from rushlight.rules.party import Party
from rushlight.shapes import Secret
from rushlight.tables.library import library


@dataclass
class Clue(Scene, tag="clue"):
    """Finishes "followed", "misled" or "left". The scene beneath marks the map."""

    rule: ClassVar[str] = "hexcrawl#clues"

    sign: str
    maker: Secret[str]
    lair: Secret[str]
    read: bool = False

    def begin(self, play: Play) -> None:
        play.say(f"A clue: {self.sign}", "good")

    def prompt(self, world: World) -> str:
        return "Something has been this way."

    def moves(self, world: World) -> Iterator[Move]:
        yield Move(self.read_sign, "Read the signs", barred="You have made of it what you can." * self.read)
        yield Move(self.track, "Track it")
        yield Move(self.ignore, "Leave it")

    def read_sign(self, play: Play) -> None:
        self.read, result = (
            True,
            three_d.check(play.secret, "Naturalist", play.world.get(Party).best(play, "Naturalist")),
        )
        other = play.scenery.pick(
            [name for name, each in library().all(Creature).items() if each.wild.signs and name != self.maker]
        )
        play.whisper(f"It was left by {creature(play.world, self.maker).many}.")
        if result.success or result.fumble:
            play.say(f"This is the work of {creature(play.world, other if result.fumble else self.maker).many}.")
        else:
            play.say("You can make nothing of it.")

    def track(self, play: Play) -> None:
        result = three_d.check(play.secret, "Tracking", play.world.get(Party).best(play, "Tracking"))
        play.whisper(f"The lair is in {self.lair}." + " They go the wrong way." * result.fumble)
        if not (result.success or result.fumble):
            play.say("The trail goes cold.")
        play.finish("misled" if result.fumble else "followed" if result.success else "left")

    def ignore(self, play: Play) -> None:
        play.say("You let it be.")
        play.finish("left")
