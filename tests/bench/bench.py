"""make bench: each figure is a ratio of two measurements taken in turn, the best of several."""
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent))
import real  # noqa: E402

BUILD = sys.argv[1]
HANOI = f"{BUILD}/bin/hanoi --lang en"
PRINTF = f"{BUILD}/tests/bench/printf_recursion"
NUMBERED = "--template '{move}: disk {disk} from {from} to {to}'"
misses = []


def seconds(line, statuses=(0,)):
    start = time.perf_counter()
    result = subprocess.run(line if "|" in line else shlex.split(line), shell="|" in line,
                            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False)
    assert result.returncode in statuses, line
    return time.perf_counter() - start


def ratio(first, second, rounds=3):
    times = [(seconds(first), seconds(second)) for _ in range(rounds)]
    return min(a for a, _ in times) / min(b for _, b in times)


def peak_mib(line):
    result = subprocess.run(["time", "-f", "%M", *shlex.split(line)], stdout=subprocess.DEVNULL,
                            stderr=subprocess.PIPE, check=True)
    return int(result.stderr.split()[-1]) / 1024


def report(work, value, least=None, most=None):
    holds = value >= least if least else value <= most
    goal = f"at least {least}" if least else f"at most {most}"
    print(f"{work:<70}{value:8.2f}  {goal}{'' if holds else '  MISSED'}", flush=True)
    if not holds:
        misses.append(work)


def against_printf(work, ours, theirs, disks, least):
    printed = [subprocess.check_output(f"{line} 16", shell=True) for line in (ours, theirs)]
    assert printed[0] == printed[1], "the yardstick must print the same lines"
    report(f"{work}: times as fast as printf", ratio(f"{theirs} {disks}", f"{ours} {disks}"), least)


def streaming():
    against_printf("moves 25", f"{HANOI} moves", f"{PRINTF} moves", 25, 30)
    against_printf("moves 25 with {move}", f"{HANOI} moves {NUMBERED}", f"{PRINTF} numbered", 25, 3)
    against_printf("trace 21", f"{HANOI} trace", f"{PRINTF} trace", 21, 10)
    with tempfile.NamedTemporaryFile() as file:
        subprocess.run(f"{HANOI} moves 23", shell=True, stdout=file, check=True)
        report("moves 23 into a pipe: time against cat",
               ratio(f"{HANOI} moves 23 | cat", f"cat {file.name} | cat", 7), most=1.3)


def seeking():
    runs = [dict(line.split() for line in
                 subprocess.check_output(f"{BUILD}/tests/bench/in_process", text=True).splitlines())
            for _ in range(3)]
    best = {name: min(float(run[name]) for run in runs) for name in runs[0]}
    report("a random seek: time at 64 disks against 8", best["seek-64"] / best["seek-8"], most=16)
    report("the slowest breakpoint search at 64 disks: time against recording", best["search"],
           most=10)
    report("show 64 --at move:2^63+12345: time against show 3 --at move:4",
           ratio(f"{HANOI} show 64 --at move:2^63+12345", f"{HANOI} show 3 --at move:4", 50),
           most=1.5)
    report("show 'fib(90)' at a late step: time against fib(5)",
           ratio(f"{HANOI} show 'fib(90)' --at step:2^63+12345",
                 f"{HANOI} show 'fib(5)' --at step:20", 50), most=1.5)


def other_solvers():
    def streaming_time(solver):
        return min(seconds(f"{HANOI} moves 64 --solver {solver} --range move:1..2^30")
                   for _ in range(3))
    classic = streaming_time("classic")
    for solver in ("adjacent", "cyclic"):
        report(f"{solver}: moves a second against classic", classic / streaming_time(solver), 0.5)

    def late_show(solver, disks):
        count = subprocess.check_output(f"{HANOI} count {disks} --solver {solver} --format json",
                                        shell=True)
        return f"{HANOI} show {disks} --solver {solver} --at move:{json.loads(count)['moves']}-1"
    listed = subprocess.check_output(f"{HANOI} list solvers", shell=True, text=True)
    report("show at a late move, the slowest solver: time at 64 disks against 3",
           max(ratio(late_show(solver, 64), late_show(solver, 3), 30)
               for solver, *_ in map(str.split, listed.splitlines())), most=2)


def waiting():
    def ticks():
        with open(f"/proc/{stepper.pid}/stat") as status:
            return sum(map(int, status.read().split()[13:15]))
    ours, theirs = os.openpty()
    stepper = subprocess.Popen(shlex.split(f"{HANOI} step 64"), stdin=theirs, stdout=theirs,
                               env={"TERM": "xterm"})
    while b"quit" not in os.read(ours, 65536):
        pass
    before = ticks()
    time.sleep(2)
    report("the stepper: CPU ticks in two seconds of waiting for a key", ticks() - before, most=0)
    stepper.terminate()
    stepper.wait()


def worksheets():
    with tempfile.TemporaryDirectory() as folder:
        few, many = (f"{HANOI} worksheet --seed 1 --versions {k} -o {folder}/w.pdf"
                     for k in (30, 300))
        report("worksheet: time for 300 versions against 30", ratio(many, few, 2), most=12)
        report("worksheet: memory for 300 versions against 30", peak_mib(many) / peak_mib(few),
               most=12)


def named_sheets():
    with tempfile.TemporaryDirectory() as folder:
        for count in (30, 300):
            rows = (f"{number:03},Student {number}\n" for number in range(count))
            Path(folder, f"{count}.csv").write_text("ID,Name\n" + "".join(rows))
        for where, output in (("in one PDF", ".pdf"), ("a PDF each", "/ --format pdf")):
            few, many = (f"{HANOI} worksheet --seed 1 --roster {folder}/{k}.csv "
                         f"-o {folder}/{k}{output}" for k in (30, 300))
            report(f"named sheets, {where}: time for 300 against 30", ratio(many, few, 2), most=12)
            report(f"named sheets, {where}: memory for 300 against 30",
                   peak_mib(many) / peak_mib(few), most=2)


def slides():
    with tempfile.TemporaryDirectory() as folder:
        few, many = (f"{HANOI} show 10 --range step:1..{k} -o {folder}/s.pdf" for k in (100, 1000))
        report("slides: time for 1,000 against 100", ratio(many, few, 2), most=12)


def checking():
    with tempfile.TemporaryDirectory() as folder:
        for disks in (19, 22):
            seconds(f"{HANOI} moves {disks} -o {folder}/{disks}.txt")
        long, short = f"{folder}/22.txt", f"{folder}/19.txt"
        report("check 22 disks: time against wc -w",
               ratio(f"{HANOI} check {long}", f"wc -w {long}"), most=10)
        report("check 22 disks from a pipe: time against wc -w",
               ratio(f"cat {long} | {HANOI} check -", f"cat {long} | wc -w"), most=10)
        report("check: time for 8 times the moves",
               ratio(f"{HANOI} check {long}", f"{HANOI} check {short}"), most=10)
        report("check 22 disks, from a file or a pipe: peak memory in MiB",
               max(peak_mib(f"{HANOI} check {long}"),
                   peak_mib(f"sh -c 'cat {long} | {HANOI} check -'")), most=32)


def judging():
    right = real.samples(".c")
    wrong = [mutant for sample in right for mutant in real.mutants(sample, 5, "bench")][:50]
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as built:
        for number, program in enumerate((right * 50)[:50] + wrong):
            Path(folder, f"{number}.c").write_text(f"/* Program {number} */\n{program.text}")
        check = f"{HANOI} check --no-run --no-fix --format json {folder}"
        rows = subprocess.run(shlex.split(check), capture_output=True, check=False).stdout
        verdicts = [json.loads(row)["verdict"] for row in rows.splitlines()]
        assert len(verdicts) == 100 and verdicts.count("unreadable") <= 5, "they must be judged"
        times = [(seconds(check, statuses=(1, 2)),
                  sum(seconds(f"gcc -w -std=gnu99 {folder}/{number}.c -o {built}/program")
                      for number in range(10))) for _ in range(3)]
        report("check --no-run, 100 programs: time against gcc compiling 10",
               min(ours for ours, _ in times) / min(theirs for _, theirs in times), most=1)


SUBMISSIONS = {  # a right program that asks for N, how to build it, and how to run it
    "hw.c": ("gcc -w -o program hw.c -lm", "./program", """#include <stdio.h>
void hanoi(int n, char a, char c, char b) {
    if (n == 0) return;
    hanoi(n - 1, a, b, c); printf("%c -> %c\\n", a, c); hanoi(n - 1, b, c, a);
}
int main(void) { int n; scanf("%d", &n); hanoi(n, 'A', 'C', 'B'); }
"""),
    "hw.cpp": ("g++ -w -o program hw.cpp", "./program", """#include <iostream>
void hanoi(int n, char a, char c, char b) {
    if (n == 0) return;
    hanoi(n - 1, a, b, c); std::cout << a << " -> " << c << "\\n"; hanoi(n - 1, b, c, a);
}
int main() { int n; std::cin >> n; hanoi(n, 'A', 'C', 'B'); }
"""),
    "Main.java": ("javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 Main.java",
                  "java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 Main", """public class Main {
    static void hanoi(int n, char a, char c, char b) {
        if (n == 0) return;
        hanoi(n - 1, a, b, c); System.out.println(a + " -> " + c); hanoi(n - 1, b, c, a);
    }
    public static void main(String[] words) {
        hanoi(new java.util.Scanner(System.in).nextInt(), 'A', 'C', 'B');
    }
}
"""),
    "hw.py": ("true", "python3 hw.py", """def hanoi(n, a, c, b):
    if n == 0: return
    hanoi(n - 1, a, b, c); print(a, "->", c); hanoi(n - 1, b, c, a)
hanoi(int(input()), "A", "C", "B")
"""),
    "hw.js": ("true", "node hw.js", """function hanoi(n, a, c, b) {
  if (n === 0) return;
  hanoi(n - 1, a, b, c); console.log(a + " -> " + c); hanoi(n - 1, b, c, a);
}
hanoi(Number(require("fs").readFileSync(0, "utf8")), "A", "C", "B");
"""),
}


def write_class(folder, students):
    """As many in each language. Returns the shell line that builds and runs each one bare."""
    lines = []
    for number in range(students):
        name, (build, run, text) = list(SUBMISSIONS.items())[number % len(SUBMISSIONS)]
        Path(folder, str(number)).mkdir()
        Path(folder, str(number), name).write_text(text)
        lines.append(f"cd {folder}/{number} && {build} && "
                     f"for n in 1 2 3 4 5; do echo $n | {run} || exit 1; done")
    return lines


def mark_class(folder, students):
    """Seconds, and our own peak memory, which time(1) would mix with the compilers'."""
    start = time.perf_counter()
    with tempfile.TemporaryFile() as report_file:
        process = subprocess.Popen(shlex.split(f"{HANOI} check --format json {folder}"),
                                   stdout=report_file)
        peak = 0
        while process.poll() is None:
            status = Path(f"/proc/{process.pid}/status").read_text()
            peak = max([peak, *map(int, re.findall(r"VmHWM:\s*(\d+)", status))])
            time.sleep(0.05)
        report_file.seek(0)
        assert [json.loads(row)["ran"] for row in report_file] == [True] * students
    assert process.returncode == 0
    return time.perf_counter() - start, peak


def marking():
    os.environ["PATH"] = "/usr/bin:/bin"  # the same toolchains on both sides, with no wrappers
    with tempfile.TemporaryDirectory() as small, tempfile.TemporaryDirectory() as large:
        write_class(small, 30)
        bare_lines = write_class(large, 300)
        small_time, small_peak = mark_class(small, 30)
        large_time, large_peak = mark_class(large, 300)

        start = time.perf_counter()
        subprocess.run(["xargs", "-d", "\n", "-n", "1", "-P", str(len(os.sched_getaffinity(0))),
                        "sh", "-c"],
                       input="\n".join(bare_lines).encode(), stdout=subprocess.DEVNULL, check=True)
        bare_time = time.perf_counter() - start

    report("a class of 300: time against the bare toolchains", large_time / bare_time, most=1.25)
    report("a class: time for 300 against 30", large_time / small_time, most=12)
    report("a class: peak memory for 300 against 30", large_peak / small_peak, most=1.25)


def memory():
    lines = ["moves 64 --range move:1..{}", "moves 64 --format json --range move:1..{}",
             "trace 64 --range step:1..{}", "trace 64 --format json --range step:1..{}"]
    pairs = [(line.format(10**6), line.format(10**7)) for line in lines]
    pairs += [(f"show 64 --format {kind} --range step:1..1000",
               f"show 64 --format {kind} --range step:1..10000") for kind in ("text", "json")]
    peaks = [[peak_mib(f"{HANOI} {line}") for line in pair] for pair in pairs]
    others = [peak_mib(f"{HANOI} {line}") for line in ("lesson 64", "count 64 --table")]
    report("text output: peak memory in MiB", max(*map(max, peaks), *others), most=16)
    report("text output: peak memory for ten times as much",
           max(large / small for small, large in peaks), most=1.1)


# A file's name, its Fibonacci for {n}, the n, and the command that builds and runs it bare.
PROBED = [
    ("fib.py", "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib({n}))\n",
     24, "python3 {file}"),
    ("fib.js", "function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\n"
     "console.log(fib({n}));\n", 24, "node {file}"),
    ("fib.c", "int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\n"
     "int main(void) { fib({n}); }\n", 24, "gcc {file} -o {file}.out && {file}.out"),
    ("fib.cpp", "#include <iostream>\n"
     "int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\n"
     "int main() { std::cout << fib({n}); }\n", 24, "g++ {file} -o {file}.out && {file}.out"),
    ("Fib.java", "public class Fib {\n"
     "static int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\n"
     "public static void main(String[] a) { System.out.println(fib({n})); }\n}\n",
     24, "java {file}"),
]


def probes():
    os.environ["PATH"] = "/usr/bin:/bin"
    with tempfile.TemporaryDirectory() as folder:
        for name, text, n, bare in PROBED:
            file = Path(folder, name)
            file.write_text(text.replace("{n}", str(n)))
            ours = f"{HANOI} count --code {file} --format json"
            calls = int(json.loads(subprocess.check_output(shlex.split(ours)))["calls"])
            bare = shlex.join(["sh", "-c", bare.format(file=file)])
            traced, plain = (min(seconds(line) for _ in range(3)) for line in (ours, bare))
            report(f"{name}: thousands of calls a second (bare, {calls / plain / 1000:.0f})",
                   calls / traced / 1000, least=1)


def page():
    script = Path(__file__).resolve().parent.parent / "browser/bench.js"
    figures = json.loads(subprocess.check_output(["node", script]))
    report("the page: time to its first screen against an empty page", figures["first"], most=5)
    report("the page: a step at 64 disks against one at 3", figures["step"], most=1.5)
    report("the page: a check against the native one", figures["check"], most=3)


GROUPS = [streaming, seeking, other_solvers, waiting, worksheets, named_sheets, slides, checking,
          judging, marking, memory, probes, page]
for group in GROUPS:
    if group.__name__ in (sys.argv[2:] or [group.__name__]):
        group()
sys.exit(bool(misses))
