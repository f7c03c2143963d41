"""The crawl: tiles come off a shuffled stack until the quest room turns up."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import ClassVar

from rushlight.game.play import Play
from rushlight.game.scene import KEYS, Move, Scene
from rushlight.game.simulate import Tally
from rushlight.game.world import Record, World
from rushlight.procedures.krawl import foes, heroes, rooms, tiles
from rushlight.procedures.krawl.adventure import FLOORS, Adventure, Room
from rushlight.procedures.krawl.heroes import hero, standing
from rushlight.procedures.krawl.melee import Melee
from rushlight.procedures.krawl.rooms import Obstacle
from rushlight.procedures.krawl.tiles import Tile, TileMap
from rushlight.rules import treasure, two_d
from rushlight.rules.bestiary import Foes, creature, keep
from rushlight.rules.fights import Edge
from rushlight.rules.party import Party
from rushlight.shapes import Secret
from rushlight.view.screen import Figure, Look, Panel, Stat
from rushlight.words import capital, counted

FIGHTS, OTHER_ROOMS = 3, 3
LAST = -1
"""In the stack: the stairs, or on the last floor the quest room."""
RESTS = 1
RESERVES = 3


@dataclass
class Quest(Record, tag="quest"):
    adventure: Secret[Adventure]


@dataclass
class Crawl(Scene, tag="crawl"):
    """Finishes "won", "lost" or "retreated"."""

    rule: ClassVar[str] = "krawl#the-crawl"

    level: int
    floor: int = 0
    floor_name: str = ""
    laid: dict[str, Tile] = field(default_factory=dict)
    holders: dict[str, Foes] = field(default_factory=dict)
    deck: Secret[list[int]] = field(default_factory=list)
    stack: Secret[list[int]] = field(default_factory=list)
    here: str = tiles.START
    came_from: str = tiles.START
    rests: int = RESTS
    geared: bool = False

    def _adventure(self, play: Play) -> Adventure:
        return play.world.peek(Quest).adventure

    def begin(self, play: Play) -> None:
        adventure = self._adventure(play)
        for name in (*(band.creature for band in adventure.foes), adventure.boss.creature, adventure.boss.minion):
            keep(play.world, name)
        self.deck = play.scenery.shuffled(range(len(adventure.rooms))) * (FLOORS * FIGHTS)
        play.say(adventure.name, "heading")
        play.say(adventure.hook)
        self._next_floor(play)

    def _next_floor(self, play: Play) -> None:
        adventure, dealt = self._adventure(play), list[int]()
        for fights, count in ((True, FIGHTS), (False, OTHER_ROOMS)):
            for index in [index for index in self.deck if (adventure.rooms[index].kind == "fight") == fights][:count]:
                dealt.append(self.deck.pop(self.deck.index(index)))
        *top, fifth, sixth = play.scenery.shuffled(dealt)
        self.stack = [*top, *play.scenery.shuffled([fifth, sixth, LAST])]
        self.floor_name, self.floor = capital(adventure.floors[self.floor]), self.floor + 1
        self.laid, self.holders, self.here, self.came_from = {}, {}, tiles.START, tiles.START
        tiles.lay(self.laid, tiles.START, Tile("the way in", "up"), play.scenery)

    def when(self, world: World) -> str:
        return f"Floor {self.floor} of {FLOORS} · level {self.level}"

    def status(self, world: World) -> list[Stat]:
        return list(heroes.health_status(world.peek(Party)))

    def prompt(self, world: World) -> str:
        if self.laid[self.here].held:
            return (
                f"{capital(self.holders[self.here].name)} "
                f"{'hold' if self.holders[self.here].count > 1 else 'holds'} this room."
            )
        return "Take an exit: tap a ? on the map, or a button."

    def figure(self, world: World, look: Look) -> Figure:
        return TileMap(self.floor_name, self.laid, self.here)

    def panels(self, world: World, look: Look) -> Iterator[Panel]:
        yield heroes.hero_sheet(world.peek(Party))

    def moves(self, world: World) -> Iterator[Move]:
        party, tile = world.peek(Party), self.laid[self.here]
        care = list(heroes.care(world))
        if tile.held:
            yield from self._standoff(party)
        else:
            for direction in tiles.STEPS:
                there = tiles.beyond(self.here, direction)
                barred = "" if direction in tile.exits else f"There is no exit {direction}."
                hint = "" if barred else "back" if there in self.laid else "new"
                yield Move(self.go, capital(direction), {"at": there}, hint=hint, barred=barred, group=KEYS, spot=there)
            if tile.mark == "stairs":
                yield Move(self.go_down, "Go down", hint="for good")
            else:
                yield Move(self.press_on, "Press on", hint="nearest way")
            yield Move(
                self.rest,
                "Rest",
                hint=f"{self.rests} left",
                barred="" if self.rests else "There is no time to rest again.",
            )
        worst = heroes.worst_hurt(party)
        quick = next(
            (move for move in care if worst and move.given.get("who") == worst.name and move.name != "distil"), None
        )
        if quick:
            quick.group, quick.label = "", {"dress_wound": "Treat", "drink": "Potion"}.get(quick.name, "Mend")
        yield from care
        yield Move(self.retreat, "Retreat", hint="ends the adventure", group="The adventure")

    def moves_at(self, world: World, spot: str, referee: bool) -> Iterator[Move]:
        if spot != self.here and spot in tiles.routes(self.laid, self.here) and not self.laid[self.here].held:
            yield Move(self.go, "Go there", {"at": spot}, spot=spot)

    def _sneaking(self, party: Party) -> tuple[int, int] | None:
        rogues = [
            hero(who).modifier("dexterity", "rogue") for who in standing(party) if hero(who).profession == "rogue"
        ]
        band = foes.band(self.holders[self.here], self.level)
        return (
            (max(rogues), band[0].power + len(band) // 2 + 2)
            if rogues and self.laid[self.here].mark != "crown"
            else None
        )

    def _standoff(self, party: Party) -> Iterator[Move]:
        yield Move(self.fight, "Fight")
        if sneaking := self._sneaking(party):
            yield Move(self.sneak_past, "Sneak past", chance=two_d.chance_of(*sneaking))
        yield Move(self.back_off, "Back off")

    def press_on(self, play: Play) -> None:
        """To the quest room or the stairs if they are on the table, and otherwise to the nearest unopened exit."""
        routes = tiles.routes(self.laid, self.here)
        goal = next((cell for cell, tile in self.laid.items() if tile.mark in ("stairs", "crown")), None)
        self.go(play, goal or next(cell for cell in routes if cell not in self.laid))

    def go(self, play: Play, at: str) -> None:
        for cell in tiles.routes(self.laid, self.here)[at]:
            self.came_from, self.here = self.here, cell
            if cell not in self.laid:
                self._draw(play)
                return
            if self.laid[cell].held:
                break
        play.say(f"Back in {self.laid[self.here].name}.")

    def _draw(self, play: Play) -> None:
        adventure, index = self._adventure(play), self.stack.pop(0) if self.stack else None
        if index is None:
            room = Room("empty", "a dead end", "There is nothing more to find on this floor.")
        elif index != LAST:
            room = adventure.rooms[index]
        elif self.floor < FLOORS:
            room = Room("empty", "the stairs", "They go down, and there will be no coming back this way.")
        else:
            room = Room("fight", adventure.boss.room, adventure.boss.text)
        mark = room.kind if index != LAST else "stairs" if self.floor < FLOORS else "crown"
        tiles.lay(self.laid, self.here, Tile(room.name, mark, held=room.kind == "fight"), play.scenery)
        play.say(f"{capital(room.name)}. {room.text}")
        if room.kind != "empty":
            play.world.get(Tally).add("encounters")
        if room.kind == "fight":
            self.holders[self.here] = (
                Foes.of(play.world, adventure.boss.creature, 1) if index == LAST else self._band(play)
            )
            play.say(self.holders[self.here].seen(), "bad")
        elif room.kind != "empty":
            play.push(Obstacle(room, rooms.TARGET + (self.level - 1) // 2))

    def _band(self, play: Play) -> Foes:
        band = play.scenery.pick([band for band in self._adventure(play).foes if band.floor == self.floor])
        return Foes.of(play.world, band.creature, foes.for_party(band.count, len(play.world.peek(Party).members)))

    def fight(self, play: Play, edge: Edge = "") -> None:
        holders = self.holders[self.here]
        if self.laid[self.here].mark != "crown":
            play.push(Melee(holders, edge, enemies=foes.band(holders, self.level)))
            return
        boss, size = self._adventure(play).boss, len(play.world.peek(Party).members)
        guards, reserves = boss.minions * size // 4, RESERVES * size // 4 * (boss.tactic == "rallies")
        minions = (
            foes.band(Foes.of(play.world, boss.minion, guards + reserves), self.level) if guards + reserves else []
        )
        chief = foes.boss_of(creature(play.world, boss.creature), self.level, size)
        play.push(
            Melee(holders, edge, enemies=[*minions[:guards], chief], tactic=boss.tactic, reserve=minions[guards:])
        )

    def sneak_past(self, play: Play) -> None:
        sneaking = self._sneaking(play.world.peek(Party))
        assert sneaking
        if two_d.task(play.dice, "Sneak", *sneaking):
            self.laid[self.here].held = False
            play.say("You creep round the edge of the room, and leave them their loot.", "good")
        else:
            play.say("Someone kicks a bucket.", "bad")
            self.fight(play, "theirs")

    def back_off(self, play: Play) -> None:
        self.here = self.came_from
        play.say(f"You fall back to {self.laid[self.here].name}.")

    def go_down(self, play: Play) -> None:
        self._next_floor(play)
        play.say(self.floor_name, "heading")

    def rest(self, play: Play) -> None:
        self.rests -= 1
        heroes.refresh(play.world.get(Party), wounds=1)
        play.say("You rest. Each hero heals a wound, and regains spell points, flasks and dressings.", "good")
        self._risk_wanderers(play, 2)

    def _risk_wanderers(self, play: Play, chance: int) -> None:
        if play.dice.in_six(chance, "Wanderers"):
            band = self._band(play)
            play.world.get(Tally).add("encounters")
            play.say(f"You have company: {band.name}.", "bad")
            play.push(Melee(band, enemies=foes.band(band, self.level)))

    def retreat(self, play: Play) -> None:
        play.say("You make for daylight, with what you have.")
        play.finish("retreated")

    def resume(self, play: Play, scene: Scene, result: str) -> None:
        tile = self.laid[self.here]
        if isinstance(scene, Obstacle):
            self._after_room(play, scene.room.kind, result)
        elif result == "lost":
            play.finish("lost")
        elif tile.held and result == "fled":
            assert isinstance(scene, Melee)
            self.holders[self.here].count = max(self.holders[self.here].count - scene.slain, 1)
            self.back_off(play)
        elif tile.held and tile.mark == "crown":
            self._win(play)
        elif tile.held:
            tile.held = False
            self._loot(play, potion=play.dice.in_six(1, "A potion"))

    def _after_room(self, play: Play, kind: str, result: str) -> None:
        passed = result in ("passed", "forced")
        if kind == "treasure" and result != "left":
            self._loot(play, potion=self.geared)
            self._find_gear(play)
        elif kind == "puzzle" and passed:
            self._loot(play, potion=True)
        elif kind == "talk" and passed:
            fights = [
                index for index in self.stack if index != LAST and self._adventure(play).rooms[index].kind == "fight"
            ]
            if fights:
                self.stack.remove(fights[0])
            play.say("You learn how to avoid the next fight on this floor, if there is one.", "good")
        if result == "forced" or (kind == "puzzle" and result == "failed"):
            self._risk_wanderers(play, 2)

    def _loot(self, play: Play, potion: bool) -> None:
        treasure.take(play, *treasure.roll_treasure(play, play.dice, self.floor))
        if potion:
            party = play.world.get(Party)
            party.potions += 1
            play.say(f"A healing potion. You have {counted(party.potions, 'potion')}.", "good")

    def _find_gear(self, play: Play) -> None:
        if not self.geared:
            self.geared = True
            play.say(heroes.award_gear(play.world.get(Party)), "good")

    def _win(self, play: Play) -> None:
        self.laid[self.here].held = False
        self._find_gear(play)
        for who in play.world.get(Party).members:
            play.say(heroes.advance(who))
        play.say(self._adventure(play).victory, "good")
        play.finish("won")
