"""A fight as the other scenes see it, and the kind that the player settles by their own game's rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Literal

from rushlight.game.asides import free_roll
from rushlight.game.play import Play
from rushlight.game.scene import Move, Scene
from rushlight.game.world import World
from rushlight.rules.bestiary import Foes
from rushlight.rules.party import Party
from rushlight.view.fields import choice, integer, text

Edge = Literal["", "ours", "theirs"]
ENDINGS = {"won": "We won", "fled": "We fled", "lost": "We all fell"}


@dataclass
class Fight(Scene):
    """Finishes "won", "fled" or "lost", leaving how many were `slain` and how long it took."""

    foes: Foes
    edge: Edge = ""
    slain: int = 0
    seconds: int = 60


@dataclass
class ReportedFight(Fight, tag="reported-fight"):
    rule: ClassVar[str] = "dungeon-turns#fights"

    def begin(self, play: Play) -> None:
        edge = {"ours": " You have the first move.", "theirs": " They have the first move."}.get(self.edge, "")
        play.say(f"A fight with {self.foes.name}.{edge}", "bad")

    def prompt(self, world: World) -> str:
        return "Fight it out by your own rules, then say how it went."

    def moves(self, world: World) -> Iterator[Move]:
        report = [
            choice("ending", "How it ended", ENDINGS),
            integer("slain", "Foes slain", self.foes.count, 0, self.foes.count),
            integer("seconds", "How long it took, in seconds", 60, 1, 7200),
            text("story", "What happened"),
        ]
        yield Move(self.win, "We won", hint="in a minute")
        yield Move(self.report, "Report…", fields=report)
        yield Move(self.roll_in_fight, "Roll d20", {"dice": "1d20"}, referee=True)
        yield Move(self.roll_in_fight, "Roll 3d6", {"dice": "3d6"}, referee=True)
        yield Move(self.roll_in_fight, "Roll d6", {"dice": "1d6"}, referee=True)
        yield world.peek(Party).harming("Fight")
        yield self.foes.editing()

    def roll_in_fight(self, play: Play, dice: str) -> None:
        free_roll(play, dice)

    def win(self, play: Play) -> None:
        self.report(play, "won", self.foes.count, 60, "")

    def report(self, play: Play, ending: str, slain: int, seconds: int, story: str) -> None:
        self.slain, self.seconds = slain, seconds
        play.say(f"{ENDINGS[ending]}. {story}".strip(), "good" if ending == "won" else "bad")
        play.finish(ending)
