errors: []
outcome: unknown
log: |2
  Build complete.
  step 1 loss 0.41
  step 2 loss 0.41
  step 3 loss 0.41
  step 4 loss 0.41
  step 5 loss 0.41
  step 6 loss 0.41
  step 7 loss 0.41
  step 8 loss 0.41
