"""How a campaign ends, and what it says became of each hero and each place."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Literal

from rushlight.adventure.dungeon.records import Exploration
from rushlight.adventure.wilderness.country import Region
from rushlight.campaigns.krawl import buildings, company, opening, people, quests, region, threat, town
from rushlight.campaigns.krawl.records import (
    Career,
    Company,
    Deeds,
    Journey,
    Site,
    Threads,
    ThreatState,
    days_left,
    inherited,
    today,
)
from rushlight.game.moves import Move, move_id
from rushlight.game.play import Play, Scene
from rushlight.game.world import World
from rushlight.procedures.hexcrawl.expedition import Expedition
from rushlight.systems.krawl import heroes
from rushlight.systems.krawl.features import Quirk
from rushlight.systems.krawl.hero import Hero, Heroes
from rushlight.systems.krawl.tales import play_line
from rushlight.words import capital, counted, listed

FOR_GOOD = "That ends the campaign, for good."
NEWS_DAYS = 2
"""For word of a lost party to come home."""


def end(play: Play, outcome: str) -> None:
    world, menace = play.world, threat.threat_of(play.world)
    party, deeds = world.peek(Heroes), world.peek(Deeds)
    play.moment("The end", "ending")
    done = f"{counted(len(deeds.sites), 'dungeon')} entered, {counted(len(deeds.prizes), 'prize')} brought home"
    play.say(f"Level {heroes.party_level(party)}, {done}, and {party.gold:,} gp to show for it.")
    _survey(play, "saved" if outcome == "won" or not menace else "lost" if outcome == "overrun" else "threatened")
    for who in (*world.peek(Company).home, *world.peek(Company).graveyard, *party.members):
        _remember(play, who)
    people.afterwards(play)
    if (
        news := opening.newly_open(world.library, inherited(world))
        if outcome != "returned" and not world.peek(ThreatState).daily
        else ""
    ):
        play.say(news, "change")
    if menace and outcome in ("won", "overrun"):
        play_line(play, menace.victory if outcome == "won" else menace.defeat)
    elif menace:
        seat, left = menace.stronghold, counted(max(days_left(world), 0), "day")
        play.say(f"{capital(seat.chief.name)} is still in {seat.place}. Somebody else has {left} to put a stop to it.")
    play.end(outcome)


def _remember(play: Play, who: Hero) -> None:
    world = play.world
    career, library = world.peek(Company).careers.get(who.id, Career()), world.library
    quirks = [(library.get(Quirk, name), story) for name, story in who.quirks.items() if library.has(Quirk, name)]
    marks = [(quirk.name, story) for quirk, story in quirks if quirk.kind != "skill"]
    outings = career.expeditions + (world.peek(Journey).delved and who in world.peek(Heroes).members)
    deeds = [f"went out {counted(outings, 'time')}" if outings else "kept the fire in at home"]
    if career.triumphs:
        deeds.append(f"struck down {listed(career.triumphs)}")
    if who.dead:
        deeds.append(f"was {who.harm[-1].replace('dead of', 'found dead of')}, on day {career.died or today(world)}")
    elif marks:
        deeds.append(f"lives with {listed(f'{name} ({story})' for name, story in marks)}")
    play.say(f"{who.name}, {who.profession} of level {who.level}, {listed(deeds)}.", "bad" if who.dead else "")


def _survey(play: Play, land: Literal["saved", "threatened", "lost"]) -> None:
    world, state = play.world, play.world.peek(ThreatState)
    for place in dict.fromkeys((*state.lieutenants, *world.peek(Deeds).sites)):
        if world.has(Site, place) and place != state.stronghold:
            site = world.peek(Site, place)
            chief = site.chief.name
            play.say(f"{site.name} is rid of {chief}." if site.beaten else f"{capital(chief)} still has {site.name}.")
    for village in state.villages:
        if village.fell:
            rebuilt = ", and is being built again" if land == "saved" else ""
            play.say(f"{village.name} fell on day {village.fell}{rebuilt}.")
        else:
            play.say(f"{village.name} {'held out to the last' if land == 'lost' else 'still stands'}.")
    built = [each.name for each in buildings.standing(world)]
    thankful = [thread.names["Patron"] for thread in world.peek(Threads).heard if thread.state in ("done", "paid")]
    standing = {"saved": "stands", "threatened": "stands for now", "lost": "is lost"}[land]
    standing += f", with what you built: {listed(built)}" if built else ""
    thanks = f" You are remembered kindly by {listed(dict.fromkeys(thankful))}." if thankful else ""
    play.say(f"{region.home_name(world)} {standing}.{thanks}")


@move_id("retire")
def retire(play: Play) -> None:
    play.say(f"On day {today(play.world)}, the company hangs up its boots.")
    end(play, "returned")


def _drop_prizes(world: World) -> None:
    """Nobody pays for what was not brought home. A place's prize can be fetched again from where it lay."""
    deeds = world.peek(Deeds)
    for place in set(deeds.sites) - set(deeds.prizes):
        if not (world.has(Site, place) and world.peek(Site, place).role == "lieutenant"):
            world.get(Exploration, place).achieved = False
    for thread in world.get(Threads).heard:
        quest = quests.quest_of(world, thread)
        if thread.state == "done" and (quest.things or quest.rescues):
            thread.state = "missed"


def wipe_out(play: Play, how: str, where: str) -> Scene | None:
    """Returns what is played next, if anybody is left to play it."""
    party = play.world.get(Heroes)
    for who in party.living:
        who.die(f"{'dead of hunger' if how == 'starved' else 'slain'} in {where}")
    for who in party.members:
        company.mourn(play, who)
    _drop_prizes(play.world)
    if play.world.peek(Company).home:
        play.moment("The party is lost", "death")
        play.say(f"{listed(who.name for who in party.members)} will not be coming home. Those who stayed must decide.")
        return Wake(how)
    end(play, how)
    return None


@dataclass
class Wake(Scene, tag="campaign.wake"):
    """The party is lost, and those at home must decide."""

    rule: ClassVar[str] = "campaign#the-company"

    how: str

    def moves(self, world: World) -> Iterator[Move]:
        yield Move(self.carry_on, "Send the rest", hint=f"{NEWS_DAYS} days, half the gold")
        yield Move(self.give_up, "Let it end", asks=FOR_GOOD)

    @move_id("send_the_rest")
    def carry_on(self, play: Play) -> None:
        world, party = play.world, play.world.get(Heroes)
        expedition, journey = world.get(Expedition), world.get(Journey)
        band = expedition.band
        if band.at != band.believed:
            band.realise(play)
        expedition.march(play).catch_up()
        expedition.happenings.clear()
        band.at = band.believed = world.peek(Region).home
        band.trail, band.goal, band.paid, band.hungry = [band.at], "", "0", 0
        party.gold //= 2
        party.found, party.potions, journey.owed = [], 0, []
        journey.out, journey.tales, journey.walking_on, journey.purse = True, [], False, party.gold
        play.finish()
        for who in party.members:
            world.get(Company).career(who).expeditions += journey.delved
        company.bury(play)
        if journey.delved:
            town.between_expeditions(play, NEWS_DAYS)
        else:
            town.spend_days(play, NEWS_DAYS)

    @move_id("give_up")
    def give_up(self, play: Play) -> None:
        end(play, self.how)
