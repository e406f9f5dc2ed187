"""One right recursion under many print statements, and right programs with one slip each.
Every expected verdict follows from what the statement says, or from the slip that was made."""
import json
from pathlib import Path

import pytest

from product import attempt

SOLVER = '''def hanoi(n, a, b, c):
    if n == 0:
        return
    hanoi(n - 1, a, c, b)
    print(f"{wording}")
    hanoi(n - 1, b, a, c)

hanoi(3, {pegs})
'''
PEGS = ["1, 2, 3", "0, 1, 2", "'A', 'B', 'C'"]

RIGHT = ["{a} -> {c} via {b}", "n={n} from={a} via={b} to={c}", "Move 1 disk from {a} to {c}",
         "把{n}号盘从{a}号柱借助{b}号柱移到{c}号柱", "把1个盘子从{a}移到{c}", "{c} <= {a}",
         "{c}⬅{a}", "To {c} goes the top of {a}", "{c} gets disk {n} from {a}",
         "depth {3-n}: {a} to {c}", "{a} => {c} (size {n*10})", "Time to move: {a} {c}"]
WRONG = ["from {c} to {a}", "{c} -> {a}", "从{c}移到{a}", "{a} <- {c}", "to {a} from {c}",
         "Move disk {n-1} from {a} to {c}", "Move disk 1 from {a} to {c}", "{a} -> {b} via {c}",
         "把第1个盘子从{a}移到{c}", "Move 1 disk from {c} to {a}", "{3-n}: disk {n-1} {a} -> {c}",
         "To {a} goes the top of {c}"]
AMBIGUOUS = ["{c} {a}", "{n-1} {a} {c}", "Move 1 from {a} to {c}"]


def moves(n, a, b, c):
    if n == 0:
        return []
    return [*moves(n - 1, a, c, b), {"n": n, "a": a, "b": b, "c": c}, *moves(n - 1, b, a, c)]


def check(*words):
    return [json.loads(line)
            for line in attempt("check", *words, "--format", "json").stdout.splitlines()]


def judged(wordings, way, peg_sets=PEGS):
    """The row for each wording and set of pegs, as a list, as a program read, or as one run."""
    cases = [(wording, pegs) for wording in wordings for pegs in peg_sets]
    for index, (wording, pegs) in enumerate(cases):
        if way == "list":
            lines = [eval(f'f"{wording}"', move) for move in moves(3, *eval(pegs))]
            Path(f"{index:02}.txt").write_text("\n".join(lines))
        else:
            Path(f"{index:02}.py").write_text(SOLVER.format(wording=wording, pegs=pegs))
    rows = check(".", "--no-fix", *(["--no-run"] if way == "read" else []))
    return dict(zip(cases, rows, strict=True))


WAYS = pytest.mark.parametrize("way, peg_sets", [("list", PEGS), ("read", PEGS), ("run", PEGS[:1])])


@WAYS
def test_a_right_wording_passes(way, peg_sets):
    rows = judged(RIGHT, way, peg_sets)
    assert [case for case, row in rows.items() if row["verdict"] != "optimal"] == []
    assert not any("disk number" in row["message"] for row in rows.values())


@WAYS
def test_a_wrong_wording_fails(way, peg_sets):
    rows = judged(WRONG, way, peg_sets)
    failures = {"illegal", "unfinished", "wrong-peg"}
    assert [case for case, row in rows.items() if row["verdict"] not in failures] == []


@WAYS
def test_an_ambiguous_wording_is_left_to_the_marker(way, peg_sets):
    for row in judged(AMBIGUOUS, way, peg_sets).values():
        assert "--template" in row["message"]
        assert row["verdict"] == "unreadable" or (way == "read" and row["flagged"])


@pytest.mark.parametrize("wording, template, verdict", [
    ("{c} {a}", "{to} {from}", "optimal"), ("{c} {a}", "{from} {to}", "illegal"),
    ("{n-1} {a} {c}", "{move} {from} {to}", "optimal"),
    ("{n-1} {a} {c}", "{disk} {from} {to}", "illegal")])
def test_a_template_settles_it(wording, template, verdict):
    Path("hw.py").write_text(SOLVER.format(wording=wording, pegs=PEGS[2]))
    assert check("hw.py", "--template", template)[0]["verdict"] == verdict


@pytest.mark.parametrize("pegs", ["ABC", "123"])
def test_the_spare_is_never_read_as_an_end(pegs):
    """Each line's last two pegs make a solution, but its arrow does not."""
    lines = ["{b} -> {a} via {c}".format(**move) for move in moves(3, *pegs)]
    Path("list.txt").write_text("\n".join(lines))
    assert check("list.txt")[0]["verdict"] not in ("optimal", "solved")


def test_three_bare_pegs_and_two_bare_digits():
    rows = judged(["{a} {b} {c}", "{a} -> {b} -> {c}", "{a}{c}"], "run", PEGS[::2])
    assert {row["verdict"] for row in rows.values()} == {"optimal"}


# ---- Slips, where no compiler is asked

JAVA = '''public class Hanoi {
    static int count = 0;
    static void hanoi(int n, char from, char to, char aux) {
        if (n == 0) {
            return;
        }
        hanoi(n - 1, from, aux, to);
        count++;
        System.out.println("Move disk " + n + " from " + from + " to " + to);
        hanoi(n - 1, aux, to, from);
    }
    public static void main(String[] args) {
        hanoi(3, 'A', 'C', 'B');
    }
}
'''
PYTHON = SOLVER.format(wording="{a} -> {c}", pegs=PEGS[2])


@pytest.mark.parametrize("text, old, new, line, cause", [
    (JAVA, "hanoi(n - 1, from", "hanio(n - 1, from", 7, 'Did you mean "hanoi"'),
    (JAVA, "hanoi(n - 1, aux", "Hanoi(n - 1, aux", 10, 'Did you mean "hanoi"'),
    (JAVA, "hanoi(3", "hanio(3", 13, 'Did you mean "hanoi"'),
    (PYTHON, "hanoi(n - 1", "tower(n - 1", 4, 'Did you mean "hanoi"'),
    (JAVA, "count = 0;", "count = 0", 2, "semicolon"),
    (JAVA, "count++;", "count++", 8, "semicolon"),
    (JAVA, "    }\n}", "    }", 14, "never closed"), (JAVA, "\n}", "\n}}", 15, "no opening brace"),
    (JAVA, "'B');", "'B')；", 13, "full-width"), (JAVA, "'A'", "‘A’", 13, "full-width"),
    (JAVA, " count++", "\u3000count++", 8, "full-width space"),
    (JAVA, "count++", "cuont++", 8, '"cuont"'), (JAVA, "+ from", "+ form", 9, 'mean "from"'),
    (JAVA, "System", "system", 9, '"system"'), (JAVA, "println", "printn", 9, 'mean "println"'),
    (JAVA, "from);\n    }", "from);", 11, "never closed"),
    (JAVA, "n == 0", "n = 0", 4, "write ==")], ids=range(17))
def test_a_slip_is_named(text, old, new, line, cause):
    name = "Hanoi.java" if text == JAVA else "hw.py"
    Path(name).write_text(text.replace(old, new))
    [row] = check(name, "--no-run")
    assert (row["verdict"], row["line"]) == ("unreadable", line) and cause in row["message"]


@pytest.mark.parametrize("old, new", [
    ("Hanoi {\n    static int count = 0;", "Hanoi extends Counter {"),
    ("count++;", "count++; // 计数，\u3000（一次）"), ('"Move disk "', '"“移动”，\u3000"'),
    ("count++;", "try { count++; } catch (Exception e) { e.printStackTrace(); }"),
    ("count++;", "Log.note(count);")], ids=range(5))
def test_what_is_no_slip_passes(old, new):
    Path("Hanoi.java").write_text(JAVA.replace(old, new))
    assert check("Hanoi.java", "--no-run")[0]["verdict"] == "optimal"


def test_a_built_in_name_is_no_misspelling():
    Path("hw.py").write_text("def is_pile(lst, disks): return isinstance(lst, list)\n" + PYTHON)
    assert check("hw.py", "--no-run")[0]["verdict"] == "optimal"


def test_code_that_is_switched_off_has_no_slips():
    Path("hw.c").write_text("#if 0\n说明，（略）\n#endif\n" + C.replace("READ", "n = 3"))
    assert check("hw.c", "--no-run")[0]["verdict"] == "optimal"


@pytest.mark.parametrize("name, verdict", [("steps", "untested"), ("count", "untested"),
                                           ("hanio", "broken")])
def test_a_bare_function_may_use_a_global_of_its_judge(name, verdict):
    bare = PYTHON[:PYTHON.index("\nhanoi(3")]
    Path("hw.py").write_text(bare.replace("    print", f"    last = {name}\n    print"))
    assert check("hw.py")[0]["verdict"] == verdict


def test_a_bare_function_that_wants_lists_is_not_broken():
    Path("hw.js").write_text("""function hanoi(n, a, b, c) {
    if (n == 0) return;
    hanoi(n - 1, a, c, b);
    c.unshift(a.splice(0, 1)[0]);
    hanoi(n - 1, b, a, c);
}""")
    assert check("hw.js")[0]["verdict"] in ("optimal", "untested")


# ---- Ways of asking, and of starting

C = """#include <stdio.h>
void hanoi(int n, int a, int b, int c) {
    if (n == 0) return;
    hanoi(n - 1, a, c, b);
    printf("%d -> %d\\n", a, c);
    hanoi(n - 1, b, a, c);
}
int main(void) { int n = 0, a = 1, b = 2, c = 3; READ; hanoi(n, a, b, c); }
"""


def asking(line):
    return PYTHON[:PYTHON.index("hanoi(3")] + line + "\nhanoi(int(n), a, b, c)\n"


@pytest.mark.parametrize("name, text", [
    ("hw.c", C.replace("READ", 'scanf("n=%d", &n)')),
    ("hw.c", C.replace("READ", 'scanf("%d,%d,%d,%d", &n, &a, &b, &c)')),
    ("hw.py", asking("n, a, b, c = map(int, input().split())")),
    ("hw.py", asking('a, b, c = input("各柱的名字，用逗号分隔：").split(",")\nn = input("盘子数：")'))],
    ids=range(4))
def test_a_way_of_asking_is_understood(name, text):
    Path(name).write_text(text)
    assert check(name)[0]["verdict"] == "optimal"


def test_a_prompt_is_no_move():
    Path("hw.py").write_text(asking(
        'a, b, c = input("三根柱子的名字，用逗号分隔：").partition(",")[2]\nn = input("盘子数：")'))
    assert check("hw.py")[0]["verdict"] in ("optimal", "untested")


def test_a_start_in_two_halves_is_not_failed():
    Path("hw.py").write_text(PYTHON[:PYTHON.index("hanoi(3")] + """n = int(input())
hanoi(n - 1, 'A', 'C', 'B')
print("A -> C")
hanoi(n - 1, 'B', 'A', 'C')
""")
    assert check("hw.py")[0]["verdict"] == "optimal"
    assert check("hw.py", "--no-run")[0]["verdict"] == "unreadable"
