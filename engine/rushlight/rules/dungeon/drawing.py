"""The dungeon's map, and the referee's key."""

from collections.abc import Iterator
from dataclasses import dataclass

from rushlight.rules.dungeon.plan import COLUMNS, ROWS, Chamber, Room, beyond
from rushlight.view.ink import Box, Drawing, label, outline, path, pawn, symbol
from rushlight.view.markup import Child
from rushlight.words import capital

_WIDE, _HIGH, _TITLE = 84, 62, 14
_LEVEL = ROWS * _HIGH + _TITLE
_TOWARDS = {"west": (-1, 0, 0), "north": (0, -1, 1), "east": (1, 0, 2), "south": (0, 1, 3)}
"""Each direction's step across and down, and its place in a room's `reach`."""


@dataclass
class DungeonMap(Drawing, tag="dungeon-map"):
    gestures = "tap"

    name: str
    rooms: dict[str, Chamber]
    here: str = ""
    numbered: bool = False

    def _levels(self) -> list[str]:
        return sorted({room[0] for room in self.rooms})

    def _centre(self, room: str) -> tuple[int, int]:
        top = self._levels().index(room[0]) * _LEVEL + _TITLE
        return int(room[1]) * _WIDE + _WIDE // 2, top + int(room[2]) * _HIGH + _HIGH // 2

    def box(self) -> Box:
        return 0, 0, COLUMNS * _WIDE, _LEVEL * len(self._levels())

    def caption(self) -> str:
        here = self.rooms.get(self.here)
        return f"Map of {self.name}." + (f" You are in the {here.name}. Ways: {', '.join(here.ways)}." if here else "")

    def spot_at(self, x: float, y: float) -> str:
        return f"{self._levels()[0]}{int(x // _WIDE)}{int((y - _TITLE) // _HIGH)}"

    def ink(self) -> Iterator[Child]:
        walls, passages, doors, marks = "", "", "", list[Child]()
        for number, (room, chamber) in enumerate(self.rooms.items(), 1):
            (x, y), (west, north, east, south) = self._centre(room), chamber.reach
            walls += outline(x - west, y - north, west + east, north + south)
            for direction, way in chamber.ways.items():
                if direction not in _TOWARDS:
                    marks.append(
                        symbol("stairs" if direction == "down" else "up", x + east - 11, y + south - 9, "fine")
                    )
                    continue
                across, down, side = _TOWARDS[direction]
                start, end = chamber.reach[side] - 2, (_WIDE if across else _HIGH) // 2
                passages += f"M{x + across * start} {y + down * start}L{x + across * end} {y + down * end}"
                door_x, door_y = x + across * (start + 5), y + down * (start + 5)
                if way == "secret":
                    marks.append(label(door_x, door_y + 4, "S", "name"))
                elif way != "open":
                    doors += f"M{door_x - 3 - abs(down) * 2} {door_y - 3 - abs(across) * 2}"
                    doors += "h6v10h-6z" if across else "h10v6h-10z"
                if beyond(room, direction) not in self.rooms:
                    marks.append(label(x + across * (end + 7), y + down * (end + 7) + 4, "?", "name"))
            marks.append(pawn(x - 3, y) if room == self.here else symbol(chamber.mark, x - 3, y))
            if self.numbered:
                marks.append(label(x - west + 2, y - north + 9, str(number), "name small start"))
        yield path("rock", walls)
        yield path("passage", passages)
        yield path("wall", walls)
        yield path("floor", passages)
        yield path("solid", doors)
        yield marks
        for index, level in enumerate(self._levels()):
            yield label(4, index * _LEVEL + 11, f"{self.name}, level {level}", "start name")


def keyed(room: Room) -> Chamber:
    mark = "crown" if room.goal else "fight" if room.foes else "trap" if room.trap else "treasure" if room.hoard else ""
    return Chamber(room.name, room.reach, dict(room.ways), mark)


def key_line(number: int, room: Room, goal: str) -> str:
    odd_ways = [f"{way} {direction}" for direction, way in room.ways.items() if way in ("stuck", "secret", "steep")]
    parts = (
        f"{number}. {capital(room.name)}. {room.text}",
        room.foes and room.foes.seen(),
        room.trap and f"Trap: {room.trap}",
        room.hoard and f"Treasure: {room.hoard} ({room.gold:,} gp).",
        room.goal and f"The goal is here: {goal}.",
        odd_ways and f"Ways: {', '.join(odd_ways)}.",
    )
    return " ".join(part for part in parts if isinstance(part, str) and part)
