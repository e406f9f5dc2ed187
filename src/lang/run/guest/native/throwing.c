/* Stands in for the function behind C++'s throw, to learn what is thrown. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#include "lang/run/guest/c_runtime.h"
#include "lang/run/guest/native/calls.h"
#include "lang/run/guest/native/description.h"

enum { MESSAGE_LIMIT = 80, WHAT_SLOT = 2 }; /* what() follows the two destructors */

/* The start of a std::type_info. */
typedef struct {
    const void *virtuals;
    const char *mangled_name;
} TypeInfo;

typedef void Throw(void *object, const TypeInfo *type, void *destructor);
typedef char *Demangle(const char *name, char *buffer, size_t *size, int *status);
typedef bool Catches(const void *handler, const TypeInfo *thrown, void **object, unsigned depth);
typedef const char *What(const void *exception);

/* NULL unless it is a std::exception. */
static const char *message_of(void *object, const TypeInfo *type)
{
    Catches *catches;
    *(void **)&catches =
        dlsym(RTLD_NEXT, "_ZNK10__cxxabiv117__class_type_info10__do_catchEPKSt9type_infoPPvj");
    const void *standard = dlsym(RTLD_DEFAULT, "_ZTISt9exception");
    if (catches == NULL || standard == NULL || !catches(standard, type, &object, 1))
        return NULL;

    What *const *virtuals = *(What *const **)object;
    return virtuals[WHAT_SLOT](object);
}

static void describe_exception(char *text, size_t size, void *object, const TypeInfo *type)
{
    Demangle *demangle;
    *(void **)&demangle = dlsym(RTLD_NEXT, "__cxa_demangle");
    const char *mangled = type->mangled_name;
    char *name = demangle(mangled[0] == '*' ? mangled + 1 : mangled, NULL, NULL, NULL);
    const char *message = message_of(object, type);

    if (text_equals(mangled, "i"))
        snprintf(text, size, "%d", *(int *)object);
    else if (text_equals(mangled, "PKc"))
        snprintf(text, size, "\"%.*s\"", MESSAGE_LIMIT, *(const char **)object);
    else if (text_starts(mangled, "NSt7__cxx1112basic_stringIc"))
        snprintf(text, size, "std::string(\"%.*s\")", MESSAGE_LIMIT, *(const char **)object);
    else if (name != NULL && message != NULL)
        snprintf(text, size, "%s: %.*s", name, MESSAGE_LIMIT, message);
    else
        snprintf(text, size, "%s", name != NULL ? name : mangled);
    free(name);
}

EXPORT PROVIDE(void, __cxa_throw, (void *object, const TypeInfo *type, void *destructor))
{
    static _Thread_local char text[DESCRIPTION_SIZE];
    describe_exception(text, sizeof text, object, type);
    calls_note_throw(text);

    Throw *library_throw;
    *(void **)&library_throw = dlsym(RTLD_NEXT, "__cxa_throw");
    library_throw(object, type, destructor);
}
