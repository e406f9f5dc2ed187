/*
 * gcc tells the probe that a function is about to return, but not with what. So the probe then
 * swaps the return address for that of a detour, which looks at the registers and goes on.
 */
#include "lang/run/guest/native/results.h"

enum { WORD = sizeof(uint64_t), REGISTER_RESULT_LIMIT = 2 * WORD };

static Address true_return;
static void (*listener)(Registers *registers);

void result_detour(void);
Address result_arrived(Registers *registers);

__asm__(".text\n"
        "result_detour:\n"
        "    sub $32, %rsp\n"
        "    mov %rax, 0(%rsp)\n"
        "    mov %rdx, 8(%rsp)\n"
        "    movq %xmm0, 16(%rsp)\n"
        "    movq %xmm1, 24(%rsp)\n"
        "    mov %rsp, %rdi\n"
        "    call result_arrived\n"
        "    mov %rax, %r11\n"
        "    mov 0(%rsp), %rax\n"
        "    mov 8(%rsp), %rdx\n"
        "    movq 16(%rsp), %xmm0\n"
        "    movq 24(%rsp), %xmm1\n"
        "    add $32, %rsp\n"
        "    jmp *%r11\n");

Address result_arrived(Registers *registers)
{
    listener(registers);
    return true_return;
}

void result_intercept(Address base, void (*on_return)(Registers *registers))
{
    uintptr_t *slot = (uintptr_t *)(base - WORD);
    true_return = as_address(*slot);
    listener = on_return;
    *slot = (uintptr_t)result_detour;
}

/* A destructor, or a constructor that copies or moves. */
static bool is_special_member(const Entry *function, const Entry *record)
{
    if (function->name[0] == '~')
        return true;

    size_t length = text_length(function->name);
    if (length == 0 || !text_starts(record->name, function->name))
        return false;
    if (record->name[length] != '\0' && record->name[length] != '<')
        return false;

    const Entry *source = function->child != NULL ? function->child->next : NULL;
    return source != NULL && source->next == NULL && type_is_reference(type_of(source)) &&
           type_of(type_of(source)) == record;
}

/* Whether its bytes may simply be copied. If not, it is never put in registers. */
static bool is_trivial(const Entry *type)
{
    if (type_is(type, TAG_DIMENSION))
        return is_trivial(type_element(type));
    if (!type_is_record(type))
        return true;
    if (type->is_declaration)
        return false;

    for (const Entry *part = type->child; part != NULL; part = part->next) {
        if (part->is_virtual || (entry_is_field(part) && !is_trivial(type_of(part))))
            return false;
        if (part->tag == TAG_FUNCTION && !part->is_defaulted && is_special_member(part, type))
            return false;
    }
    return true;
}

static bool is_real(const Entry *type)
{
    return type_is(type, TAG_BASIC_TYPE) && type->encoding == ENCODING_FLOAT;
}

/* A word of a result goes in an integer register unless it holds only real numbers. */
static void mark_integer_words(const Entry *type, size_t offset, bool is_integer[2])
{
    if (type_is(type, TAG_DIMENSION)) {
        size_t step = type_size(type_element(type));
        for (size_t at = 0; at < type_size(type); at += step)
            mark_integer_words(type_element(type), offset + at, is_integer);
    } else if (type_is_record(type)) {
        for (const Entry *part = type->child; part != NULL; part = part->next)
            if (entry_is_field(part))
                mark_integer_words(type_of(part), offset + (size_t)part->value, is_integer);
    } else if (!is_real(type)) {
        for (size_t at = offset; at < offset + type_size(type) && at < REGISTER_RESULT_LIMIT; at++)
            is_integer[at / WORD] = true;
    }
}

static bool holds_long_double(const Entry *type)
{
    if (!type_is_record(type))
        return is_real(type) && text_equals(type->name, "long double");

    for (const Entry *part = type->child; part != NULL; part = part->next)
        if (entry_is_field(part) && holds_long_double(type_of(part)))
            return true;
    return false;
}

Value result_of_type(const Entry *type, const Registers *registers)
{
    static union {
        uint64_t words[2];
        long double real;
    } copy;

    if (type_is_record(type) && (type->size > REGISTER_RESULT_LIMIT || !is_trivial(type)))
        return (Value){type, as_address(registers->integers[0])};

    if (holds_long_double(type)) { /* which is on top of the x87's stack */
        __asm__ volatile("fld %%st(0); fstpt %0" : "=m"(copy.real));
        return (Value){type, (Address)&copy};
    }

    bool is_integer[2] = {false, false};
    mark_integer_words(type, 0, is_integer);
    size_t integers = 0, reals = 0;
    for (size_t i = 0; i < COUNT_OF(copy.words); i++) {
        if (is_integer[i]) {
            copy.words[i] = registers->integers[integers];
            integers++;
        } else {
            copy.words[i] = registers->reals[reals];
            reals++;
        }
    }
    return (Value){type, (Address)&copy};
}
