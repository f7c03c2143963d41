"""The delve itself: turns go by, and things come out of the dark."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import ClassVar

from rushlight.game.play import Play
from rushlight.game.scene import Move, Paper, Scene
from rushlight.game.world import World
from rushlight.procedures.dungeon_turns.encounter import Encounter
from rushlight.procedures.dungeon_turns.features import Features
from rushlight.procedures.dungeon_turns.referee import referee_moves, referee_papers
from rushlight.procedures.dungeon_turns.roster import roster, roster_moves
from rushlight.procedures.dungeon_turns.sheet import SQUARES, TurnSheet
from rushlight.procedures.dungeon_turns.tracker import Tracker
from rushlight.rules import clock, hazards, treasure
from rushlight.rules.bestiary import Foes, brings_nobody
from rushlight.rules.dungeon.plan import Room
from rushlight.rules.dungeon.underground import Underground
from rushlight.rules.own_tables import wandering_row
from rushlight.rules.parley import Talk
from rushlight.rules.party import Character, Party
from rushlight.view.fields import integer, text
from rushlight.view.screen import Figure, Look, Panel, Stat
from rushlight.words import counted, listed

WANDERERS = "dungeon-turns#wandering-monsters"
LONGEST_QUIET = 24
ROOM_YARDS = 8


@dataclass
class Delve(Underground, tag="delve"):
    """Finishes "returned" or "lost". `owed_checks` wait until the party is free to meet what they bring."""

    rule: ClassVar[str] = WANDERERS

    plate: bool = False
    steep_stairs: bool = False
    hoards: str = "plain"
    gold: int = 0
    xp: int = 0
    slain: dict[str, int] = field(default_factory=dict)
    owed_checks: int = 0

    def begin(self, play: Play) -> None:
        if self.site:
            self.descend(play)
        else:
            names = listed(who.name for who in play.world.peek(Party).present)
            play.say("The delve", "heading")
            play.say(f"The daylight ends here. Into the dark: {names}.")

    def when(self, world: World) -> str:
        return f"Turn {world.peek(Tracker).turn} · level {self.depth}"

    def status(self, world: World) -> list[Stat]:
        light, *rest = world.peek(Tracker).status()
        return [light, *rest[:1], Stat(f"{world.peek(Party).gold:,} gp"), *rest[1:], *self.prize(world)]

    def prompt(self, world: World) -> str:
        tracker = world.peek(Tracker)
        if not tracker.lights:
            return "It is pitch dark. Light a torch, or grope your way."
        return "Time for a rest." if tracker.turns_to_rest <= 0 else "How do you spend these ten minutes?"

    def figure(self, world: World, look: Look) -> Figure | None:
        return super().figure(world, look) or self._sheet(world)

    def _sheet(self, world: World, back: int = 0) -> TurnSheet:
        tracker = world.peek(Tracker)
        number = (tracker.turn - 1) // SQUARES - back
        return TurnSheet.of(world, number, tracker.turn, tracker.lit_until, tracker.rules.check_every)

    def panels(self, world: World, look: Look) -> Iterator[Panel]:
        tracker = world.peek(Tracker)
        yield Panel("Turn sheet", list(tracker.lines(look.referee)), figure=self._sheet(world))
        if tracker.turn > SQUARES:
            yield Panel("The sheet before", figure=self._sheet(world, back=1))
        yield roster(world, self.door_openers(world.peek(Party))[0].name)
        yield Panel("The record", self.record(world))
        yield from super().panels(world, look)

    def papers(self, world: World, look: Look) -> Iterator[Paper]:
        yield from super().papers(world, look)
        yield from referee_papers(world, look)

    def moves(self, world: World) -> Iterator[Move]:
        tracker = world.peek(Tracker)
        if self.site:
            yield from self.walking(world)
        else:
            yield Move(self.move_on, "Move on", hint="1 turn")
            yield Move(self.go_on, "Go on", hint="until something happens")
        yield Move(self.search, "Search", hint="1 turn")
        yield Move(self.rest, "Rest", hint="1 turn")
        yield tracker.lighting(world, "torch")
        yield from self.other_moves(world)

    def other_moves(self, world: World) -> Iterator[Move]:
        tracker = world.peek(Tracker)
        by_hand = [
            text("who", "Who", hint="A name, such as harpy. Leave it empty to roll on the table.", most=80),
            integer("count", "How many", 1, 1, 1000),
            integer("yards", "Yards away (0 to roll)", 0, 0, 1000),
        ]
        yield tracker.lighting(world, "lantern", group="The delve")
        yield Move(self.wait, "Wait a turn", group="The delve")
        yield Move(self.start_encounter, "Start an encounter", fields=by_hand, group="The delve", referee=True)
        if not self.site:
            yield Move(self.find_treasure, "Roll a treasure", group="The delve")
            yield Move(self.leave, "Leave the dungeon", group="The delve")
        yield from tracker.effect_moves()
        yield from Features(self).moves(world)
        yield from roster_moves(world)
        yield from referee_moves(world, self.depth)

    def door_openers(self, party: Party) -> list[Character]:
        if self.style == "classic":
            return sorted(party.present, key=lambda who: -who.classic.get("Strength", 0))
        return sorted(party.present, key=lambda who: -(who.known("Forced Entry") or 0))

    def pace(self, play: Play) -> str:
        if self.style == "classic":
            return f"{120 if self.plate else 240} feet"
        return f"{20 * play.world.get(Party).slowest(play)} yards, or one room"

    def move_on(self, play: Play) -> None:
        tracker = play.world.get(Tracker)
        seen = play.colour("dungeon-dressing") if tracker.lights else "You can see nothing."
        play.say(f"Turn {tracker.turn}: on for {self.pace(play)}. {seen}")
        self.take_time(play, "moving")

    def go_on(self, play: Play) -> None:
        """Moves, and rests when a rest is due, until there is anything else to read."""
        for _ in range(LONGEST_QUIET):
            due = play.world.get(Tracker).turns_to_rest <= 0
            before = len(play.page.entries)
            (self.rest if due else self.move_on)(play)
            if not play.on_top(self) or any(entry.tone for entry in play.page.entries[before:]):
                break

    def search(self, play: Play, penalty: int | None = 5) -> None:
        self.look_for_secrets(play, penalty)
        self.take_time(play, "searching")

    def look_for_secrets(self, play: Play, penalty: int | None = 5) -> None:
        if self.site:
            self.search_room(play, hazards.search_wall(play, play.secret, self.style, penalty))
        else:
            found = hazards.search_wall(play, play.dice, self.style, penalty)
            result = "If there is a secret passage, you find it." if found else "You find nothing."
            play.say(
                f"Turn {play.world.peek(Tracker).turn}: ten feet of wall searched. {result}",
                "good" if found else "",
                hazards.TRAPS,
            )

    def rest(self, play: Play) -> None:
        play.say(f"Turn {play.world.peek(Tracker).turn}: the party rests.")
        self.take_time(play, "resting")

    def wait(self, play: Play) -> None:
        play.say(f"Turn {play.world.peek(Tracker).turn} goes by.")
        self.take_time(play, "waiting")

    def take_time(self, play: Play, doing: str) -> None:
        tracker = play.world.get(Tracker)
        due = tracker.turn % tracker.rules.check_every == 0
        result = self.check(play, moving=doing in ("moving", "retracing")) if due else ""
        self.mark_off(play, play.world.get(Party).present if doing == "resting" else [])
        self.follow_up(play, result)

    def mark_off(self, play: Play, resting: list[Character]) -> None:
        play.world.get(Tracker).mark_off(play, resting)
        clock.spend(play.world, clock.TURN)

    def check(self, play: Play, moving: bool) -> str:
        result = play.world.peek(Tracker).rules.wandering_check(play.dice, moving)
        if result == "clue":
            play.say(play.colour(f"clues-{min(self.depth, 3)}"), "bad", WANDERERS)
        play.flush(WANDERERS)
        return result

    def follow_up(self, play: Play, result: str) -> None:
        self.owed_checks += result == "encounter"
        if self.owed_checks and play.on_top(self):
            self.owed_checks -= 1
            self.start_encounter(play, "", 0, 0)

    def make_noise(self, play: Play) -> None:
        self.follow_up(play, self.check(play, moving=False))

    def trap_seen(self, play: Play) -> None:
        """The checklist lets delvers change their actions."""

    def take_stairs(self, play: Play, steep: bool) -> None:
        cost = hazards.STAIR_FEET // 10 * hazards.STAIR_COST
        if steep and self.steep_stairs:
            play.say(f"Steep stairs: {cost} feet of this turn's movement. Higher ground is +1 to attack.")
        else:
            super().take_stairs(play, steep)

    def start_encounter(self, play: Play, who: str, count: int, yards: int) -> None:
        if who:
            play.say("An encounter is started by hand.", "ruling")
            foes = Foes.described(play.world, who, count)
        else:
            row = wandering_row(play, play.dice, self.depth)
            if brings_nobody(row):
                play.say(row.text, "note")
                return
            foes = Foes.from_row(play.world, play.dice, row)
        self.meet(play, foes, yards)

    def meet(self, play: Play, foes: Foes, yards: int = ROOM_YARDS) -> None:
        move = (3 if self.plate else 6) if self.style == "classic" else 0
        play.push(Encounter(foes, Talk(self.style), yards, move))

    def resume(self, play: Play, scene: Scene, result: str) -> None:
        assert isinstance(scene, Encounter)
        beast = scene.foes.creature
        if scene.slain:
            self.slain[beast.many] = self.slain.get(beast.many, 0) + scene.slain
            self.xp += scene.slain * beast.classic.xp
        if result == "lost":
            self.close(play, "lost")
            return
        if scene.chased and self.style == "3d6":
            play.world.get(Tracker).rests_due = 2
            play.say("After that chase, the party needs two turns of rest in six.")
        if self.at_lair:
            self.settle(play, result, scene.slain)
        if scene.seconds:
            self.after_fight(play, scene.seconds)
        self.follow_up(play, "")

    def after_fight(self, play: Play, seconds: int) -> None:
        """A fight, and getting one's breath after it, takes up whole turns."""
        for _ in range(-(-seconds // (60 * clock.TURN))):
            self.take_time(play, "fighting")

    def find_treasure(self, play: Play, rolls: int = 0) -> None:
        for _ in range(rolls or (1 if self.hoards == "plain" else 5)):
            text, gold = treasure.roll_treasure(play, play.dice, self.depth)
            self.gold += gold
            treasure.take(play, text, gold)

    def plunder(self, play: Play, room: Room) -> None:
        self.gold += room.gold
        super().plunder(play, room)
        if self.hoards != "plain":
            self.find_treasure(play, rolls=4)

    def leave(self, play: Play) -> None:
        self.close(play, "returned")

    def close(self, play: Play, result: str) -> None:
        play.say("The record", "heading")
        if result == "lost":
            play.say("Nobody came back, and the treasure lies where they fell.", "bad")
        for line in self.record(play.world):
            play.say(line)
        play.finish(result)

    def record(self, world: World) -> list[str]:
        party, turns = world.peek(Party), world.peek(Tracker).turn - 1
        harm = "; ".join(f"{who.name}, {listed(who.harm)}" for who in party.present if who.harm)
        lines = [
            f"Who went: {listed(who.name for who in party.present)}, for {counted(turns, 'turn')}.",
            f"Lasting harm: {harm or 'none'}.",
            f"Slain: {', '.join(f'{name} ({count})' for name, count in self.slain.items()) or 'nothing'}.",
            f"Treasure: {self.gold:,} gp.",
        ]
        if self.style == "classic":
            lines.append(f"Experience: {treasure.experience(self.gold, self.xp, self.hoards):,} XP.")
        return lines
