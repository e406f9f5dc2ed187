# make setup demo   install what is missing, build, and write class material to out/demo
# make setup test   install what is missing, build, and run the tests
# make              build out/bin/hanoi and out/lib/libhanoi.a
# make install      copy them under PREFIX. docs/install.md covers this, uninstall, deb and dist
# docs/development.md has the other targets.

BUILD ?= out
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
OBJCOPY ?= objcopy
INSTALL ?= install
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
# Debian's python3-* packages are for this Python, whichever comes first in PATH.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)

# pkg-config name : Debian package. The engine is all that is outside src/front.
ENGINE_LIBRARIES := gio-2.0:libglib2.0-dev yaml-0.1:libyaml-dev uchardet:libuchardet-dev \
                    zlib:zlib1g-dev libarchive:libarchive-dev json-c:libjson-c-dev \
                    libxml-2.0:libxml2-dev
FRONT_LIBRARIES := libgvc:libgraphviz-dev pangocairo:libpango1.0-dev cairo-pdf:libcairo2-dev \
                   ncursesw:libncurses-dev
LIBRARIES := $(ENGINE_LIBRARIES) $(FRONT_LIBRARIES)
TEST_LIBRARIES := cmocka:libcmocka-dev
modules = $(foreach pair,$1,$(firstword $(subst :, ,$(pair))))
packages = $(foreach pair,$1,$(lastword $(subst :, ,$(pair))))

BUILD_PACKAGES := gcc libc6-dev pkg-config $(call packages,$(LIBRARIES)) \
                  fonts-dejavu-core fonts-dejavu-extra fonts-wqy-microhei bubblewrap
TEST_PACKAGES := $(call packages,$(TEST_LIBRARIES)) python3-pytest python3-pytest-xdist \
                 python3-yaml graphviz poppler-utils time tmux cmark pandoc \
                 g++ default-jdk-headless nodejs gdb patch man-db
PLATFORM_PACKAGES := python3-lxml ruby ruby-actionview ruby-nokogiri ruby-sanitize
LINT_PACKAGES := clang-format clang-tidy flake8 mypy shellcheck

PAPER_PACKAGES := libreoffice-writer-nogui texlive-latex-recommended lmodern librsvg2-bin \
                  latex-cjk-chinese latex-cjk-chinese-arphic-gbsn00lp
BROWSER_PACKAGES := chromium firefox-esr nodejs $(if $(shell command -v npm),,npm)

# The web page's engine is WebAssembly. A release carries it ready made; wasm.mk builds it otherwise.
WASM := src/front/web/wasm
WASM_BUILD := $(BUILD)/wasm
WASM_FETCHED := $(WASM_BUILD)/sources

# A ready-made engine is good only for the source that it was made from.
SOURCE_SUM = $(firstword $(shell find include lessons src -type f ! -name '.*' ! -name '*.pyc' | \
                                 LC_ALL=C sort | xargs -d '\n' cat | cksum))
RELEASED_SUM := $(file <prebuilt/source.sum)
RELEASED_ENGINE := $(if $(and $(RELEASED_SUM),$(filter $(RELEASED_SUM),$(SOURCE_SUM))),prebuilt/page_engine.c)
WASM_PACKAGES := $(if $(RELEASED_ENGINE),,clang lld wasi-libc libclang-rt-dev-wasm32 dpkg-dev)

GOALS := $(filter-out setup,$(MAKECMDGOALS))

ifneq ($(filter setup,$(MAKECMDGOALS)),)
# ---- Set-up. The other goals go to a second make, which sees the new packages, even with -j.

WANTED := $(BUILD_PACKAGES) $(WASM_PACKAGES) \
          $(if $(filter-out all demo clean install uninstall dist deb test-packages,$(or $(GOALS),test)),$(TEST_PACKAGES)) \
          $(if $(filter lint format,$(GOALS)),$(LINT_PACKAGES)) \
          $(if $(filter test-browser check-page bench,$(GOALS)),$(BROWSER_PACKAGES)) \
          $(if $(filter test-platforms,$(GOALS)),$(PLATFORM_PACKAGES)) \
          $(if $(filter test-paper check-paper,$(GOALS)),$(PAPER_PACKAGES)) \
          $(if $(filter deb test-packages,$(GOALS)),build-essential debhelper) \
          $(if $(filter test-packages,$(GOALS)),lintian debootstrap git) \
          $(if $(filter fuzz,$(GOALS)),clang libclang-rt-dev) \
          $(if $(filter pictures,$(GOALS)),pango1.0-tools)

.PHONY: setup packages after-setup $(GOALS)
setup: packages $(if $(WASM_PACKAGES),$(WASM_FETCHED)/fetched)

$(WASM_FETCHED)/fetched: | packages
	@sh $(WASM)/fetch.sh $(@D)

packages:
	@command -v apt-get >/dev/null || { \
	    echo "make setup needs apt. Install the equivalents of: $(strip $(WANTED))" >&2; exit 1; }
	@missing=; for package in $(WANTED); do \
	    dpkg-query -W -f '$${Status}' $$package 2>/dev/null | grep -q 'ok installed' || \
	        missing="$$missing $$package"; \
	done; \
	[ -n "$$missing" ] || exit 0; \
	echo "Installing:$$missing"; \
	[ "$$(id -u)" = 0 ] || sudo=sudo; \
	$$sudo apt-get update && \
	$$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $$missing

$(GOALS): after-setup ; @:
after-setup: setup
	@$(MAKE) --no-print-directory $(GOALS)

else
# ---- Building

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla \
            -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wno-overlength-strings
pkg_config = $(shell $(PKG_CONFIG) $1 $(call modules,$2) 2>/dev/null)
# -isystem, since warnings in the libraries' headers are not ours to mend.
library_flags = $(patsubst -I%,-isystem %,$(call pkg_config,--cflags,$1))
ENGINE_FLAGS := $(call library_flags,$(ENGINE_LIBRARIES))
ENGINE_LIBS := $(call pkg_config,--libs,$(ENGINE_LIBRARIES)) -lm
LIBRARY_FLAGS := $(call library_flags,$(LIBRARIES))
LIBS := $(call pkg_config,--libs,$(LIBRARIES)) -lm
LANGUAGE = -std=c11 -D_GNU_SOURCE -Iinclude -Isrc -I$(BUILD)/gen $(LIBRARY_FLAGS)
COMPILE = $(CC) $(LANGUAGE) $(CPPFLAGS) $(WARNINGS) $(CFLAGS)

HANOI := $(BUILD)/bin/hanoi
# The program and the tests link LIBRARY, in which every name is visible. Users get PUBLIC_LIBRARY.
LIBRARY := $(BUILD)/obj/internal.a
PUBLIC_LIBRARY := $(BUILD)/lib/libhanoi.a
MAN_PAGE := $(BUILD)/share/hanoi.1
COMPLETION := $(BUILD)/share/hanoi.bash
MESSAGES := $(sort $(wildcard lessons/messages/*.yaml))
GUEST := src/lang/run/guest
EMBEDDED := $(sort $(wildcard lessons/*.yaml lessons/programs/* lessons/listings/* \
                              src/front/web/*.js src/front/web/*.css \
                              src/front/paper/pandoc/* \
                              src/front/web/page.html $(GUEST)/shim_* $(GUEST)/probe_* \
                              $(GUEST)/java/*))
MESSAGE_IDS := $(BUILD)/gen/message_ids.h
SOURCES := $(sort $(shell find src -name '*.[ch]' ! -path '$(GUEST)/*' ! -path '$(WASM)/*'))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$1)
CLI_OBJECTS := $(call objects,$(wildcard src/front/cli/*.c))
GENERATED_OBJECTS := $(patsubst %,$(BUILD)/obj/%.o,messages embedded supervisor c_runtime c_probe)
ENGINE_OBJECTS := $(call objects,$(filter-out src/front/% src/tools/%,$(filter %.c,$(SOURCES)))) \
                  $(GENERATED_OBJECTS)
FRONT_OBJECTS := $(call objects,$(filter src/front/%.c,$(SOURCES)))
LIBRARY_OBJECTS := $(ENGINE_OBJECTS) $(filter-out $(CLI_OBJECTS),$(FRONT_OBJECTS)) \
                   $(BUILD)/obj/page_engine.o

.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all demo test test-engine test-browser check-page sanitize lint strict format bench pictures \
        clean engine-libraries front-libraries test-libraries

all: front-libraries $(HANOI) $(PUBLIC_LIBRARY) $(MAN_PAGE) $(COMPLETION)

define require
@missing=; for pair in $1; do \
    $(PKG_CONFIG) --exists $${pair%%:*} 2>/dev/null || missing="$$missing $${pair##*:}"; \
done; \
command -v $(PKG_CONFIG) >/dev/null || missing=" pkg-config$$missing"; \
command -v $(firstword $(CC)) >/dev/null || missing=" gcc$$missing"; \
[ -z "$$missing" ] || { echo "Missing packages:$$missing. Run: make setup" >&2; exit 1; }
endef

engine-libraries:
	$(call require,$(ENGINE_LIBRARIES))

front-libraries:
	$(call require,$(LIBRARIES))

# The engine is never shown the headers of the fronts' libraries.
$(ENGINE_OBJECTS): LIBRARY_FLAGS := $(ENGINE_FLAGS)
WALKING := $(call objects,src/front/library/walking.c)
$(filter-out $(WALKING),$(FRONT_OBJECTS)): | front-libraries

test-libraries:
	$(call require,$(TEST_LIBRARIES))

$(BUILD)/gen/compile_messages $(BUILD)/gen/embed_files: $(BUILD)/gen/%: src/tools/%.c | engine-libraries
	@mkdir -p $(@D)
	@$(COMPILE) $(LDFLAGS) -o $@ $< $(ENGINE_LIBS)

$(MESSAGE_IDS) $(BUILD)/gen/messages.c &: $(BUILD)/gen/compile_messages $(MESSAGES)
	@$< $(MESSAGE_IDS) $(BUILD)/gen/messages.c $(MESSAGES)

# The folders too, so that a file that is added or removed is noticed.
$(BUILD)/gen/embedded.c: $(BUILD)/gen/embed_files $(EMBEDDED) $(sort $(dir $(EMBEDDED)))
	@$< $(EMBEDDED) >$@

# These run in the sandbox, so they go without CFLAGS, which may ask for a sanitizer.
COMPILE_GUEST = $(CC) -std=c11 -D_GNU_SOURCE -Isrc $(WARNINGS) -O1 -U_FORTIFY_SOURCE

$(BUILD)/gen/supervisor.bin: $(wildcard $(GUEST)/supervisor*) $(GUEST)/protocol.h
	@mkdir -p $(@D)
	@$(COMPILE_GUEST) -s -o $@ $(filter %.c,$^)

$(BUILD)/gen/c_runtime.bin: $(wildcard $(GUEST)/c_*) $(GUEST)/notes.h
	@mkdir -p $(@D)
	@$(COMPILE_GUEST) -fno-inline -r -nostdlib -o $@ $(filter %.c,$^)

# The probe for C and C++ knows only x86-64. Its own names are made local, so that none can clash.
NATIVE_PROBE := $(if $(filter x86_64-%,$(shell $(CC) -dumpmachine 2>/dev/null)),$(wildcard $(GUEST)/native/*))

$(BUILD)/gen/c_probe.bin: $(NATIVE_PROBE) $(GUEST)/c_runtime.h $(GUEST)/protocol.h src/base/limits.h
	@mkdir -p $(@D)
ifeq ($(NATIVE_PROBE),)
	@echo >$@
else
	@$(COMPILE_GUEST) -fno-builtin -fvisibility=hidden -r -nostdlib -o $@ $(filter %.c,$^)
	@$(OBJCOPY) --localize-hidden $@
endif

$(patsubst %,$(BUILD)/gen/%.c,supervisor c_runtime c_probe): $(BUILD)/gen/%.c: $(BUILD)/gen/%.bin
	@{ echo '#include "lang/run/compiled.h"'; \
	   echo 'const unsigned char $*_bytes[] = {'; od -An -v -tu1 $< | sed 's/[0-9]\+/&,/g'; echo '};'; \
	   echo 'const size_t $*_size = sizeof $*_bytes;'; } >$@

$(GENERATED_OBJECTS): $(BUILD)/obj/%.o: $(BUILD)/gen/%.c
	@mkdir -p $(@D)
	@$(COMPILE) -c -o $@ $<

$(BUILD)/obj/%.o: %.c | $(MESSAGE_IDS)
	@mkdir -p $(@D)
	@echo "  CC $<"
	@$(COMPILE) -MMD -MP -c -o $@ $<

$(LIBRARY): $(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	@rm -f $@ && $(AR) rcs $@ $^

$(HANOI): $(CLI_OBJECTS) $(LIBRARY)
	@mkdir -p $(@D)
	@echo "  LD $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

# One object, of what the header's functions need, with all other names made local. objcopy cannot
# do that to the intermediate code of link-time optimisation.
$(LIBRARY_OBJECTS): COMPILE += -fno-lto
$(PUBLIC_LIBRARY): $(LIBRARY) include/hanoi.h
	@mkdir -p $(@D)
	@$(CC) -r -nostdlib -o $(BUILD)/obj/hanoi.o \
	    $$(sed -n 's/^[A-Za-z].*[ *]\(hanoi_[a-z_]*\)(.*/-u \1/p' include/hanoi.h) $<
	@$(OBJCOPY) --wildcard --keep-global-symbol='hanoi_*' $(BUILD)/obj/hanoi.o
	@rm -f $@ && $(AR) rcs $@ $(BUILD)/obj/hanoi.o

$(BUILD)/gen/write_%: $(BUILD)/obj/src/tools/write_%.o $(filter-out %/main.o,$(CLI_OBJECTS)) \
                      $(LIBRARY)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(MAN_PAGE): $(BUILD)/gen/write_man_page src/tools/man-page-end.1
$(COMPLETION): $(BUILD)/gen/write_completion src/tools/completion.bash
$(MAN_PAGE) $(COMPLETION):
	@mkdir -p $(@D)
	@$(firstword $^) >$@ && cat $(filter src/tools/%,$^) >>$@

include src/front/web/wasm.mk

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)

clean:
	rm -rf $(BUILD)/*

# ---- Installing

.PHONY: install uninstall dist deb test-packages
VERSION = $(shell sed -n 's/.*define HANOI_VERSION "\(.*\)"/\1/p' include/hanoi.h)
RELEASE = hanoi-$(VERSION)
RELEASED := Makefile $(wildcard *.md .ci .clang-*) docs include lessons src tests

# Each path is quoted whole, since it may hold spaces.
INSTALLED_HANOI = "$(DESTDIR)$(BINDIR)/hanoi"
INSTALLED_LIBRARY = "$(DESTDIR)$(LIBDIR)/libhanoi.a"
INSTALLED_HEADER = "$(DESTDIR)$(INCLUDEDIR)/hanoi.h"
INSTALLED_PC = "$(DESTDIR)$(LIBDIR)/pkgconfig/hanoi.pc"
INSTALLED_MAN_PAGE = "$(DESTDIR)$(MANDIR)/man1/hanoi.1"
INSTALLED_COMPLETION = "$(DESTDIR)$(DATADIR)/bash-completion/completions/hanoi"
INSTALLED = $(INSTALLED_HANOI) $(INSTALLED_LIBRARY) $(INSTALLED_HEADER) $(INSTALLED_PC) \
            $(INSTALLED_MAN_PAGE) $(INSTALLED_COMPLETION)

install: all
	@umask 022; for file in $(INSTALLED); do mkdir -p "$${file%/*}" || exit 1; done
	$(INSTALL) -m 755 $(HANOI) $(INSTALLED_HANOI)
	$(INSTALL) -m 644 $(PUBLIC_LIBRARY) $(INSTALLED_LIBRARY)
	$(INSTALL) -m 644 include/hanoi.h $(INSTALLED_HEADER)
	$(INSTALL) -m 644 $(MAN_PAGE) $(INSTALLED_MAN_PAGE)
	$(INSTALL) -m 644 $(COMPLETION) $(INSTALLED_COMPLETION)
	@printf '%s=%s\n' prefix "$(PREFIX)" libdir "$(LIBDIR)" includedir "$(INCLUDEDIR)" \
	    version $(VERSION) | sed 's/ /\\ /g' | cat - src/tools/hanoi.pc.in >$(INSTALLED_PC)
	chmod 644 $(INSTALLED_PC)

uninstall:
	rm -f $(INSTALLED)

dist: $(PAGE_ENGINE)
	$(if $(filter %/no_engine.c,$<),$(error A release carries the web page's engine. Run: make setup dist))
	@rm -rf $(BUILD)/$(RELEASE) && mkdir -p $(BUILD)/$(RELEASE)/prebuilt
	@cp $< $(BUILD)/$(RELEASE)/prebuilt/page_engine.c
	@echo $(SOURCE_SUM) >$(BUILD)/$(RELEASE)/prebuilt/source.sum
	@cp -pR $(RELEASED) $(BUILD)/$(RELEASE)
	tar -czf $(BUILD)/$(RELEASE).tar.gz --owner=0 --group=0 --exclude __pycache__ -C $(BUILD) $(RELEASE)
	@rm -rf $(BUILD)/$(RELEASE)

# The package is built afresh from the tarball, with Debian's own flags, and with none of ours.
MAINTAINER ?= The hanoi authors <hanoi@example.org>
PACKAGING := $(BUILD)/deb/$(RELEASE)

deb: dist
	@rm -rf $(BUILD)/deb $(BUILD)/hanoi_*.deb && mkdir $(BUILD)/deb
	@tar -xzf $(BUILD)/$(RELEASE).tar.gz -C $(BUILD)/deb
	@cp -R src/tools/debian $(PACKAGING)
	@sed -i "s/@VERSION@/$(VERSION)/; s/@MAINTAINER@/$(MAINTAINER)/; s/@DATE@/$$(date -R)/" \
	    $(PACKAGING)/debian/control $(PACKAGING)/debian/changelog
	cd $(PACKAGING) && env -u MAKEFLAGS -u BUILD DEB_BUILD_OPTIONS=noautodbgsym dpkg-buildpackage -b --no-sign
	@mv $(BUILD)/deb/hanoi_*.deb $(BUILD) && rm -r $(BUILD)/deb
	@echo "Install it with: sudo apt install $$(realpath $(BUILD)/hanoi_*.deb)"

WAYS ?= deb tarball clone
test-packages: deb
	lintian --fail-on error,warning $(BUILD)/hanoi_*.deb
	sh tests/packages/bare.sh $(BUILD) $(WAYS)

# ---- Class material

demo: $(HANOI)
	@sh lessons/demo.sh $(HANOI) $(BUILD)/demo

pictures: $(HANOI)
	@PYTHON=$(PYTHON) sh docs/pictures/draw.sh $(HANOI)

# ---- Checking

ENGINE_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/test_*.c))
FRONT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/front/test_*.c))
UNIT_TESTS := $(ENGINE_TESTS) $(FRONT_TESTS)
TEST_SUPPORT := $(call objects,$(filter-out tests/unit/test_%,$(wildcard tests/unit/*.c)))
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
C_FILES := $(SOURCES) $(wildcard $(WASM)/*.[ch]) $(NATIVE_PROBE) $(wildcard $(GUEST)/*.[ch] include/*.h tests/*.c tests/unit/*.[ch] tests/front/*.c tests/bench/*.[ch] tests/fuzz/*.[ch])

$(BUILD)/obj/tests/%.o $(BUILD)/tidy/tests/%.ok: WARNINGS := -Wall
$(TEST_SUPPORT) $(UNIT_TESTS:$(BUILD)/%=$(BUILD)/obj/%.o): | test-libraries

LINK_TEST = @mkdir -p $(@D) && $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ \
            $(call pkg_config,--libs,$(TEST_LIBRARIES))

$(BUILD)/tests/front/%: $(BUILD)/obj/tests/front/%.o $(TEST_SUPPORT) $(LIBRARY)
	$(LINK_TEST) $(LIBS)

# These take in every object of the engine, so the link fails if any of them needs a front. They
# read a cursor as users do, through walking.c, which needs no library.
$(BUILD)/obj/tests/unit/%.o $(WALKING): LIBRARY_FLAGS := $(ENGINE_FLAGS)
$(BUILD)/tests/unit/%: $(BUILD)/obj/tests/unit/%.o $(TEST_SUPPORT) $(ENGINE_OBJECTS) $(WALKING)
	$(LINK_TEST) $(ENGINE_LIBS)

# This one takes in only trace/ and what is under it, to prove that a trace needs no pegs.
$(BUILD)/tests/unit/test_trace: $(BUILD)/obj/tests/unit/test_trace.o $(BUILD)/obj/messages.o \
        $(call objects,$(wildcard src/base/*.c src/messages/*.c src/trace/*.c))
	$(LINK_TEST) $(ENGINE_LIBS)

test-engine: $(ENGINE_TESTS)
	@for program in $^; do $$program || exit 1; done

test: export HANOI_BUILD := $(abspath $(BUILD))
test: export HANOI_PAGE_ENGINE := $(abspath $(PAGE_ENGINE))
test: export HANOI_CC := $(CC) $(CFLAGS)
test: export HANOI_LDFLAGS := $(LDFLAGS)
test: export PYTHONDONTWRITEBYTECODE := 1
test: all $(UNIT_TESTS) $(BUILD)/tests/front/ask_page
	@for program in $(UNIT_TESTS); do $$program || exit 1; done
	@$(PYTHON) -m pytest -q -rsfE -n auto -p no:cacheprovider tests

# A build with other flags shares this one's WebAssembly.
VARIANT := --no-print-directory PAGE_ENGINE=$(PAGE_ENGINE)
SANITIZED := $(BUILD)/sanitize

$(SANITIZED)/sanitizer.o: tests/sanitizer.c | front-libraries
	@mkdir -p $(@D)
	@$(COMPILE) -c -o $@ $<

sanitize: export G_SLICE := always-malloc
sanitize: export LSAN_OPTIONS := suppressions=$(abspath tests/leaks.supp):print_suppressions=0
sanitize: $(SANITIZED)/sanitizer.o $(PAGE_ENGINE)
	@$(MAKE) $(VARIANT) BUILD=$(SANITIZED) CFLAGS='-O1 -g $(SANITIZERS)' \
	    LDFLAGS='$(abspath $<) -Wl,--wrap=gvLayout' test

# Only these checks need Node.js. Its tools are kept with all else that is generated.
NODE_TOOLS := $(abspath $(BUILD))/node/node_modules

$(NODE_TOOLS)/.installed: tests/browser/package.json
	@mkdir -p $(BUILD)/node && cp $< $(BUILD)/node
	npm install --prefix $(BUILD)/node --no-audit --no-fund --ignore-scripts
	@touch $@

test-browser:
	@$(MAKE) --no-print-directory setup check-page

BROWSERS ?= chromium firefox
check-page: export NODE_PATH := $(NODE_TOOLS)
check-page: export HANOI_BUILD := $(abspath $(BUILD))
check-page: $(HANOI) $(NODE_TOOLS)/.installed
	$(NODE_TOOLS)/.bin/tsc -p tests/browser
	$(NODE_TOOLS)/.bin/tsc --allowJs --checkJs --noEmit --strict --target ES2022 --lib ES2022 \
	    --module node16 --typeRoots $(NODE_TOOLS)/@types $(GUEST)/*.js
	$(NODE_TOOLS)/.bin/eslint -c tests/browser/eslint.config.js src/front/web tests/browser tests/front tests/runners $(GUEST)
	for browser in $(BROWSERS); do HANOI_BROWSER=$$browser node --test tests/browser/*.test.js || exit 1; done

# CLASSIC_IMPORTER and NEW_IMPORTER name your copies of Canvas's two importers: docs/development.md.
.PHONY: test-platforms
test-platforms: export HANOI_BUILD := $(abspath $(BUILD))
test-platforms: $(HANOI)
	@test -d "$(CLASSIC_IMPORTER)" -a -d "$(NEW_IMPORTER)" || \
	    { echo "Set CLASSIC_IMPORTER and NEW_IMPORTER, as docs/development.md says." >&2; exit 1; }
	@$(PYTHON) -B -m pytest -q -p no:cacheprovider tests/platforms/check_qti.py

# LibreOffice and TeX are large and slow, so `make test` leaves these checks out.
.PHONY: test-paper check-paper
test-paper:
	@$(MAKE) --no-print-directory setup check-paper

check-paper: export HANOI_BUILD := $(abspath $(BUILD))
check-paper: $(HANOI)
	@$(PYTHON) -B -m pytest -q -rsfE -p no:cacheprovider tests/check_paper.py

strict: $(PAGE_ENGINE)
	@$(MAKE) $(VARIANT) BUILD=$(BUILD)/strict CFLAGS='-O2 -Werror' all

lint: $(patsubst %,$(BUILD)/tidy/%.ok,$(filter-out $(WASM)/%,$(filter %.c,$(C_FILES))))
	@clang-format --dry-run --Werror $(C_FILES)
	$(PYTHON) -m flake8 --max-line-length 100 --extend-exclude tests/fixtures,tests/fuzz/seeds tests docs $(GUEST)
	$(PYTHON) -m mypy --strict --cache-dir $(BUILD)/tidy $(GUEST)/shim_python.py $(GUEST)/probe_python*.py
	@cp $(GUEST)/shim_launcher.java $(BUILD)/tidy/Launcher.java
	javac -Xlint:all -Werror -d $(BUILD)/tidy $(BUILD)/tidy/Launcher.java $(GUEST)/java/*.java
	shellcheck .ci/run lessons/*.sh docs/pictures/*.sh src/tools/*.bash $(WASM)/*.sh tests/packages/*.sh

# How far the analyzer follows each function's paths. Its own default, 225000, is four times as slow.
ANALYZER_NODES ?= 25000
ANALYZER := -Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_NODES)

$(BUILD)/tidy/%.ok: % .clang-tidy $(filter %.h,$(C_FILES)) | $(MESSAGE_IDS)
	@mkdir -p $(@D)
	@echo "  TIDY $<"
	@clang-tidy --quiet $< -- $(LANGUAGE) $(WARNINGS) $(ANALYZER) >$@ 2>&1 || { cat $@; exit 1; }

format:
	@clang-format -i $(C_FILES)

BENCH_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/bench/*.c))

$(BUILD)/tests/bench/%: tests/bench/%.c $(LIBRARY)
	@mkdir -p $(@D)
	@$(CC) $(LANGUAGE) -O2 $(LDFLAGS) -o $@ $^ $(LIBS)

bench: export NODE_PATH := $(NODE_TOOLS)
bench: export HANOI_BUILD := $(abspath $(BUILD))
bench: $(HANOI) $(BENCH_PROGRAMS) $(BUILD)/tests/front/ask_page $(NODE_TOOLS)/.installed
	@$(PYTHON) -B tests/bench/bench.py $(BUILD) $(GROUPS)

# ---- Fuzzing. Corpora and findings stay in $(BUILD)/fuzz; make -j4 fuzz runs four at once.

FUZZ_RUNS ?= 1000000
FUZZ_READERS ?= $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
FUZZ_SUPPORT := $(call objects,$(filter-out tests/fuzz/fuzz_%,$(wildcard tests/fuzz/*.c)))
FUZZ_SEEDS_documents := tests/fixtures/homework/submission.zip
FUZZ_SEEDS_hand_in := $(wildcard tests/fixtures/progress/*-1.yaml)
FUZZ_SEEDS_moves := $(wildcard tests/fixtures/moves/*)
FUZZ_SEEDS_program := $(wildcard lessons/programs/* tests/fixtures/programs/* tests/fixtures/shapes/*)

# The longest input, in bytes. Short ones are quick, and a longer seed is cut. FUZZ_BYTES sets all.
FUZZ_BYTES_answers := 80
FUZZ_BYTES_commands := 160
FUZZ_BYTES_documents := 400
FUZZ_BYTES_hand_in := 600
FUZZ_BYTES_moves := 160
FUZZ_BYTES_page := 400
FUZZ_BYTES_placeholders := 120
FUZZ_BYTES_program := 600
FUZZ_BYTES_roster := 72
FUZZ_BYTES ?= $(or $(FUZZ_BYTES_$*),200)

# Tracing comparisons, and keeping much freed memory or long stacks, would each slow every input.
FUZZ_FLAGS := -O1 -g $(SANITIZERS) -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp
FUZZ_ASAN := quarantine_size_mb=1:malloc_context_size=2:max_malloc_fill_size=64
FUZZ_WRAPS := -Wl,--wrap=g_regex_new,--wrap=g_regex_match_simple,--wrap=g_regex_split_simple
.PHONY: fuzz $(FUZZ_READERS:%=fuzz-%)

fuzz: $(PAGE_ENGINE)
	@$(MAKE) $(VARIANT) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(FUZZ_FLAGS)' $(FUZZ_READERS:%=fuzz-%)

$(BUILD)/fuzz_commands: $(call objects,src/front/cli/arguments.c src/front/cli/options.c)
$(BUILD)/fuzz_%: $(BUILD)/obj/tests/fuzz/fuzz_%.o $(FUZZ_SUPPORT) $(LIBRARY)
	@$(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) $(FUZZ_WRAPS) -o $@ $(filter %.o,$^) $(LIBRARY) $(LIBS)

# Leaks are looked for once, at the end. The entropic schedule costs more than a quick parser does.
$(FUZZ_READERS:%=fuzz-%): fuzz-%: $(BUILD)/fuzz_%
	@mkdir -p $(BUILD)/corpus/$* $(BUILD)/findings
	@cp $(FUZZ_SEEDS_$*) tests/fuzz/seeds/$*/* $(BUILD)/corpus/$*
	G_SLICE=always-malloc ASAN_OPTIONS=$(FUZZ_ASAN) $< -runs=$(FUZZ_RUNS) -max_len=$(FUZZ_BYTES) \
	    -timeout=60 -detect_leaks=0 -mutate_depth=2 -entropic=0 -reload=0 -print_funcs=0 \
	    -print_final_stats=1 -artifact_prefix=$(BUILD)/findings/$*- $(BUILD)/corpus/$*

endif
