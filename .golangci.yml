version: "2"
run:
  tests: true
linters:
  default: standard
  enable:
    - errorlint
    - nilerr
    - unconvert
    - unparam
    - wastedassign
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable:
    - gofmt
