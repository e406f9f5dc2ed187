from pathlib import Path

import pytest
import yaml

from product import LANGUAGES, ROOT
from tmux import Terminal

LESSON = """title: Small
steps:
  - {at: 'move:2', say: Look first.}
  - ask: choice
    say: Which?
    choices: [{say: this, why: Not this one.}, {say: that, right: true, why: It is that.}]
  - {ask: number, say: How many, answer: '{moves}'}
"""


def test_a_lesson_from_its_title_to_its_score():
    Path("small.yaml").write_text(LESSON)
    with Terminal() as terminal:
        terminal.start("learn", Path("small.yaml").resolve())
        assert terminal.wait_for("Press Enter", "Enter start").count("Small") == 1
        terminal.press("Enter")
        terminal.wait_for("Look first.", "Step 1 of 3", "Pegs")
        terminal.press("Tab")
        terminal.wait_for("move 2/7", "come back")
        terminal.press("m")
        terminal.wait_for("move 3/7")
        terminal.press("q")
        terminal.wait_for("Look first.")
        terminal.press("Enter")
        assert "It is that" not in terminal.wait_for("(2) that")
        terminal.type("neither")
        terminal.wait_for("Which choice", "1 to 2", "> neither")
        terminal.press("C-u")
        terminal.type("this")
        terminal.wait_for("You chose 1. The answer is 2.", "Not this one.", "It is that.")
        terminal.press("Left")
        terminal.wait_for("Look first.")
        terminal.press("Right", "Right")
        terminal.wait_for("How many")
        terminal.type("7")
        terminal.wait_for("Right.")
        terminal.press("Enter")
        assert terminal.wait_for("1 of 2", "step 2", "Enter finish").count("Small") == 1
        terminal.press("Enter")
        terminal.wait_for_prompt()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_course_is_offered(language):
    lesson = yaml.safe_load((ROOT / "lessons/12-states.yaml").read_text())
    with Terminal() as terminal:
        terminal.start("learn", "--lang", language)
        terminal.wait_for(lesson["title"][language])
        terminal.press("1", "2")
        terminal.wait_for(lesson["summary"][language][:10])
        terminal.press("Enter", "Enter", "Enter", "Escape")
        terminal.wait_for(lesson["title"][language] + "  [", "2/")


def test_ctrl_c_in_the_stepper_ends_the_lesson_too():
    with Terminal() as terminal:
        terminal.start("learn", "roles")
        terminal.wait_for("Enter start")
        terminal.press("Enter", "Tab")
        terminal.wait_for("come back")
        terminal.press("C-c")
        terminal.run("echo status $?")
        terminal.wait_for("status 130")
