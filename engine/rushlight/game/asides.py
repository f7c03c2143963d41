"""What a player may do in any game without making a move: write a note, roll freely, ask the oracle."""

from collections.abc import Iterator

from rushlight.errors import Refused
from rushlight.game import oracle
from rushlight.game.play import Play
from rushlight.game.scene import Move
from rushlight.view.fields import choice, lines, switch, text


def write_note(play: Play, note: str, shared: bool) -> None:
    if not note:
        raise Refused("Write something in the note first.")
    play.say(note, "shared" if shared else "note")


def free_roll(play: Play, dice: str) -> None:
    play.say(f"{play.dice.total(dice, 'Free roll'):,}")


def oracle_moves(question_group: str, group: str) -> Iterator[Move]:
    question = [text("question", "Your question"), choice("likelihood", "A yes is", oracle.LABELS, "even")]
    yield Move(oracle.ask_oracle, "Ask the oracle", fields=question, group=question_group)
    yield Move(oracle.draw_meaning, "A meaning", group=group)
    yield Move(oracle.draw_name, "A name", group=group)
    yield Move(oracle.draw_person, "A person", group=group)


def asides() -> Iterator[Move]:
    note = [lines("note", "Your note"), switch("shared", "Show it in the players' view")]
    yield Move(write_note, "Write a note", fields=note, group="At any time")
    yield Move(free_roll, "Roll any dice", fields=[text("dice", "Dice", "1d6")], group="At any time")
    yield from oracle_moves("Oracle", "Oracle")
