E2E := cd web/e2e &&
GOLANGCI := go tool -modfile=.ci/lint/go.mod golangci-lint

# The first Python here that has NumPy.
PYTHON ?= $(shell for p in python3 /usr/bin/python3; do $$p -c 'import numpy' 2>/dev/null && echo $$p && break; done)

.PHONY: test sweep engines lint format bench soak dist screenshots browser

# Every test once. The browser tests run at laptop size, without the accessibility checks.
test: browser
	go test ./...
	$(E2E) npx playwright test --project desktop
	$(E2E) PATH="$$PWD/.build:$$PATH" CHROMIUM="$$(sh find-chromium.sh)" npx playwright test --config example

# The slow checks: the race detector, and the browser tests at every size with axe on every page.
# Marking's own tests are left out of the first. They are four times as slow there, and the command's tests run its code.
sweep: browser
	go test -race $$(go list ./... | grep -v /marking)
	$(E2E) AXE=yes npx playwright test

# A short run in Firefox and WebKit, which .ci/run installs.
engines: browser
	$(E2E) xvfb-run --auto-servernum npx playwright test --config engines

lint: web/e2e/node_modules
	go mod tidy -diff
	go tool templ fmt -fail templates
	go tool templ generate -check
	$(GOLANGCI) run ./... ./.ci/dist ./.ci/examples
	$(CC) -Wall -Wextra -Werror -fsyntax-only cmd/casino/internal/marking/support/*.c
	$(E2E) npm run lint

format: web/e2e/node_modules
	go tool templ fmt templates
	go tool templ generate
	$(GOLANGCI) fmt . .ci/dist .ci/examples
	$(E2E) npm run format

bench:
	PYTHON=$(PYTHON) go test -p 1 -run '^$$' -bench . -benchtime 1x -timeout 20m ./web ./games/custom ./cmd/casino/...

soak:
	go test -count 1 -v -run KillingTheServer -timeout 1h ./web -kills 1000

dist:
	go run ./.ci/dist

screenshots: browser
	$(E2E) npx playwright test --config screenshots.config.js

# What the browser tests need.
browser: web/e2e/node_modules
	$(E2E) sh install-chromium.sh
	go build -o web/e2e/.build/ ./cmd/casino

web/e2e/node_modules: web/e2e/package-lock.json
	$(E2E) npm ci --no-audit --no-fund
	touch $@
