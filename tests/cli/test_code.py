import csv
import html
import json
import os
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from plain import Run
from product import LANGUAGES, ROOT, attempt, cap_memory, hanoi, records, refusal

CASES = ROOT / "tests/fixtures/programs"
SAMPLES = list(csv.DictReader((CASES.parent / "programs.tsv").read_text().splitlines(),
                              delimiter="\t"))
KEYS = ["verdict", "disks", "first_bad_move", "mistake"]
OPTIMAL = ("optimal", 64, None)
TOWERS = CASES / "via_order.c"  # towers(k, one, two, three), from X by way of Y to Z
WRONG = CASES / "wrong_first_call.c"

# Right solvers, until STOP (the base case) or MOVE is replaced by something else.
SOLVERS = {"c": """#include <stdio.h>
#include <stdlib.h>
int count;
void hanoi(int n, char a, char c, char b)
{
    if (STOP) return;
    hanoi(n - 1, a, b, c);
    MOVE;
    hanoi(n - 1, b, c, a);
}
int main(void) { hanoi(3, 'A', 'C', 'B'); }
""", "java": """public class Main {
    static int count;
    static void hanoi(int n, char a, char c, char b) {
        if (STOP) return;
        hanoi(n - 1, a, b, c);
        MOVE;
        hanoi(n - 1, b, c, a);
    }
    public static void main(String[] args) { hanoi(3, 'A', 'C', 'B'); }
}
""", "py": """import random
moves = []
def hanoi(n, a, c, b):
    if STOP: return
    hanoi(n - 1, a, b, c)
    MOVE
    hanoi(n - 1, b, c, a)
hanoi(3, 'A', 'C', 'B')
""", "js": """const moves = [];
function hanoi(n, a, c, b) {
  if (STOP) return;
  hanoi(n - 1, a, b, c);
  MOVE;
  hanoi(n - 1, b, c, a);
}
hanoi(3, 'A', 'C', 'B');
"""}
PRINTS = {"c": r'printf("%c -> %c\n", a, c)', "java": 'System.out.println(a + " -> " + c)',
          "py": 'print(a, "->", c)', "js": 'console.log(a + " -> " + c)'}


def solver(language, stop="n == 0", move="PRINT"):
    return SOLVERS[language].replace("STOP", stop).replace("MOVE", move).replace(
        "PRINT", PRINTS[language])


def saved(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def check(*words, **options):
    result = attempt("check", "--no-run", *words, "--format", "json", **options)
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    statuses = {"optimal": 0, "solved": 0, "unreadable": 2}
    assert rows, result.stderr
    assert result.returncode == max(statuses.get(row["verdict"], 1) for row in rows), result.stderr
    return rows


def outcome(*words, **options):
    [row] = check("--no-fix", *words, **options)
    return row["verdict"], row["disks"], row["first_bad_move"]


def assert_as_listed(rows, cases):
    assert [{"file": case["file"], **{key: str(row[key]) for key in KEYS if case[key] != "-"}}
            for row, case in zip(rows, cases, strict=True)] == [
        {key: case[key] for key in ["file", *KEYS] if case[key] != "-"} for case in cases]


def text_of(case):
    content = (CASES / case["file"]).read_bytes()
    return content.decode("gbk" if "gbk" in case["file"] else "utf-8-sig").replace("\r\n", "\n")


# ---- Reading

@pytest.mark.parametrize("case", SAMPLES, ids=lambda case: case["file"])
def test_samples(case):
    assert_as_listed(check(CASES / case["file"], *[w for w in case["options"].split() if w != "-"]),
                     [case])


def indented(text, unit):
    return re.sub(r"(?m)^(    )+", lambda margin: unit * (len(margin[0]) // 4), text)


DISGUISES = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    # In GBK the second byte of 誠 is a backslash, which must not continue the comment.
    "GBK": lambda text: re.sub(r"(?m)(?<=[;{:])$", lambda end: "  # 汉诺塔" if text[
        end.start() - 1] == ":" else " // 汉诺塔 誠", text).encode("gbk"),
    "tabs": lambda text: indented(text, "\t"),
    "no-break spaces": lambda text: indented(text, "\xa0 \xa0 ").replace(" - ", "\xa0-\xa0"),
}


@pytest.mark.parametrize("disguise", DISGUISES)
def test_other_bytes_read_like_clean_ones(disguise):
    clean = check("--no-fix", *[saved(f"clean/{case['file']}", text_of(case)) for case in SAMPLES])
    rows = check("--no-fix", *[saved(case["file"], DISGUISES[disguise](text_of(case)))
                               for case in SAMPLES])
    assert_as_listed(rows, SAMPLES)
    assert [row["line"] for row in rows] == [row["line"] for row in clean]


def test_content_decides_the_language():
    files = [saved(f"{number}.txt", text_of(case)) for number, case in enumerate(SAMPLES)]
    assert_as_listed(check("--no-fix", *files), SAMPLES)
    assert_as_listed([check("--no-fix", "-", input=text_of(case))[0] for case in SAMPLES], SAMPLES)


@pytest.mark.parametrize("name, text", [
    ("a.c", "void f(int n, char p, char q, char r) {\n  if (!n) return;\n  f(n - 1, p, r, q);\n"
            '  printf("%c to %c\\n", p, r);\n  f(n - 1, q, p, r);\n}'),
    ("a.py", "    def f(self, p, q, r, n):\n        if n:\n            self.f(p, r, q, n - 1)\n"
             "            print(p, 'to', q)\n            self.f(r, q, p, n - 1)"),
    ("two.py", "def f(n, p, q, r):\n    if n > 0:\n        f(n - 1, p, r, q)\n"
               "        print 'from %s to %s' % (p, r)\n        f(n - 1, q, p, r)\n"),
    ("a.js", "Copyfunction f(n, p, q, r) {\n  if (n < 1) return\n  f(n - 1, r, q, p)\n"
             "  console.log(q, 'to', r)\n  f(n - 1, q, p, r)\n}")], ids=lambda value: value[:6])
def test_a_bare_function_gets_its_pegs_by_role(name, text):
    assert outcome(saved(name, text)) == OPTIMAL
    assert records("moves", 3, "--code", name) == Run("classic", 3).moves


@pytest.mark.parametrize("language, before, after", [
    ("c", "int broken(int x) { return x +* ; }\n", "void unfinished(int x) { if (x > \n"),
    ("java", "class Other { void f( { int = ; } }\n", "class More { String s = \"open; }\n"),
    ("py", "def broken(x):\n    return x +* \n", "def unfinished(:\n    print('open\n"),
    ("js", "function broken() { let = = 3; }\nconst quote = /['{]/;\n", "</script>\n</html>\n")],
    ids=list(SOLVERS))
def test_broken_code_beside_the_solver_is_skipped(language, before, after):
    name = saved(f"a.{language}", before + solver(language) + after)
    assert records("moves", 3, "--code", name, "--no-run") == Run("classic", 3).moves


@pytest.mark.parametrize("language", SOLVERS)
def test_comments_are_never_moves(language):
    marker = "#" if language == "py" else "//"
    moves = "".join(f"{marker} {line}\n" for line in hanoi("moves", 4).splitlines())
    assert outcome(saved("right.txt", moves + solver(language))) == OPTIMAL
    silent = solver(language, move=f"{marker} PRINT")
    assert outcome(saved("silent.txt", silent + moves))[0] == "no-moves"


def test_a_folder_of_programs_and_lists():
    saved("class/a.txt", hanoi("moves", 3))
    saved("class/b/hw.txt", solver("py"))
    saved("class/c.c", WRONG.read_bytes())
    saved("class/d.py", (CASES / "not_hanoi.py").read_bytes())
    saved("class/e.txt", hanoi("moves", 3))
    saved("class/f.java", solver("java"))
    rows = check("class")
    assert [(row["file"], row["verdict"]) for row in rows] == [
        ("class/a.txt", "optimal"), ("class/b/hw.txt", "optimal"), ("class/c.c", "illegal"),
        ("class/d.py", "unreadable"), ("class/e.txt", "optimal"), ("class/f.java", "optimal")]
    assert not any(row["flagged"] for row in rows)


# ---- Options

def two_solvers(calls):
    right = solver("py").split("hanoi(3")[0]
    return saved("two.py", right.replace("hanoi", "good") +
                 right.replace("hanoi", "bad").replace("1, a, b, c", "1, a, c, b") + calls)


@pytest.mark.parametrize("calls, default", [
    ("", "good"), ("bad(3, 'A', 'C', 'B')\ngood(3, 'A', 'C', 'B')\n", "bad")])
def test_function_picks_a_solver(calls, default):
    file, verdicts = two_solvers(calls), {"good": OPTIMAL, "bad": ("illegal", 2, "2")}
    assert outcome(file) == verdicts[default]
    for name, verdict in verdicts.items():
        assert outcome(file, "--function", name) == verdict
        assert records("trace", 1, "--code", file, "--function", name)[0]["function"] == name
    assert "good" in refusal("moves", 2, "--code", file, "--function", "goood")


def test_pegs_come_from_the_first_call_and_can_be_renamed():
    assert records("moves", 3, "--code", TOWERS) == Run("classic", 3, "XYZ").moves
    assert records("moves", 3, "--code", TOWERS, "--pegs", "左,中,右") == \
        Run("classic", 3, "左中右").moves
    file = saved("middle.c", solver("c").replace("'A', 'C', 'B'", "'A', 'B', 'C'"))
    assert records("moves", 3, "--code", file) == Run("classic", 3, goal="B").moves


def test_disks_judges_one_size():
    assert outcome(WRONG, "--disks", 1) == ("optimal", 1, None)
    assert outcome(WRONG, "--disks", 5)[:2] == ("illegal", 5)
    [row] = check(TOWERS, "--disks", 10)
    assert (row["verdict"], row["disks"], row["moves"]) == ("optimal", 10, "1023")
    assert "disks" not in row["assumed"]


def test_from_and_to_state_what_is_required():
    [row] = check(TOWERS, "--from", "X", "--to", "Z")
    assert row["verdict"] == "optimal" and not {"from", "to"} & set(row["assumed"])
    assert outcome(TOWERS, "--from", "X", "--to", "Y") == ("wrong-peg", 1, None)
    assert outcome(TOWERS, "--from", "Y", "--to", "Z") == ("illegal", 1, "1")
    [row] = check(TOWERS, "--from", "A", "--to", "C")
    assert row["verdict"] == "optimal" and {"from", "to"} <= set(row["assumed"])
    assert "--to C" in row["reading"]


def test_no_fix_keeps_the_mend_back():
    right_line = "hanoi(n - 1, from, aux, to);"
    [row], [kept] = check(WRONG), check(WRONG, "--no-fix")
    assert right_line in row["mend"] and kept["mend"] is None
    assert [row[key] for key in KEYS] == [kept[key] for key in KEYS]
    assert right_line in attempt("check", WRONG).stdout
    assert right_line not in attempt("check", WRONG, "--no-fix").stdout
    assert check(TOWERS)[0]["mend"] is None


# ---- Every command

def test_trace_and_count():
    expected = Run("classic", 3, "XYZ").events
    events = records("trace", 3, "--code", TOWERS)
    assert len(events) == len(expected)
    assert [{key: event[key] for key in wanted} for event, wanted in zip(events, expected)] == [
        {**event, "function": "towers"} if "function" in event else event for event in expected]
    assert all(word in hanoi("trace", 3, "--code", TOWERS).splitlines()[0]
               for word in ["towers(", "one", "two", "three"])
    for disks in (3, 64):
        [ours], [built_in] = records("count", disks, "--code", TOWERS), records("count", disks)
        assert all(ours[key] == built_in[key] for key in ["moves", "calls", "steps", "depth"])


def test_a_late_move_of_64_disks():
    late = ["moves", 64, "--range", "move:2^63..2^63+5"]
    assert records(*late, "--code", TOWERS) == records(*late, "--pegs", "X,Y,Z")


def test_pictures():
    for kind in ["dot", "svg", "mermaid"]:
        assert "towers" in hanoi("tree", 3, "--code", TOWERS, "--format", kind)
    assert ">X<" in hanoi("states", 2, "--code", TOWERS)


def test_show_gives_the_lines_of_the_file():
    [moment] = records("show", 3, "--code", TOWERS, "--at", "move:3")
    assert [frame["line"] for frame in moment["stack"]] == [19, 21, 17]
    assert moment["pegs"] == {"X": [3], "Y": [2, 1], "Z": []}
    assert re.search(r"21 .*towers\(k - 1, two, one, three\);",
                     hanoi("show", 3, "--code", TOWERS, "--at", "move:3"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_stepper_lists_the_file(language):
    said = hanoi("step", 3, "--code", TOWERS, "--plain", "--lang", language,
                 input="step 2\nlist\nbacktrace\nwhy\n")
    assert re.search(r"19 .*towers\(k - 1, one, three, two\);", said)
    assert "towers(2" in said and "hanoi(" not in said


def test_a_worksheet_prints_the_file():
    sheet = hanoi("worksheet", "--code", TOWERS, "--questions", "child-roles,stack-at")
    assert "towers(k - 1, one, three, two);" in sheet and "hanoi(" not in sheet
    assert records("worksheet", "--code", TOWERS)


def test_a_lesson_finds_its_code_from_another_folder():
    saved("work/hw.c", TOWERS.read_bytes())
    Path("work/lessons").mkdir()
    hanoi("lesson", 3, "--code", "work/hw.c", "-o", "work/lessons/mine.yaml")
    lesson = yaml.safe_load(hanoi("lesson", "work/lessons/mine.yaml", "--filled"))
    assert "towers" in str(lesson["steps"])
    assert sum("frame" in step for step in lesson["steps"]) == 7
    Path("elsewhere/deeper").mkdir(parents=True)
    shutil.move("work", "moved")
    os.chdir("elsewhere/deeper")
    assert hanoi("trace", "../../moved/lessons/mine.yaml") == hanoi("trace", 3, "--code", TOWERS)


def test_the_program_is_never_overwritten():
    file = saved("hw.txt", solver("c"))
    refusal("moves", 3, "--code", file, "-o", file)
    assert Path(file).read_text() == solver("c")


def test_a_wrong_run_is_traced_to_its_fault():
    result = attempt("trace", 2, "--code", WRONG, "--format", "json")
    moves = [(event["from"], event["to"]) for event in map(json.loads, result.stdout.splitlines())
             if event["kind"] == "move"]
    assert result.returncode == 1 and result.stderr
    assert moves in ([("A", "C")], [("A", "C"), ("A", "C")])
    result = attempt("show", 2, "--code", WRONG, "--at", "end", "--format", "json")
    moment = json.loads(result.stdout)
    assert result.returncode == 1 and [frame["line"] for frame in moment["stack"]] == [10]
    assert check(WRONG)[0]["line"] == 10
    assert records("moves", 1, "--code", WRONG) == Run("classic", 1).moves


def test_an_endless_run_shows_the_frames_that_repeat():
    result = attempt("trace", 2, "--code", CASES / "wrong_same_n.c")
    assert result.returncode == 1 and result.stdout.count("hanoi(2") >= 2


# ---- Never a guess

@pytest.mark.parametrize("language, stop, move, construct", [
    ("c", "n == 0 || rand() % 9 == 0", "PRINT", "rand"),
    ("py", "n == 0", "if random.random() < 0.9: PRINT", "random.random"),
    ("js", "n == 0", "if (Math.random() < 0.9) PRINT", "Math.random"),
    ("c", "n == 0 || getchar() == 'q'", "PRINT", "getchar"),
    ("py", "n == 0 or input() == 'q'", "PRINT", "input"),
    ("c", "n == 0", "if (++count < 1000) PRINT", "++count"),
    ("java", "n == 0", "if (count++ % 1000 != 999) PRINT", "count++"),
    ("c", "n == 0", "if (n == 9) goto skip; PRINT; skip:", "goto")])
def test_what_steers_and_cannot_be_followed(language, stop, move, construct):
    text = solver(language, stop, move)
    [(number, line)] = [each for each in enumerate(text.splitlines(), 1) if construct in each[1]]
    file = saved(f"a.{language}", text)
    [row] = check(file)
    assert (row["verdict"], row["line"]) == ("unreadable", number)
    report = attempt("check", "--no-run", file).stdout
    assert re.search(re.escape(line.strip()) + r"\n.*\^", report) and "hanoi check -" in report
    assert str(number) in refusal("moves", 12, "--code", file, "--no-run")


ARITHMETIC = [
    ("c", "n < 0", ("illegal", 1, "2")),
    ("c", "(unsigned) n < 0", ("endless", 1, None)),
    ("c", "n - 1u > 100", OPTIMAL),
    ("c", "(unsigned char) (n * 8) == 0", ("unfinished", 32, None)),
    ("java", "(byte) (n * 4) <= 0", ("unfinished", 32, None)),
    ("java", "1 << n == 1", ("unfinished", 32, None)),
    ("java", "1L << n == 1", ("unfinished", 64, None)),
    ("js", "1 << n == 1", ("unfinished", 32, None)),
    ("py", "1 << n == 1", OPTIMAL),
    ("c", "n + -1 / 2 == 0", OPTIMAL),
    ("java", "n + -1 / 2 == 0", OPTIMAL),
    ("py", "n + -1 // 2 == 0", ("unfinished", 1, None)),
    ("js", "n + -1 / 2 == 0", ("endless", 1, None)),
    ("c", "n + -1 % 3 < 0", OPTIMAL),
    ("js", "n + -1 % 3 < 0", OPTIMAL),
    ("py", "n + -1 % 3 < 0", ("illegal", 1, "2")),
    ("c", "n / 2 == 0", ("unfinished", 1, None)),
    ("js", "n / 2 == 0", OPTIMAL),
    ("py", "n / 2 == 0", OPTIMAL),
    ("c", "'0' + n == 48", OPTIMAL),
    ("java", "(char) (n - 1) > 100", OPTIMAL),
    ("js", "n + '1' === '01'", OPTIMAL)]


@pytest.mark.parametrize("language, stop, expected", ARITHMETIC, ids=str)
def test_each_language_has_its_own_arithmetic(language, stop, expected):
    assert outcome(saved(f"a.{language}", solver(language, stop))) == expected


def test_a_parameter_keeps_its_width():
    unsigned = solver("c", "n < 0").replace("int n", "unsigned n")
    assert outcome(saved("a.c", unsigned)) == ("endless", 1, None)
    narrow = solver("java", "n == 0", "byte size = (byte) n; size *= 4; if (size > 0) PRINT")
    assert outcome(saved("a.java", narrow)) == ("unfinished", 32, None)


def test_a_bug_that_shows_only_at_40_disks():
    file = saved("a.c", solver("c", move=r'if (n == 40) printf("%c -> %c\n", c, a); else PRINT'))
    assert outcome(file) == ("illegal", 40, str(2**39))
    assert outcome(file, "--disks", 39) == ("optimal", 39, None)


@pytest.mark.parametrize("language, move, ending", [
    ("c", r'printf("%d: %c -> %c\n", ++count, a, c)', ""),
    ("java", "count++; PRINT", ""),
    ("py", "moves.append((a, c))", "print(moves)\n"),
    ("js", "moves.push([a, c])", "console.log(moves);\n")])
def test_what_outgrows_the_machine_gets_only_a_note(language, move, ending):
    [plain] = check(saved(f"a.{language}", solver(language)))
    [row] = check(saved(f"a.{language}", solver(language, move=move) + ending))
    assert (row["verdict"], row["disks"]) == ("optimal", 64)
    assert len(row["message"]) > len(plain["message"])


# ---- Hostile files

def test_source_stays_text():
    comment = '/* <b>&amp; "{to}" %s \x1b[2J \x1b]0;x\x07 */'
    right = saved("right.c", solver("c", move=f"PRINT; {comment}"))
    wrong = saved("wrong.c", solver("c", move=f'printf("%c -> %c\\n", c, a); {comment}'))
    vague = saved("vague.c", solver("c", move=f"if (rand()) PRINT; {comment}"))
    for words in [["show", 2, "--code", right, "--at", "move:1"], ["check", wrong],
                  ["step", 2, "--code", right, "--plain"], ["check", "--no-run", vague],
                  ["worksheet", "--code", right, "--questions", "child-roles"]]:
        result = attempt(*words, input="move\nlist\n")
        said = result.stdout + result.stderr
        assert '<b>&amp; "{to}" %s' in said and "\x1b" not in said and "\x07" not in said, words
    assert "\x1b" not in refusal("moves", 2, "--code", vague, "--no-run")
    quiz = ElementTree.fromstring(hanoi("worksheet", "--code", right, "--format", "moodle"))
    markup = "".join(quiz.itertext())
    assert "<b>&amp;" in html.unescape(markup) and "<b>&amp;" not in markup


def capped(name, text):
    [row] = check(saved(name, text), preexec_fn=cap_memory)
    return row


@pytest.mark.parametrize("language, opening, closing", [
    ("c", "(", ")"), ("java", "(", ")"), ("py", "(", ")"), ("py", "[", "]"), ("js", "[", "]"),
    ("c", "- ", ""), ("js", "(", "")])
def test_100000_nested_brackets(language, opening, closing):
    row = capped(f"a.{language}", solver(language, f"n == {opening * 10**5}0{closing * 10**5}"))
    assert row["verdict"] == "unreadable" and (not closing or "200" in row["message"])


def test_100000_nested_blocks():
    row = capped("a.c", solver("c", move="{" * 10**5 + "PRINT;" + "}" * 10**5))
    assert row["verdict"] == "unreadable" and "200" in row["message"]


@pytest.mark.parametrize("language, move", [
    ("c", "PRINT; while (n > 0) {}"), ("java", "while (n > 0) PRINT"),
    ("js", "for (;;) moves.push([a, c])"), ("py", "while True: PRINT")])
def test_a_loop_that_never_ends(language, move):
    row = capped(f"a.{language}", solver(language, move=move))
    assert (row["verdict"], row["disks"]) == ("endless", 1)


@pytest.mark.parametrize("stop, move, verdict", [
    ("n == 0", "print(pad, a, '->', c)", "optimal"), ("len(pad) == 0", "PRINT", "endless"),
    ("n == 0 or pad == 'x'", "PRINT", "optimal")])
def test_a_string_that_doubles_on_each_call(stop, move, verdict):
    text = solver("py", stop, move).replace("c, b):", "c, b, pad=' '):")
    text = re.sub(r"(hanoi\(n - 1.*)\)", r"\1, pad + pad)", text)
    assert capped("a.py", text)["verdict"] in (verdict, "unreadable")


# ---- Slips that must not pass, and habits that must not fail

@pytest.mark.parametrize("language, move", [
    ("py", "global log; log = a + c"), ("py", "global log; log = a + '->' + c + log"),
    ("py", "moves.add((a, c))"), ("py", "count += 1; PRINT"), ("py", "print('%d %d' % (a, c))"),
    ("py", "print('Put it on', c, 'taking it off', a)"), ("py", "moves.append((c, a))"),
    ("c", r'printf("%s -> %s\n", a, c)'), ("java", 'System.out.printf("%d %d%n", a, c)')])
def test_what_a_real_run_would_not_print_is_not_judged(language, move):
    assert outcome(saved(f"a.{language}", solver(language, move=move)))[0] == "unreadable"


def test_input_is_not_a_number_until_it_is_made_one():
    for size, verdict in [("input()", "unreadable"), ("int(input())", "optimal")]:
        text = solver("py").replace("hanoi(3", f"hanoi({size}")
        assert outcome(saved("a.py", text))[0] == verdict


def test_announcing_a_tower_is_no_move():
    text = solver("py", move="print('Now', n, 'disks go from', a, 'to', c); PRINT")
    assert outcome(saved("a.py", text)) == OPTIMAL


@pytest.mark.parametrize("line", ["Disk {n} goes to {c}", "disk {n} -> {c}", "把{n}号盘移到{c}"])
def test_a_disk_and_its_target_make_a_move(line):
    assert outcome(saved("a.py", solver("py", move=f"print(f'{line}')"))) == OPTIMAL


@pytest.mark.parametrize("line", [
    "disk {n + 1} to {c}", "disk 1 to {c}", "disk {n} to {b}", "disk {n} from {a}",
    "{n} disks to {c}", "disk {n} to {c} from B"])
def test_a_line_with_one_peg_is_judged_only_when_right(line):
    assert outcome(saved("a.py", solver("py", move=f"print(f'{line}')")))[0] == "unreadable"


@pytest.mark.parametrize("stop, verdict", [
    ("n == 0", "optimal"), ("n == 0 || total == 60", "unreadable"),
    ("n == 0 || n == 60", "unreadable")])
def test_a_picture_as_large_as_the_tower_after_each_move(stop, verdict):
    picture = """PRINT;
        for (int row = 0; row < total; row++)
            for (int column = 0; column < 6 * total; column++)
                System.out.print(column % total == 0 ? "|" : " ")"""
    text = solver("java", stop, picture).replace("count", "total = 3").replace("(3,", "(total,")
    assert outcome(saved("a.java", text))[0] == verdict


@pytest.mark.parametrize("spare", [
    "'ABC'.replace(a, '').replace(c, '')", "[p for p in 'ABC' if p not in (a, c)][0]",
    "next(p for p in 'ABC' if p != a and p != c)", "chr(198 - ord(a) - ord(c))"])
def test_ways_to_find_the_spare(spare):
    text = (f"def f(n, a, c):\n    if n:\n        b = {spare}\n        f(n - 1, a, b)\n"
            "        print(a, '->', c)\n        f(n - 1, b, c)\nf(3, 'A', 'C')\n")
    assert records("moves", 4, "--code", saved("a.py", text)) == Run("classic", 4).moves


def test_a_first_call_that_repeats_a_peg_gets_the_blame():
    [row] = check(saved("a.c", solver("c").replace("'C', 'B'", "'C', 'C'")))
    assert (row["mistake"], row["mistake_line"]) == ("repeated-peg", 11)


def test_stacks_that_are_right_do_not_excuse_fixed_names_in_print():
    text = solver("py", move="c.append(a.pop()); print('from A to C')").replace(
        "hanoi(3, 'A', 'C', 'B')", "A, B, C = [3, 2, 1], [], []\nhanoi(3, A, C, B)")
    assert outcome(saved("a.py", text))[0] == "unreadable"
    assert outcome(saved("a.py", text.replace("from A to C", "moved"))) == OPTIMAL


def test_a_second_call_that_does_not_shrink():
    [row] = check(saved("a.c", solver("c").replace("n - 1, b, c, a", "n, b, c, a")))
    assert (row["verdict"], row["mistake"], row["mistake_line"]) == ("endless", "no-progress", 9)


def test_a_deliberate_limit_is_not_mended_away():
    [row] = check(saved("a.c", solver("c", "n < 1 || n > 20")))
    assert (row["verdict"], row["disks"], row["mend"]) == ("unfinished", 21, None)


def test_a_wrong_program_does_not_set_the_score_to_beat():
    assert hanoi("play", 2, "--code", WRONG, input="") == hanoi("play", 2, input="")


def judged_text(text, *words):
    return check("-", *words, input=text)[0]


@pytest.mark.parametrize("pegs", ["A B C", "左 中 右", "source spare target", "left middle right"])
def test_a_wrong_program_starts_on_the_peg_whose_name_comes_first(pegs):
    row = judged_text(f"""def go(k, a, b, c):
    if k == 0: return
    go(k - 1, a, c, b)
    print(b, "->", c)
    go(k - 1, b, a, c)
go(3, {", ".join(map(repr, pegs.split()))})
""")
    assert (row["from"], row["disks"], row["mistake"]) == (pegs.split()[0], 1, "move-roles")


@pytest.mark.parametrize("reading, has_note", [
    ('scanf("%d", n)', True), ('scanf("%d", &n)', False), ('int *p = &n; scanf("%d", p)', False)])
def test_scanf_without_an_address_gets_a_note(reading, has_note):
    row = judged_text(solver("c").replace("hanoi(3,", f"int n; {reading}; hanoi(n,"))
    assert (row["verdict"], "line 11, scanf needs &" in row["message"]) == ("optimal", has_note)


@pytest.mark.parametrize("move, start, words", [
    ('print("disk " + n + " from " + a + " to " + c)', '"A", "B", "C"', "adds text to a number"),
    ('print("%d -> %d" % (a, c))', '"A", "B", "C"', "does not suit"),
    ("c.append(a.pop())", "[2, 1], [], []", "holds fewer disks")])
def test_reading_alone_does_not_pass_a_solver_that_would_crash(move, start, words):
    row = judged_text(f"def hanoi(n, a, b, c):\n    if n > 0:\n        hanoi(n - 1, a, c, b)\n"
                      f"        {move}\n        hanoi(n - 1, b, a, c)\nhanoi(3, {start})\n")
    assert row["verdict"] == "unreadable" and words in row["message"]


@pytest.mark.parametrize("narrow, wide", [("a, c);", "a, c)；"), ("a, c)", "a，c)")])
def test_a_full_width_sign_is_named(narrow, wide):
    row = judged_text(solver("c").replace(narrow, wide))
    assert (row["verdict"], row["line"]) == ("unreadable", 8) and "full-width" in row["message"]


@pytest.mark.parametrize("language, whole, cut, line", [
    ("py", "n == 0: return", "n == 0\n        return", 4),
    ("py", "n == 0: return", "n == 0:\n    return", 4),
    ("py", "    print", "   print", 6),
], ids=["colon", "indent", "part of an indent"])
def test_a_missing_piece_is_called_missing(language, whole, cut, line):
    row = judged_text(solver(language).replace(whole, cut))
    assert (row["verdict"], row["line"]) == ("unreadable", line)
    assert f"missing near line {line}," in row["message"]


def test_a_first_call_with_the_wrong_goal_is_pointed_at():
    row = judged_text(solver("py"), "--to", "B")
    assert (row["verdict"], row["mistake_line"]) == ("wrong-peg", 8)
