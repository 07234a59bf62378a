errors: []
outcome: succeeded
log: |2
  2025-03-01 10:00:00,000 ERROR RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB
  step 1 loss 0.41
  step 2 loss 0.41
  step 3 loss 0.41
  step 4 loss 0.41
  Training finished
  closing the metrics writer
  releasing the lock
  bye
