errors: []
outcome: unknown
log: |2
  epoch 1 loss 0.4
  Saved the weights to out/last.pt
  epoch 2 loss 0.4
  Saved the weights to out/last.pt
  epoch 3 loss 0.4
  Saved the weights to out/last.pt
