"""A lesson's marks and its steps' titles, on the full screen."""
from pathlib import Path

from tmux import Terminal

LESSON = """format: 2
title: Small
steps:
  - {title: Why `to` matters, say: "A *frame* holds `{name.to}`, 2^n times."}
"""


def test_a_step_has_its_title_in_the_bar_and_no_marks_in_its_words():
    Path("small.yaml").write_text(LESSON)
    with Terminal() as terminal:
        terminal.start("learn", Path("small.yaml").resolve())
        terminal.wait_for("Press Enter")
        terminal.press("Enter")
        screen = terminal.wait_for("A frame holds to, 2^n times.")
        assert "Small | Why `to` matters" in screen.splitlines()[0]
