VERSION := 1.2.0
BUILD ?= build
PREFIX ?= /usr/local

CFLAGS ?= -O2 -g
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wwrite-strings -Wno-overlength-strings
HARDENING := -fstack-protector-strong -fPIE
LIBRARIES := glib-2.0 gio-2.0 yaml-0.1 libpcre2-8 libarchive jansson libseccomp libxml-2.0 libxxhash
# The shell asks pkg-config as each recipe runs, so that `make deps` can install it first.
INCLUDES = -I. $$(pkg-config --cflags $(LIBRARIES) | sed 's/-I/-isystem /g')
LANGUAGE = -std=c11 -D_GNU_SOURCE -DPCRE2_CODE_UNIT_WIDTH=8 -DPUSHKIT_VERSION='"$(VERSION)"' \
	-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_72 -DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_72 \
	$(INCLUDES)
LINK = $(CC) $(CFLAGS) $(SANITIZE) $(LDFLAGS) -pie -Wl,-z,relro,-z,now,--as-needed,--build-id -o $@ $^ \
	$$(pkg-config --libs $(LIBRARIES)) -lm

sources_in = $(sort $(shell find $(1) -name '*.c'))
objects_of = $(patsubst %.c,$(BUILD)/%.o,$(1))

FOLDERS := solver checker gen maze toolkit cli
SUPERVISOR_SOURCES := $(wildcard toolkit/run/sandbox/supervisor/*.c)
# The programs that go into packages are built in as text, and are not compiled here.
ASSETS := $(sort $(shell find $(FOLDERS) -path '*/assets/*' -type f))
LIBRARY_SOURCES := $(filter-out cli/main.c checker/standalone/% $(ASSETS) \
	$(filter-out %/packet.c %/usage.c,$(SUPERVISOR_SOURCES)), \
	$(call sources_in,$(FOLDERS)))

.PHONY: all deps demo test lint format bench clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/pushkit

# ---- Packages of Debian and Ubuntu

BUILD_PACKAGES := gcc g++ libc6-dev pkg-config libglib2.0-dev libyaml-dev libpcre2-dev \
	libarchive-dev libjansson-dev libseccomp-dev libxml2-dev libxxhash-dev
RUN_PACKAGES := tzdata bubblewrap python3 default-jdk-headless
STATEMENT_PACKAGES := pandoc texlive-xetex poppler-utils librsvg2-bin fonts-lmodern fonts-dejavu \
	fonts-wqy-microhei
TEST_PACKAGES := time clang libcmocka-dev bats jq parallel unzip zip libxml2-utils \
	python3-yaml python3-jsonschema locales chromium nodejs groff-base libclang-rt-dev \
	$$(grep -qx ID=debian /etc/os-release && echo firefox-esr || echo firefox) \
	strace zsh dpkg-dev pypy3 golang-go kotlin rustc fp-compiler
LINT_PACKAGES := clang-format clang-tidy shellcheck eslint lua-check pyflakes3

# Installs what building and running need, and what the other goals on the command line do.
deps:
	@.ci/install-packages $(BUILD_PACKAGES) $(RUN_PACKAGES) $(STATEMENT_PACKAGES) $(EXTRA_PACKAGES) \
		$(if $(filter test fuzz bench lint,$(MAKECMDGOALS)),$(TEST_PACKAGES)) \
		$(if $(filter deb,$(MAKECMDGOALS)),dpkg-dev) \
		$(if $(filter lint format,$(MAKECMDGOALS)),$(LINT_PACKAGES))

# Keeps `make -j deps demo` in order.
AFTER_DEPS := $(filter deps,$(MAKECMDGOALS))

# ---- The program

$(BUILD)/pushkit: $(BUILD)/cli/main.o $(if $(SANITIZE),$(BUILD)/tests/support/false_leaks.o) \
		$(BUILD)/libpushkit.a
	$(LINK)

$(BUILD)/libpushkit.a: $(call objects_of,$(LIBRARY_SOURCES)) $(BUILD)/embedded.o
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/%.o: %.c | $(AFTER_DEPS)
	@mkdir -p $(@D)
	@echo "$(CC) $<"
	@$(CC) $(LANGUAGE) $(WARNINGS) $(WERROR) $(HARDENING) $(CPPFLAGS) $(CFLAGS) $(SANITIZE) \
		-MMD -MP -c -o $@ $<

-include $(if $(wildcard $(BUILD)),$(shell find $(BUILD) -name '*.d'))

# ---- The portable core, joined into the single files that go into packages

STANDALONE := $(patsubst checker/%,$(BUILD)/%,$(wildcard checker/standalone/*.c))

$(BUILD)/standalone/%.c: checker/standalone/%.c checker/standalone/join.awk \
		$(wildcard solver/*.[ch] checker/*.[ch])
	@mkdir -p $(@D)
	@awk -f checker/standalone/join.awk $< $(sort $(filter-out $<,$(filter %.c,$^))) >$@

# ---- The sandbox's supervisor. It is never sanitized: its own memory would count as a program's.

$(BUILD)/supervisor: $(SUPERVISOR_SOURCES) \
		$(wildcard toolkit/run/sandbox/supervisor/*.h) | $(AFTER_DEPS)
	@mkdir -p $(@D)
	@echo "$(CC) toolkit/run/sandbox/supervisor"
	@$(CC) -std=c11 -D_GNU_SOURCE -I. $(WARNINGS) $(WERROR) $(HARDENING) -O2 -s -pie \
		-Wl,-z,relro,-z,now -o $@ $(filter %.c,$^)

# ---- Files built into the program (toolkit/base/resource.h)

# What `pushkit new` copies, and the programs that maze/ready_programs.c knows.
TEMPLATES := docs/problem.schema.json $(sort $(shell find problems/pushing-boxes problems/push \
	$(wildcard problems/*-hard/submissions) \
	'(' -name build -o -name __pycache__ -o -name '.*' -o -name tests.lock ')' -prune -o -type f -print))
EMBEDDED := $(ASSETS) $(wildcard toolkit/judge/checkers/difference.[ch]) \
	$(TEMPLATES) $(STANDALONE) $(BUILD)/supervisor

$(BUILD)/embedded.c: $(EMBEDDED) Makefile | $(AFTER_DEPS)
	@mkdir -p $(@D)
	@{ echo '<gresources><gresource prefix="/">'; \
	  $(foreach file,$(EMBEDDED),echo '<file alias="$(file:$(BUILD)/%=%)">$(file)</file>';) \
	  echo '</gresource></gresources>'; } >$(BUILD)/embedded.xml
	@glib-compile-resources --generate-source --c-name embedded \
		--target $@ $(BUILD)/embedded.xml

$(BUILD)/embedded.o: $(BUILD)/embedded.c
	@$(CC) $(INCLUDES) $(HARDENING) -c -o $@ $<

# ---- The main job, on both classic problems. The packages hold only our own code, so they are
# verified without a sandbox, which many containers cannot start.

demo: $(BUILD)/pushkit
	$< gen problems/pushing-boxes
	$< package problems/pushing-boxes --format icpc -o $(BUILD)/demo/
	$< gen problems/push
	$< package problems/push --format icpc -o $(BUILD)/demo/
	$< verify --no-sandbox $(BUILD)/demo/pushingboxes.zip $(BUILD)/demo/push.zip
	$< package --no-sandbox examples/shelf --format dmoj -o $(BUILD)/demo/
	$< contest --no-sandbox examples/contest --html $(BUILD)/demo/standings.html \
		--feedback $(BUILD)/demo/feedback

# ---- Installing. The program is one file: all that it needs is built into it.

BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
DOCDIR ?= $(PREFIX)/share/doc/pushkit
BASHDIR ?= $(PREFIX)/share/bash-completion/completions
ZSHDIR ?= $(PREFIX)/share/zsh/site-functions
DIST := pushkit-$(VERSION)
# The pages link to each other and to the ready problems, so they keep their places.
INSTALLED_DOCS = $(wildcard README.md CHANGELOG.md) $(filter-out %.awk,$(wildcard docs/*)) $(wildcard problems examples)
ARCHIVE := tar --create --exclude='problems/*/build' --exclude=__pycache__ --sort=name \
	--owner=0 --group=0 --numeric-owner --mode=u+w,go=rX

.PHONY: install uninstall dist deb
install: $(BUILD)/pushkit
	install -d "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(MANDIR)/man1" "$(DESTDIR)$(DOCDIR)"
	install -m 755 $< "$(DESTDIR)$(BINDIR)/pushkit"
	awk -v version=$(VERSION) -v docdir="$(DOCDIR)/docs" -f docs/man.awk docs/commands.md \
		>"$(DESTDIR)$(MANDIR)/man1/pushkit.1"
	chmod 644 "$(DESTDIR)$(MANDIR)/man1/pushkit.1"
	install -d "$(DESTDIR)$(BASHDIR)" "$(DESTDIR)$(ZSHDIR)"
	umask 022 && $< --completions bash >"$(DESTDIR)$(BASHDIR)/pushkit" && \
		$< --completions zsh >"$(DESTDIR)$(ZSHDIR)/_pushkit"
	umask 022 && $(ARCHIVE) $(INSTALLED_DOCS) | \
		tar --extract --no-same-owner --directory "$(DESTDIR)$(DOCDIR)"

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/pushkit" "$(DESTDIR)$(MANDIR)/man1/pushkit.1" \
		"$(DESTDIR)$(BASHDIR)/pushkit" "$(DESTDIR)$(ZSHDIR)/_pushkit"
	find $(INSTALLED_DOCS) -type f | \
		while read -r file; do rm -f "$(DESTDIR)$(DOCDIR)/$$file" || exit; done
	[ ! -d "$(DESTDIR)$(DOCDIR)" ] || find "$(DESTDIR)$(DOCDIR)" -type d -empty -delete

deb: $(BUILD)/pushkit
	rm -rf $(BUILD)/deb
	@$(MAKE) --no-print-directory install DESTDIR="$(abspath $(BUILD))/deb/debian/pushkit" \
		PREFIX=/usr ZSHDIR=/usr/share/zsh/vendor-completions
	debian/make-deb $(BUILD)/deb $(VERSION)

dist:
	@mkdir -p $(BUILD)
	$(ARCHIVE) --gzip --file $(BUILD)/$(DIST).tar.gz --transform='s,^,$(DIST)/,S' \
		Makefile $(FOLDERS) tests docs debian \
		$(wildcard README.md CHANGELOG.md LICENSE* problems examples .ci .clang-* .eslintrc.json .luacheckrc .git?*)

# ---- Tests, lint and benchmarks

UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(filter %_test.c,$(call sources_in,tests)))
TEST_SUPPORT := $(call objects_of,$(wildcard tests/support/*.c))
# Narrow a run with, for example, TESTS="build/tests/solver/solve_test tests/cli/solve.bats".
TESTS ?= $(UNIT_TESTS) $(sort $(shell find tests -name '*.bats'))

$(BUILD)/tests/%_test: $(BUILD)/tests/%_test.o $(TEST_SUPPORT) $(BUILD)/libpushkit.a
	@$(LINK) -lcmocka

test: $(BUILD)/pushkit $(filter $(BUILD)/%,$(TESTS))
	@BUILD=$(abspath $(BUILD)) tests/run $(TESTS)

# Narrow a run with FILES="...".
FILES ?= $(shell find $(FOLDERS) tests -name '*.[ch]')
SCRIPTS = $(wildcard .ci/* debian/make-deb tests/run tests/fuzz/run) $(shell find tests -name '*.bats' -o -name '*.*sh')

# NODE_PATH lets Debian's eslint find its modules under a Node.js from elsewhere too. A package
# defines the PK_ names ahead of the Python that it ships.
lint: | $(AFTER_DEPS)
	clang-format --dry-run --Werror $(FILES)
	printf '%s\n' $(filter %.c,$(FILES)) | \
		xargs -r -P "$$(nproc)" -I{} clang-tidy --quiet {} -- $(LANGUAGE)
	shellcheck -x $(SCRIPTS)
	tests/lint/includes.sh $(FOLDERS)
	NODE_PATH=/usr/share/nodejs eslint --format unix --max-warnings 0 maze toolkit tests
	luacheck --quiet --no-color toolkit tests
	PYFLAKES_BUILTINS=$$(grep -rhoE --include='*.[ch]' 'PK_[A-Z_]+' toolkit | sort -u | paste -sd,) \
		pyflakes3 toolkit tests

format:
	clang-format -i $(FILES)

BENCH_TOOLS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/bench/*.c))

$(BENCH_TOOLS): %: %.o $(TEST_SUPPORT) $(BUILD)/libpushkit.a
	@$(LINK) -lcmocka

bench: $(BUILD)/pushkit $(BENCH_TOOLS)
	@for benchmark in $(or $(BENCHMARKS),$(wildcard tests/bench/*.sh)); do \
		BUILD=$(abspath $(BUILD)) $$benchmark || exit; done

# ---- Fuzzing: a short seeded run, or with FUZZ_SECONDS=600 a long one.

# Narrow a run with, for example, FUZZ_TARGETS="mazes spec".
FUZZ_TARGETS ?= $(patsubst tests/fuzz/%_fuzz.c,%,$(wildcard tests/fuzz/*_fuzz.c))
FUZZ_RUNS ?= 20000
FUZZERS = $(FUZZ_TARGETS:%=$(BUILD)/fuzz/tests/fuzz/%_fuzz)

$(BUILD)/tests/fuzz/%_fuzz: $(BUILD)/tests/fuzz/%_fuzz.o $(BUILD)/tests/support/false_leaks.o \
		$(BUILD)/libpushkit.a
	@$(LINK) -fsanitize=fuzzer

.PHONY: fuzz
fuzz:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/fuzz CC=clang CFLAGS="-O1 -g" $(FUZZERS) \
		SANITIZE="-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all"
	@for fuzzer in $(FUZZERS); do \
		FUZZ_RUNS=$(FUZZ_RUNS) FUZZ_SECONDS=$(FUZZ_SECONDS) tests/fuzz/run $$fuzzer || exit; done

clean:
	rm -rf $(BUILD) problems/*/build
