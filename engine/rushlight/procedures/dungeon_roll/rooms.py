"""Room after room, and the handful of dice that grows with each."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import ClassVar

from rushlight.game.play import Play
from rushlight.game.scene import Move, Scene
from rushlight.game.world import World
from rushlight.procedures.dungeon_roll import advice, danger
from rushlight.procedures.dungeon_roll.activities import ACTIVITIES, SKILLS, Choice, Trial, check_allowed
from rushlight.procedures.dungeon_roll.handful import Handful
from rushlight.procedures.dungeon_roll.story import Story
from rushlight.procedures.dungeon_roll.table import KINDS, Result, RollSheet
from rushlight.rules import clock, treasure
from rushlight.rules.bestiary import Foes, creature
from rushlight.rules.dungeon.underground import Underground
from rushlight.rules.fights import Fight, ReportedFight
from rushlight.rules.party import Party
from rushlight.shapes import Secret
from rushlight.view.screen import Figure, Look, Panel, Stat, Tone
from rushlight.words import capital, clipped, counted, percent

REST_DICE = 2
_TONES: dict[str, Tone] = {"combat": "bad", "skill-test": "bad", "boon": "good", "side-quest": "good"}


@dataclass
class RolledFight(ReportedFight, tag="rolled-fight"):
    """A fight from the table, which the story may rule out. It then finishes "void"."""

    def moves(self, world: World) -> Iterator[Move]:
        yield from super().moves(world)
        yield Move(self.rule_out, "That cannot happen: roll again", group="The story", referee=True)

    def rule_out(self, play: Play) -> None:
        play.finish("void")


@dataclass
class LastRoll:
    """What to take back if the story rules the last result out. `pool` is what it would be without that result."""

    dice: int = 1
    pool: int = 1
    gold: int = 0
    ended: str = ""


@dataclass
class Rooms(Underground, tag="rooms"):
    """Finishes "returned" or "lost". Once a room's `checks` are made it is `cleared`, and its roll is owed."""

    rule: ClassVar[str] = "dungeon-roll#the-roll"

    casters: list[str] = field(default_factory=list)
    picks: dict[str, str] = field(default_factory=dict)
    pool: int = 1
    room: int = 1
    faces: list[int] = field(default_factory=list)
    to_clear: bool = True
    cleared: bool = False
    checks: list[str] = field(default_factory=list)
    passed: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)
    totals: list[int] = field(default_factory=list)
    result: Secret[Result | None] = None
    lasting: list[tuple[str, int]] = field(default_factory=list)
    ground: str = ""
    last: LastRoll = field(default_factory=LastRoll)

    def begin(self, play: Play) -> None:
        sheet, names = play.world.peek(RollSheet), [who.name for who in play.world.peek(Party).present]
        self.picks = {name: "loot" if place else "watch" for place, name in enumerate(names)}
        self.ground = next(iter(sheet.factions), "")
        if self.site:
            self.to_clear = False
            self.descend(play)
        else:
            play.say(sheet.name, "heading")
            play.say(sheet.table.about or "The first room is before you.")

    def _dice(self, world: World, extra: int = 0) -> int:
        sheet = world.peek(RollSheet)
        return min(self.pool + extra, danger.cap(sheet.kinds, sheet.die))

    def _handful(self, world: World) -> Handful:
        sheet, twice = world.peek(RollSheet), "divine" in self.picks.values()
        chances = danger.kind_chances(sheet.kinds, sheet.die, self._dice(world), twice)
        return Handful(
            self._dice(world), sheet.die, self.faces, {kind: float(share) for kind, share in chances.items()}
        )

    def when(self, world: World) -> str:
        return f"Room {self.room} · {self._dice(world)}d{world.peek(RollSheet).die}"

    def status(self, world: World) -> list[Stat]:
        spent = (
            clock.duration(world.peek(clock.Clock).minutes)
            if not self.site
            else f"Fight {percent(self._handful(world).chances['combat'])}"
        )
        lasting = (Stat(f"{clipped(text, 14)} {rooms}", "note") for text, rooms in self.lasting)
        return [Stat(spent), Stat(f"{world.peek(Party).gold:,} gp"), *self.prize(world), *lasting]

    def prompt(self, world: World) -> str:
        if self.cleared:
            return "The room is done with. Roll the pool."
        return (
            ", ".join(f"{name.split()[-1]}: {pick}" for name, pick in list(self.picks.items())[:5]) + "."
            if self.to_clear
            else "Which way?"
        )

    def figure(self, world: World, look: Look) -> Figure | None:
        return (
            self._handful(world) if not self.site or (self.cleared and not look.whole) else super().figure(world, look)
        )

    def panels(self, world: World, look: Look) -> Iterator[Panel]:
        sheet = world.peek(RollSheet)
        yield Panel(
            "The pool",
            [f"{text} ({counted(rooms, 'more room')})" for text, rooms in self.lasting],
            figure=self._handful(world),
        )
        if look.referee:
            yield Panel(
                "The danger",
                list(advice.departures(sheet.kinds, sheet.die)),
                figure=danger.danger_chart(sheet.kinds, sheet.die),
            )
            yield Panel(
                "The table",
                grid=[["Total", "Kind", "Result"], *([row.roll, row.kind, row.text] for row in sheet.table.rows)],
            )
        yield from super().panels(world, look)

    def hindrance(self, world: World) -> str:
        return "Finish with this room first." * self.to_clear

    def moves(self, world: World) -> Iterator[Move]:
        sheet, picks = world.peek(RollSheet), world.peek(Party).picking("member", ACTIVITIES, self.picks)
        if self.cleared:
            yield Move(self.roll_pool, f"Roll {self._dice(world)}d{sheet.die}")
            for place, who in enumerate(self.failed):
                group = "Double Down" * (place > 1)
                yield Move(self.double_down, "Double Down", {"who": who}, hint=f"{who}: +1 die", group=group)
        elif self.to_clear:
            yield Move(self.clear_room, "Clear the room", hint="10 minutes")
            yield Move(self.pick_activities, "Activities", fields=picks)
        else:
            yield from self.walking(world)
        yield Move(self.make_noise, "Noise or haste", hint="+1 die")
        yield Move(self.rest, "Rest", hint="roll with +2 dice", barred="Make this room's roll first." * self.cleared)
        yield from [] if self.site else [Move(self.leave, "Leave the dungeon", group="The dungeon")]
        yield from Story(self).moves(world)

    # A room

    def pick_activities(self, play: Play, **picks: str) -> None:
        party = play.world.peek(Party)
        self.picks = dict(zip((who.name for who in party.present), picks.values(), strict=True))
        check_allowed(party, self.picks, self.casters)
        self.clear_room(play)

    def clear_room(self, play: Play) -> None:
        clock.spend(play.world, clock.TURN)
        self.checks, self.passed, self.failed, self.cleared = (
            [name for name, pick in self.picks.items() if pick in SKILLS],
            [],
            [],
            True,
        )
        play.say(f"Room {self.room} is clear." + " You take what is in plain sight." * ("loot" in self.picks.values()))
        self._next_check(play)

    def _skill(self, play: Play, name: str, skill: str) -> int:
        hero = play.world.peek(Party).named(name).krawl
        return hero.skill(skill) if hero else 0

    def _next_check(self, play: Play) -> None:
        if self.checks:
            made, name = len(self.passed) + len(self.failed), self.checks.pop(0)
            play.push(
                Trial(
                    self.picks[name],
                    name,
                    self._skill(play, name, SKILLS[self.picks[name]]),
                    made < list(self.picks.values()).count("help"),
                )
            )

    def _succeed(self, play: Play, name: str) -> None:
        self.passed.append(self.picks[name])
        if self.picks[name] == "search":
            self.search_room(play, True) if self.site else play.say(f"Hidden here: {play.colour('trinket')}.", "good")
        elif self.picks[name] == "scout":
            play.say(self.scouted(play) if self.site else "You get a fair idea of what lies behind one door.")

    def double_down(self, play: Play, who: str) -> None:
        self.failed.remove(who)
        self.grow()
        clock.spend(play.world, clock.TURN)
        play.say(f"{who} keeps at it for ten minutes more, and succeeds. The pool gains a die.")
        self._succeed(play, who)

    # The roll

    def _throw(self, play: Play, extra: int = 0) -> int:
        sheet = play.world.peek(RollSheet)
        dice = self.last.dice = self._dice(play.world, extra)

        def calls() -> list[tuple[str, int]]:
            return [
                (f"{total}: {sheet.kinds[min(total, len(sheet.kinds)) - 1]}", total)
                for total in range(dice, dice * sheet.die + 1)
            ]

        roll = play.dice.roll(f"{dice}d{sheet.die}", "Dungeon Roll", calls=calls)
        self.faces = [face for _, face, _ in roll.dice]
        return min(roll.total, len(sheet.kinds))

    def roll_pool(self, play: Play) -> None:
        kinds = play.world.peek(RollSheet).kinds
        throws = [self._throw(play) for _ in range(1 + ("divine" in self.picks.values()))]
        self.totals = sorted(throws, key=lambda total: (list(map(str, KINDS)).index(kinds[total - 1]), total))
        self.pool += "cover" not in self.passed
        self.room, self.cleared, self.to_clear = self.room + 1, False, not self.site
        self.lasting = [(text, rooms - 1) for text, rooms in self.lasting if rooms > 1]
        if len(throws) == 1:
            self._read(play, throws[0])
            return
        play.say("The omens show two futures.")
        play.push(
            Choice(
                "divine",
                "Which future? The first is the safer.",
                [f"{total}: {kinds[total - 1].replace('-', ' ')}" for total in self.totals],
            )
        )

    def rest(self, play: Play) -> None:
        play.say("The party rests, and the dungeon has time to think.")
        clock.spend(play.world, 6 * clock.TURN)
        for hero in (who.krawl for who in play.world.get(Party).present if who.krawl):
            hero.wounds, hero.spent = max(hero.wounds - 1, 0), 0
        self.totals, self.passed = [self._throw(play, REST_DICE)], []
        self.pool = 1
        self._read(play, self.totals[0])

    def roll_again(self, play: Play) -> None:
        play.say("The story rules that result out.", "ruling")
        sheet = play.world.get(RollSheet)
        self.pool = self.last.pool
        self.lasting = [each for each in self.lasting if not self.result or each[0] != self.result.text]
        party = play.world.get(Party)
        party.gold = max(party.gold - self.last.gold, 0)
        sheet.ended = [fact for fact in sheet.ended if fact != self.last.ended]
        sheet.kinds = sheet.table.kinds(sheet.ended)
        self._read(play, self._throw(play, self.last.dice - self.pool))

    def _read(self, play: Play, total: int) -> None:
        sheet = play.world.peek(RollSheet)
        row = sheet.table.by_total(sheet.ended)[total - 1]
        row = self.result = replace(row, text=play.drawer().fill(row.text), otherwise=None)
        play.say(
            row.text if row.kind in ("quiet", "suspense") else f"{capital(row.kind.replace('-', ' '))}: {row.text}",
            _TONES.get(row.kind, ""),
        )
        self.last = LastRoll(self.last.dice, self.pool)
        self.pool += row.adds
        self.lasting += [(row.text, row.lasts)] * bool(row.lasts)
        if row.kind == "combat":
            self.empty_pool()
            if "watch" in self.passed:
                play.say("The watch gives warning: no surprise. Take up positions, with one buff first.", "good")
            play.push(RolledFight(self._foes(play, row), "ours" if "watch" in self.passed else ""))
        elif row.bait:
            play.push(Choice("bait", "Take the bait? The pool would start again.", [row.bait, "Leave it"]))
        elif row.kind == "skill-test":
            play.push(Trial("the test", skill=max(self._skill(play, name, "DX") for name in self.picks)))
        else:
            self._conclude(play)

    def _foes(self, play: Play, row: Result) -> Foes:
        lists = {each.name: each.fights for each in play.world.peek(RollSheet).table.factions}
        if row.creature:
            return Foes.of(
                play.world,
                row.creature,
                play.dice.total(row.count or creature(play.world, row.creature).number, "How many"),
            )
        if fights := lists.get(self.ground) or f"wandering-{self.depth}" * bool(self.site):
            foes = Foes.from_row(play.world, play.dice, play.drawer().draw(fights))
            play.say(foes.seen())
            return foes
        return Foes.described(play.world, row.text)

    def _conclude(self, play: Play) -> None:
        row, sheet = self.result, play.world.get(RollSheet)
        if row and row.gold:
            self.last.gold = play.dice.total(row.gold, "Worth")
            treasure.take(play, "It is worth something", self.last.gold)
        if row and row.ends and row.ends not in sheet.ended:
            sheet.ended.append(row.ends)
            self.last.ended = row.ends
            sheet.kinds = sheet.table.kinds(sheet.ended)

    def resume(self, play: Play, scene: Scene, result: str) -> None:
        if result == "lost":
            play.finish("lost")
        elif result == "void":
            self.roll_again(play)
        elif isinstance(scene, Fight) and self.at_lair:
            self.settle(play, result, scene.slain)
            self.to_clear = result == "won"
        elif isinstance(scene, Trial) and scene.who:
            self._succeed(play, scene.who) if result == "passed" else self.failed.append(scene.who)
            self._next_check(play)
        elif isinstance(scene, Choice) and scene.what == "divine":
            self._read(play, self.totals[int(result)])
        elif result == "failed" and self.result and self.result.failure_adds:
            self.pool += self.result.failure_adds
            play.say(f"The pool gains {counted(self.result.failure_adds, 'die', 'dice')}.", "bad")
        elif result in ("won", "passed", "0"):
            if result == "0":  # the bait is taken
                self.empty_pool()
            self._conclude(play)

    # The dungeon's hooks

    def empty_pool(self) -> None:
        self.pool, self.faces = 1, []

    def grow(self) -> None:
        self.pool, self.last.pool = self.pool + 1, self.last.pool + 1

    def make_noise(self, play: Play) -> None:
        self.grow()
        play.say("Noise! The pool gains a die.", "bad")

    def take_time(self, play: Play, doing: str) -> None:
        self.to_clear |= doing == "moving"

    def meet(self, play: Play, foes: Foes) -> None:
        play.say(foes.seen(), "bad")
        play.push(ReportedFight(foes))

    def leave(self, play: Play) -> None:
        play.say(f"You leave, after {counted(self.room - 1, 'room')}.", "good")
        play.finish("returned")
