/* The small changes that a teacher would try on a wrong solver. */
#include "hanoi/reader/edits.h"

#include <stdarg.h>
#include <string.h>

#include "hanoi/reader/early_return.h"
#include "lang/syntax/visit.h"

enum { MOST_USES = 4, LARGEST_BASE = 3 /* a larger constant is a limit that the author meant */ };
enum { RANK_LIKELIEST, RANK_LIKELY, RANK_LESS_LIKELY, RANK_NEW_STATEMENT, RANK_NEW_BASE_CASE };

typedef struct {
    const Program *program;
    const UserSolver *solver;
    const char *text;
    Arena *arena;
    GArray *edits;
    const Syntax *model_move, *model_call; /* the last statement of each kind, to copy; or NULL */
} Editor;

G_GNUC_PRINTF(5, 6)
static void propose(Editor *editor, int start, int end, int rank, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    size_t length = strlen(text);
    bool changes_nothing =
        length == (size_t)(end - start) && memcmp(text, editor->text + start, length) == 0;
    if (changes_nothing)
        return;

    Edit edit = {start, end, arena_text(editor->arena, text, length), rank};
    g_array_append_val(editor->edits, edit);
}

static const char *text_between(const Editor *editor, int start, int end)
{
    return arena_text(editor->arena, editor->text + start, (size_t)MAX(0, end - start));
}

static const char *text_of(const Editor *editor, const Syntax *syntax)
{
    return text_between(editor, syntax->start, syntax->end);
}

/* What parts a statement from the next: a new line and its margin, or a space. */
static const char *gap_before(const Editor *editor, const Syntax *statement)
{
    int start = statement->start;
    while (start > 0 && editor->text[start - 1] != '\n')
        start--;
    if (start > 0)
        start--;

    const char *gap = text_between(editor, start, statement->start);
    for (const char *at = gap; *at != '\0'; at = g_utf8_next_char(at))
        if (!g_unichar_isspace(g_utf8_get_char(at)))
            return " ";
    return gap;
}

static bool has_role(const Editor *editor, HanoiRole role)
{
    return editor->solver->role_index[role] >= 0;
}

static const char *role_name(const Editor *editor, HanoiRole role)
{
    const UserSolver *solver = editor->solver;
    int index = role == HANOI_DISKS ? solver->size_index : solver->role_index[role];
    return parameter_name(editor->program->machine, &solver->parameters[index]);
}

/* ---- Other pegs ---- */

/* The places in one statement where a peg parameter stands, from left to right. */
typedef struct {
    const Editor *editor;
    const Syntax *at[MOST_USES];
    int count;
} Uses;

static bool note_use(const Syntax *syntax, void *context)
{
    Uses *uses = context;
    if (syntax->kind != SYNTAX_NAME || syntax_is(syntax, IS_EXPANDED) || uses->count == MOST_USES)
        return true;
    if (uses->count > 0 && syntax->start < uses->at[uses->count - 1]->end)
        return true;

    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++) {
        if (has_role(uses->editor, role) && syntax->text == role_name(uses->editor, role)) {
            uses->at[uses->count] = syntax;
            uses->count++;
            break;
        }
    }
    return true;
}

static Uses uses_in(const Editor *editor, const Syntax *syntax)
{
    Uses uses = {.editor = editor};
    syntax_visit(syntax, note_use, &uses);
    return uses;
}

/* A choice has a digit in base 3 for each use, which is the role to put there. */
static int count_choices(const Uses *uses)
{
    return uses->count == PEG_ROLES ? PEG_ROLES * PEG_ROLES * PEG_ROLES : PEG_ROLES * PEG_ROLES;
}

/* The statement's text with those pegs; or NULL if one is missing or would come twice. */
static const char *with_pegs(const Editor *editor, const Syntax *syntax, const Uses *uses,
                             int choice)
{
    g_autoptr(GString) text = g_string_new(NULL);
    bool is_used[PEG_ROLES] = {false};
    int at = syntax->start;
    for (int i = 0; i < uses->count; i++) {
        HanoiRole role = (HanoiRole)(choice % PEG_ROLES);
        choice /= PEG_ROLES;
        if (!has_role(editor, role) || is_used[role])
            return NULL;
        is_used[role] = true;

        g_string_append(text, text_between(editor, at, uses->at[i]->start));
        g_string_append(text, role_name(editor, role));
        at = uses->at[i]->end;
    }

    g_string_append(text, text_between(editor, at, syntax->end));
    return arena_text(editor->arena, text->str, text->len);
}

static void propose_each_peg(Editor *editor, const Syntax *place, int rank)
{
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        if (has_role(editor, role))
            propose(editor, place->start, place->end, rank, "%s", role_name(editor, role));
}

static void propose_pegs(Editor *editor, const Syntax *syntax, const Uses *uses)
{
    for (int choice = 0; choice < count_choices(uses); choice++) {
        const char *text = with_pegs(editor, syntax, uses, choice);
        if (text != NULL)
            propose(editor, syntax->start, syntax->end, RANK_LIKELIEST, "%s", text);
    }
}

static void vary_pegs(Editor *editor, const Syntax *syntax)
{
    Uses uses = uses_in(editor, syntax);
    if (uses.count != 2 && uses.count != PEG_ROLES) {
        for (int i = 0; i < uses.count; i++)
            propose_each_peg(editor, uses.at[i], RANK_LESS_LIKELY);
        return;
    }

    propose_pegs(editor, syntax, &uses);
}

/* ---- Other arguments and tests ---- */

/* The 6 of 6 - from - to; or 0 if the pegs are not numbers. */
static int64_t sum_of_pegs(const Pegs *pegs)
{
    int64_t sum = 0;
    for (HanoiPeg peg = 0; peg < pegs->count; peg++)
        if (pegs->values[peg].kind == VALUE_INTEGER)
            sum += pegs->values[peg].integer;
    return sum;
}

static bool is_constant(const Syntax *syntax)
{
    return syntax->kind == SYNTAX_INTEGER || syntax->kind == SYNTAX_STRING;
}

/* In hanoi(n - 1, 'A', 'C', 'B'), all three pegs have to become parameters at once. */
static void vary_constant_pegs(Editor *editor, const Syntax *call)
{
    const UserSolver *solver = editor->solver;
    Uses uses = {.editor = editor};
    for (int i = 1; i < MIN(call->count, solver->parameter_count); i++) {
        const Syntax *given = call->parts[i];
        bool is_written_here = is_constant(given) && !syntax_is(given, IS_EXPANDED);
        if (is_peg_parameter(solver, i) && is_written_here && uses.count < PEG_ROLES) {
            uses.at[uses.count] = given;
            uses.count++;
        }
    }

    if (uses.count >= 2)
        propose_pegs(editor, call, &uses);
}

static void vary_arguments(Editor *editor, const Syntax *call)
{
    const UserSolver *solver = editor->solver;
    int64_t sum = sum_of_pegs(&editor->program->machine->pegs);
    for (int i = 1; i < MIN(call->count, solver->parameter_count); i++) {
        const Syntax *given = call->parts[i];
        if (i == solver->size_index && given->kind != SYNTAX_KEYWORD)
            propose(editor, given->start, given->end, RANK_LIKELY, "%s - 1",
                    role_name(editor, HANOI_DISKS));

        if (!is_peg_parameter(solver, i) || !is_constant(given))
            continue;
        propose_each_peg(editor, given, RANK_LIKELIEST);
        if (!has_role(editor, HANOI_AUX) && sum > 0)
            propose(editor, given->start, given->end, RANK_LIKELIEST, "%d - %s - %s", (int)sum,
                    role_name(editor, HANOI_FROM), role_name(editor, HANOI_TO));
    }
}

static void vary_test(Editor *editor, const Syntax *test)
{
    const Syntax *left = test->parts[0];
    const Syntax *right = test->parts[1];
    const char *size = role_name(editor, HANOI_DISKS);
    if (left->kind != SYNTAX_NAME || left->text != size || right->kind != SYNTAX_INTEGER ||
        right->number > LARGEST_BASE)
        return;

    for (int limit = 0; limit <= 1; limit++)
        propose(editor, right->start, right->end, RANK_LIKELY, "%d", limit);

    static const char *const signs[] = {"==", ">", "<="};
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
        for (int limit = 0; limit <= 1; limit++)
            propose(editor, left->start, right->end, RANK_LESS_LIKELY, "%s %s %d", size, signs[i],
                    limit);
}

/* ---- Other statements ---- */

static bool is_simple(const Syntax *statement)
{
    return has_kind(statement, SYNTAX_CALL) || has_kind(statement, SYNTAX_BINARY) ||
           has_kind(statement, SYNTAX_ASSIGN) || has_kind(statement, SYNTAX_YIELD);
}

/* Whether a part stands as a statement, and is a simple one. */
static bool is_simple_statement(const Syntax *parent, int index)
{
    bool is_statement = parent->kind == SYNTAX_BLOCK || (parent->kind == SYNTAX_IF && index > 0);
    return is_statement && is_simple(parent->parts[index]);
}

static bool note_models(const Syntax *syntax, void *context)
{
    Editor *editor = context;
    for (int i = 0; i < syntax->count; i++) {
        if (!is_simple_statement(syntax, i))
            continue;

        const Syntax *statement = syntax->parts[i];
        if (holds_call_of(statement, editor->solver->function->text))
            editor->model_call = statement;
        else if (uses_in(editor, statement).count == 2)
            editor->model_move = statement;
    }
    return true;
}

/* The copy of a base case's move names disk 1, which elsewhere must be disk n. */
static void propose_move(Editor *editor, int at, const char *gap)
{
    const char *move = text_of(editor, editor->model_move);
    propose(editor, at, at, RANK_NEW_STATEMENT, "%s%s", move, gap);
    const char *one = strchr(move, '1');
    if (one == NULL)
        return;

    const char *size = role_name(editor, HANOI_DISKS);
    int before_one = (int)(one - move);
    const char *after_one = one + 1;
    const char *format_end = strstr(move, "\",");
    if (format_end != NULL && one < format_end && strchr(one, '%') != NULL)
        propose(editor, at, at, RANK_NEW_STATEMENT, "%.*s%%d%.*s\", %s,%s%s", before_one, move,
                (int)(format_end - after_one), after_one, size, format_end + strlen("\","), gap);

    /* The ways of putting a variable into the middle of a text. */
    Dialect dialect = editor->program->tree->dialect;
    const struct {
        bool suits;
        const char *open, *close;
    } ways[] = {
        {strchr(move, '"') == NULL, "", ""},
        {dialect == DIALECT_JAVA || dialect == DIALECT_JAVASCRIPT, "\" + ", " + \""},
        {strstr(move, "<<") != NULL, "\" << ", " << \""},
        {strstr(move, "(f") != NULL, "{", "}"},
        {strchr(move, '`') != NULL, "${", "}"},
        {dialect == DIALECT_PYTHON, "\", ", ", \""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++)
        if (ways[i].suits)
            propose(editor, at, at, RANK_NEW_STATEMENT, "%.*s%s%s%s%s%s", before_one, move,
                    ways[i].open, size, ways[i].close, after_one, gap);
}

static void propose_calls_beside(Editor *editor, const Syntax *statement, const char *gap)
{
    Uses uses = uses_in(editor, editor->model_call);
    if (uses.count == 0)
        return;

    for (int choice = 0; choice < count_choices(&uses); choice++) {
        const char *call = with_pegs(editor, editor->model_call, &uses, choice);
        if (call == NULL)
            continue;
        propose(editor, statement->start, statement->start, RANK_NEW_STATEMENT, "%s%s", call, gap);
        propose(editor, statement->end, statement->end, RANK_NEW_STATEMENT, "%s%s", gap, call);
    }
}

/* next is NULL for the last statement of a block. */
static void vary_statement(Editor *editor, const Syntax *statement, const Syntax *next)
{
    const char *gap = gap_before(editor, statement);
    if (editor->model_move != NULL)
        propose_move(editor, statement->start, gap);

    /* A base case may end with count++, and lack its return. */
    if (!is_simple(statement) && !has_kind(statement, SYNTAX_STEP))
        return;
    if (is_simple(statement) && editor->model_call != NULL && statement != editor->model_call)
        propose_calls_beside(editor, statement, gap);

    if (next == NULL) {
        const char *semicolon = editor->text[statement->end - 1] == ';' ? ";" : "";
        propose(editor, statement->end, statement->end, RANK_LIKELY, "%sreturn%s", gap, semicolon);
    } else if (is_simple(statement) && is_simple(next)) {
        const char *between = text_between(editor, statement->end, next->start);
        propose(editor, statement->start, next->end, RANK_LIKELY, "%s%s%s", text_of(editor, next),
                between, text_of(editor, statement));
    }
}

static void propose_base_case(Editor *editor, const Syntax *body)
{
    if (editor->solver->returns_value || first_part(body) == NULL)
        return;

    bool has_docstring = body->count > 1 && body->parts[0]->kind == SYNTAX_STRING;
    const Syntax *first = has_docstring ? body->parts[1] : body->parts[0];
    const char *gap = gap_before(editor, first);
    const char *size = role_name(editor, HANOI_DISKS);
    int at = first->start;
    if (editor->program->tree->dialect == DIALECT_PYTHON)
        propose(editor, at, at, RANK_NEW_BASE_CASE, "if %s == 0:%s    return%s", size, gap, gap);
    else
        propose(editor, at, at, RANK_NEW_BASE_CASE, "if (%s == 0) return;%s", size, gap);
}

/* Either the return is one too many, or it has slipped out of the base case above it. */
static void propose_for_early_return(Editor *editor)
{
    const Syntax *early = find_early_return(editor->solver->function);
    if (early == NULL)
        return;

    int gap = (int)strlen(gap_before(editor, early));
    propose(editor, MAX(0, early->start - gap), early->end, RANK_LIKELIEST, "%s", "");
    if (editor->program->tree->dialect == DIALECT_PYTHON)
        propose(editor, early->start, early->start, RANK_LIKELIEST, "    ");
}

/* ---- The whole solver ---- */

static bool vary(const Syntax *syntax, void *context)
{
    Editor *editor = context;
    const char *name = editor->solver->function->text;
    if (is_call_of(syntax, name)) {
        vary_constant_pegs(editor, syntax);
        vary_arguments(editor, syntax);
    }
    if (syntax->kind == SYNTAX_BINARY && syntax->op >= OP_LESS && syntax->op <= OP_NOT_SAME)
        vary_test(editor, syntax);
    if (syntax->kind == SYNTAX_IF && syntax->parts[0]->kind == SYNTAX_ASSIGN) /* if (n = 1) */
        vary_test(editor, syntax->parts[0]);

    for (int i = syntax->kind == SYNTAX_IF ? 1 : 0; i < syntax->count; i++) {
        const Syntax *part = syntax->parts[i];
        if (part == NULL || part->end <= part->start)
            continue;

        if (part->kind == SYNTAX_LIST || is_call_of(part, name) || is_simple_statement(syntax, i))
            vary_pegs(editor, part);
        if (syntax->kind == SYNTAX_BLOCK) {
            const Syntax *next = i + 1 < syntax->count ? syntax->parts[i + 1] : NULL;
            vary_statement(editor, part, next);
        }
    }
    return true;
}

static int by_rank(const void *a, const void *b)
{
    const Edit *first = a;
    const Edit *second = b;
    return first->rank - second->rank;
}

GArray *list_edits(const Program *program, Arena *arena)
{
    Editor editor = {.program = program,
                     .solver = program->root.solver,
                     .text = program->tree->text,
                     .arena = arena,
                     .edits = g_array_new(FALSE, FALSE, sizeof(Edit))};
    const Syntax *body = editor.solver->function->parts[0];

    syntax_visit(body, note_models, &editor);
    syntax_visit(body, vary, &editor);
    propose_base_case(&editor, body);
    propose_for_early_return(&editor);

    g_array_sort(editor.edits, by_rank);
    return editor.edits;
}
