# A thin front for CMake. docs/development.md describes the targets.

BUILD ?= build
# ON or OFF. The build folder remembers it.
STATIC ?=
PREFIX ?= /usr/local
STRICT ?= OFF
JOBS ?= $(shell nproc)
# Which tests to run, or problems to measure or fuzz, as a regular expression over their names.
ONLY ?= .
# For the benchmark: sections and options (bench/bench.py --help), and a folder of other programs.
BENCH ?=
PEERS ?=
# How long to fuzz.
SECONDS ?= 120

MAKEFLAGS += --no-print-directory
linking = $(if $(STATIC),-DPURI_STATIC=$(STATIC))
configure = cmake -S . -B $(1) -G Ninja --log-level=WARNING -DPURI_STRICT=$(STRICT)
run_tests = ctest --test-dir $(1) --parallel $(JOBS) --output-on-failure --no-tests=error -R '$(ONLY)'

.PHONY: all web install uninstall package test test-sanitized test-slow fuzz bench bench-collection bench-hunt bench-web lint format clean

all:
	@scripts/install-packages.sh build
	@test -f $(BUILD)/build.ninja || $(call configure,$(BUILD)) $(linking)
	@$(if $(STATIC),cmake -S . -B $(BUILD) --log-level=WARNING $(linking))
	@cmake --build $(BUILD) --parallel $(JOBS) --target puri

# The shell leaves a ~ after PREFIX= as it is.
install: all
	@cmake --build $(BUILD) --parallel $(JOBS) --target installed
	@prefix='$(PREFIX)'; case $$prefix in '~'/*) prefix=$$HOME/$${prefix#*/};; esac; \
	cmake --install $(BUILD) --prefix "$$prefix"

web:
	@scripts/install-packages.sh build web
	@test -f $(BUILD)/wasm/build.ninja || $(call configure,$(BUILD)/wasm) --toolchain cmake/Wasi.cmake \
		-DJANSSON_SOURCE="$${XDG_CACHE_HOME:-$$HOME/.cache}/puri/jansson-2.14"
	@cmake --build $(BUILD)/wasm --parallel $(JOBS)
	@node web/build.mjs $(BUILD)/wasm/core.wasm $(BUILD)/web

uninstall:
	xargs -d '\n' rm -f <$(BUILD)/install_manifest.txt

package: all
	@cmake --build $(BUILD) --parallel $(JOBS) --target installed
	cd $(BUILD) && cpack

test:
	@scripts/install-packages.sh build test web
	@$(MAKE) web
	$(call configure,$(BUILD)) $(linking) -DPURI_TESTS=ON
	cmake --build $(BUILD) --parallel $(JOBS)
	$(call run_tests,$(BUILD)) -LE slow

test-sanitized:
	@scripts/install-packages.sh build test clang
	$(call configure,$(BUILD)/sanitized) -DCMAKE_C_COMPILER=clang -DPURI_SANITIZE=ON -DPURI_TESTS=ON \
		-DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld
	cmake --build $(BUILD)/sanitized --parallel $(JOBS)
	$(call run_tests,$(BUILD)/sanitized) -LE 'slow|unsanitized$(if $(PURI_THOROUGH),,|overlapping)'

test-slow:
	@scripts/install-packages.sh build test web
	@$(MAKE) web
	$(call configure,$(BUILD)) $(linking) -DPURI_TESTS=ON
	cmake --build $(BUILD) --parallel $(JOBS)
	$(call run_tests,$(BUILD)) -L slow
	$(if $(filter .,$(ONLY)),$(MAKE) test-sanitized lint PURI_THOROUGH=1)

fuzz:
	@scripts/install-packages.sh build test clang
	$(call configure,$(BUILD)/fuzz) -DCMAKE_C_COMPILER=clang -DPURI_SANITIZE=ON -DPURI_FUZZ=ON -DPURI_TESTS=ON
	cmake --build $(BUILD)/fuzz --parallel $(JOBS) --target fuzz_problems fuzz_formats
	tests/fuzz/fuzz_formats.sh $(BUILD)/fuzz $(SECONDS)
	tests/fuzz/fuzz.sh $(BUILD)/fuzz $(SECONDS) '$(ONLY)'

bench:
	@$(MAKE) all >&2
	@scripts/install-packages.sh bench
	@cmake --build $(BUILD) --parallel $(JOBS) --target bench_programs >&2
	@python3 -B bench/bench.py --build $(BUILD) --only '$(ONLY)' $(if $(PEERS),--peers '$(PEERS)') $(BENCH)

bench-collection:
	@$(MAKE) all >&2
	@python3 -B bench/collection.py --build $(BUILD) $(CHECKOUT) $(BENCH)

bench-hunt:
	@$(MAKE) all >&2
	@scripts/install-packages.sh test
	@cmake --build $(BUILD) --parallel $(JOBS) --target spawn_loop >&2
	@python3 -B bench/hunt_rate.py --build $(BUILD) $(BENCH)

bench-web:
	@$(MAKE) all web >&2
	@scripts/install-packages.sh test
	@PURI=$(BUILD)/puri PURI_WEB=$(BUILD)/web node bench/web.mjs

lint:
	@scripts/install-packages.sh build test web lint
	$(call configure,$(BUILD)) $(linking) -DPURI_TESTS=ON
	scripts/lint.sh $(BUILD)

format:
	git ls-files -z '*.c' '*.h' '*.cpp' '*.java' | xargs -0 clang-format -i
	black --quiet .

clean:
	rm -rf $(BUILD)
