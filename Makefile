# A thin front for CMake. Every target first installs what it is missing.
.PHONY: all run test fuzz lint format bench pictures weights books puzzles clean
.DEFAULT_GOAL := all

C_FILES = $(shell find src tests tools -name '*.[ch]')
FUZZ_TARGETS = position record request ugi
FUZZ_SECONDS = 600
NODE_TEST = node --test --test-reporter=spec --test-concurrency=3
configure = test -f $(2)/build.ninja || cmake --preset $(1) >/dev/null

all:
	@scripts/setup build
	@$(call configure,release,build)
	@cmake --build build

run: all
	@build/fanorona serve $(ARGS)

test: all
	@scripts/setup test
	@for preset in gcc sanitized; do \
	  { $(call configure,$$preset,build/$$preset); } && cmake --build build/$$preset && \
	  ctest --test-dir build/$$preset --output-on-failure --parallel 2 || exit 1; \
	done
	@$(MAKE) --no-print-directory fuzz FUZZ_SECONDS=5
	@cmake --build build --target tools
	$(NODE_TEST) tests/page/*.js tests/wasm/*.js tests/cli/*.js tests/server/*.js
	FANORONA=build/sanitized/fanorona $(NODE_TEST) tests/cli/*.js tests/server/*.js

fuzz: all
	@scripts/setup test
	@$(call configure,fuzz,build/fuzz)
	@cmake --build build/fuzz --target fuzzers
	@for target in $(FUZZ_TARGETS); do scripts/fuzz $$target $(FUZZ_SECONDS) || exit 1; done

lint: all
	@scripts/setup test lint
	@echo clang-format && clang-format --dry-run --Werror $(C_FILES)
	@echo clang-tidy && scripts/tidy $(filter %.c,$(C_FILES))
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc -p web/src && node_modules/.bin/tsc -p web/workers && node_modules/.bin/tsc -p .

format:
	@scripts/setup build lint
	@clang-format -i $(C_FILES)
	@node_modules/.bin/biome check --write

bench: all
	@scripts/setup test bench
	@cmake --build build --target tools
	node tests/bench/page.js
	node tests/bench/hall.js
	node tests/bench/master.js
	node tests/bench/review.js

pictures: all
	@scripts/setup test
	CHROMIUM=$${CHROMIUM:-$$(command -v chromium)} scripts/run-ts tools/pictures.ts

weights: all
	@cmake --build build --target tools
	scripts/train

books: all
	@cmake --build build --target tools
	build/make-book traditional 300 3000000 data/traditional.book
	build/make-book house 300 3000000 data/house.book

puzzles: all
	@cmake --build build --target tools
	build/mine-puzzles 2400 data/puzzles.tsv

clean:
	rm -rf build
