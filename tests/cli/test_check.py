import csv
import io
import json
import os
import random
from itertools import permutations, product
from pathlib import Path

import pytest

from plain import EVERY_RUN, ROLES, SOLVERS, Run, as_words
from product import LANGUAGES, MARKUP_PEGS, ROOT, attempt, hanoi, refusal

CASES = ROOT / "tests/fixtures/moves"
SAMPLES = list(csv.DictReader((CASES.parent / "moves.tsv").read_text().splitlines(),
                              delimiter="\t"))
REQUIRED = ["--from", "A", "--to", "C"]


def check(content, *words):
    Path("list").write_bytes(content if isinstance(content, bytes) else content.encode())
    return check_paths("list", *words)


def check_paths(*words):
    result = attempt("check", *words, "--format", "json", env={"ASAN_OPTIONS": ""})
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    statuses = {"optimal": 0, "solved": 0, "unreadable": 2}
    assert result.returncode == max(statuses.get(row["verdict"], 1) for row in rows)
    return rows


def replay(moves, disks, has_labels=True):
    """The verdict and the first bad move, for moves from A to C."""
    pegs = {"A": list(range(disks, 0, -1)), "B": [], "C": []}
    for number, (disk, source, target) in enumerate(moves, 1):
        if not pegs[source] or source == target or (has_labels and pegs[source][-1] != disk) or \
                pegs[target][-1:] and pegs[target][-1] < pegs[source][-1]:
            return "illegal", str(number)
        pegs[target].append(pegs[source].pop())
    if len(pegs["C"]) == disks:
        return "optimal" if len(moves) == 2**disks - 1 else "solved", None
    return "wrong-peg" if len(pegs["B"]) == disks else "unfinished", None


def outcome(row):
    return row["verdict"], row["first_bad_move"]


def printed_by(n, pegs="ACB", first=(0, 2, 1), second=(2, 1, 0), order="1m2", move=(0, 1)):
    if n == 1:
        return [(1, pegs[0], pegs[1])]
    return [each for action in order for each in (
        [(n, pegs[move[0]], pegs[move[1]])] if action == "m" else
        printed_by(n - 1, [pegs[i] for i in (first if action == "1" else second)],
                   first, second, order, move))]


def lines_of(moves, wording="Move disk {0} from {1} to {2}"):
    return "".join(wording.format(*move, step) + "\n" for step, move in enumerate(moves, 1))


@pytest.mark.parametrize("case", SAMPLES, ids=lambda case: case["file"])
def test_samples(case):
    rows = check_paths(CASES / case["file"], *[w for w in case["options"].split() if w != "-"])
    for key in ["verdict", "disks", "first_bad_move", "mistake"]:
        assert case[key] in ("-", ",".join(str(row[key]) for row in rows))


@pytest.mark.parametrize("wording", ["Move disk {0} from {1} to {2}", "{1} -> {2}"])
@pytest.mark.parametrize("disks", [3, 4, 5, 6])
def test_all_36_orderings(disks, wording):
    names = {(True, True): None, (False, True): "first-call-roles",
             (True, False): "second-call-roles", (False, False): "both-calls-roles"}
    expected = []
    for index, (first, second) in enumerate(product(permutations(range(3)), repeat=2)):
        moves = printed_by(disks, first=first, second=second)
        Path(f"{index:02}").write_text(lines_of(moves, wording))
        expected.append((*replay(moves, disks, "{0}" in wording),
                         names[first == (0, 2, 1), second == (2, 1, 0)]))
    assert [(*outcome(row), row["mistake"])
            for row in check_paths(".", "--disks", disks, *REQUIRED)] == expected


@pytest.mark.parametrize("shape, name", [
    ({"order": "12m"}, "move-order"), ({"order": "m12"}, "move-order"),
    ({"order": "1m"}, "missing-call"), ({"order": "m2"}, "missing-call"),
    ({"order": "12"}, "missing-move"), ({"move": (0, 2)}, "move-roles")])
def test_other_mistakes_are_named(shape, name):
    assert check(lines_of(printed_by(4, **shape)), "--disks", 4, *REQUIRED)[0]["mistake"] == name


def test_a_slip_of_the_hand_is_given_no_name():
    moves = printed_by(4)
    moves[9] = (2, "B", "C")
    assert check(lines_of(moves), "--disks", 4, *REQUIRED)[0]["mistake"] is None


NAMES = ["A B C", "a b c", "X Y Z", "1 2 3", "0 1 2", "left middle right", "T1 T2 T3", "左 中 右",
         "src tmp dst", "甲 乙 丙", "起始柱 辅助柱 目标柱"]
BEFORE = ["", "Move from ", "move a ring from peg ", "Take the top one off ", "把盘子从",
          "déplacer de "]
BETWEEN = [" -> ", " to ", " ==> ", ", ", "\t", " onto rod ", "移到", " → "]
DISKS = ["", "disk {0}: ", "{0} ", "盘{0}："]
STEPS = ["", "{3}. ", "Step {3}) ", "第{3}步 "]


def random_list(choose, moves):
    """Returns the bytes, the peg names, and the template."""
    names = dict(zip("ABC", choose.choice(NAMES).split()))
    wording = choose.choice(STEPS) + choose.choice(DISKS) + choose.choice(BEFORE) + "{1}" + \
        choose.choice(BETWEEN) + "{2}" + choose.choice(["", ".", " ;", " now"])
    lines = lines_of([(disk, names[a], names[b]) for disk, a, b in moves], wording).splitlines()
    if choose.random() < 0.3:
        lines = [f"\x1b[1;32m{line}\x1b[0m" for line in lines]
    lines = choose.choice([[], ["How many disks?", ""], ["请输入盘子数："]]) + lines + \
        choose.choice([[], ["", f"Done in {len(moves)} moves!"]])
    text = choose.choice(["\n", "\r\n", "\r"]).join(lines)
    encodings = ["utf-8", "utf-8-sig", "utf-16"] + ["gbk"] * ("é" not in text) + \
        ["latin-1"] * (max(text) <= "\xff")
    template = wording.format("{disk}", "{from}", "{to}", "{move}")
    return text.encode(choose.choice(encodings)), names, template


def test_right_lists_in_random_wordings():
    choose = random.Random(6)
    sizes = [choose.randint(2, 6) for _ in range(300)]
    for index, disks in enumerate(sizes):
        Path(f"{index:03}").write_bytes(random_list(choose, printed_by(disks))[0])
    wrong = [(Path(row["file"]).read_bytes()[:150], row["reading"], row["message"])
             for row, disks in zip(check_paths("."), sizes, strict=True)
             if (row["verdict"], row["disks"]) != ("optimal", disks)]
    assert not wrong, "\n".join(map(str, wrong))


def damage(choose, moves):
    at = choose.randrange(1, len(moves))
    disk, source, target = moves[at]
    spare = next(peg for peg in "ABC" if peg not in (source, target))
    ways = {"dropped": [], "doubled": [moves[at]] * 2, "reversed": [(disk, target, source)],
            "astray": [(disk, source, spare)], "number": [(disk + 1, source, target)],
            "there and back": [moves[at], (disk, target, source), moves[at]]}
    way = choose.choice(list(ways))
    return way, moves[:at] + ways[way] + moves[at + 1:]


@pytest.mark.parametrize("seed", range(4))
def test_damaged_lists_in_random_wordings(seed):
    choose = random.Random(seed)
    wrong = []
    for _ in range(60):
        disks = choose.randint(2, 5)
        way, moves = damage(choose, printed_by(disks))
        content, names, template = random_list(choose, moves)
        options = ["--disks", disks, "--from", names["A"], "--to", names["C"]]
        rows = check(content, *options, *(["--template", template] if way == "number" else []))
        if list(map(outcome, rows)) != [replay(moves, disks, "{disk}" in template)]:
            wrong.append((way, template, names, moves[:7], rows[0]["reading"], rows[0]["message"]))
    assert not wrong, "\n".join(map(str, wrong))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("words", [["moves"], ["moves", "--format", "json"], ["trace"],
                                   ["trace", "--returns", "--color", "always"],
                                   ["trace", "--format", "json"]])
def test_our_own_output_reads_back(words, language):
    for solver, disks in product(SOLVERS + ["tail-loop", "explicit-stack"], [1, 2, 5]):
        rows = check(hanoi(*words, disks, "--solver", solver, "--lang", language))
        assert [(row["verdict"], row["disks"]) for row in rows] == [("optimal", disks)], solver


def test_a_saved_game_reads_back():
    hanoi("play", 2, "-o", "game.txt", input="A B\nA C\nB C\n")
    assert [(row["verdict"], row["disks"]) for row in check_paths("game.txt")] == [("optimal", 2)]


@pytest.mark.parametrize("options", EVERY_RUN, ids=str)
def test_run_options_set_the_rules(options):
    words = as_words(options)
    assert check(hanoi("moves", 4, *words), *words)[0]["verdict"] == "optimal"


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("as_item", [lambda move: move, lambda move: [move[r] for r in ROLES[:2]]])
def test_json_lists(as_item, indent):
    rows = check(json.dumps([as_item(move) for move in Run("classic", 4).moves], indent=indent))
    assert [(row["verdict"], row["disks"]) for row in rows] == [("optimal", 4)]


def test_a_long_solution_gives_its_excess_and_first_waste():
    moves = printed_by(4)
    moves[8:8] = [(1, "B", "A"), (1, "A", "B")]
    [row] = check("title\n" + lines_of(moves))
    assert (row["excess"], row["first_wasted_move"], row["line"]) == ("2", "9", 10)


def test_nothing_is_misread_in_silence():
    lines = lines_of(printed_by(3)).splitlines()
    [row] = check("\n".join(["Total: 9", *lines[:6], "Move disk 1 form A to C"]))
    assert "look" in row["message"] and "form A" in row["message"] and "Total: 9" in row["message"]
    assert "Skipped line 1." in row["reading"] and row["assumed"] == ["disks", "from", "to"]
    [row] = check("\n".join([*lines[:6], "Move disk 1 from A to D"]))
    assert row["verdict"] == "unreadable" and "Line 7" in row["message"]
    assert "--template" in check(lines_of(printed_by(3), "disk 1: {1} {2}"))[0]["message"]
    assert check("C <- A\nB <- A\nB <- C\nC <- A\nA <- B\nC <- B\nC <- A", "--template",
                 "{to} <- {from}")[0]["verdict"] == "optimal"


def test_targets_before_sources_are_pointed_out():
    assert "target first" in check(lines_of(printed_by(3), "{2} -> {1}"))[0]["message"]
    [row] = check(lines_of(printed_by(3), "Disk {0} goes to {2} from {1}"))
    assert row["verdict"] == "optimal"
    assert "target first" not in check(lines_of(printed_by(3, first=(0, 1, 2))))[0]["message"]


@pytest.mark.parametrize("disks", [2, 4])
@pytest.mark.parametrize("wording", [
    "{1}{2} ", "{1}-->{2} ", "Move disk {0} to {2}\n", "move({3}, {0}, {1}, {2})\n", "{0}{2}\n",
    "| {3} | {0} | {1} | {2} |\n", "第{3}次移动：把{0}号圆盘从{1}柱移到{2}柱\n"])
def test_terse_wordings(wording, disks):
    moves = "".join(wording.format(*move, step) for step, move in enumerate(printed_by(disks), 1))
    rows = check(f"Enter number of disks:\n{moves}\nTotal: {2**disks - 1}\n")
    assert [(row["verdict"], row["disks"]) for row in rows] == [("optimal", disks)]


def test_the_required_start_helps_to_read_a_short_list():
    rows = check("go left, middle\ngo left, right", "--disks", 2, "--from", "left", "--to", "right")
    assert [row["verdict"] for row in rows] == ["unfinished"]


def test_a_list_longer_than_one_block():
    moves = printed_by(15)
    moves[30000] = (1, "A", "A")
    assert outcome(check(lines_of(moves))[0]) == ("illegal", "30001")


@pytest.mark.parametrize("content, cause", [
    (b"", "empty"), (b"\x7fELF\x02\x01\x01\0\0\0", "binary"),
    (b"Towers of Hanoi\nby me\nIt did not compile.", "No moves"),
    (b"void f(int n) {\n// A -> C\n// A -> B\n// C -> B\n}", "calls itself")], ids=range(4))
def test_what_is_no_list_gets_a_clear_answer(content, cause):
    [row] = check(content)
    assert row["verdict"] == "unreadable" and cause in row["message"]


def test_control_characters_never_reach_the_terminal():
    Path("a\x1b[2J").write_text(lines_of(printed_by(2)) + "A \x1b]0;x\x07 B\n")
    shown = attempt("check", ".").stdout
    assert "look" in shown and "\x1b" not in shown and "\x07" not in shown


def test_a_class():
    Path("class/b").mkdir(parents=True)
    os.symlink("..", "class/b/loop")
    work = {"b/张三.txt": printed_by(4), "=1+1.txt": printed_by(4), "short.txt": printed_by(3),
            "a.txt": printed_by(4, first=(0, 1, 2)), "empty.txt": []}
    for name, moves in work.items():
        Path("class", name).write_text(lines_of(moves))
    os.chdir("class")
    names = ["=1+1.txt", "a.txt", "b", "empty.txt", "missing", "short.txt"]
    sheet = attempt("check", *names[:2], "b/张三.txt", *names[3:], "--format", "csv",
                    encoding=None).stdout
    assert sheet.startswith(b"\xef\xbb\xbf")
    assert [(row["file"], row["verdict"], row["flagged"])
            for row in csv.DictReader(io.StringIO(sheet.decode("utf-8-sig")))] == [
        ("'=1+1.txt", "optimal", "false"), ("a.txt", "illegal", "false"),
        ("b/张三.txt", "optimal", "false"), ("empty.txt", "unreadable", "false"),
        ("missing", "unreadable", "false"), ("short.txt", "optimal", "true")]
    assert [row["file"][2:] for row in check_paths(".")] == sorted(work)
    assert "1  first-call-roles" in attempt("check", ".").stdout
    assert "never overwritten" in refusal("check", ".", "-o", "a.txt")


@pytest.mark.parametrize("content", [
    "hanoi: hanoi.c\n\tgcc -o hanoi hanoi.c\n",
    '<?xml version="1.0" encoding="UTF-8"?>\n<module type="JAVA_MODULE" version="4"/>\n',
    "# Homework 5\n\nRun it with a number.\nI had a hard time, as I am new to C.\n",
    '{\n  "name": "hw5",\n  "version": "1.0.2"\n}\n', "a.b = true\n",
    "<p>See <a href=x.html>a page</a></p>\n<p>by <b>me</b></p>\n"], ids=range(6))
def test_a_folders_other_files_get_no_verdict(content):
    assert [row["verdict"] for row in check(content)] == ["unreadable"]


@pytest.mark.parametrize("content", [
    'package main\nfunc h(n int, a, b, c string) {\n\tif n == 0 { return }\n\th(n-1, a, c, b)\n'
    '\tfmt.Println(a, "->", c)\n\th(n-1, b, a, c)\n}\n',
    "(define (h n a b c)\n (when (> n 0)\n  (h (- n 1) a c b)\n  (move a c)\n  (h (- n 1) b a c)))",
    "h 0 _ _ _ = []\nh n a b c = h (n-1) a c b\n  ++ [(a, c)]\n  ++ h (n-1) b a c\n"], ids=range(3))
def test_a_solver_in_another_language_is_no_list(content):
    [row] = check(content)
    assert row["verdict"] == "unreadable" and "hanoi check -" in row["message"]


def flagged(work, *words):
    for name, text in work.items():
        Path(name).write_text(text)
    return [row["file"] for row in check_paths(*work, *words) if row["flagged"]]


def test_odd_goals_are_flagged_among_files_that_start_alike():
    pegs = {"own": "XZY", "b": "ACB", "c": "ACB", "d": "ACB", "odd": "ABC", "digits": "132"}
    assert flagged({name: lines_of(printed_by(3, each)) for name, each in pegs.items()}) == ["odd"]


def test_a_goal_in_another_place_is_flagged_where_to_cannot_apply():
    work = {"last": lines_of(printed_by(3, "132")), "middle": lines_of(printed_by(3, "123"))}
    assert flagged(work, *REQUIRED) == ["middle"]


def test_a_single_move_is_flagged():
    work = {"note": "Sorry, no time.\nThe goal is A -> C.\n", "list": lines_of(printed_by(3))}
    assert flagged(work) == ["note"]


def test_an_empty_folder_gets_a_row():
    Path("class/nothing").mkdir(parents=True)
    Path("class/list").write_text(lines_of(printed_by(2)))
    assert [(row["file"], row["verdict"]) for row in check_paths("class")] == [
        ("class/list", "optimal"), ("class/nothing", "unreadable")]


@pytest.mark.parametrize("separator, headings", [
    (",", "disk from to step"), ("\t", "Disk Source Target Move"), (";", "盘子 起始柱 目标柱 序号")])
def test_columns_in_any_order(separator, headings):
    for index, order in enumerate(permutations(range(4))):
        wording = separator.join(f"{{{column}}}" for column in order)
        text = wording.format(*headings.split()) + "\n" + lines_of(printed_by(3), wording)
        Path(str(index)).write_text(text, "utf-8-sig")
    assert [(row["verdict"], row["disks"], row["from"], row["to"])
            for row in check_paths(".")] == [("optimal", 3, "A", "C")] * 24


def summary(rows):
    return [(row["verdict"], row["disks"]) for row in rows]


ODD_NAMES = MARKUP_PEGS + [names.split(",") for names in [
    "left,middle peg,right", "a,A,b", "+,-,*", "from,to,aux", "A,A',A''", "1 2,2 2,3 2", "3,1,2",
    "Peg A,Peg B,Peg C", "go to bed,to,from here", "左,左边,最左边", "移到,从,号盘", "🍎,🍌,🍒",
    "n = 4,5 disks,7", "->,=>,<-", ",".join(letter * 31 + "柱" for letter in "甲乙丙")]]
NAME_PARTS = ["peg", "to", "A", "a", "1", "02", "左", "柱", "é", " ", " ", "-", ">", "(", ")", ".",
              "disk", ";", "'", "🍎"]
TEMPLATES = [None, "{from} -> {to}", "{move}. {disk}: {from} {to}", "{to}←{from}", "{from}{to}",
             "第{move}步：{from}移到{to}", "{from},{to},{disk}"]


def random_names(choose, count):
    names = set()
    while len(names) < count:
        names.add("".join(choose.choices(NAME_PARTS, k=choose.randint(1, 4))).strip() or "x")
    return choose.sample(sorted(names), count)


@pytest.mark.parametrize("template", TEMPLATES)
def test_any_peg_names_read_back(template):
    choose = random.Random(14)
    worded = ["--template=" + template] if template else []
    expected = []
    for index, names in enumerate(ODD_NAMES + [random_names(choose, 3) for _ in range(60)]):
        disks = choose.randint(3 if template else 1, 5)
        hanoi("moves", disks, "--pegs=" + ",".join(names), *worded, "--lang", LANGUAGES[index % 2],
              "-o", f"{index:03}.txt")
        expected.append((names, "optimal", disks))
    assert [(names, row["verdict"], row["disks"])
            for (names, *_), row in zip(expected, check_paths(".", *worded))] == expected


@pytest.mark.parametrize("template", TEMPLATES[:3])
def test_any_peg_names_can_be_required(template):
    choose = random.Random(41)
    worded = ["--template=" + template] if template else []
    for names in ODD_NAMES + [random_names(choose, choose.randint(3, 8)) for _ in range(15)]:
        start, goal = choose.sample(names, 2)
        words = ["--pegs=" + ",".join(names), "--from=" + start, "--to=" + goal, *worded]
        [row] = check(hanoi("moves", 4, *words, "--lang", choose.choice(LANGUAGES)), *words)
        assert (row["verdict"], row["disks"], row["from"], row["to"], row["assumed"]) == \
            ("optimal", 4, start, goal, ["disks"]), names


@pytest.mark.parametrize("wording", ["Move disk {0} from {1} to {2}", "{1} -> {2}"])
def test_a_wrong_list_with_long_names_is_wrong_in_the_right_place(wording):
    names = {"A": "left", "B": "middle peg", "C": "far right peg"}
    moves = printed_by(4, second=(1, 2, 0))
    text = lines_of([(disk, names[a], names[b]) for disk, a, b in moves], wording)
    [row] = check(text, "--disks", 4, "--from", "left", "--to", "far right peg")
    assert outcome(row) == replay(moves, 4, "{0}" in wording)

    text = lines_of([(disk, names[a], names[b]) for disk, a, b in printed_by(4)], wording)
    [row] = check(text.replace("middle", "midle", 1))
    assert row["verdict"] == "unreadable" and "midle peg" in row["message"]


@pytest.mark.parametrize("wording", ["{1} -> {2}", "{3}. disk {0}: {1} -> {2}"])
def test_many_runs(wording):
    sizes = [2, 3, 1] * 400
    text = "".join(f"n = {disks}\n" + lines_of(printed_by(disks), wording) for disks in sizes)
    assert summary(check(text)) == [("optimal", disks) for disks in sizes]
    [row] = check(("\n" + lines_of(printed_by(2), wording)) * 10001)
    assert row["verdict"] == "unreadable" and "10000" in row["message"].replace(",", "")


def test_a_peg_that_is_first_used_late():
    text = "1 disk:\nA -> C\n" * 700 + "2 disks:\n" + lines_of(printed_by(2), "{1} -> {2}")
    assert summary(check(text)) == [("optimal", 1)] * 700 + [("optimal", 2)]


def test_one_short_run_does_not_fail_the_others():
    runs = [printed_by(3), printed_by(3)[:5], printed_by(4)]
    assert [row["verdict"] for row in check("\n".join(map(lines_of, runs)))] == [
        "optimal", "unfinished", "optimal"]


def test_a_limit_is_named_and_gives_no_verdict():
    pegs = ["--pegs", "A,B,C,D,E,F,G,H"]
    aside, back = (hanoi("moves", 64, *pegs[:1], "A,B,C,D,E,F,G", "--from", a, "--to", b)
                   for a, b in ["AB", "BA"])
    taller = aside + "Move disk 65 from A to H\n" + back.replace("A", "H")
    lines = lines_of(printed_by(3)).splitlines()
    buried = "\n".join([*lines[:3], "so " * 30 + lines[3] + " on" * 30, *lines[4:]])
    for text, words, limit in [(taller, pegs, "64"), ("70 disks\n" + "\n".join(lines), [], "64"),
                               (buried, [], "47"),
                               ("no luck at all\n" * 2500 + "\n".join(lines), [], "600")]:
        [row] = check(text, *words)
        assert row["verdict"] == "unreadable" and limit in row["message"]
    assert summary(check("请" * 60 + "\n".join(lines))) == [("optimal", 3)]
    assert "47" in refusal("check", "list", "--template", "so " * 50 + "{from} {to}")


@pytest.mark.parametrize("statement", [
    "{} disks", "n = {}", "N={}", "Enter the number of disks: {}", "How many disks? {}",
    "Enter the number of disks (1-9):\n{}", "Disks: {}", "Number of discs is {}", "Enter n: {}",
    "Solving the {}-disk puzzle", "With {} disk(s):", "Moving {} disks from A to C", "{} 个盘子",
    "请输入盘子的个数：{}", "盘子数为{}", "{}层汉诺塔", "ｎ＝{}", "\x1b[1m{} disks\x1b[0m",
    "Enter disks (at most 20): {}", "共有{}個圓盤"])
def test_a_stated_size_binds(statement):
    cases = [(4, 2), (3, 2), (4, 4), (3, 3), (2, 3)]
    for index, (stated, played) in enumerate(cases):
        Path(str(index)).write_text(statement.format(stated) + "\n" + lines_of(printed_by(played)))
    assert [(row["disks"], *outcome(row)) for row in check_paths(".")] == [
        (stated, *replay(printed_by(played), stated)) if stated <= played else
        (stated, "unfinished", None) for stated, played in cases]


def test_a_size_binds_its_own_run_and_gives_way_to_the_option():
    two, three = lines_of(printed_by(2)), lines_of(printed_by(3))
    expected = [("unfinished", 4), ("optimal", 2), ("optimal", 3)]
    assert summary(check(f"Four disks\n{two}两个盘子\n{two}3 disks\n{three}")) == expected
    assert summary(check(f"{three}3 disks done\n{two}2 disks done")) == expected[:0:-1]
    assert summary(check(f"4 disks\n{two}", "--disks", 2)) == [("optimal", 2)]


@pytest.mark.parametrize("above, below", [
    ("Enter the number of disks (1-9):", "Total: 7"), ("Enter the number of disks: 7", ""),
    ("How many disks? Up to 10 disks.", "7 disks moved"), ("", "Disks moved: 7"),
    ("Move only 1 disk at a time.", "共移动了7个盘子"), ("", "2^n = 8"), ("", "n = 7"),
    ("Enter disks: 99\nToo many.\nEnter disks: 3", "Enter disks: 5"), ("n=3\nn=2\nn=1", ""),
    ("The legend has 64 disks.", "64 disks would take ages."), ("请输入盘子数（最多10个盘子）：", ""),
    ("Homework 4\nDisks: 3 2 1", "Now try 5 disks."), ("Number of disks: 7 moves", "")])
def test_other_numbers_do_not_fail_right_work(above, below):
    assert summary(check(f"{above}\n{lines_of(printed_by(3))}{below}")) == [("optimal", 3)]


def test_the_first_line_says_which_puzzle_was_inferred():
    Path("list").write_text(lines_of(printed_by(2, "BAC")))
    assert hanoi("check", "list").startswith("list: optimal (2 disks, from peg B to peg A)\n")
    assert hanoi("check", "list", "--disks", 2, "--from", "B", "--to", "A").startswith(
        "list: optimal\n")


@pytest.mark.parametrize("heading, row", [
    ("disk;from;to", "{0}.0;{1};{2}"), ("disk;from;to", "{0},0;{1};{2}"),
    ("from,to,disk", "{1},{2},{0}.00"), ("disk,from,to", '"{0},0",{1},{2}'),
    ("step\tdisk\tfrom\tto", "{3}.000\t{0}.000\t{1}\t{2}"), ("disk from to", "{0}.0  {1}  {2}"),
    ("From peg,To peg,Step,Disk", '{1},{2},"{3:,}",{0}'), ("disk from to", "{0}: {1} -> {2}"),
    ("Homework 2;;;\n;;;\nstep;disk;from;to;remark", "{3};{0};{1};{2};not to B, 2 left")])
@pytest.mark.parametrize("pegs", ["ACB", "021"])
def test_a_spreadsheets_numbers(heading, row, pegs):
    [result] = check(heading + "\n" + lines_of(printed_by(10, pegs), row))
    assert (result["verdict"], result["disks"], result["from"], result["to"]) == \
        ("optimal", 10, pegs[0], pegs[1])


def test_a_tables_cells_are_read_whole():
    names = ["left", "far right", "middle peg"]
    [row] = check("disk,from,to\n" + lines_of(printed_by(3, names), "{0},{1},{2}"))
    assert (row["verdict"], row["to"]) == ("optimal", "far right")
    [row] = check("disk;from;to\n1;A;B\n1.5;A;C\n1;B;C\n")
    assert row["verdict"] == "unreadable" and "1.5;A;C" in row["message"]
    [row] = check("step;disk;from\n" + lines_of(printed_by(3), "{3};{0};{1}"))
    assert row["verdict"] == "unreadable" and '"to"' in row["message"]


@pytest.mark.parametrize("report", ["marks.csv", "marks.json", "marks.txt"])
@pytest.mark.parametrize("second", [printed_by(3), printed_by(3)[:4]])
def test_the_report_is_not_homework(report, second):
    Path("class").mkdir()
    Path("class/a.txt").write_text(lines_of(printed_by(3)))
    Path("class/b.txt").write_text(lines_of(second))
    path = Path("class", report)
    status = attempt("check", "class", "-o", path).returncode
    first = path.read_bytes()
    assert attempt("check", "class", "-o", path).returncode == status < 2
    assert path.read_bytes() == first
    assert "never overwritten" in refusal("check", "class", path, "-o", path)
    with path.open("w") as redirected:
        assert attempt("check", "class", stdout=redirected).returncode == status
    assert report not in path.read_text()


@pytest.mark.parametrize("name, encoding, said", [
    ("heneita.txt", "big5", "big5"), ("tuerme.c", "windows-1252", "windows-1252"),
    ("kadai3.py", "cp932", "shift-jis"), ("shiyan5.cpp", "gbk", "gb")])
def test_an_encoding_is_detected_or_named(name, encoding, said):
    content = (CASES.parent / "homework" / name).read_bytes()
    [plain] = check(content.decode(encoding))
    assert plain["verdict"] == "optimal" and "--encoding" not in plain["reading"]
    assert check(content, "--encoding", encoding) == [plain]
    [guessed] = check(content)
    assert guessed["reading"].startswith(plain["reading"]) and said in guessed["reading"].lower()
    [refused] = check(content, "--encoding", "utf-8")
    assert refused["verdict"] == "unreadable" and "--encoding" in refused["message"]
    assert "nonesuch" in refusal("check", "list", "--encoding", "nonesuch")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "gbk"])
def test_encodings_hold_across_blocks(encoding):
    text = lines_of(printed_by(14), "第{3}步：把{0}号盘从{1}移到{2}")
    assert summary(check(("\ufeff" * (encoding == "utf-16-be") + text).encode(encoding))) == [
        ("optimal", 14)]
    late = lines_of(printed_by(13)) + "把盘子从起始柱移到目标柱，A 已经空了，C 上是全部的盘子。\n"
    assert "把盘子从起始柱" in check(late.encode(encoding))[0]["message"]
