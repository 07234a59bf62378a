errors:
  - cause: TERM_RUNLIMIT
    diagnosis: launchers.lsf-time-limit
log: |2
  step 1 loss 2.31
  User defined signal 2

  ------------------------------------------------------------
  Sender: LSF System <lsfadmin@n04>
  Subject: Job 5120: <fit> in cluster <c1> Exited

  Your job looked like:

  ------------------------------------------------------------
  # LSBATCH: User input
  #BSUB -W 60
  python fit.py || printf "ERROR: the fit failed: %s" $?
  ------------------------------------------------------------

  TERM_RUNLIMIT: job killed after reaching LSF run time limit.
  Exited with exit code 140.
