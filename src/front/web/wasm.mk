# Compiles the engine to WebAssembly, for the web page. The result is PAGE_ENGINE, a C file that
# defines what front/web/module.h declares. docs/development.md explains the steps.

WASM_CC ?= clang
WASI_INCLUDE ?= /usr/include/wasm32-wasi
WASI_LIB ?= /usr/lib/wasm32-wasi

GLIB := $(WASM_FETCHED)/glib2.0
PCRE2 := $(WASM_FETCHED)/pcre2
LIBYAML := $(WASM_FETCHED)/libyaml
WASM_MODULE := $(WASM_BUILD)/engine.wasm

# ---- Which engine: one that is given, a release's, one built here, or none.

WASM_NEEDS = $(WASM_FETCHED)/fetched $(WASI_LIB)/libc.a \
             $(or $(shell command -v $(firstword $(WASM_CC))),no-compiler)
WASM_LACKS = $(filter-out $(wildcard $(WASM_NEEDS)),$(WASM_NEEDS))
PAGE_ENGINE ?= $(or $(RELEASED_ENGINE),$(WASM_BUILD)/$(if $(WASM_LACKS),no_engine,page_engine).c)
PAGE_ENGINE := $(PAGE_ENGINE)

# The name of the choice is a prerequisite, so that a change of choice is noticed.
ENGINE_CHOICE := $(BUILD)/gen/chose_$(notdir $(PAGE_ENGINE:.c=))
$(ENGINE_CHOICE):
	@mkdir -p $(@D) && rm -f $(@D)/chose_* && touch $@

$(BUILD)/obj/page_engine.o: $(PAGE_ENGINE) $(ENGINE_CHOICE)
	@mkdir -p $(@D)
	@$(COMPILE) -c -o $@ $<

$(WASM_BUILD)/no_engine.c:
	@mkdir -p $(@D)
	@echo "Building without the web page's engine. For hanoi page, run: make setup" >&2
	@echo 'const char module_base64[] = "", module_notices_text[] = "";' >$@

$(WASM_BUILD)/page_engine.c: $(WASM_MODULE) $(WASM_BUILD)/notices.txt
	@gzip -9 -n <$< >$<.gz
	@{ echo 'const char module_base64[] ='; base64 -w 4000 $<.gz | sed 's/.*/"&"/'; \
	   echo ', module_notices_text[] ='; sed 's/[\\"?]/\\&/g; s/.*/"&\\n"/' $(word 2,$^); \
	   echo ';'; } >$@

$(WASM_BUILD)/notices.txt: $(WASM)/notices.sh $(WASM_FETCHED)/fetched
	@sh $< $(WASM_FETCHED) >$@

# ---- The libraries

GLIB_FILES := garray gbase64 gbytes gchecksum gerror gfileutils ghash glist gmarkup gmem gpattern \
              gprintf gqsort gquark gqueue grcbox grefcount gregex gslist gstrfuncs gstring \
              gstringchunk gstrvbuilder gunidecomp guniprop guri gutf8
PCRE2_FILES := auto_possess chartables compile config context error extuni find_bracket \
               jit_compile match match_data newline ord2utf pattern_info script_run string_utils \
               study substring tables ucd valid_utf xclass
# Only later versions have these.
PCRE2_FILES += $(foreach name,chkdint compile_class,$(if $(wildcard $(PCRE2)/src/pcre2_$(name).c),$(name)))
LIBYAML_FILES := api emitter loader parser reader scanner writer

# CFLAGS and CPPFLAGS are for the native compiler, and stay out.
WASM_FLAGS := --target=wasm32-wasi -Os -nostdlibinc -isystem $(WASI_INCLUDE) -D_GNU_SOURCE \
              -D_WASI_EMULATED_SIGNAL -fno-stack-protector
WASM_SETTINGS := $(WASM)/config.h $(WASM)/glibconfig.sed $(WASM)/libc_gaps.h

# The folder is named after its settings, so it is made again if they change, and only then.
WASM_LIBS := $(WASM_BUILD)/libraries-$(firstword $(shell echo $(WASM_FLAGS) | cat - $(WASM_SETTINGS) | cksum))
WASM_HEADERS := $(WASM_LIBS)/glibconfig.h $(WASM_LIBS)/pcre2.h
WASM_COMPILE = $(WASM_CC) $(WASM_FLAGS) -isystem $(WASM_LIBS) -isystem $(GLIB) -isystem $(GLIB)/glib \
               -isystem $(LIBYAML)/include
COMPILE_LIBRARY = @$(WASM_COMPILE) -w -I$(WASM) -DHAVE_CONFIG_H -include $(WASM)/libc_gaps.h -c -o $@

WASM_LIBRARY_OBJECTS := $(GLIB_FILES:%=$(WASM_LIBS)/glib_%.o) $(PCRE2_FILES:%=$(WASM_LIBS)/pcre2_%.o) \
                        $(LIBYAML_FILES:%=$(WASM_LIBS)/yaml_%.o)

$(WASM_LIBS)/glibconfig.h:
	@mkdir -p $(@D)
	@sed -E -f $(WASM)/glibconfig.sed \
	    "$$($(PKG_CONFIG) --variable=libdir glib-2.0)/glib-2.0/include/glibconfig.h" >$@

$(WASM_LIBS)/pcre2.h:
	@mkdir -p $(@D)
	@cp $(PCRE2)/src/pcre2.h.generic $@

$(WASM_LIBS)/glib_%.o: | $(WASM_HEADERS)
	$(COMPILE_LIBRARY) -DGLIB_COMPILATION $(GLIB)/glib/$*.c

$(WASM_LIBS)/pcre2_%.o: | $(WASM_HEADERS)
	$(COMPILE_LIBRARY) -I$(PCRE2)/src -x c $(wildcard $(PCRE2)/src/pcre2_$*.c $(PCRE2)/src/pcre2_$*.c.dist)

$(WASM_LIBS)/yaml_%.o: | $(WASM_HEADERS)
	$(COMPILE_LIBRARY) $(LIBYAML)/src/$*.c

# ---- Our own code. stand_ins.c answers for what is left out.

NOT_IN_BROWSER := src/lang/run/% src/hanoi/check/running/% src/hanoi/homework/% src/files/encoding.c
WASM_SOURCES := $(filter-out src/front/% src/tools/% $(NOT_IN_BROWSER),$(filter %.c,$(SOURCES))) \
                $(filter src/front/text/%.c src/front/web/engine/%.c,$(SOURCES)) $(wildcard $(WASM)/*.c)
WASM_OBJECTS := $(WASM_SOURCES:%.c=$(WASM_BUILD)/obj/%.o) $(WASM_BUILD)/obj/messages.o \
                $(WASM_BUILD)/obj/embedded.o

# Reading glib.h once, not once for each file, saves a third of the time.
WASM_PRECOMPILED := $(WASM_LIBS)/glib.pch
COMPILE_OURS = @$(WASM_COMPILE) -std=c11 -Iinclude -Isrc -I$(BUILD)/gen -Wall -Wno-deprecated-declarations \
               -Werror=implicit-function-declaration -include-pch $(WASM_PRECOMPILED) \
               -Xclang -fno-validate-pch -c -o $@ $<

$(WASM_PRECOMPILED): | $(WASM_HEADERS)
	@{ echo '#include <glib.h>'; cat $(WASM)/libc_gaps.h; } >$(@:.pch=_first.h)
	@$(WASM_COMPILE) -std=c11 -Xclang -fmodules-embed-all-files -x c-header -o $@ $(@:.pch=_first.h)

# clang names the precompiled header by its full path, which would tie the folder to its place.
$(WASM_BUILD)/obj/%.o: %.c | $(MESSAGE_IDS) $(WASM_PRECOMPILED)
	@mkdir -p $(@D)
	@echo "  CC $< (WebAssembly)"
	$(COMPILE_OURS) -MMD -MP
	@sed -i 's|[^ ]*/glib_first\.h||' $(@:.o=.d)

WASM_EMBEDDED := $(filter lessons/%,$(EMBEDDED))
$(WASM_BUILD)/embedded.c: $(BUILD)/gen/embed_files $(WASM_EMBEDDED) $(sort $(dir $(WASM_EMBEDDED)))
	@$< $(WASM_EMBEDDED) >$@

$(WASM_BUILD)/obj/embedded.o: $(WASM_BUILD)/embedded.c | $(WASM_PRECOMPILED)
$(WASM_BUILD)/obj/messages.o: $(BUILD)/gen/messages.c | $(WASM_PRECOMPILED)
$(WASM_BUILD)/obj/embedded.o $(WASM_BUILD)/obj/messages.o:
	@mkdir -p $(@D)
	$(COMPILE_OURS)

# The stack comes first in memory, so that to overflow it is a trap, and spoils no data.
WASM_STACK_BYTES := 8388608
WASM_MEMORY_BYTES := 1073741824
WASM_WRAPPED := g_array_sort g_ptr_array_sort g_list_free_full g_slist_free_full g_queue_free_full \
                fopen g_file_test g_file_get_contents g_get_current_dir

$(WASM_MODULE): $(WASM_OBJECTS) $(WASM_LIBRARY_OBJECTS)
	@echo "  LD $@"
	@$(WASM_CC) --target=wasm32-wasi -mexec-model=reactor -B$(WASI_LIB) -L$(WASI_LIB) -o $@ $^ \
	    -Wl,--stack-first,-z,stack-size=$(WASM_STACK_BYTES),--max-memory=$(WASM_MEMORY_BYTES) \
	    -Wl,--strip-all,--compress-relocations,--error-limit=0 $(WASM_WRAPPED:%=-Wl,--wrap=%)

-include $(wildcard $(WASM_OBJECTS:.o=.d))
