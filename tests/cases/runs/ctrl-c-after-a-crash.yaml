errors:
  - cause: labels
outcome: failed
log: |2
  step 1 loss 0.41
  step 2 loss 0.41
  step 3 loss 0.41
  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      fit()
  KeyError: 'labels'
  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      wait()
  KeyboardInterrupt
