"""A fight by the Krawl rules, in which only the players roll."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import ClassVar

from rushlight.dice.sources import Dice
from rushlight.game.play import Play
from rushlight.game.scene import Move
from rushlight.game.world import World
from rushlight.procedures.krawl import heroes, tactics
from rushlight.procedures.krawl.adventure import Spell, Tactic
from rushlight.procedures.krawl.foes import MOST_FOES, Foe
from rushlight.procedures.krawl.foes_turn import GUARDING, FoesTurn
from rushlight.procedures.krawl.heroes import bonus, hero, standing
from rushlight.rules import two_d
from rushlight.rules.fights import Fight
from rushlight.rules.party import Character, Party
from rushlight.tables.library import library
from rushlight.view.cards import Card, Sides
from rushlight.view.screen import Figure, Look
from rushlight.words import counted, listed, percent

ROUND_SECONDS = 10
FLASK_TARGETS = 3


@dataclass(frozen=True)
class Blow:
    """One kind of attack: a roll against each of `targets` foes."""

    name: str
    modifier: int
    wounds_on: int = 0
    targets: int = 1
    damage: int = 1

    def lands(self, dice: Dice, foe: Foe, why: str = "") -> str:
        if not two_d.task(dice, why, self.modifier, foe.power):
            return "miss"
        return "wound" if self.wounds_on == 1 or two_d.wounds(dice, self.wounds_on or foe.wounded_on) else "stun"

    def chance_to_wound(self, foe: Foe) -> Fraction:
        return two_d.chance_of(self.modifier, foe.power) * Fraction(7 - (self.wounds_on or foe.wounded_on), 6)


@dataclass
class Melee(Fight, tag="melee"):
    """`to_act` are the heroes still to move this round. `reserve` is who a boss can still call up."""

    rule: ClassVar[str] = "krawl#fights"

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
    hindrances: list[str] = field(default_factory=list)

    def begin(self, play: Play) -> None:
        first = self.edge == "ours" or (not self.edge and two_d.heroes_go_first(play.dice))
        play.say("You strike first." if first else "They strike first.", "good" if first else "bad")
        if self.hindrances:
            play.say(f"You are {listed(self.hindrances)}: {-len(self.hindrances)} to every attack.", "bad")
        self._carry_on(play, foes_act=not first)

    # What may be known

    @property
    def living(self) -> list[Foe]:
        return [foe for foe in self.enemies if foe.left]

    @property
    def fortune(self) -> int:
        return self.blessed - len(self.hindrances)

    def reachable(self) -> list[Foe]:
        """A boss who rallies stays behind his guards."""
        guards = [foe for foe in self.living if not foe.boss]
        return guards if self.tactic == "rallies" and len(guards) > 1 else self.living

    def aimed_at(self) -> Foe:
        chosen = self.enemies[self.target]
        return chosen if any(foe is chosen for foe in self.reachable()) else self.reachable()[0]

    def front_rank(self, party: Party) -> list[Character]:
        return standing(party)[: 1 + (len(party.present) > 2)]

    def blow(self, party: Party, who: Character, how: str) -> Blow:
        """`how` is melee, shoot, backstab, flask, or the id of a spell."""
        if how == "melee":
            return Blow("swings at", bonus(who, "melee") + self.fortune)
        if how == "shoot":
            crowded = any(other is who for other in self.front_rank(party)) and hero(who).profession != "rogue"
            return Blow("shoots at", bonus(who, "shoot") + self.fortune - crowded)
        if how == "backstab":
            return Blow("creeps up on", bonus(who, "shoot") + self.fortune, wounds_on=1)
        if how == "flask":
            return Blow("throws a flask at", bonus(who, "throw") + self.fortune, targets=FLASK_TARGETS)
        spell = library().get(Spell, how)
        return Blow(
            f"casts {spell.name} at", bonus(who, "cast") + self.fortune, spell.wounds_on, spell.targets, spell.damage
        )

    def choices(self, party: Party, foe: Foe) -> Iterator[Move]:
        """The acting hero's moves against `foe`, the most characteristic first."""
        who = party.named(self.to_act[0])
        profession, in_front = hero(who).profession, any(other is who for other in self.front_rank(party))

        def attack(how: str, label: str, cost: str = "", barred: str = "") -> Move:
            blow = self.blow(party, who, how)
            hint = cost or f"wounds {percent(blow.chance_to_wound(foe))}"
            return Move(
                self.attack,
                label,
                {"how": how},
                chance=two_d.chance_of(blow.modifier, foe.power),
                hint=hint,
                barred=barred,
            )

        if profession == "rogue":
            open_to_it = foe.stunned or (self.round == 1 and self.edge != "theirs")
            yield attack(
                "backstab", "Backstab", barred="" if open_to_it else "Only in the first round, or on a stunned foe."
            )
        elif profession == "scientist":
            yield attack(
                "flask", "Flask", f"{heroes.stock(who)} left", "" if heroes.stock(who) > 0 else "No flasks are left."
            )
        elif profession == "soldier":
            yield Move(self.stand_guard, "Guard", hint="draws every blow")
        for name, spell in sorted(heroes.spells_of(who).items(), key=lambda pair: pair[1].cost != 1):
            cost, barred = counted(spell.cost, "point"), "Too few spell points." * (heroes.stock(who) < spell.cost)
            if spell.effect in ("harm", "sleep", "rout"):
                yield attack(
                    name,
                    spell.name,
                    cost,
                    barred or "No boss is so easily had." * (foe.boss and spell.effect != "harm"),
                )
            elif spell.effect in ("ward", "bless"):
                barred = barred or "It is already cast." * (self.warded if spell.effect == "ward" else self.blessed)
                yield Move(self.enchant, spell.name, {"spell": name}, hint=cost, barred=barred)
        yield from self._remedies(party, who)
        plain = [
            attack("melee", "Melee", barred="" if in_front else "Only the front rank can reach."),
            attack("shoot", "Shoot"),
        ]
        yield from sorted(plain, key=lambda move: (bool(move.barred), -(move.chance or 0)))

    def _remedies(self, party: Party, who: Character) -> Iterator[Move]:
        for patient in sorted(
            (each for each in party.present if hero(each).wounds), key=lambda each: hero(each).health
        ):
            if hero(who).profession == "doctor" and heroes.stock(who) > 0:
                yield Move(
                    self.tend,
                    f"Patch {patient.name}",
                    {"who": patient.name, "remedy": "dressing"},
                    hint=heroes.stock_words(who),
                )
            for name, spell in heroes.spells_of(who).items():
                if spell.effect == "heal" and heroes.stock(who) >= spell.cost:
                    yield Move(
                        self.tend,
                        f"{spell.name} {patient.name}",
                        {"who": patient.name, "remedy": name},
                        group="Healing",
                    )
            if party.potions:
                yield Move(
                    self.tend, f"Potion for {patient.name}", {"who": patient.name, "remedy": "potion"}, group="Healing"
                )

    def _escape(self, party: Party) -> tuple[int, int]:
        return min(bonus(who, "defend") for who in standing(party)) + 1, max(foe.power for foe in self.living)

    def moves(self, world: World) -> Iterator[Move]:
        party = world.peek(Party)
        mine = list(self.choices(party, self.aimed_at()))
        ungrouped = [move for move in mine if not move.group]
        plain = next(move for move in ungrouped if move.given.get("how") in ("melee", "shoot"))
        likely = [plain, next(move for move in ungrouped if move is not plain)]
        yield Move(self.play_round, "Play the round", hint="sensibly")
        yield from likely
        yield Move(self.next_target, "Next target", barred="There is no other in reach." * (len(self.reachable()) < 2))
        yield Move(self.flee, "Flee", chance=two_d.chance_of(*self._escape(party)))
        yield from (
            replace(move, group=move.group or self.to_act[0])
            for move in mine
            if all(move is not each for each in likely)
        )

    def prompt(self, world: World) -> str:
        warning = " The fuse is lit: hit the boss!" * self.fuse_lit
        return f"Round {self.round}. {self.to_act[0]}, against {self.aimed_at().name}.{warning}"

    def figure(self, world: World, look: Look) -> Figure:
        party, ours = world.peek(Party), []
        front = [who.name for who in self.front_rank(party)]
        for who in party.present:
            block, acting = hero(who), who.name in self.to_act[:1]
            state = (
                "down"
                if not block.health
                else "stunned"
                if who.name in self.stunned
                else "front"
                if who.name in front
                else "back"
            )
            ours.append(
                Card(
                    who.name,
                    heroes.stock_words(who) or block.profession,
                    block.health,
                    block.full_health,
                    state,
                    acting,
                )
            )
        aimed = self.aimed_at() if self.living else None
        shown = self.enemies if len(self.enemies) <= MOST_FOES else self.living
        return Sides(ours, [foe.card(foe is aimed) for foe in shown])

    # The heroes' side of a round

    def next_target(self, play: Play) -> None:
        reachable = [at for at, foe in enumerate(self.enemies) if any(foe is each for each in self.reachable())]
        now = next(at for at in reachable if self.enemies[at] is self.aimed_at())
        self.target = reachable[(reachable.index(now) + 1) % len(reachable)]

    def play_round(self, play: Play) -> None:
        party, this_round = play.world.get(Party), self.round
        while play.on_top(self) and self.round == this_round:
            foe, move = tactics.sensible(self, party)
            self.target = next(at for at, each in enumerate(self.enemies) if each is foe)
            move.act(play, **move.given)

    def attack(self, play: Play, how: str) -> None:
        party, first = play.world.get(Party), self.aimed_at()
        who, spell = party.named(self.to_act[0]), library().get(Spell, how) if library().has(Spell, how) else None
        blow = self.blow(party, who, how)
        hero(who).spent += spell.cost if spell else how == "flask"
        effect = spell.effect if spell else "harm"
        others = [foe for foe in self.living if foe is not first and (effect == "harm" or not foe.boss)]
        for foe in [first, *others][: blow.targets]:
            landed = blow.lands(play.dice, foe, who.name)
            result = (
                "A miss."
                if landed == "miss"
                else self._suffer(foe, effect if effect != "harm" else landed, blow.damage)
            )
            play.say(f"{who.name} {blow.name} {foe.name}. {result}", "" if foe.left else "good")
        self._acted(play)

    def _suffer(self, foe: Foe, effect: str, damage: int) -> str:
        snuffed = " The fuse goes out." * (foe.boss and self.fuse_lit)
        self.fuse_lit &= not foe.boss
        if effect == "rout":
            foe.left, foe.fled = 0, True
            return "It flees."
        if effect != "wound":
            foe.stunned = max(foe.stunned, 2 if effect == "sleep" else 1)
            return ("It sleeps." if effect == "sleep" else "Stunned.") + snuffed
        foe.left = max(foe.left - damage, 0)
        return ("Wounded." if foe.left else "It falls!") + snuffed

    def enchant(self, play: Play, spell: str) -> None:
        cast = library().get(Spell, spell)
        hero(play.world.get(Party).named(self.to_act[0])).spent += cast.cost
        self.warded |= cast.effect == "ward"
        self.blessed |= cast.effect == "bless"
        play.say(f"{self.to_act[0]} casts {cast.name}. {cast.about}")
        self._acted(play)

    def tend(self, play: Play, who: str, remedy: str) -> None:
        if remedy == "potion":
            heroes.drink(play, who)
        elif remedy == "dressing":
            heroes.dress_wound(play, self.to_act[0], who)
        else:
            heroes.mend(play, self.to_act[0], remedy, who)
        self._acted(play)

    def stand_guard(self, play: Play) -> None:
        self.guard = self.to_act[0]
        play.say(f"{self.guard} stands guard, drawing every blow at +{GUARDING} to Defend.")
        self._acted(play)

    def flee(self, play: Play) -> None:
        if two_d.task(play.dice, "Flee", *self._escape(play.world.peek(Party))):
            play.say("You break away, dragging the fallen.")
            self._end(play, "fled")
        else:
            play.say("They cut you off.", "bad")
            self.to_act = []
            self._carry_on(play)

    def _acted(self, play: Play) -> None:
        del self.to_act[0]
        self._carry_on(play)

    def _carry_on(self, play: Play, foes_act: bool = True) -> None:
        """Runs the foes' side of each round until a hero has a move, or the fight is over."""
        party = play.world.get(Party)
        while not self._is_over(play, party) and not self.to_act:
            if foes_act:
                FoesTurn(self).act(play, party)
            foes_act, self.guard = True, ""
            self.round += 1
            self.to_act = [who.name for who in standing(party) if who.name not in self.stunned]

    def _is_over(self, play: Play, party: Party) -> bool:
        beaten = any(foe.boss and not foe.left for foe in self.enemies)
        lonely = (
            len(self.living) == 1
            and len(self.enemies) > 2
            and self.living[0].knack == "coward"
            and not self.living[0].boss
        )
        if self.living and (beaten or lonely):
            play.say("The rest lose heart." if beaten else f"{self.living[0].name} runs for it.")
            for foe in self.living:
                foe.left, foe.fled = 0, True
        if not self.living:
            play.say("The fight is won.", "good")
            self._end(play, "won")
        elif not standing(party):
            play.say("The last of you falls.", "bad")
            self._end(play, "lost")
        return not (self.living and standing(party))

    def _end(self, play: Play, result: str) -> None:
        self.slain, self.seconds = (
            sum(not (foe.left or foe.fled) for foe in self.enemies),
            max(self.round, 1) * ROUND_SECONDS,
        )
        for who in play.world.get(Party).present:
            if not hero(who).health and result != "lost":
                heroes.heal(play, who, 1, "Back on their feet,")
        play.finish(result)
