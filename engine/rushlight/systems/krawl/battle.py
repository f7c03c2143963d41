"""Where a Krawl fight stands: who is left, who can reach whom, and what each blow would do."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, partial
from typing import ClassVar, Literal

from rushlight.adventure import two_d
from rushlight.adventure.bestiary import Foes, Tactic
from rushlight.adventure.checks import Check, gathered
from rushlight.adventure.fights import Edge
from rushlight.dice.sources import Dice
from rushlight.game.play import Play, Scene
from rushlight.game.world import World
from rushlight.systems.krawl.acts import Act
from rushlight.systems.krawl.foes import Foe
from rushlight.systems.krawl.hero import Hero, Heroes
from rushlight.systems.krawl.heroes import standing, talents
from rushlight.systems.krawl.spells import Spell

FLASK_TARGETS = 3
GUARDING = 1
STAGGERING = 2


@dataclass
class Blow:
    """One kind of attack: a roll against each of `targets` foes. It takes `cost` from the hero's stock."""

    verb: str
    check: Check
    wounds_on: int = 0
    targets: int = 1
    damage: int = 1
    cost: int = 0
    effect: str = "harm"
    edge: int = 0
    pierces: bool = False
    sure: bool = False
    """Whether only armour can stop a hit from wounding."""

    def needs(self, foe: Foe) -> int:
        """To wound, on the die. An `edge` takes that much off, and a blow that `pierces` ignores armour."""
        if self.sure:
            return (
                1
                if self.pierces
                else 6 - self.edge
                if foe.shielded
                else 4 - self.edge
                if foe.knack == "armoured"
                else 1
            )
        if self.wounds_on:
            return self.wounds_on
        usual = 4 if self.pierces else 6 if foe.shielded else 5 if foe.knack == "armoured" else 4
        return usual - self.edge

    def lands(self, dice: Dice, foe: Foe, why: str = "") -> Literal["miss", "wound", "stun"]:
        if not self.check.roll(dice, why, foe.power).success:
            return "miss"
        if self.effect == "stagger":
            return "stun"
        return "wound" if self.needs(foe) == 1 or two_d.wounds(dice, self.needs(foe)) else "stun"

    def chance_to_wound(self, foe: Foe) -> Fraction:
        return self.check.chance(foe.power) * Fraction(7 - self.needs(foe), 6)


Blows = Callable[[str], Blow]


@dataclass
class Battle(Scene):
    """`to_act` are the heroes still to move this round. `reserve` is who a boss can still call up.

    In a `mortal` fight those left down may die, and `felled` has which of the enemies did it. Those in the `rear` have
    fallen back. `used`, `shields` and `hasted` are what gifts have done; `shown` are the acts explained so far.
    """

    foes: Foes
    edge: Edge = ""
    enemies: list[Foe] = field(default_factory=list)
    tactic: Tactic = ""
    reserve: list[Foe] = field(default_factory=list)
    to_act: list[str] = field(default_factory=list)
    stunned: list[str] = field(default_factory=list)
    target: int = 0
    round: int = 0
    guard: str = ""
    warded: bool = False
    blessed: bool = False
    fuse_lit: bool = False
    mortal: bool = False
    felled: dict[str, int] = field(default_factory=dict)
    rear: list[str] = field(default_factory=list)
    used: list[str] = field(default_factory=list)
    shields: list[str] = field(default_factory=list)
    hasted: list[str] = field(default_factory=list)
    shown: list[str] = field(default_factory=list)
    goaded: bool = False
    striker: str = ""
    """Whoever last wounded the boss."""
    order: str = ""
    last_order: str = ""
    """The party's, in a fight that is played by orders."""
    stops_a_blast: ClassVar[str] = "a hit"

    @property
    def living(self) -> list[Foe]:
        return [foe for foe in self.enemies if foe.left]

    def acting(self, world: World) -> Hero:
        return world.peek(Heroes).member(self.to_act[0])

    def reachable(self) -> list[Foe]:
        """A boss who rallies stays behind his guards."""
        guards = [foe for foe in self.living if not foe.boss]
        return guards if self.tactic == "rallies" and len(guards) > 1 else self.living

    def aimed_at(self) -> Foe:
        chosen, reachable = self.enemies[self.target], self.reachable()
        return chosen if any(foe is chosen for foe in reachable) else reachable[0]

    def front_rank(self, party: Heroes) -> list[Hero]:
        line = sorted(standing(party), key=lambda who: self.rear.index(who.id) if who.id in self.rear else -1)
        return line[: 2 if len(party.present) > 2 else 1]

    def exposed(self, party: Heroes, act: Act) -> list[Hero]:
        """Those whom it could be aimed at."""
        if act.aim == "nobody":
            return []
        if act.aim == "weakest":
            least = min(who.health for who in standing(party))
            return [who for who in standing(party) if who.health == least]
        return standing(party) if act.aim == "any" else self.front_rank(party)

    def victims(self, party: Heroes, foe: Foe, act: Act) -> list[Hero]:
        """A guard draws the blow. One who has fallen back leaves it to whoever is in front."""
        if act.aim == "nobody":
            return []
        guards = [who for who in standing(party) if who.id == self.guard]
        within_reach = self.front_rank(party) if act.aim in ("front", "rank") else standing(party)
        return guards or [who for who in within_reach if who.id == foe.mark] or within_reach

    def lowest_to_wound(self, foe: Foe, act: Act) -> int:
        """On the die, once it has hit."""
        return foe.wounds_with(act.wounds_on)

    def can_stun(self, world: World, who: Hero) -> bool:
        return "steady" not in talents(world.library, who)

    def snuffs(self) -> bool:
        """Whether a hit on the boss would now stop a blast."""
        return True

    def snuff(self, play: Play, hit: Foe) -> None:
        if hit.boss and self.fuse_lit and self.snuffs():
            self.fuse_lit = False
            play.say("The blast is stopped.", "good")

    def parried(self, play: Play, who: Hero, foe: Foe, act: Act) -> None:
        """For rules under which a parry does more."""

    def in_front(self, world: World, who: Hero) -> bool:
        return any(other is who for other in self.front_rank(world.peek(Heroes)))

    def defence(self, world: World, who: Hero) -> Check:
        check = gathered(world, "defend", who)
        if self.warded:
            check = check.plus("warded", 1)
        if who.id == self.guard:
            check = check.plus("on guard", GUARDING)
        return check

    def _attack(self, world: World, name: str, who: Hero) -> Check:
        check = gathered(world, name, who)
        return check.plus("blessed", 1) if self.blessed else check

    def can_reach(self, world: World, who: Hero) -> bool:
        return self.in_front(world, who) or "reach" in talents(world.library, who)

    def blows(self, world: World) -> Blows:
        """The acting hero's, each worked out once. It is good until something changes."""
        return cache(partial(self.blow, world, self.acting(world)))

    def blow(self, world: World, who: Hero, how: str) -> Blow:
        """`how` is melee, shoot, stagger, backstab, flask, or the id of a spell."""
        if how in ("melee", "shoot"):
            return self._plain_blow(world, who, how)
        if how == "stagger":
            ways = ("melee", "shoot") if self.can_reach(world, who) else ("shoot",)
            best = max((self._plain_blow(world, who, way).check for way in ways), key=lambda check: check.total)
            return Blow("harries", best.plus("staggering", STAGGERING), effect="stagger")
        if how == "backstab":
            return Blow("creeps up on", self._attack(world, "shoot", who), wounds_on=1)
        if how == "flask":
            return Blow("throws a flask at", self._attack(world, "throw", who), targets=FLASK_TARGETS, cost=1)
        spell, check = world.library.get(Spell, how), self._attack(world, "cast", who)
        return Blow(
            f"casts {spell.name} at", check, spell.wounds_on, spell.targets, spell.damage, spell.cost, spell.effect
        )

    def _plain_blow(self, world: World, who: Hero, how: str) -> Blow:
        has, check = talents(world.library, who), self._attack(world, how, who)
        verb, wide, hard = ("swings at", "cleave", "heavy") if how == "melee" else ("shoots at", "volley", "keen")
        if how == "shoot" and "point-blank" not in has and self.in_front(world, who):
            check = check.plus("crowded", -1)
        edge = min(sum(talent == hard for talent in has), 2)
        return Blow(verb, check, targets=2 if wide in has else 1, edge=edge, pierces="pierce" in has)
