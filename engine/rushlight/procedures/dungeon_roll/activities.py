"""What each character does once a room is clear, and the checks that the player's own game decides."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from rushlight.errors import Refused
from rushlight.game.play import Play
from rushlight.game.scene import Move, Scene
from rushlight.game.world import World
from rushlight.rules import three_d
from rushlight.rules.party import Party
from rushlight.view.fields import choice, integer, text

ACTIVITIES = {
    "loot": "Loot",
    "watch": "Keep Watch",
    "cover": "Cover Tracks",
    "divine": "Divine (needs magic)",
    "interact": "Interact",
    "scout": "Scout",
    "search": "Search",
    "help": "Help Out",
}
SKILLS = {"watch": "Perception", "cover": "Stealth", "interact": "DX", "scout": "Hearing", "search": "Search"}
"""The activities that need a check, and the skill that a Krawl hero uses for each."""


def check_allowed(party: Party, picks: dict[str, str], casters: list[str]) -> None:
    chosen = set(picks.values())
    if "cover" in chosen and chosen & {"loot", "search", "interact"}:
        raise Refused("Nobody can Cover Tracks while anyone Loots, Searches or Interacts.")
    if "help" in chosen and not chosen & set(SKILLS):
        raise Refused("Help Out needs someone who is making a check.")
    for who in party.present:
        if picks.get(who.name) == "divine" and who.name not in casters:
            raise Refused(f"{who.name} has no magic, and cannot Divine.")


@dataclass
class Trial(Scene, tag="trial"):
    """Finishes "passed" or "failed". A `skill` lets the 3d6 check settle it in one tap."""

    rule: ClassVar[str] = "dungeon-roll#activities"

    what: str
    who: str = ""
    skill: int = 0
    helped: bool = False

    def prompt(self, world: World) -> str:
        return (
            f"{self.who or 'The party'}: {ACTIVITIES.get(self.what, self.what)}{', with advantage' * self.helped}. "
            f"Success or failure?"
        )

    def moves(self, world: World) -> Iterator[Move]:
        target = [
            text("dice", "Dice", "1d20"),
            integer("target", "Target", 11, -100, 1000),
            choice("way", "Succeeds on", ("or more", "or less")),
        ]
        if self.skill:
            yield Move(self.roll_skill, "Roll 3d6", chance=1 - (1 - three_d.chance_of(self.skill)) ** (1 + self.helped))
        else:
            yield Move(self.roll_against, "Roll d20", {"dice": "1d20", "target": 11, "way": "or more"}, hint="for 11+")
        yield Move(self.roll_against, "Other roll", fields=target, referee=True)
        yield Move(self.declare, "Success", {"passed": True})
        yield Move(self.declare, "Failure", {"passed": False})

    def roll_skill(self, play: Play) -> None:
        self.declare(play, any(three_d.check(play.dice, "Check", self.skill).success for _ in range(1 + self.helped)))

    def roll_against(self, play: Play, dice: str, target: int, way: str) -> None:
        totals = [play.dice.total(dice, "Check", f"needs {target} {way}") for _ in range(1 + self.helped)]
        self.declare(play, max(totals) >= target if way == "or more" else min(totals) <= target)

    def declare(self, play: Play, passed: bool) -> None:
        play.say(
            f"{self.who or 'The party'}, {ACTIVITIES.get(self.what, self.what)}: {'success' if passed else 'failure'}.",
            "good" if passed else "",
        )
        play.finish("passed" if passed else "failed")


@dataclass
class Choice(Scene, tag="choice"):
    """Finishes with the index of the option taken. `what` tells the scene beneath which question it was."""

    what: str
    question: str
    options: list[str]

    def prompt(self, world: World) -> str:
        return self.question

    def moves(self, world: World) -> Iterator[Move]:
        return (Move(self.choose, label, {"option": index}) for index, label in enumerate(self.options))

    def choose(self, play: Play, option: int) -> None:
        play.say(f"{self.options[option]}.")
        play.finish(str(option))
