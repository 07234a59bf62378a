errors:
  - cause: Failure
log: |2
  [ RUN      ] Parser.RejectsGarbage
  E0301 10:00:00.123456  4120 parser.cc:88] cannot map file: No space left on device
  [       OK ] Parser.RejectsGarbage (0 ms)
  [ RUN      ] Parser.Sums
  parser_test.cc:12: Failure
  Expected equality of these values:
    sum
      Which is: 2
    3
  [  FAILED  ] Parser.Sums (0 ms)
  [  PASSED  ] 1 test.
  [  FAILED  ] 1 test, listed below:
  [  FAILED  ] Parser.Sums
