errors: []
outcome: unknown
log: |2
  Epoch 3/3 batch 40/500 loss 0.41
