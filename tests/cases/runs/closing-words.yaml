errors: []
outcome: succeeded
log: |2
  step 1 loss 0.41
  step 2 loss 0.41
  step 3 loss 0.41
  Training finished
  closing the run directory
