"""What a settlement has for the heroes, and what waits for them at home."""

from collections.abc import Iterator

from rushlight.adventure.characters import ENERGY_SPENT, FP_LOST
from rushlight.adventure.dungeon.records import DungeonState
from rushlight.adventure.items import item, item_for
from rushlight.adventure.wilderness.country import Region
from rushlight.campaigns.krawl import buildings, company, lessons, people, quests, region, sites
from rushlight.campaigns.krawl.content import Building, Downtime
from rushlight.campaigns.krawl.records import Company, Deeds, Journey, Site, Threads, ThreatState, Town
from rushlight.game.moves import Move, move_id
from rushlight.game.play import Play
from rushlight.game.world import World
from rushlight.procedures.hexcrawl import scouting, town
from rushlight.procedures.hexcrawl.expedition import SUPPLY_DAYS, Expedition
from rushlight.systems.krawl import heroes
from rushlight.systems.krawl.care import MOST_POTIONS
from rushlight.systems.krawl.effects import cure
from rushlight.systems.krawl.features import TOP_LEVEL
from rushlight.systems.krawl.hero import MOST_HEALTH, Heroes
from rushlight.systems.krawl.tales import EmbeddedScript
from rushlight.words import capital, counted, listed

POTION, BED, SURGEON, HIRE = 40, 5, 80, 60
WARES = (60, 110, 200, 320)
"""By rank."""
TORCHES = 12
TRAINING, TRAINING_DAYS = 150, 2
"""Gold for each level to be held, and days."""
OLD_PRIZE = 200
"""For each level of a dungeon that was dug before places had a danger."""
ON_OFFER = 3
MARKET, TOWN = "Market", "Town"


def at_home(world: World) -> bool:
    bands = world.peek(Expedition).bands
    return len(bands) == 1 and bands[0].believed == world.peek(Region).home


def price(world: World, usual: int) -> int:
    return usual * world.peek(ThreatState).prices // 100


def _lacking(party: Heroes) -> tuple[int, int]:
    """Rations and torches."""
    return max(SUPPLY_DAYS * len(party.living) - party.rations, 0), max(TORCHES - party.torches, 0)


def _priced(world: World, move: Move, cost: int) -> Move:
    gold = world.peek(Heroes).gold
    move.hint = " · ".join(filter(None, (f"{cost:,} gp", move.hint)))
    if gold < cost and not move.barred:
        move.barred = f"{move.hint.rstrip('.')}. You have only {gold:,} gp."
    return move


def town_moves(world: World) -> Iterator[Move]:
    party = world.peek(Heroes)
    level, bill = heroes.party_level(party), sum(_lacking(party))
    yield Move(lodge, "Lodge a day", hint=f"heals all · {_beds(world)} gp")
    barred = "Your packs are full." if not bill else "" if party.gold else "You have no gold."
    yield Move(buy_supplies, "Buy food and torches", hint=f"{bill} gp", barred=barred, group=MARKET)
    barred = "They have no more." if party.potions >= MOST_POTIONS else ""
    potion = Move(buy_potion, "Buy a potion", hint=f"Heals 2. You carry {party.potions}.", barred=barred, group=MARKET)
    yield _priced(world, potion, price(world, POTION))
    if at_home(world):
        yield from _home_moves(world)
    barred = "There is no more to learn." if level == TOP_LEVEL else ""
    training = Move(train, "Train a level", hint=f"{TRAINING_DAYS} days", barred=barred, group=company.GROUP)
    yield _priced(world, training, TRAINING * (level + 1))


def _home_moves(world: World) -> Iterator[Move]:
    library, offers = world.library, world.peek(Town)
    for name in offers.wares:
        ware = item(library, name)
        move = Move(buy_item, capital(ware.name), {"name": name}, hint=ware.about, group=MARKET)
        yield _priced(world, move, price(world, WARES[ware.rank]))
    for name in (name for name in offers.pastimes if library.has(Downtime, name)):
        pastime = library.get(Downtime, name)
        yield Move(pass_time, pastime.name, {"name": name}, hint=pastime.hint, group=TOWN)
    for name in buildings.on_offer(world):
        building = library.get(Building, name)
        hint = buildings.described(world, building)
        move = Move(build, f"Build: {building.name}", {"name": name}, hint=hint, group=TOWN)
        yield _priced(world, move, buildings.price(world, building))
    yield from company.mustering(world)
    for who in world.peek(Heroes).present:
        for name in who.injuries(library):
            move = Move(treat, f"Cure {who.name}", {"who": who.name, "injury": name}, group=company.GROUP)
            move.hint = name.replace("-", " ")
            yield _priced(world, move, price(world, SURGEON))
    full = "The company is full." if len(company.everybody(world)) >= company.MOST else ""
    yield _priced(world, Move(hire, "Hire a recruit", barred=full, group=company.GROUP), price(world, HIRE))


def _beds(world: World) -> int:
    return price(world, BED * len(world.peek(Heroes).present))


def _pay(play: Play, cost: int, what: str) -> None:
    party = play.world.get(Heroes)
    party.gold -= cost
    play.say(f"You pay {cost:,} gp for {what}, and have {party.gold:,} left.")


def spend_days(play: Play, days: int) -> None:
    for _ in range(days):
        town.sleep_in_town(play)


@move_id("lodge")
def lodge(play: Play) -> None:
    """Those who cannot pay have the stable, where a night does what any camp would."""
    party = play.world.get(Heroes)
    pay_prizes(play)
    beds = _beds(play.world)
    paid = party.gold >= beds
    if paid:
        party.gold -= beds
        party.refresh(wounds=MOST_HEALTH)
    for who in party.present:
        who.sheet[FP_LOST] = who.sheet[ENERGY_SPENT] = 0
    party.rations = max(party.rations, 2 * len(party.living))  # nobody is sent away to starve
    if paid and beds:
        play.say(f"A bed and a hot meal, for {beds} gp. Everybody's health is back.", "good")
    else:
        play.say("You cannot pay for beds, and the stable heals only a wound each.")
    spend_days(play, 1)
    if not (at_home(play.world) and len(play.world.peek(Threads).open) < quests.USUAL and quests.hear(play)):
        scouting.hear_rumour(play, lure=False)


def pay_prizes(play: Play) -> None:
    """What a lieutenant held is kept, to use against the villain."""
    world = play.world
    for place in (place for place in world.peek(Deeds).sites if place not in world.peek(Deeds).prizes):
        dungeon, site = DungeonState(world, place), world.peek(Site, place) if world.has(Site, place) else None
        if dungeon.place.achieved:
            world.get(Deeds).prizes.append(place)
            levels = max(dungeon.seen(name).level for name in dungeon.trail)
            if not (site and site.role == "lieutenant"):
                gold = 40 * (site.danger + 1) * levels if site else OLD_PRIZE * levels
                world.get(Heroes).gold += gold
                play.say(f"The town pays {gold} gp for {dungeon.place.goal}.", "good")
                play.emit(lessons.PrizePaid())


@move_id("buy_supplies")
def buy_supplies(play: Play) -> None:
    party = play.world.get(Heroes)
    rations, torches = _lacking(party)
    torches = min(torches, party.gold)
    rations = min(rations, party.gold - torches)
    party.rations += rations
    party.torches += torches
    party.gold -= rations + torches
    bought = (rations and counted(rations, "ration"), torches and counted(torches, "torch", "torches"))
    play.mention(f"You buy {listed(filter(None, bought))}, and have {party.gold:,} gp left.")


@move_id("buy_potion")
def buy_potion(play: Play) -> None:
    play.world.get(Heroes).potions += 1
    _pay(play, price(play.world, POTION), "a potion")


@move_id("buy_item")
def buy_item(play: Play, name: str) -> None:
    ware = item(play.world.library, name)
    play.world.get(Town).wares.remove(name)
    play.world.get(Heroes).found.append(name)
    _pay(play, price(play.world, WARES[ware.rank]), f"the {ware.name}")


@move_id("treat")
def treat(play: Play, who: str, injury: str) -> None:
    _pay(play, price(play.world, SURGEON), "the surgeon")
    cure(play, play.world.get(Heroes).called(who), injury)


@move_id("hire")
def hire(play: Play) -> None:
    _pay(play, price(play.world, HIRE), "a signing fee")
    company.recruit(play)


@move_id("train")
def train(play: Play) -> None:
    party = play.world.get(Heroes)
    _pay(play, TRAINING * (heroes.party_level(party) + 1), "a hard teacher")
    spend_days(play, TRAINING_DAYS)
    company.celebrate(play, [heroes.advance(play.world.library, who) for who in party.living])


@move_id("build")
def build(play: Play, name: str) -> None:
    _pay(play, buildings.price(play.world, play.world.library.get(Building, name)), "the builders")
    buildings.put_up(play, name)


@move_id("pass_time")
def pass_time(play: Play, name: str) -> None:
    play.world.get(Town).pastimes.remove(name)
    play.push(EmbeddedScript.of(play.world, play.world.library.get(Downtime, name).tale))


def open_for_business(play: Play) -> None:
    """New wares, pastimes and rumours. Better wares come with each expedition, whoever made it."""
    world, offers = play.world, play.world.get(Town)
    danger = 1 + world.peek(Journey).expeditions // (2 if world.peek(ThreatState).length == "long" else 1)
    owned = [name for who in company.everybody(world) for name in who.items]
    offers.wares = []
    for _ in range(ON_OFFER):
        offers.wares.append(item_for(world.library, play.scenery, danger, [*owned, *offers.wares], "campaign"))
    offers.wares = list(dict.fromkeys(offers.wares))
    offers.pastimes = sites.freshest(play, "downtime", world.library.ids(Downtime), ON_OFFER)
    while len(world.peek(Threads).open) < quests.USUAL and quests.hear(play):
        pass


def between_expeditions(play: Play, days: int) -> None:
    journey = play.world.get(Journey)
    journey.delved = False
    journey.expeditions += 1
    company.rest_reserves(play)
    buildings.welcome_home(play)
    spend_days(play, days)
    open_for_business(play)


def come_home(play: Play) -> None:
    """A mere walk brings nothing new, so that stepping out and back is no way to shop."""
    world, journey = play.world, play.world.get(Journey)
    journey.out, journey.bound = False, ""
    play.moment(f"Home to {region.home_name(world)}", "building")
    pay_prizes(play)
    quests.collect(play)
    if journey.delved and (treasure := world.peek(Heroes).gold - journey.purse) > 0:
        people.at_home(play)
        company.earn(world, treasure)
        play.say(f"You have brought home {treasure:,} gp, which counts towards each hero's next level.", "change")
    gains = company.gain_levels(play)
    if journey.delved:
        for who in world.peek(Heroes).here:
            world.get(Company).career(who).expeditions += 1
        between_expeditions(play, days=1)
    company.bury(play)
    if journey.orders and world.peek(Heroes).gold and any(_lacking(world.peek(Heroes))):
        buy_supplies(play)
    company.celebrate(play, gains)
