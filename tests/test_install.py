"""make install, uninstall and dist, and what they deliver."""
import os
import re
import shlex
import tarfile
from pathlib import Path

import pytest

from product import BUILD, ROOT, environment, hanoi, tool

PAGE_ENGINE = os.environ.get("HANOI_PAGE_ENGINE", BUILD / "wasm/page_engine.c")
PREFIX = "opt/hanoi"
COMPLETION = "share/bash-completion/completions/hanoi"
MAN_PAGE = "share/man/man1/hanoi.1"
FILES = {"bin/hanoi", "include/hanoi.h", "lib/libhanoi.a", "lib/pkgconfig/hanoi.pc", MAN_PAGE,
         COMPLETION}


def make(*words):
    # --assume-old keeps make from building beside the other tests.
    tool("make", "-C", str(ROOT), "--assume-old=all", f"BUILD={BUILD}", *words,
         env=environment(MAKEFLAGS=""))


def files_under(folder):
    return {str(file.relative_to(folder)) for file in folder.rglob("*") if file.is_file()}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    prefix = tmp_path_factory.mktemp("prefix")
    make("install", f"PREFIX={prefix}")
    return prefix


def test_a_staged_install_is_undone_by_uninstall():
    stage = Path("the stage").resolve()
    where = [f"DESTDIR={stage}", f"PREFIX=/{PREFIX}"]
    make("install", *where)
    assert files_under(stage) == {f"{PREFIX}/{file}" for file in FILES}
    flags = (stage / PREFIX / "lib/pkgconfig/hanoi.pc").read_text()
    assert f"libdir=/{PREFIX}/lib\n" in flags and "stage" not in flags
    assert tool(str(stage / PREFIX / "bin/hanoi"), "--version") == hanoi("--version")
    make("uninstall", *where)
    assert files_under(stage) == set()


def test_the_library_exports_just_what_its_header_declares(installed):
    symbols = tool("nm", "-gP", "--defined-only", str(installed / "lib/libhanoi.a"))
    declared = re.findall(r"\b(hanoi_\w+)\(", (installed / "include/hanoi.h").read_text())
    assert set(re.findall(r"^(\S+) \w ", symbols, re.M)) == set(declared)


def test_the_example_in_the_manual_draws_its_tree(installed):
    page = (ROOT / "docs/reference/library.md").read_text()
    Path("mine.c").write_text(re.search(r"```c\n(.*?)```", page, re.S)[1])
    flags = tool(*re.search(r"\$\((pkg-config .*?)\)", page)[1].split(),
                 env=environment(PKG_CONFIG_PATH=str(installed / "lib/pkgconfig")))
    tool(*shlex.split(os.environ.get("HANOI_CC", "cc")), "-std=c11", "-Wall", "-Wextra", "-Werror",
         "mine.c", *shlex.split(os.environ.get("HANOI_LDFLAGS", "")), *shlex.split(flags),
         "-o", "mine")
    svg = tool("./mine")
    assert svg.count(">tower(") == 7 and "tower(2, A, C, B)" in svg


def complete(installed, *words):
    script = ('source "$0"; COMP_WORDS=(hanoi "$@"); COMP_CWORD=$#; '
              'compopt() { echo FILES; }; _hanoi; echo "${COMPREPLY[*]}"')
    return tool("bash", "-c", script, str(installed / COMPLETION), *words).split()


def test_the_man_page_and_completion_have_what_help_has(installed):
    page = tool("sh", "-c", 'man --warnings=w -l "$0" 2>warnings', str(installed / MAN_PAGE),
                env=environment(LC_ALL="C.UTF-8", MANWIDTH="80"))
    assert Path("warnings").read_text() == ""
    commands = re.findall(r"^  (\w+) ", hanoi("--help").split("Commands")[1], re.M)
    assert complete(installed, "") == ["help", *commands]
    for command in commands:
        options = re.findall(r"^  (?:-\w, )?(--[\w-]+)", hanoi(command, "--help"), re.M)
        assert sorted(complete(installed, command, "--")) == sorted(options)
        assert f"\n   hanoi {command} " in page
        assert all(re.search(rf"^ +(-\w, )?{option}\s", page, re.M) for option in options)


@pytest.mark.parametrize("words, offered", [
    (["tr"], ["trace", "tree"]),
    (["help", "wo"], ["worksheet"]),
    (["--lang", "zh", "wo"], ["worksheet"]),
    (["--lang", "=", "zh", "wo"], ["worksheet"]),
    (["tree", "3", "--format", "p"], ["png", "pdf"]),
    (["tree", "3", "--fit", "="], ["slide", "a4", "letter"]),
    (["step", "--solver", "cl"], ["classic"]),
    (["step", "--at", ""], []),
    (["tree", "-o", ""], ["FILES"]),
    (["check", "--no-fix", ""], ["FILES"]),
    (["learn", "rol"], ["FILES", "roles"]),
    (["show", "rol"], ["FILES", "roles"]),
    (["list", ""], ["solvers", "examples", "lessons"]),
])
def test_completion(installed, words, offered):
    assert complete(installed, *words) == offered


def test_the_tarball_holds_the_source(tmp_path):
    make("dist", f"BUILD={tmp_path}", f"PAGE_ENGINE={PAGE_ENGINE}")
    release = "-".join(hanoi("--version").split())
    with tarfile.open(f"{release}.tar.gz") as tarball:
        names = set(tarball.getnames())
    wanted = [ROOT / "Makefile", *ROOT.glob("src/**/*.*"),
              *ROOT.glob("include/*"), *ROOT.glob("lessons/**/*")]
    assert {f"{release}/{file.relative_to(ROOT)}" for file in wanted} <= names
    assert f"{release}/prebuilt/page_engine.c" in names
    assert not {f"{release}/out", f"{release}/.git"} & names


def test_a_tarball_whose_source_was_changed_does_not_use_its_ready_made_engine(tmp_path):
    make("dist", f"BUILD={tmp_path}", f"PAGE_ENGINE={PAGE_ENGINE}")
    release = "-".join(hanoi("--version").split())
    tool("tar", "-xzf", f"{release}.tar.gz")

    def engine():
        return tool("make", "-sC", release, "--eval", "engine: ; @echo $(PAGE_ENGINE)", "engine",
                    env={"PATH": os.environ["PATH"]}).strip()

    assert engine() == "prebuilt/page_engine.c"
    with open(f"{release}/lessons/messages/help.yaml", "a") as messages:
        messages.write("# changed\n")
    assert engine() == "out/wasm/no_engine.c"


def test_the_package_is_built_with_the_libraries_of_the_makefile():
    libraries = re.findall(r"[\w.-]+:(\S+-dev)", (ROOT / "Makefile").read_text().split("TEST_")[0])
    control = (ROOT / "src/tools/debian/control").read_text().split("Standards")[0]
    assert libraries and set(re.findall(r"[\w.-]+-dev", control)) == set(libraries)
