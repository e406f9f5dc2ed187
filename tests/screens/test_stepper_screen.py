import os
import re
import select
import signal
from pathlib import Path

import pytest

from product import HANOI, LANGUAGES
from tmux import Terminal, cells

WORDS = {
    "en": {"panes": ["Code", "Stack", "Pegs", "Calls"], "quit": "q quit", "why": "round."},
    "zh": {"panes": ["代码", "调用栈", "柱子", "调用树"], "quit": "q 退出", "why": "了。"},
}


def assert_whole(screen, columns, rows, language):
    """The title and the keys are in place, and panes side by side keep their border straight."""
    lines = screen.splitlines()
    assert len(lines) == rows and WORDS[language]["quit"] in lines[-1]
    assert re.search("depth|深度", lines[0])
    rules = [line for line in lines if line.startswith("─ ")]
    assert rules and all(cells(line) == columns for line in rules)


def wait_until_whole(terminal, columns, rows, language, *texts):
    def is_whole(screen):
        try:
            assert_whole(screen, columns, rows, language)
        except AssertionError:
            return False
        return all(text in screen for text in texts)
    return terminal.wait_until(is_whole)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("columns, rows", [(80, 24), (120, 40), (50, 15)])
def test_the_panes_keep_in_step(columns, rows, language):
    words = WORDS[language]
    with Terminal(columns, rows) as terminal:
        terminal.start("step", 3, "--lang", language)
        wait_until_whole(terminal, columns, rows, language, "0/21", "█1█")
        terminal.press(*["Right"] * 8, "Left")
        screen = wait_until_whole(terminal, columns, rows, language, "7/21", words["why"])
        assert re.search(r"▶ +4 1 +C +B +A", screen)
        assert re.search(r"A aux +B to +C from", screen)
        if columns >= 80:
            assert all(f"─ {pane} ─" in screen for pane in words["panes"])
            assert "▶  1 void hanoi(int n, char from, char to, char aux)" in screen
            assert re.findall(r"▷ +(\d+)", screen) == ["7", "9"]
            assert "hanoi(1, C, B, A) ◀" in screen
        terminal.press("Up", "Up")
        terminal.wait_until(lambda shown: re.search(r"A from +B aux +C to", shown))


@pytest.mark.parametrize("language", LANGUAGES)
def test_resizing_64_frames_with_long_names(language):
    with Terminal() as terminal:
        terminal.start("step", 64, "--at", "move:2^63+12345", "--lang", language,
                       "--pegs", f"{'left' * 8},{'中间' * 16},C")
        wait_until_whole(terminal, 80, 24, language, "9223372036854788153")
        for size in [(120, 40), (50, 15), (80, 24)]:
            terminal.resize(10, 3)
            terminal.resize(*size)
            wait_until_whole(terminal, *size, language, "▶", "层" if language == "zh" else "frames")


def test_breakpoints_goto_and_mistakes():
    with Terminal() as terminal:
        terminal.start("step", 64)
        terminal.wait_for("step 0/")
        terminal.type("bdisk=64")
        terminal.press("c")
        terminal.wait_for(f"move {2**63}/", "Stopped at breakpoint 1")
        terminal.type("gmove:2^64")
        terminal.wait_for(f"move {2**63}/", "past the end")
        terminal.type(":goto step:5")
        terminal.wait_for("step 5/")
        terminal.press("?")
        terminal.wait_for("reverse-next")
        terminal.press("x", "Home")
        terminal.wait_for("step 0/")


@pytest.mark.parametrize("language, label", [("en", "break: "), ("zh", "断点：")])
def test_the_break_prompt_and_its_editing(language, label):
    with Terminal() as terminal:
        terminal.start("step", 3, "--solver", "abc", "--lang", language)
        terminal.wait_for("0/21")
        terminal.press("b", *"wrong")
        terminal.wait_for(f"{label}wrong", "a=B")
        terminal.press("C-u", *"n=22", "BSpace", *" base")
        terminal.wait_for(f"{label}n=2 base")


def test_a_signal_that_was_ignored_stays_so():
    with Terminal() as terminal:
        terminal.run(f"sh -c \"trap '' TERM; exec '{HANOI}' step 3\"")
        terminal.wait_for("step 0/21")
        os.kill(terminal.program_id(), signal.SIGTERM)
        terminal.press("Right")
        terminal.wait_for("step 1/21")
        terminal.press("Right")
        terminal.wait_for("step 2/21")


def test_predict_hides_the_call():
    with Terminal() as terminal:
        terminal.start("step", 3, "--at", "move:4")
        terminal.wait_for("step 11/")
        terminal.press("p")
        assert not re.search(r"B\W+C\W+A", terminal.wait_for("Your answer"))
        terminal.type("2 b c a")
        terminal.wait_for("Right: hanoi(2, B, C, A)", "Score: 1 of 1")


def test_play_animates_pauses_and_stops_at_a_breakpoint():
    def is_in_the_air(screen):
        return re.search(r"^ {8,26}█1█ {5,}", screen, re.M)
    with Terminal() as terminal:
        terminal.start("step", 3, "--at", "call:3")
        terminal.wait_for("step 3/")
        terminal.press("Space")
        terminal.wait_until(is_in_the_air)
        terminal.press("-")
        terminal.wait_for("speed 2")
        terminal.press("Space")
        terminal.wait_for("space play")
        terminal.press("Home")  # a busy computer may have played past the stop by now
        terminal.type("bdisk=3")
        terminal.press("Space", *"++++++")
        terminal.wait_for("step 11/", "Stopped at breakpoint 1", "space play")


@pytest.mark.parametrize("way", ["q", "C-c", "C-z", "SIGTERM"])
def test_the_terminal_is_left_as_it_was(way):
    with Terminal() as terminal:
        terminal.run("stty -g > before")
        terminal.start("step", 3)
        terminal.wait_for("step 0/21")
        if way == "SIGTERM":
            os.kill(terminal.program_id(), signal.SIGTERM)
        else:
            terminal.press(way)
        terminal.run("stty -g > after")
        assert "Pegs" not in terminal.wait_for_prompt()
        assert Path("before").read_text() == Path("after").read_text()
        assert terminal.tmux("display", "-p", "#{alternate_on}#{cursor_flag}") == "01\n"
        if way == "C-z":
            terminal.run("fg")
            terminal.wait_for("step 0/21")
            terminal.press("Right")
            terminal.wait_for("step 1/21")


@pytest.mark.parametrize("variables, words, is_ascii, has_colour", [
    ("", [], False, True), ("NO_COLOR=1", [], False, False), ("", ["--ascii"], True, True),
    ("LANG=C", [], True, True), ("LANG=xx_XX.UTF-8", [], False, True),
    ("TERM=xterm", [], False, True), ("TERM=vt100", [], False, False)])
def test_kinds_of_terminal(variables, words, is_ascii, has_colour):
    with Terminal() as terminal:
        terminal.start("step", 3, "--at", "call:4", *words, variables=variables)
        assert terminal.wait_for("step 7/21", "q quit").isascii() == is_ascii
        assert bool(re.search(r"\x1b\[[34][0-8]", terminal.screen("-e"))) == has_colour


@pytest.mark.parametrize("variables, words", [("TERM=dumb", []), ("TERM=unheard-of", []),
                                              ("TERM=", []), ("", ["--plain"])])
def test_the_line_mode_on_a_terminal(variables, words):
    with Terminal(100, 40) as terminal:
        terminal.start("step", 3, *words, variables=variables)
        terminal.wait_for("(hanoi)")
        for line, answer in [("step 2", "Step 2 of 21"), ("", "Step 4 of 21")]:
            terminal.type(line)
            terminal.wait_until(lambda screen: answer in screen and
                                screen.rstrip().endswith("(hanoi)"))
        terminal.press("C-d")
        terminal.wait_for_prompt()


@pytest.mark.parametrize("is_in_lesson", [False, True])
def test_the_program_ends_with_its_terminal(is_in_lesson):
    with Terminal() as terminal:
        terminal.start(*(["learn", "roles"] if is_in_lesson else ["step", 3]))
        if is_in_lesson:
            terminal.wait_for("Enter start")
            terminal.press("Enter", "Tab")
        terminal.wait_for("q quit")
        process = os.pidfd_open(terminal.program_id())
    assert select.select([process], [], [], 30)[0]
    os.close(process)
