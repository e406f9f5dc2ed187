"""Files, pipes and terminals."""
import ctypes
import fcntl
import os
import resource
import signal
import subprocess
import tempfile
from pathlib import Path

import pytest

from product import PATIENCE, command, draft_sizes, environment, hanoi, on_terminal, refusal

ONE_MOVE = "Move disk 1 from A to C\n"


def files():
    return {str(file): file.read_text(errors="replace") for file in Path().rglob("*")
            if file.is_file()}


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
    assert "--force" in refusal("tree", 2, "-o", "l.yaml", "--format", "dot")
    assert files() == {"l.yaml": "edited"}
    hanoi("lesson", 2, "-o", "l.yaml", "--force")
    assert files() == {"l.yaml": hanoi("lesson", 2)}


@pytest.mark.parametrize("words", [["moves"], ["trace"], ["show", "--range", "step:0..end"]])
def test_a_closed_pipe_ends_quietly(words):
    process = subprocess.Popen(command(*words, 64), stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    assert process.stdout.readline()
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 0)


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


# ---- Trouble in the middle of each kind of output

OUTPUTS = {
    "moves": "moves 5 -o m.txt",
    "picture": "tree 2 -o t.png",
    "sheet and key": "worksheet --questions list-moves -o w.pdf",
    "markdown and figures": "worksheet --disks 3 -o w.md",
    "numbered pictures": "tree 2 --range step:1..3 -o t.svg",
    "numbered slides": "show 2 --range step:1..3 -o s.svg",
    "deck": "show 2 --range step:1..3 -o s.pdf",
    "lesson and samples": "lesson mistakes -o l.yaml",
    "page": "page 3 -o p.html",
    "csv": "check - -o marks.csv",
    "game": "play 2 -o moves.txt",
}
GAME = "A B\nA C\nB C\n"
SIGNALS = [signal.SIGINT, signal.SIGTERM]


@pytest.fixture(params=OUTPUTS.values(), ids=OUTPUTS)
def words(request):
    return [*request.param.split(), "--force"]


@pytest.fixture
def sizes(words):
    """Of the files that the command writes. Each is left edited, or removed if it would be kept."""
    hanoi(*words, input=GAME)
    written = {name: Path(name).stat().st_size for name in files()}
    for name in written:
        with open(name, "a") as file:
            file.write("old")
    for sample in Path().glob("programs/*"):
        sample.unlink()
    return written


def folders():
    return [Path(), *filter(Path.is_dir, Path().rglob("*"))]


def obey_permissions():
    """Even as root."""
    drop_capability, override_permissions = 24, 1
    if os.geteuid() == 0:
        assert ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0) == 0


def heed_signals():
    for number in SIGNALS:
        signal.signal(number, signal.SIG_DFL)


def stop_after_each_write():
    heed_signals()
    obey_permissions()
    for folder in folders():
        watch = os.open(folder, os.O_RDONLY)
        os.set_inheritable(watch, True)
        fcntl.fcntl(watch, fcntl.F_SETSIG, signal.SIGSTOP)
        fcntl.fcntl(watch, fcntl.F_NOTIFY, fcntl.DN_MODIFY | fcntl.DN_MULTISHOT)


def stopped_in_last_file(words, count):
    """The process, stopped when it has written something to each of so many files."""
    with tempfile.TemporaryFile("w+") as moves:
        moves.write(GAME)
        moves.seek(0)
        process = subprocess.Popen(command(*words), env=environment(), stdin=moves,
                                   stdout=subprocess.DEVNULL, stderr=subprocess.PIPE,
                                   close_fds=False, preexec_fn=stop_after_each_write)
    while True:
        assert os.WIFSTOPPED(os.waitpid(process.pid, os.WUNTRACED)[1])
        if sum(size > 0 for size in draft_sizes(process)) == count:
            return process
        process.send_signal(signal.SIGCONT)


def resume(process):
    """The exit status, and stderr."""
    while True:
        os.kill(process.pid, signal.SIGCONT)
        event = os.waitid(os.P_PID, process.pid, os.WEXITED | os.WSTOPPED | os.WNOWAIT)
        if event.si_code != os.CLD_STOPPED:
            said = process.communicate()[1].decode()
            return process.returncode, said


def test_a_kill_leaves_the_old_files(words, sizes):
    old = files()
    for number in SIGNALS if words[0] != "play" else []:  # which saves its moves instead
        process = stopped_in_last_file(words, len(sizes))
        process.send_signal(number)
        assert resume(process)[0] == -number and files() == old
    process = stopped_in_last_file(words, len(sizes))
    process.kill()
    process.communicate()
    assert files() == old


def test_a_disk_that_fills_leaves_the_old_files(words, sizes):
    old = files()
    room = max(sizes.values()) * 9 // 10
    said = refusal(*words, input=GAME, stdout=subprocess.DEVNULL,
                   preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
    assert "too large" in said and len(said.splitlines()) == 1 and files() == old

    last = max(sizes)
    if last.startswith("programs/"):  # a sample is never written over anything
        last = "l.yaml"
    os.remove(last)
    os.symlink("/dev/full", last)
    del old[last]
    assert "disk is full" in refusal(*words, input=GAME, stdout=subprocess.DEVNULL)
    assert files() == old


def test_a_locked_folder_leaves_the_old_files(words, sizes):
    old = files()
    process = stopped_in_last_file(words, len(sizes))
    folder = folders()[-1]
    folder.chmod(0o555)
    try:
        status, said = resume(process)
        assert status == 2 and "permission" in said.lower() and files() == old
        said = refusal(*words, input=GAME, preexec_fn=obey_permissions)
        assert "permission" in said.lower() and files() == old
    finally:
        folder.chmod(0o755)


@pytest.mark.parametrize("number", SIGNALS)
@pytest.mark.parametrize("typed, saved", [("", "old"), ("A C\n", ONE_MOVE)])
def test_a_game_in_lines_saves_its_moves_on_a_signal(number, typed, saved):
    Path("m.txt").write_text("old")
    with subprocess.Popen(command("play", 3, "-o", "m.txt"), env=environment(), text=True,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          preexec_fn=heed_signals) as process:
        process.stdin.write(typed)
        process.stdin.flush()
        for _ in range(5 if typed else 3):  # the welcome, and the answer to the move
            process.stdout.readline()
        process.send_signal(number)
        assert process.wait(timeout=PATIENCE) == -number
    assert files() == {"m.txt": saved}
