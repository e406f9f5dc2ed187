/* A breakpoint's conditions as text: reading them, and writing them again. */
#include "control/stepper/breakpoint.h"

#include <string.h>

#include "base/text.h"
#include "explain/values.h"
#include "hanoi/puzzle/typed.h"
#include "hanoi/setup/run.h"
#include "messages/error.h"

typedef struct {
    const Trace *trace;
    const char *at;
    Breakpoint *breakpoint;
    HanoiError *error;
} Parser;

/* The code's own name for a role, unless that is the word for another condition. */
static const char *condition_name(const Trace *trace, HanoiRole role)
{
    static const char *const taken[] = {"disk", "depth", "line", NULL};
    const char *name = function_role_name(trace->root->frame->function, role);
    g_autofree char *folded = text_fold(name);
    return g_strv_contains(taken, folded) ? role_keyword(role) : name;
}

/* "n=4, depth=3", with a value that this run has. */
static const char *examples_of_arguments(TextPool *pool, const Trace *trace)
{
    g_autoptr(Cursor) cursor = cursor_new(trace);
    cursor_seek(cursor, UNIT_CALLS, MIN(2, trace->root->total[UNIT_CALLS]));
    const Frame *frame = cursor_frame(cursor);
    if (frame->function->parameter_count == 0)
        return "depth=3";

    const char *first =
        CONCAT(pool, frame->function->parameters[0], "=", argument_text(pool, frame, 0));
    return SAY(pool, MSG_LIST_COMMA, TEXT("list", first), TEXT("item", "depth=3"));
}

/* "n=2, depth=3, from=B, to=A, aux=C", with this run's names. */
static const char *examples_for_calls(TextPool *pool, const Trace *trace)
{
    if (!trace_has_pegs(trace))
        return examples_of_arguments(pool, trace);

    static const HanoiPeg pegs[PEG_ROLES] = {[HANOI_FROM] = 1, [HANOI_TO] = 0, [HANOI_AUX] = 2};
    const char *list =
        SAY(pool, MSG_LIST_COMMA,
            TEXT("list", pool_printf(pool, "%s=2", condition_name(trace, HANOI_DISKS))),
            TEXT("item", "depth=3"));

    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        if (frame_roles(trace->root->frame)->peg[role] != HANOI_NO_PEG)
            list = SAY(pool, MSG_LIST_COMMA, TEXT("list", list),
                       TEXT("item", pool_printf(pool, "%s=%s", condition_name(trace, role),
                                                trace_puzzle(trace)->names[pegs[role]])));
    return list;
}

const char *breakpoint_help(const Narrator *narrator)
{
    Message message = trace_has_pegs(narrator->trace) ? MSG_BREAK_HELP : MSG_BREAK_HELP_ANY;
    return SAY(narrator->pool, message,
               TEXT("examples", examples_for_calls(narrator->pool, narrator->trace)));
}

static bool not_understood(const Parser *parser, const char *text)
{
    if (parser->error == NULL)
        return false;
    g_autoptr(TextPool) pool = pool_new((TextOptions){.language = parser->error->language});
    Message message =
        trace_has_pegs(parser->trace) ? MSG_BREAK_NOT_UNDERSTOOD : MSG_BREAK_NOT_UNDERSTOOD_ANY;
    return FAIL(parser->error, message, TYPED("typed", text),
                TEXT("examples", examples_for_calls(pool, parser->trace)));
}

/* Sets a field, unless an earlier condition wants another value in it. */
static bool require(const Parser *parser, int *field, int value)
{
    if (*field != ANY && *field != value)
        return FAIL(parser->error, MSG_BREAK_CONTRADICTS);
    *field = value;
    return true;
}

static bool parse_number(Parser *parser, const char *start, int *field)
{
    int number = 0;
    if (!typed_number(&parser->at, &number))
        return not_understood(parser, start);
    return require(parser, field, number);
}

static bool parse_peg(Parser *parser, HanoiPeg *field)
{
    const Puzzle *puzzle = trace_puzzle(parser->trace);
    HanoiPeg peg = HANOI_NO_PEG;
    typed_end(&parser->at);
    if (typed_peg(&parser->at, puzzle, &peg))
        return require(parser, field, peg);

    /* This gives the better error, which lists the pegs. */
    if (!run_find_peg(puzzle, parser->at, &peg, parser->error))
        return false;
    return not_understood(parser, parser->at);
}

/* If "name =" comes next for a parameter of any function, passes over it and gives the name. */
static const char *typed_parameter(Parser *parser)
{
    for (int id = 0; id < trace_node_count(parser->trace); id++) {
        const Function *function = trace_node(parser->trace, id)->frame->function;
        for (int i = 0; i < function->parameter_count; i++)
            if (typed_setting(&parser->at, function->parameters[i]))
                return function->parameters[i];
    }
    return NULL;
}

static bool parse_argument(Parser *parser, const char *start, const char *name)
{
    Breakpoint *breakpoint = parser->breakpoint;
    parser->at += strspn(parser->at, " =");
    size_t length = value_length(parser->at);
    if (length == 0 || length >= ARGUMENT_SIZE || breakpoint->argument_count == MAX_PARAMETERS)
        return not_understood(parser, start);

    ArgumentCondition *condition = &breakpoint->arguments[breakpoint->argument_count];
    breakpoint->argument_count++;
    condition->name = name;
    g_strlcpy(condition->value, parser->at, length + 1);
    parser->at += length;
    return true;
}

/* Without pegs: condition = "base" | ("depth" | "line") "=" number | parameter "=" value. A
 * parameter that is itself called depth or line comes first. */
static bool parse_any_condition(Parser *parser)
{
    const char *start = parser->at;
    const char *name = typed_parameter(parser);
    if (name != NULL)
        return parse_argument(parser, start, name);
    if (typed_setting(&parser->at, "depth"))
        return parse_number(parser, start, &parser->breakpoint->depth);
    if (typed_setting(&parser->at, "line"))
        return parse_number(parser, start, &parser->breakpoint->line);

    if (!typed_word(&parser->at, "base"))
        return not_understood(parser, start);
    parser->breakpoint->needs_base = true;
    return true;
}

/* condition = "base" | ("disk" | "depth" | "line" | "n") "=" number | role "=" peg */
static bool parse_condition(Parser *parser)
{
    Breakpoint *breakpoint = parser->breakpoint;
    const char *start = parser->at;
    if (!trace_has_pegs(parser->trace))
        return parse_any_condition(parser);

    if (typed_setting(&parser->at, "disk"))
        return parse_number(parser, start, &breakpoint->disk);
    if (typed_setting(&parser->at, "depth"))
        return parse_number(parser, start, &breakpoint->depth);
    if (typed_setting(&parser->at, "line"))
        return parse_number(parser, start, &breakpoint->line);

    HanoiRole role = HANOI_OTHER;
    if (typed_role(&parser->at, parser->trace->root->frame->function, &role)) {
        if (role == HANOI_DISKS)
            return parse_number(parser, start, &breakpoint->disks);
        return parse_peg(parser, &breakpoint->peg[role]);
    }

    const char *name = typed_parameter(parser);
    if (name != NULL)
        return parse_argument(parser, start, name);

    if (!typed_word(&parser->at, "base"))
        return not_understood(parser, start);
    breakpoint->needs_base = true;
    return true;
}

bool breakpoint_parse(const Trace *trace, const char *text, Breakpoint *breakpoint,
                      HanoiError *error)
{
    g_autofree char *plain = text_narrow(text);
    *breakpoint =
        (Breakpoint){.disk = ANY, .disks = ANY, .depth = ANY, .line = ANY, .peg = {ANY, ANY, ANY}};

    Parser parser = {trace, plain, breakpoint, error};
    do {
        if (!parse_condition(&parser))
            return false;
        if (!typed_word(&parser.at, "and"))
            typed_word(&parser.at, "&&");
    } while (!typed_end(&parser.at));

    if (breakpoint->disk == ANY)
        return true;
    if (breakpoint->disk == 0 || breakpoint->disk > trace_puzzle(trace)->disks)
        return FAIL(error, MSG_NO_SUCH_DISK, NUMBER("disk", breakpoint->disk),
                    NUMBER("disks", trace_puzzle(trace)->disks));
    return true;
}

static void append_number(GString *text, const char *name, int number)
{
    if (number != ANY)
        g_string_append_printf(text, "%s=%d ", name, number);
}

const char *breakpoint_text(const Narrator *narrator, const Breakpoint *breakpoint)
{
    GString *text = g_string_new(NULL);
    append_number(text, "line", breakpoint->line);
    append_number(text, "disk", breakpoint->disk);
    if (breakpoint->disks != ANY)
        append_number(text, condition_name(narrator->trace, HANOI_DISKS), breakpoint->disks);
    for (int i = 0; i < breakpoint->argument_count; i++)
        g_string_append_printf(text, "%s=%s ", breakpoint->arguments[i].name,
                               breakpoint->arguments[i].value);
    append_number(text, "depth", breakpoint->depth);
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        if (breakpoint->peg[role] != ANY)
            g_string_append_printf(text, "%s=%s ", condition_name(narrator->trace, role),
                                   trace_puzzle(narrator->trace)->names[breakpoint->peg[role]]);
    if (breakpoint->needs_base)
        g_string_append(text, "base");

    return pool_keep(narrator->pool, g_strchomp(g_string_free(text, FALSE)));
}

const char *breakpoint_sentence(const Narrator *narrator, const Breakpoint *breakpoint)
{
    Message message = MSG_BREAK_ON_CALLS;
    if (breakpoint->disk != ANY)
        message = MSG_BREAK_ON_MOVES;
    else if (breakpoint->line != ANY)
        message = MSG_BREAK_ON_LINE;

    return SAY(narrator->pool, message, NUMBER("number", breakpoint->number),
               TEXT("condition", breakpoint_text(narrator, breakpoint)));
}

const char *breakpoints_sentences(const Narrator *narrator, const GArray *breakpoints)
{
    if (breakpoints->len == 0)
        return SAY(narrator->pool, MSG_BREAK_NONE);

    const char *list = "";
    for (guint i = 0; i < breakpoints->len; i++) {
        const Breakpoint *breakpoint = &g_array_index(breakpoints, Breakpoint, i);
        list = pool_then(narrator->pool, list, breakpoint_sentence(narrator, breakpoint));
    }
    return list;
}
