"""Shows Python's values briefly, and hashes the whole of them.

No code of the user's is run for either, since a __repr__ may print, fail or recurse.
"""
from __future__ import annotations

import marshal
import sys
from collections import deque
from types import FunctionType, MethodType, ModuleType

MYPY = False
if MYPY:
    from typing import Any, Iterable

WIDTH = 40
CUT = "..."
LONG_INTEGER_BITS = 1000
DIGITS_PER_BIT = 0.30103
DEEPEST_KEY = 40
MARSHAL_WITHOUT_SHARING = 2  # later versions depend on which equal values are one object

SCALARS = (bool, float, complex, range, slice, type(None))
BRACKETS: dict[Any, tuple[str, str]] = {
    list: ("[", "]"), tuple: ("(", ")"), set: ("{", "}"), dict: ("{", "}"),
    frozenset: ("frozenset({", "})"), deque: ("deque([", "])"),
}

# An object that is known by its address must live on, or another could take that address.
known_objects: dict[int, object] = {}


def container_type(value: object) -> Any:
    return next((kind for kind in type(value).__mro__ if kind in BRACKETS), None)


def is_library_value(value: object) -> bool:
    return type(value).__module__ in ("fractions", "decimal", "datetime", "pathlib", "array")


def fields_of(value: Any) -> Iterable[tuple[str, Any]]:
    if isinstance(value, tuple):
        return zip(getattr(value, "_fields"), value)
    try:
        return list(object.__getattribute__(value, "__dict__").items())
    except AttributeError:
        slots = getattr(type(value), "__slots__", ())
        return [(name, getattr(value, name, None)) for name in slots]


def enclose(opener: str, parts: Iterable[str], closer: str, room: int) -> str:
    """Takes only as many parts as fit."""
    room -= len(opener) + len(closer)
    taken: list[str] = []
    for part in parts:
        room -= len(part)
        if room < 0:
            taken.append(CUT)
            break
        taken.append(part)
        room -= len(", ")
    return opener + ", ".join(taken) + closer


def show_integer(value: int) -> str:
    # Python refuses to write out a very long one.
    if value.bit_length() > LONG_INTEGER_BITS:
        dropped_digits = int(value.bit_length() * DIGITS_PER_BIT) - 2 * WIDTH
        leading = abs(value) // 10 ** dropped_digits
        value = leading if value > 0 else -leading
    text = int.__repr__(value)
    return text if len(text) <= WIDTH else text[:WIDTH - len(CUT)] + CUT


def show_container(value: Any, kind: Any, room: int, is_field: bool) -> str:
    opener, closer = BRACKETS[kind]
    if kind.__len__(value) == 0:
        return repr(kind())
    if room < len(opener + CUT + closer):
        return opener + CUT + closer
    if kind is tuple and len(value) == 1:
        closer = ",)"

    inner = room - len(opener + closer)
    if kind is dict:
        parts = (f"{show(name, inner, is_field)}: {show(item, inner, is_field)}"
                 for name, item in dict.items(value))
    else:
        parts = (show(item, inner, is_field) for item in kind.__iter__(value))
    return enclose(opener, parts, closer, room)


def show(value: Any, room: int = WIDTH, is_field: bool = False) -> str:
    kind = type(value)
    if kind is int:
        return show_integer(value)
    if kind in (str, bytes, bytearray):
        text = repr(value[:WIDTH])
        return text if len(text) <= WIDTH else text[:WIDTH - len(CUT) - 1] + CUT + text[-1]
    if kind in SCALARS or is_library_value(value):
        return repr(value)[:2 * WIDTH]

    container = container_type(value)
    if container is not None and not hasattr(kind, "_fields"):
        return show_container(value, container, room, is_field)
    if isinstance(value, (type, FunctionType, MethodType, ModuleType, type(len))):
        return str(value.__name__)
    if "enum" in sys.modules and isinstance(value, sys.modules["enum"].Enum):
        return f"{kind.__name__}.{value.name}"
    base: Any
    for base in (int, float, str):
        if isinstance(value, base):
            return str(base.__repr__(value))[:2 * WIDTH]

    if is_field:
        return CUT
    fields = (f"{name}={show(item, room // 2, True)}" for name, item in fields_of(value))
    return enclose(kind.__name__ + "(", fields, ")", room)


def contents(value: Any, path: tuple[int, ...]) -> Any:
    """What marshal can write, with an address in place of each object."""
    if type(value) in (int, str, bytes, bool, float, type(None)):
        return value
    if type(value) in SCALARS or is_library_value(value):
        return ["value", repr(value)]

    kind = container_type(value)
    if kind is None or id(value) in path or len(path) > DEEPEST_KEY:
        known_objects[id(value)] = value
        return ["object", id(value)]

    path += (id(value),)
    items = dict.items(value) if kind is dict else kind.__iter__(value)
    return [type(value).__name__, [contents(item, path) for item in items]]


def key_of(value: Any) -> str:
    try:
        whole = marshal.dumps(value, MARSHAL_WITHOUT_SHARING)
    except ValueError:
        whole = marshal.dumps(contents(value, ()), MARSHAL_WITHOUT_SHARING)
    return f"{hash(whole):x}"
