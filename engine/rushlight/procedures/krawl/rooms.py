"""Rooms that hold something other than a fight: a trap, a puzzle, a chest, or somebody to talk to."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from rushlight.game.play import Play
from rushlight.game.scene import Move, Scene
from rushlight.game.world import World
from rushlight.procedures.krawl.adventure import Room, Spell
from rushlight.procedures.krawl.heroes import hero, spells_of, standing, stock
from rushlight.rules import two_d
from rushlight.rules.party import Character, Party, hurt
from rushlight.tables.library import library
from rushlight.words import counted

TARGET = 10
APPROACHES = {
    "disarm": ("trap", "Disarm it", "dexterity", "rogue"),
    "study": ("trap", "Work it out", "intelligence", "scientist"),
    "reason": ("puzzle", "Think it through", "intelligence", "scientist"),
    "sense": ("puzzle", "Go by feel", "spirit", ""),
    "pick": ("treasure", "Pick the lock", "dexterity", "rogue"),
    "persuade": ("talk", "Persuade", "spirit", ""),
    "tend": ("talk", "Offer help", "intelligence", "doctor"),
    "force": ("trap puzzle treasure", "Force it", "strength", "soldier"),
}
"""The rooms that each suits, its label, its attribute, and who is trained in it."""
_SPELLS = {"open": ("puzzle", "treasure"), "charm": ("talk",)}


@dataclass
class Obstacle(Scene, tag="obstacle"):
    """Finishes "passed", "forced" (passed, noisily), "failed" or "left"."""

    rule: ClassVar[str] = "krawl#rooms"

    room: Room
    target: int

    def prompt(self, world: World) -> str:
        stakes = {
            "trap": "Fail, and someone is hurt.",
            "treasure": "Fail, and it bites.",
            "puzzle": "Fail, and you may be heard.",
        }
        return stakes.get(self.room.kind, "They may know a shorter way.")

    def _best(self, party: Party, approach: str) -> tuple[Character, int]:
        *_, attribute, trained = APPROACHES[approach]
        return max(((who, hero(who).modifier(attribute, trained)) for who in standing(party)), key=lambda pair: pair[1])

    def moves(self, world: World) -> Iterator[Move]:
        party = world.peek(Party)
        for approach, (kinds, label, _, _) in APPROACHES.items():
            who, modifier = self._best(party, approach)
            if self.room.kind in kinds.split() and (approach != "force" or hero(who).profession == "soldier"):
                hint = "noisy" if approach == "force" else who.name.split()[-1]
                yield Move(
                    self.attempt,
                    label,
                    {"approach": approach},
                    chance=two_d.chance_of(modifier, self.target),
                    hint=hint,
                )
        for who in standing(party):
            for name, spell in spells_of(who).items():
                if self.room.kind in _SPELLS.get(spell.effect, ()) and stock(who) >= spell.cost:
                    yield Move(
                        self.cast, spell.name, {"who": who.name, "spell": name}, hint=counted(spell.cost, "spell point")
                    )
        if self.room.kind != "trap":
            yield Move(self.leave_it, "Leave it")

    def attempt(self, play: Play, approach: str) -> None:
        who, modifier = self._best(play.world.get(Party), approach)
        if two_d.task(play.dice, who.name, modifier, self.target):
            play.say(self.room.success or "It works.", "good")
            play.finish("forced" if approach == "force" else "passed")
            return
        play.say(self.room.failure or "It does not work.", "bad")
        hurt(play, [who] if self.room.kind in ("trap", "treasure") else [], "it")
        play.finish("failed")

    def cast(self, play: Play, who: str, spell: str) -> None:
        cast = library().get(Spell, spell)
        hero(play.world.get(Party).named(who)).spent += cast.cost
        play.say(f"{who} casts {cast.name}. {self.room.success}", "good")
        play.finish("passed")

    def leave_it(self, play: Play) -> None:
        play.say("You leave well alone.")
        play.finish("left")
