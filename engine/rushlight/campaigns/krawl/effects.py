"""The names that the campaign shares with its lines and tales: the company's, the land's and a dungeon's."""

from rushlight.adventure.bindings import effect, given, value
from rushlight.adventure.dungeon.records import DungeonState
from rushlight.adventure.dungeon.underground import Underground
from rushlight.campaigns.krawl import below, company, quests, region, threat, town
from rushlight.campaigns.krawl.below import SIGNS
from rushlight.campaigns.krawl.records import Company, Journey, Site, Threads, ThreatState, days_left
from rushlight.game.play import Play, Stack
from rushlight.script.embedded import Effect
from rushlight.systems.krawl.effects import restock
from rushlight.systems.krawl.hero import HeroContext, Heroes
from rushlight.words import capital, counted

LOWEST_PRICES = 50
_OUTLAWS = "toll-bandit"
"""Who takes a village, where there is no threat to."""
_HOARD = "3d6x10"

# Anywhere in the campaign


@effect("Torches", "campaign", read=lambda at: at.party.torches, worth=0.03)
def _torches(play: Play, at: HeroContext, change: Effect) -> None:
    party = play.world.get(Heroes)
    party.torches = restock(play, "Torches", party.torches, change.amount)


@effect("Food", "campaign", read=lambda at: at.party.rations // len(at.party.present), worth=0.1)
def _food(play: Play, at: HeroContext, change: Effect) -> None:
    party = play.world.get(Heroes)
    party.rations = restock(play, "Rations", party.rations, change.amount * len(party.present))


@effect(
    "Doom", "campaign", read=lambda at: at.world.peek(ThreatState).doom, worth=-0.7, hints=("loses days", "gains days")
)
def _doom(play: Play, at: HeroContext, change: Effect) -> None:
    if threat.threat_of(play.world):
        play.world.get(ThreatState).doom += change.amount
        verb = "lose" if change.amount > 0 else "gain"
        days, left = counted(abs(change.amount), "day"), max(days_left(play.world), 0)
        play.say(f"You {verb} {days} on the enemy, and have {left} left.", "bad" if change.amount > 0 else "good")


@effect("Recruits", "campaign", read=lambda at: len(at.world.peek(Company).home), worth=0.8, hints=("a recruit", ""))
def _recruits(play: Play, at: HeroContext, change: Effect) -> None:
    for _ in range(change.amount):
        company.recruit(play)


@effect("Experience", "campaign", worth=0.006, hints=("experience", ""))
def _experience(play: Play, at: HeroContext, change: Effect) -> None:
    company.earn(play.world, change.amount)


@effect("Cures", "campaign", worth=0.4, hints=("a cure", ""))
def _cures(play: Play, at: HeroContext, change: Effect) -> None:
    for _ in range(change.amount):
        company.cure_one(play)


@effect("Rumours", "campaign", read=lambda at: len(at.world.peek(Threads).open), worth=0.2, hints=("a rumour", ""))
def _rumours(play: Play, at: HeroContext, change: Effect) -> None:
    for _ in range(change.amount):
        quests.hear(play, urgent=False)


@effect("Prices", "campaign", read=lambda at: at.world.peek(ThreatState).prices, worth=-0.03)
def _prices(play: Play, at: HeroContext, change: Effect) -> None:
    state = play.world.get(ThreatState)
    state.prices = max(state.prices + change.amount, LOWEST_PRICES)
    play.say(f"Prices are now {state.prices}% of the usual.", "change")


# In towns, omens and quests


def _villain(at: HeroContext) -> str:
    menace = threat.threat_of(at.world)
    return menace.stronghold.chief.name if menace else "the enemy"


def _village(at: HeroContext) -> str:
    village = region.next_to_fall(at.world)
    return village.name if village else "the last farm"


value("Home", "region", lambda at: region.home_name(at.world), "")
value("Villain", "region", _villain, "")
value("Village", "region", _village, "")
given("Reward", "quest")
for _name in ("Patron", "Person", "Thing", "Place", "Chief"):
    given(_name, "quest", "")


value("Name", "arc", lambda at: at.world.peek(Threads).ties[-1].name, "")


@effect(
    "Bond",
    "arc",
    read=lambda at: at.world.peek(Threads).ties[-1].bond,
    worth=0.8,
    hints=("remembered well", "resented"),
)
def _bond(play: Play, at: HeroContext, change: Effect) -> None:
    play.world.get(Threads).ties[-1].bond += change.amount


@effect("Allies", "region", read=lambda at: at.world.peek(Threads).allies, worth=1.2, hints=("an ally", "an enemy"))
def _allies(play: Play, at: HeroContext, change: Effect) -> None:
    play.world.get(Threads).allies += change.amount


@effect("Days", "downtime", worth=-0.7, hints=("{amount} day{s}", ""))
def _days(play: Play, at: HeroContext, change: Effect) -> None:
    town.spend_days(play, change.amount)


@effect("Drill", "region", worth=0.5)
def _drill(play: Play, at: HeroContext, change: Effect) -> None:
    for _ in range(change.amount):
        company.drill(play)


@effect(
    "Villages", "region", read=lambda at: sum(not each.fell for each in at.world.peek(ThreatState).villages), worth=2
)
def _villages(play: Play, at: HeroContext, change: Effect) -> None:
    menace = threat.threat_of(play.world)
    for _ in range(-change.amount):
        region.sack_village(play, menace.servants[0] if menace else _OUTLAWS)


@effect(
    "Roads", "region", read=lambda at: sum(bool(each.road) for each in at.world.peek(ThreatState).villages), worth=1
)
def _roads(play: Play, at: HeroContext, change: Effect) -> None:
    for _ in range(-change.amount):
        region.close_road(play)


@effect("Prowlers", "region", read=lambda at: at.world.peek(ThreatState).prowlers, worth=-1)
def _prowlers(play: Play, at: HeroContext, change: Effect) -> None:
    state = play.world.get(ThreatState)
    state.prowlers = max(state.prowlers + change.amount, 0)
    play.say(f"The wild is {'more' if change.amount > 0 else 'less'} dangerous now.", "change")


# In a dungeon. What might start a scene is owed until the tale is over.


@effect(
    "Turns",
    "dungeon",
    worth=-0.2,
    hints=("slow", ""),
    afterwards=lambda play, scene, change: scene.take_time(play, "waiting"),
)
def _turns(play: Play, at: HeroContext, change: Effect) -> None:
    play.world.get(Journey).owed += [Effect("Turns", 1)] * change.amount
    if change.amount > 0:  # time does not go back
        play.say(f"It takes {counted(change.amount, 'turn')}.", "change")


value("Them", "dungeon", lambda at: at.world.peek(Journey).met or "they", "")
value("Ruler", "dungeon", lambda at: site.chief.name if (site := below.site_now(at.world)) else "their chief", "")


@effect("Feud", "dungeon", worth=1.6, hints=("starts a feud", ""))
def _feud(play: Play, at: HeroContext, change: Effect) -> None:
    for _ in range(change.amount):
        below.start_feud(play)


@effect("Guards", "dungeon", worth=-1, hints=("one more guard", "one guard less"))
def _guards(play: Play, at: HeroContext, change: Effect) -> None:
    below.change_guards(play, change.amount)


def _sent(play: Play, scene: Underground, change: Effect) -> None:
    dungeon, site = DungeonState(play.world, scene.site), play.world.peek(Site, scene.site)
    place, rooms = dungeon.place, dungeon.rooms()
    lowest = [name for name, room in rooms.items() if room.level == rooms[site.lair].level]
    quiet = [name for name in lowest if not rooms[name].band and name != place.here] or [place.here]
    scene.in_room(play.world).arrive(play, place.entrance if change.what == "entrance" else quiet[-1], "")


@effect("Send", "dungeon", blank="", worth=-0.3, choices=lambda library: ["deepest", "entrance"], afterwards=_sent)
def _send(play: Play, at: HeroContext, change: Effect) -> None:
    play.world.get(Journey).owed.append(change)


@effect("Reveal", "dungeon", blank="", worth=0.6, choices=lambda library: ["map", "hoard"])
def _reveal(play: Play, at: HeroContext, change: Effect) -> None:
    scene = play.world.peek(Stack).find(Underground)
    if scene and below.site_now(play.world):
        (_reveal_map if change.what == "map" else _reveal_hoard)(play, scene)


def _reveal_map(play: Play, scene: Underground) -> None:
    dungeon = DungeonState(play.world, scene.site)
    unseen = {name: room for name, room in dungeon.rooms().items() if room.level == scene.depth}
    unseen = {name: room for name, room in unseen.items() if room.called and not dungeon.has_seen(name)}
    for name in unseen:
        dungeon.reveal(name)
    holding = (
        f"{capital(room.called)}: {room.band.name if room.band else SIGNS.get(room.sign, 'all is still')}."
        for room in unseen.values()
    )
    play.say(
        f"The map now shows this level. {' '.join(holding)}" if unseen else "You have seen all of this level.", "good"
    )


def _reveal_hoard(play: Play, scene: Underground) -> None:
    """In a room not yet entered; or, if there is none, under the party's feet."""
    dungeon, gold = DungeonState(play.world, scene.site), play.secret.total(_HOARD, "The hidden hoard")
    unseen = [name for name, room in dungeon.rooms().items() if room.called and not dungeon.has_seen(name)]
    if not unseen:
        scene.plunder(play, "It is under this very floor", gold)
        return
    room = dungeon.alter(play.scenery.pick(unseen))
    room.hoard = room.hoard or "The hidden hoard, just where you were told"
    room.gold += gold
    play.say(f"There is gold hidden on level {room.level}. Look for this room: {room.called}.", "good")
