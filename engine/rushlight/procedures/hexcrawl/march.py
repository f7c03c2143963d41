"""Time on the trail: paying for hexes, navigating, the day's checks, camping and eating."""

from dataclasses import dataclass
from fractions import Fraction

from rushlight.adventure.checks import check
from rushlight.adventure.clock import Clock
from rushlight.adventure.events import Camped, HexEntered
from rushlight.adventure.own_tables import OwnCampaign, has_own, invents
from rushlight.adventure.party import Party
from rushlight.adventure.stats import slowest_move
from rushlight.adventure.wilderness.country import Region, chart, known, rub_out, terrain, truth
from rushlight.adventure.wilderness.hexes import DIRECTIONS, cheapest, distance, neighbour, neighbours
from rushlight.game.play import Play, Scene
from rushlight.game.world import World
from rushlight.procedures.hexcrawl.band import Band, describe
from rushlight.procedures.hexcrawl.encounters import EncounterCheck, schedule
from rushlight.words import counted

TRAIL = 40
STARVED = 7
_GUESS = "woodlands"
"""What an unseen hex is taken to be, in planning."""


def leaving_cost(world: World, name: str, direction: int | None, going: str = "") -> Fraction:
    """By the party's own map, so that the price of a hex never tells it that it is lost."""
    entry = known(world, name)
    return world.peek(Region).cost(
        entry.terrain or _GUESS, direction is not None and bool(entry.roads >> direction & 1), going
    )


def miles_to_leave(world: World, band: Band, direction: int) -> Fraction:
    """What has been paid counts towards any side, but a party that has halted must still walk a last mile."""
    owed = leaving_cost(world, band.believed, direction, band.going) - Fraction(band.paid)
    return owed if owed > 0 else Fraction(1)


def barrier(world: World, name: str) -> str:
    region = world.peek(Region)
    if not region.holds(name):
        return "That is off the map."
    return "Open water needs a boat." if known(world, name).terrain == "water" and not region.boat else ""


def plan(world: World, start: str, goal: str) -> list[str]:
    region = world.peek(Region)
    prices = {ground: float(region.cost(ground)) for ground in region.speeds}
    guess = min(prices[_GUESS], prices["plains"])

    def cost(here: str, direction: int) -> float | None:
        entry = known(world, here)
        if barrier(world, neighbours(here)[direction]):
            return None
        return prices["road" if entry.roads >> direction & 1 else entry.terrain or _GUESS]

    if barrier(world, goal):
        return []
    if goal in neighbours(start):
        return [goal]
    return cheapest(start, goal.__eq__, cost, lambda name: 0.8 * guess * distance(name, goal), 10_000)


@dataclass
class March:
    """Each method stops early once something is in `happenings`, or there is `news` for the player."""

    play: Play
    band: Band
    happenings: list[Scene]
    news: bool = False

    @property
    def stopped(self) -> bool:
        return bool(self.happenings) or self.news

    @property
    def _is_own(self) -> bool:
        """Such a campaign keeps its own calendar, and halts at each hex and dawn for its own procedures."""
        return self.play.world.has(OwnCampaign)

    @property
    def _checks(self) -> bool:
        return invents(self.play.world) or has_own(self.play.world.library, "encounters")

    def check(self, moving: bool) -> None:
        if not self._checks:
            return
        found = list(EncounterCheck(self.play, self.band, moving).happenings())
        if self.band.alerted:
            self.band.alerted = False
            found += filter(None, [EncounterCheck(self.play, self.band, moving).random()])
        if len(found) > 1:
            self.play.say("Two things happen together." if len(found) == 2 else "Everything happens at once.")
        self.happenings += found

    def pass_time(self, until: Fraction, speed: Fraction = Fraction(0)) -> None:
        """`until` is an hour of this day. At a `speed`, the time pays towards leaving the hex."""
        band = self.band
        if not band.scheduled:
            self._schedule()
        while not self.happenings and (band.hour < until or (band.due and band.due[0] <= until)):
            due = bool(band.due) and band.due[0] <= until
            hours = max((band.due.pop(0) if due else until) - band.hour, Fraction(0))
            band.hours, band.paid = str(Fraction(band.hours) + hours), str(Fraction(band.paid) + hours * speed)
            self.play.world.get(Clock).minutes = int(Fraction(band.hours) * 60)
            if due:
                self.check(moving=speed > 0)

    def _schedule(self) -> None:
        if not self._checks:
            return
        self.band.due, self.band.scheduled = schedule(self.play.secret, self.play.world.peek(Region).checks), True
        self.play.whisper(f"Today's checks fall {', '.join(map(str, self.band.due))} hours after dawn.")

    def dawn(self) -> None:
        play, band = self.play, self.band
        region = play.world.peek(Region)
        self.news |= self._is_own
        if not self._is_own:
            play.mention(f"Day {band.day}", "heading")
        if invents(play.world):
            play.say(play.colour("weather"))
        if band.scheduled:
            self._schedule()
        if region.navigation == "daily" and band.day > 1:
            band.dawdling = not check(play, "navigate").roll(play.dice).success
            text = "You will lose a fifth of today to false trails." if band.dawdling else "The way is clear."
            play.say(text, rule="hexcrawl#navigation")

    def camp(self, fed: bool = False) -> None:
        self.pass_time(Fraction(24))
        if not self.happenings:
            self.play.emit(Camped())
            self._end_day(self.band.forages and not fed, fed)

    def catch_up(self) -> None:
        """After time spent underground, where no check is made and nothing is foraged."""
        band = self.band
        if not band.scheduled:
            self._schedule()
        band.hours = str(max(Fraction(self.play.world.peek(Clock).minutes, 60), Fraction(band.hours)))
        while band.hour >= 24:
            self._end_day(foraged=False, fed=False)
        band.due = [hour for hour in band.due if hour > band.hour]

    def _end_day(self, foraged: bool, fed: bool) -> None:
        if foraged:
            self._forage()
        fed |= self._is_own and not self.play.world.peek(OwnCampaign).eats
        self._eat(0 if fed else len(self.play.world.peek(Party).present))
        self.band.day += 1
        self.dawn()

    def _forage(self) -> None:
        play = self.play
        found = check(play, "forage").roll(play.dice)
        if not found.success:
            play.mention("Foraging brings nothing.", rule="hexcrawl#food")
            return
        rations = play.dice.total("1d6", "Rations") if play.world.peek(Region).pace else 1 + max(found.margin, 0) // 2
        play.world.get(Party).rations += rations
        find = f"{play.colour('forage-find')}: {counted(rations, 'ration')}"
        play.say(f"Foraging brings {find if rations else 'nothing'}.", rule="hexcrawl#food")

    def _eat(self, rations: int) -> None:
        band, party = self.band, self.play.world.get(Party)
        band.hungry = band.hungry + 1 if party.rations < rations else 0
        party.rations = max(party.rations - rations, 0)
        if not band.hungry:
            party.refresh(wounds=1)
            return
        self.news = True
        slowed = " You are slowed." if band.famished else ""
        self.play.say(f"There is not enough to eat. Days of hunger: {band.hungry}.{slowed}", "bad")
        if band.hungry > 2:
            for who in party.present:
                who.hurt(self.play, "hunger")

    def pay(self, cost: Fraction) -> bool:
        """Marches, camping each night, until `cost` miles are paid. Whatever is paid carries over."""
        band = self.band
        while not self.stopped and Fraction(band.paid) < cost:
            if band.hour >= band.marching_hours:
                self.camp()
                continue
            pace = self.play.world.peek(Region).pace
            speed = band.speed_at(pace) if pace else band.speed(slowest_move(self.play))
            self.pass_time(min(band.hour + (cost - Fraction(band.paid)) / speed, Fraction(band.marching_hours)), speed)
        return not self.stopped

    def follow(self, route: list[str]) -> None:
        world, band = self.play.world, self.band
        for there in route:
            if self.stopped or barrier(world, there):
                return
            direction = neighbours(band.believed).index(there)
            if self.pay(Fraction(band.paid) + miles_to_leave(world, band, direction)):
                self._cross(direction)

    def _navigate(self, direction: int) -> tuple[int, str]:
        """The way really taken, and the going there. A critical failure looks like an ordinary success."""
        play, world, band = self.play, self.play.world, self.band
        landmarks = any(
            mark.kind in ("settlement", "landmark") for mark in known(world, neighbour(band.believed, direction)).marks
        )
        if world.peek(Region).navigation != "hex" or landmarks or known(world, band.believed).roads >> direction & 1:
            return direction, ""
        if world.peek(Region).pace:
            rolled, band.steered = band.steered == band.day, band.day
            ground = terrain(world.library, known(world, band.believed).terrain or _GUESS)
            return (direction if rolled or not play.secret.in_six(ground.lost, "Lost") else self._astray(direction)), ""
        result = check(play, "navigate").roll(play.secret)
        if result.success:
            return direction, "quick" if result.critical else ""
        return (self._astray(direction), "") if result.fumble else (direction, "slow")

    def _astray(self, direction: int) -> int:
        play, world, band = self.play, self.play.world, self.band
        wanted = truth(world, neighbour(band.at, direction))
        sides = [
            (side, there)
            for side in play.scenery.shuffled((direction - 1, direction + 1))
            if (there := truth(world, neighbour(band.at, side))) and there.terrain != "water"
        ]
        alike = [side for side, there in sides if wanted and there.terrain == wanted.terrain]
        return next(iter(alike or [side for side, _ in sides]), direction)

    def notice(self) -> None:
        play, band = self.play, self.band
        if play.world.peek(Region).navigation != "hex":
            return
        bearings = check(play, "take-bearings")  # its stat is asked for whether lost or not
        if band.at != band.believed and bearings.roll(play.secret).success:
            band.realise(play)
            self.news = True

    def _cross(self, direction: int) -> None:
        play, world, band = self.play, self.play.world, self.band
        self.notice()
        if self.news:
            return
        taken, going = self._navigate(direction)
        really, believed = neighbour(band.at, taken), neighbour(band.believed, direction)
        there = truth(world, really)
        if there is None or (there.terrain == "water" and not world.peek(Region).boat):
            if band.at != band.believed:
                band.realise(play)
            chart(world, really).terrain = "water" if world.peek(Region).holds(really) else ""
            play.say("There is no way on in that direction.", "bad")
            self.news = True
            return
        band.at, band.believed = really, believed
        band.going = going
        band.paid = band.searched = "0"
        band.trail = [*band.trail[1 - TRAIL :], believed]
        astray = f", and believes it is in {believed}." if really != believed else ""
        play.whisper(f"The party is in {really}{astray}")
        if band.contradicted(world):
            band.realise(play)
            self.news = True
        band.see(world)
        ground = terrain(world.library, known(world, band.believed).terrain)
        remark = {"quick": " You find a short cut.", "slow": " You wander, and it will cost a fifth more."}
        play.mention(f"{DIRECTIONS[direction]} into {band.believed}: {ground.name}.{remark.get(going, '')}")
        play.emit(HexEntered())
        self.news |= self._is_own
        self.check(moving=True)
        self.look_about()

    def look_about(self) -> None:
        """Finds what is in plain sight here, and whatever tracks have led to."""
        play, world, band = self.play, self.play.world, self.band
        here, leads = truth(world, band.at), [mark for mark in known(world, band.believed).marks if mark.kind == "lead"]
        found = [key for key in (here.keys if here else ()) if not key.hidden or leads]
        if here and band.at == band.believed:  # the referee may have taken away a place that was heard of
            places = {"", *(key.id for key in here.keys)}
            rub_out(world, band.at, lambda mark: mark.place not in places)
        if here and here.written:
            play.withhold(f"{band.at}: {here.written}")
            self.news = True
        for key in found:
            new = band.find(world, band.at, key)
            if new or key.kind != "landmark":
                if new or not (play.brisk and band.at == world.peek(Region).home):  # a company knows its own town
                    describe(play, key)
                self.news |= key.kind != "lair" or bool(leads) or band.believed == band.goal
        if leads:
            chart(world, band.believed).marks = [
                mark for mark in known(world, band.believed).marks if mark.kind != "lead"
            ]
            band.miscopies = [copy for copy in band.miscopies if copy.mark not in leads]
            play.say("The tracks end here." if found else "The tracks lead nowhere.")
            self.news = True
