"""Runs the built program."""
import itertools
import json
import os
import pty
import resource
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("HANOI_BUILD", ROOT / "out"))
HANOI = str(BUILD / "bin" / "hanoi")
IS_SANITIZED = "-fsanitize" in os.environ.get("HANOI_CC", "")
PATIENCE = 120  # seconds before a wait counts as a hang
SANITIZER_STATUS = 99  # set in sanitizer.c
LANGUAGES = ["en", "zh"]
TRACING_COMMANDS = {"trace", "tree", "show", "step", "count", "learn", "lesson", "worksheet",
                    "moves", "states", "play", "page"}
MARKUP_PEGS = [["<b>", 'a"&', "甲\\N"], ["{to}", "&amp;", "%s `*_#|"], ["no", "null", "1"]]


def sandbox_starts():
    """Asks bubblewrap itself, so that a fault of ours cannot get its tests skipped."""
    trial = "bwrap --unshare-all --unshare-user --disable-userns --ro-bind / / --proc /proc true"
    return shutil.which("bwrap") is not None and subprocess.run(
        trial.split(), capture_output=True, check=False).returncode == 0


HAS_SANDBOX = sandbox_starts()
needs_sandbox = pytest.mark.skipif(not HAS_SANDBOX, reason="the sandbox cannot start here")


STATE_FOLDERS = tempfile.TemporaryDirectory(prefix="hanoi-state-")
RUN_NUMBERS = itertools.count()


def scratch_state():
    """A new folder for saved progress at each run, so that no test resumes by accident or touches
    the developer's own. A test of resuming passes its own XDG_STATE_HOME."""
    return f"{STATE_FOLDERS.name}/{next(RUN_NUMBERS)}"


def environment(**changes):
    # Python sets LC_CTYPE by itself where there is no locale.
    unwanted = ("LANG", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "NO_COLOR")
    kept = {name: value for name, value in os.environ.items() if name not in unwanted}
    return {**kept, "TERM": "xterm-256color", "XDG_STATE_HOME": scratch_state(), **changes}


def may_run_a_program(words):
    if not words or {"--no-run", "--sandbox"} & set(words):
        return False
    names_code = any(word.startswith("--code") or word.endswith(".yaml") for word in words)
    return words[0] == "check" or (words[0] in TRACING_COMMANDS and names_code)


def command(*words):
    words = list(map(str, words))
    if not HAS_SANDBOX and may_run_a_program(words):
        words[1:1] = ["--sandbox", "none"]  # the programs are our own
    return [HANOI, *words]


def cap_memory():
    if not IS_SANITIZED:  # ASan reserves terabytes
        resource.setrlimit(resource.RLIMIT_AS, (512 << 20, 512 << 20))


def attempt(*words, env=None, **options):
    options = {"stdout": subprocess.PIPE, "encoding": "utf-8", **options}
    result = subprocess.run(command(*words), env=environment(**(env or {})), stderr=subprocess.PIPE,
                            timeout=PATIENCE, check=False, **options)
    assert result.returncode != SANITIZER_STATUS, f"A sanitizer found a fault. {result.stderr}"
    return result


def hanoi(*words, **options):
    result = attempt(*words, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def records(*words, **options):
    printed = hanoi(*words, "--format", "json", **options)
    return [json.loads(line) for line in printed.splitlines()]


def refusal(*words, **options):
    result = attempt(*words, **options)
    assert result.returncode == 2, result.stderr
    assert not result.stdout
    return result.stderr


def draft_sizes(process):
    """Of the files that it is writing in the working folder, which have no names yet."""
    sizes = {}
    for descriptor in Path(f"/proc/{process.pid}/fd").iterdir():
        status = descriptor.stat()
        if status.st_nlink == 0 and os.readlink(descriptor).startswith(os.getcwd()):
            sizes[status.st_ino] = status.st_size
    return list(sizes.values())


def on_terminal(*words, **changes):
    """The exit status, and all that a terminal was sent."""
    ours, theirs = pty.openpty()
    process = subprocess.Popen(command(*words), env=environment(**changes),
                               stdin=subprocess.DEVNULL, stdout=theirs, stderr=theirs)
    os.close(theirs)
    sent = b""
    try:
        while block := os.read(ours, 65536):
            sent += block
    except OSError:  # how Linux says that the other end has closed
        pass
    os.close(ours)
    return process.wait(), sent.decode()


def tool(*words, **options):
    """Another program's output. A warning from it counts as a failure."""
    result = subprocess.run(words, capture_output=True, encoding="utf-8", check=False, **options)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def pages(pdf):
    """The text of each page, as it is laid out."""
    return tool("pdftotext", "-layout", pdf, "-").split("\f")[:-1]
