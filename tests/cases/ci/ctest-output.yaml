errors:
  - cause: got 4
log: |2
  Test project /src/cb
      Start 1: error_codes
  1/3 Test #1: error_codes ......................   Passed    0.00 sec
      Start 2: must_fail
  2/3 Test #2: must_fail ........................   Passed    0.00 sec
      Start 3: zsum
  3/3 Test #3: zsum .............................***Failed    0.00 sec
  sum.c:12: check failed: got 4, want 5


  67% tests passed, 1 tests failed out of 3

  Total Test time (real) =   0.01 sec

  The following tests FAILED:
  	  3 - zsum (Failed)
  Errors while running CTest
