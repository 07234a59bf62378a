errors:
  - cause: TERM_MEMLIMIT
outcome: failed
log: |2
  TERM_MEMLIMIT: job killed after reaching LSF memory usage limit.
  Exited with exit code 130.
  The output (if any) follows:
  step 1 loss 0.41
  step 2 loss 0.41
  step 3 loss 0.41
  step 4 loss 0.41
  step 5 loss 0.41
  step 6 loss 0.41
  step 7 loss 0.41
  step 8 loss 0.41
  step 9 loss 0.41
  step 10 loss 0.41
  step 11 loss 0.41
  step 12 loss 0.41
  step 13 loss 0.41
