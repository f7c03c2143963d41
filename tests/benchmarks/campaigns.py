"""Whole campaigns played by bots: how long their fights are, how much is story, and whether choices matter."""

import re
from collections import Counter
from dataclasses import dataclass, field
from multiprocessing import Pool
from statistics import mean, median, quantiles

import rushlight
from rushlight.adventure.party import Party
from rushlight.campaigns.krawl import company
from rushlight.campaigns.krawl.clash import Clash
from rushlight.campaigns.krawl.records import Company, Threads, Town, today
from rushlight.dice.generator import Generator
from rushlight.game import journal
from rushlight.runner.simulate import MOST_ACTIONS, chosen_by
from rushlight.view.story import condensed

GAMES, LONG_GAMES, PLAYERS = 200, 30, 20
ORDERS = ("play_round", "hold", "flank")
ANSWERS = ("fight", "sneak_by", "talk_to", "lure_off", "bribe")
SHARES = (
    ("Taps that are in fights (aim 45%)", "fighting", "taps"),
    ("Heroes' blows that wound", "wounding", "blows"),
    ("Taps in a fight that change somebody's health", "changing", "fighting"),
    ("A hero does as they last did (aim 45%)", "repeats", "deeds"),
    ("Foes who are stunned when the order is given (aim 20%)", "stunned", "turns"),
    ("Blasts that go off", "gone_off", "blasts"),
    ("Wanderers who stop the party, and are fought", "fought", "wanderers"),
    ("Lines of the journal, as it is shown, that are story (aim 33%)", "story", "lines"),
    ("The same, with a line for each blow", "story", "unfolded"),
)


@dataclass
class Fight:
    named: bool
    wandering: bool
    taps: int = 0


@dataclass
class Played:
    outcome: str = ""
    measures: dict = field(default_factory=dict)
    days: int = 0
    taps: Counter = field(default_factory=Counter)
    counts: Counter = field(default_factory=Counter)
    fights: list = field(default_factory=list)
    prose: set = field(default_factory=set)
    built: list = field(default_factory=list)
    offers: dict = field(default_factory=dict)
    """Whether each advance was taken, the first time that it was offered."""
    bequest: dict = field(default_factory=dict)


def is_story(text):
    return len(text.split()) >= 9 and not re.search("[0-9]", text)


def health(game, clash):
    return [foe.left for foe in clash.enemies], [who.wounds for who in game.world.peek(Party).members]


def note_fight_tap(found, game, clash, option, last):
    """Before it is made. `last` has what each hero did last."""
    acting = [game.world.peek(Party).member(who).name for who in clash.to_act] if option.name in ORDERS else []
    doing = dict.fromkeys(acting, option.name)
    if option.name == "lead":
        doing = {option.given["hero"]: str(option.given)}
    found.counts.update(deeds=len(doing), repeats=sum(last.get(who) == what for who, what in doing.items()))
    last |= doing
    if option.name in ORDERS:
        found.counts.update(turns=len(clash.living), stunned=sum(foe.stunned > 0 for foe in clash.living))


def note_lines(found, game, pages):
    names = {who.name for who in (*company.everybody(game.world), *game.world.peek(Company).graveyard)}
    names |= {name for thread in game.world.peek(Threads).heard for name in thread.names.values() if name}
    mask = re.compile("|".join(map(re.escape, sorted(names, key=len, reverse=True))) + r"|(?<=\w )[A-Z][\w']+")
    for number in range(1, game.world.peek(journal.Journal).pages + 1):
        entries = journal.seen_by("player", game.world.peek(journal.Page, number).entries)
        found.counts.update(unfolded=sum(bool(each.text) for each in entries))
        fighting = number - 1 in pages
        for entry in (each for each in condensed(entries) if each.text):
            fighting |= entry.text in ("You strike first.", "They strike first.")
            found.counts.update(lines=1, blasts="readies a blast" in entry.text)
            if is_story(entry.text) and not fighting:
                found.counts.update(story=1)
                found.prose |= set(re.split(r"(?<=[.!?]) ", mask.sub("X", entry.text)))
            fighting &= not entry.text.startswith(("The fight is won", "You break away", "The last of you"))
        texts = [each.text for each in entries]
        found.counts.update(gone_off=any(each.startswith("The blast reaches") for each in texts))
        blows = [each.gist for each in entries if each.gist[:1] == ["heroes"]]
        found.counts.update(
            blows=len(blows), wounding=sum(gist[2] in ("wounds", "badly wounds", "fells") for gist in blows)
        )


def played(seed, bot="sensible", setup=None, advances_by_lot=False, building=None, always=""):
    """With a `building`, that is the only one that the bot builds, or with "" it builds none.

    It gives the order or the answer `always`, wherever it can, in place of any other.
    """
    game = rushlight.start("campaign", seed=seed, undo=False, **(setup or {}))
    found, lot, last, pages, fight = Played(), Generator.seeded(f"lot {seed}"), {}, set(), None
    while not game.outcome and found.taps.total() < MOST_ACTIONS:
        seen = game.observation()
        if building is not None:
            seen.options = [each for each in seen.options if each.name != "build" or each.given["name"] == building]
        option = chosen_by(game.procedure.bots[bot], game) if game.waiting else game.procedure.bots[bot](seen)
        if any(always in group and option.name in group for group in (ORDERS, ANSWERS)):
            option = next(iter(seen.named(always)), option)
        if advances_by_lot and option.name == "pick_advance":
            option.given = {"advance": lot.pick(game.scenes[0].offers)}
            found.offers = {name: name == option.given["advance"] for name in game.scenes[0].offers} | found.offers
        found.taps[option.name] += 1
        clash = game.scenes[0] if isinstance(game.scenes[0], Clash) else None
        if clash:
            if fight is None:
                found.fights.append(fight := Fight(bool(clash.foes.leader), bool(clash.purse)))
            fight.taps += 1
            pages.add(game.world.peek(journal.Journal).pages)
            note_fight_tap(found, game, clash, option, last)
            before = health(game, clash)
        elif hasattr(game.scenes[0], "talk") and not getattr(game.scenes[1], "at_lair", False):
            found.counts.update(wanderers=1)
        game.do(option.name, **option.given)
        if clash:
            found.counts.update(changing=health(game, clash) != before)
        fight = fight if game.scenes[0] is clash else None
    note_lines(found, game, pages)
    found.outcome, found.measures, found.days = game.outcome, game.procedure.measures(game.world), today(game.world)
    found.built, found.bequest = game.world.peek(Town).buildings, game.procedure.bequest(game.world)
    found.counts.update(missed=sum(each.state == "missed" and each.taken for each in game.world.peek(Threads).heard))
    return found


def many(pool, games, *how):
    return pool.starmap(played, [(f"bench/{number}", *how) for number in range(games)], chunksize=5)


def wins(games):
    return 100 * mean(game.outcome == "won" for game in games)


def summary(games):
    won = [game for game in games if game.outcome == "won"] or games
    means = {name: round(mean(game.measures[name] for game in games), 1) for name in games[0].measures}
    outings, days = mean(game.measures["expeditions"] for game in won), mean(game.days for game in won)
    return (
        f"wins {wins(games):.0f}% of {len(games)}, {dict(Counter(game.outcome for game in games))}; means {means}, "
        f"{mean(game.taps.total() for game in games):.0f} taps; a win takes {outings:.1f} expeditions and {days:.0f} "
        f"days; a hero dies in {mean(game.measures['deaths'] > 0 for game in games):.0%}"
    )


def figures(games):
    fights, taps = [each for game in games for each in game.fights], sum((game.taps for game in games), Counter())
    lengths, counts = [each.taps for each in fights], sum((game.counts for game in games), Counter())
    named = [each.taps for each in fights if each.named]
    counts.update(taps=taps.total(), fighting=sum(lengths), fought=sum(each.wandering for each in fights))
    yield (
        f"Taps in a fight: median {median(lengths):g}, mean {mean(lengths):.1f}, {mean(named):.1f} for a named foe; "
        f"19 in 20 within {quantiles(lengths, n=20)[-1]:g}, and worst {max(lengths)} (aims 6, 10, 18 and 30)"
    )
    for what, part, whole in SHARES:
        yield f"{what}: {counts[part] / counts[whole]:.1%} of {counts[whole]:,}"
    yield f"Orders and answers: { {name: taps[name] for name in (*ORDERS, *ANSWERS)} }"
    done = mean(game.measures["quests"] for game in games)
    yield f"Quests done: {done:.1f} (aim 3); taken up and missed: {counts['missed'] / len(games):.1f}"
    yield f"Built: {dict(Counter(name for game in games for name in game.built))}"


def one_after_another(player, inheriting):
    """The share of each campaign's prose that its player has read before."""
    read, shares, setup = set(), [], {}
    for number in range(10 if inheriting else 5):
        game = played(f"player {player}/{number}", setup=setup)
        shares.append(len(game.prose & read) / len(game.prose))
        read, setup = read | game.prose, game.bequest if inheriting else {}
    return shares


def freshness(pool):
    for inheriting, how in ((True, "in one browser"), (False, "each in a new browser")):
        shares = zip(*pool.starmap(one_after_another, [(each, inheriting) for each in range(PLAYERS)]), strict=True)
        told = (f"{mean(each):.0%} in number {at}" for at, each in enumerate(shares, 1) if at in (2, 5, 10))
        yield f"Prose already seen, {how}: {', '.join(told)} (aim 40% in the fifth)"


def run():
    with Pool() as pool:
        games = many(pool, GAMES)
        yield f"Short campaigns, sensible: {summary(games)}"
        yield from figures(games)
        for bot in ("only-rounds", "careless", "rushing", "resting"):
            yield f"Short campaigns, {bot}: {summary(many(pool, GAMES, bot))}"
        yield from freshness(pool)
        yield f"Long campaigns, sensible: {summary(many(pool, LONG_GAMES, 'sensible', {'length': 'long'}))}"
