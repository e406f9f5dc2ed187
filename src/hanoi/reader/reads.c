/*
 * Finds each place where a program reads, in the order of its calls, with its variable and prompt.
 * This is only a first guess: it decides what is typed, and never a verdict.
 */
#include "hanoi/reader/reads.h"

#include <string.h>

#include "lang/syntax/visit.h"

typedef struct {
    Reads *reads;
    const SyntaxTree *tree;
    const char *prompt;        /* the last string that was met since the last read */
    const char *size_variable; /* or NULL */
    const char *separator;     /* at which the line that is being read is split; or NULL */
    int loops, branches;       /* that we are inside */
    int depth;                 /* of calls */
    GHashTable *functions;     /* by name, those that a call may still lead into */
    GHashTable *entered;       /* the functions that have been searched */
    const Syntax *receiver;    /* of the result of the function that we are in; or NULL */
} Search;

/* The names are parted by spaces. */
static bool is_one_of(const char *name, const char *names)
{
    g_auto(GStrv) each = g_strsplit(names, " ", -1);
    return name != NULL && g_strv_contains((const char *const *)each, name);
}

/* A prompt has them, and "\n" or "> " has none. */
static bool has_words(const char *text)
{
    int letters = 0;
    for (; *text != '\0'; text++)
        if (g_ascii_isalpha(*text) || (guchar)*text > INT8_MAX)
            letters++;
    return letters >= 2;
}

/* ---- Adding a value ---- */

static bool has_size(const Reads *reads)
{
    for (guint i = 0; i < reads->values->len; i++)
        if (g_array_index(reads->values, Read, i).kind == READS_SIZE)
            return true;
    return false;
}

/* The n of n, &n and this.n. */
static const char *variable_of(const Syntax *target)
{
    if (target == NULL)
        return NULL;
    if (target->kind == SYNTAX_UNARY || target->kind == SYNTAX_INDEX)
        return variable_of(target->parts[0]);
    return target->text;
}

static void add_value(Search *search, const char *variable, Read read)
{
    /* In start = ask_peg("..."), the caller's name for it says more than the helper's. */
    if (search->receiver != NULL && !read.shares_line)
        variable = variable_of(search->receiver);
    if (search->loops > 0)
        search->reads->is_in_loop = true;

    /* "That is no size, try again" is not asked of a right answer. */
    bool is_conditional = search->loops > 0 || search->branches > 0;
    if (is_conditional && variable != NULL && variable == search->size_variable)
        return;

    ReadClues clues = {.variable = variable,
                       .prompt = search->prompt,
                       .is_number = read.is_number,
                       .shares_line = read.shares_line,
                       .has_size = has_size(search->reads)};
    read.kind = guess_read_kind(clues);
    if (read.kind == READS_SIZE)
        search->size_variable = variable;
    g_array_append_val(search->reads->values, read);
}

/* ---- Finding the reads ---- */

typedef struct {
    const char *name;
    bool is_number;
} Declared;

static bool note_declared(const Syntax *syntax, void *context)
{
    Declared *declared = context;
    if (syntax->kind == SYNTAX_DECLARE && syntax->text == declared->name)
        declared->is_number = syntax->type.kind == TYPE_INTEGER;
    return true;
}

static bool is_declared_a_number(const Search *search, const char *variable)
{
    Declared declared = {.name = variable};
    syntax_visit(search->tree->root, note_declared, &declared);
    return declared.is_number;
}

static void add_target(Search *search, const Syntax *target, Read read)
{
    const char *variable = variable_of(target);
    read.is_number = is_declared_a_number(search, variable);
    add_value(search, variable, read);
}

/* cin >> a >> b is (cin >> a) >> b. Returns how many values it reads; -1 if it is no such thing. */
static int add_stream_reads(Search *search, const Syntax *syntax)
{
    if (syntax->kind == SYNTAX_NAME || syntax->kind == SYNTAX_MEMBER)
        return g_strcmp0(syntax->text, "cin") == 0 ? 0 : -1;
    if (syntax->kind != SYNTAX_BINARY || syntax->op != OP_SHIFT_RIGHT)
        return -1;

    int before = add_stream_reads(search, syntax->parts[0]);
    if (before < 0)
        return -1;
    add_target(search, syntax->parts[1], (Read){.shares_line = before > 0});
    return before + 1;
}

static void set_lead(Read *read, const char *text)
{
    bool is_plain = text != NULL && strchr(text, '%') == NULL;
    if (is_plain && strlen(text) < sizeof read->lead)
        g_strlcpy(read->lead, text, sizeof read->lead);
}

static void add_scanf_reads(Search *search, const Syntax *call)
{
    int format = 1;
    while (format < call->count && call->parts[format]->kind != SYNTAX_STRING)
        format++;

    if (format == call->count)
        return;

    /* What stands between its conversions has to be typed too, as in "n=%d" and "%d,%c". */
    g_auto(GStrv) leads = g_regex_split_simple("%\\d*l*(?:[a-z]|\\[[^]]*\\])",
                                               call->parts[format]->text, G_REGEX_RAW, 0);
    char **lead = leads;

    /* scanf_s has the size of a buffer after it. */
    for (int i = format + 1; i < call->count; i++) {
        SyntaxKind kind = call->parts[i]->kind;
        if (kind != SYNTAX_UNARY && kind != SYNTAX_NAME && kind != SYNTAX_MEMBER)
            continue;

        Read read = {.shares_line = i > format + 1};
        if (*lead != NULL) {
            set_lead(&read, g_strchug(*lead));
            lead++;
        }
        add_target(search, call->parts[i], read);
    }
}

/* Whether it is a call that gives one line or one word of the input. */
static bool is_reading_call(const Search *search, const Syntax *call, const Syntax *target)
{
    const char *name = call->parts[0]->text;
    const char *text = search->tree->text;
    switch (search->tree->dialect) {
    case DIALECT_JAVA:
        if (is_one_of(name, "readInt readString showInputDialog"))
            return true;
        return call->count == 1 && text_mentions(text, "System\\.(in|console)") &&
               is_one_of(name, "next nextInt nextLong nextShort nextByte nextLine readLine");
    case DIALECT_PYTHON:
        return is_one_of(name, "input raw_input") ||
               (is_one_of(name, "readline read") && text_mentions(text, "stdin|open\\(0"));
    case DIALECT_JAVASCRIPT:
        if (is_one_of(name, "prompt question questionInt readline readLine"))
            return true;
        if (is_one_of(name, "on once") && call->count > 1)
            return is_one_of(call->parts[1]->text, "line data readable");
        return is_one_of(name, "readFileSync") && text_mentions(text, "stdin|Sync\\(0");
    default:
        if (is_one_of(name, "getchar")) /* which mostly just skips a newline */
            return target != NULL && text_mentions(variable_of(target), "^(n|num.*|.*dis[ck].*)$");
        return is_one_of(name, "gets gets_s fgets getline get_int");
    }
}

static void search_in(Search *search, const Syntax *syntax, const Syntax *target, bool is_number);

static void add_call_reads(Search *search, const Syntax *call, const Syntax *target, bool is_number)
{
    const char *name = call->parts[0]->text;
    for (int i = 1; i < call->count; i++)
        if (call->parts[i]->kind == SYNTAX_STRING || call->parts[i]->kind == SYNTAX_TEMPLATE)
            search_in(search, call->parts[i], NULL, false);

    /* A JavaScript callback gets the value, and so does the buffer of C's fgets. */
    bool is_kept = target != NULL || (call->count > 1 && search->tree->dialect != DIALECT_PYTHON);
    if (!is_kept) {
        search->reads->has_pause = true;
    } else if (target != NULL && target->kind == SYNTAX_LIST) { /* a, b, c = input().split() */
        for (int i = 0; i < target->count; i++) {
            Read read = {.is_number = is_number, .shares_line = i > 0};
            if (read.shares_line)
                set_lead(&read, search->separator);
            add_value(search, variable_of(target->parts[i]), read);
        }
    } else {
        if (text_mentions(name, "int|long|short|byte"))
            is_number = true;
        add_value(search, variable_of(target), (Read){.is_number = is_number});
    }
}

/* True if it is a read. */
static bool add_reads(Search *search, const Syntax *syntax, const Syntax *target, bool is_number)
{
    if (syntax->kind != SYNTAX_CALL)
        return add_stream_reads(search, syntax) > 0;

    if (is_one_of(syntax->parts[0]->text, "scanf scanf_s fscanf"))
        add_scanf_reads(search, syntax);
    else if (is_reading_call(search, syntax, target))
        add_call_reads(search, syntax, target, is_number);
    else
        return false;
    return true;
}

/* ---- Walking the program in the order of its calls ---- */

/* A function that turns out to read nothing is searched only once. */
static void enter(Search *search, const Syntax *function, const Syntax *receiver)
{
    enum { DEEPEST = 20 };
    if (search->depth == DEEPEST)
        return;
    g_hash_table_remove(search->functions, function->text);
    g_hash_table_add(search->entered, (void *)function);

    guint values = search->reads->values->len;
    const Syntax *outer_receiver = search->receiver;
    bool is_named =
        receiver != NULL && receiver->kind != SYNTAX_CALL && receiver->kind != SYNTAX_RETURN;
    search->receiver = is_named ? receiver : NULL;
    search->depth++;
    search_in(search, first_part(function), NULL, false);
    search->depth--;
    search->receiver = outer_receiver;

    if (search->reads->values->len > values)
        g_hash_table_insert(search->functions, (void *)function->text, (void *)function);
    if (receiver != NULL || holds_call_of(function, function->text))
        search->prompt = NULL; /* what a solver prints is no prompt */
}

static bool is_named_function(const Syntax *syntax)
{
    return syntax->kind == SYNTAX_FUNCTION && syntax->text != NULL;
}

static bool note_function(const Syntax *syntax, void *context)
{
    Search *search = context;
    if (is_named_function(syntax))
        g_hash_table_insert(search->functions, (void *)syntax->text, (void *)syntax);
    return true;
}

/* Such as a constructor, a callback, or one that another file calls. */
static bool enter_if_missed(const Syntax *syntax, void *context)
{
    Search *search = context;
    if (is_named_function(syntax) && !g_hash_table_contains(search->entered, syntax)) {
        search->prompt = NULL;
        enter(search, syntax, NULL);
    }
    return true;
}

/* target is what the value of this syntax goes to, or NULL if nothing uses it. */
static void search_in(Search *search, const Syntax *syntax, const Syntax *target, bool is_number)
{
    enum { MOST_VALUES = 50 };
    if (syntax == NULL || is_named_function(syntax) || search->reads->values->len > MOST_VALUES)
        return;
    if (syntax->kind == SYNTAX_STRING && has_words(syntax->text))
        search->prompt = syntax->text;

    if (add_reads(search, syntax, target, is_number)) {
        search->prompt = NULL;
        search->separator = NULL;
        for (int i = 1; i < syntax->count; i++)
            if (syntax->parts[i]->kind == SYNTAX_FUNCTION)
                search_in(search, syntax->parts[i], NULL, false);
        return;
    }

    const Syntax *receiver = target;
    bool holds_statements = syntax->kind >= SYNTAX_FUNCTION && syntax->kind <= SYNTAX_SWITCH &&
                            syntax->kind != SYNTAX_DECLARE;
    if (holds_statements)
        target = NULL;
    else if (syntax->kind == SYNTAX_ASSIGN)
        target = syntax->parts[0];
    else if (syntax->kind == SYNTAX_DECLARE || target == NULL)
        target = syntax;
    if (syntax->kind == SYNTAX_CALL &&
        is_one_of(syntax->parts[0]->text, "int eval parseInt Number valueOf"))
        is_number = true;

    /* As in map(int, input().split(",")). */
    if (syntax->kind == SYNTAX_CALL && syntax->count > 1) {
        const Syntax *argument = syntax->parts[1];
        if (is_one_of(syntax->parts[0]->text, "map") && is_one_of(argument->text, "int"))
            is_number = true;
        if (is_one_of(syntax->parts[0]->text, "split") && argument->kind == SYNTAX_STRING)
            search->separator = argument->text;
    }

    int outer_loops = search->loops;
    int outer_branches = search->branches;
    if (syntax->kind == SYNTAX_LOOP || syntax->kind == SYNTAX_EACH)
        search->loops++;
    if (syntax->kind == SYNTAX_IF)
        search->branches++;

    for (int i = 0; i < syntax->count; i++)
        search_in(search, syntax->parts[i], target, is_number && !holds_statements);
    if (syntax->kind == SYNTAX_FUNCTION) /* what it prints is no prompt for the next one */
        search->prompt = NULL;
    search->loops = outer_loops;
    search->branches = outer_branches;

    if (syntax->kind == SYNTAX_CALL && syntax->parts[0]->text != NULL) {
        const Syntax *callee = g_hash_table_lookup(search->functions, syntax->parts[0]->text);
        if (callee != NULL)
            enter(search, callee, receiver);
    }
}

/* ---- The command line ---- */

/* Python's add_argument("--disks"). Only a long option takes its value after an =. */
static void note_option(Reads *reads, const Syntax *call)
{
    const char *option = call->count > 1 ? call->parts[1]->text : NULL;
    if (option == NULL || *reads->size_option != '\0')
        return;

    if (text_mentions(option, "^--?(n|d|num.*|.*dis[ck].*|rings|height)$"))
        g_snprintf(reads->size_option, sizeof reads->size_option, "%s%s", option,
                   option[1] == '-' ? "=" : "");
}

/* The parameter of main is named in every Java program, so only its use counts. */
static bool note_argument(const Syntax *syntax, void *context)
{
    Reads *reads = context;
    bool is_named = syntax->kind == SYNTAX_NAME || syntax->kind == SYNTAX_MEMBER;
    if (is_named && is_one_of(syntax->text, "argv parse_args"))
        reads->takes_argument = true;
    if (syntax->kind == SYNTAX_INDEX && is_one_of(syntax->parts[0]->text, "args"))
        reads->takes_argument = true;
    if (syntax->kind == SYNTAX_CALL && is_one_of(syntax->parts[0]->text, "add_argument"))
        note_option(reads, syntax);
    return true;
}

/* ---- A whole file ---- */

/* Of four bare numbers, only the first is the size. */
static void find_numbered_pegs(Reads *reads)
{
    enum { SIZE_AND_PEGS = 4 };
    if (reads->values->len != SIZE_AND_PEGS)
        return;

    Read *values = &g_array_index(reads->values, Read, 0);
    for (int i = 0; i < SIZE_AND_PEGS; i++)
        if (values[i].kind != READS_SIZE)
            return;
    for (int i = 1; i < SIZE_AND_PEGS; i++)
        values[i].kind = READS_PEG;
}

Reads reads_none(void)
{
    return (Reads){.values = g_array_new(FALSE, FALSE, sizeof(Read))};
}

void reads_add(Reads *reads, const char *text, Dialect language)
{
    SyntaxTree *tree = syntax_parse(text, language);
    g_autoptr(GHashTable) functions = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) entered = g_hash_table_new(NULL, NULL);
    Search search = {.reads = reads, .tree = tree, .functions = functions, .entered = entered};
    syntax_visit(tree->root, note_function, &search);

    search_in(&search, tree->root, NULL, false);
    const Syntax *main_function = g_hash_table_lookup(functions, "main");
    if (main_function != NULL)
        enter_if_missed(main_function, &search);
    syntax_visit(tree->root, enter_if_missed, &search);
    find_numbered_pegs(reads);

    syntax_visit(tree->root, note_argument, reads);
    syntax_free(tree);
}

void reads_clear(Reads *reads)
{
    g_clear_pointer(&reads->values, g_array_unref);
}
