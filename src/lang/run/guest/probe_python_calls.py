"""Keeps the stack of a rewritten Python program, and writes the stream of probe/stream.h."""
from __future__ import annotations

import io
import os
import sys
from _thread import get_ident

from probe_python_rewrite import Function
from probe_python_values import WIDTH, key_of, show

MYPY = False
if MYPY:
    from types import FrameType, TracebackType
    from typing import Any, Callable, NoReturn

STREAM = 3
SIGKILL = 9
HELPER_CALLS = 1000  # a function that has not recursed by then is reported no more
HEADROOM = 200  # frames beyond the program's own limit, for the probe to work in
HIGHEST_LIMIT = 1000000  # that is passed on to Python
FARTHEST_OVERFLOW = 20000  # that is waited for, once the stream has stopped

set_real_limit = sys.setrecursionlimit
write = os.write


class Demonstration(BaseException):
    """Ends a statement that starts a recursion while the file is only being loaded."""


def escape(text: str) -> str:
    return text.replace("\\", "\\\\").replace("\t", "\\t").replace("\n", "\\n")


class Tally:
    """What the run has shown of a function."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self.calls = 0
        self.running = 0
        self.is_needed = False
        self.is_dropped = False
        self.undecorated: Any = None


class Awaited:
    """The function that a running decorator has yet to get to."""

    def __init__(self, tally: Tally) -> None:
        self.tally = tally
        self.has_run = False


class Call:
    """A running call. It is the context of the with statement around the function's body."""

    __slots__ = ("probe", "tally", "frame", "reported", "awaited", "line", "result")

    def __init__(self, probe: Probe, frame: FrameType | None) -> None:
        self.probe = probe
        self.frame = frame
        self.tally: Tally | None = None  # None for a part of a decorator
        self.reported: Call | None = None  # the innermost call in the stream: this, or one below
        self.awaited: Awaited | None = None
        self.line = 0
        self.result: Any = None

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: Any, error: Any, traceback: TracebackType | None) -> None:
        if traceback is not None:
            self.line = traceback.tb_lineno
        self.probe.leave(self, error)


class Probe:
    def __init__(self, functions: list[Function], task: dict[str, Any]) -> None:
        self.tallies = [Tally(function) for function in functions]
        self.wanted = task["function"].rpartition(".")[2]
        self.called = task["name"].rpartition(".")[2]
        self.most_calls: int = task["calls"]
        self.most_depth: int = task["depth"]

        families = {function.family for function in functions
                    if self.wanted in ("", function.name)} - {None}
        for tally in self.tallies:
            function = tally.function
            tally.is_needed = function.family in families or function.name == self.wanted

        self.stack = [Call(self, None)]
        self.thread = 0
        self.calls = 0
        self.depth = 0
        self.is_loading = False
        self.has_stopped = False

        self.process = os.getpid()
        self.is_forked = False
        os.register_at_fork(after_in_child=self.note_fork)

        self.printed = 0
        self.printing_line = 0  # of output that has no P record yet
        output: Any = Output(self)
        self.stdout = io.TextIOWrapper(output, "utf-8", write_through=True)

        self.limit = sys.getrecursionlimit()  # as the program sees it
        self.own_frames = 0
        self.frames_per_watch = 0

    # ---- The stream

    def send(self, record: str) -> None:
        """Nothing is held back, since the program may be killed at any moment."""
        if self.has_stopped or self.is_forked:
            return
        if self.printing_line:
            record = f"P\t{self.printing_line}\t{self.printed}\n{record}"
            self.printing_line = 0

        rest = record.encode("utf-8", "replace")
        while rest:
            rest = rest[write(STREAM, rest):]

    def refuse(self, word: str, name: str, line: int = 0) -> NoReturn:
        self.send(f"X\t{word}\t{escape(name)}\t{line}\n")
        os._exit(0)

    def note_fork(self) -> None:
        """A second process shares the stream, and its records would mix with the first one's."""
        self.is_forked = True

    def refuse_fork(self, function: Function) -> NoReturn:
        write(STREAM, f"X\tthreads\t{function.name}\t{function.line}\n".encode())
        os.kill(self.process, SIGKILL)  # which would wait for this one, or start another
        os._exit(0)

    def running_line(self) -> int:
        reported = self.stack[-1].reported
        if reported is None or reported.frame is None:
            return 0
        return reported.frame.f_lineno or 0

    def print(self, data: bytes) -> None:
        if self.is_loading:
            return
        line = self.running_line()
        if line != self.printing_line:
            self.send("")

        rest = data
        while rest:
            rest = rest[write(1, rest):]
        self.printed += len(data)
        self.printing_line = line

    def flush_output(self) -> None:
        """For a program that has put a buffer of its own in front of stdout."""
        if sys.stdout is not self.stdout and isinstance(sys.stdout, io.TextIOWrapper):
            if not sys.stdout.closed:
                sys.stdout.flush()

    def send_call(self, tally: Tally, values: tuple[Any, ...], key: str) -> None:
        if self.has_stopped:
            return
        function = tally.function
        if tally.calls == 0:
            names = [function.name, *function.parameters[function.first_shown:]]
            self.send("\t".join(["F", str(function.number), str(function.line), *names]) + "\n")
            if function.family is not None:
                self.send(f"W\t{function.number}\t{function.family}\n")

        self.flush_output()
        shown = "".join(["\t" + escape(show(value)) for value in values[function.first_shown:]])
        self.send(f"C\t{function.number}\t{self.running_line()}\t{self.printed}\t{key}{shown}\n")
        tally.calls += 1
        self.calls += 1
        self.depth += 1

        if self.calls > self.most_calls:
            self.send(f"S\t{self.printed}\tlong\n")
            os._exit(0)
        if self.depth > self.most_depth:
            self.send(f"S\t{self.printed}\tdeep\n")
            if self.limit > FARTHEST_OVERFLOW:
                os._exit(0)

            # The run goes on unreported, to see whether Python itself ends it.
            self.has_stopped = True

    def send_end(self, line: int, result: Any, error: BaseException | None) -> None:
        self.flush_output()
        self.depth -= 1
        if error is not None:
            words = [word for word in error.args[:1] if isinstance(word, str)]
            text = ": ".join([type(error).__name__, *words])[:2 * WIDTH]
            self.send(f"T\t{line}\t{self.printed}\t{escape(text)}\n")
        elif self.has_stopped:
            os._exit(0)
        elif result is None:
            self.send(f"R\t{line}\t{self.printed}\n")
        else:
            self.send(f"R\t{line}\t{self.printed}\t{key_of(result)}\t{escape(show(result))}\n")

    # ---- Python's own limit on depth

    def set_limit(self, limit: int) -> None:
        self.limit = min(limit, HIGHEST_LIMIT)
        set_real_limit(self.limit + self.own_frames + HEADROOM)

    def least_limit(self) -> int:
        """The lowest limit that enter could set, if it were called in the place of this."""
        limit = 1
        while True:
            try:
                set_real_limit(limit)
                set_real_limit(self.limit + HEADROOM)
                return limit
            except RecursionError:
                limit += 1

    # ---- What the rewritten program calls

    def enter(self, number: int, values: tuple[Any, ...]) -> Call:
        # Python refuses a limit that is passed already, which tells whether this call would have
        # overflowed without the probe.
        try:
            set_real_limit(self.limit + self.own_frames)
        except RecursionError:
            raise RecursionError("maximum recursion depth exceeded") from None
        finally:
            set_real_limit(self.limit + self.own_frames + HEADROOM)

        tally = self.tallies[number]
        if self.is_forked and tally.is_needed:
            self.refuse_fork(tally.function)

        call = Call(self, sys._getframe(1))
        if self.is_loading:
            self.check_loading(tally.function)
        if self.is_loading or not self.is_on_the_stack(tally, call):
            return call

        caller = self.stack[-1]
        call.reported = caller.reported
        if caller.awaited is not None:
            if caller.awaited.tally is not tally:
                call.awaited = caller.awaited
                self.stack.append(call)
                return call
            caller.awaited.has_run = True

        if self.is_worth_reporting(tally):
            self.send_call(tally, values, key_of(values))
            call.reported = call
        call.tally = tally
        tally.running += 1
        self.stack.append(call)
        return call

    def returning(self, line: int, result: Any) -> Any:
        call = self.stack[-1]
        if call.frame is sys._getframe(1):
            call.line = line
            call.result = result
        return result

    def leave(self, call: Call, error: BaseException | None) -> None:
        if call is not self.stack[-1]:
            if call.tally is not None:
                self.refuse("async", call.tally.function.name, call.tally.function.line)
            return

        if call.reported is call:
            if isinstance(error, SystemExit):
                self.send("")
                self.has_stopped = True
            self.send_end(call.line, call.result, error)
        if call.tally is not None:
            call.tally.running -= 1
        self.stack.pop()

        # A cycle would keep the program's values alive.
        call.frame = call.reported = call.result = None

    def start_generator(self, number: int) -> None:
        function = self.tallies[number].function
        if self.is_loading:
            self.check_loading(function)
            return
        if self.wanted not in ("", function.name):
            return

        own = sys._getframe(1)
        frame = own.f_back
        while frame is not None and frame.f_code is not own.f_code:
            frame = frame.f_back
        is_asked_for = function.name == self.called and function.family is not None
        if frame is not None or self.wanted or is_asked_for:
            self.refuse("generator", function.name, function.line)

    def rememberer(self, number: int) -> Callable[[Any], Any]:
        def remember(function: Any) -> Any:
            if not isinstance(function, Watched):
                self.tallies[number].undecorated = function
            return function
        return remember

    def watcher(self, number: int) -> Callable[[Any], Any]:
        def watch(decorated: Any) -> Any:
            tally = self.tallies[number]
            is_plain = decorated is tally.undecorated or isinstance(decorated, type)
            if is_plain or not callable(decorated):
                return decorated
            return Watched(self, tally, decorated, ())
        return watch

    # ---- Which calls count

    def check_loading(self, function: Function) -> None:
        if function.family is not None or function.name == self.called:
            raise Demonstration

    def is_on_the_stack(self, tally: Tally, call: Call) -> bool:
        """Whether it is made by the calls that are running, and not by another thread or task."""
        caller = self.stack[-1]
        if len(self.stack) == 1:
            self.thread = get_ident()
            return True

        culprit = tally.function
        if self.thread != get_ident():
            word = "threads"
        elif caller.tally is not None and caller.tally.function.is_async:
            frame = call.frame
            while frame is not None and frame is not caller.frame:
                frame = frame.f_back
            if frame is not None:
                return True
            word = "async"
            culprit = caller.tally.function
        else:
            return True

        if tally.is_needed:
            self.refuse(word, culprit.name, culprit.line)
        return False

    def is_worth_reporting(self, tally: Tally) -> bool:
        is_direct = self.stack[-1].tally is tally
        if tally.running > 0 and not (is_direct and tally.is_needed):
            self.note_recursion(tally)
        if tally.calls >= HELPER_CALLS and not tally.is_needed:
            tally.is_dropped = True
        return not tally.is_dropped

    def note_recursion(self, tally: Tally) -> None:
        members = [tally]
        for call in reversed(self.stack):
            if call.tally is tally:
                break
            if call.tally is not None:
                members.append(call.tally)

        if self.wanted and not any(member.is_needed for member in members):
            return
        for member in members:
            if member.is_dropped:
                self.refuse("late", member.function.name, member.function.line)
            member.is_needed = True

    # ---- Decorated functions

    def begin_watch(self, awaited: Awaited) -> Call:
        self.own_frames += self.frames_per_watch
        set_real_limit(self.limit + self.own_frames + HEADROOM)
        if len(self.stack) == 1:
            self.thread = get_ident()

        watch = Call(self, None)
        watch.reported = self.stack[-1].reported
        watch.awaited = awaited
        self.stack.append(watch)
        return watch

    def end_watch(self, watch: Call) -> None:
        self.own_frames -= self.frames_per_watch
        self.leave(watch, None)

    def report_hit(self, tally: Tally, arguments: Any, keywords: Any, result: Any) -> None:
        """The decorator has answered by itself, so this is a call with nothing in it."""
        if not self.is_worth_reporting(tally):
            return

        from inspect import signature
        try:
            bound = signature(tally.undecorated, follow_wrapped=False).bind(*arguments, **keywords)
            bound.apply_defaults()
            values = tuple(bound.arguments.values())
            self.send_call(tally, values, key_of(values))
        except TypeError:  # the decorator takes other arguments than the function does
            self.send_call(tally, (), key_of((arguments, keywords)))
        self.send_end(tally.function.line, result, None)


class Watched:
    """Stands in front of a decorated function, and passes everything on to it."""

    __slots__ = ("_hanoi_parts",)

    def __init__(self, probe: Probe, tally: Tally, inner: Any, receiver: tuple[Any, ...]) -> None:
        object.__setattr__(self, "_hanoi_parts", (probe, tally, inner, receiver))

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        probe, tally, inner, receiver = parts_of(self)
        if probe.is_loading:
            probe.check_loading(tally.function)
        awaited = probe.stack[-1].awaited
        is_watched_already = awaited is not None and awaited.tally is tally
        if probe.is_loading or is_watched_already:
            return inner(*arguments, **keywords)

        awaited = Awaited(tally)
        watch = probe.begin_watch(awaited)
        try:
            result = inner(*arguments, **keywords)
        finally:
            probe.end_watch(watch)
        if not awaited.has_run:
            probe.report_hit(tally, receiver + arguments, keywords, result)
        return result

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        probe, tally, inner, _ = parts_of(self)
        if instance is None or not hasattr(type(inner), "__get__"):
            return self
        return Watched(probe, tally, inner.__get__(instance, owner), (instance,))

    def __getattribute__(self, name: str) -> Any:
        return getattr(parts_of(self)[2], name)

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(parts_of(self)[2], name, value)


def parts_of(watched: Watched) -> Any:
    return object.__getattribute__(watched, "_hanoi_parts")


class Output(io.RawIOBase):
    """stdout, with its bytes counted."""

    def __init__(self, probe: Probe) -> None:
        self.probe = probe

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        pass

    def write(self, data: Any) -> int:
        self.probe.print(bytes(data))
        return len(data)
