/* What the configure steps of GLib, PCRE2 and libyaml would find out about WebAssembly. */
#ifndef FRONT_WEB_WASM_CONFIG_H
#define FRONT_WEB_WASM_CONFIG_H

/* GLib */
#define GETTEXT_PACKAGE "glib20"
#define G_LOG_DOMAIN "GLib"
#define NVALGRIND 1
#define USE_SYSTEM_PRINTF 1
#define HAVE_VASPRINTF 1
#define HAVE_STPCPY 1
#define HAVE_UNISTD_H 1
#define HAVE_POSIX_MEMALIGN 1
#define SIZEOF_CHAR 1
#define SIZEOF_INT 4
#define SIZEOF_LONG 4
#define SIZEOF_SIZE_T 4
#define SIZEOF_VOID_P 4
#define ALIGNOF_GUINT32 4
#define ALIGNOF_GUINT64 8
#define ALIGNOF_UNSIGNED_LONG 4

/* PCRE2, with its own defaults and no compiling to machine code */
#define PCRE2_CODE_UNIT_WIDTH 8
#define PCRE2_EXPORT
#define SUPPORT_UNICODE 1
#define HAVE_MEMMOVE 1
#define HAVE_STDINT_H 1
#define HEAP_LIMIT 20000000
#define LINK_SIZE 2
#define MATCH_LIMIT 10000000
#define MATCH_LIMIT_DEPTH MATCH_LIMIT
#define MAX_NAME_COUNT 10000
#define MAX_NAME_SIZE 32
#define MAX_VARLOOKBEHIND 255
#define NEWLINE_DEFAULT 2
#define PARENS_NEST_LIMIT 250

/* libyaml, whose version nothing asks for */
#define YAML_VERSION_STRING ""
#define YAML_VERSION_MAJOR 0
#define YAML_VERSION_MINOR 0
#define YAML_VERSION_PATCH 0

#endif
