"""Rewrites a Python program's tree so that its functions tell the probe of their calls:

    def f(n):                 def f(n):
        return n + 1              with _hanoi_probe.enter(0, (n,)):
                                      return _hanoi_probe.returning(2, n + 1)

Lines keep their numbers. Comprehensions and lambdas without a name count as part of their function.
"""
from __future__ import annotations

import ast

MYPY = False
if MYPY:
    from typing import Any, Iterator, Union
    Definition = Union[ast.FunctionDef, ast.AsyncFunctionDef]

PROBE_NAME = "_hanoi_probe"
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef)

# These decide how a method is reached, and never answer a call in its place.
DESCRIPTORS = {"staticmethod", "classmethod", "property", "setter", "cached_property"}


def last_name(node: ast.AST) -> str:
    """Of f or tree.left.f; otherwise empty."""
    if isinstance(node, ast.Name):
        return node.id
    return node.attr if isinstance(node, ast.Attribute) else ""


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """The node and all within it, but for the insides of other functions."""
    waiting = [node]
    while waiting:
        inner = waiting.pop()
        yield inner
        if inner is node or not isinstance(inner, DEFINITIONS):
            waiting.extend(ast.iter_child_nodes(inner))


def callees(node: ast.AST) -> list[ast.expr]:
    found = [inner.func for inner in own_nodes(node) if isinstance(inner, ast.Call)]
    return [callee for callee in found if not is_of_super(callee)]


def is_of_super(callee: ast.expr) -> bool:
    if not isinstance(callee, ast.Attribute) or not isinstance(callee.value, ast.Call):
        return False
    return last_name(callee.value.func) == "super"


class Function:
    """What can be told of a function from how it is written."""

    def __init__(self, number: int, node: Definition, is_method: bool) -> None:
        self.number = number
        self.name = node.name
        self.line = node.lineno
        self.is_async = isinstance(node, ast.AsyncFunctionDef)
        self.is_generator = any(isinstance(inner, (ast.Yield, ast.YieldFrom))
                                for inner in own_nodes(node))
        self.called_names = {last_name(callee) for callee in callees(node)}
        self.reaches: set[Function] = set()
        self.family: int | None = None  # None unless it is written to be recursive

        listed = node.args
        every = [*listed.posonlyargs, *listed.args, listed.vararg, *listed.kwonlyargs, listed.kwarg]
        self.parameters = [parameter.arg for parameter in every if parameter is not None]

        # self is worth showing where the recursion goes from one object to another.
        has_receiver = is_method and self.parameters[:1] in (["self"], ["cls"])
        changes_receiver = any(
            isinstance(callee, ast.Attribute) and callee.attr == self.name
            and last_name(callee.value) not in ("self", "cls") for callee in callees(node))
        hides_receiver = has_receiver and not changes_receiver and len(self.parameters) > 1
        self.first_shown = 1 if hides_receiver else 0


def find_families(functions: list[Function]) -> None:
    by_name: dict[str, list[Function]] = {}
    for function in functions:
        by_name.setdefault(function.name, []).append(function)

    for function in functions:
        waiting = [function]
        while waiting:
            names = waiting.pop().called_names
            found = {callee for name in names for callee in by_name.get(name, [])}
            waiting.extend(found - function.reaches)
            function.reaches |= found

    for function in functions:
        relatives = [other.number for other in function.reaches if function in other.reaches]
        function.family = min(relatives, default=None)


def tell_probe(method: str, place: ast.AST, *arguments: ast.expr | int) -> ast.expr:
    callee = ast.Attribute(ast.Name(PROBE_NAME, ast.Load()), method, ast.Load())
    values = [ast.Constant(value) if isinstance(value, int) else value for value in arguments]
    return ast.copy_location(ast.Call(callee, values, []), place)


class LambdaNamer(ast.NodeTransformer):
    """Turns f = lambda into def f."""

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        target = node.targets[0]
        if len(node.targets) > 1 or not isinstance(target, ast.Name):
            return node
        if not isinstance(node.value, ast.Lambda):
            return node

        definition: Any = ast.parse("def name(): pass").body[0]
        definition.name = target.id
        definition.args = node.value.args
        definition.body = [ast.copy_location(ast.Return(node.value.body), node.value.body)]
        return ast.copy_location(definition, node)  # type: ignore[no-any-return]


def rewrite_body(node: Definition, function: Function) -> None:
    first = 0 if ast.get_docstring(node) is None else 1
    if function.is_generator:
        start = ast.Expr(tell_probe("start_generator", node, function.number))
        node.body.insert(first, ast.copy_location(start, node))
        return

    # Coroutines take turns, so only those that must be are followed.
    if function.is_async and function.family is None:
        return

    last_line = node.end_lineno or node.lineno
    node.body.append(ast.Return(None, lineno=last_line, end_lineno=last_line, col_offset=0,
                                end_col_offset=0))
    for inner in list(own_nodes(node)):
        if isinstance(inner, ast.Return):
            value = inner.value or ast.Constant(None)
            inner.value = tell_probe("returning", inner, inner.lineno, value)

    values = ast.Tuple([ast.Name(name, ast.Load()) for name in function.parameters], ast.Load())
    entry = ast.withitem(tell_probe("enter", node, function.number, values), None)
    node.body[first:] = [ast.copy_location(ast.With([entry], node.body[first:]), node)]


def watch_decorators(node: Definition, function: Function) -> None:
    """A decorator may answer a call without running the body, as a cache does."""
    decorators = node.decorator_list
    place = 0
    while place < len(decorators) and last_name(decorators[place]) in DESCRIPTORS:
        place += 1
    if place < len(decorators) and not function.is_generator and not function.is_async:
        decorators.insert(place, tell_probe("watcher", decorators[place], function.number))
        decorators.append(tell_probe("rememberer", decorators[-1], function.number))


def watch_assignment(node: ast.Assign, functions: list[Function]) -> None:
    """The same for fib = memoize(fib)."""
    call = node.value
    if not isinstance(call, ast.Call) or not call.args:
        return

    wrapped = [function for function in functions
               if function.name == last_name(call.args[0])
               and last_name(node.targets[0]) in function.called_names | {function.name}]
    if not wrapped:
        return
    earlier = [function for function in wrapped if function.line <= node.lineno]
    function = max(earlier or wrapped, key=lambda function: function.line)
    if function.is_generator or function.is_async:
        return

    call.args[0] = ast.Call(tell_probe("rememberer", call, function.number), [call.args[0]], [])
    node.value = ast.Call(tell_probe("watcher", call, function.number), [call], [])


def rewrite(tree: ast.Module) -> list[Function]:
    LambdaNamer().visit(tree)
    nodes = list(ast.walk(tree))
    methods = {member for node in nodes if isinstance(node, ast.ClassDef) for member in node.body}
    definitions = [node for node in nodes if isinstance(node, DEFINITIONS)]
    functions = [Function(number, node, node in methods) for number, node in enumerate(definitions)]
    find_families(functions)

    for definition, function in zip(definitions, functions):
        rewrite_body(definition, function)
        watch_decorators(definition, function)
    for node in nodes:
        if isinstance(node, ast.Assign):
            watch_assignment(node, functions)

    ast.fix_missing_locations(tree)
    return functions


def setup_statements(tree: ast.Module, functions: list[Function], called: str) -> list[ast.stmt]:
    """The file's statements, less those that would start a recursion or wait for a person."""
    traced = {function for function in functions
              if function.family is not None or function.name == called}
    avoided = {function.name for function in functions
               if function in traced or function.reaches & traced}

    def is_demonstration(statement: ast.stmt) -> bool:
        if isinstance(statement, (*DEFINITIONS, ast.ClassDef)):
            return False
        names = {last_name(callee) for callee in callees(statement)}
        return bool(names & avoided) or (isinstance(statement, ast.While) and "input" in names)

    statements: list[ast.stmt] = []
    for statement in tree.body:
        if isinstance(statement, ast.If) and "'__main__'" in ast.dump(statement.test):
            statements += statement.body
        else:
            statements.append(statement)
    return [statement for statement in statements if not is_demonstration(statement)]
