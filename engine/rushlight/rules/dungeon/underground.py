"""Walking a generated dungeon. A procedure adds how time passes, and what noise and monsters mean."""

from collections.abc import Iterator
from dataclasses import dataclass

from rushlight.game.play import Play
from rushlight.game.scene import KEYS, Move, Paper, Scene
from rushlight.game.simulate import open_buttons
from rushlight.game.world import World
from rushlight.rules import hazards
from rushlight.rules.bestiary import Foes
from rushlight.rules.dungeon.drawing import DungeonMap, key_line, keyed
from rushlight.rules.dungeon.plan import BACK, Chamber, Explored, Plan, Room, Way, beyond, routes
from rushlight.rules.parley import Style
from rushlight.rules.party import Party
from rushlight.rules.treasure import take
from rushlight.shapes import copied
from rushlight.view.fields import Field, choice
from rushlight.view.markup import joined, tag
from rushlight.view.screen import Button, Figure, Look, Panel, Screen, Stat
from rushlight.words import capital

HOMEWARD = "Prize in hand"
_DOOR_PENALTY = hazards.listening_penalty(dr=2, hp=23, horn=False)
_GOING = {"open": "passage", "door": "door", "secret": "secret", "stairs": "stairs", "steep": "steep", "out": "leave"}


def dungeon_field() -> Field:
    return choice("dungeon", "The dungeon", {"own": "My own module or map", "generated": "Make one, and draw it"})


@dataclass
class Underground(Scene):
    """`site` names the dungeon's records. Without one there is no map, and the player has their own."""

    site: str = ""
    depth: int = 1
    style: Style = "3d6"
    at_lair: bool = False

    def take_time(self, play: Play, doing: str) -> None:
        """A turn goes by, spent "moving", "searching" or "retracing"."""
        raise NotImplementedError

    def make_noise(self, play: Play) -> None:
        raise NotImplementedError

    def meet(self, play: Play, foes: Foes) -> None:
        """The room's dwellers. When that is over, call `settle`."""
        raise NotImplementedError

    def leave(self, play: Play) -> None:
        raise NotImplementedError

    def take_stairs(self, play: Play, steep: bool) -> None:
        play.say("The stairs are steep, and slow going." if steep else "You take the stairs.")

    def plunder(self, play: Play, room: Room) -> None:
        take(play, room.hoard, room.gold)

    def hindrance(self, world: World) -> str:
        """Why the party cannot walk on now."""
        return ""

    def prize(self, world: World) -> list[Stat]:
        return [Stat(HOMEWARD, "good")] if self.site and world.peek(Explored, self.site).achieved else []

    def descend(self, play: Play) -> None:
        explored = play.world.get(Explored, self.site)
        play.say(explored.name, "heading")
        play.say(explored.about + ("" if explored.achieved else f" Somewhere within is {explored.goal}."))
        self._arrive(play, explored.entrance, "")

    def walking(self, world: World) -> Iterator[Move]:
        """The same five buttons in every room, so that none of them jumps."""
        explored = world.peek(Explored, self.site)
        ways = explored.rooms[explored.here].ways
        for direction in ("west", "north", "south", "east", "down" if "down" in ways else "up"):
            there = beyond(explored.here, direction)
            hint = "back" if there in explored.rooms else _GOING.get(ways.get(direction, ""), "")
            barred = self.hindrance(world) if direction in ways else f"There is no way {direction}."
            label = "Out" if ways.get(direction) == "out" else capital(direction)
            yield Move(self.walk, label, {"direction": direction}, hint=hint, barred=barred, group=KEYS, spot=there)
        if not self.hindrance(world):
            for direction, way in ways.items():
                if way == "door" and beyond(explored.here, direction) not in explored.rooms:
                    yield Move(
                        self.listen_at, f"Listen at the {direction} door", {"direction": direction}, group="Dungeon"
                    )
            if explored.here != explored.entrance:
                yield Move(self.retrace, "Go back to the way out", {"at": explored.entrance}, group="Dungeon")

    def moves_at(self, world: World, spot: str, referee: bool) -> Iterator[Move]:
        if self.site and not self.hindrance(world):
            explored = world.peek(Explored, self.site)
            if spot in explored.rooms and spot != explored.here:
                yield Move(self.retrace, "Go back there", {"at": spot}, spot=spot)

    def _room(self, play: Play) -> Room:
        return play.world.get(Plan, self.site).rooms[play.world.peek(Explored, self.site).here]

    def walk(self, play: Play, direction: str) -> None:
        self._pass(play, direction)

    def retrace(self, play: Play, at: str) -> None:
        explored = play.world.get(Explored, self.site)
        for direction in routes(explored.rooms, explored.here).get(at, ()):
            if play.on_top(self) and not self.hindrance(play.world):
                self._pass(play, direction)

    def _pass(self, play: Play, direction: str) -> None:
        explored, room = play.world.get(Explored, self.site), self._room(play)
        way, there = room.ways[direction], beyond(explored.here, direction)
        if way == "out":
            self.leave(play)
            return
        quiet, new = True, there not in explored.rooms
        if way == "stuck":
            play.say(f"The {direction} door is stuck.")
            quiet = hazards.force_door(play, self.style, play.world.get(Party).present)
            room.ways[direction] = play.world.get(Plan, self.site).rooms[there].ways[BACK[direction]] = "door"
        elif way in ("stairs", "steep"):
            self.take_stairs(play, way == "steep")
        self._arrive(play, there, explored.here)
        if not quiet:
            self.make_noise(play)
        self.take_time(play, "moving" if new else "retracing")

    def _arrive(self, play: Play, there: str, came_from: str) -> None:
        explored = play.world.get(Explored, self.site)
        explored.here, explored.came_from, self.depth = there, came_from, int(there[0])
        room, new = self._room(play), there not in explored.rooms
        if new:
            shown: dict[str, Way] = {
                side: "door" if way == "stuck" else way for side, way in room.ways.items() if way != "secret"
            }
            explored.rooms[there] = Chamber(room.name, room.reach, shown)
        for direction, way in room.ways.items():
            if way == "secret" and beyond(there, direction) == came_from:
                explored.rooms[there].ways[direction] = way
        play.say(f"{capital(room.name)}. {room.text}" if new else f"{capital(room.name)}, again.")
        if room.trap:
            self._trap(play, room)
            explored.rooms[there].mark = "trap"
        if room.foes:
            explored.rooms[there].mark, self.at_lair = "fight", True
            self.meet(play, copied(room.foes))
        elif new:
            self._claim(play, room)

    def _trap(self, play: Play, room: Room) -> None:
        if hazards.spot_trap(play, self.style):
            play.say(f"You see the trap in time, and go round it. If sprung: {room.trap}", "good", hazards.TRAPS)
        else:
            play.say(f"A trap! {room.trap}", "bad", hazards.TRAPS)
            hazards.spring_trap(play)
        room.trap = ""

    def settle(self, play: Play, result: str, slain: int) -> None:
        """After meeting a room's dwellers: "won", "parted" in peace, or "fled"."""
        explored, room = play.world.get(Explored, self.site), self._room(play)
        self.at_lair = False
        if room.foes and result == "fled" and slain < room.foes.count:
            room.foes.count -= slain
            explored.here = explored.came_from or explored.here
            self.depth = int(explored.here[0])
            play.say("You fall back the way you came.")
            return
        room.foes, explored.rooms[explored.here].mark = None, ""
        if result == "parted":
            room.hoard, room.gold = "", 0  # they keep what is theirs
        self._claim(play, room)

    def _claim(self, play: Play, room: Room) -> None:
        explored = play.world.get(Explored, self.site)
        if room.hoard:
            self.plunder(play, room)
            room.hoard, room.gold = "", 0
        if room.goal and not explored.achieved:
            explored.achieved, explored.rooms[explored.here].mark = True, "crown"
            play.say(f"You have it: {explored.goal}! Now to get it out.", "good")

    def listen_at(self, play: Play, direction: str) -> None:
        there = beyond(play.world.peek(Explored, self.site).here, direction)
        foes = play.world.peek(Plan, self.site).rooms[there].foes
        keen = hazards.listen(play, play.secret, self.style, _DOOR_PENALTY)
        heard = keen and foes is not None and "breathless" not in foes.creature.traits
        play.whisper(f"Behind the door: {foes.name if foes else 'nobody'}.")
        play.say("Something is moving behind that door." if heard else "You hear nothing.")

    def scouted(self, play: Play) -> str:
        """A vague, useful idea of one room not yet entered."""
        explored, rooms = play.world.peek(Explored, self.site), play.world.peek(Plan, self.site).rooms
        for direction in explored.rooms[explored.here].ways:
            there = beyond(explored.here, direction)
            if there in rooms and there not in explored.rooms:
                sense = (
                    "something is waiting"
                    if rooms[there].foes
                    else "something is wrong"
                    if rooms[there].trap
                    else "all is still"
                )
                return f"The way {direction}: {sense}."
        return "You have seen all that lies beyond these doors."

    def search_room(self, play: Play, found: bool) -> None:
        """Says the same for a failed search as for a room with nothing to find."""
        explored = play.world.get(Explored, self.site)
        known = explored.rooms[explored.here].ways
        hidden = [direction for direction, way in self._room(play).ways.items() if direction not in known]
        if found and hidden:
            known[hidden[0]] = "secret"
            play.say(f"You find a secret door in the {hidden[0]} wall.", "good")
        else:
            play.say("You search the walls, and find nothing.")

    def figure(self, world: World, look: Look) -> Figure | None:
        if not self.site:
            return None
        explored = world.peek(Explored, self.site)
        return explored_map(world, self.site, look, explored.here)

    def panels(self, world: World, look: Look) -> Iterator[Panel]:
        if self.site and look.referee:
            yield Panel("The key", self._key(world), figure=explored_map(world, self.site, Look(True, whole=True)))

    def papers(self, world: World, look: Look) -> Iterator[Paper]:
        def write() -> str:
            whole = explored_map(world, self.site, Look(True, whole=True))
            return joined(tag("h1", "", whole.name), whole.html(), (tag("p", "", line) for line in self._key(world)))

        if self.site and look.referee:
            yield Paper("Print the map and key", "key.html", write)

    def _key(self, world: World) -> list[str]:
        rooms, goal = world.peek(Plan, self.site).rooms, world.peek(Explored, self.site).goal
        return [key_line(number, room, goal) for number, room in enumerate(rooms.values(), 1)]


def explored_map(world: World, site: str, look: Look, here: str = "") -> DungeonMap:
    explored = world.peek(Explored, site)
    rooms = explored.rooms
    if look.referee:
        rooms = {cell: keyed(room) for cell, room in world.peek(Plan, site).rooms.items()}
    shown = {cell: room for cell, room in rooms.items() if look.whole or cell[0] == here[0]}
    return DungeonMap(explored.name, shown, here, numbered=look.referee and look.whole)


def unexplored(screen: Screen, homeward: bool = False) -> Button | None:
    """For bots: the step towards the nearest unexplored way on this level, or else the stairs or the way out."""
    shown = screen.figure
    walks = {button.given["direction"]: button for button in open_buttons(screen) if button.name == "walk"}
    if not (walks and isinstance(shown, DungeonMap)):
        return None
    rooms, paths = shown.rooms, routes(shown.rooms, shown.here)
    done = homeward or any(stat.text == HOMEWARD for stat in screen.status)
    for wanted in (["up"],) if done else (["west", "north", "south", "east"], ["down"], ["up"]):
        for room, path in paths.items():
            for direction in wanted:
                if direction in rooms[room].ways and beyond(room, direction) not in rooms:
                    return walks[[*path, direction][0]]
    return None
