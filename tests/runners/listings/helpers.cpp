// What the C++ listings take for granted, and what tests/cli/test_listings.py makes them call.
#include <algorithm>
#include <iostream>
#include <stack>
#include <string>
#include <vector>
using namespace std;

struct Task { int n; char from, to, aux; };
struct Pegs { string letters; };
struct Tree { int key; Tree *left, *right; vector<int> inserted; };

string start, goal;
bool moves_twice;

Pegs with(Pegs pegs, char peg)
{
    pegs.letters += peg;
    sort(pegs.letters.begin(), pegs.letters.end());
    return pegs;
}
Pegs without(Pegs pegs, char peg) { return {pegs.letters.erase(pegs.letters.find(peg), 1)}; }
char leftmost(Pegs pegs) { return pegs.letters[0]; }
int best_split(int n, Pegs pegs) { return pegs.letters.size() == 1 ? n - 1 : 1; } // up to 4 disks
bool allowed(char from, char to) { return (to - from + 3) % 3 == 1; }
char third(char a, char b) { return 'A' + 'B' + 'C' - a - b; }
bool twice_is_shorter(int) { return moves_twice; }
int largest_off(char peg, string where, int n)
{
    return n == 0 || where[n] != peg ? n : largest_off(peg, where, n - 1);
}

vector<int> merge(vector<int> left, vector<int> right)
{
    left.insert(left.end(), right.begin(), right.end());
    sort(left.begin(), left.end());
    return left;
}

Tree *tree_of(vector<int> keys)
{
    vector<int> left, right;
    for (size_t i = 1; i < keys.size(); i++)
        (keys[i] < keys[0] ? left : right).push_back(keys[i]);
    return keys.empty() ? nullptr : new Tree{keys[0], tree_of(left), tree_of(right), keys};
}

// ---- Tracing

string show(int number) { return to_string(number); }
string show(long number) { return to_string(number); }
string show(bool truth) { return truth ? "true" : "false"; }
string show(char peg) { return {peg}; }
string show(string text) { return '"' + text + '"'; }
string show(Pegs pegs) { return pegs.letters; }
string show(vector<int> list)
{
    string text;
    for (int item : list)
        text += (text.empty() ? "" : ", ") + to_string(item);
    return "{" + text + "}";
}
string show(const Tree *tree) { return tree == nullptr ? "nullptr" : show(tree->inserted); }

int depth;
stack<int> push_lines;

void tell(string kind, int line, string rest) { cout << kind << '|' << line << '|' << rest << '\n'; }
void enter(int line, string call)
{
    tell("call", line, call);
    if (++depth > 40)
        throw depth;
}
void leave(int line, string value = "") { tell("return", line, value), depth--; }
template <class T> T result(int line, T value) { return leave(line, show(value)), value; }
void pushed(int line) { push_lines.push(line); }
void popped(string call) { tell("call", push_lines.top(), call), push_lines.pop(); }
void move_disk(int line, int n, char from, char to)
{
    tell("move", line, show(n) + '|' + from + '|' + to);
}
void move_top_disk(int line, char from, char to) { move_disk(line, 0, from, to); }
void set_up(string first, string last, bool twice) { start = first, goal = last, moves_twice = twice; }

template <class F> void attempt(F run)
{
    depth = 0;
    try {
        run();
    } catch (int) {
    }
    cout << "--\n";
}
