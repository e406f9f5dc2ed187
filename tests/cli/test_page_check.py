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
                assert said.startswith("This page cannot tell"), path
                continue

            assert re.split(r"\.[^.]* --[a-z]", row["message"])[0] in said, path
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
        assert "Look at line 2." in check(page, "A->C\nA->C\nB->C\n").text("verdict")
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
