/* The front end of the program reader: small programs, and the trees that they must give. */
#include "check.h"

#include "base/limits.h"
#include "lang/syntax/syntax.h"

/* ---- Trees as text: (kind text:type flags parts...), with _ for a part that is NULL. */

static const char *const KINDS[] = {
    "integer", "real",    "string",   "nothing", "name",  "template", "list",     "map",
    "spread",  "keyword", "",         "",        "=",     "step",     "?",        "call",
    "new",     "index",   ".",        "cast",    "yield", "opaque",   "function", "class",
    "declare", "block",   "group",    "if",      "loop",  "each",     "switch",   "case",
    "return",  "break",   "continue", "throw",   "outer", "broken"};
static const char *const OPERATORS[] = {
    "",   "+",   "-",  "*",  "/",  "//",  "%",  "**",      "<<",   ">>", ">>>",
    "&",  "|",   "^",  "<",  "<=", ">",   ">=", "==",      "!=",   "is", "isnt",
    "in", "and", "or", "??", ",",  "not", "~",  "address", "deref"};
static const char *const FLAGS[] = {
    "postfix", "last",  "keys",   "static",    "const",     "ref",   "copy",    "hoisted",
    NULL,      "arrow", "gather", "decorated", "generator", "async", "awaited", NULL};

static void dump_type(GString *out, Type type)
{
    if (type.kind != TYPE_ANY)
        g_string_append_printf(out, ":%s%c%d", type.is_unsigned ? "u" : "", "?icbr"[type.kind],
                               type.bits);
}

static bool dump_atom(GString *out, const Syntax *node)
{
    if (node == NULL) {
        g_string_append_c(out, '_');
    } else if (node->kind == SYNTAX_NAME) {
        g_string_append(out, node->text);
    } else if (node->kind == SYNTAX_STRING) {
        g_string_append_printf(out, "'%s'", node->text);
    } else if (node->kind == SYNTAX_REAL) {
        g_string_append_printf(out, "%.2f", node->real);
    } else if (node->kind == SYNTAX_INTEGER) {
        g_string_append_printf(out, "%" G_GINT64_FORMAT, node->number);
        if (node->type.kind != TYPE_INTEGER || node->type.bits == 64 || node->type.is_unsigned)
            dump_type(out, node->type);
    } else {
        return false;
    }
    return true;
}

static void dump(GString *out, const Syntax *node)
{
    if (dump_atom(out, node))
        return;
    g_string_append_printf(out, "(%s%s", OPERATORS[node->op], KINDS[node->kind]);
    if (node->text != NULL)
        g_string_append_printf(out, " %s", node->text);
    if (node->class_name != NULL)
        g_string_append_printf(out, ":%s", node->class_name);
    dump_type(out, node->type);
    for (unsigned i = 0; i < G_N_ELEMENTS(FLAGS); i++)
        if (FLAGS[i] != NULL && (node->flags >> i & 1) != 0)
            g_string_append_printf(out, " +%s", FLAGS[i]);
    for (int i = 0; i < node->count; i++)
        dump(g_string_append_c(out, ' '), node->parts[i]);
    g_string_append_c(out, ')');
}

typedef struct {
    const char *code, *tree;
} Example;

static void assert_examples(Dialect dialect, const Example *examples)
{
    int wrong = 0;
    for (const Example *example = examples; example->code != NULL; example++) {
        SyntaxTree *tree = syntax_parse(example->code, dialect);
        g_autoptr(GString) out = g_string_new(NULL);
        for (int i = 0; i < tree->root->count; i++)
            dump(g_string_append(out, i > 0 ? " " : ""), tree->root->parts[i]);
        syntax_free(tree);
        if (strcmp(out->str, example->tree) != 0) {
            print_error("%s\n  gave   %s\n  wanted %s\n", example->code, out->str, example->tree);
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
}

/* ---- Each language */

static const Example C_EXAMPLES[] = {
    {"x = a + b * c << 1 & ~d;", "(= x (& (<< (+ a (* b c)) 1) (~ d)))"},
    {"x += a ? b : c ? d : e, --y;", "(, (+= x (? a b (? c d e))) (-step y))"},
    {"f(010, 0x10, 1u, 2LL, 3000000000, 0xFFFFFFFF, 99999999999999999999, 1.5e1, '\\n');",
     "(call f 8 16 1:ui32 2:i64 3000000000:i64 4294967295:ui32 (opaque) 15.00 10:c8)"},
    {"f(\"a\" \"\\x41\", NULL, sizeof(int), (char)x, (x) - 1, *p->q);",
     "(call f 'aA' (nothing) (opaque) (cast:c8 x) (- x 1) (deref (. q p)))"},
    {"unsigned long a = 1, *b, c[3], d[] = {1, 2};",
     "(group (declare a:ui64 1) (declare b _) (declare c (opaque)) (declare d (list 1 2)))"},
    {"const char *s = \"A\"; static const size_t n;",
     "(declare s 'A') (declare n:ui64 +static +const _)"},
    {"void f(int, char); extern int n; typedef long long big; big g(void) {}",
     "(function g:i64 (block))"},
    {"f(n, a) int n; char a; { return; } main() {}",
     "(function f (block (return _)) (declare n:i32 _) (declare a:c8 _)) (function main (block))"},
    {"enum Peg { A, B = 5, C };",
     "(group (declare A:i32 +const 0) (declare B:i32 +const 5) (declare C:i32 +const 6))"},
    {"typedef struct { int top; } Stack; Stack s;",
     "(class Stack (declare top:i32 _)) (declare s:Stack _)"},
    {"void f() { n && g(n); Peg *p = q; if (n) goto end; end: do ; while (0); }",
     "(function f (block (and n (call g n)) (declare p q) (if n (broken) _) "
     "(loop +last _ 0 _ (group))))"},
    {"switch (n) { case 1: f(); break; default: ; }",
     "(switch n (case 1) (call f) (break) (case _))"},
    {NULL, NULL},
};

static const Example MACRO_EXAMPLES[] = {
    {"#define N 1 + 2\nx = N * 3;", "(= x (+ 1 (* 2 3)))"},
    {"#define TWICE(a) \\\n ((a) + (a))\nx = TWICE(TWICE(1));", "(= x (+ (+ 1 1) (+ 1 1)))"},
    {"#define x x + 1\n#define F G\n#define G(...) g(__VA_ARGS__)\nF(x, 2);", "(call g (+ x 1) 2)"},
    {"#define SHOW(a) f(#a, peg_##a)\nSHOW(left);", "(call f 'left' peg_left)"},
    {"#if 0\nit's off\n#if 1\na;\n#endif\n#elif !defined(X) && 2 > 1\nb;\n#else\nc;\n#endif", "b"},
    {"#define X\n#ifndef X\na;\n#else\nb;\n#endif\n#undef X\n#ifdef X\nc;\n#endif", "b"},
    {"#include <stdio.h> int n;", "(declare n:i32 _)"},
    {NULL, NULL},
};

static const Example CPP_EXAMPLES[] = {
    {"using namespace std; namespace a { int n; } x = a::n + std::max(1, 2);",
     "(declare n:i32 _) (= x (+ n (call max 1 2)))"},
    {"Stack s(3), t{n}; int k(2); vector<vector<int>> v{a, b}; Stack f(Peg p);",
     "(group (declare s:Stack (new Stack 3)) (declare t:Stack (new Stack n))) (declare k:i32 2) "
     "(declare v:vector (list a b))"},
    {"template <class T> void f(vector<T> a, int &n, const string &s = \"A\") {}",
     "(function f (block) (declare a:vector +copy _) (declare n:i32 +ref _) "
     "(declare s:string +const +ref 'A'))"},
    {"class T { int n; public: T(int k) : n(k) { f(); } void g() const; }; void T::g() const {}",
     "(class T (declare n:i32 _) (function T (block (= (. n this) k) (call f)) (declare k:i32 _))) "
     "(function g:T (block))"},
    {"f(pair<int, int>(a, b), char(x), static_cast<long>(y), new int[3], set(1), a < b, c > d);",
     "(call f (new pair a b) (cast:c8 x) (cast:i64 y) (opaque) (call set 1) (< a b) (> c d))"},
    {"auto f = [&](int n) -> int { return not n or true; };",
     "(declare f (function f +arrow (block (return (or (not n) 1:b8))) (declare n:i32 _)))"},
    {"auto [a, b] = x; for (auto &[c] : y) ; for (char d : z) ;",
     "(group (declare a _) (declare b _) (= (list a b) x)) "
     "(block (declare c _) (each (list c) y (group))) (each (declare d:c8 _) z (group))"},
    {"using big = long long; big n; int T::count = 0;", "(declare n:i64 _) (= (. count T) 0)"},
    {NULL, NULL},
};

static const Example JAVA_EXAMPLES[] = {
    {"package a.b; import java.util.*; public class T<E> extends U { @Override static { f(); } }",
     "(class T (block +static (call f)))"},
    {"static <E> long f(Character c, List<E>[] a, int... b) throws X, Y {}",
     "(function f:i64 +static (block) (declare c:uc16 _) (declare a _) (declare b +gather _))"},
    {"enum Peg { A, B }",
     "(class Peg (declare A +static +const 'A') (declare B +static +const 'B'))"},
    {"f(new int[]{1}, new int[3][], (String) s, '左', 0xFFFFFFFF, a >>> 1, x instanceof T);",
     "(call f (list 1) (opaque) (cast s) 24038:uc16 -1 (>>> a 1) (opaque x))"},
    {"f(new Runnable() { public void run() {} }, x -> x);",
     "(call f (opaque (function run (block))) (function +arrow (block (return x)) (declare x _)))"},
    {"switch (n) { case 1, 2 -> f(); default -> {} }",
     "(switch n (case 1) (case 2) (call f) (break) (case _) (block) (break))"},
    {"try (Scanner in = g()) { a(); } catch (X | Y e) { b(); } finally { c(); }",
     "(block (declare in:Scanner (call g)) (block (call a)) (block (call c)))"},
    {"while (true) { assert n > 0; break outer; throw new X(); }",
     "(loop _ 1:b8 _ (block (broken) (throw)))"},
    {NULL, NULL},
};

static const Example SCRIPT_EXAMPLES[] = {
    {"var a = 1\nb\n++c\nfunction f() { return\n1 }",
     "(declare a +hoisted 1) b (+step c) (function f (block (return _) 1))"},
    {"x = `a${b + `${{c}.c}`}` / /[/]/g",
     "(= x (/ (template 'a' (+ b (template (. c (map 'c' c))))) "
     "(opaque)))"},
    {"T.prototype.f = async function* (n = 1, ...r) { yield* await g?.(a?.b ?? 2) }",
     "(= (. f (. prototype T)) (function f +generator +async (block (yield (spread "
     "(call +awaited g (?? (. b a) 2))))) (declare n 1) (declare r +gather _)))"},
    {"export default class T { static n = 0; constructor() {} }",
     "(class T (declare n +static 0) (function constructor (block)))"},
    {"o = {f() {}, 'g': () => {}, 1: null}",
     "(= o (map 'f' (function f (block)) 'g' (function g +arrow (block)) 1 (nothing)))"},
    {"let {a, b: [c]} = x", "(group (declare a _) (declare c _) (= (map 'a' a 'b' (list c)) x))"},
    {"for (const k in o) ; for (v of a) ;",
     "(each +keys (declare k +const _) o (group)) (each v a (group))"},
    {"<p>It's a page</p>\n<script>f()</script><b>and</b><script>\ng()\n</script>",
     "(call f) (call g)"},
    {NULL, NULL},
};

static const Example PYTHON_EXAMPLES[] = {
    {"a = b = -2 ** n // 3; c: int = 1", "(= a (= b (// (- (** 2 n)) 3))) (= c 1)"},
    {"x = 0 < n <= 9 or a not in b and not c is not None",
     "(= x (or (and (< 0 n) (<= n 9)) (and (not (in a b)) (not (isnt c (nothing))))))"},
    {"0 < f() < 9", "(opaque (< 0 (call f)) 9)"},
    {"a, *b = (1,), [], {}, {1}, {1: 2}, (3)",
     "(= (list a (spread b)) (list (list 1) (list) (map) (list 1) (map 1 2) 3))"},
    {"f(f'{a!r:>{w}} {{' 'z', r'\\n', x[1:], *y,\n  end='')",
     "(call f (template a ' {' 'z') '\\n' (opaque x 1) (spread y) (keyword end ''))"},
    {"[f(i) for i in a if i]", "(opaque (each i a (if i (call f i) _)))"},
    {"print 'a', b,\nprint\nprint ('%d') % n",
     "(call print 'a' b (keyword end ' ')) (call print) (call print (% '%d' n))"},
    {"if a: b\nelif c:\n\td\nelse:\n  pass", "(if a (block b) (if c (block d) (block)))"},
    {"class T(U):\n @staticmethod\n def f(*a): yield from a\n @cache\n def g(self): global n",
     "(class T (function f +static +generator (block (yield (spread a))) (declare a +gather _)) "
     "(function g +decorated (block (outer n)) (declare self _)))"},
    {"try:\n a\nexcept E as e:\n b\nelse:\n c\nwith d as e: del e[0]",
     "(group (block a) (block c)) (group (= e d) (block (call (. pop e) 0)))"},
    {"from m import a as b\nf = lambda n=1: n if n else (k := 2)",
     "(= f (function f +arrow (block (return (? n n (= k 2)))) (declare n 1)))"},
    {"for a in b:\n c\nelse:\n d\nmatch e:\n case 1: f\ng", "(broken) (broken) g"},
    {"def f():\n    a\n  b\nc", "(function f (block a (broken))) b c"},
    {"  def 移动():\n\u00a0\u00a0\u00a0\u00a0a\u200b\n\u3000\u3000b",
     "(function 移动 (block a b))"},
    {NULL, NULL},
};

TEST(each_language_gives_its_tree)
{
    assert_examples(DIALECT_C, C_EXAMPLES);
    assert_examples(DIALECT_C, MACRO_EXAMPLES);
    assert_examples(DIALECT_CPP, CPP_EXAMPLES);
    assert_examples(DIALECT_JAVA, JAVA_EXAMPLES);
    assert_examples(DIALECT_JAVASCRIPT, SCRIPT_EXAMPLES);
    assert_examples(DIALECT_PYTHON, PYTHON_EXAMPLES);
}

/* ---- Damage */

static const Syntax *find(const Syntax *node, SyntaxKind kind)
{
    if (node == NULL || node->kind == kind)
        return node;
    const Syntax *found = NULL;
    for (int i = 0; i < node->count && found == NULL; i++)
        found = find(node->parts[i], kind);
    return found;
}

static void assert_solver_is_whole(const char *text, Dialect dialect)
{
    assert_int_equal(dialect_of(text), dialect);
    SyntaxTree *tree = syntax_parse(text, dialect);
    const Syntax *solver = NULL;
    for (int i = 0; i < tree->root->count; i++)
        if (tree->root->parts[i]->text == syntax_name(tree, "hanoi"))
            solver = tree->root->parts[i];
    if (solver == NULL || find(solver, SYNTAX_CALL) == NULL || find(solver, SYNTAX_BROKEN) != NULL)
        fail_msg("the solver is lost in:\n%s", text);
    syntax_free(tree);
}

TEST(a_solver_survives_what_stands_beside_it)
{
    static const char *const SOLVERS[] = {
        [DIALECT_C] = "void hanoi(int n) {\n  hanoi(n - 1);\n}\n",
        [DIALECT_JAVA] = "public static void hanoi(int n) {\n  hanoi(n - 1);\n}\n",
        [DIALECT_PYTHON] = "def hanoi(n):\n  hanoi(n - 1)\n",
        [DIALECT_JAVASCRIPT] = "function hanoi(n) {\n  hanoi(n - 1)\n}\n",
    };
    static const char *const NEIGHBOURS[] = {
        "Copy",
        "复制代码",
        "pythonCopy code",
        "Here's my code:\n",
        "Solution\n",
        "see (\n",
        "n = 3 disks\n",
        "A -> C\nA -> B\n",
        "f(\"open);\n",
        "/* open\n",
        "`open\n",
        "```\n",
        "}\n",
        "void f() {\n  if (a) {\n}\n",
        "\"\"\"open\n",
        "1. 汉诺塔：\n",
    };
    for (Dialect dialect = DIALECT_C; dialect <= DIALECT_JAVASCRIPT; dialect++) {
        for (size_t i = 0; SOLVERS[dialect] != NULL && i < G_N_ELEMENTS(NEIGHBOURS); i++) {
            g_autofree char *text = g_strconcat(NEIGHBOURS[i], SOLVERS[dialect], "A -> C)", NULL);
            assert_solver_is_whole(text, dialect);
        }
    }
}

TEST(a_broken_statement_leaves_its_neighbours)
{
    static const Example EXAMPLES[] = {
        {"{ a(); b(1 2); c(); }", "(block (call a) (broken) (call c))"},
        {"{ a()\n b(); }", "(block (broken) (call b))"},
        {"{ if (a b) { c(); } d(); }", "(block (broken) (call d))"},
        {"{ a();", "(block (call a) (broken))"},
        {"switch (a) { case 1 2: b(); }", "(broken)"},
        {NULL, NULL},
    };
    assert_examples(DIALECT_C, EXAMPLES);
}

/* ---- Spans */

static void assert_span(const char *text, Dialect dialect, SyntaxKind kind, const char *wanted)
{
    SyntaxTree *tree = syntax_parse(text, dialect);
    const Syntax *node = find(tree->root, kind);
    g_autofree char *span = g_strndup(text + node->start, node->end - node->start);
    assert_string_equal(span, wanted);
    syntax_free(tree);
}

TEST(spans_are_exact)
{
    assert_span("f((a) - (b) );", DIALECT_C, SYNTAX_BINARY, "(a) - (b)");
    assert_span("f(( a - b ));", DIALECT_C, SYNTAX_BINARY, "a - b");
    assert_span("{ f(1) ; }", DIALECT_C, SYNTAX_CALL, "f(1) ;");
    assert_span("{ f(1 2); }", DIALECT_C, SYNTAX_BROKEN, "2);");
    assert_span("#define M(a) a + 1\nf(M( 2 ));", DIALECT_C, SYNTAX_BINARY, "M( 2 )");
    assert_span("void f() { } // end", DIALECT_JAVA, SYNTAX_BLOCK, "{ }");
    assert_span("f(`a${ b+1 }`)", DIALECT_JAVASCRIPT, SYNTAX_BINARY, "b+1");
    assert_span("def f():\n  a\n  b # end\n\nc", DIALECT_PYTHON, SYNTAX_BLOCK, "a\n  b");

    SyntaxTree *tree = syntax_parse("/*\n*/ static void\nf() {}", DIALECT_C);
    assert_int_equal(tree->root->parts[0]->line, 3);
    syntax_free(tree);
}

/* ---- Limits */

static bool is_too_deep(Dialect dialect, const char *before, const char *after, int count)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append(text, before);
    g_string_append(text, "a");
    for (int i = 0; i < count; i++)
        g_string_append(text, after);
    SyntaxTree *tree = syntax_parse(g_string_append(text, ";")->str, dialect);
    bool result = tree->too_deep != NULL;
    syntax_free(tree);
    return result;
}

TEST(nesting_has_a_limit)
{
    static const char *const NESTS[][2] = {{"(", ")"}, {"f(", ")"}, {"a[", "]"}, {"~", ""}};
    for (Dialect dialect = DIALECT_C; dialect <= DIALECT_JAVASCRIPT; dialect++) {
        for (size_t i = 0; i < G_N_ELEMENTS(NESTS); i++) {
            assert_false(is_too_deep(dialect, NESTS[i][0], NESTS[i][1], MAX_CODE_NESTING));
            assert_true(is_too_deep(dialect, NESTS[i][0], NESTS[i][1], MAX_CODE_NESTING + 1));
        }
    }
    assert_false(is_too_deep(DIALECT_C, "if (a) {", ";}", MAX_CODE_NESTING));
    assert_true(is_too_deep(DIALECT_C, "if (a) {", ";}", MAX_CODE_NESTING + 1));
    assert_true(is_too_deep(DIALECT_JAVASCRIPT, "`${", "}`", 10000));
}

TEST(chains_have_a_limit)
{
    static const char *const LINKS[] = {"a + ",     "a.",   "a = ", "if (a) b; else ",
                                        "a ? b : ", "a => "};
    for (size_t i = 0; i < G_N_ELEMENTS(LINKS); i++) {
        assert_false(is_too_deep(DIALECT_JAVASCRIPT, LINKS[i], "", 300));
        assert_true(is_too_deep(DIALECT_JAVASCRIPT, LINKS[i], "", 10000));
    }
}

TEST(a_macro_cannot_grow_without_end)
{
    g_autoptr(GString) text = g_string_new("#define M0 a;\n");
    for (int i = 1; i < 60; i++)
        g_string_append_printf(text, "#define M%d M%d M%d\n", i, i - 1, i - 1);
    SyntaxTree *tree = syntax_parse(g_string_append(text, "M59")->str, DIALECT_C);
    assert_non_null(find(tree->root, SYNTAX_BROKEN));
    syntax_free(tree);
}

/* ---- Dialects */

TEST(content_tells_the_dialect)
{
    static const struct {
        Dialect dialect;
        const char *text;
    } TEXTS[] = {
        {DIALECT_NONE, ""},
        {DIALECT_NONE, "Enter n: 3\nhanoi(3, A, B, C) {\n  function hanoi(2, A, C, B) {\nA => C"},
        {DIALECT_NONE, "let A = left\n(1) => (3)\n# include disk 1\n// A -> C"},
        {DIALECT_NONE, "A -> C\nTraceback (most recent call last):\n    print(a, b)\n"},
        {DIALECT_NONE, "hanoi(n=3, from=A)\nvoid hanoi(3, A, B, C)\nprint A -> C"},
        {DIALECT_C, "/* def hanoi(n):\nSystem.out.println */ void f(int n) {}"},
        {DIALECT_C, "f(n, a)\nint n;\n{}"},
        {DIALECT_CPP, "void f(int n) { cout << n; }"},
        {DIALECT_CPP, "void f(int n, string a, string b) {}"},
        {DIALECT_JAVA, "void f(int n, String a) {}"},
        {DIALECT_PYTHON, "'''\nvoid f(int n) {}\n'''\n# function f() {\ndef f(n): pass"},
        {DIALECT_PYTHON, "print('hello')"},
        {DIALECT_JAVASCRIPT, "f = (n, a) => n && f(n - 1, a)"},
        {DIALECT_JAVASCRIPT, "<html><script>function f(n) {}</script></html>"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(TEXTS); i++)
        if (dialect_of(TEXTS[i].text) != TEXTS[i].dialect)
            fail_msg("dialect %d for:\n%s", dialect_of(TEXTS[i].text), TEXTS[i].text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_language_gives_its_tree),
        cmocka_unit_test(a_solver_survives_what_stands_beside_it),
        cmocka_unit_test(a_broken_statement_leaves_its_neighbours),
        cmocka_unit_test(spans_are_exact),
        cmocka_unit_test(nesting_has_a_limit),
        cmocka_unit_test(chains_have_a_limit),
        cmocka_unit_test(a_macro_cannot_grow_without_end),
        cmocka_unit_test(content_tells_the_dialect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
