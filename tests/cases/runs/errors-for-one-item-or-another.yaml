errors: []
outcome: unknown
log: |2
  step 0 loss 0.41
  step 1 loss 0.41
  step 2 loss 0.41
  2025-03-01 10:00:00,000 ERROR cannot decode image oak.png: the header is cut
  step 3 loss 0.41
  step 4 loss 0.41
  step 5 loss 0.41
  2025-03-01 10:00:00,000 ERROR cannot decode image elm.png: the header is cut
  step 6 loss 0.41
  step 7 loss 0.41
  step 8 loss 0.41
  2025-03-01 10:00:00,000 ERROR cannot decode image fir.png: the header is cut
