"""Plain versions of the recursions without pegs, and the answers that they give."""
import ast
import re


class Call:
    """One call of a plain function below, with all those that it makes."""

    def __init__(self, function, *arguments, caller=None):
        self.function, self.arguments, self.caller = function, arguments, caller
        self.callees = []
        self.result = function(self.recurse, *arguments)

    def recurse(self, *arguments):
        self.callees.append(Call(self.function, *arguments, caller=self))
        return self.callees[-1].result

    def in_order(self, levels=99):
        below = self.callees if levels > 1 else []
        return [self, *(call for callee in below for call in callee.in_order(levels - 1))]

    def stack(self):
        return [*(self.caller.stack() if self.caller else []), self]

    def trace(self, levels):
        below = self.callees if levels > 1 else []
        inside = [value for callee in below for value in callee.trace(levels - 1)]
        return [*self.arguments, *inside, self.result]


def fib(again, n):
    return n if n < 2 else again(n - 1) + again(n - 2)


def factorial(again, n):
    return n * again(n - 1) if n > 1 else 1


def power(again, x, n):
    return again(x, n // 2) ** 2 * x ** (n % 2) if n else 1


def binary_search(again, items, x):
    middle = len(items) // 2
    if not items or items[middle] == x:
        return bool(items)
    return again(items[:middle] if x < items[middle] else items[middle + 1:], x)


def gcd(again, a, b):
    return again(b, a % b) if b else a


def merge_sort(again, items):
    middle = len(items) // 2
    return sorted(again(items[:middle]) + again(items[middle:])) if middle else items


def plain_run(text):
    name, arguments = re.fullmatch(r"(\w+)\((.*)\)", text).groups()
    functions = [factorial, fib, gcd, power, binary_search, merge_sort]
    [function] = [each for each in functions if each.__name__ == name]
    return Call(function, *ast.literal_eval(f"[{arguments}]"))


def calls_with_results_kept(call):
    """Each distinct call makes its own calls once."""
    return 1 + sum({str(each.arguments): len(each.callees) for each in call.in_order()}.values())


def arguments_of(calls):
    return [argument for call in calls for argument in call.arguments]


def subject_of(question):
    """All the calls of its run, the one that it is about, and how far its lines are indented."""
    calls = plain_run(question["run"]["call"]).in_order()
    call = calls[int(question["at"].removeprefix("call:")) - 1]
    return calls, call, max(line["indent"] for line in question["lines"])


def calls_asked_for(question):
    _, call, levels = subject_of(question)
    return {
        "child-roles": call.callees,
        "call-order": call.in_order()[1:8],
        "fill-tree": call.in_order(levels + 1)[1:],
        "fill-trace": call.in_order(levels)[1:],
        "stack-at": call.stack()[-6:],
        "after-return": call.stack()[-2:-1],
    }.get(question["kind"], [])


def expected_values(question):
    """Of all its fields, whether given or not, but for a line number."""
    calls, call, levels = subject_of(question)
    return {
        "return-value": lambda: [call.result],
        "child-roles": lambda: arguments_of(call.callees),
        "call-order": lambda: arguments_of(call.in_order()[:8]),
        "fill-tree": lambda: [call.result, *(value for each in call.in_order(levels + 1)[1:]
                                             for value in (*each.arguments, each.result))],
        "fill-trace": lambda: call.trace(levels),
        "stack-at": lambda: arguments_of(call.stack()[-6:]),
        "after-return": lambda: [*call.caller.arguments, call.result],
        "count": lambda: [len(calls), max(len(each.stack()) for each in calls),
                          sum(not each.callees for each in calls)],
    }[question["kind"]]()
