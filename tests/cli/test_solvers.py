"""What is special to loops, stacks, more pegs, other rules and positions; and compare."""
import re
from pathlib import Path

import pytest
import yaml

from plain import EVERY_RUN, as_words, best_split, run_of, without_args
from product import LANGUAGES, hanoi, records, refusal

every_run = pytest.mark.parametrize("options", EVERY_RUN, ids=str)


def test_these_tests_cover_every_solver():
    assert {line.split()[0] for line in hanoi("list", "solvers").splitlines()} == \
        {options["solver"] for options in EVERY_RUN}


@every_run
def test_the_trace_matches_plain_recursion(options):
    run = run_of({**options, "disks": 4})
    assert without_args(records("trace", 4, *as_words(options))) == run.events
    assert records("moves", 4, *as_words(options)) == run.moves


@pytest.mark.parametrize("words, first, last", [
    (["--pegs", "A,B,C,D"], [1, 3, 5, 9, 13, 17, 25, 33, 41, 49], 18433),
    (["--pegs", "A,B,C,D,E"], [1, 3, 5, 7, 11, 15, 19, 23, 27, 31], 1535),
    (["--solver", "adjacent"], [2, 8, 26], 3**64 - 1),
    (["--solver", "cyclic", "--to", "B"], [1, 5, 15, 43, 119, 327], 6794844633546937470713593855),
    (["--solver", "cyclic"], [2, 7, 21, 59, 163, 447], 9281930384193481307156643839),
    (["--forbid", "A>C"], [2, 7, 19, 47, 113, 267], 751635168681272209445779),
    (["--solver", "alternating"], [1, 3, 7], 2**64 - 1),
    (["--pegs", "1,2,3,4,5,6,7,8"], [1, 3, 5], best_split(64, 8)[0])])
def test_known_counts(words, first, last):
    """OEIS A007664, A007665, A024023, A005665 and A005666, in that order."""
    moves = [int(row["moves"]) for row in records("count", 64, "--table", *words)]
    assert (moves[:len(first)], moves[-1]) == (first, last)


def test_count_shows_the_splits_and_what_memoising_saves():
    def evaluations(n, pegs, seen):
        seen.add((n, pegs))
        return 1 + sum(evaluations(k, pegs, seen) + evaluations(n - k, pegs - 1, seen)
                       for k in range(1, n if pegs > 3 else 1))
    seen = set()
    [row] = records("count", 9, "--pegs", "A,B,C,D,E")
    assert row["splits"] == [best_split(n, 5)[1] for n in range(1, 10)]
    assert row["plain_evaluations"] == str(evaluations(9, 5, seen))
    assert row["memoised_evaluations"] == str(len(seen))
    assert "proved optimal for four pegs" in hanoi("count", 9, "--solver", "frame-stewart")


def test_the_waiting_tasks_are_those_on_a_real_stack():
    stack, expected = [(3, "A", "C", "B")], []
    while stack:
        n, source, target, spare = stack.pop()
        if n > 1:
            stack += [(n - 1, spare, target, source), (1, source, target, spare),
                      (n - 1, source, spare, target)]
        expected.append(stack[::-1])
    moments = records("show", 3, "--solver", "explicit-stack", "--range", "call:1..end")
    assert [[(task["disks"], task["from"], task["to"], task["aux"]) for task in moment["waiting"]]
            for moment in moments] == expected
    shown = hanoi("show", 3, "--solver", "explicit-stack", "--at", "call:2")
    assert shown.count("  wait ") == 5 and "Tasks" in shown
    assert "in reverse" in " ".join(shown.split())


def test_positions():
    def moves(disks, *words):
        return len(records("moves", disks, *words))
    assert moves(3, "--start", "A:3 C:2,1", "--goal", "A:2,1 C:3") == 5
    assert moves(3, "--start", "左：３，２，１", "--to", "左", "--pegs", "左,中,右") == 0
    assert moves(2, "--start", "2:2 1:1", "--to", "2", "--pegs", "1,2,3") == 1
    assert records("count", 64, "--start", "A:64 B:63..1")[0]["moves"] == str(2**63)


@pytest.mark.parametrize("words, cause", [
    (["--forbid", "A>B,A>C"], 'no way from "A"'), (["--forbid", "A>D"], '"A>D"'),
    (["--forbid", "A>A"], '"A>A"'), (["--start", "A:3,2"], "Disk 1 is missing"),
    (["--start", "A:3,2,1 B:1"], "disk 1 twice"), (["--goal", "A:1,2,3"], "on the smaller disk 1"),
    (["--start", "A:4,3,2,1"], "1 to 3"), (["--start", "D:3,2,1"], '"D:3,2,1"'),
    (["--start", "A:3,2,1", "--from", "A"], "together"),
    (["--start", "A:3,2,1", "--forbid", "A>C"], '"restricted"'),
    (["--forbid", "A>C", "--solver", "cyclic"], '"cyclic"'),
    (["--forbid", "A>C", "--pegs", "A,B,C,D"], "3 pegs"),
    (["--solver", "frame-stewart", "--pegs", "A,B,C"], "4 to 8 pegs")])
def test_impossible_runs_are_refused(words, cause):
    assert cause in refusal("moves", 3, *words)


@every_run
def test_claims_about_disks_and_pegs_are_true(options):
    run = run_of({**options, "disks": 4})
    said = [answer["message"] for answer in
            records("step", 4, *as_words(options), input="step\nwhy\n" * len(run.events))[1::2]]
    for event, before, now, say in zip(run.events, run.moments, run.moments[1:], said):
        pegs = now["pegs"]
        for disk, peg in re.findall(r"isk (\d) (?:must go from|has reached|is on) peg (.)", say):
            assert int(disk) in pegs[peg]
        for disk, peg in re.findall(r"isks? (\d)(?:, on| must leave| is on top of) peg (.)", say):
            assert int(disk) in before["pegs"][peg]
        for disk, peg in re.findall(r"(\d) (?:is|are) out of the way on peg (.)", say):
            assert int(disk) in before["pegs"][peg]
        for role, peg in re.findall(r"(start|goal|spare) \(\w+\) is peg (.)", say):
            assert peg == event[{"start": "from", "goal": "to", "spare": "aux"}[role]]
        for peg in re.findall(r"leaves peg (.) as the spare", say):
            assert peg == event["aux"]
        if event["kind"] == "move":
            assert re.search(r"isk {disk}\b.* peg {from}\b.* to peg {to}".format(**event), say)
        assert "{" not in re.sub(r"\{[A-E,]*\}", "", say)
        assert "job is to move" not in say


@pytest.mark.parametrize("language", LANGUAGES)
@every_run
def test_every_command_works_on_every_solver(options, language):
    words = [*as_words(options), "--lang", language]
    Path("l.yaml").write_text(hanoi("lesson", 4, *words))
    assert hanoi("lesson", "l.yaml") == Path("l.yaml").read_text()
    assert records("moves", "l.yaml") == records("moves", 4, *words)
    disks = 4 if "start" in options else 64
    for command in [["tree"], ["tree", "--merge"], ["show", "--at", "end"], ["count"],
                    ["lesson", "--filled"], ["trace", "--depth", 2],
                    ["tree", "--format", "mermaid"]]:
        assert not re.search(r"\{[a-z_]+\}", hanoi(*command, disks, *words))


def test_a_lessons_rules_follow_renamed_pegs_and_give_way_to_other_solvers():
    def run(*words):
        return yaml.safe_load(hanoi("lesson", "l.yaml", *words))["run"]
    Path("l.yaml").write_text("run: {disks: 2, forbid: A>C}")
    assert run("--pegs", "x,y,z")["forbid"] == "x>z"
    assert run("--solver", "frame-stewart") == {"solver": "frame-stewart", "disks": 2}
    assert run("--start", "A:2 B:1") == {"disks": 2, "start": "A:2 B:1"}


@pytest.mark.parametrize("disks, is_estimated", [(10, False), (64, True)])
def test_compare(disks, is_estimated):
    rows = records("compare", disks)
    assert [(row["solver"], row["peak"]) for row in rows] == \
        [("classic", disks), ("tail-loop", disks + 1), ("explicit-stack", 2 * disks - 1)]
    for row in rows:
        assert (row["moves"], row["same_moves"]) == (str(2**disks - 1), True)
        assert row["estimated"] == is_estimated and row["seconds"] > 0


def test_a_tangle_is_refused_rather_than_laid_out_for_minutes():
    assert "crossing" in refusal("tree", 64, "--solver", "tail-loop", "--merge", "--depth", "all")


def test_a_run_with_nothing_to_do():
    same = ["--start", "A:3,2,1", "--goal", "A:3,2,1"]
    Path("l.yaml").write_text(hanoi("lesson", 3, *same))
    assert hanoi("lesson", "l.yaml") == Path("l.yaml").read_text()
    assert "nothing to ask" in refusal("worksheet", *same)
