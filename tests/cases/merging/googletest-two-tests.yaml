# A test's later checks belong to it, and the next test's do not.
errors:
  - cause: "pool_test.cc:5: Failure"
  - cause: "pool_test.cc:9: Failure"
log: |2
  [ RUN      ] Pool.Size
  pool_test.cc:5: Failure
  Expected equality of these values:
    Size(4)
      Which is: 3
    4
  pool_test.cc:6: Failure
  Expected: (Size(8)) > (7), actual: 7 vs 7
  [  FAILED  ] Pool.Size (0 ms)
  [ RUN      ] Pool.Fits
  pool_test.cc:9: Failure
  Value of: Fits(7)
    Actual: false
  Expected: true
  [  FAILED  ] Pool.Fits (0 ms)
  [----------] 2 tests from Pool (0 ms total)

  [  PASSED  ] 0 tests.
  [  FAILED  ] 2 tests, listed below:
  [  FAILED  ] Pool.Size
  [  FAILED  ] Pool.Fits
