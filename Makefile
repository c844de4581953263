# A thin front for CMake. Every target first installs what it is missing.
.PHONY: all run test lint format bench pictures clean
.DEFAULT_GOAL := all

C_FILES = $(shell find src tests tools -name '*.[ch]')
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
	@cmake --build build --target make-run
	node --test --test-reporter=spec tests/*/*.test.js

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
	@scripts/setup test
	@cmake --build build --target make-run
	node tests/bench/page.js

pictures: all
	@scripts/setup test
	CHROMIUM=$${CHROMIUM:-$$(command -v chromium)} scripts/run-ts tools/pictures.ts

clean:
	rm -rf build
