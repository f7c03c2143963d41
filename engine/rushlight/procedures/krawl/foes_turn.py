"""The foes' side of a round: whom they attack, and what a boss does besides."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rushlight.game.play import Play
from rushlight.procedures.krawl.foes import MOST_FOES, Foe
from rushlight.procedures.krawl.heroes import bonus, hero, standing
from rushlight.rules import two_d
from rushlight.rules.party import Character, Party

if TYPE_CHECKING:
    from rushlight.procedures.krawl.melee import Melee

GUARDING = 1


@dataclass
class FoesTurn:
    melee: "Melee"

    def act(self, play: Play, party: Party) -> None:
        self.melee.stunned = []
        for foe in self.melee.living:
            if not standing(party):
                return
            if foe.boss:
                self._scheme(play, party, foe)
            if foe.stunned:
                foe.stunned -= 1
            elif standing(party):
                guards = [who for who in standing(party) if who.name == self.melee.guard]
                exposed = standing(party) if foe.knack == "archer" else self.melee.front_rank(party)
                self._strike(play, foe, play.scenery.pick(guards or exposed), f"{foe.name} attacks")

    def _scheme(self, play: Play, party: Party, boss: Foe) -> None:
        """A boss's tactic comes on top of its attack, and no stun stops it."""
        fallen = [foe for foe in self.melee.enemies if not (foe.left or foe.fled)]
        if self.melee.tactic == "rallies" and self.melee.reserve and len(self.melee.living) < MOST_FOES:
            self.melee.enemies.append(self.melee.reserve.pop(0))
            play.say(f"{boss.name} bawls for help. {self.melee.enemies[-1].name} comes running.", "bad")
        elif self.melee.tactic == "raises" and fallen:
            fallen[0].left = 1
            play.say(f"{boss.name} lifts a finger. {fallen[0].name} gets up again.", "bad")
        elif self.melee.tactic == "blasts" and self.melee.fuse_lit:
            self.melee.fuse_lit = False
            for who in standing(party):
                self._strike(play, boss, who, "The blast reaches")
        elif self.melee.tactic == "blasts":
            self.melee.fuse_lit = True
            play.say(f"{boss.name} lights a keg. Hit him before it blows!", "bad")

    def _strike(self, play: Play, foe: Foe, who: Character, what: str) -> None:
        defence = bonus(who, "defend") + self.melee.warded + GUARDING * (who.name == self.melee.guard)
        if two_d.task(play.dice, "Defend", defence, foe.power):
            play.say(f"{what} {who.name}, in vain.")
            return
        wounded = two_d.wounds(play.dice, 3 if foe.knack == "brute" else 4)
        hero(who).wounds += wounded
        if not wounded or foe.knack == "venom":
            self.melee.stunned.append(who.name)
        result = (
            "down"
            if not hero(who).health
            else "stunned"
            if not wounded
            else "wounded" + " and stunned" * (foe.knack == "venom")
        )
        play.say(f"{what} {who.name}, who is {result}.", "bad")
