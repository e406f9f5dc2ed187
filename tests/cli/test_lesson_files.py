"""Reading lessons as teachers save, edit and spoil them."""
import re
from pathlib import Path

import pytest
import yaml

from plain import SOLVERS, Run
from product import LANGUAGES, MARKUP_PEGS, ROOT, attempt, hanoi, records, refusal

FIXTURE = ROOT / "tests/fixtures/format-1.yaml"


def save(content, name="l.yaml"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("options", [[3, "--solver", solver] for solver in SOLVERS] + [[64]] +
                         [[2, "--pegs", ",".join(pegs)] for pegs in MARKUP_PEGS])
def test_writing_reading_and_writing_gives_the_same_bytes(options, language):
    written = hanoi("lesson", *options, "--lang", language)
    assert hanoi("lesson", save(written)) == written


def test_format_1_opens_whole():
    expected = yaml.safe_load(FIXTURE.read_text())
    expected["steps"][-2]["run"]["pegs"] = ["左", "中", "右"]
    written = hanoi("lesson", FIXTURE)
    assert yaml.safe_load(written) == expected
    assert hanoi("lesson", save(written)) == written


@pytest.mark.parametrize("resave", [
    lambda text: text.encode("utf-8-sig"), lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    lambda text: text.encode("utf-16-be"), lambda text: text.replace("\n", "\r"),
    lambda text: text.replace("\n", "\r\n").encode("gbk"), lambda text: f"---\n{text}\n---\n",
    lambda text: re.sub("(?m)^ +", lambda found: "\xa0" * len(found[0]), text),
    lambda text: yaml.safe_dump(yaml.safe_load(text), default_flow_style=True),
    lambda text: yaml.safe_dump(yaml.safe_load(text), allow_unicode=True, width=30)])
def test_a_file_as_people_save_it_reads_like_a_clean_one(resave):
    assert hanoi("lesson", save(resave(FIXTURE.read_text()))) == hanoi("lesson", FIXTURE)


def test_western_accents_are_not_taken_for_gbk():
    title = "title: Lucas’s casse-tête"
    assert title in hanoi("lesson", save(title.encode("cp1252")))


def test_anchors_and_merges():
    lesson = save("steps:\n- &a {at: call:2, say: &t Look.}\n- {<<: *a, at: call:3}\n- say: *t")
    assert yaml.safe_load(hanoi("lesson", lesson))["steps"] == \
        [{"at": "call:2", "say": "Look."}, {"at": "call:3", "say": "Look."}, {"say": "Look."}]


BOMB = "a0: &a0 [x]\n" + "".join(f"a{i}: &a{i} [{f'*a{i - 1},' * 9}]\n" for i in range(1, 30))
MISTAKES = [
    ("title: x\nstpes: []", 2, '"steps"'), ("steps:\n- say: x\n  sya: y", 3, '"say"'),
    ("run: {disk: 3}", 1, '"disks"'), ("title: x\n\ntitle: y", 3, "twice, first on line 1"),
    ("new: key\nformat: 3", 2, "newer hanoi"), ("steps:\n- ask: fil-tree", 2, '"fill-tree"'),
    ("steps:\n- at: call:2\n  frame: {to: C}", 3, "to is C, but in the run it is B"),
    ("steps:\n- at: call:2\n  frame: {disks: 3}", 3, "in the run it is 2"),
    ("steps:\n- at: call:2\n  swap: [from, aux]", 3, "[to, aux]"),
    ("steps:\n- at: call:2\n  swap: [too]", 3, '"to"'), ("steps:\n- swap: []", 2, "No call"),
    ("steps:\n- say: x\n  at: move:8", 3, "past the end"), ("\nrun: {disks: 65}", 2, "1 to 64"),
    ("steps:\n- at: call:3\n  ask: child-roles", 3, "call:3"), ("steps:\n- ask: open", 2, '"say"'),
    ("steps:\n- ask: count\n  answer: 7", 3, "open"), ("steps: 3", 1, "a list"),
    ("title: [a]", 1, "text"), ("steps:\n- say: a: b", 2, "quotes"),
    ("title: 'x\nsteps: []", 1, "broken"), ("steps:\n- at: end\n\tsay: x", 3, "tab"),
    ("steps:\n- at: end\n  say：x\n- say: y", 3, "full-width colon"),
    ("steps:\n- at：end\n  say: x", 2, "full-width colon"), ("title：x", 1, "full-width colon"),
    ("format: 2\ntitle: As in lab #3", 2, "for a comment"),
    ("format: 2\nsteps:\n- say:\n    en: Lab #3 again", 4, "for a comment"),
    ("title: 'Pegs don't move'", 1, "apostrophe"),
    ("run: {disks: 3，from: A}", 1, "full-width comma"), ("steps:\n- at:end", 2, "a space"),
    ("title: x\n---\ntitle: y", 2, "second"), ("title: x\n---\n[", 2, "second"),
    ("```yaml\ntitle: x\n```", 1, "code fence"), ("", 1, "empty"),
    ("# nothing\n", 1, "empty"), ("just words", 1, "not a lesson"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\r", 1, "binary"), ("title: x\nsteps: \x1b", 2, "control"),
    ('title: "\\e[2J"', 1, "control"), ("steps: &a [*a]", 1, "its own anchor"),
    ("steps:\n- say: |\n    See\n    https://example.org\n  ask: cuont", 5, '"count"'),
    ("steps:\n- say: |\n    note：this\n  ask: a: b", 4, "quotes"),
    ("run: {pegs: [左，中，右], disk: 3}", 1, '"disks"'), ("run: {disks:3}", 1, "a space"),
    ("run: {start: 'A:5,4,3,1'}", 1, "Disk 2 is missing"),
    ("run: {start: 'A:2,1', goal: 'C:4..1'}", 1, "Disk 4 is missing from the start"),
    ("run: {start: 'A:4,5'}", 1, "disk 5 on the smaller disk 4"),
    (BOMB, 8, "aliases"), ("[" * 100000, 1, "32 deep"),
]


@pytest.mark.parametrize("content, line, cause", MISTAKES, ids=range(len(MISTAKES)))
def test_a_mistake_gets_its_line_and_cause(content, line, cause):
    message = refusal("trace", save(content))
    assert message.startswith(f"l.yaml:{line}: ") and cause in message
    chinese = refusal("trace", "l.yaml", "--lang", "zh")
    assert re.match(rf"l.yaml:{line}: .*[\u4e00-\u9fff]", chinese)


def test_a_missing_lesson():
    assert "no such file" in refusal("moves", "missing.yaml")


@pytest.mark.parametrize("command", ["moves", "trace", "tree", "show", "count", "step"])
def test_a_lesson_stands_in_for_n(command):
    lesson = save("run: {solver: abc, disks: 2, pegs: [x, y, z], to: y}")
    assert hanoi(command, lesson, input="") == \
        hanoi(command, 2, "--solver", "abc", "--pegs", "x,y,z", "--to", "y", input="")


def test_options_beside_a_lesson_win():
    lesson = save(hanoi("lesson", 2, "--to", "B"))
    assert records("moves", lesson, "--disks", 3, "--pegs", "x,y,z") == \
        Run("classic", 3, "xyz", goal="y").moves
    assert hanoi("lesson", lesson, "--disks", 4, "--solver", "abc") == \
        hanoi("lesson", 4, "--to", "B", "--solver", "abc")


def test_text_that_no_longer_holds_is_replaced_or_left_out():
    lesson = save("steps:\n- say: A call can be trusted.\n- say: A is now empty.\n"
                  "- {at: call:2, frame: {to: B}, say: They go to B.}\n- at: call:7")
    result = attempt("lesson", lesson, "--disks", 2, "--pegs", "x,y,z")
    kept, emptied, replaced = yaml.safe_load(result.stdout)["steps"]
    assert (kept, emptied) == ({"say": "A call can be trusted."}, {})
    assert replaced["frame"]["to"] == "y" and 'peg "y"' in replaced["say"]
    assert re.findall(r"l.yaml:(\d)", result.stderr) == ["3", "4", "5"]


def adapted(*words):
    result = attempt("lesson", *words)
    assert result.returncode == 0, result.stderr
    hanoi("lesson", save(result.stdout, "adapted.yaml"))  # which checks it against its run
    return yaml.safe_load(result.stdout), result.stderr


@pytest.mark.parametrize("solver", ["adjacent", "classic"])
def test_a_number_is_kept_only_while_the_totals_are(solver):
    before, after = (len(Run(solver, 3, goal=goal).moves) for goal in "CB")
    lesson = save(f"run: {{solver: {solver}}}\n"
                  f"steps: [{{ask: number, say: Moves, answer: {before}}}]")
    assert [int(step["answer"]) for step in adapted(lesson, "--to", "B")[0]["steps"]] == \
        ([after] if before == after else [])


def test_what_a_teacher_adds_to_a_generated_lesson_is_kept():
    lesson = yaml.safe_load(hanoi("lesson", 2))
    lesson["summary"] = "mine"
    again = adapted(save(yaml.safe_dump(lesson)), "--disks", 3)[0]
    assert again["summary"] == "mine" and sum("swap" in step for step in again["steps"]) == 7
    lesson["steps"][0].update(show=["tree"], listing="MY NOTES")
    first = adapted(save(yaml.safe_dump(lesson)), "--disks", 3)[0]["steps"][0]
    assert (first["show"], first["listing"]) == (["tree"], "MY NOTES")


BOOK = """def tower(height, source, target, spare):
    if height == 1:
        print(source, "->", target)
        return
    tower(height - 1, source, spare, target)
    print(source, "->", target)
    tower(height - 1, spare, target, source)
tower(3, "A", "B", "C")
"""


@pytest.mark.parametrize("text, is_kept", [
    ("Our hanoi takes the start first.", False), ('Look at "to".', False),
    ("Here from and to trade.", False), ("See move_disk.", False), ("看 to 的值。", False),
    ("n shrinks.", False), ("Go from the top to the bottom of the Tower of Hanoi.", True)])
def test_text_about_the_code_goes_with_the_code(text, is_kept):
    lesson, notes = adapted(save(yaml.safe_dump({"steps": [{"say": text}]})),
                            "--code", save(BOOK, "book.py"))
    assert lesson["steps"] == [{"say": text} if is_kept else {}]
    assert notes.endswith("anew: 1.\n") != is_kept


def test_text_beside_an_exhibit_goes_when_the_run_takes_another_course():
    lesson = save("steps:\n- {at: 'call:3', say: This call makes no call.}\n"
                  "- {say: Frames take memory., show: none}")
    assert [step.get("say") for step in adapted(lesson, "--solver", "base-zero")[0]["steps"]] == \
        [None, "Frames take memory."]


def test_a_step_does_not_stay_where_a_dropped_one_was():
    lesson = save("steps:\n- at: call:2\n- {at: 'call:3', ask: open, say: Why A}\n"
                  "- frame: {disks: 1}")
    assert adapted(lesson, "--pegs", "x,y,z")[0]["steps"][-1]["frame"]["disks"] == 2


def test_a_format_1_lesson_takes_the_textbooks_code():
    roles = ROOT / "tests/fixtures/release-0.1.0/roles.yaml"
    lesson, notes = adapted(roles, "--code", save(BOOK, "book.py"))
    own = {number: step for number, step in enumerate(lesson["steps"], 1) if "run" not in step}
    assert not re.search(r"hanoi|\baux\b", str([step.get("say") for step in own.values()]))
    named = set(map(int, re.findall(r"\d+", notes.splitlines()[-1])))
    assert named >= {number for number, step in own.items() if "say" not in step} != set()
    assert {step["beside"]["to"] for step in own.values() if "beside" in step} == {"B"}
    assert "Only the top disk" not in hanoi("learn", "adapted.yaml", input="next\n" * 40)


@pytest.mark.parametrize("name", [file.stem[3:] for file in sorted(ROOT.glob("lessons/??-*.yaml"))])
@pytest.mark.parametrize("words", [["--code", "book.py"], ["--solver", "base-zero"],
                                   ["--disks", 2, "--pegs", "x,y,z"]], ids=str)
def test_every_built_in_lesson_still_loads_once_adapted(name, words):
    save(BOOK, "book.py")
    if name in ("factorial", "fibonacci", "divide") and "--code" not in words:
        assert re.search("pegs|Hanoi", refusal("lesson", name, *words))
    else:
        assert adapted(name, *words)[0]["steps"]


def test_a_run_beside_changes_only_what_it_names():
    lesson = save("run: {disks: 4}\nsteps: [{show: moves, beside: {pegs: [x, y, z]}}]")
    sheet = hanoi("worksheet", lesson, "--questions", "count")
    assert len(re.findall(r"[xyz] → [xyz]", sheet)) == 15


def test_an_input_is_never_overwritten():
    save("title: mine")
    Path("link.md").symlink_to("l.yaml")
    assert "never overwritten" in refusal("lesson", "l.yaml", "-o", "l.yaml", "--force")
    assert "never overwritten" in refusal("worksheet", "l.yaml", "-o", "link.md")
    assert Path("l.yaml").read_text() == "title: mine"


def test_the_manuals_lesson_loads():
    page = (ROOT / "docs/reference/lessons.md").read_text()
    lesson = re.search(r"```yaml\n(.*?)```", page, re.S)[1]
    assert [question["kind"] for question in records("worksheet", save(lesson))] == \
        ["child-roles", "open"]


@pytest.mark.parametrize("text, title", [
    ("format: 2\ntitle: Lab # three", "Lab"), ('format: 2\ntitle: "Lab #3"', "Lab #3"),
    ("format: 1\ntitle: Lab #three", "Lab")])
def test_a_comment_after_words_is_still_a_comment(text, title):
    Path("lab.yaml").write_text(text)
    assert yaml.safe_load(hanoi("lesson", "lab.yaml"))["title"] == title
