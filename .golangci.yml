version: "2"

linters:
  default: standard
  enable:
    - bidichk # text that reads one way and compiles another
    - copyloopvar
    - durationcheck
    - errorlint # errors compared or wrapped in a way that loses them
    - gocheckcompilerdirectives # a misspelt go:embed is silently ignored
    - makezero
    - nilerr # an error that is checked and then dropped
    - nolintlint
    - reassign
    - unconvert
    - usetesting
    - wastedassign
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling # printing and closing

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
