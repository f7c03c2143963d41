"""Tiles laid on a table. A cell is its column and row, as two digits."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

from rushlight.dice.generator import Generator
from rushlight.view.ink import Box, Drawing, label, outline, path, pawn, symbol
from rushlight.view.markup import Child

COLUMNS, ROWS = 7, 4
START = "01"
STEPS = {"west": (-1, 0), "north": (0, -1), "south": (0, 1), "east": (1, 0)}
_SIZE, _WALL = 48, 7


@dataclass
class Tile:
    """`mark` is its symbol on the map. A tile that is `held` has foes who will not let the party through."""

    name: str
    mark: str = ""
    exits: list[str] = field(default_factory=list)
    held: bool = False


Tiles = dict[str, Tile]


def beyond(cell: str, direction: str) -> str:
    column, row = int(cell[0]) + STEPS[direction][0], int(cell[1]) + STEPS[direction][1]
    return f"{column}{row}" if 0 <= column < COLUMNS and 0 <= row < ROWS else ""


def unopened(tiles: Tiles, cell: str) -> list[str]:
    return [direction for direction in tiles[cell].exits if beyond(cell, direction) not in tiles]


def lay(tiles: Tiles, cell: str, tile: Tile, chance: Generator) -> None:
    """Joins up with every exit that leads here, and always leaves the party somewhere to go while there is room."""
    tiles[cell] = tile

    def free(at: str) -> list[str]:
        return [direction for direction in STEPS if beyond(at, direction) and beyond(at, direction) not in tiles]

    for direction in STEPS:
        other = beyond(cell, direction)
        if other in tiles and any(beyond(other, way) == cell for way in tiles[other].exits):
            tile.exits.append(direction)
    tile.exits += chance.shuffled(free(cell))[: chance.pick((1, 1, 2, 2, 3))]
    if len(tiles) < COLUMNS * ROWS and not any(unopened(tiles, each) for each in tiles):
        last = next(each for each in reversed(tiles) if free(each))
        tiles[last].exits.append(free(last)[0])


def routes(tiles: Tiles, start: str) -> dict[str, list[str]]:
    """The cells to walk through to reach each laid tile, and each cell behind an unopened exit; nearest first."""
    found, waiting = {start: list[str]()}, deque([start])
    while waiting:
        cell = waiting.popleft()
        for other in (beyond(cell, direction) for direction in tiles[cell].exits):
            if other not in found:
                found[other] = [*found[cell], other]
                waiting += [other] * (other in tiles)
    return found


@dataclass
class TileMap(Drawing, tag="tiles"):
    gestures = "tap"

    name: str
    tiles: dict[str, Tile]
    here: str

    def box(self) -> Box:
        return -4, -16, COLUMNS * _SIZE + 8, ROWS * _SIZE + 20

    def caption(self) -> str:
        return (
            f"Map of {self.name}. You are in {self.tiles[self.here].name}. "
            f"Exits: {', '.join(self.tiles[self.here].exits)}."
        )

    def spot_at(self, x: float, y: float) -> str:
        return f"{int(x // _SIZE)}{int(y // _SIZE)}"

    def ink(self) -> Iterator[Child]:
        walls, doors, blanks, marks, half = "", "", "", list[Child](), _SIZE // 2
        for cell, tile in self.tiles.items():
            x, y = int(cell[0]) * _SIZE + half, int(cell[1]) * _SIZE + half
            walls += outline(x - half + _WALL, y - half + _WALL, _SIZE - 2 * _WALL, _SIZE - 2 * _WALL)
            for across, down in (STEPS[direction] for direction in tile.exits):
                doors += (
                    f"M{x + across * (half - _WALL - 2)} "
                    f"{y + down * (half - _WALL - 2)}l{across * (_WALL + 2)} {down * (_WALL + 2)}"
                )
            for across, down in (STEPS[direction] for direction in unopened(self.tiles, cell)):
                blanks += outline(x + across * _SIZE - 15, y + down * _SIZE - 15, 30, 30)
                marks.append(label(x + across * _SIZE, y + down * _SIZE + 5, "?", "large"))
            marks.append(pawn(x, y) if cell == self.here else symbol(tile.mark, x, y, "hot" if tile.held else "line"))
        table = (outline(x * _SIZE, y * _SIZE, _SIZE, _SIZE) for x in range(COLUMNS) for y in range(ROWS))
        yield path("faint dashed", "".join(table))
        yield label(0, -4, self.name, "start name")
        yield (
            path("rock", walls),
            path("fine dashed", blanks),
            path("passage", doors),
            path("wall", walls),
            path("floor", doors),
        )
        yield marks
