RELEASE := 0.1.0
# A build that is not the tagged release names its commit.
VERSION ?= $(RELEASE)$(shell git tag --points-at HEAD 2>/dev/null | grep -qx v$(RELEASE) || git log -1 --format=+g%h 2>/dev/null)
export RELEASE VERSION

GOLANGCI_LINT := .tools/golangci-lint@v2.16.0
GO_WINRES     := .tools/go-winres@v0.3.3

WINDOW_TAGS := desktop,production,webkit2_41
STAMP       := -X main.version=$(VERSION)
NPM         := npm --prefix frontend
MODULES     := frontend/node_modules/.package-lock.json
CONCURRENT  := $(addprefix ./backend/,engine/... fetch/... library/... llm/...)
MACOS       := $(filter Darwin,$(shell uname -s))
DISPLAYS    := $(MACOS)$(DISPLAY)$(WAYLAND_DISPLAY)

# Only the window and the race detector need a C compiler.
export CGO_ENABLED := 0
ifdef MACOS
export CGO_LDFLAGS += -framework UniformTypeIdentifiers
endif

.PHONY: help run example build cli frontend test lint test-go test-race test-frontend test-browser \
	bench package package-deb package-windows package-macos icon clean
# Two package managers cannot run at once.
.NOTPARALLEL:

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z]/ && NF == 2 { printf "  make %-16s %s\n", $$1, $$2 }' Makefile

ifneq ($(DISPLAYS),)
run: build ## Install what is missing, build and open the app; with no display, build the example
	./leitfaden
else
run: example
	@echo 'There is no display, so ./leitfaden is the command line alone. "make build" adds the window.'
endif

example: cli ## Build the example guide and export it as HTML
	@build/example.sh

build: frontend ## Build ./leitfaden with its window
	@build/setup.sh window
	CGO_ENABLED=1 go build -tags $(WINDOW_TAGS) -ldflags '$(STAMP)' -o leitfaden .

cli: ## Build ./leitfaden as a command line alone; needs only Go
	go build -ldflags '$(STAMP)' -o leitfaden .

frontend: $(MODULES)
	$(NPM) run build

$(MODULES): frontend/package.json frontend/package-lock.json
	@echo "Installing the front end's packages into frontend/node_modules."
	$(NPM) ci --no-audit --no-fund
	@touch $@

test: lint test-go test-race test-frontend test-browser ## Run the linters, the type check and all tests

lint: $(GOLANGCI_LINT) $(MODULES) ## Run the linters and the type check
	@build/setup.sh lint
	$(GOLANGCI_LINT) run ./...
	shellcheck .ci/run build/*.sh build/*/*.sh bench/*/run
	$(NPM) run lint
	$(NPM) run check

test-go: ## Run the Go tests, epubcheck among them
	@build/setup.sh go-tests
	go test ./...

test-race: ## Run the concurrent packages' tests under the race detector
	@build/setup.sh compiler
	CGO_ENABLED=1 go test -race -short $(CONCURRENT)

test-frontend: $(MODULES) ## Run the front end's unit tests
	$(NPM) test

test-browser: $(MODULES) ## Run the browser tests against the real backend
	@build/setup.sh window browser
	CGO_ENABLED=1 $(NPM) run test:e2e

bench: ## Run the benchmarks; CORPORA=folder adds those that need real sources
	CORPORA='$(abspath $(CORPORA))' go test -p 1 -run '^$$' -bench . ./...
	@for run in $(wildcard bench/*/run); do echo "$$run"; "$$run" || exit; done

package: $(if $(MACOS),package-macos,package-deb package-windows) ## Build this system's packages into build/bin

package-deb: frontend
	@build/setup.sh window deb
	CGO_ENABLED=1 go build -trimpath -tags $(WINDOW_TAGS) -ldflags '-s -w $(STAMP)' -o build/bin/linux/leitfaden .
	build/linux/package.sh build/bin/linux/leitfaden

package-windows: frontend $(GO_WINRES)
	@build/setup.sh nsis
	build/windows/package.sh $(GO_WINRES) $(WINDOW_TAGS) '-s -w $(STAMP)'

package-macos: frontend
	@build/setup.sh window
	build/darwin/package.sh $(WINDOW_TAGS) '-s -w $(STAMP)'

icon: ## Render build/appicon.svg again
	@build/setup.sh icon
	rsvg-convert --width 1024 build/appicon.svg --output build/appicon.png

$(GOLANGCI_LINT): FROM := github.com/golangci/golangci-lint/v2/cmd
$(GO_WINRES): FROM := github.com/tc-hib
.tools/%:
	@echo "Compiling $* into .tools; this can take a few minutes, once."
	GOBIN="$(CURDIR)/$@.new" go install $(FROM)/$*
	@mv $@.new/* $@ && rmdir $@.new

clean: ## Remove what was built
	rm -rf leitfaden build/bin frontend/dist/*
