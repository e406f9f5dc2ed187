from pathlib import Path

from tmux import Terminal

LESSON = """title: Small
steps:
  - {at: start, show: pegs, say: Your turn.}
  - {ask: open, say: 'Why?', answer: Because.}
  - {ask: choice, say: 'Which?', choices: [{say: this}, {say: that, right: true}]}
"""


def test_writing_resuming_retrying_and_handing_in():
    Path("small.yaml").write_text(LESSON)
    lesson = Path("small.yaml").resolve()
    with Terminal() as terminal:
        terminal.start("learn", lesson)
        terminal.wait_for("Enter start")
        terminal.press("Enter")
        terminal.wait_for("Your turn.", "Press p")
        terminal.press("Enter", "Enter")
        assert "Because." not in terminal.wait_for("Why?", "Type an answer")
        terminal.type("quite so")
        terminal.wait_for("You wrote: quite so", "Because.")
        terminal.press("Enter", "Escape")

        terminal.start("learn", lesson)
        terminal.wait_for("You stopped at step 3 of 3")
        terminal.press("Enter")
        terminal.type("this")
        terminal.press("Enter")
        terminal.wait_for("0 of 1", "Press r")
        terminal.press("r", "Enter")
        terminal.wait_for("(1) that")
        terminal.type("1")
        terminal.press("Enter")
        terminal.wait_for("you got 1 of 1")
        terminal.press("Enter")
        assert "Press r" not in terminal.wait_for("Score: 0 of 1")
        terminal.press("a", "Enter")
        terminal.wait_for("Step 1 of 3")
        terminal.press("q")

        terminal.start("learn", "--hand-in", Path("ann.yaml").resolve())
        terminal.wait_for("Type your name")
        terminal.type("Ann")
        terminal.wait_for("Wrote the answers of Ann")
        terminal.wait_for_prompt()
    assert "quite so" in Path("ann.yaml").read_text()
