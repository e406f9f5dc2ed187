import html
import json
import re
from collections import Counter
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest

from plain import EVERY_RUN, SOLVERS, Run, as_words
from product import LANGUAGES, MARKUP_PEGS, attempt, hanoi, refusal, tool

SVG = "{http://www.w3.org/2000/svg}"
LONG_PEGS = "the left-hand peg of the puzzle,起始柱子起始柱子起始柱子,W"


class Picture:
    """A tree as plain dot draws it."""

    def __init__(self, *words):
        self.words = words
        self.source = hanoi("tree", *words)
        # After a dashed table, the JSON of Graphviz 14 has stray bytes in a style.
        printed = tool("dot", "-Tjson", input=self.source, errors="replace")
        graph = json.loads(printed, strict=False)
        self.size = [float(number) for number in graph["bb"].split(",")[2:]]
        self.nodes = [node for node in graph["objects"] if node.get("style") != "invis"]
        self.edges = graph.get("edges", [])

    def named(self, start):
        return sorted((node for node in self.nodes if node["name"].startswith(start)),
                      key=lambda node: int(node["name"][len(start):]))

    def moves(self):
        return sorted(self.named("move"), key=lambda node: box(node)[0])

    def smallest_text(self):
        return min(map(int, re.findall(r'point-size="(\d+)"', self.source)))


class Drawing:
    """A tree as hanoi itself draws it. Each box and each label is a group of the SVG."""

    def __init__(self, *words):
        svg = ElementTree.fromstring(hanoi("tree", *words, "--format", "svg"))
        self.size = [float(number) for number in svg.get("viewBox").split()[2:]]
        self.smallest_text = min(float(text.get("font-size")) for text in svg.iter(SVG + "text"))
        self.texts, self.boxes = {}, {}
        for number, group in enumerate(svg.iter(SVG + "g")):
            name = group.get("class")
            if name == "label":
                name += str(number)
            else:
                self.texts[name] = [text.text.strip() for text in group.iter(SVG + "text")]
            rects = [[float(rect.get(key)) for key in ("x", "y", "width", "height")]
                     for rect in group.iter(SVG + "rect")]
            if rects:
                self.boxes[name] = (min(x for x, _, _, _ in rects), min(y for _, y, _, _ in rects),
                                    max(x + width for x, _, width, _ in rects),
                                    max(y + height for _, y, _, height in rects))

    def count(self, start):
        return sum(name.startswith(start) for name in self.texts)


def texts(thing):
    return [op["text"].strip() for op in thing.get("_ldraw_", []) if op["op"] == "T"]


def box(thing):
    if "pos" in thing and "width" in thing:
        x, y = map(float, thing["pos"].split(","))
        across, down = 36 * float(thing["width"]), 36 * float(thing["height"])
        return x - across, y - down, x + across, y + down
    xs, ys = zip(*next(op["points"] for op in thing["_ldraw_"] if op["op"] == "P"))
    return min(xs), min(ys), max(xs), max(ys)


def assert_apart(boxes, size):
    for a, b in combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
    for left, bottom, right, top in boxes:
        assert left >= 0 and bottom >= 0 and right <= size[0] and top <= size[1]


def assert_nothing_overlaps(picture):
    labelled = [edge for edge in picture.edges if texts(edge)]
    assert_apart([box(thing) for thing in picture.nodes + labelled], picture.size)
    drawing = Drawing(*picture.words)
    assert_apart(drawing.boxes.values(), drawing.size)


def assert_fits(picture, size, least):
    drawing = Drawing(*picture.words)
    assert picture.size == drawing.size == size
    assert picture.smallest_text() >= least and drawing.smallest_text >= least
    assert_nothing_overlaps(picture)


@pytest.mark.parametrize("solver", SOLVERS)
def test_moves_read_left_to_right_and_calls_hold_their_pegs(solver):
    run = Run(solver, 3)
    picture = Picture(3, "--solver", solver)
    assert [texts(node) for node in picture.moves()] == \
        [[m["move"], m["from"], "→", m["to"], f"disk {m['disk']}"] for m in run.moves]
    order = ["from", "aux", "to"] if solver in ("abc", "three-calls") else ["from", "to", "aux"]
    assert [texts(node)[1:4] for node in picture.named("call")] == \
        [[call[role] for role in order] for call in run.calls]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("pegs", ["A,B,C", "左,中,右", LONG_PEGS])
@pytest.mark.parametrize("disks, fit, size, least", [(4, "slide", [960, 540], 12),
                                                     (5, "a4", [842, 595], 10)])
def test_whole_trees_fit_their_paper(disks, fit, size, least, pegs, language):
    picture = Picture(disks, "--fit", fit, "--pegs", pegs, "--lang", language)
    assert len(picture.named("call")) == Drawing(*picture.words).count("call") == 2**disks - 1
    assert_fits(picture, size, least)


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize("words", [[4], [64], [1], [3, "--number", "returns", "--at", "move:4"],
                                   [64, "--root", "call:2^62", "--pegs", LONG_PEGS]])
def test_every_solver_fits_a_slide(solver, words):
    assert_fits(Picture(*words, "--solver", solver), [960, 540], 12)


def test_folding_is_said_on_stderr():
    assert "folded" in attempt("tree", 64).stderr
    assert attempt("tree", 64, "--depth", 2).stderr == attempt("tree", 4).stderr == ""
    assert [texts(node)[0] for node in Picture(5, "--depth", 2).moves()] == \
        ["15 moves", "16", "15 moves"]


def test_a_tree_too_large_to_fit_keeps_its_size():
    picture = Picture(6, "--depth", "all", "--pegs", LONG_PEGS)
    assert len(picture.named("call")) == 63
    assert_nothing_overlaps(picture)


@pytest.mark.parametrize("words", [[4], [64, "--merge"], [3, "--at", "call:4", "--lang", "zh"],
                                   [3, "--solver", "tail-loop"], [3, "--blank", "--fit", "a4"]])
def test_plain_dot_draws_the_same(words):
    ours, dots = Drawing(*words), Picture(*words)
    assert ours.size == dots.size
    assert ours.texts == {node["name"]: [text for text in texts(node) if text]
                          for node in dots.nodes}
    for node in dots.named("call"):
        left, bottom, right, top = box(node)
        our_left, our_top, our_right, our_bottom = ours.boxes[node["name"]]
        assert left < (our_left + our_right) / 2 < right
        assert bottom < ours.size[1] - (our_top + our_bottom) / 2 < top


@pytest.mark.parametrize("numbering, kind", [("calls", "call"), ("moves", "move"),
                                             ("returns", "return")])
def test_numbering(numbering, kind):
    run = Run("classic", 3)
    order = [event["call"] for event in run.events if event["kind"] == kind]
    assert [texts(node)[0].replace(" no.", "")
            for node in Picture(3, "--number", numbering).named("call")] == \
        [f"{kind} {order.index(call['call']) + 1}" for call in run.calls]


@pytest.mark.parametrize("solver", SOLVERS)
def test_merged_calls_say_how_often_they_run(solver):
    runs = Counter((call["disks"], call["from"], call["to"]) for call in Run(solver, 5).calls)
    goal = 3 if solver in ("abc", "three-calls") else 2
    drawn = [texts(node) for node in Picture(5, "--merge", "--solver", solver).named("call")]
    assert sorted(((int(t[0][4:]), t[1], t[goal]), int(t[4][2:])) for t in drawn) == \
        sorted(runs.items())


def test_a_long_merged_middle_is_elided():
    picture = Picture(64, "--merge")
    hidden = int(re.search(r"(\d+) more distinct calls", picture.source)[1])
    assert hidden + len(picture.named("call")) == 189
    assert len(Picture(64, "--merge", "--depth", "all").named("call")) == 189


def test_at_marks_finished_live_and_future_calls():
    def state(label):
        return "future" if "dashed" in label else "live" if 'border="2"' in label else "finished"
    assert [state(node["label"]) for node in Picture(3, "--at", "call:4").named("call")] == \
        ["live", "live", "finished", "live", "future", "future", "future"]


def test_root_draws_only_that_call():
    assert [texts(node)[0] for node in Picture(3, "--root", "call:5").moves()] == ["5", "6", "7"]


@pytest.mark.parametrize("words, given", [(["--blank"], 1), (["--blank-from", 3], 3)])
def test_blank_boxes_give_nothing_away(words, given):
    picture = Picture(3, *words, "--pegs", "i,W,MMM")
    blank = [node for node in picture.named("call") if "__" in node["label"]]
    assert len(blank) == 7 - given
    assert len({node["label"] for node in blank}) == 1
    assert len({re.sub(r"<b>(move )?\d</b>", "", node["label"]) for node in picture.moves()}) == 1
    assert sum(bool(texts(edge)) for edge in picture.edges) == given - 1
    assert hanoi("tree", 3, *words, "--format", "mermaid").count("⇄") == given - 1


def test_a_range_is_a_page_or_a_file_for_each_and_nothing_moves():
    hanoi("tree", 3, "--range", "move:2..5", "-o", "t.pdf")
    assert re.search(r"Pages: +4\n.*960 x 540", tool("pdfinfo", "t.pdf"), re.S)
    hanoi("tree", 3, "--range", "step:8..11", "-o", "t.dot")
    files = sorted(Path().glob("*.dot"))
    assert [file.name for file in files] == ["t-08.dot", "t-09.dot", "t-10.dot", "t-11.dot"]
    assert len({str(re.findall(r'pos="e[^"]*"', file.read_text())) for file in files}) == 1
    assert "-o" in refusal("tree", 3, "--range", "move:2..5", "--format", "svg")


@pytest.mark.parametrize("words", [["tree", 4], ["tree", 3, "--merge"], ["tree", 64, "--merge"],
                                   ["states", 2], ["states", 5],
                                   ["states", 3, "--pegs", LONG_PEGS],
                                   ["states", 2, "--pegs", "Peg A,Peg B,Peg C"]], ids=str)
def test_a_slide_is_full_hd(words):
    hanoi(*words, "-o", "t.png")
    header = Path("t.png").read_bytes()
    assert [int.from_bytes(header[at:at + 4], "big") for at in (16, 20)] == [1920, 1080]
    assert '<svg width="960pt" height="540pt"' in hanoi(*words, "--format", "svg")


@pytest.mark.parametrize("words", [["-o", "t.svg"], ["-o", "t.png"], ["-o", "t.dot"],
                                   ["--range", "move:1..3", "-o", "t.pdf"], ["--format", "pdf"]],
                         ids=str)
def test_when_graphviz_fails_nothing_is_written(words):
    Path("no-plug-ins").mkdir()
    assert "Graphviz could not" in refusal("tree", 3, "--merge", *words,
                                           env={"GVBINDIR": "no-plug-ins"})
    assert [path.name for path in Path().iterdir()] == ["no-plug-ins"]


@pytest.mark.parametrize("words", [["tree", 3, "-o", "t.png"], ["states", 2, "-o", "t.dot"],
                                   ["worksheet", "--questions", "fill-tree", "-o", "w.pdf"]],
                         ids=str)
def test_only_a_merged_tree_needs_graphviz(words):
    Path("no-plug-ins").mkdir()
    assert attempt(*words, env={"GVBINDIR": "no-plug-ins"}).returncode == 0


@pytest.mark.parametrize("pegs", MARKUP_PEGS)
def test_peg_names_stay_text(pegs):
    options = [2, "--pegs", ",".join(pegs)]
    svg = ElementTree.fromstring(hanoi("tree", *options, "--format", "svg"))
    assert set(pegs) <= {element.text for element in svg.iter(SVG + "text")}

    hanoi("tree", *options, "-o", "t.pdf")
    assert all(peg in tool("pdftotext", "-raw", "t.pdf", "-") for peg in pegs)

    label = re.search(r'n1\["([^"<>&\\`*_|]*)"\]', hanoi("tree", *options, "--format", "mermaid"))
    entities = re.sub(r"#(\w+);", lambda m: f"&{'#' * m[1].isdigit()}{m[1]};", label[1])
    assert html.unescape(entities) == "hanoi(2, {0}, {2}, {1})".format(*pegs)


@pytest.mark.parametrize("pegs, notes", [
    ("source,auxiliary,destination", ["s = source", "a = auxiliary", "d = destination"]),
    ("C,B,Centre of the temple", ["o = Centre of the temple"]),
    ("Peg A,Peg B,Peg C", ["A = Peg A", "B = Peg B", "C = Peg C"]),
    ("(C),(B),(A)", ["C = (C)", "B = (B)", "A = (A)"]),
    ("tower1,tower2,tower3", ["1 = tower1", "2 = tower2", "3 = tower3"]),
    ("source,spare,target", ["A = source", "B = spare", "C = target"])])
def test_a_long_name_gets_a_stand_in_that_no_other_peg_has(pegs, notes):
    picture = Picture(5, "--fit", "a4", "--pegs", pegs)
    assert [texts(node) for node in picture.nodes if node["name"] == "notes"] == [notes]


@pytest.mark.parametrize("options", EVERY_RUN[len(SOLVERS):], ids=str)
def test_the_other_solvers_fit_a_slide(options):
    for disks in [4] if "start" in options else [2, 4, 64]:
        assert_fits(Picture(disks, *as_words(options)), [960, 540], 12)


@pytest.mark.parametrize("solver", ["classic", "adjacent", "tail-loop"])
def test_a_folded_call_has_the_number_of_its_first_own_move(solver):
    run = Run(solver, 4)
    first = {event["call"]: event["move"] for event in run.events[::-1] if event["kind"] == "move"}
    expected = {f"move {first[call['call']]}" for call in run.calls
                if call["depth"] == 2 and call["call"] in first}
    words = [4, "--solver", solver, "--depth", 2, "--number", "moves"]
    assert expected <= set(re.findall(r'\["(move \d+)<br/>hanoi',
                                      hanoi("tree", *words, "--format", "mermaid")))


@pytest.mark.parametrize("form", ["dot", "mermaid"])
@pytest.mark.parametrize("call, said", [("b, c, a", "After 3 moves"), ("a, b, c", "goes wrong")])
def test_a_picture_says_that_its_run_fails(call, said, form):
    Path("h.py").write_text("def h(n, a, b, c):\n    if n > 0:\n        h(n - 1, a, c, b)\n"
                            f"        print(a, c)\n        h(n - 1, {call})\nh(2, 'A', 'B', 'C')\n")
    assert said in attempt("tree", 2, "--code", "h.py", "--format", form).stdout
    assert said not in hanoi("tree", 2, "--format", form)
