errors: []
outcome: interrupted
log: |2
  step 1 loss 0.41
  step 2 loss 0.41
  step 3 loss 0.41
  slurmstepd: error: *** JOB 71 ON gpu3 CANCELLED AT 2025-03-01T14:00:07 ***
  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      fit()
  RuntimeError: the loader lost its worker 2
