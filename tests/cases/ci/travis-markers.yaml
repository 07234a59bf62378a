errors:
  - cause: stale entries
log: |2
  travis_time:start:0a1b
  $ ./verify.sh
  lock file has 2 stale entries
  travis_time:end:0a1b:start=1551434400000000000,finish=1551434401000000000,duration=1000000000
  The command "./verify.sh" exited with 1.

  Done. Your build exited with 1.
