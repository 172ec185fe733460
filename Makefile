SWIFT_FILES := $(wildcard Package.swift Sources Tests Benchmarks fixtures)
PAGES := $(wildcard docs README.md)
# The animated fixtures are also checked at these moments, each with a folder of its own.
MOMENTS := 0.25 0.6
TEST_AT = .build/debug/tintype test fixtures/animated --time $(1) --golden golden-images/at-$(1)s

PREFIX ?= /usr/local
# The build that is installed or packed.
CONFIGURATION ?= release
# Only some shells expand the tilde in PREFIX=~/.local.
ROOT = $(DESTDIR)$(shell printf %s "$(PREFIX)" | sed "s|^~/|$$HOME/|")

.PHONY: bench build test golden figures coverage demo lint format setup test-tools gallery clean
.PHONY: products install uninstall dist check-install check-package soak

# Leaves the command at .build/release/tintype.
build: setup
	swift build -c release

# The tests drive the debug build of the command, so every product is built first.
test: test-tools
	swift build --build-tests
	swift test --skip-build
	.build/debug/tintype test --record never
	.build/debug/tintype docs $(PAGES) --check --strict
	for t in $(MOMENTS); do $(call TEST_AT,$${t}) --record never || exit 1; done

# Brings golden-images up to date. A run that records fails, so a second run says whether all is well now.
golden: setup
	swift build
	.build/debug/tintype test --record failed --prune || .build/debug/tintype test --record never
	for t in $(MOMENTS); do $(call TEST_AT,$${t}) --record failed || $(call TEST_AT,$${t}) --record never || exit 1; done

# Redraws the figures of the documentation.
figures: setup
	swift build
	.build/debug/tintype docs $(PAGES) --strict

# Makes the gallery of the fixtures, and the pictures of it in the documentation.
gallery: test-tools
	swift build
	scripts/gallery-figures.sh

# Rewrites the table in docs/coverage.md.
coverage: setup
	TINTYPE_WRITE_COVERAGE=1 swift test --filter CoverageTests

# Speed is reported, never tested. See docs/performance.md.
bench: build
	swift build --product tintype-bench
	python3 Benchmarks/run.py

# Many more random scenes than the tests have time for.
soak: setup
	swift build --build-tests
	scripts/soak.sh

products: setup
	swift build -c $(CONFIGURATION)

install: products
	scripts/install.sh .build/$(CONFIGURATION) "$(ROOT)"

uninstall:
	cd "$(ROOT)" && rm -rf bin/tintype lib/tintype share/doc/tintype \
		share/bash-completion/completions/tintype share/fish/vendor_completions.d/tintype.fish

dist: products
	scripts/dist.sh .build/$(CONFIGURATION) .build/dist

check-install: products
	scripts/check-install.sh .build/$(CONFIGURATION)

check-package: setup
	scripts/check-package.sh

demo: build
	.build/release/tintype render fixtures/Welcome.swift -o .build/demo.png

lint:
	scripts/check-imports.sh
	swift format lint --strict --parallel --recursive $(SWIFT_FILES)

format:
	swift format --in-place --parallel --recursive $(SWIFT_FILES)

setup:
	@scripts/setup.sh

# What only the tests need.
test-tools:
	@scripts/setup.sh chromium
	@scripts/actionlint.sh -version >/dev/null

clean:
	rm -rf .build
