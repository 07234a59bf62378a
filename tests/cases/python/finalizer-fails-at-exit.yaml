errors: []
outcome: succeeded
log: |2
  Training finished
  Traceback (most recent call last):
    File "/usr/lib/python3.11/multiprocessing/util.py", line 303, in _run_finalizers
      run()
  OSError: [Errno 16] Device or resource busy: '.nfs01'
