"""The two encounter tables, and what each result brings. Every roll is secret: even a nothing says something."""

from collections.abc import Iterator
from dataclasses import dataclass

from rushlight.dice.sources import Dice, Seeded, every_outcome
from rushlight.game.play import Play
from rushlight.game.scene import Scene
from rushlight.procedures.hexcrawl.band import DAYLIGHT, Band
from rushlight.procedures.hexcrawl.clue import Clue
from rushlight.procedures.hexcrawl.country import Key, Region, alter, truth
from rushlight.procedures.hexcrawl.growing import lair_of
from rushlight.procedures.hexcrawl.hexes import neighbour, ring
from rushlight.procedures.hexcrawl.meeting import WildMeeting
from rushlight.rules.bestiary import Creature, Foes, brings_nobody, creature
from rushlight.rules.own_tables import own_or
from rushlight.rules.parley import Talk
from rushlight.tables.library import Content, library
from rushlight.view.charts import Chart

RESULTS = ("nothing", "clue next", "clue here", "random", "two away", "next hex", "this hex", "twice")
_ON_3D = (0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 6, 6, 7, 7)
_ON_2D = (0, 0, 0, 2, 1, 3, 5, 6, 6, 6, 7)
SMALL_HEXES = 7
MOST_AT_ONCE = 8


@dataclass
class Variant(Content, section="variants"):
    prefix: str
    about: str
    power: int = 0
    wounds: int = 0
    move: int = 0
    reaction: int = 0

    def change(self, beast: Creature) -> None:
        beast.name, beast.plural, beast.about = f"{self.prefix} {beast.name}", f"{self.prefix} {beast.many}", self.about
        beast.krawl.power += self.power
        beast.krawl.wounds = min(max(beast.krawl.wounds + self.wounds, 1), 20)
        beast.three_d.move = max(beast.three_d.move + self.move, 1)
        beast.reaction += self.reaction


def look_up(dice: Dice, miles: int) -> tuple[str, str]:
    """The result, and whether it would put a moving party "near" the lair or "in" it."""
    if miles <= SMALL_HEXES:
        total = dice.total("3d6", "Encounter")
        return RESULTS[_ON_3D[total - 3]], "near" * (total == 16)
    total = dice.total("2d6", "Encounter")
    return RESULTS[_ON_2D[total - 2]], "in" * (total == 11)


def odds_chart(miles: int) -> Chart:
    chances = every_outcome(lambda dice: look_up(dice, miles)[0])
    title = (
        "Encounters on 3d, for hexes of 4-7 miles"
        if miles <= SMALL_HEXES
        else "Encounters on 2d, for hexes of 8-12 miles"
    )
    return Chart(title, "result", list(RESULTS), {"Chance": [float(chances.get(result, 0)) for result in RESULTS]})


def one_of_twelve(dice: Dice, why: str) -> int:
    return dice.total("1d6", why) + 6 * (dice.total("1d6") >= 4)


def schedule(dice: Dice, checks: int) -> list[int]:
    """The hours after dawn at which the day's checks fall."""
    if checks == 4:
        return [start + dice.total("1d6", "Hour") for start in (0, 6, 12, 18)]
    return [start + one_of_twelve(dice, "Hour") for start in (0, DAYLIGHT)]


def lair_distance(dice: Dice, beast: Creature, miles: int) -> int:
    """In hexes. 0 is somewhere in this hex, and less is close by."""
    traits = beast.traits
    score = dice.total("1d6-3", "Lair") + min(beast.three_d.size, beast.three_d.move)
    score += ("flight" in traits) - ("bestial" in traits) - ("loner" in traits)
    return score if score <= 0 or miles <= 6 else max((10 * score + miles) // (2 * miles), 1)


@dataclass
class Check:
    play: Play
    band: Band
    moving: bool

    def happenings(self) -> Iterator[Scene]:
        rolls = 1
        for _ in range(MOST_AT_ONCE * 2):
            result, lair = look_up(self.play.secret, self.play.world.peek(Region).miles)
            scene = self._outcome(result, lair * self.moving)
            self.play.whisper(
                f"Check in {self.band.at}: {result}{'' if scene or result in ('nothing', 'twice') else ', so nothing'}."
            )
            yield from [scene] if scene else ()
            rolls += 1 if result == "twice" else -1
            if not rolls:
                return

    def _key(self, name: str, hexes_away: int) -> Key | None:
        """One of a hex's keys at random, if its dwellers would be met from that far away at this hour."""
        there = truth(self.play.world, name)
        if not (there and there.keys):
            return None
        key, now = self.play.scenery.pick(there.keys), "day" if self.band.hour <= DAYLIGHT else "night"
        abroad = hexes_away == 0 or (key.range >= hexes_away and key.active in (now, "always"))
        return key if key.creature and key.dwellers > 0 and abroad else None

    def _outcome(self, result: str, lair: str) -> Scene | None:
        dice, name = self.play.secret, self.band.at
        if result == "random":
            return self.random()
        if result in ("nothing", "twice") or (result == "clue here" and not self.moving):
            return None
        away = {"clue next": 1, "next hex": 1, "two away": 2}.get(result, 0)
        if away:
            name = (
                ring(name)[one_of_twelve(dice, "Which") - 1]
                if away == 2
                else neighbour(name, dice.total("1d6", "Direction") - 1)
            )
        key = self._key(name, away)
        if key is None:
            return None
        if result.startswith("clue"):
            signs, here = creature(self.play.world, key.creature).wild.signs, truth(self.play.world, self.band.at)
            sign = (
                self.play.scenery.pick(signs)
                if signs and self.play.scenery.one_in(2)
                else self.play.colour(f"clues-{here and here.terrain}")
            )
            return Clue(sign, key.creature, name)
        return self.dwellers(name, key, lair)

    def dwellers(self, name: str, key: Key, lair: str) -> WildMeeting:
        count = key.dwellers if lair == "in" else min(self.play.secret.total(key.band, "How many"), key.dwellers)
        if lair:
            self._come_upon(name, key)
        doing = "on watch" * (key.kind == "settlement")
        if lair:
            doing = ("at home" if lair == "in" else "close to home") + f" (defences: {key.defences})" * bool(
                key.defences
            )
        return WildMeeting(Foes.of(self.play.world, key.creature, count, doing), Talk("3d6"), home=name, key=key.name)

    def _come_upon(self, name: str, key: Key) -> None:
        if self.band.find(self.play.world, name, key):
            self.play.say(f"You come upon a place: {key.name}. {key.about}".strip(), "good")

    def random(self) -> WildMeeting | None:
        play, dice, region = self.play, self.play.secret, self.play.world.peek(Region)
        here = alter(play.world, self.band.at)
        row = play.drawer(dice).draw(own_or(play, "encounters", f"wild-{here.terrain}"))
        if brings_nobody(row):
            play.say(row.text, "note")
            return None
        foes = Foes.from_row(play.world, dice, row)
        if dice.total("2d6", "Variant") <= 3 + region.magnet:
            play.scenery.pick(list(library().all(Variant).values())).change(foes.creature)
        away, key = lair_distance(dice, foes.creature, region.miles), lair_of(play, Seeded(play.scenery), foes.kind)
        name = neighbour(self.band.at, dice.total("1d6", "Direction") - 1, away) if away > 0 else self.band.at
        key.dwellers, key.hidden = max(key.dwellers, foes.count), key.hidden or away == 0
        there = truth(play.world, name)
        if there and all(other.name != key.name for other in there.keys):
            alter(play.world, name).keys.append(key)
        if away < 0:
            self._come_upon(name, key)
            foes.doing = f"{foes.doing.rstrip('.')}, close to home".lstrip(", ")
        play.whisper(f"{key.name}: {f'in {name}' if there else 'beyond the edge of the map'}.")
        return WildMeeting(foes, Talk("3d6"), home=name, key=key.name)
