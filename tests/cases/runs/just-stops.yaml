errors: []
outcome: unknown
progress: step 4 of 90
log: |2
  step 1/90 loss 0.41
  step 2/90 loss 0.41
  step 3/90 loss 0.41
  step 4/90 loss 0.41
