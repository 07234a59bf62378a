errors:
  - cause: KeyError
log: |2
  Traceback (most recent call last):
    File "fit.py", line 3, in <module>
      rate = options["rate"]
  KeyError: 'rate'

  ------------------------------------------------------------
  Sender: LSF System <lsfadmin@n04>
  Subject: Job 5120: <fit> in cluster <c1> Exited

  Your job looked like:

  ------------------------------------------------------------
  # LSBATCH: User input
  #BSUB -W 60
  python fit.py || printf "ERROR: the fit failed: %s" $?
  ------------------------------------------------------------

  Exited with exit code 1.
