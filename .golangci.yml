version: "2"

formatters:
  enable: [gofumpt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/longrun-casino/casino]

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - exhaustive
    - gochecknoinits
    - gocritic
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  exclusions:
    presets: [std-error-handling]
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    # The import rules of docs/architecture.md. Tests may import more.
    depguard:
      rules:
        pure-rules:
          files: ["**/games/**", "!$test"]
          deny:
            - { pkg: os, desc: nothing under games touches a file }
            - { pkg: net, desc: nothing under games touches the network }
            - { pkg: time, desc: nothing under games reads the clock }
        shared-words-and-assets:
          files: ["**/games/*.go", "**/static/*.go", "!$test"]
          deny: &nothing-else [{ pkg: github.com/longrun-casino/casino, desc: see docs/architecture.md }]
        games:
          files: ["**/games/{roulette,slots,craps,random,total,internal/slips}/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/longrun-casino/casino/games$]
          deny: *nothing-else
        above-the-games:
          files: ["**/games/{wheels,layout,spinner,catalog,sim}/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/longrun-casino/casino/games]
          deny: *nothing-else
        templates:
          files: ["**/templates/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/longrun-casino/casino/games
            - github.com/longrun-casino/casino/static
            - github.com/longrun-casino/casino/templates
            - github.com/longrun-casino/casino/web/model
          deny: *nothing-else
        model:
          files: ["**/web/model/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/longrun-casino/casino/games]
          deny: *nothing-else
        web-internal:
          files: ["**/web/internal/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/longrun-casino/casino/games
            - github.com/longrun-casino/casino/web/internal
            - github.com/longrun-casino/casino/web/model
          deny: *nothing-else
        command:
          files: ["**/cmd/casino/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/longrun-casino/casino/cmd
            - github.com/longrun-casino/casino/games
            - github.com/longrun-casino/casino/web$
          deny: *nothing-else
        cookies:
          files: ["$all", "!**/web/internal/session/*.go", "!$test"]
          deny: [{ pkg: github.com/gorilla, desc: only session imports gorilla }]
        sql:
          files: ["$all", "!**/web/internal/ledger/*.go", "!$test"]
          deny:
            - { pkg: database/sql, desc: only ledger holds SQL }
            - { pkg: modernc.org/sqlite, desc: only ledger holds SQL }

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
