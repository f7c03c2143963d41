"""The buttons for what a pasted table cannot say for itself, and for what has changed in the story."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rushlight.game.play import Play
from rushlight.game.scene import Move
from rushlight.game.world import World
from rushlight.procedures.dungeon_roll.table import RollSheet
from rushlight.view.fields import choice, integer, switch
from rushlight.words import counted

if TYPE_CHECKING:
    from rushlight.procedures.dungeon_roll.rooms import Rooms


@dataclass
class Story:
    rooms: "Rooms"

    def moves(self, world: World) -> Iterator[Move]:
        sheet = world.peek(RollSheet)
        if len(sheet.factions) > 1:
            yield Move(
                self.cross_to,
                "Whose ground",
                fields=[choice("faction", "This is the ground of", sheet.factions, self.rooms.ground)],
                group="The dungeon",
            )
        yield Move(self.reset, "Reset the pool", group="The story", referee=True)
        yield Move(self.add_die, "Add a die", group="The story", referee=True)
        yield Move(
            self.prolong,
            "The last result lasts",
            fields=[integer("rooms", "Rooms", 3, 1, 20)],
            group="The story",
            referee=True,
        )
        yield Move(
            self.rooms.roll_again,
            "That cannot happen: roll again",
            barred="" if self.rooms.totals else "Nothing is rolled yet.",
            group="The story",
            referee=True,
        )
        facts = [
            switch(f"fact_{number}", words, fact not in sheet.ended)
            for number, (fact, words) in enumerate(sheet.facts.items())
        ]
        if facts:
            yield Move(self.set_facts, "What is still true", fields=facts, group="The story", referee=True)

    def add_die(self, play: Play) -> None:
        self.rooms.grow()
        play.say("The pool gains a die.", "ruling")

    def reset(self, play: Play) -> None:
        self.rooms.empty_pool()
        play.say("The pool starts again from one die.", "ruling")

    def prolong(self, play: Play, rooms: int) -> None:
        self.rooms.lasting.append((self.rooms.result.text if self.rooms.result else "Something", rooms))
        play.say(f"It lasts {counted(rooms, 'room')}.", "ruling")

    def cross_to(self, play: Play, faction: str) -> None:
        self.rooms.ground = faction
        play.say(f"This is the ground of {faction}.")

    def set_facts(self, play: Play, **facts: bool) -> None:
        sheet = play.world.get(RollSheet)
        sheet.ended = [fact for fact, holds in zip(sheet.facts, facts.values(), strict=True) if not holds]
        sheet.kinds = sheet.table.kinds(sheet.ended)
        play.say("The story is brought up to date.", "ruling")
