"""A lesson's programs are neither published by surprise nor replaced."""
import os
from pathlib import Path

import pytest
import yaml

from product import ROOT, attempt, hanoi, refusal
from web import cargo_of

PROGRAM = """void secret(int n, char from, char to, char aux)
{
    if (n == 0) return;
    secret(n - 1, from, aux, to);
    printf("%c -> %c\\n", from, to);
    secret(n - 1, aux, to, from);
}
"""
PLACES = ["run: {code: %s}\nsteps: [{say: Look.}, {ask: child-roles}]",
          "steps: [{run: {code: %s}}, {ask: child-roles}]",
          "steps: [{beside: {code: %s}}, {ask: child-roles}]"]
PUBLISHING = [["page", "-o", "out.html"], ["page"], ["worksheet"], ["worksheet", "-o", "out.pdf"],
              ["worksheet", "--format", "json"], ["show", "-o", "out.pdf"],
              ["show", "--at", "call:1", "-o", "out.svg"], ["tree"], ["tree", "-o", "out.mmd"],
              ["lesson"], ["lesson", "-o", "out.yaml"]]


def save(name, text=PROGRAM):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(text.encode())
    return name


def lesson_with(code, place=PLACES[0]):
    return save("week/l.yaml", place % code)


def code_of(lesson):
    return yaml.safe_load(Path(lesson).read_text())["run"]["code"]


@pytest.mark.parametrize("words", PUBLISHING, ids=" ".join)
def test_what_is_published_refuses_an_outside_program(words):
    save("private/exam.c")
    lesson = lesson_with("../private/exam.c")
    message = refusal(*words, lesson)
    assert message.startswith("week/l.yaml:1: ") and "--outside-files" in message
    assert sorted(os.listdir()) == ["private", "week"]
    hanoi(*words, lesson, "--outside-files")


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("code", [
    "../week2/exam.c", "sub/../../week2/exam.c", "{here}/week2/exam.c",
    "link.c", "linked/exam.c", "linked/../week2/exam.c"])
def test_every_way_out_is_refused_before_the_file_is_quoted(code, place):
    save("week2/exam.c", PROGRAM.replace("return;", "return secret @ ;"))
    Path("week/sub").mkdir(parents=True)
    Path("week/link.c").symlink_to("../week2/exam.c")
    Path("week/linked").symlink_to("../week2")
    message = refusal("page", lesson_with(code.format(here=Path.cwd()), place))
    assert "--outside-files" in message and "secret" not in message


@pytest.mark.parametrize("words", [["learn"], ["step"], ["trace"], ["show"]], ids=" ".join)
def test_the_users_own_views_still_open_it(words):
    save("private/exam.c")
    assert "secret" in hanoi(*words, lesson_with("../private/exam.c"), input="step\n")


@pytest.mark.parametrize("code", ["sub/own.c", "../week/sub/own.c", "link.c"])
def test_a_program_inside_is_published(code):
    save("week/sub/own.c")
    Path("week/link.c").symlink_to("sub/own.c")
    Path("alias").symlink_to("week")
    assert "secret" in str(cargo_of(hanoi("page", lesson_with(code))))
    assert "secret" in str(cargo_of(hanoi("page", "alias/l.yaml")))


def test_code_on_the_command_line_is_the_users_choice():
    lesson = save("week/l.yaml", "steps: [{say: Look.}]")
    assert "secret" in str(cargo_of(hanoi("page", lesson, "--code", save("private/exam.c"))))


@pytest.mark.parametrize("command", [["trace"], ["page", "--outside-files"]], ids=" ".join)
@pytest.mark.parametrize("code", ["pipe.c", "folder.c", "/dev/null"])
def test_a_code_that_is_no_regular_file_is_refused(code, command):
    Path("week/folder.c").mkdir(parents=True)
    os.mkfifo("week/pipe.c")
    assert "ordinary file" in refusal(*command, lesson_with(code))


def test_a_program_from_outside_is_copied_beside_the_lesson():
    original = Path(save("private/hw.c", PROGRAM.replace("\n", "\r\n")))
    Path("week").mkdir()
    result = attempt("lesson", 2, "--code", original, "-o", "week/l.yaml")
    assert '"week/hw.c"' in result.stderr and code_of("week/l.yaml") == "hw.c"
    assert Path("week/hw.c").read_bytes() == original.read_bytes()
    original.unlink()
    assert "secret" in str(cargo_of(hanoi("page", "week/l.yaml")))


def test_a_copy_takes_a_free_name_or_reuses_its_twin():
    save("private/hw.c")
    save("week/hw.c", "mine")
    Path("week/hw-2.c").symlink_to("../private/hw.c")
    Path("week/hw-3.c").symlink_to("../private/missing.c")
    for _ in range(2):
        hanoi("lesson", 2, "--code", "private/hw.c", "-o", "week/l.yaml", "--force")
        assert code_of("week/l.yaml") == "hw-4.c"
    assert Path("week/hw.c").read_text() == "mine" and os.listdir("private") == ["hw.c"]


def test_two_programs_of_one_name_stay_apart():
    save("week/a/hw.c")
    save("week/b/hw.c", PROGRAM + "/* b */\n")
    save("week/l.yaml", "run: {code: a/hw.c}\n"
                        "steps: [{run: {code: b/hw.c}, beside: {code: a/hw.c}}]")
    Path("mine").mkdir()
    hanoi("lesson", "week/l.yaml", "-o", "mine/l.yaml")
    step = yaml.safe_load(Path("mine/l.yaml").read_text())["steps"][0]
    assert Path("mine", step["run"]["code"]).read_text() == PROGRAM + "/* b */\n"
    assert Path("mine", step["beside"]["code"]).read_text() == PROGRAM
    assert sorted(os.listdir("mine")) == ["hw-2.c", "hw.c", "l.yaml"]


def test_a_program_inside_is_not_copied_and_one_from_a_pipe_is():
    hanoi("lesson", 2, "--code", save("sub/hw.c"), "-o", "l.yaml")
    assert code_of("l.yaml") == "sub/hw.c" and sorted(os.listdir()) == ["l.yaml", "sub"]
    hanoi("lesson", 2, "--code", "/dev/stdin", "-o", "piped.yaml", input=PROGRAM)
    assert Path(code_of("piped.yaml")).read_text() == PROGRAM


@pytest.mark.parametrize("place", PLACES)
def test_no_output_replaces_a_lessons_program(place):
    program = save("week/hw.txt")
    assert "never overwritten" in refusal("trace", lesson_with("hw.txt", place), "-o", program,
                                          "--force")
    assert Path(program).read_text() == PROGRAM


def test_force_keeps_an_edited_sample_and_restores_a_missing_one():
    hanoi("lesson", "mistakes", "-o", "m.yaml")
    assert attempt("lesson", "mistakes", "-o", "m.yaml").stderr == ""  # nothing would change
    edited = Path("programs/third.c").read_text() + "/* mine */\n"
    save("programs/third.c", edited)
    Path("programs/fourth.c").unlink()
    result = attempt("lesson", "mistakes", "-o", "m.yaml", "--force")
    assert result.returncode == 0 and "Kept your programs/third.c" in result.stderr
    assert Path("programs/third.c").read_text() == edited

    refusal("show", "m.yaml", "-o", "programs/fourth.c", "--format", "text", "--force")
    assert Path("programs/fourth.c").read_text() == (ROOT / "lessons/programs/fourth.c").read_text()


def test_a_refused_lesson_leaves_nothing_beside_it():
    save("week/l.yaml", "title: mine")
    refusal("lesson", "mistakes", "--code", save("hw.c"), "-o", "week/l.yaml")
    assert os.listdir("week") == ["l.yaml"]
