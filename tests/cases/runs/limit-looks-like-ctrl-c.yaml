errors:
  - cause: TERM_RUNLIMIT
outcome: failed
log: |2
  step 1 loss 0.41
  step 2 loss 0.41
  step 3 loss 0.41
  Traceback (most recent call last):
    File "/srv/app/train.py", line 30, in <module>
      fit()
  KeyboardInterrupt
  TERM_RUNLIMIT: job killed after reaching LSF run time limit.
  Exited with exit code 130.
