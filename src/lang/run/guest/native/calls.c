/* Follows the program's calls, through the hooks of gcc's -finstrument-functions. */
#include "lang/run/guest/native/calls.h"

#include <errno.h>
#include <execinfo.h>
#include <stdio.h>
#include <unistd.h>

#include "base/limits.h"
#include "lang/run/guest/native/arguments.h"
#include "lang/run/guest/native/faults.h"
#include "lang/run/guest/native/lines.h"
#include "lang/run/guest/native/results.h"
#include "lang/run/guest/native/stream.h"

enum {
    PROBE_STACK_SIZE = 48 << 10,
    BACKTRACE_LIMIT = 24, /* enough to get from inside the library to the user's code */
    DEPTH_LIMIT = MAX_TRACED_DEPTH + 64, /* some of the calls may be no part of the recursion */
    FRAME_LIMIT = 2 * DEPTH_LIMIT,
};

EXPORT void on_entry(Address code, Address return_address) __asm__("__cyg_profile_func_enter");
EXPORT void on_leaving(Address code, Address return_address) __asm__("__cyg_profile_func_exit");
EXPORT int on_return_statement(int line, int gives_value) __asm__("__hanoi_returning");

/* libstdc++'s, and so absent from a C program. */
typedef struct {
    void *caught;
    int uncaught;
} Exceptions;
Exceptions *thread_exceptions(void) __asm__("__cxa_get_globals") __attribute__((weak));

static Frames frames;
static size_t depth, calls; /* of the reported calls */
static pid_t process;
static const char *exception = "";
static Registers last_result;
static bool is_returning;

static _Thread_local bool is_main_thread;

/* The program may have its own version of a function that the probe calls. */
static _Thread_local bool is_in_probe;

/* Whatever is called after this is not the program's doing. */
__attribute__((destructor(102))) static void finish(void)
{
    is_in_probe = true;
    if (getpid() == process)
        stream_printed();
}

/* Just after c_crash.c's, and before the program's own constructors. */
__attribute__((constructor(102))) static void start(void)
{
    is_in_probe = true;
    frames.items = reserve(FRAME_LIMIT * sizeof(Frame));
    process = getpid();
    is_main_thread = true;

    stream_open();
    faults_catch(finish);
    is_in_probe = false;
}

/* The program must not see errno change. */
static int enter_probe(void)
{
    is_in_probe = true;
    return errno;
}

static void leave_probe(int error)
{
    errno = error;
    is_in_probe = false;
}

/* If the stack is nearly full, it overflows here, and not halfway through a record. */
__attribute__((noinline)) static void claim_stack(void)
{
    volatile char room[PROBE_STACK_SIZE];
    room[0] = 0;
    (void)room[0];
}

static int exceptions_under_way(void)
{
    return thread_exceptions != NULL ? thread_exceptions()->uncaught : 0;
}

static _Noreturn void refuse(const char *what, const Function *function)
{
    char name[NAME_SIZE];
    function_name(function, name);
    stream_refuse(what, name, line_of_code(function->entry->code));
}

/* Where the innermost call of this function has got to, after skipping some of its calls. */
static unsigned line_reached(const Function *function, int skipped)
{
    void *returns[BACKTRACE_LIMIT];
    int count = backtrace(returns, BACKTRACE_LIMIT);
    for (int i = 0; i < count; i++) {
        Address call = (Address)returns[i] - 1;
        if (!function_contains(function, call))
            continue;
        if (skipped == 0)
            return line_of_code(call);
        skipped--;
    }
    return 0;
}

static Frame *innermost(void)
{
    return &frames.items[frames.count - 1];
}

/* A call may come by way of the library, as that of a std::function does. */
static unsigned line_of_call(const Function *function, Address return_address)
{
    unsigned line = line_of_code(return_address - 1);
    if (line != 0 || frames.count == 0 || !function->is_reported)
        return line;

    const Function *caller = innermost()->function;
    return line_reached(caller, caller == function ? 1 : 0);
}

/* Drops the frames that longjmp has left behind, which lie below this address. */
static void drop_frames_below(Address base)
{
    while (frames.count > 0 && innermost()->base < base) {
        if (innermost()->function->is_reported)
            refuse("longjmp", innermost()->function);
        frames.count--;
    }
}

static void declare(Function *function)
{
    static unsigned declared;
    declared++;
    function->id = declared;

    char name[NAME_SIZE], full_name[2 * NAME_SIZE];
    function_name(function, name);
    const char *owner = function_class(function);
    snprintf(full_name, sizeof full_name, "%s%s%s", owner, owner[0] != '\0' ? "::" : "", name);

    unsigned line = line_of_code(function->entry->code);
    if (line != 0 && function->entry->line != 0) /* that of its name, not of its brace */
        line = function->entry->line;

    stream_begin('F');
    stream_add_number(function->id);
    stream_add_number(line);
    stream_add_text(full_name);
    write_parameters(function);
    stream_send();

    unsigned family = function_family(function);
    if (family != 0) {
        stream_begin('W');
        stream_add_number(function->id);
        stream_add_number(family);
        stream_send();
    }
}

static void report_call(void)
{
    Function *function = innermost()->function;
    if (getpid() != process)
        refuse("threads", function);
    if (depth == DEPTH_LIMIT)
        stream_stop("deep");
    if (calls == MAX_TRACED_CALLS)
        stream_stop("long");
    depth++;
    calls++;

    if (function->id == 0)
        declare(function);
    stream_begin('C');
    stream_add_number(function->id);
    stream_add_number(innermost()->call_line);
    stream_add_number(stream_printed());
    write_arguments(frames);
    stream_send();
}

static void push_frame(Function *function, Address base, Address return_address)
{
    if (is_returning) /* the last call has not come back by the detour */
        refuse("debugging", innermost()->function);
    drop_frames_below(base + 1);
    if (frames.count == FRAME_LIMIT)
        stream_stop("deep");

    frames.items[frames.count] = (Frame){
        .function = function,
        .base = base,
        .call_line = line_of_call(function, return_address),
        .exceptions = exceptions_under_way(),
    };
    frames.count++;
}

/* That of the function that called a hook, given the hook's own frame pointer. */
static Address base_of_caller(const void *frame_pointer)
{
    return pointer_at(frame_pointer) + FRAME_LINK_SIZE;
}

void on_entry(Address code, Address return_address)
{
    if (is_in_probe || frames.items == NULL)
        return;
    if (is_main_thread)
        claim_stack();

    int error = enter_probe();
    Function *function = function_at(code);

    /* One that was inlined has no frame of its own, and cannot be recursive. */
    if (function != NULL && function_contains(function, __builtin_return_address(0))) {
        bool is_reported = function_is_reported(function);
        if (is_reported && !is_main_thread)
            refuse("threads", function);
        if (is_main_thread)
            push_frame(function, base_of_caller(__builtin_frame_address(0)), return_address);
        if (is_reported)
            report_call();
    }
    leave_probe(error);
}

/* The probe's version of the source calls this before each return statement. */
int on_return_statement(int line, int gives_value)
{
    if (is_in_probe || !is_main_thread || frames.count == 0)
        return 0;

    if (innermost()->base == base_of_caller(__builtin_frame_address(0))) {
        innermost()->line = (unsigned)line;
        innermost()->gives_value = gives_value != 0;
    }
    return 0;
}

static void begin_ending(char kind, unsigned line)
{
    stream_begin(kind);
    stream_add_number(line);
    stream_add_number(stream_printed());
    depth--;
}

static void on_return(Registers *registers)
{
    int error = enter_probe();
    is_returning = false;
    const Frame *frame = innermost();
    const Entry *type = type_of(frame->function->entry);
    frames.count--;

    /* A function that forgets to return its last call's result passes it on all the same, when it
     * is built plainly. The hooks would spoil that. */
    if (!frame->gives_value && !function_is_main(frame->function))
        *registers = last_result;
    last_result = *registers;

    if (frame->function->is_reported) {
        begin_ending('R', frame->line);
        if (type != NULL && frame->gives_value)
            write_result(result_of_type(type, registers), frames);
        stream_send();
    }
    leave_probe(error);
}

static void unwind_frame(void)
{
    const Frame *frame = innermost();
    frames.count--;
    if (frames.count > 0)
        innermost()->thrown_line = frame->call_line;

    if (frame->function->is_reported) {
        begin_ending('T', frame->thrown_line);
        stream_add_text(exception);
        stream_send();
    }
}

/* This comes after the destructors of the call's variables, whether it returns or is unwound. */
void on_leaving(Address code, Address return_address)
{
    (void)return_address;
    if (is_in_probe || !is_main_thread)
        return;

    int error = enter_probe();
    Address base = base_of_caller(__builtin_frame_address(0));
    drop_frames_below(base);
    if (frames.count > 0 && innermost()->base == base &&
        innermost()->function->entry->code == code) {
        Frame *frame = innermost();
        if (exceptions_under_way() > frame->exceptions) {
            unwind_frame();
        } else if (!frame->function->is_reported && !frame->gives_value) {
            frames.count--;
        } else {
            if (frame->line == 0) /* it has come to its closing brace */
                frame->line = function_last_line(frame->function);
            is_returning = true;
            result_intercept(base, on_return);
        }
    }
    leave_probe(error);
}

void calls_note_throw(const char *text)
{
    if (!is_main_thread || frames.count == 0)
        return;

    int error = enter_probe();
    exception = text;
    innermost()->thrown_line = line_reached(innermost()->function, 0);
    leave_probe(error);
}

/* The line that the innermost reported call has got to. There must be such a call. */
static unsigned line_of_reported_call(void)
{
    const Frame *frame = innermost();
    if (frame->function->is_reported)
        return line_reached(frame->function, 0);

    while (!frame[-1].function->is_reported)
        frame--;
    return frame->call_line;
}

void calls_note_printing(void)
{
    if (is_in_probe || !is_main_thread || getpid() != process)
        return;

    int error = enter_probe();
    uint64_t printed = stream_printed();
    if (depth > 0) {
        stream_begin('P');
        stream_add_number(line_of_reported_call());
        stream_add_number(printed);
        stream_send();
    }
    leave_probe(error);
}
