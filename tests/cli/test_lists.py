"""What programs really print, read as lists of moves. Verdicts come from a replay in Python."""
import json
import random
from itertools import permutations, product
from pathlib import Path

import pytest

from product import attempt
from test_check import (REQUIRED, check, check_paths, damage, lines_of, outcome, printed_by, replay,
                        summary)


def verdicts(texts, *words):
    """The rows for many lists, from one run of the command."""
    names = [f"{index:03}" for index in range(len(texts))]
    for name, text in zip(names, texts):
        Path(name).write_text(text)
    return check_paths(*names, *words)


def assert_optimal(text_for, sizes=(2, 3, 4, 5)):
    texts = [text_for(disks) for disks in sizes]
    assert summary(verdicts(texts)) == [("optimal", disks) for disks in sizes]


def states_after(moves, disks):
    """The three pegs, bottom first, at the start and after each move that has a disk to take."""
    pegs = {"A": list(range(disks, 0, -1)), "B": [], "C": []}
    states = [[list(pile) for pile in pegs.values()]]
    for _, source, target in moves:
        if not pegs[source]:
            break
        pegs[target].append(pegs[source].pop())
        states.append([list(pile) for pile in pegs.values()])
    return states


def spaced(pile):
    return " ".join(map(str, pile))


def rows_of(wording, names="ABC", show=spaced, end="\n"):
    return lambda state: "".join(wording.format(name, show(pile)) + end
                                 for name, pile in zip(names, state))


LAYOUTS = {
    "lists": lambda state: " ".join(map(str, state)),
    "nested": str,
    "tuples": lambda state: str(tuple(map(tuple, state))),
    "dict": lambda state: str(dict(zip("ABC", state))),
    "json": lambda state: json.dumps(dict(zip(["left", "middle", "right"], state))),
    "strings": lambda state: str([[str(disk) for disk in pile] for pile in state]),
    "from zero": lambda state: str([[disk - 1 for disk in pile] for pile in state]),
    "widths": lambda state: str([[2 * disk + 1 for disk in pile] for pile in state]),
    "padded": lambda state: str([pile + [0] * (5 - len(pile)) for pile in state]),
    "three lines": rows_of("{1}", show=str),
    "labelled": rows_of("{}: {}", show=str),
    "deques": rows_of("Peg {} = deque({})", show=str),
    "coloured": rows_of("\x1b[1;32m{}\x1b[0m: \x1b[31m{}\x1b[0m"),
    "rows": rows_of("{}: {}"),
    "numbered rows": rows_of("Tower {}: {}", "123"),
    "from peg 0": rows_of("{}: {}", "012"),
    "one row": rows_of("{}: {}", end=" | "),
    "empty": rows_of("{}: {}", show=lambda pile: spaced(pile) or "empty"),
    "bars": rows_of("{} | {}"),
    "chinese": rows_of("{}柱：{}"),
}


def shown(states, layout, heading=""):
    return "".join(heading.format(step) + LAYOUTS[layout](state) + "\n"
                   for step, state in enumerate(states))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_states_are_read_as_moves(layout):
    texts, expected = [], []
    for disks, end, first, heading in product([2, 3, 5], [1, -1], [0, 1],
                                              ["", "Step {}:\n", "-----\n"]):
        states = [[pile[::end] for pile in state]
                  for state in states_after(printed_by(disks), disks)]
        texts.append("Enter a number: " + shown(states[first:], layout, heading) + "Total: 7\n")
        expected.append(("optimal", disks, str(2**disks - 1)))
    assert [(row["verdict"], row["disks"], row["moves"]) for row in verdicts(texts)] == expected


@pytest.mark.parametrize("layout", ["lists", "dict", "rows", "three lines"])
def test_states_of_wrong_recursions(layout):
    texts, expected = [], []
    for first, second in product(permutations(range(3)), repeat=2):
        states = states_after(printed_by(4, first=first, second=second), 4)
        texts.append(shown(states, layout))
        moves = printed_by(4, first=first, second=second)[:len(states) - 1]
        expected.append(replay(moves, 4, has_labels=False) if moves else ("unreadable", None))
    assert list(map(outcome, verdicts(texts, "--disks", 4, *REQUIRED))) == expected


@pytest.mark.parametrize("layout", ["lists", "labelled", "rows"])
@pytest.mark.parametrize("third", [
    [[], [2, 1], [3]], [[3], [2, 1], [1]], [[3], [2], []], [[3], [1, 2], []], [[2], [3], [1]]],
    ids=["two moves", "copied", "lost", "slid under", "swapped"])
def test_a_change_that_is_no_move_is_illegal(layout, third):
    states = states_after(printed_by(3), 3)
    states[3] = third
    assert outcome(check(shown(states, layout))[0]) == ("illegal", "3")


@pytest.mark.parametrize("layout", ["lists", "nested", "labelled", "rows"])
def test_the_ends_alone_are_no_list(layout):
    states = states_after(printed_by(3), 3)
    texts = [shown(states[-1:], layout), shown(states[::7], layout), shown(states[::7] * 2, layout)]
    assert [row["verdict"] for row in verdicts(texts)] == ["unreadable"] * 3


def test_states_tell_the_size_and_the_runs():
    one, two, three = (states_after(printed_by(disks), disks) for disks in [1, 2, 3])
    assert summary(check(shown(one, "lists"))) == [("optimal", 1)]
    assert summary(check(shown(three[:4], "lists"))) == [("unfinished", 3)]
    assert summary(check(shown(two + three + three[-1:], "dict"))) == [
        ("optimal", 2), ("optimal", 3)]


def test_a_title_that_ends_like_a_row():
    assert_optimal(lambda n: "From A to C:\n" + shown(states_after(printed_by(n), n), "rows"))


def test_pegs_in_a_changing_order_get_no_verdict():
    lines = []

    def solve(disks, source, spare, target):
        if disks > 0:
            solve(disks - 1, source, target, spare)
            target.append(source.pop())
            lines.append(f"{source} {spare} {target}")
            solve(disks - 1, spare, source, target)

    solve(3, [3, 2, 1], [], [])
    [row] = check("\n".join(lines))
    assert row["verdict"] == "unreadable" and "order" in row["message"]


@pytest.mark.parametrize("layout", ["lists", "dict", "rows", "numbered rows"])
@pytest.mark.parametrize("wording", ["Move disk {0} from {1} to {2}\n", "{1} -> {2}  "])
def test_move_lines_come_before_states(layout, wording):
    states = states_after(printed_by(3), 3)
    for moves in [printed_by(3), printed_by(3, second=(1, 2, 0))]:
        text = shown(states[:1], layout) + "".join(
            wording.format(*move) + shown([state], layout)
            for move, state in zip(moves, states[1:]))
        assert outcome(check(text, "--disks", 3)[0]) == replay(moves, 3, "{0}" in wording)


def test_towers_drawn_in_digits_get_no_verdict():
    text = "".join(spaced((pile + [0] * 3)[level] for pile in state) + "\n" + "\n" * (level == 0)
                   for state in states_after(printed_by(3), 3) for level in [2, 1, 0])
    assert [row["verdict"] for row in check(text)] == ["unreadable"]


PROMPTS = ["Enter the number of disks: ", "Enter a number (1-3): ", "请输入层数：", "how many disks",
           "Pegs are A, B and C. n = ", "Anzahl: ", "Enter n: Enter peg A: Enter peg C: ", "请输入n"]
WORDINGS = [("Move disk {0} from {1} to {2}", "ACB"), ("{1}-->{2}", "ACB"), ("{1} {2}", "132"),
            ("{1}->{2}", "acb"), ("第{3}步：把{0}号盘从{1}移到{2}", "ACB"), ("把{0}移动到{2}", "ACB")]


@pytest.mark.parametrize("wording, pegs", WORDINGS)
def test_a_prompt_and_a_total_joined_to_the_moves(wording, pegs):
    totals = ["\n", "Total moves: {}", " in {} moves from a tower", "共{}步", "{}"]
    cases = list(product([3, 4], PROMPTS, totals))
    texts = [prompt + lines_of(printed_by(disks, pegs), wording)[:-1] + total.format(2**disks - 1)
             for disks, prompt, total in cases]
    wrong = [text for text, (disks, *_), row in zip(texts, cases, verdicts(texts), strict=True)
             if (row["verdict"], row["disks"]) != ("optimal", disks)]
    assert not wrong


@pytest.mark.parametrize("above, below", [
    ("Moving the tower from A to C\n", ""), ("", "All moved from A to C!\n"),
    ("Pegs: A B C\n", "")])
def test_a_title_is_no_move(above, below):
    for wording in ["{1} to {2}", "{1} -> {2}"]:
        assert_optimal(lambda n: above + lines_of(printed_by(n), wording) + below, [3, 4])


@pytest.mark.parametrize("wording", ["把{0}移动到{2}", "将{0}号盘移到{2}柱", "Move disk {0} to {2}",
                                     "{0} -> {2}"])
def test_the_disk_and_its_goal(wording):
    for disks, pegs in product([1, 2, 3], ["ACB", "ABC"]):
        [row] = check(lines_of(printed_by(disks, pegs), wording), "--disks", disks, *REQUIRED)
        assert outcome(row) == replay(printed_by(disks, pegs), disks)


@pytest.mark.parametrize("pegs", ["132", "021"])
@pytest.mark.parametrize("total", ["{}\n", "{}.0\n", "{:.6f}\n", "{:.5e}\n", "Total: {}.0\n"])
def test_a_total_among_bare_numbers(pegs, total):
    texts, sizes = [], []
    for disks in [1, 2, 3, 5]:
        moves, line = lines_of(printed_by(disks, pegs), "{1} {2}"), total.format(2**disks - 1)
        texts += [line + moves, moves + line]
        sizes += [disks, disks]
    rows = verdicts(texts)
    assert summary(rows) == [("optimal", disks) for disks in sizes]
    assert not any("says" in row["message"] for row in rows)


@pytest.mark.parametrize("line", [
    "Move disk from 1 to 3", "Move disk 1 from A to C", "1 3", "A -> C", "{3}. 1 -> 3",
    "Move disk {0} from 1 to 3", "Move a disk from left to right", "把盘子从1移到3", "Step {3}: A C"])
@pytest.mark.parametrize("disks", [2, 3, 4])
def test_one_move_repeated_is_illegal(line, disks):
    assert list(map(outcome, check(lines_of(printed_by(disks), line)))) == [("illegal", "2")]


@pytest.mark.parametrize("wording, verdict", [
    ("%s -> %s {1} {2}", "wrong-output"),
    ("Move disk %d from %c to %c {0} {1} {2}", "wrong-output"),
    ("Move disk {{n}} from {1} to {2}", "wrong-output"), ("{{}} to {{}} {1} {2}", "wrong-output"),
    ("Move disk {0} from ${{a}} to ${{c}}", "illegal"),
    ("Move disk 32767 from {1} to {2}", "illegal"),
    ("Move disk {{{0}}} from {{{1}}} to {{{2}}}", "optimal"),
    ("{3}. {1} -> {2} 50% done", "optimal")])
def test_a_print_that_slipped(wording, verdict):
    assert [row["verdict"] for row in check(lines_of(printed_by(3), wording))] == [verdict]


def in_two_wordings(moves, base_case, other):
    return "".join((base_case if move[0] == 1 else other).format(*move, step) + "\n"
                   for step, move in enumerate(moves, 1))


@pytest.mark.parametrize("base_case, other", [
    ("Move disk 1 from rod {1} to rod {2}", "Move disk {0} from {1} to {2}"),
    ("Move the top disk from {1} to {2}", "Move disk {0} from {1} to {2}"),
    ("Move top disk from {1} to {2}", "Move disk {0} from rod {1} to rod {2}"),
    ("{1} -> {2}", "Moving disk {0} from {1} to {2}"),
    ("move disk 1 from {1} to {2}", "moving disk {0} from {1} to {2}"),
    ("{3}. Take it from {1} to {2}", "{3}. Move disk {0} from {1} to {2}"),
    ("将第一个从{1}移动到{2}", "第{0}个从{1}移动到{2}")])
@pytest.mark.parametrize("pegs", ["ACB", "132"])
def test_a_base_case_in_other_words(base_case, other, pegs):
    assert_optimal(lambda n: in_two_wordings(printed_by(n, pegs), base_case, other), [3, 4, 9])
    assert_optimal(lambda n: "disks" + in_two_wordings(printed_by(n, pegs), base_case, other), [4])

    wrong = in_two_wordings(printed_by(4, pegs, second=(1, 2, 0)), base_case, other)
    assert outcome(check(wrong, "--disks", 4)[0]) == replay(printed_by(4, second=(1, 2, 0)), 4)


@pytest.mark.parametrize("wording", [
    "Take disk {0} from {1}\nPut disk {0} on {2}", "Pick up from {1}\nDrop it on {2}\n",
    "Step {3}\nFrom: {1}\nTo: {2}", "从{1}取出{0}号盘\n放到{2}上"])
@pytest.mark.parametrize("pegs", ["ACB", "132"])
def test_a_move_over_several_lines(wording, pegs):
    for prompt in ["Enter n: ", "Anzahl: "]:
        assert_optimal(lambda n: prompt + lines_of(printed_by(n, pegs), wording), [3, 4, 9])

    [row] = check(lines_of(printed_by(4, pegs, second=(1, 2, 0)), wording), "--disks", 4)
    assert outcome(row) == replay(printed_by(4, second=(1, 2, 0)), 4, "{0}" in wording)


def traced(disks, pegs, trace, wording, smallest):
    source, target, spare = pegs
    line = trace.format(disks, source, target, spare) + "\n" if disks >= smallest else ""
    if disks == 0:
        return line
    return line + traced(disks - 1, (source, spare, target), trace, wording, smallest) + \
        wording.format(disks, source, target) + "\n" + \
        traced(disks - 1, (spare, target, source), trace, wording, smallest)


@pytest.mark.parametrize("trace", [
    "n = {0}", "hanoi({0}, {1}, {2}, {3})", "Moving {0} disks from {1} to {2}",
    "Move tower {0} from {1} to {2}", "call n={0} from={1} to={2} via={3}",
    "把{0}个盘子从{1}借助{3}移到{2}"])
@pytest.mark.parametrize("wording", ["Move disk {0} from {1} to {2}", "{1} to {2}", "{1} -> {2}"])
def test_a_trace_between_the_moves(trace, wording):
    for smallest in [0, 1, 2]:
        assert_optimal(lambda n: traced(n, "ACB", trace, wording, smallest), [3, 4])


@pytest.mark.parametrize("wording", [
    "step{3}:move disk{0}from{1}to{2}\n", "{1}--->{2}", "{1}to{2}\n", "({1}, {2}), ",
    "['{1}', '{2}'],",
    "{1}->{2}; ", "Step 1: disk {0} {1} {2}\n", "Move {3} of 31: disk {0}, {1} -> {2}\n"])
def test_wordings_without_spaces_or_line_ends(wording):
    assert_optimal(lambda n: "Enter a number: " + "".join(
        wording.format(*move, step) for step, move in enumerate(printed_by(n), 1)), [3, 4, 5])


def test_a_first_move_that_reads_like_headings():
    for wording in ["{1} to {2}", "{1} {2}"]:
        assert_optimal(lambda n: lines_of(printed_by(n, ["src", "dst", "tmp"]), wording), [3, 4])


def test_the_disk_is_told_from_another_number():
    assert_optimal(lambda n: in_two_wordings(printed_by(n), "1: {0} {1} {2}", "2: {0} {1} {2}"))


def test_unread_moves_give_no_verdict():
    wordings = ["Move disk {0} from {1} to {2}"] * 4 + ["Then {1} gives its top one to {2}"] * 3
    text = "".join(lines_of([move], wording) for move, wording in zip(printed_by(3), wordings))
    [row] = check(text, "--disks", 3)
    assert row["verdict"] == "unreadable" and "gives its top one" in row["message"]


def test_a_damaged_list_never_passes_for_a_prompt_or_a_total():
    choose = random.Random(15)
    texts, expected = [], []
    for _ in range(200):
        way, moves = damage(choose, printed_by(3))
        wording = choose.choice([wording for wording, pegs in WORDINGS[:5] if pegs == "ACB"])
        if way != "number":
            texts.append(choose.choice(PROMPTS[:3]) + lines_of(moves, wording) + "Total: 7\n")
            expected.append(replay(moves, 3, "{0}" in wording))
    assert list(map(outcome, verdicts(texts, "--disks", 3, *REQUIRED))) == expected


def test_prompts_and_a_move_are_no_state():
    for wording, pegs in product(["{3}: {1} {2}", "Move: {1} -> {2}"], ["132", "021"]):
        assert_optimal(lambda n: "Enter n:\nMoves:\n" + lines_of(printed_by(n, pegs), wording))


def test_two_demonstrations_of_one_size():
    for disks in [1, 3]:
        moves = lines_of(printed_by(disks))
        assert summary(check(f"Recursive\n{moves}Iterative\n{moves}", "--disks", disks)) == [
            ("optimal", disks)] * 2

    # With nothing between them, they are a list of results that was never cleared.
    assert outcome(check(lines_of(printed_by(3) * 2), "--disks", 3)[0]) == ("illegal", "8")


@pytest.mark.parametrize("moves", ["AC AC BC", "AC BC AC", "BA CA CA"])
def test_a_short_wrong_list_whose_moves_all_end_on_one_peg(moves):
    text = "".join(f"{move[0]}->{move[1]}\n" for move in moves.split())
    row = json.loads(attempt("check", "--format", "json", "-", input=text).stdout)
    assert (row["verdict"], int(row["first_bad_move"])) == ("illegal", 2)
