errors:
  - cause: labels
outcome: failed
log: |2
  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      fit()
  KeyError: 'labels'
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
  step 14 loss 0.41
  step 15 loss 0.41
  step 16 loss 0.41
  step 17 loss 0.41
  step 18 loss 0.41
  step 19 loss 0.41
  step 20 loss 0.41
  srun: error: gpu3: task 0: Exited with exit code 1
