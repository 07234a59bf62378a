errors:
  - cause: walltime
    diagnosis: launchers.pbs-time-limit
log: |2
  step 1 loss 2.31
  =>> PBS: job killed: walltime 1830 exceeded limit 1800
  Terminated
