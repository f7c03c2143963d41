"""How the Krawl is shown."""

from collections.abc import Iterator

from rushlight.adventure.items import item
from rushlight.procedures.krawl import sheets
from rushlight.procedures.krawl.adventure import FLOORS
from rushlight.procedures.krawl.crawl import Crawl
from rushlight.procedures.krawl.drawing import TileMap
from rushlight.procedures.krawl.rooms import Obstacle
from rushlight.systems.krawl import heroes
from rushlight.systems.krawl.acts import intent
from rushlight.systems.krawl.advancing import Advancement
from rushlight.systems.krawl.features import Advance
from rushlight.systems.krawl.foes import MOST_FOES, Foe
from rushlight.systems.krawl.hero import Hero, Heroes
from rushlight.systems.krawl.melee import Melee, group_of
from rushlight.systems.krawl.spoils import Spoils
from rushlight.systems.krawl.tales import EmbeddedScript
from rushlight.view import art
from rushlight.view.cards import Card, Notice, Notices, Sides
from rushlight.view.presenter import Presenter, Presenters
from rushlight.view.ranks import fitted, party_cards, portraits, scenery_of
from rushlight.view.screen import Figure, Panel, Stat
from rushlight.words import capital, clipped, counted, short_names

_STAKES = {
    "trap": "Fail, and someone is hurt.",
    "treasure": "Fail, and it bites.",
    "puzzle": "Fail, and you may be heard.",
}


_PLACES = {
    "front": "In the front rank, which takes most blows and can use melee.",
    "back": "In the back rank, which few foes can reach.",
    "stunned": "Stunned, and so loses this round's action.",
    "down": "Down, until healed or the fight ends.",
}
_KNACKS = {
    "archer": "An archer can attack the back rank.",
    "armoured": "It is armoured: an ordinary hit seldom wounds it.",
    "brute": "A brute's hits wound more often.",
    "venom": "Its venom stuns whoever it wounds.",
    "coward": "A coward runs if it is the last of three or more.",
}


class CrawlPresenter(Presenter[Crawl]):
    def when(self) -> str:
        return f"Floor {self.scene.floor} of {FLOORS} · hero level {self.scene.level}"

    def status(self) -> list[Stat]:
        party, faces = self.world.peek(Heroes).present, portraits(self.world)
        status = [Stat("Health:", about="A wound takes a point. At 0 a hero is down. If all are, you lose.")]
        for who, name in zip(party, short_names([who.name for who in party], 7), strict=True):
            about = f"{who.name}, a {who.profession} of level {who.level}."
            status.append(
                Stat(f"{name} {who.health}/{who.full_health}", "bad" if who.health < 2 else "", faces[who.id], about)
            )
        return status

    def prompt(self) -> str:
        crawl = self.scene
        if not crawl.laid[crawl.here].held:
            return "Take an exit: tap a ? on the map, or a button."
        holders = crawl.holders[crawl.here]
        return f"{capital(holders.name)} {'hold' if holders.count > 1 else 'holds'} this room."

    def figure(self) -> Figure:
        return TileMap.of(self.scene.floor_name, self.scene.laid, self.scene.here).seen_with(self.look)

    def panels(self) -> Iterator[Panel]:
        yield sheets.hero_sheet(self.world)
        yield Panel("The purse", [sheets.purse(self.world)])


class ObstaclePresenter(Presenter[Obstacle]):
    def prompt(self) -> str:
        return _STAKES.get(self.scene.room.kind, "They may know a shorter way.")


class MeleePresenter(Presenter[Melee]):
    def prompt(self) -> str:
        melee = self.scene
        foe = melee.aimed_at()
        prompt = f"{clipped(melee.acting(self.world).name, 16)}, against {foe.name}{foe.knack and f' ({foe.knack})'}."
        if melee.fuse_lit:
            return f"{prompt} A blast is coming: hit the boss!"
        return f"{prompt} Tap a foe to aim." if melee.round == 1 and len(melee.reachable()) > 1 else prompt

    def figure(self) -> Figure:
        melee = self.scene
        aimed = melee.aimed_at() if melee.living else None
        foes = melee.enemies if len(melee.enemies) <= MOST_FOES else melee.living
        present = self.world.peek(Heroes).present
        ours = [self._hero_card(who, card) for who, card in zip(present, party_cards(self.world), strict=True)]
        theirs = [self._foe_card(foe, foe is aimed) for foe in foes]
        for card, name in zip(theirs, fitted([foe.name for foe in foes]), strict=True):
            card.name = name
        return Sides(ours, theirs, scenery_of(self.world))

    def _hero_card(self, who: Hero, card: Card) -> Card:
        card.forward = bool(who.health) and self.scene.in_front(self.world, who)
        if not who.health:
            card.state = "down"
        elif who.id in self.scene.stunned:
            card.state = "stunned"
        else:
            card.state = "front" if card.forward else "back"
        card.detail = heroes.stock_words(self.world.library, who).replace("spell point", "spell\xa0pt")
        card.about += f" {_PLACES[card.state]} {capital(heroes.stock_words(self.world.library, who))}".rstrip()
        card.about += " left." if card.detail else ""
        card.acting = who.id in self.scene.to_act[:1]
        return card

    def _foe_card(self, foe: Foe, aimed: bool) -> Card:
        card = Card(foe.name, "", foe.left, foe.full, actor=foe.id, aimed=aimed, great=foe.boss)
        card.art = foe.art or art.by_name(foe.name, foe.kind)
        card.state = "fled" if foe.fled else ""
        if foe.left:
            card.forward = any(foe is each for each in self.scene.reachable())
            card.detail = f"Power {foe.power}" if card.forward else "guarded"
            card.intent = self._intent(foe)
            card.spot, card.about = foe.id, self._about(foe)
        return card

    def _about(self, foe: Foe) -> str:
        act = intent(self.world.library, foe)
        means = "It is stunned, and loses its next action." if foe.stunned else f"Next: {act.tell}. {act.about}"
        power = f"Power {foe.power} is what your rolls must reach, to hit it or to parry it."
        again = f"It then has {counted(foe.extra_blows, 'more blow')}, which no stun stops." if foe.furious else ""
        return " ".join(
            filter(None, (f"It can take {counted(foe.left, 'wound')}.", power, means, again, _KNACKS.get(foe.knack)))
        )

    def _intent(self, foe: Foe) -> str:
        if foe.stunned:
            return f"stunned, but {counted(foe.extra_blows, 'blow')}" if foe.furious else "stunned"
        act, party = intent(self.world.library, foe), self.world.peek(Heroes)
        victims = self.scene.victims(party, foe, act)
        names = dict(
            zip((who.id for who in party.present), short_names([who.name for who in party.present], 7), strict=True)
        )
        shown = f"{act.tell} {names[victims[0].id]}" if len(victims) == 1 else act.tell
        more = f"{foe.extra_blows} more" if foe.frenzy else "again"
        return f"{shown}, and {more}" if foe.furious else shown

    def order(self) -> list[str]:
        return [*(self.world.peek(Heroes).member(who).name for who in self.scene.to_act), "The foes"]

    def menus(self) -> list[str]:
        return [group_of(self.scene.acting(self.world))]


class TalePresenter(Presenter[EmbeddedScript]):
    def prompt(self) -> str:
        return "What do you do?"


class SpoilsPresenter(Presenter[Spoils]):
    def prompt(self) -> str:
        return "Who will carry it? Each has room for two things."

    def figure(self) -> Figure:
        found = item(self.world.library, self.world.peek(Heroes).found[0])
        return Notices([Notice(capital(found.name), found.about, sheets.art_of(found))])

    def menus(self) -> list[str]:
        return ["Swap"]


class AdvancementPresenter(Presenter[Advancement]):
    def prompt(self) -> str:
        who = self.world.peek(Heroes).member(self.scene.who)
        return f"{who.name}, {who.profession}, level {who.level - who.choices + 1}: choose one."

    def figure(self) -> Figure:
        offers = {name: self.world.library.get(Advance, name) for name in self.scene.offers}
        return Notices([Notice(each.name, each.about, sheets.art_of(each), name) for name, each in offers.items()])


PRESENTERS: Presenters = {
    Crawl: CrawlPresenter,
    Obstacle: ObstaclePresenter,
    Melee: MeleePresenter,
    EmbeddedScript: TalePresenter,
    Spoils: SpoilsPresenter,
    Advancement: AdvancementPresenter,
}
