errors:
  - cause: 'Cannot open'
log: |2
  tar: weights.tar: Cannot open: No such file or directory
  tar: Error is not recoverable: exiting now
