"""Files, pipes and terminals."""
import os
import resource
import signal
import subprocess
import time
from pathlib import Path

import pytest

from product import attempt, command, environment, hanoi, on_terminal, refusal

ONE_MOVE = "Move disk 1 from A to C\n"


def files():
    return {file.name: file.read_text() for file in Path().iterdir()}


@pytest.mark.parametrize("name, start", [("t.svg", b"<?xml"), ("t.PDF", b"%PDF"),
                                         ("t.mmd", b"flowchart"), ("t.other", b"digraph")])
def test_the_extension_picks_the_format(name, start):
    hanoi("tree", 2, "-o", name)
    assert Path(name).read_bytes().startswith(start)


def test_a_place_that_cannot_be_written_is_named():
    assert '"nowhere" does not exist' in refusal("moves", 1, "-o", "nowhere/m.txt")
    assert "is a folder" in refusal("moves", 1, "-o", ".")
    assert "text, json" in refusal("moves", 1, "-o", "m.png")
    os.symlink("loop", "loop")
    assert "form a loop" in refusal("moves", 1, "-o", "loop")


@pytest.mark.parametrize("words", [["moves", 3], ["moves", 40], ["lesson", 3],
                                   ["tree", 3, "--format", "pdf"]])
def test_a_full_disk_is_an_error(words):
    assert "disk is full" in refusal(*words, "-o", "/dev/full")
    with open("/dev/full", "w") as full:
        assert "disk is full" in refusal(*words, stdout=full)


def test_a_write_that_fails_midway_leaves_the_old_file():
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
    Path("m.txt").write_text("old")
    assert "too large" in refusal("moves", 10, "-o", "m.txt", preexec_fn=limit_file_size)
    assert files() == {"m.txt": "old"}


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_leaves_the_old_file(number):
    Path("m.txt").write_text("old")
    process = subprocess.Popen(command("moves", 64, "--every", 2**30, "--all", "-o", "m.txt"),
                               preexec_fn=lambda: signal.signal(number, signal.SIG_DFL))
    while len(os.listdir()) < 2 and process.poll() is None:
        time.sleep(0.001)
    process.send_signal(number)
    assert process.wait() == -number
    assert files() == {"m.txt": "old"}


def test_links_and_permissions_are_kept():
    Path("real").write_text("old")
    Path("real").chmod(0o640)
    os.symlink("real", "link")
    os.symlink("later", "dangling")
    hanoi("moves", 1, "-o", "link")
    hanoi("moves", 1, "-o", "dangling")
    assert Path("link").is_symlink() and Path("real").stat().st_mode & 0o777 == 0o640
    assert Path("real").read_text() == Path("later").read_text() == ONE_MOVE


def test_a_fifo_and_stdout_are_written_directly():
    os.mkfifo("fifo")
    process = subprocess.Popen(command("moves", 1, "-o", "fifo"), env=environment())
    assert Path("fifo").read_text() == ONE_MOVE and process.wait() == 0
    Path("log").write_text("old\n")
    with open("log", "a") as log:
        hanoi("moves", 1, "-o", "/dev/stdout", stdout=log)
    assert Path("log").read_text() == "old\n" + ONE_MOVE


def test_a_lesson_is_not_overwritten_without_force():
    Path("l.yaml").write_text("edited")
    assert "--force" in refusal("lesson", 2, "-o", "l.yaml")
    assert "--force" in refusal("moves", 2, "-o", "l.yaml", "--format", "text")
    assert files() == {"l.yaml": "edited"}
    hanoi("lesson", 2, "-o", "l.yaml", "--force")
    assert files() == {"l.yaml": hanoi("lesson", 2)}


@pytest.mark.parametrize("words", [["moves"], ["trace"], ["show", "--range", "step:0..end"]])
def test_a_closed_pipe_ends_quietly(words):
    process = subprocess.Popen(command(*words, 64), stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    assert process.stdout.readline()
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_flood_is_refused_up_front():
    assert on_terminal("moves", 14, "--range", "move:1..10000")[1].count("\n") == 10000
    status, sent = on_terminal("moves", 14, "--range", "move:1..10001")
    assert status == 2 and "10001 lines" in sent and "--range" in sent
    assert on_terminal("moves", 14, "--all")[1].count("\n") == 2**14 - 1
    assert f"{2**65 - 2} lines" in on_terminal("trace", 64)[1]
    assert "1.5 GiB" in refusal("moves", 26, "-o", "m.txt")
    assert files() == {}
    assert attempt("moves", 26, "-o", "/dev/null").returncode == 0


@pytest.mark.parametrize("kind", ["png", "pdf"])
def test_pictures_never_go_to_a_terminal(kind):
    status, sent = on_terminal("tree", 3, "--format", kind)
    assert status == 2 and f"-o picture.{kind}" in sent


def test_long_work_shows_progress_on_a_terminal():
    ours, theirs = os.openpty()
    process = subprocess.Popen(command("trace", 64, "-o", "/dev/null"), stderr=theirs,
                               env=environment())
    os.close(theirs)
    try:
        assert b"% done" in os.read(ours, 100)
    finally:
        process.kill()
        process.wait()
        os.close(ours)
