errors: []
outcome: unknown
log: |2
  Epoch 1/9 loss 0.4
  Saved the weights to out/last.pt
