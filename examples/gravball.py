"""A season of grav-ball. You coach one team; the rest of the league plays itself."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rushlight.authoring import Dice, Grid, Move, Panel, Play, Procedure, Scene, World, chance, choice

TEAMS = {  # forwards, backs, goal; the first four are the Galactic division, the rest the Stellar
    "Antarens": (3, 4, 2),
    "Betelguesans": (3, 3, 2),
    "Canopans": (5, 3, 4),
    "Denebians": (3, 5, 4),
    "Electrans": (2, 2, 5),
    "Fomalians": (5, 2, 3),
    "Geminids": (5, 2, 4),
    "Hydrans": (3, 3, 2),
}
NAMES = list(TEAMS)
WEEKS = [1, 2, 3, 4, 5, 6, 7, 1, 2, 3]  # everybody once, then your own division again
PLANS = {"attack": 2, "balance": 0, "defend": -2}  # added to both sides' attacks


def fixtures(week: int) -> list[tuple[str, str]]:
    """Flipping the same bits of every team's number pairs them all off."""
    return [(NAMES[n], NAMES[n ^ WEEKS[week]]) for n in range(8) if n < n ^ WEEKS[week]]


def scores(dice: Dice, team: str, against: str, plan: int) -> bool:
    edge = TEAMS[team][0] - (TEAMS[against][1] + TEAMS[against][2]) // 2 + plan
    return dice.total(f"2d6{edge:+}", team, "scores on 8+") >= 8


def match(dice: Dice, home: str, away: str, plan: int) -> list[int]:
    """Three attacks each, then one each until somebody leads."""
    goals, attacks = [0, 0], 0
    while attacks < 3 or goals[0] == goals[1]:
        goals = [goals[0] + scores(dice, home, away, plan), goals[1] + scores(dice, away, home, plan)]
        attacks += 1
    return goals


@dataclass
class Season(Scene, tag="gravball-season"):  # the tag goes into saves, so never change it
    team: str
    week: int = 0
    wins: dict[str, int] = field(default_factory=lambda: dict.fromkeys(TEAMS, 0))

    def rival(self, week: int) -> str:
        return NAMES[NAMES.index(self.team) ^ WEEKS[week]]

    def when(self, world: World) -> str:
        return f"Game {min(self.week + 1, len(WEEKS))} of {len(WEEKS)}"

    def prompt(self, world: World) -> str:
        return f"{self.team} against {self.rival(self.week)}. Your chance to score, each attack:"

    def moves(self, world: World) -> Iterator[Move]:
        for plan in PLANS:
            yield self.offer(plan)

    def offer(self, plan: str) -> Move:
        odds = chance(lambda dice: scores(dice, self.team, self.rival(self.week), PLANS[plan]))
        return Move(self.play_week, plan.title(), {"plan": plan}, chance=odds)

    def play_week(self, play: Play, plan: str) -> None:
        for home, away in sorted(fixtures(self.week), key=lambda pair: self.team in pair):
            ours = self.team in (home, away)
            goals = match(play.dice if ours else play.secret, home, away, PLANS[plan] if ours else 0)
            self.wins[home if goals[0] > goals[1] else away] += 1
            play.say(f"{home} {goals[0]}, {away} {goals[1]}.")
        self.week += 1
        if self.week == len(WEEKS):
            division = NAMES[:4] if self.team in NAMES[:4] else NAMES[4:]
            play.finish("won" if self.wins[self.team] == max(self.wins[name] for name in division) else "lost")

    def figure(self, world: World, look: object) -> Grid:
        rows = [["Team", "Division", "Games", "Wins", "Losses"]]
        for division, names in (("Galactic", NAMES[:4]), ("Stellar", NAMES[4:])):
            for name in sorted(names, key=lambda name: -self.wins[name]):
                rows.append([name, division, *map(str, (self.week, self.wins[name], self.week - self.wins[name]))])
        return Grid("Standings", rows)

    def panels(self, world: World, look: object) -> Iterator[Panel]:
        weeks = (", ".join(map(" v ".join, fixtures(week))) for week in range(len(WEEKS)))
        yield Panel("Fixtures", [f"Game {number}: {pairs}." for number, pairs in enumerate(weeks, 1)])


def begin(play: Play, team: str) -> None:
    play.say(f"A new season, and the {team} have a new coach.")
    play.push(Season(team))


GRAVBALL = Procedure(
    "gravball",
    "Grav-ball",
    "Coach a team through ten games, and top your division.",
    begin,
    setup=lambda: [choice("team", "Your team", NAMES, "Denebians")],
    endings={"won": "Division champions!", "lost": "There is always next season."},
)
