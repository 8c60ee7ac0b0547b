version: "2"

run:
  allow-serial-runners: true
  build-tags: [bench]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [leitfaden]

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - modernize
    - nilnesserr
    - noctx
    - nolintlint
    - reassign
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    depguard:
      rules:
        window:
          files: ["**/backend/**"]
          deny:
            - {pkg: github.com/wailsapp, desc: only the main package knows the window}
        storage:
          files: ["!**/backend/store/**", "!$test"]
          deny:
            - {pkg: go.etcd.io/bbolt, desc: use backend/store}
        engine:
          files: ["**/backend/engine/**", "**/backend/graph/**", "**/backend/safety/**"]
          deny:
            - {pkg: leitfaden/backend/guide, desc: the engine knows nothing of guides}
            - {pkg: leitfaden/backend/stage, desc: the engine knows nothing of guides}
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [comments, std-error-handling]
    paths: [frontend/node_modules]
    rules:
      - path: _test\.go
        linters: [noctx, unparam]
