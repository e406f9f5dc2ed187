"""The built-in code in C++, Java, Python and JavaScript, against its real toolchains.

All the code of a language is run as one program. tests/unit/test_listings.c, test_examples.py and
test_find_bug.py do the same for C.
"""
import json
import os
import re
import shlex
import sys
from collections import namedtuple
from pathlib import Path

import pytest

from product import HANOI, ROOT, attempt, hanoi, records, refusal, tool

EXTENSIONS = {"cpp": "cpp", "java": "java", "python": "py", "js": "js"}
RUNNERS = ROOT / "tests/runners/listings"
LISTINGS = ROOT / "lessons/listings"
SAMPLES = sorted({path.stem for path in ROOT.glob("lessons/programs/*")})
each_language = pytest.mark.parametrize("language", EXTENSIONS)

# A listing, the call that starts it (in Python), and the options that ask hanoi for the same run.
Case = namedtuple("Case", "listing call options")


def solver(name, call, listing=None, **options):
    return Case(listing or name.replace("-", "_"), call, {"solver": name, "disks": 4, **options})


def shortest(start, goal, n, twice):
    """Each string has the peg of disk 1, 2, 3 and 4."""
    def position(pegs):
        return " ".join(peg + ":" + ",".join(str(d) for d in (4, 3, 2, 1) if pegs[d - 1] == peg)
                        for peg in sorted(set(pegs)))
    return solver("shortest", f'set_up("-{start}", "-{goal}", {twice}); solve({n})',
                  start=position(start), goal=position(goal))


def example(call, real=None):
    return Case(call.split("(")[0], real or call, {"call": call})


CASES = [
    *(solver(name, "hanoi(4, 'A', 'C', 'B')")
      for name in ["classic", "base-zero", "tail-loop", "explicit-stack"]),
    solver("abc", "move(4, 'A', 'B', 'C')"), solver("three-calls", "hanoi(4, 'A', 'B', 'C')"),
    solver("frame-stewart", "hanoi(4, 'A', 'D', {'B', 'C'})"),
    solver("cyclic", "hanoi(4, 'A', 'C', 'B')", "restricted"),
    shortest("ACCA", "CBAC", 4, True), shortest("BCBA", "BABC", 4, False),
    shortest("AACA", "AABC", 4, False), shortest("ABCA", "ABCA", 0, False),
    *map(example, ["factorial(18)", "fib(6)", "gcd(18, 48)", "power(-3, 10)", "power(3, 33)",
                   "binary_search([1, 3, 4, 6, 7, 8, 9], 7)", "binary_search([1, 3, 5, 7], 4)",
                   "merge_sort([2, 1, -7, 2, 1, 5, 3])"]),
    example('permutations("aba")', 'permutations("aba", "")'),
    example("inorder([4, 2, 5, 2, 3])", "inorder(tree_of([4, 2, 5, 2, 3]))")]


def listing(name, language):
    text = (LISTINGS / f"{name}.{EXTENSIONS[language]}").read_text()
    return re.sub(r" *(//|#) @.*", "", text)


def sample_path(name, language):
    return ROOT / f"lessons/programs/{name}.{EXTENSIONS.get(language, language)}"


# ---- Making the listings tell what they do

HEADER = re.compile(r"\s*(?:static )?(?:function|void|long|bool\w*|\w+<\w+>) (\w+)\((.*)\)( \{)?$")


def in_language(call, language):
    if language == "python":
        return call
    spares = {"cpp": 'Pegs{"BC"}', "java": 'new Pegs("BC")', "js": "['B', 'C']"}[language]
    call = call.replace("{'B', 'C'}", spares).replace("True", "true").replace("False", "false")
    call = re.sub(r"(\w+)\((?!.*;)", r"\1(0, ", call, count=1)  # the line that it is called from
    if language != "js":
        call = re.sub(r"\[(.*)\]", r"{\1}" if language == "cpp" else r"List.of(\1)", call)
    return call if language == "cpp" else re.sub(r"_(\w)", lambda found: found[1].upper(), call)


def shown(names, prefix=""):
    return " + ".join(f'"|{name}=" + show({prefix}{name})' for name in names)


def instrumented(code, language):
    """Every call passes on its line, and every entry and return is told."""
    lines = code.splitlines()
    headers = [found for found in map(HEADER.match, lines) if found and found[1] != "main"]
    called = "|".join([found[1] for found in headers] + ["move_?(?:top_|Top)?[dD]isk"])
    task = next((prefix for prefix, sign in [("t.", "Task t"), ("", ".pop()")] if sign in code),
                None)
    text = "string" if language == "cpp" else ""
    entry = closer = None

    for number, line in enumerate(lines, 1):
        header = HEADER.match(line)
        if header and header[1] != "main":
            names = [re.search(r"(\w+)( = .*)?$", part)[1] for part in header[2].split(", ")]
            line = line.replace("(", "(at, " if language == "js" else "(int at, ", 1)
            entry = f' enter(at, {text}("{header[1]}") + {shown(names)});' if task is None else ""
            is_void = task is None and not re.search(r"return [^;]", code)
            closer = re.match(r" *", line)[0] + "}" if is_void else None
        elif line == closer:
            line, closer = f"leave({number}); }}", None
        else:
            line = re.sub(rf"\b({called})\(", rf"\1({number}, ", line)
            line = re.sub(r"return (.*);", rf"return result({number}, \1);", line)
            line = line.replace("return;", f"{{ leave({number}); return; }}")
            line = line.replace("cout <<", f'cout << "print|{number}|" <<')
            line = re.sub(r"(println|console\.log)\(", rf'\1("print|{number}|" + ', line)
            if re.search(r"\.push\(|stack = \[", line):
                line += f" pushed({number});"
            if ".pop()" in line:
                line += f' popped({text}("task") + {shown(names, task)});'
            if re.search(r"n--|\] = \[n - 1", line):
                rebound = shown(names).replace("|", "", 1)
                line += f' tell("rebind", {number}, {rebound});'

        if entry is not None and line.endswith("{"):
            line, entry = line + entry, None
        lines[number - 1] = line
    return "\n".join(lines)


def run_together(language, programs, folder):
    """Each is (code, call, is_traced). Gives what each prints."""
    if language == "python":
        calls = "".join(f"attempt{program!r}\n" for program in programs)
        (folder / "all.py").write_text((RUNNERS / "helpers.py").read_text() + calls)
        return tool(sys.executable, folder / "all.py").split("--\n")

    parts = []
    for index, (code, call, is_traced) in enumerate(programs):
        code = instrumented(code, language) if is_traced else code
        code = re.sub(r"(?m)^#include.*", "", code).replace("int main()", "void main()")
        parts.append({
            "cpp": f"namespace p{index} {{\n{code}\nvoid run() {{ {call}; }} }}\n",
            "java": f"class P{index} extends Helpers {{\n{code}\n"
                    f"static void run() {{ {call}; }} }}",
            "js": f"attempt(() => {{\n{code}\n{call};\n}});\n"}[language])

    indexes = range(len(programs))
    if language == "cpp":
        main = "".join(f"attempt(p{index}::run);" for index in indexes)
        (folder / "all.cpp").write_text(
            f'#include "{RUNNERS}/helpers.cpp"\n{"".join(parts)}int main() {{ {main} }}')
        tool("g++", "-Wall", "-Wno-infinite-recursion", "-Wno-unused", "-o", folder / "all",
             folder / "all.cpp")
        printed = tool(folder / "all")
    elif language == "java":
        main = "".join(f"Helpers.attempt(P{index}::run);" for index in indexes)
        (folder / "All.java").write_text(
            "import java.util.*;\n" + "\n".join(parts).replace("class Hanoi", "static class Hanoi")
            + f"class All {{ public static void main(String[] args) {{ {main} }} }}")
        tool("javac", "-J-XX:TieredStopAtLevel=1", "-XDstringConcat=inline", "-d", folder,
             folder / "All.java", RUNNERS / "Helpers.java")
        printed = tool("java", "-cp", folder, "All")
    else:
        (folder / "all.js").write_text((RUNNERS / "helpers.js.txt").read_text() + "".join(parts))
        printed = tool("node", folder / "all.js")
    return printed.split("--\n")


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    """A function from the options of some runs to what hanoi records of each."""
    program = tmp_path_factory.mktemp("recorded") / "recorded"
    build = Path(HANOI).parents[1]
    modules = "gio-2.0 yaml-0.1 uchardet zlib libarchive json-c libxml-2.0".split()
    tool(*shlex.split(os.environ.get("HANOI_CC", "cc")), f"-I{ROOT}/src", f"-I{ROOT}/include",
         f"-I{build}/gen", "-o", program, RUNNERS / "recorded.c", build / "obj/internal.a",
         *tool("pkg-config", "--cflags", "--libs", *modules).split(), "-lm")

    def record(runs):
        lines = ["\t".join(f"{name}={value}" for name, value in run.items()) for run in runs]
        return tool(program, input="\n".join(lines) + "\n").split("--\n")[:-1]
    return record


def events(printed):
    """A sample's printing is a move, and a peg is known by its bare name."""
    printed = printed.replace("spares=[]", "spares=")
    printed = re.sub(r"print\|(\d+)\|\D*(\d): (\w) -> (\w)", r"move|\1|\2|\3|\4", printed)
    return [line.split("|") for line in re.sub(r"['\"]([A-D])['\"]", r"\1", printed).splitlines()]


def check_same(ours, real, name):
    """Where the code names no disk, or the wrong one, hanoi has the one that really moves."""
    for our_event, real_event in zip(ours, real, strict=True):
        if real_event[0] == "move" and (real_event[2] == "0" or name in SAMPLES):
            real_event[2] = our_event[2]
        assert our_event == real_event, name


def check_listings(language, printed, recorded):
    runs = recorded([{**case.options, "code-lang": language} for case in CASES])
    reached = {path.stem: set() for path in LISTINGS.iterdir()}
    for case, ours, real in zip(CASES, runs, printed):
        first = events(real)[0]
        first[1] = "0"  # a trace has no line for its first call, though a first task is pushed
        check_same(events(ours), [first, *events(real)[1:]], case.listing)
        reached[case.listing] |= {int(event[1]) for event in events(real)}

    # The cases leave out no listing, and no line at which something is recorded.
    for name, lines in reached.items():
        text = (LISTINGS / f"{name}.{EXTENSIONS[language]}").read_text().splitlines()
        marked = {number for number, line in enumerate(text, 1) if " @" in line
                  and not re.match(r"\w", line) and not re.search(r"@pop|while.*@end", line)}
        assert marked and marked <= lines, name


def sample_program(name, language):
    code = sample_path(name, language).read_text()
    if name == "interview":
        call = in_language("hanoi(3, 'A', 'C', 'B')", language)
        return code, "Hanoi." * (language == "java") + call, True
    return code, {"cpp": "main()", "java": "Hanoi.main(null)"}.get(language, ""), True


def check_samples(language, printed, recorded):
    """A wrong one is recorded only as far as its first illegal move, or until it repeats itself."""
    runs = recorded([{"code": sample_path(name, language), "disks": events(real)[0][3][2:]}
                     for name, real in zip(SAMPLES, printed)])
    for name, ours, real in zip(SAMPLES, runs, printed):
        ours, real = events(ours)[1:13], events(real)[1:13]
        assert ours
        check_same(ours, real[:len(ours)], name)


class Bug:
    def __init__(self, question):
        texts = [line["text"] for line in question["lines"]]
        gap = texts.index("")
        self.code = [text[4:] for text in texts[:gap]]
        self.call = re.match(r"hanoi\(.*\)", texts[gap + 1])[0]
        self.output = " ".join(texts[gap + 2:-1]).split()
        self.line = int(question["answer"].split()[0])
        self.right_line = question["reason"].split("should be: ")[1]
        self.run = question["run"]

    def programs(self):
        mended = list(self.code)
        mended[self.line - 1] = re.match(" *", mended[self.line - 1])[0] + self.right_line
        return [("\n".join(code), self.call, False) for code in (self.code, mended)]

    def right_moves(self):
        def moves(n, start, goal, spare):
            if n == 0:
                return []
            return [*moves(n - 1, start, spare, goal), f"{start}->{goal}",
                    *moves(n - 1, spare, goal, start)]
        start, goal = self.run["from"], self.run["to"]
        [spare] = set(self.run["pegs"].split(",")) - {start, goal}
        return moves(int(self.call[len("hanoi(")]), start, goal, spare)


@each_language
def test_the_code_does_what_is_recorded(language, recorded, tmp_path):
    order = "classic" if language in ("java", "python") else "abc"
    Path("bugs.yaml").write_text(json.dumps({
        "run": {"solver": order, "code-lang": language},
        "steps": [{"ask": "find-bug", "at": f"step:{step}"} for step in range(20)]}))
    bugs = [Bug(question) for question in records("worksheet", "bugs.yaml")]
    assert len({tuple(bug.code) for bug in bugs}) == 20

    programs = [(listing(case.listing, language), in_language(case.call, language), True)
                for case in CASES]
    programs += [sample_program(name, language) for name in SAMPLES]
    programs += [program for bug in bugs for program in bug.programs()]
    printed = run_together(language, programs, tmp_path)

    check_listings(language, printed, recorded)
    check_samples(language, printed[len(CASES):], recorded)
    outputs = iter(printed[len(CASES) + len(SAMPLES):])
    for bug in bugs:
        assert next(outputs).split() == bug.output != bug.right_moves()
        assert next(outputs).split() == bug.right_moves()


def test_siblings_get_the_same_verdict():
    rows = [json.loads(line) for line in attempt(
        "check", "--no-run", "--format", "json", *ROOT.glob("lessons/programs/*")
    ).stdout.splitlines()]
    for name in SAMPLES:
        found = [(row["verdict"], row["mistake"], row["disks"], row["first_bad_move"])
                 for row in rows if Path(row["file"]).stem == name]
        assert len(found) == 5 and len(set(found)) == 1
        assert (found[0][0] == "optimal") == (name in ("debug", "interview"))


# ---- Backtraces

def backtraces(run, *positions):
    steps = [{"ask": "open", "say": "Why?", "answer": "So.", "show": "backtrace", "at": position}
             for position in positions]
    Path("own.yaml").write_text(json.dumps({"run": run, "steps": steps}))
    return [[line.strip() for line in "\n".join(question["exhibit"]).splitlines()][1:]
            for question in records("worksheet", "own.yaml")]


def test_a_traceback_is_pythons():
    Path("deep.py").write_text(sample_path("debug", "python").read_text().replace("(3,", "(6,"))
    script = ("import runpy, traceback\n"
              "def dump(_):\n"
              "    stack = [f for f in traceback.extract_stack() if f.filename == 'deep.py']\n"
              "    print(''.join(traceback.format_list(stack)), end='--')\n"
              "runpy.run_path('deep.py', {'print': dump})")
    real = [[line.strip() for line in stack.splitlines()]
            for stack in tool(sys.executable, "-c", script).split("--")]

    moves = [1, 2, 3, 32, 63]
    ours = backtraces({"code": "deep.py", "disks": 6}, *(f"move:{move}" for move in moves))
    assert ours == [["Traceback (most recent call last):", *real[move - 1]] for move in moves]
    assert "[Previous line repeated 2 more times]" in ours[0]


@pytest.mark.parametrize("language, file, rest, command", [
    ("java", "Hanoi.java",
     "static void moveDisk(int n, char a, char b) { new Throwable().printStackTrace(System.out); }"
     "public static void main(String[] args) { hanoi(3, 'A', 'C', 'B'); } }",
     ["java", "-XX:TieredStopAtLevel=1"]),
    ("js", "hanoi.js", "function moveDisk() { console.trace(); }\n"
     "console.error = console.log; hanoi(3, 'A', 'C', 'B');", ["node"])], ids=["java", "js"])
def test_a_stack_trace_is_the_real_one(language, file, rest, command):
    Path(file).write_text("class Hanoi { " * (language == "java") + listing("classic", language)
                          + rest)
    lines = [line.strip().replace(f"{Path.cwd()}/", "")
             for line in tool(*command, file).splitlines()]

    # We know no line of the first call, and leave out the frames of the toolchain itself.
    real = [re.sub(r"((main|>) ?\([\w.]+)[:\d]+", r"\1", line) for line in lines
            if not line.startswith("at ") or (file in line and "moveDisk" not in line)]
    ours = backtraces({"code-lang": language}, *(f"move:{move}" for move in range(1, 8)))
    assert sum(ours, []) == real


def test_node_points_at_the_call_that_is_being_made():
    first, second = backtraces({"call": "fib(2)", "code-lang": "js"}, "call:2", "call:3")
    line = listing("fib", "js").splitlines()[3]
    assert first[2] == f"at fib (hanoi.js:4:{line.index('fib') + 1})"
    assert second[2] == f"at fib (hanoi.js:4:{line.rindex('fib') + 1})"


# ---- Choosing the language

@pytest.mark.parametrize("language, name, args, value", [
    ("c", "binary_search", {"list": "[1, 3]", "x": "3"}, "true"),
    ("cpp", "binary_search", {"list": "{1, 3}", "x": "3"}, "true"),
    ("java", "binarySearch", {"list": "[1, 3]", "x": "3"}, "true"),
    ("python", "binary_search", {"items": "[1, 3]", "x": "3"}, "True")])
def test_a_call_may_be_spelt_as_in_any_language(language, name, args, value):
    for call in ["binary_search(list=[1, 3], x=3)", "binarySearch(items={1, 3}, x=3)"]:
        first, last = records("trace", call, "--code-lang", language)
        assert (first["function"], first["args"], last["value"]) == (name, args, value)


@pytest.mark.parametrize("call", ["fib(79)", "factorial(19)", "power(2, 53)", "power(-3, 35)"])
def test_javascript_is_never_shown_a_result_that_it_would_round(call):
    assert "too large" in refusal("count", call, "--code-lang", "js")
    hanoi("count", call, "--code-lang", "java")


def test_a_breakpoint_takes_the_names_of_the_listing():
    *_, stop = records("step", 3, "--code-lang", "python", input="break src=B\ncontinue\n")
    assert stop["stack"][-1]["args"] == {"n": "2", "src": "B", "dst": "C", "aux": "A"}


def test_pegs_in_local_variables_have_the_names_of_the_listing_too():
    text = hanoi("show", 3, "--start", "A:3 B:1 C:2", "--at", "move:1", "--code-lang", "python")
    assert re.search(r"call +n +src +dst +aux +line", text) and "B src" in text


@each_language
def test_the_lines_in_the_right_order_are_the_listing(language):
    [question] = records("worksheet", 3, "--solver", "abc", "--questions", "order-lines",
                         "--code-lang", language)
    texts = [line["text"] for line in question["lines"]]
    gap = texts.index("")
    answers = iter(question["answer"].split("; "))
    filled = [re.sub("____", lambda _: texts[int(next(answers)) - 1][4:], text)
              for text in texts[gap + 1:]]
    assert gap == 4 and filled == listing("base_zero", language).splitlines()
    assert ('"src"' in question["prompt"]) == (language == "python")


STEPS = [{"run": run, "at": "start", "show": "code"} for run in [
    {"solver": "abc"}, {"call": "fib(2)"}, {"code": "programs/third.c", "disks": 2}]]
IN_PYTHON = ["def move(n, a, b, c):", "def fib(n):", 'print(f"{n}: {src} -> {dst}")']


def played(*words):
    return hanoi("learn", *words, input="\n" * len(STEPS))


@pytest.mark.parametrize("run, options", [
    ({"code-lang": "python"}, []), ({}, ["--code-lang", "python"]),
    ({"code-lang": "java"}, ["--code-lang", "python"]),
    ({"code-lang": "java"}, ["--code", "book.py"]), ({"code": "book.py"}, [])])
def test_a_lesson_is_all_in_one_language(run, options):
    Path("book.py").write_text(sample_path("interview", "python").read_text())
    Path("own.yaml").write_text(json.dumps({"format": 2, "run": run, "steps": STEPS}))
    text = played("own.yaml", *options)
    assert all(line in text for line in IN_PYTHON) and "void" not in text

    hanoi("lesson", "own.yaml", *options, "-o", "copy.yaml")
    assert os.listdir("programs") == ["third.py"]
    assert played("copy.yaml").count("def ") == len(STEPS)


def test_a_copied_sample_changes_language_until_it_is_edited():
    Path("own.yaml").write_text(json.dumps({"steps": STEPS}))
    hanoi("lesson", "own.yaml", "-o", "copy.yaml")
    assert IN_PYTHON[2] in played("copy.yaml", "--code-lang", "python")

    Path("programs/third.c").write_text(sample_path("third", "c").read_text() + "/* mine */\n")
    assert "printf" in played("copy.yaml", "--code-lang", "python")


def test_an_unknown_language_is_refused():
    assert "python" in refusal("trace", 3, "--code-lang", "rust")
    Path("own.yaml").write_text("run: {code-lang: rust}\nsteps: [{say: x}]\n")
    assert "Choose c, cpp, java, python or js" in refusal("show", "own.yaml")
