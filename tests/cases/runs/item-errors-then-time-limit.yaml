errors:
  - cause: TIME LIMIT
outcome: failed
warnings: [no label]
log: |2
  step 0 loss 0.41
  step 1 loss 0.41
  step 2 loss 0.41
  2025-03-01 10:00:00,000 ERROR row 0 has no label
  step 3 loss 0.41
  step 4 loss 0.41
  step 5 loss 0.41
  2025-03-01 10:00:00,000 ERROR row 1 has no label
  step 6 loss 0.41
  step 7 loss 0.41
  step 8 loss 0.41
  2025-03-01 10:00:00,000 ERROR row 2 has no label
  slurmstepd: error: *** JOB 71 ON gpu3 CANCELLED AT 2025-03-01T14:00:07 DUE TO TIME LIMIT ***
