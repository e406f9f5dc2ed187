"""Tracing Python and JavaScript by running them. The expected calls are worked out by hand."""
import subprocess
from pathlib import Path
from textwrap import dedent

import pytest

from product import HAS_SANDBOX, attempt, hanoi, records, refusal

SANDBOX = [] if HAS_SANDBOX else ["--sandbox", "none"]  # the programs are our own


def code(name, text):
    Path(name).write_text(dedent(text).lstrip("\n"))
    return ["--code", name, *SANDBOX]


def story(*words):
    """f(1) for a call, =1 for a return, and >text for what is printed."""
    told = []
    for step in records("trace", *words):
        if step.get("kind") == "call":
            told.append(f"{step['function']}({', '.join(map(str, step['args'].values()))})")
        elif step.get("kind") == "return":
            told.append(f"={step['value'] or ''}")
        elif step.get("kind") == "print":
            told.append(f">{step['text']}")
    return " ".join(told)


def said(*words):
    result = attempt(*words)
    return result.stdout + result.stderr


CACHED_FIB = "fib(3) fib(2) fib(1) =1 fib(0) =0 =1 fib(1) =1 =2"
WALK = ("""walk("a'", [], ' ') >a' 左 walk("'", ['a'], '\\t') >'    左 """
        """walk('', ['a', "'"], '\\t') = = =""")
EVEN_ODD = "even(2) odd(1) even(0) ={0} ={0} ={0}"

STORIES = {
    "defaults.py": ("""
        def walk(text, done=[], *, gap=" "):
            if text:
                done.append(text[0])
                print(text, end=gap)
                print("左")
                walk(text[1:], gap="\\t")
        print("before")
        walk("a'")
        """, WALK),
    "mutual.py": ("""
        def less(n): return n - 1
        def even(n): return n == 0 or odd(less(n))
        odd = lambda n: n != 0 and even(less(n))
        def main(): print(even(1), even(2), odd(2))
        main()
        """, EVEN_ODD.format("True")),
    "nodes.py": ("""
        class Node:
            def __init__(self, key, kids): self.key, self.kids = key, kids
            def __repr__(self): raise ValueError
            def size(self): return 1 + sum(kid.size() for kid in self.kids)
        Node(1, [Node(2, [])]).size()
        """, "size(Node(key=1, kids=[...])) size(Node(key=2, kids=[])) =1 =2"),
    "cache.py": ("""
        import functools
        class Solution:
            @functools.cache
            def fib(self, n):
                return n if n < 2 else self.fib(n - 1) + self.fib(n - 2)
        Solution().fib(3)
        Solution.fib.cache_clear()
        """, CACHED_FIB),
    "memo.py": ("""
        def memoize(f):
            kept = {}
            def wrapper(n):
                if n not in kept:
                    kept[n] = f(n)
                return kept[n]
            return wrapper
        def fib(n):
            return n if n < 2 else fib(n - 1) + fib(n - 2)
        fib = memoize(fib)
        fib(3)
        """, CACHED_FIB),
    "awaits.py": ("""
        import asyncio
        async def down(n):
            await asyncio.sleep(1)
            return n and await down(n - 1) + 1
        asyncio.run(down(1))
        """, "down(1) down(0) =0 =1"),
    "base.py": ("""
        def twice(n): return 2 * n
        def fact(n): return n * fact(n - 1) if n else 1
        print(twice(1), twice(2), fact(0))
        """, "fact(0) =1"),
    "defaults.js": ("""
        "use strict"
        function outer(word) {
          function walk(text, done = []) {
            if (!text) return
            done.push(text[0])
            process.stdout.write(text + " ")
            console.log("左")
            walk(text.slice(1), done)
          }
          walk(word)
        }
        console.log("before")
        outer("ab")
        """, 'walk("ab", []) >ab 左 walk("b", ["a"]) >b 左 walk("", ["a", "b"]) = = ='),
    "mutual.mjs": ("""
        import { strictEqual } from "node:assert";
        const less = n => n - 1
        export const even = (n) => (n === 0 || odd(less(n)));
        const odd = function (n) { return n !== 0 && even(less(n)) };
        strictEqual(even(2), true);
        """, EVEN_ODD.format("true")),
    "nodes.js": ("""
        class Node {
          constructor(key, kids) { this.key = key; this.kids = kids; }
          size() { return this.kids.reduce((sum, kid) => sum + kid?.size(), 1); }
        }
        console.log(new Node(1, [new Node(2, [])]).size());
        """, "size(Node {key: 1, kids: [...]}) size(Node {key: 2, kids: []}) =1 =2"),
    "memo.js": ("""
        function memoize(f) {
          const kept = new Map();
          return (n) => kept.get(n) ?? kept.set(n, f(n)).get(n);
        }
        const fib = memoize((n) => n < 2 ? n : fib(n - 1) + fib(n - 2));
        console.log(fib(3));
        """, CACHED_FIB),
    "awaits.js": ("""
        const sleep = (time) => new Promise((wake) => setTimeout(wake, time));
        async function down(n) {
          await sleep(1000);
          return n && (await down(n - 1)) + 1;
        }
        down(1).then(console.log);
        """, "down(1) down(0) =0 =1"),
}


@pytest.mark.parametrize("name", STORIES)
def test_calls_results_and_output_come_in_their_order(name):
    text, expected = STORIES[name]
    assert story(*code(name, text)) == expected


WITH_DEMONSTRATIONS = {
    "demo.py": """
        import no_such_library
        kept = {0: 0}
        kept[1] = 1
        def fib(n):
            if n not in kept:
                kept[n] = fib(n - 1) + fib(n - 2)
            return kept[n]
        print("Fibonacci", fib(20), list(map(fib, [5])))
        n = int(input("n? "))
        while True:
            try:
                print(fib(int(input())))
            except:
                pass
        """,
    "demo.js": """
        const chalk = require("no-such-library");
        const kept = { 0: 0 };
        kept[1] = 1;
        function fib(n) {
          return (kept[n] ??= fib(n - 1) + fib(n - 2));
        }
        const big = fib(20);
        console.log("Fibonacci", [5].map(fib));
        const n = Number(prompt("n? "));
        while (true) console.log(fib(n));
        """,
}


@pytest.mark.parametrize("name", WITH_DEMONSTRATIONS)
def test_a_call_is_made_without_the_files_own(name):
    words = code(name, WITH_DEMONSTRATIONS[name])
    assert story("fib（3）", *words) == CACHED_FIB
    assert "no function named fob" in refusal("trace", "fob(3)", *words)


def test_a_method_takes_literals_and_keywords():
    words = code("join.py", """
        class Solution:
            def join(self, items, end=None):
                return self.join(items[1:], end=end) if items else end
        """)
    assert story('join([[True, null]], end=“a”)', *words) == (
        "join([[True, None]], 'a') join([], 'a') ='a' ='a'")
    assert "do not fit" in refusal("trace", "join(1, 2, 3)", *words)


def test_the_function_with_most_calls_is_traced_unless_another_is_named():
    words = code("two.py", """
        def few(n): return n and few(n - 1)
        def many(n): return n and many(n - 1)
        few(1), many(2)
        """)
    assert story(*words) == "many(2) many(1) many(0) =0 =0 =0"
    assert story(*words, "--function", "few") == "few(1) few(0) =0 =0"


@pytest.mark.parametrize("name, text, exception", [
    ("throws.py", """
        def f(n):
            if n == 0: raise KeyError("none")
            if n == 1: return f(0)
            try: return f(1)
            except KeyError: return 7
        f(2)
        """, "KeyError: none"),
    ("throws.js", """
        function f(n) {
          if (n === 0) throw new RangeError("none");
          if (n === 1) return f(0);
          try { return f(1); } catch { return 7; }
        }
        f(2);
        """, "RangeError: none"),
])
def test_an_exception_unwinds_as_far_as_its_handler(name, text, exception):
    lines = hanoi("trace", *code(name, text), "--lang", "en").splitlines()
    assert sum(exception in line for line in lines) == 2
    assert any("f(2)" in line and "returns 7" in line for line in lines)


@pytest.mark.parametrize("decorator", ["", "@functools.lru_cache(None)"])
def test_python_overflows_at_its_own_depth(decorator):
    words = code("endless.py", f"""
        import functools, sys
        sys.setrecursionlimit(60)
        {decorator}
        def f(n):
            global deepest
            deepest = n
            return f(n + 1)
        try:
            f(1)
        finally:
            print(deepest)
        """)
    bare = subprocess.run(["python3", "endless.py"], capture_output=True, text=True, check=False)
    told = said("trace", *words, "--format", "json")
    assert told.count('"kind":"call"') == int(bare.stdout)
    assert '"kind":"return"' not in told
    assert "RecursionError: maximum recursion depth exceeded" in said("trace", *words)


def test_javascript_overflows_in_its_own_words():
    words = code("endless.js", "function f(n) { return f(n + 1); }\nf(1);\n")
    assert "RangeError: Maximum call stack size exceeded" in said("count", *words)


@pytest.mark.parametrize("name, text, cause", [
    ("yields.py", "def g(n):\n  if n: yield from g(n - 1)\nlist(g(2))\n", "g is a generator"),
    ("yields.js", "function* g(n) { if (n) yield* g(n - 1); }\nconsole.log([...g(2)]);\n",
     "g is a generator"),
    ("turns.py", """
        import asyncio
        async def f(n):
            if n: await asyncio.gather(f(n - 1), f(n - 1))
        asyncio.run(f(2))
        """, "f is async"),
    ("turns.js", """
        async function f(n) { await null; if (n) await Promise.all([f(n - 1), f(n - 1)]); }
        f(2);
        """, "f is async"),
    ("threads.py", """
        from threading import Thread
        def f(n):
            if n:
                thread = Thread(target=lambda: f(n - 1))
                thread.start()
                thread.join()
        f(2)
        """, "several threads"),
    ("loop.py", "def f(n):\n  return n\nprint(f(1))\n", "no recursive function"),
    ("asks.py", "def f(n):\n  return n and f(n - 1)\nf(int(input()))\n", "--input"),
    ("slip.js", "function f(n) {\n  return f(n - ;\n}\nconsole.log(f(1));\n", "SyntaxError"),
    ("writes.py", "import os\ndef f(n):\n  os.write(3, b'hello\\n')\nf(1)\n", "descriptor 3"),
])
def test_what_cannot_be_traced_is_refused_by_name(name, text, cause):
    assert cause in refusal("trace", *code(name, text), "--lang", "en")


@pytest.mark.parametrize("name, text", [
    ("long.py", "def f(items, n):\n  return n and f(items[:-1] + [n], n - 1) + f(items, 0)\n"
                "f([0] * 99, 1)\n"),
    ("long.js", "const f = (items, n) => n && f([...items.slice(1), n], n - 1) + f(items, 0);\n"
                "console.log(f(Array(99).fill(0), 1));\n"),
])
def test_arguments_that_look_alike_are_told_apart(name, text):
    [counts] = records("count", *code(name, text))
    assert (int(counts["calls"]), int(counts["distinct_calls"])) == (3, 3)


@pytest.mark.parametrize("name, text", [
    ("late.py", "def apply(f, n):\n  return f(n)\nfor i in range(1500): apply(abs, i)\n"
                "def down(n):\n  return n and apply(down, n - 1)\ndown(2)\n"),
    ("late.js", "const apply = (f, n) => f(n);\n"
                "for (let i = 0; i < 1500; i++) apply(Math.abs, i);\n"
                "function down(n) { return n && apply(down, n - 1); }\nconsole.log(down(2));\n"),
])
def test_a_busy_helper_that_joins_the_recursion_is_not_lost(name, text):
    words = code(name, text)
    assert "--function apply" in refusal("trace", *words)
    assert story(*words, "--function", "apply").count("down(") == 3


def test_a_hundred_thousand_calls_that_print():
    words = code("many.js", """
        function f(n) {
          console.log("a line for every single call");
          if (n > 0) for (let i = 0; i < 10; i++) f(n - 1);
        }
        """)
    [counts] = records("count", "f(5)", *words)
    assert (int(counts["calls"]), int(counts["depth"])) == (111111, 6)
