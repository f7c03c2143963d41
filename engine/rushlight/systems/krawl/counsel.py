"""How a bot weighs a fight and a gift, in wounds saved. It uses only what the cards and sheets show."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rushlight.adventure.bindings import Binding
from rushlight.adventure.items import Feature
from rushlight.game.moves import Move
from rushlight.game.world import World
from rushlight.script.embedded import Effect
from rushlight.systems.krawl import powers
from rushlight.systems.krawl.acts import intent
from rushlight.systems.krawl.battle import GUARDING
from rushlight.systems.krawl.fight_effects import FightContext
from rushlight.systems.krawl.foes import Foe
from rushlight.systems.krawl.hero import Hero, Heroes
from rushlight.systems.krawl.heroes import standing, stock
from rushlight.systems.krawl.melee import Melee
from rushlight.systems.krawl.professions import Profession

_FELLING = 2.4
"""How much dearer the wound is that puts a hero down."""
_MAIN_ROLL = {"strength": "melee", "dexterity": "shoot", "intelligence": "shoot", "spirit": "cast"}
_TALENTS = {"cleave": 1.6, "heavy": 1.0, "volley": 1.6, "keen": 1.0}


@dataclass
class Prospect:
    """A move, made against the foe of that id."""

    foe: str
    name: str
    given: dict[str, Any]
    worth: float


def _price(binding: Binding, bout: FightContext, change: Effect) -> float:
    """What can wait until the fight is over is worth less in it."""
    return binding.price(bout, change) * (1 if binding.scope == "fight" else 0.7)


class Counsel:
    """`now` is what each foe's shown act is expected to cost, and `later` what it will cost if it lives."""

    def __init__(self, world: World, melee: Melee) -> None:
        self.world, self.melee, self.party = world, melee, world.peek(Heroes)
        self.who, self.blows = melee.acting(world), melee.blows(world)
        self.defences = {who.id: melee.defence(world, who) for who in standing(self.party)}
        self.final = any(foe.boss for foe in melee.enemies)
        self.rounds = min(0.8 + sum(foe.left for foe in melee.living) / 3, 3)
        self.risks = {foe.id: self._risk(foe, melee.front_rank(self.party)[0]) for foe in melee.living}
        self.now = {foe.id: self._threat(foe) for foe in melee.living}
        self.later = {foe.id: self.risks[foe.id] * 0.9 * self.rounds for foe in melee.living}
        for boss in (foe for foe in melee.living if foe.boss):
            self.later[boss.id] = sum(self.later.values()) * (2 if melee.tactic else 1.4)

    def _risk(self, foe: Foe, who: Hero, bonus: int = 0) -> float:
        return 1 - float(self.defences[who.id].chance(foe.power - bonus))

    def _threat(self, foe: Foe, guard: Hero | None = None) -> float:
        act = intent(self.world.library, foe)
        victims = self.melee.victims(self.party, foe, act)
        if guard and victims:
            victims = [guard]
        if foe.stunned or not victims:
            return 0 if foe.stunned or act.effect == "shield" else 0.5
        wounding = (7 - self.melee.lowest_to_wound(foe, act)) / 6
        costs, bonus = [], GUARDING if guard else 0
        for who in victims:
            dearness = _FELLING if act.damage >= who.health else 1
            costs.append(self._risk(foe, who, bonus) * (wounding * act.damage * dearness + 0.15))
        return sum(costs) if act.aim == "rank" else sum(costs) / len(costs)

    def wounding(self, foe: Foe, wounds: int) -> float:
        if wounds >= foe.left:
            return self.now[foe.id] + self.later[foe.id]
        return self.later[foe.id] * wounds / foe.left * 0.9

    def stunning(self, foe: Foe, actions: int = 1) -> float:
        return 0 if foe.wary else self.now[foe.id] + (actions - 1) * self.risks[foe.id] * 0.7

    def snuffing(self, foe: Foe) -> float:
        return 2 * self.risks[foe.id] if foe.boss and self.melee.fuse_lit else 0

    def prospects(self) -> Iterator[Prospect]:
        melee, aimed = self.melee, self.melee.aimed_at()
        for foe in melee.reachable():
            moves = [
                *melee.choices(self.world, foe, self.blows),
                melee.staggering(foe, self.blows),
                *melee.power_moves(self.world, foe),
            ]
            for move in moves:
                if not move.barred and (foe is aimed or move.name in ("attack", "use_gift")):
                    keeping = 0.1 if foe is aimed else 0
                    yield Prospect(foe.id, move.name, move.given, self.worth(move, foe) + keeping)
        if self.had_better_fall_back():
            yield Prospect(aimed.id, "fall_back", {}, 99)

    def hopeless(self) -> bool:
        health = sum(who.health for who in standing(self.party))
        return len(standing(self.party)) <= 2 and sum(foe.left for foe in self.melee.living) > health + 1

    def had_better_fall_back(self) -> bool:
        behind = [who for who in standing(self.party) if not self.melee.in_front(self.world, who)]
        relief = next((who for who in behind if who.id not in self.melee.rear), None)
        free = not self.melee.falling_back(self.world).barred
        return free and relief is not None and self.who.health == 1 and relief.health > 1

    def _cost(self, points: int) -> float:
        return points * (0.02 if self.final else 0.2 if stock(self.world.library, self.who) > 2 else 0.4)

    def worth(self, move: Move, foe: Foe) -> float:
        match move.name:
            case "attack":
                return self._attacking(move.given["how"], foe)
            case "use_gift":
                return self._using(move.given["gift"], foe)
            case "tend":
                patient, potion = self.party.called(move.given["who"]), move.given["remedy"] == "potion"
                need = {0: 2.5, 1: 0.9 if self.final else 0.5}.get(patient.health, 0)
                return need * (1.2 if potion else 1) - (0.4 if potion and not self.final else 0.1)
            case "enchant":
                return 0.15 * sum(self.later.values()) * 2 - self._cost(2)
            case "stand_guard":
                guarded = sum(self._threat(each, guard=self.who) for each in self.melee.living)
                return (sum(self.now.values()) - guarded) * (0.6 if self.who.health > 1 else 0)
        return 0

    def _attacking(self, how: str, first: Foe) -> float:
        blow, worth = self.blows(how), 0.0
        if how == "stagger" and len(standing(self.party)) == 1:
            return -1  # nobody is left to use the time
        others = [foe for foe in self.melee.living if foe is not first and (blow.effect == "harm" or not foe.boss)]
        for foe in [first, *others][: blow.targets]:
            hit = float(blow.check.chance(foe.power))
            if blow.effect == "harm":
                wound = float(blow.chance_to_wound(foe))
                worth += wound * self.wounding(foe, blow.damage) + (0 if blow.sure else hit - wound) * self.stunning(
                    foe
                )
            elif blow.effect == "rout":
                worth += hit * self.wounding(foe, foe.left)
            else:
                worth += hit * self.stunning(foe, 2 if blow.effect == "sleep" else 1)
            worth += hit * self.snuffing(foe) * self.melee.snuffs()
        return worth - self._cost(blow.cost)

    def _using(self, key: str, foe: Foe) -> float:
        use = self.who.features(self.world.library)[key].use
        assert use
        bout = FightContext(self.world, self.who, battle=self.melee, foe=foe, gift=key)
        bout.counsel = self
        worth = powers.foreseen(bout, use, _price)
        return worth - self._cost(use.cost) - (1.5 if use.spent and not self.final else 0)


def gift_worth(world: World, who: Hero, feature: Feature) -> float:
    """Roughly, in points on the hero's main roll."""
    profession, party = world.library.get(Profession, who.profession), world.peek(Heroes)
    main, front = _MAIN_ROLL[profession.prime], any(who is each for each in party.present[:2])
    weights = {main: 1.0, "defend": 1.4 if front else 0.5, "throw": 0.7 * ("flasks" in profession.talents)}
    weights |= {"sneak": 0.3, "persuade": 0.3, "daunt": 0.4}
    worth = sum(weights.get(name, 0.1) * amount for name, amount in feature.bonuses.items())
    for talent in set(feature.talents) - set(profession.talents):
        suited = main == ("melee" if talent in ("cleave", "heavy") else "shoot")
        worth += _TALENTS[talent] * suited if talent in _TALENTS else 0.5
    worth += 0.5 * feature.stock * bool(profession.stock) + 1.5 * getattr(feature, "health", 0)
    worth += sum(0.3 if moment in ("parry", "hurt") and not front else 0.8 for moment in feature.when)
    if feature.use and (profession.stock or not feature.use.cost):
        others = sum(each.use is not None for each in who.features(world.library).values() if each is not feature)
        worth += (0.7 if feature.use.spent else 1.2) / (1 + 0.3 * others)
    return worth + 0.3 * max(getattr(feature, "rank", 1) - 1, 0)
