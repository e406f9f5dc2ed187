"""Tracing C and C++ by running them. Each expected run was worked out by hand from the code."""
import json
import platform
from pathlib import Path

import pytest

from product import attempt, needs_sandbox, records, refusal

pytestmark = [needs_sandbox,
              pytest.mark.skipif(platform.machine() != "x86_64", reason="the probe needs x86-64")]

C = r"""
#include <conio.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
typedef struct Node { int key; struct Node *next; } Node;
typedef struct { double x; int turns; } Point;
int odd(int n);
int even(int n) { return n == 0 ? 1 : odd(n - 1); }
int odd(int n) { return n == 0 ? 0 : even(n - 1); }
int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
long sum(const long *a, int n) { return n == 0 ? 0 : a[0] + sum(a + 1, n - 1); }
void halve(int a[], int low, int high) { if (low < high) { a[low]++; halve(a, low + 1, high); } }
void back(char *s) { if (*s) { printf("in %c\n", *s); back(s + 1); puts("out"); } }
Node *last(Node *node) { return node->next ? last(node->next) : node; }
Point turn(Point p) { if (!p.turns) return p; p.turns--; p.x /= 2; return turn(p); }
int gcd(int a, int b) { if (b == 0) return a; gcd(b, a % b); }
int strlen(char *s) { return *s ? 1 + strlen(s + 1) : 0; }
int wild(Node *node, int n) { return n ? wild(node, n - 1) : node->key; }
int huge(int n) { char room[1000000]; room[0] = 1; return huge(n + 1) + room[0]; }
jmp_buf out;
void leap(int n) { if (n == 0) longjmp(out, 1); leap(n - 1); }
void main() {
    int choice, roomy[100] = {7, 8};
    clrscr();
    scanf("%d", &choice);
    Node tail = {2, NULL}, head = {1, &tail};
    if (choice == 1) halve(roomy, 0, 1);
    if (choice == 2) last(&head);
    if (choice == 3) turn((Point){3, 1});
    if (choice == 4) wild((Node *)8, 1);
    if (choice == 5 && !setjmp(out)) leap(2);
    getch();
}
"""

CPP = r"""
#include <iostream>
#include <map>
#include <stack>
#include <string>
#include <vector>
using namespace std;
class Words {
    string flip(const string &s) {
        cout << s.size() << endl;
        return s.size() < 2 ? s : flip(s.substr(1)) + s[0];
    }
};
double half(double x) { return x < 1 ? x : half(x / 2); }
int half(int x) { return x < 1 ? x : half(x / 2); }
template <class T> vector<T> grow(vector<T> v, int &left) {
    if (left-- == 0) return v;
    v.push_back(v[0]);
    return grow(v, left);
}
struct Odd {};
int risk(int n) {
    if (n == 0) throw Odd();
    if (n < 2) return risk(n - 1);
    try { return risk(n - 1); } catch (Odd) { return -1; }
}
int main() {
    auto pour = [](auto &self, stack<int> from, map<int, string> to) -> pair<int, double> {
        if (from.size() < 2) return {from.top(), 0.5};
        to[from.top()] = "x";
        from.pop();
        return self(self, from, to);
    };
    pour(pour, stack<int>({1, 2}), {});
}
"""


def words_for(code, *words):
    name = "program.c" if code is C else "program.cpp"
    Path(name).write_text(code)
    return [*words, "--code", name]


def story(code, *words, status=0):
    """Each step of the run, in brief."""
    result = attempt("trace", *words_for(code, *words), "--format", "json")
    assert result.returncode == status, result.stderr

    told = []
    for step in map(json.loads, result.stdout.splitlines()):
        if step["kind"] == "call":
            arguments = ", ".join(f"{name}={value}" for name, value in step["args"].items())
            told.append(f"{step['function']}({arguments})")
        elif step["kind"] == "return":
            told.append(f"-> {step['value']}")
        elif step["kind"] == "print":
            told.append(f"prints {step['text']}")
    return told


@pytest.mark.parametrize("words, expected", [
    (["even(2)"], ["even(n=2)", "odd(n=1)", "even(n=0)", "-> 1", "-> 1", "-> 1"]),
    (["sum([4, 5], 2)"], ["sum(a={4, 5}, n=2)", "sum(a={5}, n=1)", "sum(a={}, n=0)",
                          "-> 0", "-> 5", "-> 9"]),
    (['back("a")'], ['back(s="a")', "prints in a", 'back(s="")', "-> None", "prints out",
                     "-> None"]),
    (['strlen("x")'], ['strlen(s="x")', 'strlen(s="")', "-> 0", "-> 1"]),
    (["gcd(4, 2)"], ["gcd(a=4, b=2)", "gcd(a=2, b=0)", "-> 2", "-> None"]),
    (["--input", "1"], ["halve(a={7, 8, …}, low=0, high=1)", "halve(a={8, 8, …}, low=1, high=1)",
                        "-> None", "-> None"]),
    (["--input", "2"], ["last(node=Node{key=1, next=…})", "last(node=Node{key=2, next=NULL})",
                        "-> Node{key=2, next=NULL}", "-> Node{key=2, next=NULL}"]),
    (["--input", "3"], ["turn(p={x=3.0, turns=1})", "turn(p={x=1.5, turns=0})",
                        "-> {x=1.5, turns=0}", "-> {x=1.5, turns=0}"]),
])
def test_c_values_and_output(words, expected):
    assert story(C, *words) == expected


@pytest.mark.parametrize("words, expected", [
    (['flip("ab")'], ['flip(s="ab")', "prints 2", 'flip(s="b")', "prints 1", '-> "b"', '-> "ba"']),
    (["half(1)"], ["half(x=1)", "half(x=0)", "-> 0", "-> 0"]),
    (["grow([1.5], 1)"], ["grow(v={1.5}, left=1)", "grow(v={1.5, 1.5}, left=0)",
                          "-> {1.5, 1.5}", "-> {1.5, 1.5}"]),
    ([], ["pour(from={1, 2}, to={})", 'pour(from={1}, to={{2, "x"}})',
          "-> {1, 0.5}", "-> {1, 0.5}"]),
])
def test_cpp_members_overloads_templates_and_lambdas(words, expected):
    assert story(CPP, *words) == expected


def test_an_exception_unwinds_to_its_handler():
    steps = records("trace", *words_for(CPP, "risk(2)"))
    assert [step["depth"] for step in steps] == [1, 2, 3, 3, 2, 1]
    assert ["Odd" in step.values() for step in steps[3:]] == [True, True, False]
    assert steps[-1]["value"] == "-1"


def test_many_calls():
    def calls(n):
        return 1 if n < 2 else 1 + calls(n - 1) + calls(n - 2)

    [count] = records("count", *words_for(C, "fib(20)"))
    assert (int(count["calls"]), int(count["depth"]), int(count["distinct_calls"])) == (
        calls(20), 20, 21)


def test_arguments_that_differ_only_past_the_cut_are_not_equal():
    words = words_for(C, f'strlen("{"a" * 60}")')
    first, second = records("trace", *words)[:2]
    assert first["args"] == second["args"]
    assert int(records("count", *words)[0]["distinct_calls"]) == 61


def test_a_crash_is_traced_up_to_the_crash():
    assert story(C, "--input", "4", status=1) == ["wild(node=?, n=1)", "wild(node=?, n=0)"]


def test_an_overflow_keeps_the_calls_that_fitted():
    """Eight frames of a million bytes fit in 8 MiB."""
    assert story(C, "huge(1)", status=1) == [f"huge(n={n})" for n in range(1, 9)]


@pytest.mark.parametrize("words, cause", [
    (["--input", "5"], "longjmp leaves leap"),
    (['fib("a")'], "do not fit the parameters of fib"),
    (["last([1, 2])"], "do not fit the parameters of last"),
    (["fob(1)"], "no function named fob"),
])
def test_refusals(words, cause):
    assert cause in refusal("trace", *words_for(C, *words))
