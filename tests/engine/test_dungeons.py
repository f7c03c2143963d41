from itertools import combinations

import rushlight
from rushlight.rules.dungeon.digging import dig
from rushlight.rules.dungeon.plan import BACK, Plan, beyond, routes
from scripted import play_in


def walls(cell, room):
    x, y = int(cell[1]) * 84, int(cell[2]) * 62
    return x - room.reach[0], y - room.reach[1], x + room.reach[2], y + room.reach[3]


def test_a_thousand_dungeons():
    for seed in range(1_000):
        game = rushlight.start("dice", seed=seed)
        entrance = dig(play_in(game), "x", lair=seed % 4 == 0).entrance
        rooms = game.world.peek(Plan, "x").rooms
        assert set(routes(rooms, entrance, shut="secret")) == set(rooms)
        assert sum(room.goal for room in rooms.values()) == 1
        ways = [(cell, side, way) for cell, room in rooms.items() for side, way in room.ways.items() if way != "out"]
        assert all(rooms[beyond(cell, side)].ways[BACK[side]] == way for cell, side, way in ways)
        assert len(rooms) < 30 or len(ways) // 2 >= len(rooms) + 2  # a loop on every level
        for one, other in combinations(rooms, 2):
            a, b = walls(one, rooms[one]), walls(other, rooms[other])
            assert one[0] != other[0] or a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1]
