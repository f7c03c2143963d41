"""The campaign's fights. They are the Krawl's, but a hit wounds, and one order moves the whole party."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, ClassVar

from rushlight.adventure.checks import Check, gathered
from rushlight.adventure.fights import FightEnding
from rushlight.game.events import Beat, Gist
from rushlight.game.moves import KEYS, Move, move_id
from rushlight.game.play import Play
from rushlight.game.world import World
from rushlight.systems.krawl import heroes, tactics
from rushlight.systems.krawl.acts import Act, is_plain, spoil
from rushlight.systems.krawl.battle import Blow
from rushlight.systems.krawl.foes import Foe
from rushlight.systems.krawl.hero import Hero, Heroes
from rushlight.systems.krawl.heroes import standing
from rushlight.systems.krawl.melee import Melee
from rushlight.words import counted, percent, short_names

ATTACK, HOLD, FLANK = ORDERS = "attack", "hold", "flank"
PRESSING, HOLDING, FLANKING, EXPECTED = 1, 1, -1, -1
"""To hit, when attacking; to Defend, in a line that holds, and when flanking; and to an order that is given again."""
NERVE = 1
"""Added to a foe's Power, for the roll to break it."""
_FEARLESS = ("undead", "construct")
_PURSE = "2d6"


@dataclass
class Clash(Melee, tag="campaign.clash"):
    """A boss has so many `phases` still to come. In a round, one hero may have `led`, and each `answered` one blow.

    Foes who only wandered by have a `purse`, in gold for each point that is rolled. The player's `chosen` foe stays
    the target, and those who are `reeling` from a stun cannot have another.
    """

    rule: ClassVar[str] = "campaign#fights"
    stops_a_blast: ClassVar[str] = "a hit from the flank"

    phases: int = 0
    answered: list[str] = field(default_factory=list)
    purse: int = 0
    led: bool = False
    landed: bool = False
    """Whether any hero has hit in this round."""
    chosen: str = ""
    reeling: list[str] = field(default_factory=list)
    final: bool = False
    """Whether its boss is the villain."""

    # What each order does

    @property
    def expected(self) -> bool:
        return bool(self.order) and self.order == self.last_order

    def _attack(self, world: World, name: str, who: Hero) -> Check:
        check = super()._attack(world, name, who)
        if self.order == ATTACK:
            check = check.plus("attacking", PRESSING)
        return check.plus("expected", EXPECTED) if self.expected else check

    def defence(self, world: World, who: Hero) -> Check:
        check = super().defence(world, who)
        if self.holds(world, who):
            return check.plus("holding", HOLDING).plus("expected", EXPECTED * self.expected)
        return check.plus("flanking", FLANKING) if self.order == FLANK else check

    def holds(self, world: World, who: Hero) -> bool:
        return self.order == HOLD and (self.in_front(world, who) or who.id == self.guard)

    def reachable(self) -> list[Foe]:
        return self.living if self.order == FLANK else super().reachable()

    def snuffs(self) -> bool:
        return self.order == FLANK and bool(self.to_act)

    def seconds(self) -> int:
        """No time goes by once the villain has fallen, so nothing wanders in on the ending."""
        return 0 if self.final and not self.living else super().seconds()

    def struck(self, foe: Foe) -> None:
        self.landed = True
        if self.order == FLANK:
            spoil(foe)

    def blow(self, world: World, who: Hero, how: str) -> Blow:
        """What always wounds in the Krawl passes armour here, and on one foe wounds twice."""
        blow = super().blow(world, who, how)
        deadly = blow.wounds_on == 1
        blow.sure, blow.pierces = True, blow.pierces or deadly or self.order == FLANK
        blow.damage += deadly and blow.targets == 1
        return blow

    def lowest_to_wound(self, foe: Foe, act: Act) -> int:
        """What is thrown at many, and a hex, may still only stun."""
        return super().lowest_to_wound(foe, act) if act.effect or act.aim == "rank" or not act.tell else 1

    def can_stun(self, world: World, who: Hero) -> bool:
        return who.id not in self.reeling and super().can_stun(world, who)

    def parried(self, play: Play, who: Hero, foe: Foe, act: Act) -> None:
        if not (self.holds(play.world, who) and act.aim != "any" and act.tell and who.id not in self.answered):
            return
        self.answered.append(who.id)
        foe.left -= 1
        self.striker = who.id if foe.boss else self.striker
        deed = ("strikes back at", "strike back at") if foe.left else ("cuts down", "cut down")
        beat = Beat("blow", foe.id, who.id, "hit" if foe.left else "slain")
        play.say(f"{who.name} {deed[0]} {foe.name}.", "good", beat=beat, gist=Gist("foes", who.name, *deed, foe.name))

    # What is offered

    def under(self, order: str) -> "Clash":
        """To look at, as if that had been ordered."""
        return replace(self, order=order)

    def led_by(self, who: str) -> "Clash":
        """To look at, as if that hero were next."""
        return replace(self, to_act=[who, *(each for each in self.to_act if each != who)])

    def plain_blow(self, world: World, who: Hero) -> str:
        """The best that costs nothing."""
        free = (name for name, spell in heroes.spells_of(world.library, who).items() if not spell.cost)
        ways = (*(["melee"] if self.can_reach(world, who) else []), "shoot", *free)
        blows = {how: self.blow(world, who, how) for how in ways}
        return max(blows, key=lambda how: (blows[how].targets, blows[how].check.total))

    def own_moves(self, world: World, foe: Foe) -> list[Move]:
        """What the next hero can do instead of following the order, the likeliest first."""
        party = world.peek(Heroes)
        moves = (
            (self.falling_back(world),)
            if self.led
            else (*self.power_moves(world, foe), *self.choices(world, foe, self.blows(world)), self.falling_back(world))
        )

        def urgency(move: Move) -> int:
            if move.name == "tend":
                return 0 if party.called(move.given["who"]).health < 2 and not move.group else 3
            return (0 if self.acting(world).health < 2 else 4) if move.name == "fall_back" else 2

        return sorted((move for move in moves if not (move.barred or self._is_free(world, move))), key=urgency)

    def _told_of(self, world: World, move: Move) -> str:
        blow = self.blow(world, self.acting(world), move.given["how"]) if move.name == "attack" else None
        if blow and blow.effect == "harm":
            cost = f"costs {blow.cost} · " * bool(blow.cost)
            return f"{cost}{counted(blow.damage, 'wound')} to {counted(blow.targets, 'foe')}"
        about = self._about(world, move)
        return about if "gift" in move.given else " · ".join(filter(None, (move.hint, about)))

    def _orders(self, world: World) -> Iterator[Move]:
        party, foe = world.peek(Heroes), self.aimed_at()
        labels = {ATTACK: "to hit", HOLD: "to parry and hit back", FLANK: "to hit and spoil"}
        striking = {who.id: self.plain_blow(world, who) for who in map(party.member, self.to_act)}
        for order, act in ((ATTACK, self.play_round), (HOLD, self.hold), (FLANK, self.flank)):
            view = self.under(order)
            if order == HOLD:
                chances = [view.defence(world, who).chance(foe.power) for who in self.front_rank(party)]
            else:
                chances = [
                    view.blow(world, party.member(who), how).check.chance(foe.power) for who, how in striking.items()
                ]
            odds = percent(sum(chances, Fraction()) / len(chances))
            yield Move(act, order.capitalize(), hint=f"{odds} {'· they expect it' if view.expected else labels[order]}")

    def moves(self, world: World) -> Iterator[Move]:
        party, foe = world.peek(Heroes), self.aimed_at()
        names = dict(
            zip((who.name for who in party.present), short_names([who.name for who in party.present], 7), strict=True)
        )
        yield from self._orders(world)
        for who in map(party.member, self.to_act):
            view = self.led_by(who.id)
            for at, move in enumerate(view.own_moves(world, foe)):
                at += move.name == "fall_back" and who.health > 1
                given = {"hero": who.name, "move": move.name, **move.given}
                if at or move.group:
                    hint = view._told_of(world, move)
                    yield Move(self.lead, move.label, given, chance=move.chance, hint=hint, group=who.name)
                else:
                    patient = move.given.get("who", "")
                    label = move.label.replace(patient, names[patient]) if patient else move.label
                    hint = f"{names[who.name]}{f' {percent(move.chance)}' if move.chance else ''}"
                    yield Move(self.lead, label, given, hint=hint, group=KEYS)
        escape, power = self.escape(world)
        yield Move(self.flee, "Flee", chance=escape.chance(power), group="The party")
        for other in (each for each in self.reachable() if each is not foe):
            yield Move(self.aim, other.name, {"foe": other.id}, group="Target", spot=other.id)

    # A round

    @move_id("aim")
    def aim(self, play: Play, foe: str) -> None:
        self.chosen = foe
        self._aim_anew()

    @move_id("lead")
    def lead(self, play: Play, hero: str, move: str, **given: Any) -> None:
        """One hero does something of their own, at once. The rest still wait for the order."""
        self.to_act = self.led_by(play.world.peek(Heroes).called(hero).id).to_act
        offered = self.own_moves(play.world, self.aimed_at())
        self.led |= move != "fall_back"
        next(each for each in offered if (each.name, each.given) == (move, given)).act(play, **given)
        if play.on_top(self) and not self.enemies[self.target].left:
            self._aim_anew()

    @move_id("play_round")
    def play_round(self, play: Play) -> None:
        self._give(play, ATTACK)

    @move_id("hold")
    def hold(self, play: Play) -> None:
        self._give(play, HOLD)

    @move_id("flank")
    def flank(self, play: Play) -> None:
        self._give(play, FLANK)

    def _aim_anew(self) -> None:
        chosen = next((foe for foe in self.reachable() if foe.id == self.chosen), None)
        self.target = self.enemies.index(chosen or tactics.best_target(self))

    def worth_spoiling(self) -> list[Foe]:
        """In the order in which flankers go for them: a lit blast, the target, and then the rest."""
        foes = [foe for foe in self.living if (foe.boss and self.fuse_lit) or not (is_plain(foe) or foe.stunned)]
        return sorted(foes, key=lambda foe: (not (foe.boss and self.fuse_lit), foe is not self.enemies[self.target]))

    def _give(self, play: Play, order: str) -> None:
        this_round, self.order, aimed = self.round, order, self.aimed_at()
        while play.on_top(self) and self.round == this_round:
            who = self.acting(play.world)
            if self.holds(play.world, who):
                self._acted(play)
                continue
            wanted = self.worth_spoiling() if order == FLANK else []
            self.target = self.enemies.index(
                wanted[0] if wanted else aimed if aimed.left else tactics.best_target(self)
            )
            self.attack(play, self.plain_blow(play.world, who))

    def _foes_act(self, play: Play) -> None:
        self._take_measure(play)
        self._daunt(play)
        self.reeling = self.stunned
        super()._foes_act(play)
        self.last_order, self.order, self.answered, self.led = self.order, "", [], False
        if self.living:
            self._aim_anew()
            self._quicken(play)

    def _quicken(self, play: Play) -> None:
        """The last fight is a race, so that it cannot be won by outlasting."""
        villain = next((foe for foe in self.living if foe.boss), None)
        if self.final and villain and self.round and standing(play.world.peek(Heroes)):
            villain.frenzy += 1
            play.say(f"{villain.name} quickens, and will now strike {1 + villain.extra_blows} times a round.", "bad")

    def _take_measure(self, play: Play) -> None:
        """Even a round of misses gains something against a named foe, so that such a fight cannot drag."""
        foe = self.aimed_at()
        if foe.boss and self.order in (ATTACK, FLANK) and not self.landed:
            foe.power -= 1
            play.say(f"You begin to have the measure of {foe.name}, who loses a point of Power.", "good")
        self.landed = False

    def _daunt(self, play: Play) -> None:
        """Once half have fallen, the boldest hero may break the rest."""
        living = self.living
        if (
            not living
            or 2 * len(living) > len(self.enemies)
            or any(foe.boss or foe.kind in _FEARLESS for foe in living)
        ):
            return
        checks = (gathered(play.world, "daunt", who) for who in standing(play.world.peek(Heroes)))
        if max(checks, key=lambda check: check.total).roll(play.dice, target=living[0].power + NERVE).success:
            play.say("The rest break, and run." if living[1:] else f"{living[0].name} breaks, and runs.", "good")
            for foe in living:
                foe.flee()

    def _test_morale(self, play: Play) -> None:
        super()._test_morale(play)
        boss = next((foe for foe in self.living if foe.boss), None)
        if boss and self.phases and boss.left * (self.phases + 1) <= boss.full * self.phases:
            self.phases -= 1
            change = "gains a point of Power" if boss.furious else "will now strike twice in each round"
            boss.power, boss.furious, boss.stunned, boss.wary = boss.power + boss.furious, True, 0, True
            play.say(f"{play.colour('campaign-phase')} {boss.name} {change}.", "bad")

    def _end(self, play: Play, ending: FightEnding) -> None:
        if ending == "won" and self.purse:
            gold = self.purse * play.dice.total(_PURSE, "What they leave")
            play.world.get(Heroes).gold += gold
            play.say(f"They leave {gold} gp behind.", "good")
        super()._end(play, ending)
