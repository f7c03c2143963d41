"""What runs down as the turns go by: lights, effects, and the party's wind."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rushlight.game.play import Play
from rushlight.game.scene import Move
from rushlight.game.world import Record, World
from rushlight.procedures.dungeon_turns.rule_sets import RuleSet
from rushlight.procedures.dungeon_turns.sheet import square
from rushlight.rules.durations import METHODS, Effect, Method
from rushlight.rules.party import Character, Party
from rushlight.view.fields import choice, text
from rushlight.view.screen import Stat
from rushlight.words import capital, counted, listed

EFFECTS = "dungeon-turns#effects"
MOST_EFFECTS = 20


@dataclass
class Light:
    kind: str
    bearer: str
    lit: int
    last: int


def recovery(fit: bool, recover_energy: int) -> int:
    return 5 if recover_energy >= 20 else 2 if fit or recover_energy >= 15 else 1


@dataclass
class Tracker(Record, tag="tracker"):
    """`turn` is the one in progress. `weary` is the FP that each delver has lost to a skipped rest."""

    rules: RuleSet
    turn: int = 1
    lights: list[Light] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    mappers: list[str] = field(default_factory=list)
    unrested: int = 0
    rests_due: int = 1
    fatigued: bool = False
    weary: dict[str, int] = field(default_factory=dict)

    @property
    def lit_until(self) -> int:
        return max((light.last for light in self.lights), default=0)

    @property
    def turns_to_rest(self) -> int:
        return self.rules.rest_every - self.rests_due - self.unrested

    def mark(self, play: Play, mark: str) -> None:
        square(play.world, self.turn).marks.append(mark)

    def lighting(self, world: World, kind: str, group: str = "") -> Move:
        party = world.peek(Party)
        stock, supply = (party.torches, "torches") if kind == "torch" else (party.oil, "oil")
        barred = f"You have no {supply} left." if stock < 1 else ""
        if all(who.name in self.mappers for who in party.present):
            barred = "Mappers need both hands, so nobody can carry it."
        return Move(self.light, f"Light a {kind}", {"kind": kind}, hint=f"{stock} left", barred=barred, group=group)

    def light(self, play: Play, kind: str) -> None:
        party = play.world.get(Party)
        play.world.get(Tracker)
        party.torches -= kind == "torch"
        party.oil -= kind == "lantern"
        free = [who.name for who in party.present if who.name not in self.mappers]
        bearer = min(reversed(free), key=[light.bearer for light in self.lights].count)
        last = self.turn + (self.rules.torch if kind == "torch" else self.rules.oil) - 1
        self.lights.append(Light(kind, bearer, self.turn, last))
        self.mark(play, kind)
        play.say(f"{bearer} lights a {kind}. It will burn through turn {last}.")

    def effect_moves(self) -> Iterator[Move]:
        fields = [
            text("name", "Spell or effect", "A spell", most=60),
            text("dice", "How long it lasts", hint="2d4, 6+1d6 or 3. Leave it empty to mark the sheet only."),
            choice("unit", "Counted in", ("turns", "rounds")),
            choice("method", "Timed by", METHODS),
        ]
        barred = f"At most {MOST_EFFECTS} effects can be timed at once." * (len(self.effects) >= MOST_EFFECTS)
        yield Move(self.start_effect, "Spell or effect", fields=fields, barred=barred, group="Effects")
        if any(effect.unit == "rounds" for effect in self.effects):
            yield Move(self.next_round, "Next round", group="Effects")
        for index, effect in enumerate(self.effects):
            yield Move(self.end_effect, f"End: {effect.name}", {"index": index}, group="Effects", referee=True)

    def start_effect(self, play: Play, name: str, dice: str, unit: str, method: Method) -> None:
        play.world.get(Tracker)
        self.mark(play, "spell")
        if dice:
            self.effects.append(Effect(name, dice, method, "rounds" if unit == "rounds" else "turns"))
            self.effects[-1].trigger(play)
        play.say(f"{name}: {dice} {unit}, {METHODS[method].lower()}." if dice else f"{name}.")

    def end_effect(self, play: Play, index: int) -> None:
        play.say(f"{play.world.get(Tracker).effects.pop(index).name} is ended.", "ruling")

    def next_round(self, play: Play) -> None:
        play.say("The next round begins.")
        play.world.get(Tracker).tick(play, "rounds")

    def tick(self, play: Play, unit: str) -> None:
        for effect in [effect for effect in self.effects if effect.unit == unit]:
            if not effect.tick(play):
                self.effects = [other for other in self.effects if other is not effect]
                play.say(f"{effect.name} wears off.", "good", EFFECTS)
        play.flush(EFFECTS)

    def mark_off(self, play: Play, resting: list[Character], rounds: int = 0) -> None:
        """Ends the turn, of which `rounds` are left if some were counted one by one, and begins the next."""
        square(play.world, self.turn).dark = not self.lights
        self._tire(play, resting)
        for _ in range((rounds or self.rules.rounds) * any(effect.unit == "rounds" for effect in self.effects)):
            self.tick(play, "rounds")
        self.turn += 1
        self.burn(play)
        self.tick(play, "turns")

    def burn(self, play: Play) -> None:
        spent = [light for light in self.lights if light.last < self.turn]
        self.lights = [light for light in self.lights if light.last >= self.turn]
        for light in spent:
            play.say(f"{light.bearer}'s {light.kind} goes out." + " It is pitch dark." * (not self.lights), "bad")
        for light in self.lights:
            if light.last == self.turn:
                play.say(f"{light.bearer}'s {light.kind} gutters. This is its last turn.", "bad")

    def _tire(self, play: Play, resting: list[Character]) -> None:
        party = play.world.get(Party)
        for who in resting:
            if who.fp_lost or who.energy_lost:
                gain = recovery(bool(who.stat(play, "Fit")), who.stat(play, "Recover Energy"))
                who.fp_lost, who.energy_lost = max(who.fp_lost - gain, 0), max(who.energy_lost - gain, 0)
                play.say(f"{who.name} recovers up to {gain} FP and energy.")
        if len(resting) == len(party.present):
            self.mark(play, "rest")
            self.rests_due -= 1
            if self.rests_due < 1:
                self.unrested, self.rests_due, self.fatigued, self.weary = 0, 1, False, {}
            return
        self.unrested += 1
        if self.turns_to_rest < 0 and not self.fatigued:
            self.fatigued = True
            if self.rules.style == "3d6":
                self.weary = {who.name: who.stat(play, "Encumbrance") + 1 for who in party.present}
            cost = (
                listed(f"{name} {lost} FP" for name, lost in self.weary.items())
                if self.weary
                else "-1 to hit and damage"
            )
            play.say(f"The party is fatigued until it rests: {cost}.", "bad")

    def status(self) -> Iterator[Stat]:
        left = self.lit_until - self.turn + 1
        yield (
            Stat(f"Light: {counted(left, 'turn')}", "bad" if left == 1 else "") if self.lights else Stat("Dark", "bad")
        )
        if self.fatigued:
            yield Stat("Fatigued", "bad")
        else:
            yield Stat(f"Rest in {self.turns_to_rest}") if self.turns_to_rest > 0 else Stat("Rest now", "bad")
        yield from (Stat(effect.name, "note") for effect in self.effects)

    def lines(self, referee: bool) -> Iterator[str]:
        for light in self.lights:
            burned = counted(self.turn - light.lit, "turn")
            yield (
                f"{capital(light.kind)}, with {light.bearer}: has burned {burned}, and lasts through turn {light.last}."
            )
        for effect in self.effects:
            length = f" It lasts {effect.length}." if referee and effect.method == "once" else ""
            yield f"{effect.name}: {effect.dice} {effect.unit}, now in number {effect.age}.{length}"
