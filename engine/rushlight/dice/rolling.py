"""Works out an expression from the faces that a source supplies."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, field

from rushlight.dice.notation import D66, MAX_DICE, Expression, Pool
from rushlight.errors import Refused

Die = tuple[int, int, str]
"""Sides, face, and what became of it: "", "dropped", "rerolled", "exploded" or "passed"."""


@dataclass
class Roll:
    """One roll as the journal shows it. It has no `dice` if the player gave its total or `called` its result."""

    expression: str
    total: int
    dice: list[Die] = field(default_factory=list)
    why: str = ""
    target: str = ""
    called: str = ""


def _divide(left: int, right: int) -> int:
    if right == 0:
        raise Refused("That divides by zero.")
    return left // right


OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _divide,
    "^": lambda left, right: -_divide(-left, right),
}


def check_count(count: int) -> int:
    if count < 0:
        raise Refused(f"The number of dice comes to {count}, and cannot be negative.")
    if count > MAX_DICE:
        raise Refused(f"At most {MAX_DICE:,} dice can be rolled at once.")
    return count


def evaluate(node: Expression, draw: Callable[[int], int], dice: list[Die]) -> int:
    """The total of `node`. `draw(sides)` gives each face, and every die is appended to `dice`."""
    if isinstance(node, int):
        return node
    if not isinstance(node, Pool):
        return OPERATIONS[node.sign](evaluate(node.left, draw, dice), evaluate(node.right, draw, dice))
    count = check_count(evaluate(node.count, draw, dice))
    check_count(len(dice) + count)
    faces = [_face(node.sides, draw) for _ in range(count)]
    if node.plain:
        dice += [(node.sides, face, "") for face in faces]
        return sum(faces)
    return _modified(node, faces, draw, dice)


def _face(sides: int, draw: Callable[[int], int]) -> int:
    return 10 * draw(6) + draw(6) if sides == D66 else draw(sides)


def _modified(pool: Pool, faces: list[int], draw: Callable[[int], int], dice: list[Die]) -> int:
    """An exploding die and the dice that it brings are kept or dropped as one."""
    thrown = len(dice) + len(faces)

    def again() -> int:
        nonlocal thrown
        thrown = check_count(thrown + 1)
        return _face(pool.sides, draw)

    chains: list[tuple[int, list[Die]]] = []
    for face in faces:
        value, chain = 0, list[Die]()
        while True:
            while pool.reroll and pool.reroll.passes(face):
                chain.append((pool.sides, face, "rerolled"))
                face = again()
                if pool.once:
                    break
            score = int(pool.successes.passes(face)) if pool.successes else face
            value += score
            if not (pool.explode and pool.explode.passes(face)):
                break
            chain.append((pool.sides, face, "exploded"))
            face = again()
        chains.append((value, [*chain, (pool.sides, face, "passed" if pool.successes and score else "")]))
    number, highest = pool.kept(len(chains))
    kept = set(sorted(range(len(chains)), key=lambda index: chains[index][0], reverse=highest)[:number])
    for index, (_, chain) in enumerate(chains):
        dice += chain if index in kept else [(sides, face, "dropped") for sides, face, _ in chain]
    return sum(chains[index][0] for index in kept)
