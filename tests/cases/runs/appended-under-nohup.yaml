errors:
  - cause: rate
outcome: succeeded
earlier_runs: [failed, unknown]
log: |2
  nohup: ignoring input
  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      fit()
  KeyError: 'rate'
  nohup: ignoring input
  step 1 loss 0.41
  step 2 loss 0.41
  nohup: ignoring input
  step 1 loss 0.41
  step 2 loss 0.41
  Training finished
