/* Finds what a name stands for. Those that take arguments, such as tower(3), are worked out here.
 */
#include "course/placeholders/names.h"

#include <string.h>

#include "base/nearest.h"
#include "course/placeholders/call_facts.h"
#include "course/placeholders/run_facts.h"
#include "messages/error.h"
#include "view/short_names.h"

/* ---- Names with arguments ---- */

/* The size, start, goal and spare, put in the order that this code takes them. */
static Value arguments_in_order(const Subject *subject, const Value *given)
{
    static const int place_given[] = {
        [HANOI_DISKS] = 0, [HANOI_FROM] = 1, [HANOI_TO] = 2, [HANOI_AUX] = 3};
    const Function *function = subject->cursor->trace->root->frame->function;

    g_autoptr(GPtrArray) texts = g_ptr_array_new();
    for (int i = 0; i < function->parameter_count; i++) {
        HanoiRole role = function_parameter_role(function, i);
        if (role <= HANOI_DISKS)
            strings_add(texts, given[place_given[role]].text);
        else
            strings_add(texts, pool_sign(subject->pool, SIGN_ELLIPSIS));
    }
    return value_of_text(pool_join(subject->pool, ", ", texts));
}

static Value imagined_call(const Subject *subject, const Value *given)
{
    const char *function = subject->cursor->trace->root->frame->function->name;
    const char *arguments = arguments_in_order(subject, given).text;
    return value_of_text(CONCAT(subject->pool, function, "(", arguments, ")"));
}

static Value peg_in_words(const Subject *subject, const Value *given)
{
    const Puzzle *puzzle = trace_puzzle(subject->cursor->trace);
    if (given->kind != VALUE_PEG || given->number >= (Count)puzzle->pegs)
        return NO_VALUE;

    Narrator narrator = subject_narrator(subject);
    return value_of_text(phrase_peg(&narrator, (HanoiPeg)given->number));
}

/* A position as the state graph labels it, from the peg of each disk, the largest first. */
static Value state_label(const Subject *subject, const Value *given)
{
    const Puzzle *puzzle = trace_puzzle(subject->cursor->trace);
    ShortNames names;
    short_names_choose(puzzle, false, &names);

    const char *label = "";
    for (int i = 0; i < MOST_ARGUMENTS && given[i].kind != VALUE_NONE; i++) {
        if (given[i].kind != VALUE_PEG || given[i].number >= (Count)puzzle->pegs)
            return NO_VALUE;
        label = CONCAT(subject->pool, label, names.of[given[i].number]);
    }
    return value_of_text(label);
}

static bool is_between(Value value, int least, int most)
{
    bool is_number = value.kind == VALUE_NUMBER;
    return is_number && value.number >= (Count)least && value.number <= (Count)most;
}

static Value tower_in_words(const Subject *subject, const Value *given)
{
    if (!is_between(*given, 1, HANOI_MAX_DISKS))
        return NO_VALUE;

    Narrator narrator = subject_narrator(subject);
    return value_of_text(phrase_disks(&narrator, tower_of((int)given->number)));
}

static Value code_on_line(const Subject *subject, const Value *given)
{
    const Trace *trace = subject->cursor->trace;
    if (!is_between(*given, 1, trace->listing_lines))
        return NO_VALUE;

    char *line = g_strdup(trace->listing[given->number - 1]);
    return value_of_text(pool_keep(subject->pool, g_strstrip(line)));
}

/* For the middle of a sentence: without a comment, or the mark that ends the line. */
static Value statement_on_line(const Subject *subject, const Value *given)
{
    Value code = code_on_line(subject, given);
    if (code.kind == VALUE_NONE)
        return code;

    g_autoptr(GRegex) ending = g_regex_new("[\\s;:{]*((#|//|/\\*)[^\"']*)?$", 0, 0, NULL);
    char *statement = g_regex_replace_literal(ending, code.text, -1, 0, "", 0, NULL);
    return value_of_text(pool_keep(subject->pool, statement));
}

/* Of the lines that hold a text, from the function's first, the one with this number. */
static Value line_with(const Subject *subject, const Value *given)
{
    const Trace *trace = subject->cursor->trace;
    Count found = 0;
    for (int line = MAX(1, trace->root->frame->function->line); line <= trace->listing_lines;
         line++) {
        if (strstr(trace->listing[line - 1], given[0].text) == NULL)
            continue;

        found++;
        if (found == given[1].number)
            return value_of_line(subject->pool, line);
    }
    return NO_VALUE;
}

/* The lines from one to another, numbered, and without the indentation that they all share. */
static Value numbered_lines(const Subject *subject, const Value *given)
{
    const Trace *trace = subject->cursor->trace;
    if (!is_between(given[0], 1, trace->listing_lines))
        return NO_VALUE;
    int first = (int)given[0].number;
    if (!is_between(given[1], first, trace->listing_lines))
        return NO_VALUE;
    int last = (int)given[1].number;

    size_t shared = SIZE_MAX;
    for (int line = first; line <= last; line++) {
        const char *code = trace->listing[line - 1];
        size_t indent = strspn(code, " \t");
        if (code[indent] != '\0')
            shared = MIN(shared, indent);
    }

    const char *text = "";
    for (int line = first; line <= last; line++) {
        const char *code = trace->listing[line - 1];
        code += MIN(shared, strlen(code));
        text = pool_printf(subject->pool, "%s%2d  %s\n", text, line, code);
    }
    return value_of_text(text);
}

typedef struct {
    const char *name;
    int argument_count;
    Value (*work_out)(const Subject *subject, const Value *given);
    bool needs_pegs;
} Operation;

static const Operation operations[] = {
    {"call", 4, imagined_call, .needs_pegs = true},
    {"args", 4, arguments_in_order, .needs_pegs = true},
    {"peg", 1, peg_in_words, .needs_pegs = true},
    {"state", 3, state_label, .needs_pegs = true},
    {"state", 2, state_label, .needs_pegs = true},
    {"tower", 1, tower_in_words, .needs_pegs = true},
    {"code", 1, code_on_line, false},
    {"statement", 1, statement_on_line, false},
    {"line_with", 2, line_with, false},
    {"lines", 2, numbered_lines, false},
};

static Value apply(const Subject *subject, const Operation *operation, const Arguments *arguments)
{
    if (operation->needs_pegs && !trace_has_pegs(subject->cursor->trace))
        return NO_VALUE;

    bool is_of_call = false;
    for (int i = 0; i < arguments->count; i++) {
        if (arguments->each[i].kind == VALUE_NONE)
            return NO_VALUE;
        is_of_call = is_of_call || arguments->each[i].is_of_call;
    }

    Value value = operation->work_out(subject, arguments->each);
    value.is_of_call = is_of_call;
    return value;
}

static bool look_up_operation(const Subject *subject, const char *name, const Arguments *arguments,
                              Value *value)
{
    if (strcmp(name, "has") == 0 && arguments->count == 1) {
        *value = value_of_truth(arguments->each[0].kind != VALUE_NONE);
        return true;
    }

    for (size_t i = 0; i < G_N_ELEMENTS(operations); i++) {
        const Operation *operation = &operations[i];
        if (strcmp(operation->name, name) == 0 && operation->argument_count == arguments->count) {
            *value = apply(subject, operation, arguments);
            return true;
        }
    }
    return false;
}

/* ---- Names alone ---- */

static const char *written_out(const char *name)
{
    static const char *const short_forms[][2] = {
        {"n", "this.n"},     {"from", "this.from"}, {"to", "this.to"},
        {"aux", "this.aux"}, {"call", "root"},      {"result", "root.result"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(short_forms); i++)
        if (strcmp(short_forms[i][0], name) == 0)
            return short_forms[i][1];
    return name;
}

static bool look_up_fact(const Subject *subject, const char *name, Value *value)
{
    for (const RunFact *fact = run_facts; fact->name != NULL; fact++) {
        if (strcmp(fact->name, name) != 0)
            continue;

        *value = NO_VALUE;
        if (!fact->needs_pegs || trace_has_pegs(subject->cursor->trace))
            *value = fact->find(subject, fact->which);
        return true;
    }
    return call_fact_look_up(subject, written_out(name), value);
}

static bool fail_unknown(const char *name, const Arguments *arguments, HanoiError *error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(operations); i++)
        if (strcmp(operations[i].name, name) == 0)
            return FAIL(error, MSG_PLACEHOLDER_ARGUMENTS, TEXT("name", name),
                        NUMBER("wanted", operations[i].argument_count),
                        NUMBER("given", arguments->count));

    Nearest nearest = {.typed = name};
    for (const RunFact *fact = run_facts; fact->name != NULL; fact++)
        nearest_offer(&nearest, fact->name);

    if (nearest.distance > NEAREST_ONE_SLIP)
        return FAIL(error, MSG_PLACEHOLDER_UNKNOWN, TYPED("typed", name));
    return FAIL(error, MSG_PLACEHOLDER_MISSPELT, TYPED("typed", name),
                TEXT("nearest", nearest.best));
}

bool name_look_up(const Subject *subject, const char *name, const Arguments *arguments,
                  Value *value, HanoiError *error)
{
    /* These two prefixes turn to another run. */
    const char *rest = name;
    bool has_run = true;
    if (g_str_has_prefix(name, "lesson.")) {
        rest += strlen("lesson.");
        if (subject->lesson != NULL)
            subject = subject->lesson;
    } else if (g_str_has_prefix(name, "beside.")) {
        rest += strlen("beside.");
        has_run = subject->beside != NULL;
        if (has_run)
            subject = subject->beside;
    }

    bool is_known = arguments->count > 0 ? look_up_operation(subject, rest, arguments, value)
                                         : look_up_fact(subject, rest, value);
    if (!has_run)
        *value = NO_VALUE;
    return is_known || fail_unknown(rest, arguments, error);
}
