"""Runs a user's Python program: hanoi_shim.py FILE [ARGUMENT].

notes.h says how it reports a failure.
It is for Python 2 as well as 3, so its types are in comments. It imports little, to start quickly.
"""
import os
import sys
import time

MYPY = False
if MYPY:
    from typing import Any, Callable, Dict, List, Tuple  # noqa: F401

NOTE_MARK = "\036hanoi"
NO_INPUT_MARK = "\036no input\036"
WINDOW_MODULES = {"turtle", "tkinter", "Tkinter", "_tkinter", "pygame", "PyQt5", "PyQt6", "wx"}
SYSTEM_MODULES = {"msvcrt", "winsound", "winreg", "curses"}
SYSTEM_CALLS = ("windll", "WinDLL", "startfile", "ioctl")
DEPTH_LIMIT = 10000

IS_PYTHON_2 = sys.version_info[0] == 2
builtins = __import__("__builtin__" if IS_PYTHON_2 else "builtins")  # type: Any
program = os.path.abspath(sys.argv[1])
sources = os.path.abspath("../src") + "/"
marks_written = []  # type: List[str]


def note(word, place, message):
    # type: (str, str, str) -> None
    first_line = message.split("\n")[0]
    sys.__stderr__.write("\n%s\t%s\t%s\t%s\n" % (NOTE_MARK, word, place, first_line))


class ModuleGuard(object):
    """Stops a program before it opens a window or calls on another system."""

    def find_spec(self, name, path=None, target=None):
        # type: (str, Any, Any) -> None
        is_its_own = os.path.exists(os.path.join(sys.path[0], name + ".py"))
        if name in WINDOW_MODULES and not is_its_own:
            raise ImportError("No module named '%s'" % name)

    find_module = find_spec


def marking_the_end(read):
    # type: (Any) -> Any
    def read_line(prompt=""):
        # type: (Any) -> Any
        try:
            return read(prompt)
        except EOFError:
            if not marks_written:
                sys.stdout.write(NO_INPUT_MARK)
                marks_written.append(NO_INPUT_MARK)
            raise
    return read_line


def provide_habits():
    # type: () -> None
    time.sleep = lambda seconds: None
    setattr(time, "clock", time.time)  # until Python 3.8
    os.system = lambda command: 0
    builtins.exit = builtins.quit = sys.exit

    # An endless recursion should end as one, not by using up the time.
    set_recursion_limit = sys.setrecursionlimit
    sys.setrecursionlimit = lambda depth: set_recursion_limit(min(depth, DEPTH_LIMIT))

    sys.meta_path.insert(0, ModuleGuard())

    builtins.input = marking_the_end(builtins.input)
    if IS_PYTHON_2:
        builtins.raw_input = marking_the_end(builtins.raw_input)
        builtins.reload(sys).setdefaultencoding("utf-8")


def hurry_asyncio():
    # type: () -> None
    import asyncio
    sleep = asyncio.sleep
    asyncio.sleep = lambda delay, result=None: sleep(delay / 1e6, result)


def places_in_sources(traceback):
    # type: (Any) -> List[str]
    places = []
    while traceback is not None:
        path = traceback.tb_frame.f_code.co_filename
        if path.startswith(sources):
            places.append("%s:%d" % (path, traceback.tb_lineno))
        traceback = traceback.tb_next
    return places


def classify(error, message):
    # type: (BaseException, str) -> Tuple[str, str]
    """The note's word and message."""
    if isinstance(error, ImportError) and "No module named" in message:
        module = str(error).split()[3].strip("';").split(".")[0]
        if module in WINDOW_MODULES:
            return "window", module
        return "system" if module in SYSTEM_MODULES else "library", module
    if "attempted relative import" in message:
        return "library", "__init__.py"
    if isinstance(error, EnvironmentError) and error.filename is not None:
        return "file", str(error.filename)
    if "maximum recursion depth" in message:
        return "deep", message
    if isinstance(error, MemoryError):
        return "memory", message
    if isinstance(error, EOFError):
        return "input", message
    for call in SYSTEM_CALLS:
        if call in message:
            return "system", call
    return "crash", message


def report(error, traceback):
    # type: (BaseException, Any) -> None
    name = type(error).__name__
    if isinstance(error, SyntaxError) and str(error.filename).startswith(sources):
        note("syntax", "%s:%s" % (error.filename, error.lineno), "%s: %s" % (name, error.msg))
        return

    word, message = classify(error, "%s: %s" % (name, error))
    places = places_in_sources(traceback) or [""]
    place = places[-1]
    if word == "deep":
        last = places[-50:]
        place = max(last, key=last.count)
    note(word, place, message)


def run_plainly(source, names):
    # type: (bytes, Dict[str, Any]) -> None
    code = compile(source, program, "exec")
    if "asyncio" in code.co_names:
        hurry_asyncio()
    exec(code, names)


def main(run):
    # type: (Callable[[bytes, Dict[str, Any]], None]) -> None
    sys.argv = [program] + sys.argv[2:]
    sys.path[:0] = [os.path.dirname(program), sources]
    provide_habits()

    module = type(sys)("__main__")
    module.__file__ = program
    # Python 2 empties a module that nothing refers to.
    sys.modules["hanoi_shim"] = sys.modules["__main__"]
    sys.modules["__main__"] = module
    try:
        with open(program, "rb") as file:
            source = file.read()
        run(source, module.__dict__)
    except SystemExit as leaving:
        if leaving.code == 2 and "argparse" in sys.modules:
            note("input", "", "")
        raise
    except BaseException as error:
        report(error, sys.exc_info()[2])
        sys.exit(1)


if __name__ == "__main__":
    main(run_plainly)
