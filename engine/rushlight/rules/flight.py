"""Running away, and what may be done to shake off pursuit."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from rushlight.dice.sources import Dice, chance
from rushlight.game.play import Play
from rushlight.game.scene import Move, Scene
from rushlight.game.world import World
from rushlight.rules import three_d
from rushlight.rules.bestiary import Creature, Foes
from rushlight.rules.party import Party
from rushlight.words import listed

BLOCK = 15
LEAD = 30
DROPPED_GOLD = 25
RUSES = {
    "corner": ("Turn a corner", "You duck round a corner."),
    "secret": ("Use a secret door", "You slip through a secret door."),
    "oil": ("Burning oil", "You leave burning oil behind you."),
    "food": ("Drop food", "You drop some food."),
    "treasure": ("Drop treasure", "You scatter treasure."),
}


def pursuers_stop(dice: Dice, ruse: str, pursuer: Creature) -> bool:
    bestial, block = "bestial" in pursuer.traits, pursuer.three_d
    if ruse in ("corner", "secret"):
        return not dice.in_six(2 if ruse == "corner" else 1, "They keep on")
    if ruse == "oil":
        return three_d.reaction(dice, "Do they stop", 0) >= (three_d.NEUTRAL if bestial else three_d.GOOD)
    if ruse == "food":
        will = block.will - 5 * bestial - three_d.SELF_CONTROL.get(block.gluttony, 0)
        return "fasting" not in pursuer.traits and not three_d.check(dice, "Their Will", will).success
    return (
        not bestial
        and three_d.reaction(dice, "Do they stop", three_d.SELF_CONTROL.get(block.greed, 0)) >= three_d.NEUTRAL
    )


@dataclass
class Flight(Scene, tag="flight"):
    """Finishes "escaped" or "caught". `gap` is in yards."""

    rule: ClassVar[str] = "dungeon-turns#flight"

    foes: Foes
    gap: int
    move: int
    tiring: bool = True
    indoors: bool = True

    def begin(self, play: Play) -> None:
        play.say(f"You run, at Move {self.move} against their {self.foes.creature.three_d.move}.")

    def prompt(self, world: World) -> str:
        return f"They are {self.gap} yards behind. Gain a lead of {LEAD}, or shake them off."

    def moves(self, world: World) -> Iterator[Move]:
        party = world.peek(Party)
        lacking = {"oil": not party.oil, "treasure": not party.gold, "food": not (party.rations or self.indoors)}
        yield Move(self.run, "Run on", hint=f"{self._gain():+} yards")
        for ruse, (label, _) in RUSES.items():
            if self.indoors or ruse not in ("corner", "secret"):
                odds = chance(partial(pursuers_stop, ruse=ruse, pursuer=self.foes.creature))
                barred = f"You have no {ruse}." if lacking.get(ruse) else ""
                group = "Flight" if ruse in ("secret", "treasure") else ""
                yield Move(self.try_ruse, label, {"ruse": ruse}, chance=odds, barred=barred, group=group)
        yield Move(self.turn_and_fight, "Turn and fight")

    def _gain(self) -> int:
        return BLOCK * (self.move - self.foes.creature.three_d.move)

    def try_ruse(self, play: Play, ruse: str) -> None:
        party = play.world.get(Party)
        party.oil -= ruse == "oil"
        party.rations -= ruse == "food" and party.rations > 0
        party.gold -= min(party.gold, DROPPED_GOLD) if ruse == "treasure" else 0
        if pursuers_stop(play.dice, ruse, self.foes.creature):
            play.say(f"{RUSES[ruse][1]} They give up the chase.", "good")
            play.finish("escaped")
        else:
            play.say(f"{RUSES[ruse][1]} They keep on.", "bad")
            self.run(play)

    def run(self, play: Play) -> None:
        runners = play.world.get(Party).present if self.tiring else []
        tired = [
            who for who in runners if not three_d.check(play.dice, f"{who.name}, HT", who.stat(play, "HT")).success
        ]
        for who in tired:
            who.fp_lost += 1
        if tired:
            play.say(f"1 FP lost: {listed(who.name for who in tired)}.")
        self.gap += self._gain()
        if self.gap <= 0:
            play.say("They catch you.", "bad")
            play.finish("caught")
        elif self.gap >= LEAD:
            play.say(f"With {self.gap} yards in hand, you get away.", "good")
            play.finish("escaped")
        else:
            play.say(f"After {BLOCK} seconds the gap is {self.gap} yards.")

    def turn_and_fight(self, play: Play) -> None:
        play.say("You turn to face them.")
        play.finish("caught")
