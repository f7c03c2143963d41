"""The hexcrawl's first scene: the map, and what a party can do on it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import pairwise
from typing import ClassVar

from rushlight.errors import Refused
from rushlight.game.play import Play
from rushlight.game.scene import KEYS, SPOT, Move, Paper, Scene
from rushlight.game.world import World
from rushlight.procedures.hexcrawl.band import DAYLIGHT, Band, vision_modifier
from rushlight.procedures.hexcrawl.clue import Clue
from rushlight.procedures.hexcrawl.country import Key, Mark, Region, alter, chart, known, terrain, truth
from rushlight.procedures.hexcrawl.drawing import HexMap
from rushlight.procedures.hexcrawl.encounters import Check
from rushlight.procedures.hexcrawl.hexes import DIRECTIONS, ID, distance, neighbour, neighbours, within
from rushlight.procedures.hexcrawl.maps import as_text_mapper
from rushlight.procedures.hexcrawl.march import STARVED, March, barrier, leaving_cost, plan
from rushlight.procedures.hexcrawl.meeting import WildMeeting
from rushlight.procedures.hexcrawl.referee import edits, key_line, speeds_move
from rushlight.rules import three_d, treasure
from rushlight.rules.clock import Clock
from rushlight.rules.party import Party
from rushlight.shapes import copied
from rushlight.view.fields import switch, text
from rushlight.view.screen import Figure, Look, Panel, Stat
from rushlight.words import capital, counted, decimal, listed

SUPPLY_DAYS = 10
RUMOUR_REACH = 6
_SIZES = {"settlement": 14, "landmark": 12, "dungeon": 9, "lair": 6}
"""Size Modifiers, for making a place out from afar."""
_VANTAGES = {
    "hills": "hills",
    "mountain": "mountain",
    "woodlands": "tree",
    "forest": "tree",
    "jungle": "tree",
    "plains": "tree",
    "swamp": "tree",
}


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
            self.hear_rumour(play)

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
        vantage = _VANTAGES.get(known(world, band.believed).terrain, "")
        nothing = (
            "There is nothing to climb."
            if not vantage
            else "You have looked from here." * (self.looked_from == band.believed)
        )
        nothing = nothing or "It is too dark." * (band.hour >= DAYLIGHT)
        yield Move(
            self.look_out,
            "Look out",
            hint={"tree": "from a tree"}.get(vantage, "from a height" * bool(vantage)),
            barred=nothing,
            group="The trail" * bool(sites),
        )
        yield from self.town_moves(world) if self.place_here(world, "settlement") else [Move(self.camp, "Camp")]
        yield Move(
            self.search,
            "Search this hex",
            hint=self._hours(world, [neighbour(band.believed, 0)]) * (band.paid == "0"),
            group="The trail",
        )
        yield Move(
            self.set_foraging, "Stop foraging" if band.forages else "Forage", hint="2 hours a day", group="The trail"
        )
        if len(band.members) > 1:
            leaving = [
                switch(f"member_{number}", name, number == len(band.members))
                for number, name in enumerate(band.members, 1)
            ]
            yield Move(self.split, "Split the party", fields=leaving, group="The trail", referee=True)
        for index, other in enumerate(self.bands[1:], 1):
            yield Move(self.switch_to, f"Play {listed(other.members)}", {"index": index}, group="The trail")
            if other.believed == band.believed:
                yield Move(self.rejoin, f"Rejoin {listed(other.members)}", {"index": index}, group="The trail")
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
        self.switch_to(play, 0)

    def camp(self, play: Play) -> None:
        play.say("You make camp.")
        self.march(play).camp()
        self.carry_on(play)

    def sleep_in_town(self, play: Play) -> None:
        """Behind walls, the night's checks are not made."""
        self.band.due = []
        self.march(play).camp(fed=True)
        self.hear_rumour(play)

    def lodge(self, play: Play) -> None:
        party = play.world.get(Party)
        party.rations = max(party.rations, SUPPLY_DAYS * len(party.members))
        play.say("A bed, a hot meal, and full packs in the morning.", "good")
        self.sleep_in_town(play)

    def retire(self, play: Play) -> None:
        play.say(f"After {counted(self.band.day, 'day')}, you hang up your boots.", "good")
        play.finish("returned")

    def hear_rumour(self, play: Play) -> None:
        """Of the nearest place not yet on the map, a dungeon for choice."""
        world, band = play.world, self.band
        places = [
            (distance(band.at, name) + 3 * (key.kind != "dungeon"), name, key)
            for name in within(band.at, RUMOUR_REACH)
            if (real := truth(world, name)) and real.terrain != "water" and not known(world, band.drawn(name)).marks
            for key in real.keys
            if not key.hidden and world.peek(Region).holds(band.drawn(name))
        ]
        if places:
            _, name, key = min(places, key=lambda each: each[:2])
            band.mark(world, name, Mark(key.kind, key.name))
            self.rumours.append(
                (
                    band.drawn(name),
                    (
                        f"{play.colour('rumour-teller')} speaks of {key.name} "
                        f"({band.drawn(name)}), {play.colour('rumour-lure')}."
                    ),
                )
            )
            play.say(self.rumours[-1][1], "good")

    def look_out(self, play: Play) -> None:
        world, band, march = play.world, self.band, self.march(play)
        vision, self.looked_from = world.get(Party).best(play, "Vision"), band.believed
        march.notice()
        spotted = []
        for name in band.see(world, _VANTAGES.get(known(world, band.believed).terrain, "tree")):
            real, yards = (
                alter(world, name),
                1760 * world.peek(Region).miles * distance(name, band.at) - 880 * world.peek(Region).miles,
            )
            for key in (key for key in real.keys if name != band.at and not key.hidden):
                seen = three_d.check(
                    play.secret, key.name, vision + vision_modifier(_SIZES[key.kind], yards, real.terrain)
                ).success
                spotted += [key.name] * (seen and band.find(world, name, key))
        play.say(
            "You spend an hour getting up high." + f" Far off you make out {listed(spotted)}." * bool(spotted),
            "good" if spotted else "",
        )
        march.pass_time(band.hour + 1)
        self.carry_on(play)

    def search(self, play: Play) -> None:
        """What was paid towards leaving the hex is lost. A search that is interrupted can be taken up again."""
        world, band, march = play.world, self.band, self.march(play)
        skill = world.get(Party).best(play, "Tracking") - (4 if world.peek(Region).miles <= 8 else 5)
        play.say("You quarter the ground." if band.searched == "0" else "You take up the search again.")
        band.paid = band.searched
        finished = march.pay(leaving_cost(world, band.believed, None))
        band.searched = "0" if finished else band.paid
        if finished:
            result, hidden = (
                three_d.check(play.secret, "Tracking", skill),
                [key for key in alter(world, band.at).keys if key.hidden],
            )
            found = [key for key in hidden if result.success and band.find(world, band.at, key)]
            play.say(
                " ".join(f"You find: {key.name}. {key.about}" for key in found) or "You find nothing.",
                "good" if found else "",
            )
            alerted = (key for key in hidden if result.fumble and key.creature and key.dwellers)
            self.happenings += [Check(play, band, True).dwellers(band.at, key, "") for key in alerted]
        band.paid = "0"
        self.carry_on(play)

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

    def split(self, play: Play, **leaving: bool) -> None:
        going = [name for name, leaves in zip(self.band.members, leaving.values(), strict=True) if leaves]
        if len(going) in (0, len(self.band.members)):
            raise Refused("Choose some of the party to go their own way, but not all.")
        self.bands.append(replace(copied(self.band), members=going, due=[], miscopies=[]))
        self.band.members = [name for name in self.band.members if name not in going]
        self.switch_to(play, 0)

    def switch_to(self, play: Play, index: int) -> None:
        self.bands.insert(0, self.bands.pop(index))
        play.world.get(Party).away = [name for band in self.bands[1:] for name in band.members]
        play.world.get(Clock).minutes = int(Fraction(self.band.hours) * 60)
        play.say(f"In {self.band.believed}, on day {self.band.day}: {listed(self.band.members)}.")

    def rejoin(self, play: Play, index: int) -> None:
        """Whoever came first has waited, and eaten."""
        pair = self.band, self.bands[index]
        if pair[0].at != pair[1].at:
            play.say("The others are not here. Somebody is lost.", "bad")
            self.march(play).notice()
            return
        early, late = sorted(pair, key=lambda band: Fraction(band.hours))
        party = play.world.get(Party)
        party.rations = max(party.rations - (late.day - early.day) * len(early.members), 0)
        late.members, late.miscopies = [*pair[0].members, *pair[1].members], [*early.miscopies, *late.miscopies]
        self.bands = [late, *(band for band in self.bands if band is not early and band is not late)]
        self.switch_to(play, 0)

    def resume(self, play: Play, scene: Scene, result: str) -> None:
        if result == "lost":
            self._perish(play, "lost")
            return
        if isinstance(scene, Clue) and result != "left":
            self._follow_tracks(play, scene, misled=result == "misled")
        elif isinstance(scene, WildMeeting):
            for key in alter(play.world, scene.home).keys if scene.slain and truth(play.world, scene.home) else ():
                key.dwellers = max(key.dwellers - scene.slain * (key.name == scene.key), 0)
            if result == "parted" and scene.talk.mood == "friendly" and scene.foes.creature.kind == "folk":
                self.hear_rumour(play)
        self.carry_on(play)

    def _follow_tracks(self, play: Play, clue: Clue, misled: bool) -> None:
        band, region = self.band, play.world.peek(Region)
        wrong = [name for name in neighbours(band.at) if name != clue.lair and region.holds(band.drawn(name))]
        end, band.alerted = play.scenery.pick(wrong) if misled and wrong else clue.lair, misled
        band.mark(play.world, end, Mark("lead", "Tracks lead here"))
        if end == band.at:
            self.march(play).look_about()
        else:
            play.say(f"The tracks lead into {band.drawn(end)}. It is marked on the map.", "good")
