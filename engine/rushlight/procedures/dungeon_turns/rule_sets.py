"""The numbers by which the three rule sets differ, and the wandering check that they drive."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from rushlight.dice.odds import odds
from rushlight.dice.sources import Dice, chance
from rushlight.rules.parley import Style
from rushlight.shapes import Misfit, Within
from rushlight.tables.library import Content, Library, bad_dice

Turns = Annotated[int, Within(1, 144)]


@dataclass
class RuleSet(Content, section="rule_sets"):
    """An encounter comes on the `chance` lowest totals of `check_dice`, or the highest with `roll_high`."""

    name: str
    style: Style
    check_every: Turns
    check_dice: str
    chance: int
    distance: str
    rounds: Annotated[int, Within(1, 600)]
    roll_high: bool = False
    clues: bool = False
    checklist: bool = False
    torch: Turns = 6
    oil: Turns = 24
    rest_every: Turns = 6

    def faults(self, library: Library) -> Iterator[Misfit]:
        yield from bad_dice(self.check_dice, "check_dice")
        yield from bad_dice(self.distance, "distance")

    def wandering_check(self, dice: Dice, moving: bool) -> Literal["encounter", "clue", ""]:
        lowest, highest = int(odds(self.check_dice).low), int(odds(self.check_dice).high)
        if self.roll_high:
            needed = highest + 1 - self.chance
            calls = [("Encounter", highest), ("Nothing", lowest)]
            return (
                "encounter"
                if dice.roll(self.check_dice, "Wanderers", f"on {needed}+", calls.copy).total >= needed
                else ""
            )
        calls = [("Encounter", lowest), *[("Clue", self.chance + 1)] * (self.clues and moving), ("Nothing", highest)]
        total = dice.roll(self.check_dice, "Wanderers", f"on {self.chance} or less", calls.copy).total
        return (
            "encounter"
            if total <= self.chance
            else "clue"
            if self.clues and moving and total == self.chance + 1
            else ""
        )

    def chance_within(self, turns: int) -> Fraction:
        quiet = 1 - chance(lambda dice: self.wandering_check(dice, True) == "encounter")
        return 1 - quiet ** (turns // self.check_every)
