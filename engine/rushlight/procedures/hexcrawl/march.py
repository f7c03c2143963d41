"""Time on the trail: paying for hexes, navigating, the day's checks, camping and eating."""

from dataclasses import dataclass
from fractions import Fraction

from rushlight.game.play import Play
from rushlight.game.scene import Scene
from rushlight.game.world import World
from rushlight.procedures.hexcrawl.band import Band
from rushlight.procedures.hexcrawl.country import Region, chart, known, terrain, truth
from rushlight.procedures.hexcrawl.encounters import Check, schedule
from rushlight.procedures.hexcrawl.hexes import DIRECTIONS, cheapest, distance, neighbour, neighbours
from rushlight.rules import three_d
from rushlight.rules.clock import Clock
from rushlight.rules.party import Party, hurt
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


def barrier(world: World, name: str) -> str:
    region = world.peek(Region)
    if not region.holds(name):
        return "That is off the map."
    return "Open water needs a boat." * (known(world, name).terrain == "water" and not region.boat)


def plan(world: World, start: str, goal: str) -> list[str]:
    region = world.peek(Region)
    prices = {ground: float(region.cost(ground)) for ground in region.speeds}
    guess = min(prices[_GUESS], prices["plains"])

    def cost(here: str, direction: int) -> float | None:
        entry = known(world, here)
        return (
            None
            if barrier(world, neighbours(here)[direction])
            else prices["road" if entry.roads >> direction & 1 else entry.terrain or _GUESS]
        )

    if goal in neighbours(start) and not barrier(world, goal):
        return [goal]
    return (
        []
        if barrier(world, goal)
        else cheapest(start, goal.__eq__, cost, lambda name: 0.8 * guess * distance(name, goal), 10_000)
    )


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

    def check(self, moving: bool) -> None:
        found = list(Check(self.play, self.band, moving).happenings())
        if self.band.alerted:
            self.band.alerted = False
            found += filter(None, [Check(self.play, self.band, moving).random()])
        if len(found) > 1:
            self.play.say("Two things happen together." if len(found) == 2 else "Everything happens at once.")
        self.happenings += found

    def pass_time(self, until: Fraction, speed: Fraction = Fraction(0)) -> None:
        """`until` is an hour of this day. At a `speed`, the time pays towards leaving the hex."""
        band = self.band
        while not self.happenings and (band.hour < until or (band.due and band.due[0] <= until)):
            due = bool(band.due) and band.due[0] <= until
            hours = max((band.due.pop(0) if due else until) - band.hour, Fraction(0))
            band.hours, band.paid = str(Fraction(band.hours) + hours), str(Fraction(band.paid) + hours * speed)
            self.play.world.get(Clock).minutes = int(Fraction(band.hours) * 60)
            if due:
                self.check(moving=speed > 0)

    def dawn(self) -> None:
        play, band, region = self.play, self.band, self.play.world.peek(Region)
        play.say(f"Day {band.day}", "heading")
        play.say(play.colour("weather"))
        band.due = schedule(play.secret, region.checks)
        play.whisper(f"Today's checks fall {', '.join(map(str, band.due))} hours after dawn.")
        if region.navigation == "daily" and band.day > 1:
            band.dawdling = not three_d.check(
                play.dice, "Navigation", play.world.get(Party).best(play, "Navigation")
            ).success
            play.say(
                "You will lose a fifth of today to false trails." if band.dawdling else "The way is clear.",
                rule="hexcrawl#navigation",
            )

    def camp(self, fed: bool = False) -> None:
        self.pass_time(Fraction(24))
        if not self.happenings:
            self._end_day(self.band.forages and not fed, fed)

    def catch_up(self) -> None:
        """After time spent underground, where no check is made and nothing is foraged."""
        band = self.band
        band.hours = str(max(Fraction(self.play.world.peek(Clock).minutes, 60), Fraction(band.hours)))
        while band.hour >= 24:
            self._end_day(foraged=False, fed=False)
        band.due = [hour for hour in band.due if hour > band.hour]

    def _end_day(self, foraged: bool, fed: bool) -> None:
        play, band, party = self.play, self.band, self.play.world.get(Party)
        if foraged:
            found = three_d.check(play.dice, "Survival", party.best(play, "Survival"))
            meals = 1 + max(found.margin, 0) // 2 if found.success else 0
            party.rations += meals
            play.say(
                f"Foraging brings {play.colour('forage-find')}: {counted(meals, 'ration')}."
                if meals
                else "Foraging brings nothing.",
                rule="hexcrawl#food",
            )
        eaters = 0 if fed else len(band.members)
        band.hungry = band.hungry + 1 if party.rations < eaters else 0
        party.rations = max(party.rations - eaters, 0)
        if band.hungry:
            play.say(
                f"There is not enough to eat. Days of hunger: {band.hungry}." + " You are slowed." * (band.hungry > 1),
                "bad",
            )
            hurt(play, party.present if band.hungry > 2 else (), "hunger")
            self.news = True
        for hero in (who.krawl for who in party.present if who.krawl and not band.hungry):
            hero.wounds, hero.spent = max(hero.wounds - 1, 0), 0
        band.day += 1
        self.dawn()

    def pay(self, cost: Fraction) -> bool:
        """Marches, camping each night, until `cost` miles are paid. Whatever is paid carries over."""
        band = self.band
        while not self.stopped and Fraction(band.paid) < cost:
            if band.hour >= band.marching_hours:
                self.camp()
                continue
            speed = band.speed(self.play.world.get(Party).slowest(self.play))
            self.pass_time(min(band.hour + (cost - Fraction(band.paid)) / speed, Fraction(band.marching_hours)), speed)
        return not self.stopped

    def follow(self, route: list[str]) -> None:
        world, band = self.play.world, self.band
        for there in route:
            if self.stopped or barrier(world, there):
                return
            direction = neighbours(band.believed).index(there)
            if self.pay(leaving_cost(world, band.believed, direction, band.going)):
                self._cross(direction)

    def _navigate(self, direction: int) -> tuple[int, str]:
        """The way really taken, and the going there. A critical failure looks like an ordinary success."""
        play, world, band = self.play, self.play.world, self.band
        landmarks = any(
            mark.kind in ("settlement", "landmark") for mark in known(world, neighbour(band.believed, direction)).marks
        )
        if world.peek(Region).navigation == "daily" or landmarks or known(world, band.believed).roads >> direction & 1:
            return direction, ""
        result = three_d.check(play.secret, "Navigation", world.get(Party).best(play, "Navigation"))
        if not result.fumble:
            return direction, "quick" if result.critical else "" if result.success else "slow"
        wanted = truth(world, neighbour(band.at, direction))
        sides = [
            (side, there)
            for side in play.scenery.shuffled((direction - 1, direction + 1))
            if (there := truth(world, neighbour(band.at, side))) and there.terrain != "water"
        ]
        return min(sides, key=lambda pair: not (wanted and pair[1].terrain == wanted.terrain))[
            0
        ] if sides else direction, ""

    def notice(self) -> None:
        play, band = self.play, self.band
        if play.world.peek(Region).navigation == "daily":
            return
        skill = play.world.get(Party).best(play, "Perception-based Navigation")  # asked for whether lost or not
        if band.at != band.believed and three_d.check(play.secret, "Noticing", skill).success:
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
        band.at, band.believed, band.paid, band.going = really, believed, "0", going
        band.searched = "0"
        band.trail = [*band.trail[1 - TRAIL :], believed]
        play.whisper(f"The party is in {really}" + f", and believes it is in {believed}." * (really != believed))
        if band.contradicted(world):
            band.realise(play)
            self.news = True
        band.see(world)
        remark = {"quick": " You find a short cut.", "slow": " You wander, and it will cost a fifth more."}.get(
            going, ""
        )
        play.say(
            f"{DIRECTIONS[direction]} into {band.believed}: "
            f"{terrain(known(world, band.believed).terrain).name}.{remark}"
        )
        self.check(moving=True)
        self.look_about()

    def look_about(self) -> None:
        """Finds what is in plain sight here, and whatever tracks have led to."""
        play, world, band = self.play, self.play.world, self.band
        here, leads = truth(world, band.at), [mark for mark in known(world, band.believed).marks if mark.kind == "lead"]
        found = [key for key in (here.keys if here else ()) if not key.hidden or leads]
        for key in found:
            if band.find(world, band.at, key) or key.kind != "landmark":
                play.say(f"{key.name}. {key.about}".strip(), "good")
                self.news |= key.kind != "lair" or bool(leads) or band.believed == band.goal
        if leads:
            chart(world, band.believed).marks = [
                mark for mark in known(world, band.believed).marks if mark.kind != "lead"
            ]
            band.miscopies = [copy for copy in band.miscopies if copy.mark not in leads]
            play.say("The tracks end here." if found else "The tracks lead nowhere.")
            self.news = True
