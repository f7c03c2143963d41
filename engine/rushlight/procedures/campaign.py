"""One solo campaign. It joins the hexcrawl, either way of delving and the Krawl, and copies none of their rules."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from rushlight.game.play import Play
from rushlight.game.procedure import Procedure
from rushlight.game.scene import Move, Scene, Stack
from rushlight.game.simulate import first_of, open_buttons
from rushlight.game.world import Record, World
from rushlight.procedures import dungeon_turns, hexcrawl
from rushlight.procedures.dungeon_roll.rooms import Rooms
from rushlight.procedures.dungeon_roll.table import RollSheet, RollTable
from rushlight.procedures.dungeon_turns.delve import Delve
from rushlight.procedures.dungeon_turns.rule_sets import RuleSet
from rushlight.procedures.dungeon_turns.tracker import Tracker
from rushlight.procedures.hexcrawl.country import alter
from rushlight.procedures.hexcrawl.growing import settle
from rushlight.procedures.hexcrawl.travel import SUPPLY_DAYS, Travel
from rushlight.procedures.krawl import foes, heroes
from rushlight.procedures.krawl.melee import Melee
from rushlight.rules.bestiary import Foes
from rushlight.rules.clock import TURN, Clock
from rushlight.rules.dungeon.digging import dig
from rushlight.rules.dungeon.plan import Explored
from rushlight.rules.dungeon.underground import Underground, explored_map, unexplored
from rushlight.rules.fights import ReportedFight
from rushlight.rules.hero import TOP_LEVEL
from rushlight.rules.party import Party, carried
from rushlight.shapes import copied
from rushlight.tables.library import library
from rushlight.view.fields import Field, choice
from rushlight.view.ink import Drawing
from rushlight.view.screen import Button, Look, Panel, Screen, Stat
from rushlight.words import counted, slug

RATION, TORCH, POTION = 1, 1, 40
TORCHES, RULES = 12, "3d6"
TRAINING, PRIZE = 300, 200
"""Gold for each level held, to gain the next; and for each level of a dungeon whose goal is brought out."""
DARK = "in the dark"
_BOT_DAYS = 30
_JUST_OUT = ("Who went", "You leave", "You go your", "The hoard", "There is nobody")


@dataclass
class Ways(Record, tag="campaign-ways"):
    """How this campaign delves and fights."""

    delving: str
    fights: str


@dataclass
class CampaignDelve(Delve, tag="campaign-delve"):
    def other_moves(self, world: World) -> Iterator[Move]:
        yield from heroes.care(world)
        yield from (move for move in super().other_moves(world) if move.name not in ("recruit", "set_order"))

    def status(self, world: World) -> list[Stat]:
        return [*super().status(world)[:2], _health(world), *self.prize(world)]

    def hindrances(self, world: World) -> list[str]:
        tracker = world.peek(Tracker)
        return [DARK] * (not tracker.lights) + ["fatigued"] * tracker.fatigued


@dataclass
class CampaignRooms(Rooms, tag="campaign-rooms"):
    """The Dungeon Roll counts no light, so torches are lit as they are needed. The last burns until `lit_until`."""

    lit_until: int = 0

    def begin(self, play: Play) -> None:
        super().begin(play)
        self._light_up(play)

    def take_time(self, play: Play, doing: str) -> None:
        super().take_time(play, doing)
        self._light_up(play)

    def _light_up(self, play: Play) -> None:
        party, now = play.world.get(Party), play.world.peek(Clock).minutes
        if now >= self.lit_until and party.torches:
            party.torches, self.lit_until = party.torches - 1, now + library().get(RuleSet, RULES).torch * TURN
            play.say(f"You light a torch, and have {party.torches} more.")

    def hindrances(self, world: World) -> list[str]:
        return [DARK] * (world.peek(Clock).minutes >= self.lit_until and not world.peek(Party).torches)

    def moves(self, world: World) -> Iterator[Move]:
        yield from super().moves(world)
        yield from heroes.care(world)

    def status(self, world: World) -> list[Stat]:
        return [_health(world), *super().status(world)]


def _health(world: World) -> Stat:
    blocks = [heroes.hero(who) for who in world.peek(Party).present]
    return Stat(
        f"Health {'·'.join(str(block.health) for block in blocks)}",
        "bad" if any(block.health < 2 for block in blocks) else "",
    )


@dataclass
class Campaign(Travel, tag="campaign"):
    """`sites` are the dungeons dug so far, and `prizes` those whose goal has been paid for."""

    sites: list[str] = field(default_factory=list)
    prizes: list[str] = field(default_factory=list)

    def status(self, world: World) -> list[Stat]:
        ground, food, _ = super().status(world)
        return [ground, food, _health(world)]

    def panels(self, world: World, look: Look) -> Iterator[Panel]:
        yield heroes.hero_sheet(world.peek(Party))
        yield from super().panels(world, look)

    def maps(self, world: World, look: Look) -> Iterator[Drawing]:
        yield from super().maps(world, look)
        yield from (explored_map(world, site, Look(look.referee, whole=True)) for site in self.sites)

    def moves(self, world: World) -> Iterator[Move]:
        yield from super().moves(world)
        yield from heroes.care(world)

    def _lacking(self, party: Party) -> tuple[int, int]:
        return max(SUPPLY_DAYS * len(party.members) - party.rations, 0), max(TORCHES - party.torches, 0)

    def town_moves(self, world: World) -> Iterator[Move]:
        party = world.peek(Party)
        (rations, torches), level = self._lacking(party), heroes.party_level(party)
        bill, fee = rations * RATION + torches * TORCH, TRAINING * level

        def dear(price: int) -> str:
            return f"It costs {price:,} gp, and you have {party.gold:,}." * (party.gold < price)

        yield Move(self.lodge, "Lodge", hint="rest, news")
        yield Move(
            self.buy_supplies,
            "Buy food and torches",
            hint=f"{bill} gp",
            barred="Your packs are full." if not bill else dear(1),
            group="In town",
        )
        yield Move(
            self.buy_potion,
            "Buy a potion",
            hint=f"{POTION} gp",
            barred="They have no more." * (party.potions >= heroes.MOST_POTIONS) or dear(POTION),
            group="In town",
        )
        yield Move(
            self.train,
            "Train a level",
            hint=f"{fee:,} gp",
            barred="There is no more to learn." * (level == TOP_LEVEL) or dear(fee),
            group="In town",
        )
        yield Move(self.retire, "Retire", group="In town")

    def lodge(self, play: Play) -> None:
        party = play.world.get(Party)
        heroes.refresh(party, wounds=TOP_LEVEL)
        for who in party.present:
            who.fp_lost = who.energy_lost = 0
        party.rations = max(party.rations, 2 * len(party.members))  # nobody is sent away to starve
        play.say("A bed and a hot meal. Every wound is healed.", "good")
        for site in self.sites:
            explored = play.world.peek(Explored, site)
            if explored.achieved and site not in self.prizes:
                self.prizes.append(site)
                reward = PRIZE * max(int(room[0]) for room in explored.rooms)
                party.gold += reward
                play.say(f"The town pays {reward} gp for {explored.goal}. {heroes.award_gear(party)}", "good")
        self.sleep_in_town(play)

    def retire(self, play: Play) -> None:
        party = play.world.peek(Party)
        deeds = f"{counted(len(self.sites), 'dungeon')} entered, {counted(len(self.prizes), 'prize')} brought home"
        play.say(f"Level {heroes.party_level(party)}, {deeds}, and {party.gold:,} gp to show for it.")
        super().retire(play)

    def buy_supplies(self, play: Play) -> None:
        party = play.world.get(Party)
        rations, torches = self._lacking(party)
        rations = min(rations, party.gold // RATION)
        torches = min(torches, (party.gold - rations * RATION) // TORCH)
        party.rations, party.torches, party.gold = (
            party.rations + rations,
            party.torches + torches,
            party.gold - rations * RATION - torches * TORCH,
        )
        play.say(f"You buy {rations} rations and {torches} torches, and have {party.gold:,} gp left.")

    def buy_potion(self, play: Play) -> None:
        party = play.world.get(Party)
        party.potions, party.gold = party.potions + 1, party.gold - POTION
        play.say(f"You buy a potion, and have {party.gold:,} gp left.")

    def train(self, play: Play) -> None:
        party = play.world.get(Party)
        party.gold -= TRAINING * heroes.party_level(party)
        for who in party.members:
            play.say(heroes.advance(who), "good")

    def enter(self, play: Play, name: str) -> None:
        """The dungeon is dug at the first visit, and after that stays as it was left."""
        world, key, site = play.world, self.key_here(play, name), f"{self.band.at}-{slug(name)}"
        dwellers = Foes.of(world, key.creature, key.dwellers) if key and key.creature and key.dwellers else None
        peaceable = dwellers is None or dwellers.creature.reaction > 0
        if key is None or (key.kind == "lair" and peaceable and site not in self.sites):
            super().enter(play, name)
            return
        if site not in self.sites:
            self.sites.append(site)
            explored = dig(play, site, name, dwellers, key.kind == "lair", key.gold)
            explored.about, key.gold = key.about or explored.about, 0
        if world.peek(Ways).delving == "turns":
            dungeon_turns.fresh_sheet(play, RULES)
            play.push(CampaignDelve(site=site))
            return
        if not world.has(RollSheet):
            world.put(RollSheet.of(copied(library().get(RollTable, "any-dungeon"))))
        play.push(
            CampaignRooms(site=site, casters=[who.name for who in world.peek(Party).present if heroes.spells_of(who)])
        )

    def resume(self, play: Play, scene: Scene, result: str) -> None:
        if isinstance(scene, Underground):
            if result != "lost":
                self.march(play).catch_up()
            key = self.key_here(play, play.world.peek(Explored, scene.site).name)
            if key and play.world.peek(Explored, scene.site).achieved:
                key.dwellers = 0
        super().resume(play, scene, result)


def _recast(play: Play, scene: Scene) -> Scene:
    """Every procedure asks for a reported fight; here the Krawl may settle it instead."""
    if not isinstance(scene, ReportedFight) or play.world.peek(Ways).fights != "krawl":
        return scene
    party = play.world.peek(Party)
    band = Foes(scene.foes.kind, scene.foes.creature, min(scene.foes.count, len(party.present) + 1))
    below = [each for each in play.world.peek(Stack).scenes if isinstance(each, CampaignDelve | CampaignRooms)]
    enemies = foes.band(band, heroes.party_level(party), eased=True)
    return Melee(scene.foes, scene.edge, enemies=enemies, hindrances=below[0].hindrances(play.world) if below else [])


def _setup() -> list[Field]:
    return [
        choice("delving", "Explore dungeons by", {"turns": "Dungeon turns", "roll": "The Dungeon Roll"}),
        choice(
            "fights", "Settle fights by", {"krawl": "The Krawl rules", "own": "My own system, reporting the outcome"}
        ),
        *heroes.hero_fields(),
        *hexcrawl.region_fields(),
    ]


def _begin(play: Play, delving: str, fights: str, party: str, veterans: str, **region: Any) -> None:
    company = heroes.company(party, veterans, level=1)
    company.torches, company.gold = TORCHES, max(company.gold, POTION)
    play.world.put(Ways(delving, fights))
    band = hexcrawl.set_out(play, company, **region)
    settle(play, alter(play.world, band.at))  # somebody's own map may have no town
    play.push(Campaign([band]))


def adventurer(screen: Screen) -> Button:
    """Goes where rumour leads, delves until it is hurt or has the prize, and retires after a month."""
    names, hurt = (
        {button.name for button in open_buttons(screen)},
        any(stat.text.startswith("Health") and stat.tone for stat in screen.status),
    )
    if hurt and names & {"dress_wound", "drink"} and "play_round" not in names:
        return first_of(screen, "dress_wound", "drink")
    if "walk" in names:
        return (unexplored(screen, homeward=True) if hurt else None) or dungeon_turns.careful_delver(screen)
    just_out = any(entry.text.startswith(_JUST_OUT) for entry in screen.latest)
    done = hexcrawl.past_day(screen, _BOT_DAYS)
    town = ["retire"] * done + ["train", "buy_supplies"] + ["lodge"] * hurt
    return first_of(
        screen,
        "play_round",
        "win",
        "part",
        "fight",
        "clear_room",
        "roll_pool",
        *town,
        *["enter"] * (not just_out and not hurt),
        "travel",
        "lodge",
    )


PROCEDURE = Procedure(
    "campaign",
    "The campaign",
    "From the inn, through the wild, down the stairs and home again, with one party and one journal.",
    _begin,
    _setup,
    endings={
        "returned": "The heroes retire.",
        "lost": "The party has fallen. Undo, or begin again.",
        "starved": "Hunger ends it.",
    },
    bots={"sensible": adventurer},
    sequel=carried,
    fatal=("lost", "starved"),
    recast=_recast,
)
