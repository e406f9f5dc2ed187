/*
 * The list of moves. Each different move is worded once, and the moves of a small call are put
 * together once as a block, so that long lists are written at the speed of copying memory.
 */
#include "front/text/moves.h"

#include "base/text.h"
#include "front/text/json.h"
#include "front/text/print.h"
#include "front/text/stencil.h"
#include "messages/error.h"

enum { MOVE, DISK, FROM, TO, FIELD_COUNT };

static const char *const fields[FIELD_COUNT] = {"{move}", "{disk}", "{from}", "{to}"};

/* A call's text is kept if it is small, and until this much is kept in all. Blocks are large
 * enough that writing them, not finding them, takes the time. */
enum { LARGEST_BLOCK = 1 << 18, BLOCK_BUDGET = 2 << 20 };

typedef struct {
    const MovesOptions *options;
    Narrator narrator;
    Sink *sink;
    Stencil *lines[HANOI_MAX_DISKS + 1][HANOI_MAX_PEGS][HANOI_MAX_PEGS];
    GPtrArray *blocks; /* by node */
    size_t line_bytes; /* the longest so far */
    size_t block_bytes;
    Odometer odometer;
    Count passed; /* moves so far, printed or not */
    Count wanted; /* the next move to print */
} Printer;

static int field_at(const char *text)
{
    for (int field = 0; field < FIELD_COUNT; field++)
        if (g_str_has_prefix(text, fields[field]))
            return field;
    return FIELD_COUNT;
}

/* Braces around anything but a word are just text, so a template can be JSON or C. */
static bool check_field(const char *brace, HanoiError *error)
{
    int length = 1;
    while (g_ascii_isalpha(brace[length]))
        length++;
    bool holds_a_word = length > 1 && brace[length] == '}';
    if (!holds_a_word || field_at(brace) < FIELD_COUNT)
        return true;

    g_autofree char *typed = g_strndup(brace, (size_t)length + 1);
    return FAIL(error, MSG_TEMPLATE_UNKNOWN_FIELD, TYPED("typed", typed));
}

bool template_check(const char *template, HanoiError *error)
{
    g_autofree char *spaced = g_strdelimit(g_strdup(template), "\t\r\n", ' ');
    if (!text_is_printable(spaced))
        return FAIL(error, MSG_TEMPLATE_UNPRINTABLE);

    for (const char *at = strchr(template, '{'); at != NULL; at = strchr(at + 1, '{'))
        if (!check_field(at, error))
            return false;
    return true;
}

static const char *format_line(const Printer *printer, Move move)
{
    const Narrator *narrator = &printer->narrator;
    TextPool *pool = narrator->pool;
    const char *values[FIELD_COUNT] = {STENCIL_NUMBER, pool_printf(pool, "%d", move.disk),
                                       phrase_peg_name(narrator, move.from),
                                       phrase_peg_name(narrator, move.to)};

    if (printer->options->json)
        return pool_printf(pool, "{\"move\":\"" STENCIL_NUMBER "\",%s}", json_move(narrator, move));
    if (printer->options->template == NULL)
        return SAY(pool, MSG_MOVE_LINE, TEXT("disk", values[DISK]), TEXT("from", values[FROM]),
                   TEXT("to", values[TO]));

    StyledText *line = styled_new(pool, "");
    const char *at = printer->options->template;
    while (*at != '\0') {
        int field = field_at(at);
        if (field < FIELD_COUNT) {
            styled_add(line, values[field]);
            at += strlen(fields[field]);
        } else {
            styled_add(line, pool_printf(pool, "%c", *at));
            at++;
        }
    }
    return styled_string(line);
}

static const Stencil *line_of(Printer *printer, Move move)
{
    Stencil **line = &printer->lines[move.disk][move.from][move.to];
    if (*line == NULL) {
        *line = stencil_new();
        stencil_add_line(*line, printed_form(printer->narrator.pool, format_line(printer, move)));
        printer->line_bytes = MAX(printer->line_bytes, stencil_bytes(*line));
        pool_clear(printer->narrator.pool);
    }
    return *line;
}

static void fill_block(Printer *printer, const Node *node, Stencil *block)
{
    for (const Event *event = node->events; event < node->events + node->event_count; event++) {
        if (event->kind == STEP_MOVE)
            stencil_append(block, line_of(printer, event_move(event)));
        else if (event_total(event, UNIT_MOVES) > 0)
            fill_block(printer, event->callee, block);
    }
}

/* The text of all of a call's moves; NULL if that is too much to keep. */
static const Stencil *block_of(Printer *printer, const Node *node)
{
    if (printer->blocks->pdata[node->id] != NULL)
        return printer->blocks->pdata[node->id];
    if (printer->block_bytes > BLOCK_BUDGET)
        return NULL;

    /* Until a line has been made, we cannot tell how large the block would be. */
    if (printer->line_bytes == 0 || node->total[UNIT_MOVES] > LARGEST_BLOCK / printer->line_bytes)
        return NULL;

    Stencil *block = stencil_new();
    fill_block(printer, node, block);
    printer->blocks->pdata[node->id] = block;
    printer->block_bytes += stencil_bytes(block);
    return block;
}

/* The event's text in one piece, if all of it is wanted and it can be had that way. */
static const Stencil *whole_text_of(Printer *printer, const Event *event)
{
    if (event->kind == STEP_MOVE)
        return line_of(printer, event_move(event));

    Count first = printer->passed + 1;
    Count last = printer->passed + event_total(event, UNIT_MOVES);
    if (printer->options->every > 1 || first != printer->wanted || last > printer->options->last)
        return NULL;
    return block_of(printer, event->callee);
}

static void print_moves(Printer *printer, const Node *node);

/* The event holds the move that is wanted next. */
static void print_event(Printer *printer, const Event *event)
{
    const Stencil *text = whole_text_of(printer, event);
    if (text == NULL) {
        print_moves(printer, event->callee);
        return;
    }

    if (printer->options->every > 1)
        odometer_set(&printer->odometer, printer->passed);
    stencil_stamp(text, &printer->odometer, NULL, printer->sink);

    Count last = printer->passed + event_total(event, UNIT_MOVES);
    printer->wanted = count_add(last, printer->options->every);
}

static void print_moves(Printer *printer, const Node *node)
{
    for (int i = 0; i < node->event_count; i++) {
        if (printer->wanted > printer->options->last || printer->sink->failure != 0)
            return;

        const Event *event = &node->events[i];
        Count after = printer->passed + event_total(event, UNIT_MOVES);
        if (after >= printer->wanted)
            print_event(printer, event);
        printer->passed = after;
    }
}

Count moves_line_count(const MovesOptions *options)
{
    return options->last / options->every - (options->first - 1) / options->every;
}

void moves_export(const Trace *trace, const MovesOptions *options, Sink *sink)
{
    g_autoptr(TextPool) pool = pool_new(options->text_options);
    g_autoptr(GPtrArray) blocks = g_ptr_array_new_with_free_func(stencil_free);
    g_ptr_array_set_size(blocks, trace_node_count(trace));

    Printer printer = {
        .options = options,
        .narrator = {.pool = pool, .trace = trace},
        .sink = sink,
        .blocks = blocks,
        .wanted = count_multiply((options->first - 1) / options->every + 1, options->every),
    };
    odometer_set(&printer.odometer, options->first - 1);
    print_moves(&printer, trace->root);

    for (int disk = 0; disk <= HANOI_MAX_DISKS; disk++)
        for (HanoiPeg from = 0; from < HANOI_MAX_PEGS; from++)
            for (HanoiPeg to = 0; to < HANOI_MAX_PEGS; to++)
                stencil_free(printer.lines[disk][from][to]);
}
