# A thin front for CMake. Every target first installs what it is missing.
.PHONY: all run install packages test test-slow old-browsers fuzz monkey races coverage lint style tidy
.PHONY: format bench tools bindings pictures weights books explorer puzzles openings starts clean
.PHONY: test-builds test-page test-node test-c arm test-arm
.DEFAULT_GOAL := all

PREFIX = /usr/local
# The system's, which has the modules that scripts/setup installs.
PYTHON = /usr/bin/python3
RUFF = PATH="$$PATH:.cache/ruff/bin" ruff
C_FILES = $(shell find include src tests tools examples -name '*.[ch]')
FUZZ_TARGETS = $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
FUZZ_SECONDS = 600
NODE_TEST = node --test --test-reporter=spec --test-concurrency=$(FILES_AT_ONCE)
FILES_AT_ONCE = 3
PROGRAM_TESTS = tests/cli/*.test.js tests/server/*.test.js
SLOW_TESTS = $(wildcard tests/install/*.test.js) tests/page/monkey.test.js
ONLINE_TESTS = tests/page/online.test.js tests/page/club.test.js
OLD_BROWSER_TESTS = tests/browsers/old.test.js
ARM_TESTS = tests/arm/arm.test.js
QUICK_TESTS = $(filter-out $(SLOW_TESTS) $(OLD_BROWSER_TESTS) $(ARM_TESTS),$(wildcard tests/*/*.test.js))

# Builds a preset in a folder, or else in one of its name under build.
folder = $(or $(2),build/$(1))
build = { test -f $(folder)/build.ninja || cmake --preset $(1) >/dev/null; } && cmake --build $(folder)
bindings = scripts/run-ts tools/bindings/bindings.ts build/print-constants $(1)
c_tests = ctest --output-on-failure --parallel 2 --test-dir $(1)

all:
	@scripts/setup build
	@$(call build,release,build)

run: all
	@build/fanorona serve $(ARGS)

install: all
	@cmake --install build --prefix "$(or $(prefix),$(PREFIX))"

packages: all
	@scripts/setup packages
	@cmake --build build --target package page-archive
	@PYTHON=$(PYTHON) scripts/wheel

arm: all
	@scripts/setup arm
	@$(call build,arm)

tools: all
	@cmake --build build --target tools

# The parts run side by side, so that one computes while another waits. Each reports as it ends.
test: test-builds
	@$(MAKE) --no-print-directory --jobs=3 --keep-going --output-sync --assume-old=test-builds \
	  test-page test-node test-c

# It shares the ordinary build, in which warnings are errors from then on.
test-builds:
	@scripts/setup build test
	@cmake --preset tests >/dev/null && cmake --build build --target all tools c-tests
	@$(call build,sanitized) --target all c-tests

test-page: test-builds
	@$(NODE_TEST) $(filter tests/page/%,$(QUICK_TESTS))

test-node: FILES_AT_ONCE = 2
test-node: test-builds
	@$(NODE_TEST) $(filter-out tests/page/%,$(QUICK_TESTS))

test-c: test-builds
	@$(call c_tests,build) && $(call c_tests,build/sanitized)

test-slow: tools packages
	@scripts/setup test slow
	@$(call build,sanitized) --target fanorona fuzzers
	@printf '%s\n' $(FUZZ_TARGETS) | xargs -I '{}' scripts/fuzz '{}' replay
	FANORONA=build/sanitized/fanorona NGINX=yes $(NODE_TEST) $(ONLINE_TESTS) $(SLOW_TESTS) $(PROGRAM_TESTS)

test-arm: arm
	@$(NODE_TEST) $(ARM_TESTS)

old-browsers: all
	@scripts/setup browsers
	@$(NODE_TEST) $(OLD_BROWSER_TESTS)

fuzz: all
	@scripts/setup test
	@$(call build,fuzz) --target fuzzers
	@printf '%s\n' $(FUZZ_TARGETS) | xargs -P 2 -I '{}' scripts/fuzz '{}' $(FUZZ_SECONDS)

monkey: tools
	@scripts/setup test
	MONKEY_RUNS=$${MONKEY_RUNS:-20} MONKEY_ACTIONS=500 $(NODE_TEST) tests/page/monkey.test.js

races: tools
	@scripts/setup test
	@$(call build,races) --target all c-tests && $(call c_tests,build/races)
	TSAN_OPTIONS=halt_on_error=1 FANORONA=build/races/fanorona $(NODE_TEST) $(PROGRAM_TESTS)

coverage: tools
	@scripts/setup test
	@$(call build,coverage) --target all c-tests
	@scripts/coverage

lint: style tidy

tidy:
	@scripts/setup build test lint
	@echo clang-tidy && scripts/tidy $(filter %.c,$(C_FILES))

style: tools
	@scripts/setup lint
	@echo includes && scripts/check-includes
	@echo symbols && scripts/check-symbols
	@echo layers && scripts/run-ts tools/check-layers.ts
	@echo bindings && $(call bindings,build/scripts) && for file in terms/constants terms/api core/exports; do \
	  diff web/src/$$file.ts build/scripts/$$file.ts || { echo "Run make bindings."; exit 1; }; done
	@echo clang-format && clang-format --dry-run --Werror $(C_FILES)
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc -p web/src && node_modules/.bin/tsc -p web/workers && node_modules/.bin/tsc -p .
	$(RUFF) check --quiet && $(RUFF) format --check --quiet && .cache/learning/bin/mypy

format:
	@scripts/setup build lint
	@clang-format -i $(C_FILES)
	@node_modules/.bin/biome check --write
	@$(RUFF) check --quiet --fix && $(RUFF) format --quiet

bench: tools packages
	@scripts/setup test learning bench
	for bench in tests/bench/*.js; do node $$bench || exit 1; done

bindings:
	@scripts/setup build lint
	@$(call build,release,build) --target print-constants
	@$(call bindings,web/src)

pictures: all
	@scripts/setup test
	CHROMIUM=$${CHROMIUM:-$$(command -v chromium-headless-shell || command -v chromium)} scripts/run-ts tools/pictures.ts

weights: tools
	scripts/train

build/house.proof: | tools
	build/fanorona tables build --rules house --lead --stones 7 --dir build/training/tables
	build/fanorona solve --rules house --threads 1 --dir build/training/tables --proof build/house.proof

books: tools build/house.proof
	build/make-book traditional 300 3000000 data/traditional.book
	build/make-book house 300 3000000 data/house.book build/house.proof

explorer: tools build/house.proof
	build/make-explorer 10500 build/house.proof data

puzzles: tools
	build/mine-puzzles 2400 data/puzzles.tsv

openings: tools
	build/mine-openings traditional data/traditional.openings
	build/mine-openings house data/house.openings

starts: tools
	build/mine-starts 4096 build/daily-starts.txt

clean:
	rm -rf build
