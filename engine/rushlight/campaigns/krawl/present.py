"""What the campaign adds to the screens of its parts."""

from collections.abc import Iterator
from dataclasses import replace

from rushlight.adventure.bestiary import Creature
from rushlight.adventure.clock import Clock
from rushlight.adventure.dungeon.records import DungeonState, Exploration
from rushlight.adventure.dungeon.underground import Underground
from rushlight.adventure.wilderness.country import Region, known
from rushlight.campaigns.krawl import buildings, company, journeys, legacy, region, threat, town
from rushlight.campaigns.krawl.campaign import Campaign
from rushlight.campaigns.krawl.clash import Clash
from rushlight.campaigns.krawl.drawing import Doom, Square
from rushlight.campaigns.krawl.ending import Wake
from rushlight.campaigns.krawl.records import (
    Career,
    Company,
    Deeds,
    Journey,
    Site,
    Threads,
    ThreatState,
    days_left,
)
from rushlight.campaigns.krawl.threat import WEAKNESSES
from rushlight.game.play import Stack
from rushlight.game.world import World
from rushlight.procedures.dungeon_roll import present as dungeon_roll
from rushlight.procedures.dungeon_turns import present as dungeon_turns
from rushlight.procedures.dungeon_turns.delve import Delve
from rushlight.procedures.dungeon_turns.encounter import Encounter
from rushlight.procedures.hexcrawl import present as hexcrawl
from rushlight.procedures.hexcrawl.meeting import WildMeeting
from rushlight.procedures.hexcrawl.town import in_town
from rushlight.procedures.hexcrawl.travel import Travel
from rushlight.procedures.krawl import present as krawl
from rushlight.procedures.krawl import sheets
from rushlight.systems.krawl.hero import Hero, Heroes
from rushlight.systems.krawl.heroes import party_level
from rushlight.systems.krawl.tales import EmbeddedScript
from rushlight.view import art, meetings, purse
from rushlight.view.art import SIGNS
from rushlight.view.cards import Card, Notice
from rushlight.view.dungeon_map import DungeonMap
from rushlight.view.ink import Drawing
from rushlight.view.journal import plain
from rushlight.view.presenter import Paper, Presenter, Presenters
from rushlight.view.ranks import party_cards
from rushlight.view.screen import Figure, Look, Panel, Stat
from rushlight.words import capital, clipped, counted, listed

_MENUS = [journeys.GROUP, town.MARKET, town.TOWN, company.GROUP]
_DOWN = "At 0 a hero is down, and may die when the fight ends."
_TORCHES = "For the dungeons. You buy more whenever you come home."
_LIGHT = "All your torches and oil, which are lit as they are needed. In the dark you fight badly."
_DAYS = "Until the villain wins. Travel, rest and time in town all use them up."
_REGARD = {1: "thinks well of you", 0: "has yet to make up their mind about you", -1: "holds something against you"}
_STATES = {"done": "done, and to be paid for at home", "paid": "done", "false": "false", "missed": "too late"}


def _face_of(world: World, site: Site) -> str:
    kind = site.chief.creature or site.dwellers[0]
    return art.of_creature(world.library.get(Creature, kind)) if world.library.has(Creature, kind) else SIGNS["death"]


def doom(world: World) -> Doom | None:
    menace = threat.threat_of(world)
    if not menace:
        return None
    state, seat = world.peek(ThreatState), world.peek(Site, world.peek(ThreatState).stronghold)
    left = max(days_left(world), 0)
    return Doom(capital(seat.chief.name), _face_of(world, seat), max(state.days, left), left, len(menace.stages))


class CampaignPresenter(Presenter[Campaign]):
    def status_above(self) -> list[Stat]:
        world, party = self.world, self.world.peek(Heroes)
        health, full = (sum(each) for each in zip(*(who.health_bar() for who in party.present), strict=True))
        worst = min(party.present, key=lambda who: who.health)
        each = listed(f"{who.name} has {who.health} of {who.full_health}" for who in party.present)
        low = f", {worst.name.split()[-1]} {worst.health}" if health and worst.health < 2 else ""
        found = [
            Stat(f"Health {health}/{full}{low}", "bad" if worst.health < 2 else "", SIGNS["health"], f"{each}. {_DOWN}")
        ]
        if world.peek(Stack).find(Underground):
            found.append(purse.food(world))
        else:
            found.append(Stat(counted(party.torches, "torch", "torches"), "", SIGNS["light"], _TORCHES))
        if world.peek(ThreatState).threat:
            left = max(days_left(world), 0)
            found.append(Stat(f"{counted(left, 'day')} left", "bad" if left < 7 else "", SIGNS["time"], _DAYS))
        if goal := self._goal():
            aim = journeys.present_aim(world)
            found.append(Stat(clipped(goal, 34), "note", SIGNS["goal"], aim.about if aim else "What you are about."))
        return found

    def _goal(self) -> str:
        aim, menace = journeys.present_aim(self.world), threat.threat_of(self.world)
        if self.world.peek(Stack).outcome:
            return ""
        if aim:
            return aim.title
        if not town.at_home(self.world) and self.world.peek(Journey).delved:
            return "" if self.world.peek(Stack).find(EmbeddedScript) else "Get home"
        return f"Stop {menace.stronghold.chief.name}" if menace else ""

    def panels(self) -> Iterator[Panel]:
        yield from self._threat()
        yield self._threads()
        yield sheets.hero_sheet(self.world)
        yield Panel("The purse", [sheets.purse(self.world)])
        yield self._company()
        if deeds := self.world.peek(Deeds).chronicle:
            yield Panel("The chronicle", [f"**Day {day}.** {deed}" for day, deed in deeds])

    def papers(self) -> Iterator[Paper]:
        yield Paper("Save the chronicle", "chronicle.md", self._chronicle)

    def _chronicle(self) -> str:
        deeds = "".join(f"- Day {day}. {plain(deed)}\n" for day, deed in self.world.peek(Deeds).chronicle)
        return (
            f"# The chronicle of {plain(region.home_name(self.world))}\n\n{plain(legacy.result(self.world))}\n\n{deeds}"
        )

    def _threat(self) -> Iterator[Panel]:
        world, menace = self.world, threat.threat_of(self.world)
        if not menace:
            return
        clock, state = doom(world), world.peek(ThreatState)
        assert clock
        seat = world.peek(Site, state.stronghold)
        clock.villain += f" is in {seat.name} ({seat.at}, danger {seat.danger})."
        for place, lieutenant in zip(state.lieutenants, menace.lieutenants, strict=True):
            site, gain = world.peek(Site, place), f"the villain {WEAKNESSES[lieutenant.weakens]}"
            if site.beaten:
                clock.allies.append(Notice(f"You have {site.prize}:", f"{gain}.", SIGNS["victory"]))
            else:
                about = f"has {site.prize}, in {site.name} ({site.at}, danger {site.danger}). Win it, and {gain}."
                clock.allies.append(Notice(capital(site.chief.name), about, _face_of(world, site)))
        lines = [f"{clock.villain} You have {counted(clock.left, 'day')}."]
        lines += [f"{each.name} {each.about}" for each in clock.allies]
        yield Panel(menace.name, lines, figure=clock, says_all=True)

    def _threads(self) -> Panel:
        threads, lines = self.world.peek(Threads), []
        for thread in threads.open:
            due = f", by day {thread.due}" if thread.due else ""
            lines.append(f"**{thread.title}** ({thread.at}{due}). {thread.rumour}")
        lines += [f"{each.title}: {_STATES[each.state]}." for each in reversed(threads.heard) if each.state != "open"]
        return Panel("Quests", lines or ["None."])

    def _company(self) -> Panel:
        world, rest = self.world, self.world.peek(Company)
        lines = [f"† {who.name}, {who.profession} of level {who.level}: {who.harm[-1]}." for who in rest.graveyard]
        wanting = {
            who.name: company.needed(world, who) - rest.careers.get(who.id, Career()).merit
            for who in world.peek(Heroes).present
        }
        needs = listed(f"{name} {max(gold, 1):,} gp" for name, gold in wanting.items())
        lines.append(f"Treasure to bring home for a level: {needs}.")
        lines += [
            f"{capital(tie.name)} {_REGARD[(tie.bond > 0) - (tie.bond < 0)]}."
            for tie in world.peek(Threads).ties
            if tie.told
        ]
        lines += [] if rest.home else ["Nobody is waiting."]
        if built := [each.name for each in buildings.standing(world)]:
            lines.append(f"Built: {listed(built)}.")
        return Panel(f"In {region.home_name(world)}", lines, figure=sheets.roster(world, rest.home))

    def maps(self) -> Iterator[Drawing]:
        whole = Look(self.look.referee, whole=True)
        yield hexcrawl.region_map(self.world, whole)
        for site in self.world.peek(Deeds).sites:
            if self.world.peek(Exploration, site).seen:
                yield DungeonMap.of(DungeonState(self.world, site), whole, here="")


class TravelPresenter(hexcrawl.TravelPresenter):
    def topic(self) -> str:
        return "town" if town.at_home(self.world) else "road"

    def when(self) -> str:
        clock, marks = self.world.peek(Clock), known(self.world, self.band.believed).marks
        return f"Day {clock.day}, {clock.time()} · {clipped(marks[0].name, 24)}" if marks else super().when()

    def status(self) -> list[Stat]:
        """Miles paid are left to the hexcrawl, to make room."""
        return super().status()[1:]

    def prompt(self) -> str:
        if town.at_home(self.world):
            level = party_level(self.world.peek(Heroes))
            return f"Pick a quest. Danger {level} is a fair match for you now."
        if self.band.believed == self.world.peek(Region).home:
            return "The party is split. Home has nothing for you until all have rejoined."
        aim = journeys.present_aim(self.world)
        if aim and aim.at == self.band.believed:
            return f"{aim.name}. A night's camp heals a wound each."
        if not aim and self.band.goal == self.world.peek(Region).home:
            return "Bound for home."
        return f"Bound for {aim.name}." if aim else super().prompt()

    def figure(self) -> Figure:
        world, home = self.world, self.world.peek(Region).home
        if self.look.spot or self.look.whole or not town.at_home(world) or world.peek(Journey).walking_on:
            return super().figure()
        built = [Notice(each.name, "", each.art or SIGNS["building"]) for each in buildings.standing(world)]
        return Square(region.home_name(world), home, party_cards(world), built, doom(world))

    def menus(self) -> list[str]:
        if town.at_home(self.world):
            return _MENUS
        return [journeys.GROUP, town.MARKET] if in_town(self.world) else []


class DelvePresenter(dungeon_turns.DelvePresenter[Delve]):
    def when(self) -> str:
        if not self.world.has(Site, self.scene.site):
            return super().when()
        site = self.world.peek(Site, self.scene.site)
        return f"{site.name} · danger {site.danger}"

    def topic(self) -> str:
        return "site" if self.scene.orders else super().topic()

    def status(self) -> list[Stat]:
        """Under orders, what matters is all the light that is left."""
        tracker, party = self.tracker, self.world.peek(Heroes)
        if not (self.scene.orders and tracker.lights):
            return super().status()
        turns = (
            tracker.lit_until - tracker.turn + 1 + party.torches * tracker.rules.torch + party.oil * tracker.rules.oil
        )
        hours = turns * tracker.rules.minutes // 60
        tired = [dungeon_turns.FATIGUED] if tracker.fatigued else []
        light = Stat(f"Light {counted(hours, 'hour')}", "bad" if hours < 2 else "", SIGNS["light"], _LIGHT)
        return [light, *tired, purse.gold(self.world), *self.dungeon_status()]

    def prompt(self) -> str:
        return "Which way?" if self.scene.orders and self.tracker.lights else super().prompt()


class ClashPresenter(krawl.MeleePresenter):
    scene: Clash

    def prompt(self) -> str:
        if self.scene.fuse_lit:
            return f"Only a hit from the flank stops the blast.{'' if self.scene.led else ' One may lead.'}"
        return f"{'Give the order' if self.scene.led else 'One may lead'}. Target: {self.scene.aimed_at().name}."

    def _hero_card(self, who: Hero, card: Card) -> Card:
        return replace(super()._hero_card(who, card), acting=False)

    def menus(self) -> list[str]:
        return []


class MeetingPresenter(meetings.MeetingPresenter):
    def topic(self) -> str:
        return "campaign.meeting"


class WakePresenter(Presenter[Wake]):
    def prompt(self) -> str:
        return f"Nobody is coming back. At home: {listed(who.name for who in self.world.peek(Company).home)}."


PRESENTERS: Presenters = {
    **hexcrawl.PRESENTERS,
    **dungeon_turns.PRESENTERS,
    **dungeon_roll.PRESENTERS,
    **krawl.PRESENTERS,
    Campaign: CampaignPresenter,
    Travel: TravelPresenter,
    Delve: DelvePresenter,
    Wake: WakePresenter,
    Clash: ClashPresenter,
    Encounter: MeetingPresenter,
    WildMeeting: MeetingPresenter,
}
