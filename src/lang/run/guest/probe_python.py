"""Runs a user's Python program with the probe in it: probe_python.py FILE.

probe/task.h says what task.json holds.
"""
from __future__ import annotations

import __future__
import ast
import builtins
import json
import os
import sys
from types import CoroutineType, GeneratorType

import shim_python
from probe_python_calls import Demonstration, Probe, Tally, Watched
from probe_python_rewrite import PROBE_NAME, rewrite, setup_statements

MYPY = False
if MYPY:
    from typing import Any

# Without the probe, a function that the file itself calls is at this depth.
FIRST_DEPTH = 2


def install(probe: Probe) -> None:
    setattr(builtins, PROBE_NAME, probe)
    sys.stdout = probe.stdout
    setattr(sys, "__stdout__", probe.stdout)
    setattr(sys, "setrecursionlimit", probe.set_limit)
    setattr(sys, "getrecursionlimit", lambda: probe.limit)

    write = os.write

    def counted_write(descriptor: int, data: Any) -> int:
        return probe.stdout.buffer.write(data) if descriptor == 1 else write(descriptor, data)
    setattr(os, "write", counted_write)


def execute(probe: Probe, code: Any, names: dict[str, Any]) -> None:
    """First measures how many frames are the probe's, which differs between Pythons."""
    def measure() -> int:
        return probe.least_limit()

    found: dict[str, Any] = {"measure": measure}
    exec("direct = measure()", found)
    if probe.tallies:
        tally = Tally(probe.tallies[0].function)
        tally.is_dropped = True
        found["measure"] = Watched(probe, tally, measure, ())
        exec("watched = measure()", found)
        probe.frames_per_watch = found["watched"] - found["direct"]

    probe.own_frames = found["direct"] - FIRST_DEPTH
    probe.set_limit(probe.limit)
    exec(code, names)


def load(probe: Probe, statements: list[ast.stmt], names: dict[str, Any]) -> list[Exception]:
    """Runs each statement in silence, and goes on if it fails. Returns the errors."""
    errors = []
    flags = 0
    probe.is_loading = True
    for statement in statements:
        code = compile(ast.Module([statement], []), shim_python.program, "exec", flags, True)
        flags |= code.co_flags & __future__.annotations.compiler_flag
        try:
            exec(code, names)
        except (Demonstration, SystemExit):
            pass
        except Exception as error:
            errors.append(error)

    probe.flush_output()
    probe.is_loading = False
    return errors


def find_function(name: str, names: dict[str, Any]) -> Any:
    """A method may be named without its class. It gets a new object, if it needs one."""
    owner_name, _, own_name = name.rpartition(".")
    if not owner_name and callable(names.get(own_name)):
        return names[own_name]

    classes = [value for value in names.values()
               if isinstance(value, type) and value.__module__ == "__main__"]
    owners: list[Any] = list(classes)
    if owner_name:
        owners = [names.get(owner_name)]

    for owner in owners:
        if not hasattr(owner, own_name):
            continue
        member = getattr(owner, "__dict__", {}).get(own_name)
        if isinstance(owner, type) and not isinstance(member, (staticmethod, classmethod)):
            try:
                owner = owner()
            except TypeError:
                return None
        return getattr(owner, own_name)
    return None


def check_arguments(probe: Probe, function: Any, task: dict[str, Any]) -> None:
    from inspect import signature
    try:
        eval(f"bind({task['arguments']})", {"bind": signature(function).bind})
    except (TypeError, SyntaxError):
        probe.refuse("arguments", task["name"])
    except ValueError:
        pass  # it has no signature to check


def finish(result: Any) -> None:
    """A coroutine or a generator does nothing until it is asked to."""
    if isinstance(result, CoroutineType):
        import asyncio
        asyncio.run(result)
    elif isinstance(result, GeneratorType):
        list(result)


def make_call(probe: Probe, task: dict[str, Any], errors: list[Exception],
              names: dict[str, Any]) -> None:
    function = find_function(task["name"], names)
    if function is None:
        is_written = any(tally.function.name == probe.called for tally in probe.tallies)
        if is_written and errors and isinstance(errors[0], ImportError):
            raise errors[0]
        probe.refuse("missing", task["name"])
    check_arguments(probe, function, task)

    scope = {"function": function}
    try:
        execute(probe, f"result = function({task['arguments']})", scope)
        finish(scope["result"])
    except NameError:
        # The statement that failed is likely to be the one that would have defined the name.
        for error in errors:
            if isinstance(error, (ImportError, EOFError)):
                raise error
        raise
    probe.send("")
    os._exit(0)


def run(source: bytes, names: dict[str, Any]) -> None:
    # Errors are to be those of the program as it is written.
    plain = compile(source, shim_python.program, "exec", dont_inherit=True)
    if "asyncio" in plain.co_names:
        shim_python.hurry_asyncio()

    with open("../shims/task.json", encoding="utf-8") as file:
        task = json.load(file)
    tree = ast.parse(source, shim_python.program)
    functions = rewrite(tree)
    probe = Probe(functions, task)
    install(probe)

    if task["name"]:
        errors = load(probe, setup_statements(tree, functions, probe.called), names)
        make_call(probe, task, errors, names)
    else:
        execute(probe, compile(tree, shim_python.program, "exec", dont_inherit=True), names)


shim_python.main(run)
