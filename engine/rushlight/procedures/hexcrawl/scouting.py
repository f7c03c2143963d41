"""The ways to learn of a place before stumbling on it: rumours, a high view, a search and tracks."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rushlight.game.play import Play
from rushlight.game.scene import Move
from rushlight.game.world import World
from rushlight.procedures.hexcrawl.band import DAYLIGHT, vision_modifier
from rushlight.procedures.hexcrawl.clue import Clue
from rushlight.procedures.hexcrawl.country import Mark, Region, known, truth
from rushlight.procedures.hexcrawl.encounters import Check
from rushlight.procedures.hexcrawl.hexes import distance, neighbours, within
from rushlight.procedures.hexcrawl.march import leaving_cost
from rushlight.rules import three_d
from rushlight.rules.party import Party
from rushlight.words import listed

if TYPE_CHECKING:
    from rushlight.procedures.hexcrawl.travel import Travel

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
class Scouting:
    travel: "Travel"

    def looking(self, world: World, group: str) -> Move:
        band = self.travel.band
        vantage = _VANTAGES.get(known(world, band.believed).terrain, "")
        nothing = (
            "There is nothing to climb."
            if not vantage
            else "You have looked from here." * (self.travel.looked_from == band.believed)
        )
        nothing = nothing or "It is too dark." * (band.hour >= DAYLIGHT)
        return Move(
            self.look_out,
            "Look out",
            hint={"tree": "from a tree"}.get(vantage, "from a height" * bool(vantage)),
            barred=nothing,
            group=group,
        )

    def hear_rumour(self, play: Play) -> None:
        """Of the nearest place not yet on the map, a dungeon for choice."""
        world, band = play.world, self.travel.band
        if band.at != band.believed:  # whoever has news knows where this is
            band.realise(play)
        places = [
            (distance(band.at, name) + 3 * (key.kind != "dungeon"), name, key)
            for name in within(band.at, RUMOUR_REACH)
            if (real := truth(world, name)) and real.terrain != "water" and not known(world, name).marks
            for key in real.keys
            if not key.hidden
        ]
        if places:
            _, name, key = min(places, key=lambda each: each[:2])
            band.mark(world, name, Mark(key.kind, key.name))
            place = f"the {key.name}" if key.name.startswith("Lair of") else key.name
            words = f"{play.colour('rumour-teller')} speaks of {place} ({name}), {play.colour('rumour-lure')}."
            self.travel.rumours.append((name, words))
            play.say(words, "good")

    def look_out(self, play: Play) -> None:
        world, band, march = play.world, self.travel.band, self.travel.march(play)
        vision, self.travel.looked_from = world.get(Party).best(play, "Vision"), band.believed
        march.notice()
        spotted = []
        for name in band.see(world, _VANTAGES.get(known(world, band.believed).terrain, "tree")):
            real, yards = truth(world, name), world.peek(Region).miles * (1760 * distance(name, band.at) - 880)
            assert real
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
        self.travel.carry_on(play)

    def search(self, play: Play) -> None:
        """What was paid towards leaving the hex is lost. A search that is interrupted can be taken up again."""
        world, band, march = play.world, self.travel.band, self.travel.march(play)
        skill = world.get(Party).best(play, "Tracking") - (4 if world.peek(Region).miles <= 8 else 5)
        play.say("You quarter the ground." if band.searched == "0" else "You take up the search again.")
        band.paid = band.searched
        finished = march.pay(leaving_cost(world, band.believed, None))
        band.searched = "0" if finished else band.paid
        if finished:
            result, here = three_d.check(play.secret, "Tracking", skill), truth(world, band.at)
            assert here
            hidden = [key for key in here.keys if key.hidden]
            found = [key for key in hidden if result.success and band.find(world, band.at, key)]
            play.say(
                " ".join(f"You find: {key.name}. {key.about}" for key in found) or "You find nothing.",
                "good" if found else "",
            )
            alerted = (key for key in hidden if result.fumble and key.creature and key.dwellers)
            self.travel.happenings += [Check(play, band, True).dwellers(band.at, key, "") for key in alerted]
        band.paid = "0"
        self.travel.carry_on(play)

    def follow_tracks(self, play: Play, clue: Clue, misled: bool) -> None:
        band, region = self.travel.band, play.world.peek(Region)
        land = [name for name in neighbours(band.at) if (real := truth(play.world, name)) and real.terrain != "water"]
        wrong = [name for name in land if name != clue.lair and region.holds(band.drawn(name))]
        end, band.alerted = play.scenery.pick(wrong) if misled and wrong else clue.lair, misled
        band.mark(play.world, end, Mark("lead", "Tracks lead here"))
        if end == band.at:
            self.travel.march(play).look_about()
        else:
            play.say(f"The tracks lead into {band.drawn(end)}. It is marked on the map.", "good")
