"""The page's game and its "Check my program". `hanoi check --no-run` is the witness."""
import json
import re
from pathlib import Path

import pytest

from product import ROOT, attempt, hanoi
from web import Page, Twin, cargo_of

FIXTURES = ROOT / "tests/fixtures"
FOLDERS = [*(FIXTURES / name for name in ["programs", "shapes", "moves"]),
           ROOT / "lessons/programs"]
NO_VERDICT = ("This page cannot tell", "✗ There is an error on", "✗ This output holds an error")
PASSING = ("optimal", "solved")
WRONG = (FIXTURES / "programs/wrong_first_call.c").read_text()


def check(page, text):
    return page.act("type", text).click("pasting")


def text_of(path):
    for encoding in ["utf-8-sig", "gb18030", "utf-16"]:
        try:
            return path.read_text(encoding)
        except UnicodeError:
            continue


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: str(folder.relative_to(ROOT)))
def test_every_sample_gets_the_terminal_s_verdict_on_both_engines(page_file, folder):
    with Twin(page_file, "#check") as page:
        for path in sorted(folder.iterdir()):
            text = text_of(path)
            printed = attempt("check", "--no-run", "--format", "json", "-", input=text).stdout
            rows = [json.loads(line) for line in printed.splitlines()]
            row = next((row for row in rows if row["verdict"] not in PASSING), rows[0])

            said = check(page, text).text("verdict")
            if row["verdict"] in ("unreadable", "skipped"):
                assert said.startswith(NO_VERDICT), path
                continue

            message = re.split(r"\.[^.]* --[a-z]", row["message"])[0]
            assert all(sentence in said for sentence in message.split(". ")), path
            assert not re.search(r" --[a-z]|hanoi check", page.text("verdict")), path
            assert said.startswith("✗") == (row["verdict"] not in PASSING), path
            assert (page.find("do-mend") is not None) == bool(row.get("mend")), path
            if page.find("do-watch") is not None:
                page.click("do-watch").act("tick").click("do-leave")
            if page.find("do-mend") is not None:
                assert page.click("do-mend").text("verdict").startswith("✓ The recursion is"), path


def test_a_wrong_program_is_watched_mended_and_kept():
    stored = {}
    with Page("#check", stored=stored) as page:
        check(page, WRONG).click("do-watch")
        while page.reply["tick"]:
            page.act("tick")
        sentence, address = page.text("sentence"), page.address
        assert "smaller disk 1" in sentence

    with Page(address, stored=stored) as page:
        assert page.text("sentence") == sentence
        said = page.click("do-leave").click("do-mend").text("verdict")
        assert "Read, not run" in said and "program is right" not in said
        Path("mended.c").write_text(page.click("do-edit").fields()["pasted"])
    assert "fewest" in hanoi("check", "mended.c")


def test_a_legal_run_that_ends_unsolved_gets_a_line_and_a_cause():
    path = FIXTURES / "programs/wrong_one_call.c"
    with Page("#check") as page:
        said = check(page, path.read_text()).text("verdict")
        assert "Every move is legal" in said and "Look at line" in said

    with Page("#end", cargo_of(attempt("page", 2, "--code", path).stdout)) as page:
        assert page.text("sentence").endswith(re.search(r"Look at line \d+\.", said)[0])
        assert page.text("sentence").split(". ")[-2] in said


def test_a_list_is_played_up_to_its_bad_move():
    with Page("#check") as page:
        assert "line 2 of the output." in check(page, "A->C\nA->C\nB->C\n").text("verdict")
        page.click("do-watch")
        while page.reply["tick"]:
            page.act("tick")
        assert page.address == "#check/watch?moves=13"
        assert "smaller" in page.text("game-words")
        assert "更小" in page.act("lang", "zh").text("game-words")


def test_a_list_that_gives_no_source_pegs_is_played_too():
    with Page("#check") as page:
        check(page, "1号放到C\n2号放到B\n1号放到B\n3号放到C\n1号放到A\n2号放到C\n3号放到B\n")
        page.click("do-watch")
        for _ in range(6):
            if page.reply["tick"]:
                page.act("tick")
        assert page.address == "#check/watch?moves=131232132123"


def test_no_fix_holds():
    with Page("#check", cargo_of(hanoi("page", "--no-fix"))) as page:
        assert "Look at line" in check(page, WRONG).text("verdict")
        assert page.find("mend") is None and page.find("do-mend") is None
        assert page.act("mend").text("verdict").startswith("✗")


def test_the_required_puzzle_can_be_chosen():
    with Page("#check") as page:
        assert check(page, "A->B\nA->C\nB->C\n").text("verdict").startswith("✓")
        assert page.click("pasting", disks="3").text("verdict").startswith("✗")
        assert page.address == "#check/verdict?disks=3"


@pytest.mark.parametrize("text, said", [
    ("", "is empty"), ("A->B\n" * 60000, "too long")], ids=["empty", "long"])
def test_a_file_that_cannot_be_checked_says_why(text, said):
    with Page("#check") as page:
        page.act("type", WRONG).ask(event="act", action="file", file="a.c", value=text)
        assert said in page.text("warnings") and page.fields()["pasted"] == WRONG


def test_a_file_that_is_not_utf8_is_read_in_the_encoding_that_is_picked():
    def send(page, **picked):
        saved = (WRONG + "// 汉诺塔：移动盘子\n").encode("gbk")
        text = saved.decode(picked.get("encoding", "utf-8"), "replace")
        return page.ask(event="act", action="file", file="a.c", value=text, **picked)

    with Page("#check") as page:
        send(check(page, "A->C\n"))
        assert page.text("verdict").startswith("a.c is not in UTF-8")
        offered = [each["data-encoding"] for each in page.elements if "data-encoding" in each]
        assert offered == ["gb18030", "big5", "windows-1252"]

        page.ask(event="act", action="file", file="a.c", value="\ufffd", encoding="big5")
        assert "Pick another" in page.text("warnings") and page.fields()["pasted"] == "A->C\n"

        assert "garbled" in send(page, encoding="windows-1252").text("encodings")
        assert "汉诺塔" in send(page, encoding="gb18030").text("checked")
        assert "Look at line" in page.text("verdict")
        assert page.click("do-mend").find("encodings") is None


def test_a_file_from_windows_is_the_same_and_text_stays_text():
    text = WRONG + "/* </textarea><script>alert(1)</script> */\n"
    with Page("#check") as page:
        pasted = check(page, text).text()
        page.ask(event="act", action="file", file="a.c", value=text.replace("\n", "\r\n"))
        assert page.text() == pasted
        assert page.click("do-edit").fields()["pasted"] == text
        assert "script" not in {element["tag"] for element in page.elements}


def test_the_game_is_won_with_hints_undo_and_a_reload():
    with Page("#play?disks=2") as page:
        page.click("game-peg-1").click("game-peg-3").press("u").press("h")
        assert "from peg A to peg B" in page.text("game-words")
        address = page.press("a").press("B").press("1").press("3").address

    with Page(address) as page:
        page.press("2").press("3")
        assert page.address == "#play?disks=2&moves=121323"
        assert any(element.get("class") == "strong good" for element in page.elements)
        assert "move 2" in page.open("#play?disks=2&moves=1313").text("warnings")


def test_a_goal_that_was_only_inferred_is_named():
    with Page("#check") as page:
        assert "from peg A to peg B" in check(page, "A->C\nA->B\nC->B\n").text("verdict")
        assert "not on peg C" in page.click("pasting", to="C").text("verdict")


def test_two_tabs_each_keep_their_own_text():
    stored = {}
    with Page("#check", stored=stored) as one, Page("#check", stored=stored) as other:
        check(one, WRONG)
        check(other, "A->C\n")
        assert one.click("do-edit").fields()["pasted"] == WRONG


JAVA = """import java.util.Scanner;
public class Hanoi {
    static int count = 0;
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        move(n, 'A', 'B', 'C');
    }
    static void move(int n, char a, char b, char c) {
        if (n == 1) {
            System.out.println(a + "->" + c);
            count++;
            return;
        }
        move(n - 1, a, c, b);
        System.out.println(a + "->" + c);
        move(n - 1, b, a, c);
    }
}
"""
PROMPT = "请输入盘子的个数：\n"
OVERFLOW = ('Exception in thread "main" java.lang.StackOverflowError\n'
            + "\tat Hanoi.move(Hanoi.java:19)\n" * 40)


def verdict_on(text):
    with Page("#check") as page:
        return check(page, text).text("verdict")


@pytest.mark.parametrize("text", [
    PROMPT, PROMPT + "3\n8726\n8725\n8727\n", "请输入1到3个盘子：", "每次只能移动1个盘子到另一根柱子",
    "Enter the number of disks:", "Enter 1 to 3 disks", "I moved from London to Paris",
    "Plan A or plan B", "Bitte Anzahl der Scheiben eingeben", "円盤の枚数を入力してください", "你好",
    "How many moves will the whole solution have?", "Jump straight to a move"])
def test_ordinary_text_is_no_solution(text):
    assert verdict_on(text).startswith("This page cannot tell")
    assert attempt("check", "-", input=text).returncode == 2


@pytest.mark.parametrize("text", [
    "A->C", "A C", "1 -> 3", PROMPT + "1\n把第1个盘子从A移到C", "Move disk 1 from Mars to Venus",
    "Bewege Scheibe 1 von A nach C", "Move from left to right"])
def test_a_plain_lone_move_is_one(text):
    assert verdict_on(text).startswith("✓")


@pytest.mark.parametrize("text, said", [
    (PROMPT + OVERFLOW, "never reaches its base case"),
    ("A->C\n" + OVERFLOW, "never reaches its base case"),
    ('Traceback (most recent call last):\n  File "h.py", line 2, in hanoi\n'
     "    hanoi(n - 1, a, c, b)\nRecursionError: maximum recursion depth exceeded\n", "base case"),
    ("Hanoi.java:5: 错误: 需要';'\n    System.out.println(a)\n    ^\n1 个错误\n", "compiler's error"),
    ("A->B\nA->C\nB->C\nSegmentation fault (core dumped)\n", "crashed")],
    ids=["prompt", "move", "python", "javac", "after moves"])
def test_output_with_an_error_is_told_so(text, said):
    verdict = verdict_on(text)
    assert verdict.startswith("✗ This output holds an error")
    assert said in verdict and "Paste your program" in verdict


@pytest.mark.parametrize("old, new, line, cure", [
    ("static void move", "void move", 8, "Write static"),
    ("static int count", "int count", 3, "Write static"),
    ("'A', 'B', 'C'", '"A", "B", "C"', 6, "single quotes"),
    ("import java.util.Scanner;", "import java.io.*;", 5, "import java.util.Scanner;"),
    ("a, c, b);", "a, c, b)", 14, "semicolon"),
    ("move(n - 1, b", "mvoe(n - 1, b", 16, 'Did you mean "move"')])
def test_a_slip_is_an_error_on_its_line(old, new, line, cure):
    said = verdict_on(JAVA.replace(old, new))
    assert said.startswith(f"✗ There is an error on line {line}")
    assert cure in said and "check again" in said and "paste" not in said


@pytest.mark.parametrize("changes", [
    {"util.Scanner": "util.*"},
    {"import java.util.Scanner;": "", "new Scanner": "new java.util.Scanner"},
    {"static int": "int", "static void move": "void move", "move(n, ": "new Hanoi().move(n, "},
    {"static int count": "int n; static int count"},
    {"static int count": "int e; static int count",
     "int n =": "try { } catch (Exception e) { e.printStackTrace(); } int n ="},
    {"char": "String", "'": '"'}], ids=str)
def test_java_that_compiles_is_not_blamed(changes):
    text = JAVA
    for old, new in changes.items():
        text = text.replace(old, new)
    assert verdict_on(text).startswith("✓")


def test_a_tick_says_what_was_checked_and_keeps_overflow_for_the_details():
    with Page("#check") as page:
        counting = JAVA.replace("move(n - 1, b", "count++; move(n - 1, b")
        said, details = check(page, counting).text("verdict").split("Details")
        assert "not compiling" in said and "overflow" not in said and "overflow" in details


@pytest.mark.parametrize("changes, shown", [
    ({"            return;\n": ""}, r"11 +count\+\+;\s*\+ +return;\s*12 +}"),
    ({"a, c, b": "'A', 'C', 'B'", "b, a, c": "'B', 'A', 'C'"}, r"14 - +move\(n - 1, 'A'")],
    ids=["no return", "constant pegs"])
def test_a_mend_is_shown_in_its_place(changes, shown):
    text = JAVA
    for old, new in changes.items():
        text = text.replace(old, new)
    with Page("#check") as page:
        assert re.search(shown, check(page, text).text("mend"))
        assert page.click("do-mend").text("verdict").startswith("✓")


def test_the_diagnosis_stays_while_the_text_is_edited():
    with Page("#check") as page:
        check(page, JAVA.replace("a, c, b", "a, b, c")).click("do-edit").act("type", JAVA)
        assert "first recursive call" in page.text("reminder")
        assert "move(n - 1, a, b, c);" in page.text("reminder") and page.find("mend") is not None
        assert page.click("pasting").find("reminder") is None
