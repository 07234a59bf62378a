errors: []
outcome: unknown
log: |2
  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      fit()
  KeyboardInterrupt
  step 1 loss 0.41
  step 2 loss 0.41
  step 3 loss 0.41
  step 4 loss 0.41
  step 5 loss 0.41
  step 6 loss 0.41
  step 7 loss 0.41
  step 8 loss 0.41
  step 9 loss 0.41
  step 10 loss 0.41
  step 11 loss 0.41
  step 12 loss 0.41
  step 13 loss 0.41
