/* The small changes that a teacher would try on a wrong solver. */
#include <stdarg.h>
#include <string.h>

#include "hanoi/reader/program.h"

enum { MOST_USES = 4, LARGEST_BASE = 3 /* a larger constant is a limit that the author meant */ };
enum { RANK_ROLES, RANK_SIZE, RANK_ONE_PEG, RANK_STATEMENT, RANK_GUARD };

typedef struct {
    const Program *program;
    const Shape *shape;
    const char *text;
    Arena *arena;
    GArray *edits;
    const Syntax *moving, *calling; /* the last statement seen of each kind, to copy */
} Editor;

static void propose(Editor *editor, int start, int end, int rank, const char *format, ...)
    G_GNUC_PRINTF(5, 6);

static void propose(Editor *editor, int start, int end, int rank, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Edit edit = {start, end, arena_text(editor->arena, text, strlen(text)), rank};
    if (strlen(text) != (size_t)(end - start) ||
        memcmp(text, editor->text + start, strlen(text)) != 0)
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

static const char *role_name(const Editor *editor, HanoiRole role)
{
    Function function = function_described(&editor->shape->shown);
    return function_role_name(&function, role);
}

/* The places in one statement where a peg parameter stands, or a constant stands for one. */
typedef struct {
    const Editor *editor;
    const Syntax *at[MOST_USES];
    int count;
} Uses;

static bool note_use(const Syntax *syntax, void *context)
{
    Uses *uses = context;
    const Shape *shape = uses->editor->shape;
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX && syntax->kind == SYNTAX_NAME; role++) {
        bool follows = uses->count == 0 || syntax->start >= uses->at[uses->count - 1]->end;
        if (shape->role_slot[role] >= 0 &&
            strcmp(syntax->text, role_name(uses->editor, role)) == 0 &&
            (syntax->flags & IS_EXPANDED) == 0 && follows && uses->count < MOST_USES)
            uses->at[uses->count++] = syntax;
    }
    return true;
}

static Uses uses_in(const Editor *editor, const Syntax *syntax)
{
    Uses uses = {.editor = editor};
    syntax_visit(syntax, note_use, &uses);
    return uses;
}

/* The statement's text with other pegs in those places. choice has a digit in base 3 for each. */
static const char *with_pegs(const Editor *editor, const Syntax *syntax, const Uses *uses,
                             int choice)
{
    g_autoptr(GString) text = g_string_new(NULL);
    int at = syntax->start;
    unsigned used = 0;
    for (int i = 0; i < uses->count; i++, choice /= PEG_ROLES) {
        HanoiRole role = (HanoiRole)(choice % PEG_ROLES);
        if (editor->shape->role_slot[role] < 0 || role_set_has(used, role))
            return NULL;
        used |= 1U << role;
        g_string_append(text, text_between(editor, at, uses->at[i]->start));
        g_string_append(text, role_name(editor, role));
        at = uses->at[i]->end;
    }
    g_string_append(text, text_between(editor, at, syntax->end));
    return arena_text(editor->arena, text->str, text->len);
}

enum { CHOICES = PEG_ROLES * PEG_ROLES * PEG_ROLES };

static void vary_pegs(Editor *editor, const Syntax *syntax)
{
    Uses uses = uses_in(editor, syntax);
    int choices = uses.count == 2 ? CHOICES / PEG_ROLES : uses.count == 3 ? CHOICES : 0;
    for (int choice = 0; choice < choices; choice++) {
        const char *text = with_pegs(editor, syntax, &uses, choice);
        if (text != NULL)
            propose(editor, syntax->start, syntax->end, RANK_ROLES, "%s", text);
    }
    for (int i = 0; i < uses.count * PEG_ROLES && choices == 0; i++)
        if (editor->shape->role_slot[i % PEG_ROLES] >= 0)
            propose(editor, uses.at[i / PEG_ROLES]->start, uses.at[i / PEG_ROLES]->end,
                    RANK_ONE_PEG, "%s", role_name(editor, (HanoiRole)(i % PEG_ROLES)));
}

static void vary_arguments(Editor *editor, const Syntax *call)
{
    const Machine *m = editor->program->machine;
    const Shape *shape = editor->shape;
    int64_t sum = 0;
    for (HanoiPeg peg = 0; peg < m->peg_count; peg++)
        sum += m->pegs[peg].kind == VALUE_INTEGER ? m->pegs[peg].integer : 0;
    for (int slot = 1; slot < MIN(call->count, shape->slots); slot++) {
        const Syntax *given = call->parts[slot];
        if (slot == shape->size_slot && given->kind != SYNTAX_KEYWORD)
            propose(editor, given->start, given->end, RANK_SIZE, "%s - 1",
                    role_name(editor, HANOI_DISKS));
        if (shape->kind[slot] != SLOT_PEG ||
            (given->kind != SYNTAX_INTEGER && given->kind != SYNTAX_STRING))
            continue;
        for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
            if (shape->role_slot[role] >= 0)
                propose(editor, given->start, given->end, RANK_ROLES, "%s",
                        role_name(editor, role));
            else if (sum > 0)
                propose(editor, given->start, given->end, RANK_ROLES, "%d - %s - %s", (int)sum,
                        role_name(editor, HANOI_FROM), role_name(editor, HANOI_TO));
    }
}

static void vary_test(Editor *editor, const Syntax *test)
{
    static const char *const signs[] = {"==", ">", "<="};
    const Syntax *left = test->parts[0];
    const Syntax *right = test->parts[1];
    if (left->kind != SYNTAX_NAME || right->kind != SYNTAX_INTEGER ||
        right->number > LARGEST_BASE || strcmp(left->text, role_name(editor, HANOI_DISKS)) != 0)
        return;
    for (int limit = 0; limit <= 1; limit++)
        propose(editor, right->start, right->end, RANK_SIZE, "%d", limit);
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(signs); i++)
        propose(editor, left->start, right->end, RANK_ONE_PEG, "%s %s %d", left->text, signs[i / 2],
                (int)(i % 2));
}

static bool is_simple(const Syntax *statement)
{
    return statement != NULL &&
           (statement->kind == SYNTAX_CALL || statement->kind == SYNTAX_BINARY ||
            statement->kind == SYNTAX_ASSIGN || statement->kind == SYNTAX_YIELD);
}

/* What parts a statement from the next: a new line and its margin, or a space. */
static const char *gap_before(const Editor *editor, const Syntax *statement)
{
    int start = statement->start;
    while (start > 0 && editor->text[start - 1] != '\n')
        start--;
    const char *margin = text_between(editor, start - (start > 0), statement->start);
    for (const char *at = margin; *at != '\0'; at = g_utf8_next_char(at))
        if (!g_unichar_isspace(g_utf8_get_char(at)))
            return " ";
    return margin;
}

static bool note_model(const Syntax *syntax, void *context)
{
    Editor *editor = context;
    for (int i = syntax->kind == SYNTAX_IF; i < syntax->count; i++) {
        const Syntax *part = syntax->parts[i];
        if ((syntax->kind != SYNTAX_BLOCK && syntax->kind != SYNTAX_IF) || !is_simple(part))
            continue;
        if (holds_call_of(part, editor->shape->function->text))
            editor->calling = part;
        else if (uses_in(editor, part).count == 2)
            editor->moving = part;
    }
    return true;
}

/* The copy of a base case's move names disk 1, which elsewhere must be disk n. */
static void propose_move(Editor *editor, int at, const char *gap)
{
    const char *move = text_of(editor, editor->moving);
    propose(editor, at, at, RANK_STATEMENT, "%s%s", move, gap);
    const char *one = strchr(move, '1');
    const char *format_end = strstr(move, "\",");
    const char *size = role_name(editor, HANOI_DISKS);
    if (one != NULL && format_end != NULL && one < format_end && strchr(one, '%') != NULL)
        propose(editor, at, at, RANK_STATEMENT, "%.*s%%d%.*s\", %s,%s%s", (int)(one - move), move,
                (int)(format_end - one - 1), one + 1, size, format_end + 2, gap);
    static const char *const spliced[][2] = {{"", ""},   {"\" + ", " + \""}, {"\" << ", " << \""},
                                             {"{", "}"}, {"${", "}"},        {"\", ", ", \""}};
    for (size_t i = 0; one != NULL && i < G_N_ELEMENTS(spliced); i++) {
        Dialect dialect = editor->program->tree->dialect;
        bool suits = i == 0 ||
                     (i == 1 && (dialect == DIALECT_JAVA || dialect == DIALECT_JAVASCRIPT)) ||
                     (i == 2 && strstr(move, "<<")) || (i == 3 && strstr(move, "(f")) ||
                     (i == 4 && strchr(move, '`')) || (i == 5 && dialect == DIALECT_PYTHON);
        if (suits && (i > 0 || strchr(move, '"') == NULL))
            propose(editor, at, at, RANK_STATEMENT, "%.*s%s%s%s%s%s", (int)(one - move), move,
                    spliced[i][0], size, spliced[i][1], one + 1, gap);
    }
}

static void vary_statement(Editor *editor, const Syntax *statement, const Syntax *next)
{
    const char *gap = gap_before(editor, statement);
    const char *semicolon = editor->text[statement->end - 1] == ';' ? ";" : "";
    if (editor->moving != NULL)
        propose_move(editor, statement->start, gap);
    if (!is_simple(statement))
        return;
    Uses uses = editor->calling != NULL ? uses_in(editor, editor->calling) : (Uses){0};
    for (int choice = 0; uses.count > 0 && statement != editor->calling && choice < CHOICES;
         choice++) {
        const char *call = with_pegs(editor, editor->calling, &uses, choice);
        if (call != NULL && (uses.count == 3 || choice < CHOICES / PEG_ROLES)) {
            propose(editor, statement->start, statement->start, RANK_STATEMENT, "%s%s", call, gap);
            propose(editor, statement->end, statement->end, RANK_STATEMENT, "%s%s", gap, call);
        }
    }
    if (next == NULL)
        propose(editor, statement->end, statement->end, RANK_SIZE, "%sreturn%s", gap, semicolon);
    else if (is_simple(next))
        propose(editor, statement->start, next->end, RANK_SIZE, "%s%s%s", text_of(editor, next),
                text_between(editor, statement->end, next->start), text_of(editor, statement));
}

static bool vary(const Syntax *syntax, void *context)
{
    Editor *editor = context;
    if (is_call_of(syntax, editor->shape->function->text))
        vary_arguments(editor, syntax);
    if (syntax->kind == SYNTAX_BINARY && syntax->op >= OP_LESS && syntax->op <= OP_NOT_SAME)
        vary_test(editor, syntax);
    if (syntax->kind == SYNTAX_IF && syntax->parts[0]->kind == SYNTAX_ASSIGN) /* if (n = 1) */
        vary_test(editor, syntax->parts[0]);
    bool is_list = syntax->kind == SYNTAX_BLOCK;
    for (int i = syntax->kind == SYNTAX_IF; i < syntax->count; i++) {
        const Syntax *part = syntax->parts[i];
        if (part == NULL || part->end <= part->start)
            continue;
        bool is_statement = is_list || syntax->kind == SYNTAX_IF;
        bool is_piece =
            part->kind == SYNTAX_LIST || is_call_of(part, editor->shape->function->text);
        if (is_piece || (is_statement && is_simple(part)))
            vary_pegs(editor, part);
        if (is_list)
            vary_statement(editor, part, i + 1 < syntax->count ? syntax->parts[i + 1] : NULL);
    }
    return true;
}

static void propose_base_case(Editor *editor, const Syntax *body)
{
    const char *size = role_name(editor, HANOI_DISKS);
    if (editor->shape->returns_value || body->count == 0 || body->parts[0] == NULL)
        return;
    const Syntax *first = body->parts[body->count > 1 && body->parts[0]->kind == SYNTAX_STRING];
    const char *gap = gap_before(editor, first);
    if (editor->program->tree->dialect == DIALECT_PYTHON)
        propose(editor, first->start, first->start, RANK_GUARD, "if %s == 0:%s    return%s", size,
                gap, gap);
    else
        propose(editor, first->start, first->start, RANK_GUARD, "if (%s == 0) return;%s", size,
                gap);
}

/* Either the return is one too many, or it has slipped out of the base case above it. */
static void propose_for_early_return(Editor *editor)
{
    const Syntax *early = early_return(editor->program);
    if (early == NULL)
        return;

    int gap = (int)strlen(gap_before(editor, early));
    propose(editor, MAX(0, early->start - gap), early->end, RANK_ROLES, "%s", "");
    if (editor->program->tree->dialect == DIALECT_PYTHON)
        propose(editor, early->start, early->start, RANK_ROLES, "    ");
}

static int by_rank(const void *a, const void *b)
{
    return ((const Edit *)a)->rank - ((const Edit *)b)->rank;
}

GArray *list_edits(const Program *program, Arena *arena)
{
    const Shape *shape = program->root.shape;
    Editor editor = {
        program, shape, program->tree->text, arena, g_array_new(FALSE, FALSE, sizeof(Edit)),
        NULL,    NULL};
    syntax_visit(shape->function->parts[0], note_model, &editor);
    syntax_visit(shape->function->parts[0], vary, &editor);
    propose_base_case(&editor, shape->function->parts[0]);
    propose_for_early_return(&editor);
    g_array_sort(editor.edits, by_rank);
    return editor.edits;
}
