"""A dungeon as it really is, and as far as it has been explored.

Each level is a grid of cells with at most one room in each, so rooms cannot overlap. A room's id is its level,
column and row, as three digits.
"""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from rushlight.game.world import Record
from rushlight.rules.bestiary import Foes
from rushlight.shapes import Secret

COLUMNS, ROWS = 4, 3
Way = Literal["open", "door", "stuck", "secret", "stairs", "steep", "out"]
STEPS = {"west": -10, "north": -1, "south": 1, "east": 10, "down": 100, "up": -100}
BACK = {"west": "east", "east": "west", "north": "south", "south": "north", "down": "up", "up": "down"}


def beyond(room: str, direction: str) -> str:
    return str(int(room) + STEPS[direction])


def neighbours(room: str) -> Iterator[str]:
    """The directions in which there is another cell of this level."""
    column, row = int(room[1]), int(room[2])
    inside = {"west": column > 0, "north": row > 0, "south": row < ROWS - 1, "east": column < COLUMNS - 1}
    return (direction for direction, there in inside.items() if there)


@dataclass
class Chamber:
    """What a map shows of a room. `reach` is how far its walls stand west, north, east and south of its cell's
    centre.
    """

    name: str
    reach: tuple[int, int, int, int]
    ways: dict[str, Way] = field(default_factory=dict)
    mark: str = ""


@dataclass
class Room(Chamber):
    text: str = ""
    foes: Foes | None = None
    trap: str = ""
    hoard: str = ""
    gold: int = 0
    goal: bool = False


@dataclass
class Plan(Record, tag="plan"):
    rooms: Secret[dict[str, Room]]


@dataclass
class Explored(Record, tag="explored"):
    name: str
    about: str
    goal: str
    entrance: str
    here: str = ""
    came_from: str = ""
    rooms: dict[str, Chamber] = field(default_factory=dict)
    achieved: bool = False


def routes(rooms: Mapping[str, Chamber], start: str, shut: str = "") -> dict[str, list[str]]:
    """The directions to walk to each room that can be reached without a way of the kind `shut`, nearest first."""
    found, waiting = {start: list[str]()}, deque([start])
    while waiting:
        room = waiting.popleft()
        for direction, way in rooms[room].ways.items():
            other = beyond(room, direction)
            if way != shut and other in rooms and other not in found:
                found[other] = [*found[room], direction]
                waiting.append(other)
    return found
