"""The game, in lines and on the screen."""
import re
from pathlib import Path

import pytest

from plain import EVERY_RUN, as_words, run_of
from product import LANGUAGES, hanoi
from tmux import Terminal


def play(script, *words):
    return hanoi("play", *words, input=script.replace(";", "\n"))


@pytest.mark.parametrize("options", EVERY_RUN, ids=str)
def test_a_best_solution_wins_and_is_saved(options):
    moves = run_of({**options, "disks": 4}).moves
    said = play(";".join(f"{move['from']} {move['to']}" for move in moves), 4, *as_words(options),
                "-o", "mine.txt")
    assert "no move wasted" in said and said.endswith(f": {len(moves)}.\n")
    assert Path("mine.txt").read_text() == hanoi("moves", 4, *as_words(options))


@pytest.mark.parametrize("typed", ["A B", "ab", "a>b", "A->B", "move A to B", "1 2", "Ａ，Ｂ"])
def test_ways_to_type_a_move(typed):
    assert "Disk 1 went from peg A to peg B." in play(typed, 2)


@pytest.mark.parametrize("script, words, rule", [
    ("B C", [], "no disk on peg B"), ("A A", [], "same peg"), ("A B;A B", [], "smaller disk 1"),
    ("A C", ["--solver", "adjacent"], "forbid any move from peg A to peg C"),
    ("A B;A C;B A", ["--solver", "alternating"], "same colour"), ("A D", [], "neither")])
def test_an_illegal_move_is_refused_with_its_rule(script, words, rule):
    *_, refusal, state = play(script, 3, *words).splitlines()
    assert rule in refusal and f"Moves made: {script.count(';')}." in state


def test_undo_and_redo():
    said = play("undo;A B;A C;undo;undo;redo;B C;redo;C B;A C;B C", 2, "-o", "mine.txt")
    assert "no move to undo" in said and "no move to redo" in said and "save 2 moves" in said
    assert re.findall(r"(.) to (.)", Path("mine.txt").read_text()) == \
        list(map(tuple, ["AB", "BC", "CB", "AC", "BC"]))


def test_hints():
    assert "Move disk 1 from peg B to peg C. The largest disk out of place is disk 3. " \
        "To move it from peg A to peg C, first gather all the smaller disks on peg B. " \
        "From here it takes 7 moves." in play("A B;hint", 3)
    assert f"it takes {2**64 - 1} moves" in play("hint", 64)
    assert "only with three pegs" in play("hint", 3, "--solver", "frame-stewart")
    assert "at most 12 disks" in play("hint", 13, "--solver", "cyclic")


@pytest.mark.parametrize("language", LANGUAGES)
def test_keys_and_the_mouse_on_the_screen(language):
    def click(*columns):
        """All at once, as a slow connection may deliver them."""
        clicks = [f"\x1b[<0;{column};5M\x1b[<0;{column};5m" for column in columns]
        terminal.tmux("send-keys", "-l", "".join(clicks))

    def wait_for_moves(count):
        terminal.wait_until(lambda screen: re.match(rf"\D*{count}\D+3\D", screen))
    with Terminal() as terminal:
        terminal.start("play", 2, "--lang", language, "-o", "mine.txt", variables="TERM=xterm")
        wait_for_moves(0)
        terminal.press("1", "b")
        wait_for_moves(1)
        click(10, 70)
        wait_for_moves(2)
        terminal.press("u")
        wait_for_moves(1)
        terminal.press("r", "2", "3")
        wait_for_moves(3)
        terminal.wait_for({"en": "s to start again", "zh": "s 重新开始"}[language])
        terminal.press("C-c")
        terminal.wait_for_prompt()
    assert Path("mine.txt").read_text() == hanoi("moves", 2, "--lang", language)


def test_a_game_with_no_moves_keeps_the_old_file():
    Path("mine.txt").write_text("old")
    play("quit", 3, "-o", "mine.txt")
    assert [file.read_text() for file in Path().iterdir()] == ["old"]
