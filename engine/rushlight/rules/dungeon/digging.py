"""Makes a dungeon. Each level grows as a tree of plain ways, so secret doors only ever close loops."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rushlight.dice.generator import Generator
from rushlight.dice.sources import Seeded
from rushlight.game.play import Play
from rushlight.rules.bestiary import Foes, brings_nobody
from rushlight.rules.dungeon.plan import BACK, ROWS, Explored, Plan, Room, Way, beyond, neighbours, routes
from rushlight.rules.own_tables import wandering_row
from rushlight.rules.treasure import roll_treasure
from rushlight.shapes import Misfit, copied
from rushlight.tables.library import Content, Library, library
from rushlight.tables.table import Row, Table

ROOMS = 10
"""A level of ten rooms in twelve cells always has room for a loop."""
LAIR_ROOMS = 6


@dataclass
class RoomIdea:
    name: str
    text: str


@dataclass
class Theme(Content, section="themes"):
    name: str
    about: str
    suits: str
    goals: list[str]
    rooms: list[RoomIdea]

    def faults(self, library: Library) -> Iterator[Misfit]:
        if not (self.goals and self.rooms):
            yield Misfit("A theme needs at least one goal and one room.")


def dig(
    play: Play, site: str, name: str = "", dwellers: Foes | None = None, lair: bool = False, gold: int = 0
) -> Explored:
    """Puts a `Plan` and its `Explored` in the world under `site`. The theme suits `dwellers`.

    They are shared out among the rooms, and their `gold` lies with the goal.
    """
    dwellers = copied(dwellers) if dwellers else None
    chance, themes = play.scenery, list(library().all(Theme).values())
    theme = chance.pick([each for each in themes if dwellers and each.suits == dwellers.creature.kind] or themes)
    ideas = chance.shuffled(theme.rooms)
    entrance = start = f"10{chance.below(ROWS)}"
    rooms: dict[str, Room] = {}
    for level in range(1, 2 if lair else 4):
        cells = _lay_out(chance, start, LAIR_ROOMS if lair else ROOMS)
        for cell, ways in cells.items():
            idea = ideas[len(rooms) % len(ideas)]
            reach = chance.between(16, 30), chance.between(12, 20), chance.between(16, 30), chance.between(12, 20)
            rooms[cell] = Room(idea.name, reach, ways, text=idea.text)
        level_rooms = {cell: rooms[cell] for cell in cells}
        *_, farthest = routes(level_rooms, start, shut="secret")
        for cell in sorted(cells, key=farthest.__eq__):
            if cell != start:
                _stock(play, rooms[cell], level, dwellers, goal=cell == farthest and (lair or level == 3))
        rooms[farthest].gold += gold * rooms[farthest].goal
        rooms[start].ways["up"] = rooms[beyond(start, "up")].ways["down"] if level > 1 else "out"
        if not rooms[farthest].goal:
            rooms[farthest].ways["down"] = "steep" if chance.one_in(2) else "stairs"
        start = beyond(farthest, "down")
    play.world.put(Plan(rooms), site)
    goals = Table([Row(goal) for goal in theme.goals], unique=True)
    goal = play.drawer(Seeded(chance)).draw(f"goals: {theme.name}", table=goals).text
    return play.world.put(Explored(name or play.colour("dungeon-name"), theme.about, goal, entrance), site)


def _lay_out(chance: Generator, start: str, size: int) -> dict[str, dict[str, Way]]:
    cells: dict[str, dict[str, Way]] = {start: {}}

    def unjoined(inside: bool) -> list[tuple[str, str]]:
        pairs = ((cell, way) for cell, ways in cells.items() for way in neighbours(cell) if way not in ways)
        return [(cell, way) for cell, way in pairs if (beyond(cell, way) in cells) == inside]

    def join(cell: str, direction: str, way: Way) -> None:
        cells[cell][direction] = cells.setdefault(beyond(cell, direction), {})[BACK[direction]] = way

    plain: tuple[Way, ...] = ("open", "open", "door", "door", "stuck")
    while len(cells) < size:
        join(*chance.pick(unjoined(inside=False)), chance.pick(plain))
    loops: tuple[Way, ...] = ("door", "secret", "secret")
    for way in chance.shuffled(loops):
        if spare := unjoined(inside=True):
            join(*chance.pick(spare), way)
    return cells


def _stock(play: Play, room: Room, level: int, dwellers: Foes | None, goal: bool) -> None:
    chance, dice = play.scenery, Seeded(play.scenery)
    contents = 0 if goal else chance.below(7)
    spare = dwellers.count - (not goal) if dwellers else 0  # one is always left to guard the goal
    if contents < 2 and dwellers and (goal or (spare > 0 and not chance.one_in(3))):
        band = max(min(dice.total(dwellers.creature.number) + goal, spare if goal else spare // 2), 1)
        room.foes = replace(copied(dwellers), count=band, doing="at home here")
        dwellers.count -= band
    elif contents < 2:
        row = wandering_row(play, dice, level)
        room.foes = None if brings_nobody(row) else Foes.from_row(play.world, dice, row)
    elif contents == 2:
        room.trap = play.colour("dungeon-trap")
    if goal or chance.one_in(2 if contents <= 2 else 5):
        room.hoard, room.gold = roll_treasure(play, dice, level + goal)
    room.goal = goal
