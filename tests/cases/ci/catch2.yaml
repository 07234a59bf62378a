errors:
  - cause: REQUIRE
log: |2
  sum.cpp:12: FAILED:
    REQUIRE( sum(1, 1) == 3 )
  with expansion:
    2 == 3

  test cases: 2 | 1 passed | 1 failed
