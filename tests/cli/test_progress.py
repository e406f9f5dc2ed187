"""Saved progress, handing in, and marking. The right answers are worked out by hand."""
import csv
import io
import os
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
import yaml

from plain import Run
from product import ROOT, attempt, command, environment, hanoi, records, refusal

FIXTURES = ROOT / "tests/fixtures/progress"
SAVED = Path("state/hanoi/progress.yaml")

WORDS = {"say": "Look."}
MOVE = {"at": "move:1", "ask": "move-at"}
NUMBER = {"ask": "number", "say": "How many moves?", "answer": "{moves}"}
CHOICE = {"ask": "choice", "say": "Which?",
          "choices": [{"say": "this"}, {"say": "that", "right": True}]}
OPEN = {"ask": "open", "say": "Why?", "answer": "Because."}
ALL_RIGHT = ["", "1 A C", "", "7", "", "2", "", "My reason", ""]


def write(*steps, path="week.yaml", run=None):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(yaml.safe_dump({"run": run or {"disks": 3}, "steps": list(steps)}))


@pytest.fixture(autouse=True)
def lesson(in_scratch_folder):
    write(WORDS, MOVE, NUMBER, CHOICE, OPEN)


def home(name="state"):
    return {"XDG_STATE_HOME": str(Path(name).resolve())}


def learn(lines, *words, lesson="week.yaml", state="state"):
    """What is said, on one line."""
    script = "".join(f"{line}\n" for line in lines)
    return " ".join(hanoi("learn", lesson, *words, input=script, env=home(state)).split())


def hand_in(path="ann.yaml", student="Ann", state="state"):
    hanoi("learn", "--hand-in", path, "--student", student, env=home(state))
    return path


def grade(*words, lesson="week.yaml"):
    [row] = records("mark", "--lessons", lesson, hand_in(), *words)
    return row


def figures(row):
    return row["right"], row["answered"], row["questions"], row["flagged"]


# ---- Resuming

def test_a_lesson_resumes_and_keeps_its_marks():
    learn(["", "1 A C", "", "8", "", "quit"])
    said = learn(["2", "", "Mine", ""])
    assert "You stopped at step 4 of 5" in said and "Step 3 of" not in said
    assert "Score: 2 of 3" in said and "step 3." in said
    assert "You wrote: Mine" in learn(["back"])
    assert SAVED.stat().st_mode & 0o077 == 0


def test_half_a_question_resumes_in_the_other_language():
    write({"at": "call:1", "ask": "child-roles"})
    learn(["2 A B C"], "--lang", "zh")
    assert "Score: 1 of 1" in learn(["2 B C A", ""])
    assert figures(grade("--lang", "zh")) == (1, 1, 1, False)


def test_what_cannot_be_read_costs_nothing():
    learn(["", "hm", "", "1 A C", "", "lots", "n-1", "7"])
    assert figures(grade()) == (2, 2, 3, False)


def test_an_open_question_wants_words_before_it_shows_the_model():
    write(OPEN)
    assert "Because." not in learn(["", "  ", "\u3000", "step"])
    assert "Because." in learn(["skip"], state="other")
    assert "Because." in learn(["null"])
    assert grade()["written"] == "Step 1: null"


def test_a_shown_answer_earns_nothing_afterwards():
    learn(["", "skip", "", "8", "quit"])
    assert "Score: 3 of 3" in learn(ALL_RIGHT, "--restart")
    assert "Score: 3 of 3" in learn(["restart", *ALL_RIGHT])
    assert figures(grade()) == (1, 2, 3, False)


def test_the_menu_shows_progress_and_offers_the_lesson_in_hand():
    learn(["skip"] * 200, lesson="1")
    learn(["skip"] * 3, lesson="3")
    menu = hanoi("learn", input="\n", env=home())
    assert re.search(r"^ 1 .*\[done, 0/(\d+) right, \1 to retry\]$", menu, re.M)
    assert re.search(r"^ 2 [^[]*$", menu.splitlines()[2])
    assert re.search(r"^ 3 .*\[step \d+/\d+", menu, re.M)
    assert "Enter for lesson 3" in menu and "You stopped at step" in menu


def test_a_missed_question_comes_back_with_other_values():
    write({**MOVE, "say": "From A to C."})
    first = learn(["skip", "", "retry", "skip", "quit"]).split("practice")[1]
    assert "From A to C." not in first

    ends = r"from=(\w), to=(\w)"
    shutil.copytree("state", "copy")
    start, goal = re.search(ends, learn(["retry"], state="copy")).groups()
    assert len({("A", "C"), re.search(ends, first).groups(), (start, goal)}) == 3

    move = Run("classic", 3, start=start, goal=goal).moves[0]
    assert "you got 1 of 1" in learn(["retry", f"1 {move['from']} {move['to']}", ""])
    assert "retry" not in learn([])
    assert figures(grade()) == (0, 0, 1, False)


@pytest.mark.parametrize("run, step, old_answer", [
    ({"disks": 3}, {"at": "move:1", "ask": "count"}, "7"),
    ({"call": "factorial(4)"}, {"at": "call:1", "ask": "return-value"}, "24"),
    ({"disks": 3}, CHOICE, "2")])
def test_the_answer_that_was_shown_does_not_pass_a_retry(run, step, old_answer):
    write(step, run=run)
    assert "Right." in learn([old_answer], state="other")
    said = learn(["skip", "", "retry", old_answer])
    assert "practice" in said and "Right." not in said


# ---- Lessons that differ

def test_an_edited_lesson_keeps_the_answers_that_still_fit():
    learn(ALL_RIGHT)
    write(CHOICE, {**NUMBER, "say": "How many calls?", "answer": "{calls}"}, MOVE)
    row = grade()
    assert figures(row) == (2, 2, 3, True) and "2 answers" in row["message"]
    said = learn(["7", ""])
    assert "no longer asks 2 questions" in said and "step 2 of 3" in said


@pytest.mark.parametrize("steps, run", [
    ([{**CHOICE, "choices": CHOICE["choices"][::-1]}], None), ([NUMBER], {"disks": 4}),
    ([{**MOVE, "at": "move:4"}], None)])
def test_an_answer_is_never_marked_against_another_question(steps, run):
    learn(ALL_RIGHT)
    write(*steps, run=run)
    assert figures(grade()) == (0, 0, 1, True)


def test_a_corrected_key_is_marked_afresh():
    write({**NUMBER, "answer": "8"})
    assert "not right" in learn(["7"])
    write(NUMBER)
    assert figures(grade()) == (1, 1, 1, False)


def test_two_teachers_lessons_of_one_name_stay_apart():
    write({**NUMBER, "say": "How many pegs?", "answer": "3"}, path="other/week.yaml")
    learn(ALL_RIGHT[:4])
    assert "stopped" not in learn(["4"], lesson="other/week.yaml")
    assert "stopped at step 3" in learn([])
    assert figures(grade()) == (2, 2, 3, False)
    assert figures(grade(lesson="other/week.yaml")) == (0, 1, 1, False)


def test_a_moved_or_renamed_lesson_is_still_known():
    shutil.copy("week.yaml", "week (1).yaml")
    learn(ALL_RIGHT[:4], lesson="week (1).yaml")
    assert figures(grade()) == (2, 2, 3, False)
    assert "stopped at step 3" in learn([])


def test_other_options_are_marked_in_their_own_run_and_flagged():
    learn(["", "1 A B", "", "3"], "--disks", 2)
    row = grade()
    assert figures(row) == (2, 2, 3, True) and row["options"] == "--disks 2"
    assert "--disks 2" in row["message"]
    assert figures(grade("--disks", 2)) == (2, 2, 3, False)


def test_a_look_at_the_answers_under_other_options_is_flagged():
    learn(["skip"] * 9, "--pegs", "X,Y,Z")
    learn(ALL_RIGHT)
    row = grade()
    assert figures(row) == (3, 3, 3, True) and "--pegs X,Y,Z" in row["message"]


def test_a_students_program_is_used_only_if_the_teacher_names_it():
    shutil.copy(FIXTURES / "solver.c", "solver.c")
    learn(ALL_RIGHT[:2], "--code", Path("solver.c").resolve())
    row = grade()
    assert figures(row) == (0, 0, 3, True) and row["options"] == "--code solver.c"
    assert (grade("--code", "solver.c")["right"], grade("--code", "solver.c")["flagged"]) == \
        (1, False)


def test_a_hand_in_cannot_name_a_lesson_file_to_read():
    learn(ALL_RIGHT)
    result = attempt("mark", hand_in(), "--format", "json")
    assert result.returncode == 2
    assert '"right":null' in result.stdout and "--lessons" in result.stdout


# ---- The saved file

def test_two_terminals_lose_nothing_and_the_earlier_answer_stands():
    write(NUMBER, path="second.yaml")
    with subprocess.Popen(command("learn", "week.yaml"), env=environment(**home()), text=True,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as slow:
        while "Look." not in slow.stdout.readline():
            assert slow.poll() is None
        learn(["7"], lesson="second.yaml")
        learn(["", "skip"])
        said = slow.communicate("\n\n7\n")[0]
    assert "Right." in said
    assert figures(grade()) == (1, 1, 3, False)
    assert figures(grade(lesson="second.yaml")) == (1, 1, 1, False)


def test_an_answer_given_meanwhile_in_another_terminal_stands():
    write(NUMBER)
    with subprocess.Popen(command("learn", "week.yaml"), env=environment(**home()), text=True,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as slow:
        while "How many" not in slow.stdout.readline():
            assert slow.poll() is None
        learn(["skip"])
        said = slow.communicate("7\n")[0]
    assert "another window" in said and "Right." not in said
    assert figures(grade()) == (0, 0, 1, False)


def test_many_terminals_at_once():
    names = [f"l{number}.yaml" for number in range(5)]
    Path("script").write_text("7\n\n" * 4)
    processes = []
    for name in names:
        write(*[{**NUMBER, "say": f"{name} {number}"} for number in range(4)], path=name)
    for name in names:
        with open("script") as script:
            processes.append(subprocess.Popen(command("learn", name), env=environment(**home()),
                                              stdin=script, stdout=subprocess.DEVNULL))
    assert [process.wait() for process in processes] == [0] * 5
    assert [row["right"] for row in records("mark", "--lessons", ",".join(names), hand_in())] == \
        [4] * 5


def test_a_later_format_is_refused_and_left_alone():
    SAVED.parent.mkdir(parents=True)
    SAVED.write_text("hanoi-answers: 2\n[something new")
    for words in [["week.yaml"], ["--hand-in", "ann.yaml"]]:
        assert "format 2" in refusal("learn", *words, input="\n", env=home())
    assert SAVED.read_text() == "hanoi-answers: 2\n[something new"
    assert "format 2" in attempt("mark", SAVED).stdout


def test_a_damaged_file_is_kept():
    learn(ALL_RIGHT)
    damaged = [SAVED.read_bytes()[:-10], b"\x00\xff\x00\x01", b""]
    for number, content in enumerate(damaged, 1):
        SAVED.write_bytes(content)
        result = attempt("learn", "week.yaml", input="\n", env=home())
        assert result.returncode == 0 and f"progress.damaged-{number}.yaml" in result.stderr
    assert [file.read_bytes() for file in sorted(SAVED.parent.glob("*damaged*"))] == damaged


def test_a_lesson_goes_on_where_nothing_can_be_saved():
    Path("state").write_text("not a folder")
    said = learn(ALL_RIGHT)
    assert said.count("not being saved") == 1 and "Score: 3 of 3" in said


def test_files_of_format_1_open():
    lesson = FIXTURES / "week.yaml"
    [row] = records("mark", "--lessons", lesson, FIXTURES / "hand-in-1.yaml")
    assert (row["student"], figures(row)) == ("张三", (2, 3, 4, False))
    assert row["written"] == "Step 4: 它在最上面"

    SAVED.parent.mkdir(parents=True)
    shutil.copy(FIXTURES / "progress-1.yaml", SAVED)
    said = learn(["1 A C", ""], lesson=lesson)
    assert "stopped at step 5 of 5" in said and "Score: 3 of 4" in said


# ---- Handing in and marking

def test_the_name_is_remembered_or_else_the_accounts():
    learn(ALL_RIGHT)
    assert "--student" in attempt("learn", "--hand-in", "a.yaml", input="", env=home()).stderr
    assert yaml.safe_load(Path("a.yaml").read_text())["student"]
    hand_in(student="李 四")
    text = hanoi("learn", "--hand-in", "-", env=home())
    assert yaml.safe_load(text)["student"] == "李 四" and os.getcwd() not in text


def test_a_hand_in_replaces_only_one_that_it_includes():
    learn(ALL_RIGHT[:2])
    hand_in()
    learn(ALL_RIGHT[2:])
    whole = Path(hand_in()).read_text()
    for path in ["ann.yaml", "week.yaml"]:
        assert "--force" in refusal("learn", "--hand-in", path, "--student", "A", env=home("new"))
    refusal("learn", "--hand-in", SAVED, "--force", env=home())
    refusal("mark", "ann.yaml", "-o", "ann.yaml", "--format", "text", "--force")
    assert Path("ann.yaml").read_text() == whole


def test_no_score_in_a_file_is_trusted_and_only_one_guess_counts():
    learn(["", "1 A C", "", "8"])
    saved = yaml.safe_load(Path(hand_in()).read_text())
    [record] = saved["lessons"]
    record.update(right=3, questions=3)
    record["answers"][1].update(right=True)
    record["answers"].append({**record["answers"][1], "typed": "7"})
    Path("edited.yaml").write_text(yaml.safe_dump(saved))
    assert figures(*records("mark", "--lessons", "week.yaml", "edited.yaml")) == (1, 2, 3, False)


def test_a_class_in_a_folder_or_a_zip():
    names = ["007", "=1+1", "@x", 'O"Neil, Pat', "张三"]
    Path("class").mkdir()
    learn(ALL_RIGHT)
    for number, name in enumerate(names):
        hand_in(f"class/{number}.yaml", name)
    Path("class/notes.txt").write_text("Hello")
    Path("class/cut.yaml").write_text(Path("class/0.yaml").read_text().split("- {step: 4")[0])
    with zipfile.ZipFile("class.zip", "w") as archive:
        for file in Path("class").iterdir():
            archive.write(file)

    for place in ["class", "class.zip"]:
        result = attempt("mark", "--lessons", "week.yaml", place, "--format", "csv")
        assert result.returncode == 2 and "notes.txt" in result.stderr
        rows = list(csv.DictReader(io.StringIO(result.stdout.removeprefix("\ufeff"))))
        assert [row["student"] for row in rows] == ["'007", "'=1+1", "'@x", *names[3:], ""]
        assert [row["right"] for row in rows] == ["3"] * 5 + [""]
        assert "missing" in rows[-1]["message"]


def test_a_built_in_lesson_needs_no_naming_and_a_set_one_always_has_a_row():
    learn(["skip"] * 200, lesson="rules")
    [row] = records("mark", hand_in())
    assert (row["lesson"], row["right"], row["answered"]) == ("rules", 0, 0)
    assert [figures(row) for row in records("mark", "--lessons", "week.yaml", "ann.yaml",
                                            hand_in("again.yaml"))] == \
        [(0, 0, 3, False), (0, 0, 3, True)]


@pytest.mark.parametrize("encoding, line_end", [("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_a_hand_in_saved_again_on_windows(encoding, line_end):
    learn(ALL_RIGHT)
    text = Path(hand_in(student="张三")).read_text()
    Path("saved.txt").write_bytes(text.replace("\n", line_end).encode(encoding))
    [row] = records("mark", "--lessons", "week.yaml", "saved.txt")
    assert (row["student"], row["right"]) == ("张三", 3)


# ---- What a front offers

def test_the_game_is_offered_only_where_it_can_be_played():
    write({"at": "start", "show": "pegs", "say": "Your turn."})
    assert '"play"' in learn([]).split("Your turn.")[1]
    assert '"play"' not in hanoi("worksheet", "week.yaml")
    write(WORDS, run={"call": "fib(3)"})
    assert "play" not in learn(["help"], state="other")


def test_no_lesson_speaks_of_keys_which_slides_and_paper_lack():
    keys = r"(?i)\bpress (\w|tab|enter)\b|line mode|type play|按 ?(p\b|Tab|回车)|行模式"
    assert [file.name for file in ROOT.glob("lessons/*.yaml")
            if re.search(keys, file.read_text())] == []


def test_a_question_with_placeholders_is_retried_with_other_values():
    Path("week.yaml").write_text(yaml.safe_dump({"format": 2, "steps": [
        {"ask": "number", "say": "Moves for {disks} disks?", "answer": "{moves}"},
        {"ask": "choice", "say": "From {from} to {to}: the spare?",
         "choices": [{"say": "{Peg(aux)}", "right": True}, {"say": "{Peg(to)}"}]}]}))
    said = learn(["skip", "", "skip", "", "retry", "15", "", "Peg C", ""])
    assert "Moves for 4 disks?" in said and "From A to B: the spare?" in said
    assert "you got 2 of 2" in said
