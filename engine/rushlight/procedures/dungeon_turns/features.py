"""The doors, traps and stairs of a module that the player has in hand."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rushlight.game.play import Play
from rushlight.game.scene import Move
from rushlight.game.world import World
from rushlight.rules import hazards, three_d
from rushlight.rules.party import Party
from rushlight.view.fields import choice, integer, switch

if TYPE_CHECKING:
    from rushlight.procedures.dungeon_turns.delve import Delve

_ROLLED = "rolled"


def _penalty(chosen: str) -> int | None:
    return None if chosen == _ROLLED else int(chosen)


def _penalties(rolled: str) -> dict[str, str]:
    return {_ROLLED: f"Unknown: roll {rolled}"} | {str(penalty): str(-penalty) for penalty in range(11)}


@dataclass
class Features:
    delve: "Delve"

    def moves(self, world: World) -> Iterator[Move]:
        party, skilled, group = world.peek(Party), self.delve.style == "3d6", "Doors, traps and stairs"
        stuck = [
            choice("penalty", "Penalty", _penalties("1d-1")),
            integer("pushers", "How many push", 3, 1, hazards.MOST_PUSHERS),
        ]
        door = [
            integer("dr", "The door's DR", 2, 0, 200),
            integer("hp", "Its HP", 23, 0, 500),
            switch("horn", "A spy's horn"),
        ]
        yield Move(self.force_door, "Force a door", fields=stuck * skilled, group=group)
        yield Move(self.listen, "Listen at a door", fields=door * skilled, group=group)
        if skilled:
            yield Move(self.pick_lock, "Pick a lock", fields=[integer("modifier", "Modifier", 0, -10, 10)], group=group)
            hidden = [choice("penalty", "Penalty", _penalties("2d-2"), "5")]
            yield Move(self.search_wall, "Search at another penalty", fields=hidden, group=group)
        yield Move(self.meet_trap, "Come upon a trap", group=group)
        yield Move(self.spring_trap, "Walk into a trap", group=group)
        level = integer("depth", "To level", self.delve.depth + 1, 1, 20)
        feet = integer("feet", "Feet from top to bottom", hazards.STAIR_FEET, 10, 200)
        steep = [feet, switch("hurry", "Hurry")] * self.delve.steep_stairs
        if not self.delve.site:
            yield Move(self.climb, "Take stairs", fields=[level, *steep], group=group)
        if self.delve.steep_stairs:
            yield Move(self.stumble, "Hurt on the stairs", fields=[party.who(), feet], group=group)

    def force_door(self, play: Play, penalty: str = _ROLLED, pushers: int = 1) -> None:
        party = play.world.get(Party)
        if not hazards.force_door(play, self.delve.style, self.delve.door_openers(party)[:pushers], _penalty(penalty)):
            self.delve.make_noise(play)

    def listen(self, play: Play, dr: int = 0, hp: int = 0, horn: bool = False) -> None:
        keen = hazards.listen(play, play.dice, self.delve.style, hazards.listening_penalty(dr, hp, horn))
        play.say("You would hear anything there that breathes." if keen else "You hear nothing.", rule=hazards.DOORS)

    def pick_lock(self, play: Play, modifier: int) -> None:
        picked = three_d.check(play.dice, "Lockpicking", play.world.get(Party).best(play, "Lockpicking") + modifier)
        play.say("The lock turns." if picked.success else "The lock holds.", rule=hazards.DOORS)

    def search_wall(self, play: Play, penalty: str) -> None:
        self.delve.search(play, _penalty(penalty))

    def meet_trap(self, play: Play) -> None:
        if hazards.spot_trap(play, self.delve.style):
            play.say("You see the trap in time.", "good", hazards.TRAPS)
            self.delve.trap_seen(play)
        else:
            play.say("Nobody sees the trap.", "bad", hazards.TRAPS)
            self.spring_trap(play)

    def spring_trap(self, play: Play) -> None:
        hazards.spring_trap(play)

    def climb(self, play: Play, depth: int, feet: int = 0, hurry: bool = False) -> None:
        self.delve.depth = depth
        cost = f" Steep: they take {feet // 10 * hazards.STAIR_COST} feet of movement." if feet and not hurry else ""
        play.say(f"You take the stairs to level {depth}.{cost}" + " Higher ground is +1 to attack." * bool(feet))
        for who in play.world.get(Party).present if hurry else ():
            hazards.keep_footing(play, who, feet)

    def stumble(self, play: Play, who: str, feet: int) -> None:
        hazards.keep_footing(play, play.world.get(Party).named(who), feet)
