"""The swap pane in the stepper, at 80×24."""
from pathlib import Path

from tmux import Terminal


def test_predict_hides_the_new_call_until_it_is_answered():
    with Terminal() as terminal:
        terminal.start("step", 3)
        terminal.wait_for("Roles")
        terminal.press("Right", "p")
        screen = terminal.wait_for("Your answer", "n = __")
        assert screen.count("___") == 3 and "┼" not in screen

        terminal.type("2 A B C")
        assert "___" not in terminal.wait_for("┼", "n = 2")


def test_long_names_are_whole():
    call = "tower_of_hanoi(n - 1, auxiliary, destination, source)"
    Path("long.py").write_text(
        "def tower_of_hanoi(n, source, destination, auxiliary):\n    if n > 0:\n"
        "        tower_of_hanoi(n - 1, source, auxiliary, destination)\n"
        f"        print(source, '->', destination)\n        {call}\n"
        "tower_of_hanoi(3, 'A', 'C', 'B')\n")
    with Terminal() as terminal:
        terminal.start("step", 3, "--code", Path("long.py").resolve())
        terminal.wait_for("Roles")
        terminal.press("Right", "Right")
        terminal.wait_for("┼", call, "call n source destination auxiliary line",
                          "new call source destination auxiliary",
                          "A source", "B destination", "C auxiliary")
