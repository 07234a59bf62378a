errors: []
log: |2
  Epoch 1: train error: 12 %, val error: 14 %
  Mean Squared Error: 12
  Error: 3.2e-05
  max abs error: 0
  Relative Error (L2): 1.3e-7
  Test Error: 
   Accuracy: 71.2%, Avg loss: 0.79
  Top-1 error: 23
  Failed: 0, Errors: 0
