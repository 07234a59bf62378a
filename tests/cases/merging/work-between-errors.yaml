# A program that has worked on is not unwinding from the first error.
errors:
  - cause: the metrics server refused
  - cause: the lease has expired
log: |2
  2025-03-01 10:00:00,120 ERROR the metrics server refused a batch of 64 points
  2025-03-01 10:00:00,220 INFO step 7 loss 0.51
  2025-03-01 10:00:01,120 ERROR the lease has expired
