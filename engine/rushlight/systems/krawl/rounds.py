"""What each move of a Krawl fight does, and the order of a round. Only the players roll."""

from dataclasses import dataclass

from rushlight.adventure import two_d
from rushlight.adventure.checks import Check, circumstances, unaided
from rushlight.adventure.fights import FightEnding, Fought
from rushlight.game.events import Beat, Gist, Tone
from rushlight.game.moves import move_id
from rushlight.game.play import Play
from rushlight.game.world import World
from rushlight.systems.krawl import care, events, heroes, powers
from rushlight.systems.krawl.battle import GUARDING, Battle, Blow
from rushlight.systems.krawl.fate import meet_fate
from rushlight.systems.krawl.foes import Foe
from rushlight.systems.krawl.foes_turn import declare, foes_act
from rushlight.systems.krawl.hero import Hero, Heroes
from rushlight.systems.krawl.heroes import standing
from rushlight.systems.krawl.spells import Spell
from rushlight.words import capital, listed

ROUND_SECONDS = 10
_RESULTS = {
    "miss": ("A miss.", "misses", "miss"),
    "stunned": ("Stunned.", "stuns", "stun"),
    "unshaken": ("It shakes that off.", "cannot stun", "cannot stun"),
    "glanced": ("The blow glances off.", "only dents", "only dent"),
    "asleep": ("It sleeps.", "puts to sleep", "put to sleep"),
    "hit": ("Wounded.", "wounds", "wound"),
    "hit hard": ("Badly wounded.", "badly wounds", "badly wound"),
    "slain": ("It falls!", "fells", "fell"),
    "routed": ("It flees.", "routs", "rout"),
}
_SCHEMES = {
    "rallies": "calls for help, and is out of reach behind two guards or more",
    "raises": "raises the fallen",
    "blasts": "readies blasts, which {} will stop",
}


@dataclass
class Rounds(Battle):
    def begin(self, play: Play) -> None:
        for number, foe in enumerate(self.enemies + self.reserve, 1):
            foe.id = f"foe-{number}"
        alert = bool(heroes.with_talent(play.world, "alert"))
        first = self.edge == "ours" or (not self.edge and (alert or two_d.heroes_go_first(play.dice)))
        if first:
            play.say("You strike first.", "good")
        else:
            play.say("They strike first.", "bad")
        if boss := next((foe for foe in self.enemies if foe.boss and (self.tactic or foe.furious)), None):
            ways = [
                _SCHEMES.get(self.tactic, "").format(self.stops_a_blast),
                "strikes a second time in every round" if boss.furious else "",
            ]
            play.say(f"{boss.name} {'; and '.join(filter(None, ways))}.", "change")
        if hindrances := [each for each in circumstances(play.world, "melee") if each.amount < 0]:
            total = sum(each.amount for each in hindrances)
            play.say(f"You are {listed(each.label for each in hindrances)}: {total} to every attack.", "bad")
        for who in standing(play.world.get(Heroes)):
            if self.living:
                powers.trigger(play, self, who, "fight", self.aimed_at())
        self._carry_on(play, foes_first=not first)

    def escape(self, world: World) -> tuple[Check, int]:
        """The worst Defend in the party, against the greatest Power."""
        defences = (unaided(world.library, "defend", who) for who in standing(world.peek(Heroes)))
        worst = min(defences, key=lambda check: check.total)
        return worst.plus("breaking away", 1), max(foe.power for foe in self.living)

    def seconds(self) -> int:
        """That the fight has taken."""
        return max(self.round, 1) * ROUND_SECONDS

    def struck(self, foe: Foe) -> None:
        """For rules under which a hit does more."""

    # The heroes' side of a round

    @move_id("next_target")
    def next_target(self, play: Play) -> None:
        reachable = self.reachable()
        self.target = self.enemies.index(reachable[(reachable.index(self.aimed_at()) + 1) % len(reachable)])
        play.say(f"The target is {self.aimed_at().name}.")

    @move_id("aim")
    def aim(self, play: Play, foe: str) -> None:
        self.target = [each.id for each in self.enemies].index(foe)
        play.say(f"The target is {self.aimed_at().name}.")

    @move_id("fall_back")
    def fall_back(self, play: Play) -> None:
        party = play.world.peek(Heroes)
        front = self.front_rank(party)
        self.rear.append(self.to_act[0])
        other = next(who for who in self.front_rank(party) if who not in front)
        play.say(f"{self.acting(play.world).name} falls back, and {other.name} steps up.")

    @move_id("use_gift")
    def use_feature(self, play: Play, gift: str) -> None:
        powers.use(play, self, play.world.get(Heroes).member(self.to_act[0]), gift)
        self._acted(play)

    @move_id("attack")
    def attack(self, play: Play, how: str) -> None:
        who, first = play.world.get(Heroes).member(self.to_act[0]), self.aimed_at()
        blow = self.blow(play.world, who, how)
        who.spent += blow.cost
        others = [foe for foe in self.living if foe is not first and (blow.effect == "harm" or not foe.boss)]
        for foe in [first, *others][: blow.targets]:
            if not foe.left:
                continue
            landed = blow.lands(play.dice, foe, who.name)
            if landed == "miss":
                _tell_of(play, who, blow, foe, "miss")
                powers.trigger(play, self, who, "miss", foe)
                continue
            self.struck(foe)
            if foe.boss:
                self.striker = who.id
            _tell_of(play, who, blow, foe, _suffer(foe, blow, landed == "wound"))
            self.snuff(play, foe)
            if blow.effect == "harm":
                if foe.left:
                    powers.trigger(play, self, who, "hit", foe)
                if not foe.left:
                    powers.trigger(play, self, who, "kill", foe)
        powers.trigger(play, self, who, "attack", first)
        self._acted(play)

    @move_id("enchant")
    def enchant(self, play: Play, spell: str) -> None:
        who, cast = play.world.get(Heroes).member(self.to_act[0]), play.world.library.get(Spell, spell)
        who.spent += cast.cost
        if cast.effect == "ward":
            self.warded = True
        else:
            self.blessed = True
        play.say(f"{who.name} casts {cast.name}. {cast.about}")
        self._acted(play)

    @move_id("tend")
    def tend(self, play: Play, who: str, remedy: str) -> None:
        healer = self.acting(play.world).name
        if remedy == "potion":
            care.drink(play, who)
        elif remedy == "dressing":
            care.dress_wound(play, healer, who)
        else:
            care.mend(play, healer, remedy, who)
        self._acted(play)

    @move_id("stand_guard")
    def stand_guard(self, play: Play) -> None:
        self.guard = self.to_act[0]
        play.say(f"{self.acting(play.world).name} stands guard, drawing every blow at +{GUARDING} to Defend.")
        self._acted(play)

    @move_id("flee")
    def flee(self, play: Play) -> None:
        escape, power = self.escape(play.world)
        if escape.roll(play.dice, "Flee", power).success:
            play.say("You break away, dragging the fallen.")
            self._end(play, "fled")
        else:
            play.say("They cut you off.", "bad")
            self.to_act = []
            self._carry_on(play)

    # The order of a round

    def _acted(self, play: Play) -> None:
        del self.to_act[0]
        self._carry_on(play)

    def _carry_on(self, play: Play, foes_first: bool = True) -> None:
        """Runs the foes' side of each round until a hero has a move, or the fight is over."""
        party = play.world.get(Heroes)
        while not self._is_over(play, party) and not self.to_act:
            if foes_first:
                self._foes_act(play)
            foes_first = True
            self.guard = ""
            self.round += 1
            self.hasted = []
            self.to_act = [who.id for who in standing(party) if who.id not in self.stunned]
            if standing(party):
                declare(play, self)

    def _foes_act(self, play: Play) -> None:
        foes_act(play, self)

    def _is_over(self, play: Play, party: Heroes) -> bool:
        self._test_morale(play)
        if not self.living:
            if self.striker:
                play.emit(events.BossFelled(self.striker))
            play.say("The fight is won.", "good")
            self._end(play, "won")
        elif not standing(party):
            play.say("The last of you falls.", "bad")
            self._end(play, "lost")
        else:
            return False
        return True

    def _test_morale(self, play: Play) -> None:
        living = self.living
        if living and any(foe.boss and not foe.left for foe in self.enemies):
            play.say("The rest lose heart.")
        elif len(living) == 1 and len(self.enemies) > 2 and living[0].knack == "coward" and not living[0].boss:
            play.say(f"{living[0].name} runs for it.")
        else:
            return
        for foe in living:
            foe.flee()

    def _end(self, play: Play, ending: FightEnding) -> None:
        party = play.world.get(Heroes)
        for who in standing(party) if ending == "won" else ():
            powers.trigger(play, self, who, "victory", self.enemies[0])
        for who in party.present if ending != "lost" else ():
            if not who.health and self.mortal:
                meet_fate(play, who, self.enemies[self.felled.get(who.id, 0)], abandoned=ending == "fled")
            elif not who.health:
                heroes.heal(play, who, 1, "Back on their feet,")
        slain = sum(not (foe.left or foe.fled) for foe in self.enemies)
        play.finish(Fought(ending, self.foes, slain, self.seconds()))


def _tell_of(play: Play, who: Hero, blow: Blow, foe: Foe, result: str) -> None:
    words, does, do = _RESULTS[result]
    beat = Beat("miss" if result in ("miss", "unshaken", "glanced") else "blow", foe.id, who.id, result)
    gist = Gist("heroes", who.name, does, do, "" if result == "miss" else foe.name)
    tone: Tone = "good" if result in ("slain", "routed") else ""
    words = words.replace("It ", f"{capital(foe.name)} ") if foe.boss else words
    play.say(f"{who.name} {blow.verb} {foe.name}. {words}", tone, beat=beat, gist=gist)


def _suffer(foe: Foe, blow: Blow, wounded: bool) -> str:
    """Does to `foe` what a blow that has hit does, and says which of `_RESULTS` that is."""
    if blow.effect == "rout":
        foe.flee()
        return "routed"
    if blow.effect == "sleep":
        foe.stun(2)
        return "asleep"
    if not wounded:
        return "glanced" if blow.sure else "stunned" if foe.stun(1) else "unshaken"
    wounds = blow.damage + foe.exposed
    foe.left, foe.exposed = max(foe.left - wounds, 0), False
    return "slain" if not foe.left else "hit hard" if wounds > 1 else "hit"
