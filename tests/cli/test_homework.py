"""Verdicts that rest on a real run. Each expected verdict follows from how its program was made."""
import csv
import json
import shutil
import subprocess
from pathlib import Path

import pytest

from product import LANGUAGES, ROOT, attempt

FIXTURES = ROOT / "tests/fixtures"
STATUSES = {"optimal": 0, "solved": 0, "skipped": 0, "unreadable": 2, "untested": 2}


def table(name):
    return list(csv.DictReader((FIXTURES / name).read_text().splitlines(), delimiter="\t",
                               quoting=csv.QUOTE_NONE))


def options_of(case):
    return [word for word in case["options"].split() if word != "-"]


def check(*words, **options):
    result = attempt("check", *words, "--format", "json", **options)
    assert result.stdout, result.stderr
    [row] = map(json.loads, result.stdout.splitlines())
    assert result.returncode == STATUSES.get(row["verdict"], 1)
    return row


def judged(name, text, *words, **options):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return check(name, *words, **options)


# ---- The tables


@pytest.mark.parametrize("case", table("homework.tsv"), ids=lambda case: case["file"])
def test_homework(case):
    row = check(FIXTURES / "homework" / case["file"], *options_of(case))
    status = STATUSES.get(row["verdict"], 1)
    if case["file"] == "halves.py" and row["verdict"] == "untested":
        assert "Python 2" in row["message"]
    elif case["outcome"] == "doubt":
        assert status == 1 or row["flagged"], row
    else:
        assert status == {"right": 0, "wrong": 1, "skip": 2}[case["outcome"]], row
    if row["verdict"] == "broken" or case["kind"] == "legal-unsolved":
        assert row["mistake_line"] == int(case["line"]), row


@pytest.mark.parametrize("case", table("programs.tsv"), ids=lambda case: case["file"])
def test_a_run_bears_out_the_readers_samples(case):
    row = check(FIXTURES / "programs" / case["file"], *options_of(case))
    assert row["verdict"] == case["verdict"], row
    assert row["ran"] or case["verdict"] == "unreadable"


# ---- Programs made from parts

PYTHON = """def hanoi(n, a, c, b):
    if n == 0:
        return
    hanoi(n - 1, a, b, c)
    print("Move disk", n, "from", a, "to", c)
    hanoi(n - 1, b, c, a)
"""
C = """#include <stdio.h>
void hanoi(int n, char a, char c, char b)
{
    if (n == 0)
        return;
    hanoi(n - 1, a, b, c);
    printf("%c -> %c\\n", a, c);
    hanoi(n - 1, b, c, a);
}
"""
ASK = 'n = int(input("Disks: "))\n'
SOLVE = 'hanoi(n, "A", "C", "B")\n'


def c_program(main):
    return C + "int main(int argc, char **argv)\n{\n    int n; char x, y, z;\n" + main + "\n}\n"


def test_a_pass_names_the_sizes_that_were_run():
    row = judged("hw.py", PYTHON + ASK + SOLVE)
    assert (row["verdict"], row["disks"], row["ran"]) == ("optimal", 64, True)
    assert row["sizes_run"] == [1, 2, 3, 4, 5]
    assert check("hw.py", "--disks", 7)["sizes_run"] == [7]

    row = check("hw.py", "--no-run")
    assert (row["verdict"], row["ran"], row["sizes_run"]) == ("optimal", False, [])
    assert "read, not run" in row["reading"]


@pytest.mark.parametrize("name, text", [
    ("hw.py", PYTHON + 'hanoi(4, "A", "C", "B")\n'),
    ("hw.py", PYTHON + 'size = 64\nhanoi(size, "A", "C", "B")\nprint(2**64 - 1, "moves")\n'),
    ("hw.c", "#define N 30\n" + c_program("hanoi(N, 'A', 'C', 'B');")),
    ("hw.py", PYTHON + 'hanoi(2, "A", "C", "B")\nprint("Now three:")\nhanoi(3, "A", "C", "B")\n'),
])
def test_a_fixed_size_is_run_once_and_read_for_the_rest(name, text):
    row = judged(name, text)
    assert (row["verdict"], row["disks"], row["ran"]) == ("optimal", 64, True), row
    assert len(row["sizes_run"]) == 1


WAYS_TO_ASK = {
    "twice": PYTHON + ASK + 'n = int(input("Once more, to be sure: "))\n' + SOLVE,
    "until valid": PYTHON + ASK + "while n < 1:\n    " + ASK + SOLVE,
    "named pegs": PYTHON + ASK + """p = input("Spare rod: ")
q = input("Source rod: ")
r = input("Destination rod: ")
hanoi(n, q, r, p)
""",
    "pegs first": PYTHON + "a, b, c = input().split()\n" + ASK + "hanoi(n, a, c, b)\n",
    "goal second": PYTHON + ASK + "a, b, c = input().split()\nhanoi(n, a, b, c)\n",
    "one line": PYTHON + "n, a, b, c = input().split()\nhanoi(int(n), a, c, b)\n",
    "a name": PYTHON + 'who = input("Your name: ")\n' + ASK + SOLVE,
    "test cases": PYTHON + """t = int(input())
for _ in range(t):
    n = int(input())
    """ + SOLVE,
    "for ever": PYTHON + "while True:\n    " + ASK + "    " + SOLVE,
    "again": PYTHON + "while True:\n    " + ASK + "    " + SOLVE + """
    if input("Again? (y/n) ") == "n":
        break
""",
    "pauses": PYTHON + 'input("Press Enter to begin")\n' + ASK + SOLVE + 'input("Press Enter")\n',
    "argument": "import sys\n" + PYTHON + "n = int(sys.argv[1])\n" + SOLVE,
    "option": PYTHON + """import argparse
p = argparse.ArgumentParser()
p.add_argument("--disks", type=int)
n = p.parse_args().disks
""" + SOLVE,
    "through a helper": PYTHON + "def ask(words):\n    return input(words).upper()\n" + ASK + """
dest = ask("Para? ")
orig = ask("De? ")
aux = ask("Por? ")
hanoi(n, orig, dest, aux)
""",
    "after a demonstration": PYTHON + 'hanoi(3, "A", "C", "B")\nn = int(input())\n' + SOLVE,
    "c pegs": c_program('scanf("%d %c %c %c", &n, &x, &y, &z); hanoi(n, x, z, y);'),
    "c until 0": c_program('''while (scanf("%d", &n), n != 0) hanoi(n, 'A', 'C', 'B');'''),
    "c menu": c_program('''int choice;
        do {
            puts("1. Solve  0. Leave"); scanf("%d", &choice);
            if (choice == 1) { puts("Disks?"); scanf("%d", &n); hanoi(n, 'A', 'C', 'B'); }
        } while (choice != 0);'''),
}


@pytest.mark.parametrize("way", WAYS_TO_ASK)
def test_a_program_is_given_what_it_asks_for(way):
    name = "hw.c" if way.startswith("c ") else "hw.py"
    row = judged(name, WAYS_TO_ASK[way], "--from", "A", "--to", "C")
    assert (row["verdict"], row["sizes_run"]) == ("optimal", [1, 2, 3, 4, 5]), row


def test_an_input_that_cannot_be_guessed_fails_no_one():
    text = PYTHON + 'word = input("Password: ")\nassert word == "lucas"\n' + ASK + SOLVE
    row = judged("hw.py", text)
    assert row["verdict"] == "untested" and "--input" in row["message"]
    assert check("hw.py", "--input", "lucas\\n{n}")["verdict"] == "optimal"


@pytest.mark.parametrize("guard, verdict", [
    ("assert n > 1", "optimal"),
    ('if n < 2: raise SystemExit("Too few.")', "optimal"),
    ("if n == 1: n = 0", "unfinished"),
])
def test_a_size_may_be_turned_down_but_not_passed_over(guard, verdict):
    row = judged("hw.py", PYTHON + ASK + guard + "\n" + SOLVE)
    assert (row["verdict"], row["flagged"]) == (verdict, verdict == "optimal"), row


def test_pegs_that_were_asked_for_by_role_bind():
    text = PYTHON + ASK + 'a = input("Start: ")\nc = input("Goal: ")\nb = input("Spare: ")\n'
    assert judged("hw.py", text + "hanoi(n, a, b, c)\n")["verdict"] == "wrong-peg"


@pytest.mark.parametrize("ending, verdict", [
    ('print("Total moves:", 2**n - 1)', "optimal"),
    ('print("Total moves:", float(2**n - 1))', "optimal"),
    ('print(f"{n} disks took {2**n - 1} moves (2^n - 1)")', "optimal"),
    ('print("Function calls:", 2**(n + 1) - 1)', "optimal"),
    ('print("Moved in 0.02 seconds")', "optimal"),
    ('print("64 disks would take", 2**64 - 1, "moves")', "optimal"),
    ('print("Moved all", n, "disks")', "optimal"),
    ('print("Total moves:", 2**n)', "wrong-output"),
    ('print("Total moves:", 0)', "wrong-output"),
    ('print("Total moves:", n)', "wrong-output"),
    ('print("共移动", 2 * n - 1, "次")', "wrong-output"),
    ("print(2**n + 1)", "wrong-output"),
])
def test_a_total_has_to_be_true(ending, verdict):
    row = judged("hw.py", PYTHON + ASK + SOLVE + ending + "\n")
    assert row["verdict"] == verdict, row
    if verdict != "optimal" and '"' in ending:
        assert row["mistake_line"] == 9


@pytest.mark.parametrize("size", ["3", "4", "n + 1", "n - 1"])
def test_the_size_that_is_asked_for_has_to_be_used(size):
    row = judged("hw.py", PYTHON + ASK + f'hanoi({size}, "A", "C", "B")\n')
    assert (row["verdict"], row["mistake_line"]) == ("wrong-output", 8), row


def test_another_input_does_not_hide_a_fault():
    text = PYTHON + 'choice = int(input("1 to solve: "))\n' + ASK + 'hanoi(choice, "A", "C", "B")\n'
    assert judged("hw.py", text)["verdict"] == "wrong-output"


def test_a_format_left_unfilled_is_the_cause():
    text = PYTHON.replace('"Move disk", n, "from", a, "to", c', '"Move {n} from {a} to {c}"')
    row = judged("hw.py", text + ASK + SOLVE)
    assert STATUSES.get(row["verdict"], 1) == 1 and row["mistake_line"] == 5
    assert "unfilled" in row["message"]


LOOP = """n = int(input())
pegs = "{pegs}"
for k in range(1, 2**n):
    print(pegs[(k & k - 1) % 3], "->", pegs[((k | k - 1) + 1) % 3])
"""


def test_a_program_with_no_recursion_is_judged_by_its_run_alone():
    row = judged("hw.py", LOOP.replace('"{pegs}"', '"ABC" if n % 2 else "ACB"'))
    assert (row["verdict"], row["disks"]) == ("optimal", 5) and "1, 2, 3, 4 and 5" in row["message"]

    row = judged("hw.py", LOOP.replace("{pegs}", "ABC"))  # an even tower ends on B
    assert (row["verdict"], row["disks"]) == ("wrong-peg", 2)


ODD_WORDINGS = [
    'f"move {n}th disk {a} to {c} using {b}"',
    'f"{n}:{a}-->{c}", end="" if n == 1 else "\\n"',
    'a + "->" + c, end="\\t"',
]


@pytest.mark.parametrize("words", ODD_WORDINGS)
def test_an_odd_wording_fails_no_right_solver_and_passes_no_wrong_one(words):
    text = PYTHON.replace('"Move disk", n, "from", a, "to", c', words) + ASK
    assert judged("hw.py", text + 'print("Steps:", end="\\t")\n' + SOLVE)["verdict"] == "optimal"
    assert STATUSES.get(judged("hw.py", text + SOLVE + SOLVE)["verdict"], 1) > 0


@pytest.mark.parametrize("words", ODD_WORDINGS)
def test_an_odd_wording_hides_no_false_total(words):
    text = PYTHON.replace('"Move disk", n, "from", a, "to", c', words) + ASK
    text += 'print("Steps:", end="\\t")\n' + SOLVE + "print()\n"
    assert judged("hw.py", text + 'print("Total moves:", 2**n - 1)\n')["verdict"] == "optimal"

    row = judged("hw.py", text + 'print("Total moves:", 2 * n - 1)\n')
    assert (row["verdict"], row["disks"], row["moves"]) == ("wrong-output", 3, "7"), row
    assert row["mistake_line"] == 11


def test_piles_in_full_width_digits_are_no_piles():
    assert judged("hw.py", ASK + 'print("[] [] [３]")\n')["verdict"] == "unreadable"


def test_the_second_line_of_the_last_move_is_no_total():
    text = PYTHON.replace('"Move disk", n, "from", a, "to", c', 'f"{a} to {c}\\nmoved disk {n}"')
    assert judged("hw.py", text + ASK + SOLVE)["verdict"] == "optimal"


ADJACENT = """def hanoi(n, a, b, c):
    if n == 0:
        return
    hanoi(n - 1, a, b, c)
    print("Move disk", n, "from", a, "to", b)
    hanoi(n - 1, c, b, a)
    print("Move disk", n, "from", b, "to", c)
    hanoi(n - 1, a, b, c)
"""


def test_a_demonstration_is_as_long_as_the_rules_make_it():
    text = ADJACENT + 'hanoi(2, "A", "B", "C")\nn = int(input())\nhanoi(n, "A", "B", "C")\n'
    row = judged("hw.py", text, "--solver", "adjacent")
    assert (row["verdict"], row["ran"]) == ("optimal", True), row


def test_the_run_wins_over_the_reader():
    text = PYTHON + "import builtins\nprint = lambda *words: builtins.print(*words[:3], 'A to C')\n"
    assert judged("hw.py", text + ASK + SOLVE)["verdict"] == "illegal"


def test_a_main_that_never_calls_the_solver_makes_no_moves():
    assert judged("hw.c", c_program('scanf("%d", &n);'))["verdict"] == "no-moves"
    assert judged("hw.py", PYTHON + "def main():\n    " + ASK + "    " + SOLVE)["verdict"] == (
        "no-moves")
    misspelt = c_program("hanoi(3, 'A', 'C', 'B');").replace("main", "mian")
    assert judged("hw.c", misspelt)["verdict"] == "broken"


def test_without_its_toolchain_nothing_passes_and_a_fault_stays():
    Path("bin").mkdir()
    nowhere = {"env": {"PATH": str(Path("bin").resolve())}}
    row = judged("hw.py", PYTHON + ASK + SOLVE, **nowhere)
    assert (row["verdict"], row["ran"]) == ("untested", False)

    row = judged("hw.py", PYTHON.replace("a, b, c)", "a, c, b)") + ASK + SOLVE, **nowhere)
    assert (row["verdict"], row["ran"], row["mend"]) == ("illegal", False, None)


# ---- Bare functions

BARE = {
    "printing.c": C.split("\n", 1)[1],
    "printing.py": PYTHON,
    "numbers.cpp": """void hanoi(int n, int a, int c) {
    if (n == 0) return;
    hanoi(n - 1, a, 6 - a - c);
    cout << a << " " << c << endl;
    hanoi(n - 1, 6 - a - c, c);
}
""",
    "Private.java": """class Tower {
    private void hanoi(int n, String a, String c, String b) {
        if (n == 0) return;
        hanoi(n - 1, a, b, c);
        System.out.println(a + " to " + c);
        hanoi(n - 1, b, c, a);
    }
}
""",
    "returning.js": """const hanoi = (n, a, c, b) => n === 0 ? [] :
  [...hanoi(n - 1, a, b, c), [a, c], ...hanoi(n - 1, b, c, a)];
module.exports = hanoi;
""",
    "judge.py": """class Solution:
    def hanota(self, A: List[int], B: List[int], C: List[int]) -> None:
        self.hanoi(len(A), A, C, B)

    def hanoi(self, n, a, c, b):
        if n == 0:
            return
        self.hanoi(n - 1, a, b, c)
        c.append(a.pop())
        self.hanoi(n - 1, b, c, a)
""",
    "judge.cpp": """class Solution {
public:
    void hanota(vector<int>& A, vector<int>& B, vector<int>& C) { hanoi(A.size(), A, C, B); }
    void hanoi(int n, vector<int>& a, vector<int>& c, vector<int>& b) {
        if (n == 0) return;
        hanoi(n - 1, a, b, c);
        c.push_back(a.back());
        a.pop_back();
        hanoi(n - 1, b, c, a);
    }
};
""",
    "Judge.java": """class Solution {
    public void hanota(List<Integer> A, List<Integer> B, List<Integer> C) {
        hanoi(A.size(), A, C, B);
    }
    void hanoi(int n, List<Integer> a, List<Integer> c, List<Integer> b) {
        if (n == 0) return;
        hanoi(n - 1, a, b, c);
        c.add(a.remove(a.size() - 1));
        hanoi(n - 1, b, c, a);
    }
}
""",
    "judge.js": """var hanota = function(A, B, C) { hanoi(A.length, A, C, B); };
function hanoi(n, a, c, b) {
  if (n === 0) return;
  hanoi(n - 1, a, b, c);
  c.push(a.pop());
  hanoi(n - 1, b, c, a);
}
""",
}


@pytest.mark.parametrize("name", BARE)
def test_a_bare_function_gets_a_caller(name):
    row = judged(name, BARE[name])
    assert (row["verdict"], row["ran"], row["sizes_run"]) == ("optimal", True, [1, 2, 3, 4, 5]), row
    assert "never calls" in row["message"]

    before, _, after = BARE[name].rpartition("hanoi(n - 1")
    row = judged(name, f"{before}hanio(n - 1{after}")
    assert (row["verdict"], row["mistake_line"]) == ("broken", before.count("\n") + 1), row


def test_lists_that_end_out_of_order_fail():
    assert judged("hw.py", BARE["judge.py"].replace("pop()", "pop(0)"))["verdict"] in (
        "illegal", "unfinished")


# ---- Mends

WRONG = c_program("hanoi(3, 'A', 'C', 'B');").replace("a, b, c);", "a, c, b);")
CHINESE = WRONG.replace("%c -> %c", "从%c移到%c").replace("return;", "return; // 出口")
LAST_LINE_WRONG = PYTHON.replace("b, c, a)", "b, a, c)")


@pytest.mark.parametrize("name, content", [
    ("hw.c", WRONG.encode()),
    ("my hw.c", WRONG.replace("\n", "\r\n").encode()),
    ("Ann Lee/hw.c", WRONG.encode("utf-8-sig")),
    ("hw.c", CHINESE.replace("\n", "\r\n").encode("gbk")),
    ("hw.py", LAST_LINE_WRONG.encode()),
    ("hw.py", LAST_LINE_WRONG.rstrip().encode()),
    ("hw.py", LAST_LINE_WRONG.rstrip().replace("\n", "\r\n").encode()),
    ("hw.py", PYTHON.rsplit("\n", 2)[0].replace("\n", "\r\n").encode()),
], ids=range(8))
@pytest.mark.parametrize("applier", ["patch -p0 --fuzz=0", "git apply"])
def test_a_mend_applies_to_the_file_as_it_was_saved(name, content, applier):
    if shutil.which(applier.split()[0]) is None:
        pytest.skip(f"{applier} is not installed")
    mend = judged(name, content)["mend"]
    diff = attempt("check", name, "--format", "diff", encoding=None).stdout
    assert diff in (mend.encode(), mend.encode("gbk", "replace"))

    subprocess.run(applier.split(), input=diff, check=True, capture_output=True)
    assert check(name)["verdict"] == "optimal"
    mended = Path(name).read_bytes()
    assert mended.count(b"\r\n") in (0, mended.count(b"\n"))
    assert (mended[:3], mended[-1:]) == (content[:3], content[-1:])


def test_a_mend_that_does_not_run_is_not_offered():
    text = WRONG.replace("int n; char", "int n = undeclared; char")
    row = judged("hw.c", text)
    assert (row["verdict"], row["mend"]) == ("broken", None)
    assert check("hw.c", "--no-run")["mend"] is not None


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_broken_program_shows_its_line_and_the_toolchains_words(language):
    report = attempt("check", FIXTURES / "homework/towers.js", "--lang", language).stdout
    assert "10 | movetower(height - 1, via, src, dst);" in report
    assert "movetower is not defined" in " ".join(report.split())
