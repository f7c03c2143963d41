"""The scene beneath all the others. It chooses who answers their requests, and starts whatever has been waiting."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Literal

from rushlight.adventure.bestiary import Foes
from rushlight.adventure.checks import CheckRule
from rushlight.adventure.clock import TURN, Clock
from rushlight.adventure.dungeon.delves import DelveRequest
from rushlight.adventure.dungeon.records import Exploration, is_dug
from rushlight.adventure.dungeon.rooms import RoomEntered
from rushlight.adventure.dungeon.underground import Underground
from rushlight.adventure.events import Died
from rushlight.adventure.fights import FightRequest
from rushlight.adventure.items import Game
from rushlight.adventure.meeting import Meeting
from rushlight.adventure.wilderness.country import known
from rushlight.campaigns.krawl import (
    below,
    buildings,
    buttons,
    company,
    ending,
    fights,
    journeys,
    lessons,
    people,
    quests,
    region,
    sites,
    threat,
    town,
)
from rushlight.campaigns.krawl.records import Company, Deeds, Journey, Site, Threads, ThreatState, Told, Town
from rushlight.game.events import Event
from rushlight.game.moves import Move
from rushlight.game.play import Modifier, Play, Request, Scene, Stack
from rushlight.game.world import World
from rushlight.procedures.dungeon_roll.rooms import Rooms
from rushlight.procedures.dungeon_roll.table import RollSheet, RollTable
from rushlight.procedures.dungeon_turns.delve import Delve
from rushlight.procedures.dungeon_turns.house_rules import fresh_tracker
from rushlight.procedures.dungeon_turns.rule_sets import RuleSet
from rushlight.procedures.dungeon_turns.tracker import Tracker
from rushlight.procedures.hexcrawl.expedition import Expedition, Succession
from rushlight.procedures.hexcrawl.travel import Travel
from rushlight.script.embedded import Effect
from rushlight.shapes import copied
from rushlight.systems.krawl import heroes
from rushlight.systems.krawl.advancing import offer_pending_choices
from rushlight.systems.krawl.events import BossFelled
from rushlight.systems.krawl.hero import Heroes
from rushlight.systems.krawl.heroes import keep_sheets
from rushlight.systems.krawl.host import ScriptHost

Delving = Literal["turns", "roll"]
Fights = Literal["krawl", "own"]
RULES, ROLL_TABLE = "3d6", "any-dungeon"
MOST_PENDING = 50
"""Things started or finished in one go."""
DARK = Modifier("in the dark", -1)
FATIGUED = Modifier("fatigued", -1)


@dataclass
class Campaign(ScriptHost, tag="campaign"):
    """The Dungeon Roll counts no light, so under it torches are lit as needed. The last burns until `lit_until`."""

    game: ClassVar[Game] = "campaign"

    delving: Delving
    fights: Fights
    lit_until: int = 0

    def begin(self, play: Play) -> None:
        for record in (ThreatState(), Threads(), Journey(), Company(), Town(), Told(), Deeds()):
            play.world.put(record)
        play.push(Travel(inns=False))

    def moves_above(self, world: World, top: Scene) -> Iterator[Move]:
        return buttons.offered(world, top)

    def rearrange(self, world: World, top: Scene, moves: list[Move]) -> None:
        buttons.arrange(world, top, moves)

    def is_brisk(self, world: World) -> bool:
        return world.has(Journey) and world.peek(Journey).orders

    def danger(self, world: World) -> int:
        site, band = below.site_now(world), world.peek(Expedition).band
        if site:
            return site.danger
        return (region.danger_at if world.peek(Stack).find(Underground) else region.wild_danger)(world, band.believed)

    def place(self, world: World) -> str:
        if site := below.site_now(world):
            return site.name
        return region.home_name(world) if town.at_home(world) else "the wild"

    def dwellers(self, play: Play, creature: str) -> Foes:
        site = below.site_now(play.world)
        assert site
        return sites.band_of(play, site, creature, sites.BAND - 1)

    def alert(self, play: Play, noise: int) -> None:
        play.world.get(Journey).owed += [Effect("Noise", 1)] * noise

    def weakened(self, world: World) -> int:
        site = below.site_now(world)
        return site.weakness if site else 0

    def weaken(self, play: Play, to: int) -> bool:
        scene, site = play.world.peek(Stack).find(Underground), below.site_now(play.world)
        if not (scene and site) or site.beaten:
            return False
        play.world.get(Site, scene.site).weakness = to
        return True

    def run_pending(self, play: Play) -> None:
        company_now = play.world.peek(Company)
        keep_sheets(play.world, [*company_now.home, *company_now.graveyard])
        for _ in range(MOST_PENDING):
            if not self._run_one(play):
                return

    def _run_one(self, play: Play) -> bool:
        top = play.top
        if isinstance(top, Underground):
            if offer_pending_choices(play) or below.look_round(play, top) or people.tell_next(play):
                return True
            top.halt(play)
            return not play.on_top(top)
        if isinstance(top, Travel):
            return self._run_above_ground(play)
        return (isinstance(top, Meeting) and below.claim_triumph(play)) or journeys.pass_by(play)

    def _run_above_ground(self, play: Play) -> bool:
        world = play.world
        band, journey = world.peek(Expedition).band, world.peek(Journey)
        if journey.walking_on:
            return offer_pending_choices(play) or people.tell_next(play) or journeys.walk_on(play)
        if band.at == band.believed and town.at_home(world):
            if journey.out:
                town.come_home(play)
            buildings.teach(play)
        else:
            journeys.leave_home(world)
        if threat.keep_time(play):
            ending.end(play, "overrun")
            return False
        quests.keep_deadlines(play)
        for thread in world.peek(Threads).open:
            if thread.at == band.at and not world.has(Site, thread.place):
                world.get(Journey).delved = True
                quests.fulfil(play, thread)
                return True
        return offer_pending_choices(play) or people.tell_next(play)

    def answer(self, play: Play, request: Request) -> Scene | None:
        match request:
            case FightRequest() if self.fights == "krawl":
                world, scene = play.world, play.world.peek(Stack).find(Underground)
                wandering = isinstance(play.top, Meeting) and not (scene and scene.at_lair)
                return fights.clash(world, request, self.danger(world), below.site_now(world), wandering)
            case DelveRequest():
                return self._delve(play, request)
            case Succession():
                return ending.wipe_out(play, request.how, self._last_seen(play.world))
        return None

    def _last_seen(self, world: World) -> str:
        band = world.peek(Expedition).band
        places = (mark.name for mark in known(world, band.believed).marks if mark.place in world.peek(Deeds).sites)
        return next(places, "the wild")

    def _delve(self, play: Play, request: DelveRequest) -> Scene | None:
        """A dungeon that nobody has keyed is dug at the first visit, and after that stays as it was left."""
        world, site = play.world, request.place
        if not world.has(Exploration, site):
            if request.lair and (request.dwellers is None or request.dwellers.creature.reaction > 0):
                return None  # the peaceable are met at their door
            if not world.has(Site, site):
                sites.unplanned(play, request)
            thread = quests.thread_at(world, site)
            with_task = thread is not None and quests.quest_of(world, thread).aim == "room"
            sites.dig(play, site, request.gold, request.about, with_task)
        threat.thin_the_guards(play, site)
        quests.take_up(world, site)
        if site == world.peek(ThreatState).stronghold:
            people.reckon(play)
        journeys.leave_home(world)
        journey = world.get(Journey)
        journey.delved = True
        if is_dug(world, site):
            world.get(Exploration, site).name = request.name
        if self.delving == "turns":
            amended = world.has(Tracker) and world.peek(Tracker).amended
            tracker = fresh_tracker(world, world.peek(Tracker).rules if amended else world.library.get(RuleSet, RULES))
            tracker.amended = amended
            return Delve(site, style=tracker.rules.style, musters=False, orders=journey.orders)
        if not world.has(RollSheet):
            world.put(RollSheet.of(copied(world.library.get(RollTable, ROLL_TABLE))))
        self.lit_until = 0
        return Rooms(
            site, casters=[who.id for who in world.peek(Heroes).present if heroes.spells_of(world.library, who)]
        )

    def react(self, play: Play, event: Event) -> None:
        lessons.teach(play, event)
        if isinstance(event, Died):
            company.mourn(play, play.world.get(Heroes).member(event.who))
        elif isinstance(event, BossFelled):
            play.world.get(Journey).slayer = event.who
        if self.delving == "roll" and isinstance(event, RoomEntered):
            party, now = play.world.get(Heroes), play.world.peek(Clock).minutes
            if now >= self.lit_until and party.torches:
                party.torches -= 1
                self.lit_until = now + play.world.library.get(RuleSet, RULES).torch * TURN
                play.say(f"You light a torch, and have {party.torches} more.")

    def modifiers(self, world: World, check: str) -> Iterator[Modifier]:
        if not world.library.get(CheckRule, check).attack or not world.peek(Stack).find(Underground):
            return
        if self.delving == "roll":
            if world.peek(Clock).minutes >= self.lit_until and not world.peek(Heroes).torches:
                yield DARK
            return
        if not world.peek(Tracker).lights:
            yield DARK
        if world.peek(Tracker).fatigued:
            yield FATIGUED
