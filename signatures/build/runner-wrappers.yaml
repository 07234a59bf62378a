# Tallies and status lines of test runners and checkers. The reason is on another line.
version: 1
vendor: build
signatures:
  - id: build.test-file-failed
    role: consequence
    match: '^\s*FAIL +\S+\.(?:test|spec)\.[cm]?[jt]sx?\b'
    examples:
      - 'FAIL src/cart.test.js'

  - id: build.rake-command-failed
    role: consequence
    match: '^\s*Command failed with status \(\d+\): \['
    examples:
      - 'Command failed with status (1): [ruby -w test/cart_test.rb]'

  - id: build.tox-command-failed
    role: consequence
    match: 'ERROR: InvocationError|ERROR: +\S+: commands failed'
    examples:
      - 'ERROR:   py311: commands failed'

  - id: build.sbt-failed
    role: consequence
    match: 'sbt\.TestsFailedException|\[error\] Total time: |\[error\] \(.*\) Compilation failed'
    examples:
      - '[error] Total time: 12 s, completed Mar 1, 2025'

  - id: build.memory-check-tally
    role: consequence
    match: '== ERROR SUMMARY: [1-9]\d* errors?'
    examples:
      - '==4120== ERROR SUMMARY: 2 errors from 1 contexts (suppressed: 0 from 0)'

  - id: build.go-package-failed
    role: consequence
    match: '^\s*FAIL\s+\S+\s+\[(?:build|setup) failed\]'
    examples:
      - 'FAIL  example.org/cart [build failed]'
