errors:
  - cause: TERM_MEMLIMIT
    diagnosis: launchers.lsf-memory-limit
log: |2
  step 1 loss 2.31
  /home/u/.lsbatch/1.5120.shell: line 3:  4410 Killed                  python fit.py

  ------------------------------------------------------------
  Sender: LSF System <lsfadmin@n04>
  Subject: Job 5120: <fit> in cluster <c1> Exited

  Your job looked like:

  ------------------------------------------------------------
  # LSBATCH: User input
  #BSUB -W 60
  python fit.py || printf "ERROR: the fit failed: %s" $?
  ------------------------------------------------------------

  TERM_MEMLIMIT: job killed after reaching LSF memory usage limit.
  Exited with exit code 137.
