errors: []
outcome: succeeded
progress: epoch 3 of 3
log: |2
  Epoch 1/3 accuracy 0.8
  Epoch 2/3 accuracy 0.8
  Epoch 3/3 accuracy 0.8
