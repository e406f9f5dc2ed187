"""Traces and verdicts against what the programs really print.

For a longer hunt, set HANOI_MUTANTS (for each sample; 1000 takes them all) and HANOI_SEED.
"""
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

import real
from product import attempt, records, tool

MUTANTS = int(os.environ.get("HANOI_MUTANTS", 5))
SEED = os.environ.get("HANOI_SEED", "1")


def ask(*words):
    result = attempt(*words, "--format", "json")
    assert result.returncode in (0, 1, 2), (words, result.stderr)
    return result.returncode, [json.loads(line) for line in result.stdout.splitlines()]


def verdicts(files, *words):
    rows = ask("check", "--no-run", *words, *files)[1]
    assert [row["file"] for row in rows] == files
    return rows


def traced(file, disks):
    status, rows = ask("moves", disks, "--code", file)
    return status, [(row["disk"], row["from"], row["to"]) for row in rows]


def saved(number, program):
    file = Path(str(number), program.sample["file"])
    file.parent.mkdir()
    file.write_text(program.text, "utf-8")
    return str(file)


def mended(program, file, mend):
    result = subprocess.run(["patch", "--force", "--fuzz=0", "-o", f"{file}.mended", file],
                            input=mend.encode(), capture_output=True, check=False)
    assert result.returncode == 0, (mend, result.stdout, result.stderr)
    return program._replace(change=f"{program.change}, mended by\n{mend}",
                            text=Path(f"{file}.mended").read_text("utf-8"))


def printed_names(program, file, names):
    """What the program prints for each peg of its trace."""
    moves = traced(file, 2)[1]
    if program.sample["names"] == "printed" or len(moves) != 3:
        return {}
    return dict(zip([*moves[0][1:], moves[1][2]], names))


def verdict_fault(row, runs, names):
    expected = verdict, disks, _ = real.judge(runs, names)
    given = row["verdict"], row["disks"], row["first_bad_move"]
    if all(wanted in (None, value) for wanted, value in zip(expected, given)):
        return None
    if verdict == "illegal":
        # A crash at an empty stack hides whether the recursion would have ended.
        if runs[disks].ending == "empty" and given[:2] == ("endless", disks):
            return None
        # Nothing says which fault a move to a fourth peg is.
        if any(peg not in names for move in runs[disks].moves for peg in move[1:]) and \
                row["verdict"] not in ("optimal", "solved"):
            return None
    return f"judged {given}, really {expected}: {row['message']}"


def trace_fault(file, disks, run, names, renaming):
    status, moves = traced(file, disks)
    moves = [(disk, renaming.get(a, a), renaming.get(b, b)) for disk, a, b in moves]
    outcome = real.replay(run, disks, names)
    legal, beyond = moves[:len(outcome.legal)], moves[len(outcome.legal):]
    bad = [move[1:] for move in run.moves[len(outcome.legal):][:1]]
    if status == 2 and any(peg not in names for move in run.moves for peg in move[1:]):
        return None
    if run.ending == "endless":  # either may have been cut short, or never have printed its list
        agrees = legal == outcome.legal[:len(legal)]
    elif run.ending == "empty" and not bad:  # the bad move crashed before it was printed
        agrees = legal == outcome.legal and len(beyond) <= 1
    else:
        stays = bad == [real.STAYS_PUT] and len(beyond) == 1 and beyond[0][1] == beyond[0][2]
        agrees = legal == outcome.legal and (stays or [move[1:] for move in beyond] in ([], bad))
    statuses = {names[2]: [0], names[1]: [0, 1], None: [1]}[outcome.end]
    if not agrees or status not in statuses:
        return f"{disks} disks: exit {status} after {moves[:9]}, really {run.moves[:9]}"
    return None


@pytest.mark.parametrize("suffix", [".c", ".cpp", ".java", ".py", ".js"])
def test_samples_mutants_and_mends_against_real_runs(suffix):
    # One test a language, so that its compiler starts once, however the tests are shared out.
    samples = real.samples(suffix)
    programs = samples + [each for one in samples for each in real.mutants(one, MUTANTS, SEED)]
    files = [saved(number, program) for number, program in enumerate(programs)]
    offers = [(number, row["mend"]) for number, row in enumerate(verdicts(files)) if row["mend"]]
    mends = [mended(programs[number], files[number], mend) for number, mend in offers]
    results = real.run(programs + mends, suffix, Path("real"))
    names, renamings, faults, unreadable = {}, {}, [], []

    def note(program, fault):
        if fault:
            faults.append(f"{program.sample['file']} ({program.change or 'unchanged'}): {fault}")

    for program, file, runs, row in zip(programs, files, results, verdicts(files, "--no-fix")):
        sample = program.sample["file"]
        if not program.change:
            names[sample] = real.pegs_of(runs)
            assert real.judge(runs, names[sample])[0] == "optimal", sample
            renamings[sample] = printed_names(program, file, names[sample])
        if not runs:
            continue
        if row["verdict"] == "unreadable" and program.change:
            unreadable.append(f"{sample} ({program.change}): {row['message']}")
            continue
        note(program, verdict_fault(row, runs, names[sample]))
        smallest = real.judge(runs, names[sample])[1]
        for disks in {smallest, 4} & set(real.SIZES) if program.change else [1, 3, 5]:
            note(program, trace_fault(file, disks, runs[disks], names[sample], renamings[sample]))

    for (number, _), mend, runs in zip(offers, mends, results[len(programs):]):
        if not results[number]:  # a mend is not meant to make a file compile
            continue
        verdict = real.judge(runs, names[mend.sample["file"]])[0] if runs else "broken"
        note(mend, verdict != "optimal" and f"really {verdict}")

    assert not faults, "\n".join(faults)
    runnable = sum(map(bool, results[len(samples):len(programs)]))
    assert runnable >= 0.75 * (len(programs) - len(samples))
    assert len(unreadable) <= runnable / 10, "\n".join(unreadable)
    assert mends


def backtraces(file, function):
    """At each call with 4 disks, the solver's frames from the outermost: arguments and line."""
    tool("gcc", "-g", "-O0", "-w", file, "-o", "program")
    Path("input").write_text("4\n")
    Path("script").write_text(f"break {function}\ncommands\nsilent\nbacktrace\ncontinue\nend\n"
                              "run <input >/dev/null\n")
    said = subprocess.check_output(["gdb", "-nx", "-batch", "-x", "script", "program"], text=True)
    stacks = []
    for depth, arguments, line in re.findall(rf"^#(\d+) .*?{function} \((.*)\) at .*:(\d+)$", said,
                                             re.M):
        if depth == "0":
            stacks.append([])
        values = {name: value.split()[-1].strip("'\"")
                  for name, value in re.findall(r"(\w+)=([^,]+)", arguments)}
        stacks[-1].insert(0, (values, int(line)))
    return stacks


@pytest.mark.parametrize("file, function, first_line, parameters, calls", [
    ("early_return.c", "hanoi", 3, "n from to aux", 15),
    ("switch_on_count.c", "shift", 3, "k x z y", 15),
    ("pointer_counter.c", "hanoi", 14, "n from to via", 15),
    ("static_counter.c", "move", 3, "n s t u", 31)])
def test_stacks_against_gdb(file, function, first_line, parameters, calls):
    shutil.copy(real.SHAPES / file, file)
    stacks = backtraces(file, function)
    assert len(stacks) == calls
    for call, stack in enumerate(stacks, 1):
        # gdb stops after the prologue, where a frame that was just entered is at its heading.
        stack[-1] = stack[-1][0], first_line
        [moment] = records("show", 4, "--code", file, "--at", f"call:{call}")
        assert [(frame["function"], [str(frame[key]) for key in ("disks", "from", "to", "aux")],
                 frame["line"]) for frame in moment["stack"]] == [
            (function, [values[name] for name in parameters.split()], line)
            for values, line in stack]
