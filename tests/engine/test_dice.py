from fractions import Fraction as F

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rushlight import Refused
from rushlight.dice.generator import Generator
from rushlight.dice.notation import parse, written
from rushlight.dice.odds import odds
from rushlight.dice.sources import Seeded, throw_faces


@pytest.mark.parametrize(
    ("typed", "low", "high", "mean"),
    [
        ("3d", 3, 18, F(21, 2)),
        ("6d×2", 12, 72, 42),
        ("2W6 − 1", 1, 11, 6),
        ("1d4 x 1,000", 1000, 4000, 2500),
        ("d66", 11, 66, F(77, 2)),
        ("d%", 1, 100, F(101, 2)),
        ("4d6d1", 3, 18, F(15869, 1296)),
        ("2d6kh1", 1, 6, F(161, 36)),
        ("1d6r1", 2, 6, 4),
        ("1d6ro1", 1, 6, F(47, 12)),
        ("5d10cs>=8", 0, 5, F(3, 2)),
        ("5d10>8", 0, 5, 1),
        ("1d6/2", 0, 3, F(3, 2)),
        ("ceil(1d6/2)", 1, 3, 2),
        ("4dF", -4, 4, 0),
        ("1d6!", 1, float("inf"), F(21, 5)),
        ("100d6", 100, 600, 350),
        ("(1d20)d20", 1, 400, F(441, 4)),
    ],
)
def test_figures(typed, low, high, mean):
    assert (odds(typed).low, odds(typed).high, odds(typed).mean) == (low, high, mean)
    assert parse(written(parse(typed))) == parse(typed)


@given(st.integers(1, 5), st.integers(2, 10), st.integers(1, 5))
def test_kept_dice_agree_with_icepool(count, sides, kept):
    theirs = icepool.d(sides).highest(count, min(kept, count))
    assert odds(f"{count}d{sides}kh{kept}").chances == {total: theirs.probability(total) for total in theirs}


@pytest.mark.parametrize(("typed", "faces", "total"), [("2d12kh1 + 3", [4, 9], 12), ("2d8+-3", [5, 2], 4)])
def test_real_dice(typed, faces, total):
    assert throw_faces(typed, faces).total == total


def test_explosions_are_marked():
    roll = throw_faces("1d8!>=7", [7, 8, 2])
    assert (roll.total, [mark for _, _, mark in roll.dice]) == (17, ["exploded", "exploded", ""])


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("(1-3)d4", "negative"),
        ("1001d6", "1,000 dice"),
        ("(" * 21 + "1" + ")" * 21, "20 levels"),
        ("2d6+*3", r"2d6\+▸"),
    ],
)
def test_refusals_name_the_cause(typed, cause):
    with pytest.raises(Refused, match=cause):
        Seeded(Generator(1)).roll(typed)


def test_costly_odds_are_refused():
    with pytest.raises(Refused, match="too costly"):
        odds("1000d1000")


@given(st.text("0123456789dDkhlro!<>=+-*/()%F cs,", max_size=14) | st.text(max_size=10))
def test_any_text_rolls_within_its_odds_or_is_refused(typed):
    try:
        total, found = Seeded(Generator(1)).total(typed), odds(typed)
    except Refused as refusal:
        assert str(refusal)
    else:
        assert found.low <= total <= found.high
