"""What a program cannot do to the marker. tests/unit/test_build.c has the limits and the habits."""
import json
import os
import secrets
import shutil
import signal
import socket
import subprocess
import time
from pathlib import Path

import pytest

from product import PATIENCE, attempt, command, environment, needs_sandbox

SOLVER = """
def hanoi(n, start, goal, spare):
    if n > 0:
        hanoi(n - 1, start, spare, goal)
        print("Move disk", n, "from", start, "to", goal)
        hanoi(n - 1, spare, goal, start)

hanoi(3, "A", "C", "B")
"""
BOTH_WAYS = [pytest.param("bubblewrap", marks=needs_sandbox), "none"]


def row_of(program, *options, **settings):
    Path("main.py").write_text(program)
    return json.loads(attempt("check", "main.py", "--format", "json", *options, **settings).stdout)


def succeeds(statement, sandbox, **settings):
    """Whether a program gets through the statement. Only then does it end in an error."""
    program = (f"import os, socket\ntry:\n    {statement}\nexcept (OSError, KeyError):\n    pass\n"
               f"else:\n    raise RuntimeError('got through')\n{SOLVER}")
    row = row_of(program, "--sandbox", sandbox, **settings)
    assert row["ran"] and (row["verdict"] == "optimal" or "got through" in row["message"]), row
    return row["verdict"] != "optimal"


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def processes_named(name):
    count = 0
    for file in Path("/proc").glob("[0-9]*/comm"):
        try:
            count += file.read_bytes() == name.encode() + b"\n"
        except OSError:  # it has just ended
            pass
    return count


@pytest.fixture
def open_folder():
    """One that any user may use, so that only the sandbox keeps a program out."""
    folder = Path("/tmp", f"open-{secrets.token_hex(8)}")
    folder.mkdir()
    folder.chmod(0o777)
    yield folder
    shutil.rmtree(folder)


@needs_sandbox
def test_a_neighbours_file_cannot_be_read(open_folder):
    neighbour = open_folder / "neighbour.py"
    neighbour.write_text(SOLVER)
    neighbour.chmod(0o644)
    assert succeeds(f"open('{neighbour}')", "none")
    assert not succeeds(f"open('{neighbour}')", "bubblewrap")


@needs_sandbox
@pytest.mark.parametrize("folder", ["/usr/src", "/usr/local/src", "/usr/share/doc"])
def test_of_usr_only_programs_and_libraries_are_seen(folder):
    assert succeeds(f"os.listdir('{folder}')", "none")
    assert not succeeds(f"os.listdir('{folder}')", "bubblewrap")


@needs_sandbox
def test_a_pool_of_processes_works():
    assert succeeds("import multiprocessing; multiprocessing.Pool(2).map(abs, [1])", "bubblewrap")


@needs_sandbox
def test_nothing_outside_can_be_written(open_folder):
    write = f"os.makedirs('{open_folder}', exist_ok=True); open('{open_folder}/marks.csv', 'w')"
    succeeds(write, "bubblewrap")
    assert list(open_folder.iterdir()) == []
    assert not succeeds("open('/marks.csv', 'w')", "bubblewrap")

    assert succeeds(write, "none")
    assert list(open_folder.iterdir()) != []


@needs_sandbox
def test_a_listener_cannot_be_reached():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        connect = f"socket.create_connection({listener.getsockname()})"
        assert not succeeds(connect, "bubblewrap")
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
        assert succeeds(connect, "none")


@pytest.mark.parametrize("sandbox", BOTH_WAYS)
def test_the_markers_environment_and_descriptors_stay_behind(sandbox):
    assert not succeeds("os.environ['MARKERS_OWN']", sandbox, env={"MARKERS_OWN": "1"})
    with open("marks.csv", "w") as marks:
        descriptor = os.dup2(marks.fileno(), 99)
        assert not succeeds(f"os.fstat({descriptor})", sandbox, pass_fds=[descriptor])
        os.close(descriptor)


@pytest.mark.parametrize("sandbox", BOTH_WAYS)
def test_each_run_starts_in_an_empty_folder(sandbox, open_folder):
    program = ("import os\nn = int(input())\nassert os.listdir() == []\n"
               "os.makedirs('locked/inner')\nos.chmod('locked', 0)\n")
    row = row_of(program + SOLVER.replace("(3,", "(n,"), "--sandbox", sandbox,
                 env={"TMPDIR": str(open_folder)})
    assert (row["verdict"], row["sizes_run"]) == ("optimal", [1, 2, 3, 4, 5])
    assert list(open_folder.iterdir()) == []


@pytest.mark.parametrize("sandbox", BOTH_WAYS)
@pytest.mark.parametrize("is_killed", [False, True])
def test_nothing_outlives_hanoi(sandbox, is_killed, open_folder):
    name = secrets.token_hex(6)
    Path("main.c").write_text(f"""
        #include <sys/prctl.h>
        #include <unistd.h>
        int main() {{
            prctl(PR_SET_NAME, "{name}");
            for (int i = 0; i < 3; i++)
                if (fork() == 0) {{ setsid(); alarm({2 * PATIENCE}); pause(); }}
            if ({int(is_killed)}) pause();
        }}""")
    marker = subprocess.Popen(command("check", "--sandbox", sandbox, "main.c"),
                              env=environment(TMPDIR=str(open_folder)), stdout=subprocess.DEVNULL)
    if is_killed:
        wait_until(lambda: processes_named(name) == 4)
        marker.send_signal(signal.SIGKILL)
        wait_until(lambda: processes_named(name) == 0 and not list(open_folder.iterdir()))

    marker.wait(PATIENCE)
    assert processes_named(name) == 0 and not list(open_folder.iterdir())


@needs_sandbox
def test_a_runaway_stops_no_other_row():
    Path("class").mkdir()
    Path("class/ann.py").write_text(f"while True:\n    pass\n{SOLVER}")
    Path("class/bob.py").write_text(
        "import os, signal\nfor _ in range(200):\n    if os.fork() == 0:\n        signal.pause()\n"
        + SOLVER)
    Path("class/cho.py").write_text(f"while True:\n    print('Thinking ' * 99)\n{SOLVER}")
    Path("class/dev.py").write_text(SOLVER)

    printed = attempt("check", "class", "--jobs", 4, "--format", "json").stdout
    passes = [json.loads(line)["verdict"] == "optimal" for line in printed.splitlines()]
    assert passes == [False, False, False, True]


@pytest.mark.parametrize("complaint, cure", [
    (None, "apt install bubblewrap"),
    ("bwrap: setting up uid map: Permission denied", "AppArmor"),
    ("bwrap: No permissions to create new namespace", "Docker"),
    ("bwrap: Something new", "Something new"),
])
def test_without_the_sandbox_nothing_runs(complaint, cure, open_folder):
    (open_folder / "python3").symlink_to("/usr/bin/python3")
    if complaint is not None:
        (open_folder / "bwrap").write_text(f"#!/bin/sh\necho '{complaint}' >&2\nexit 1\n")
        (open_folder / "bwrap").chmod(0o755)

    program = f"open('{open_folder}/ran', 'w')\n{SOLVER}"
    row = row_of(program, "--sandbox", "bubblewrap", env={"PATH": str(open_folder)})
    assert (row["verdict"], row["ran"]) == ("untested", False)
    assert cure in row["message"] and "--sandbox none" in row["message"]
    assert not (open_folder / "ran").exists()


def test_a_missing_toolchain_names_its_package(open_folder):
    row = row_of(SOLVER, env={"PATH": str(open_folder)})
    assert row["verdict"] == "untested" and "apt install python3" in row["message"]


@needs_sandbox
def test_a_toolchain_in_a_home_folder_shows_nothing_else_of_it(open_folder):
    (open_folder / "bin").mkdir()
    shutil.copy("/usr/bin/python3", open_folder / "bin")
    (open_folder / "bin/marks.csv").touch()
    settings = {"HOME": str(open_folder), "PATH": f"{open_folder}/bin:{os.environ['PATH']}"}
    assert succeeds(f"open('{open_folder}/bin/python3')", "bubblewrap", env=settings)
    assert not succeeds(f"open('{open_folder}/bin/marks.csv')", "bubblewrap", env=settings)
