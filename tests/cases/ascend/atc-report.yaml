errors:
  - cause: E10099
log: |2
  ATC start working now, please wait for a moment.
  ...
  ATC run failed, Please check the detail log, Try 'atc --help' for more information
  E10099: 2025-03-01-10:00:00.123.456 The stride list of node [p] is longer than its rank.
          Solution: Try again with a valid value.
          TraceBack (most recent call last):
          Call InferShapeAndType for node:p(Pool) failed[FUNC:Infer][FILE:infershape_pass.cc][LINE:119]
