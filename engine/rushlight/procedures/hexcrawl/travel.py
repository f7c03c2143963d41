"""The hexcrawl's first scene: the map, and what a party can do on it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise
from typing import ClassVar

from rushlight.game.play import Play
from rushlight.game.scene import KEYS, SPOT, Move, Paper, Scene
from rushlight.game.world import World
from rushlight.procedures.hexcrawl.band import Band
from rushlight.procedures.hexcrawl.clue import Clue
from rushlight.procedures.hexcrawl.country import Key, Mark, Region, alter, chart, known, terrain, truth
from rushlight.procedures.hexcrawl.drawing import HexMap
from rushlight.procedures.hexcrawl.encounters import Check
from rushlight.procedures.hexcrawl.hexes import DIRECTIONS, ID, neighbour, neighbours
from rushlight.procedures.hexcrawl.maps import as_text_mapper
from rushlight.procedures.hexcrawl.march import STARVED, March, barrier, leaving_cost, plan
from rushlight.procedures.hexcrawl.meeting import WildMeeting
from rushlight.procedures.hexcrawl.referee import edits, key_line, speeds_move
from rushlight.procedures.hexcrawl.scouting import Scouting
from rushlight.procedures.hexcrawl.splitting import Splitting
from rushlight.rules import treasure
from rushlight.rules.clock import Clock
from rushlight.rules.party import Party
from rushlight.view.fields import text
from rushlight.view.screen import Figure, Look, Panel, Stat
from rushlight.words import capital, counted, decimal, listed

SUPPLY_DAYS = 10


@dataclass
class Travel(Scene, tag="travel"):
    """Finishes "returned", "lost" or "starved". The first of `bands` is the one in hand."""

    rule: ClassVar[str] = "hexcrawl#travel"

    bands: list[Band]
    happenings: list[Scene] = field(default_factory=list)
    rumours: list[tuple[str, str]] = field(default_factory=list)
    looked_from: str = ""

    @property
    def band(self) -> Band:
        return self.bands[0]

    def march(self, play: Play) -> March:
        return March(play, self.band, self.happenings)

    def begin(self, play: Play) -> None:
        play.world.put(Clock())
        self.march(play).dawn()
        self.band.see(play.world, "tree")
        self.march(play).look_about()
        for _ in range(2):
            Scouting(self).hear_rumour(play)

    # What the player sees

    def when(self, world: World) -> str:
        return f"Day {self.band.day}, {world.peek(Clock).time()} · {self.band.believed}"

    def status(self, world: World) -> list[Stat]:
        band, party = self.band, world.peek(Party)
        days, cost = party.rations // len(party.members), leaving_cost(world, band.believed, None, band.going)
        ground = capital(terrain(known(world, band.believed).terrain).name)
        return [
            Stat(f"{ground} {decimal(Fraction(band.paid))}/{decimal(cost)} mi"),
            Stat(f"Food {counted(days, 'day')}", "bad" if days < 2 else ""),
            Stat(f"{party.gold:,} gp"),
        ]

    def prompt(self, world: World) -> str:
        who = f"{listed(self.band.members)}: " * (len(self.bands) > 1)
        return who + (f"Bound for {self.band.goal}." if self.band.goal else "Step, or tap a hex to plan a route.")

    def figure(self, world: World, look: Look) -> Figure:
        band, spot = self.band, look.spot if ID.fullmatch(look.spot) else ""
        drawn = HexMap.of(world, look, spot or band.believed)
        drawn.parties = [each.at if look.referee else each.believed for each in self.bands]
        drawn.trail, drawn.ringed = (
            band.trail,
            [spot] if spot else [band.believed] * (drawn.parties[0] != band.believed),
        )
        drawn.route = [band.believed, *plan(world, band.believed, spot)] if spot else []
        return drawn

    def about(self, world: World, look: Look) -> list[str]:
        if not ID.fullmatch(look.spot) or not world.peek(Region).holds(look.spot):
            return ["That is off the map."]
        entry, real = known(world, look.spot), truth(world, look.spot) if look.referee else None
        ground = real.terrain if real else entry.terrain
        cost = (
            f"{terrain(ground).name}, {decimal(world.peek(Region).cost(ground))} miles to cross" if ground else "unseen"
        )
        places = (
            [key_line(world, key) for key in real.keys]
            if real
            else [f"{mark.name}. {mark.about}" for mark in entry.marks]
        )
        return [
            f"{look.spot}: {cost}{', or less by road' * bool(entry.roads)}.",
            *places,
            *[f"Your note: {entry.note}"] * bool(entry.note),
        ]

    def panels(self, world: World, look: Look) -> Iterator[Panel]:
        party = world.peek(Party)
        groups = [
            f"{listed(band.members)}: in {band.believed}, on day {band.day}."
            + (f" Really in {band.at}." if look.referee else "")
            for band in self.bands
        ]
        yield Panel("The party", [*groups, f"{counted(party.rations, 'ration')}, {party.gold:,} gp."])
        yield Panel("Rumours", [words for _, words in self.rumours] or ["None."])

    def papers(self, world: World, look: Look) -> Iterator[Paper]:
        def write() -> str:
            return as_text_mapper({name: real for name in world.peek(Region).names() if (real := truth(world, name))})

        if look.referee:
            yield Paper("Save for Text Mapper", "map.txt", write)

    def place_here(self, world: World, *kinds: str) -> Mark | None:
        return next((mark for mark in known(world, self.band.believed).marks if mark.kind in kinds), None)

    def _hours(self, world: World, route: list[str]) -> str:
        band, party = self.band, world.peek(Party)
        legs = enumerate(pairwise([band.believed, *route]))
        miles = sum(
            leaving_cost(world, here, neighbours(here).index(there), band.going * (leg == 0))
            for leg, (here, there) in legs
        )
        hours = max(miles - Fraction(band.paid), Fraction(0)) / band.speed(
            min(who.known("Move") or 4 for who in party.present)
        )
        return f"{decimal(hours)} h" if hours < band.marching_hours else f"{decimal(hours / band.marching_hours)} days"

    def moves(self, world: World) -> Iterator[Move]:
        band = self.band
        for direction in (3, 4, 5, 2, 0, 1):
            there = neighbour(band.believed, direction)
            barred = barrier(world, there)
            yield Move(
                self.step,
                DIRECTIONS[direction],
                {"direction": DIRECTIONS[direction]},
                hint="" if barred else self._hours(world, [there]),
                barred=barred,
                group=KEYS,
            )
        aim = band.goal or next((name for name, _ in self.rumours), "")
        aim = aim if aim and aim != band.believed else world.peek(Region).home
        label = "Go on" if aim == band.goal else "Go home" if aim == world.peek(Region).home else "To a rumour"
        yield Move(
            self.travel,
            label,
            {"at": aim},
            hint=aim,
            barred="You are at home. Tap a hex to go there." * (aim == band.believed),
        )
        sites = [
            mark for kind in ("dungeon", "lair") for mark in known(world, band.believed).marks if mark.kind == kind
        ]
        yield from (Move(self.enter, "Go in", {"name": site.name}, hint=site.kind) for site in sites[:1])
        yield from (Move(self.enter, site.name, {"name": site.name}, group="Go in") for site in sites[1:])
        yield Scouting(self).looking(world, group="The trail" * bool(sites))
        if self.place_here(world, "settlement"):
            yield from self.town_moves(world)
        else:
            yield Move(self.camp, "Camp")
            if band.believed == world.peek(Region).home:  # a map need not have a settlement
                yield Move(self.retire, "End the expedition", group="The trail")
        yield Move(
            Scouting(self).search,
            "Search this hex",
            hint=self._hours(world, [neighbour(band.believed, 0)]) * (band.paid == "0"),
            group="The trail",
        )
        yield Move(
            self.set_foraging, "Stop foraging" if band.forages else "Forage", hint="2 hours a day", group="The trail"
        )
        yield from Splitting(self).moves()
        yield speeds_move(world)

    def town_moves(self, world: World) -> Iterator[Move]:
        yield Move(self.lodge, "Lodge", hint="food and news")
        yield Move(self.retire, "End the expedition", group="The trail")

    def moves_at(self, world: World, spot: str, referee: bool) -> Iterator[Move]:
        if not ID.fullmatch(spot) or not world.peek(Region).holds(spot):
            return
        if spot != self.band.believed:
            route = plan(world, self.band.believed, spot)
            hint = f"{counted(len(route), 'hex', 'hexes')}, {self._hours(world, route)}" * bool(route)
            yield Move(
                self.travel,
                "Travel here",
                {"at": spot},
                hint=hint,
                barred="" if route else "You know of no way there.",
                group=SPOT,
            )
        note = text("note", "Your note", known(world, spot).note, optional=True)
        yield Move(self.note_hex, "Note", {"at": spot}, [note], group=SPOT, referee=True)
        yield from edits(world, spot) if referee else ()

    # Moves

    def step(self, play: Play, direction: str) -> None:
        self.travel(play, neighbour(self.band.believed, DIRECTIONS.index(direction)))

    def travel(self, play: Play, at: str) -> None:
        self.band.goal, route = at, plan(play.world, self.band.believed, at)
        if not route:
            self.band.goal, self.rumours = "", [rumour for rumour in self.rumours if rumour[0] != at]
            play.say(f"You know of no way to {at}.", "bad")
        self.march(play).follow(route)
        self.carry_on(play)

    def carry_on(self, play: Play) -> None:
        band = self.band
        band.goal = "" if band.goal == band.believed else band.goal
        self.rumours = [rumour for rumour in self.rumours if rumour[0] != band.believed]
        if band.hungry >= STARVED:
            self._perish(play, "starved")
        elif self.happenings:
            play.push(self.happenings.pop(0))

    def _perish(self, play: Play, how: str) -> None:
        """The game goes on while any group is left."""
        if len(self.bands) == 1:
            play.finish(how)
            return
        party, gone = play.world.get(Party), self.bands.pop(0).members
        party.members, self.happenings = [who for who in party.members if who.name not in gone], []
        play.say(f"Nothing more is heard of {listed(gone)}.", "bad")
        Splitting(self).switch_to(play, 0)

    def camp(self, play: Play) -> None:
        play.say("You make camp.")
        self.march(play).camp()
        self.carry_on(play)

    def sleep_in_town(self, play: Play) -> None:
        """Behind walls, the night's checks are not made."""
        self.band.due = []
        self.march(play).camp(fed=True)
        Scouting(self).hear_rumour(play)

    def lodge(self, play: Play) -> None:
        party = play.world.get(Party)
        party.rations = max(party.rations, SUPPLY_DAYS * len(party.members))
        play.say("A bed, a hot meal, and full packs in the morning.", "good")
        self.sleep_in_town(play)

    def retire(self, play: Play) -> None:
        play.say(f"After {counted(self.band.day, 'day')}, you hang up your boots.", "good")
        play.finish("returned")

    def key_here(self, play: Play, name: str) -> Key | None:
        return next((key for key in alter(play.world, self.band.at).keys if key.name == name), None)

    def enter(self, play: Play, name: str) -> None:
        key = self.key_here(play, name)
        if key and key.creature and key.dwellers:
            self.happenings.append(Check(play, self.band, True).dwellers(self.band.at, key, "in"))
        elif key and key.gold:
            treasure.take(play, f"The hoard of {name}", key.gold)
            key.gold = 0
        else:
            play.say("There is nobody here, and nothing to take.")
        self.carry_on(play)

    def set_foraging(self, play: Play) -> None:
        self.band.forages = not self.band.forages
        play.say(f"You will march {self.band.marching_hours} hours a day.")

    def note_hex(self, play: Play, at: str, note: str) -> None:
        chart(play.world, at).note = note
        play.say(f"{at}: {note or 'the note is rubbed out.'}", "note")

    def resume(self, play: Play, scene: Scene, result: str) -> None:
        if result == "lost":
            self._perish(play, "lost")
            return
        if isinstance(scene, Clue) and result != "left":
            Scouting(self).follow_tracks(play, scene, misled=result == "misled")
        elif isinstance(scene, WildMeeting):
            for key in alter(play.world, scene.home).keys if scene.slain and truth(play.world, scene.home) else ():
                key.dwellers = max(key.dwellers - scene.slain * (key.name == scene.key), 0)
            if result == "parted" and scene.talk.mood == "friendly" and scene.foes.creature.kind == "folk":
                Scouting(self).hear_rumour(play)
        self.carry_on(play)
